//! Playing the game on the table.

mod finale;
mod link;

pub use link::{receive, rematch};

use super::{Handled, Next, Screen};
use crate::board::{Board, ComputerReply, Scores};
use crate::context::Context;
use crate::model::{Game, Players, Ranking, Stage};
use crate::preferences::By;
use crate::status::{status, status_against_friend};
use engine::Level;
use protocol::screens::{PlayAction, PlayView};
use protocol::{Id, Mode, Mover, Offer, Route, ScreenAction, ScreenView, Setting};
use rules::{Color, Square};
use std::rc::Rc;

/// Its state is the game on the table.
#[derive(Debug)]
pub struct Play {
    /// Whether it is open over the first screen, as a friend's game is.
    pub is_beside: bool,
}

/// Goes on with a saved game. One that cannot go on is opened on the study board.
pub fn open(cx: &mut Context, id: Id) -> Handled {
    let own = Some(cx.table.own().game.clone()).filter(|own| own.id == id);
    let game = own.map_or_else(|| cx.find_game(id), Ok)?;
    if !cx.is_for_play() {
        return Ok(Next::Go(Route::Study { id }));
    }
    if game.link().is_some() || id == cx.table.own().game.id {
        cx.visit(game);
    } else if game.is_under_way() {
        cx.resume(game);
    } else {
        return Ok(Next::Go(Route::Study { id }));
    }
    Ok(Next::Play)
}

impl Screen for Play {
    fn route(&self, cx: &Context) -> Route {
        if self.is_beside { Route::Game { id: cx.table.game.id } } else { Route::Home }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (game, players) = (cx.table.original.as_ref().unwrap_or(&cx.table.game), cx.players());
        let level = if let Players::Computer { level, .. } = players { Some(level) } else { None };
        let allows_coach = cx.allows_coach(game) && (game.is_finished() || link::of(cx).is_none());
        ScreenView::Play(PlayView {
            game: game.id,
            opponent: players.opponent(),
            level,
            matched: matches!(players, Players::Computer { matched: true, .. }),
            side: players.side(),
            allows_coach,
            can_review: allows_coach && game.can_be_reviewed(),
            finale: finale::finale(cx),
            link: link::view(cx),
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InPlay { action } = action else { return Ok(Next::Stay) };
        match action {
            PlayAction::Start { settings } => {
                let settings: Result<Vec<_>, _> =
                    settings.into_iter().map(Setting::checked).collect();
                settings?.into_iter().for_each(|setting| cx.change_setting(setting, By::Player));
                cx.begin_fresh();
                return Ok(Next::Play);
            }
            PlayAction::Sent => link::mark_sent(cx),
            PlayAction::TakeBack => link::take_back(cx),
            PlayAction::Resign => link::resign(cx),
            PlayAction::Rematch => return rematch(cx, &cx.table.game.clone()),
        }
        Ok(Next::Stay)
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (game, players) = (&cx.table.game, cx.players());
        // A record's names are not those of who is about to play on against the computer.
        let is_taken_over = !game.is_listed() && cx.computer().is_some();
        let seated = if is_taken_over {
            players.named(&Default::default())
        } else {
            players.named(&game.record.tags)
        };
        let mut board = Board {
            record: Some(&game.record),
            players: cx.with_given_names(Some(game.id), game.players.named(&game.record.tags)),
            seated: Some(cx.with_given_names(Some(game.id), seated)),
            game: Some(game.id),
            first_choice: game.dealt,
            has_previous: cx.table.previous.is_some(),
            computer: cx.computer(),
            status: Some(status(&game.cursor, cx.computer())),
            ..Board::new(Mode::Play, &game.cursor)
        };
        match players {
            Players::Computer { level, .. } => {
                // The other levels are limited by work, not by time.
                let think_ms = if level == Level::Max { cx.settings().think_ms } else { 1 };
                board.reply = Some(ComputerReply::Search { level, think_ms });
            }
            Players::External { side } => {
                board.external = Some(!side);
                board.status = Some(status_against_friend(&game.cursor, side, &board.players));
                return Some(board);
            }
            Players::Link(link) => return Some(link::board(cx, link, board)),
            Players::Two | Players::Elsewhere => {}
        }
        board.allows_hint = true;
        board.scores = if cx.settings().scores { Scores::Wanted } else { Scores::Off };
        Some(board)
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        if by != Mover::Computer {
            cx.table.previous = None;
            cx.notice.take_if(|notice| notice.offer != Some(Offer::Undelete));
        }
        let (players, now) = (link::after_own_move(cx), cx.now);
        let names = [Color::Black, Color::White].map(|color| (color, cx.given_name(color)));
        cx.change_game(|game| {
            game.play(square, players, now);
            for (color, name) in names.into_iter().filter(|(_, name)| name.is_some()) {
                *game.record.tags.name_mut(color) = name;
            }
        });
        cx.table.original = None;
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        let game = cx.table.game.clone();
        let ply = ply.clamp(link::settled(cx), game.cursor.last_ply());
        if ply == game.cursor.ply() {
            return;
        }
        if let Some(original) = cx.table.original.take_if(|_| ply == game.cursor.last_ply()) {
            return cx.table.game = original;
        }
        if game.is_finished() {
            let copy = game.copy(cx.new_id());
            (cx.table.game, cx.table.original) = (Rc::new(copy), Some(game));
        } else if ply < game.cursor.ply() && game.is_listed() {
            cx.note_help(Some(game.id), "game.help.undo");
        }
        cx.change_game(|game| game.go_to(ply));
    }
}

impl Game {
    /// A finished game never changes. Another ending is played in a copy, which does not count.
    fn copy(&self, id: Id) -> Self {
        Self {
            id,
            ranking: Ranking::Unranked,
            helped: true,
            stage: Stage::Untouched,
            ..self.clone()
        }
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.line().moves().len() > self.inherited
    }
}
