//! Playing the game on the table, against the computer or a friend.

use super::{Behaviour, Strength};
use crate::context::Context;
use crate::saved_game::{Computer, GameResult};
use crate::status::status;
use engine::{Level, Rung};
use protocol::{Finale, LevelChoice, Message, Mode, Mover, Opponent, Outcome, Player, View};
use records::tree::Tree;
use rules::{Color, Square};
use std::cmp::Ordering;

/// Losing by this many discs suggests an easier opponent.
const HEAVY_LOSS: u32 = 24;

/// Its state is the game itself, which is in the library.
#[derive(Debug)]
pub struct Play;

impl Behaviour for Play {
    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn first_choice(&self, cx: &Context) -> usize {
        cx.game().dealt
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        let game = cx.game();
        let (old, new) = (game.cursor.ply(), ply.min(game.cursor.last_ply()));
        if new < old && game.is_played() {
            cx.note_help(game.id);
        }
        if new != old {
            cx.game_mut().go_to(new);
        }
    }

    fn computer(&self, cx: &Context) -> Option<Color> {
        (cx.opponent() == Opponent::Computer).then_some(!cx.game().side)
    }

    fn strength(&self, cx: &Context) -> Option<Strength> {
        let level = level(cx);
        // The other levels are limited by work, not by time.
        Some(Strength {
            level,
            think_ms: if level == Level::Max { cx.settings.think_ms } else { 1 },
        })
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        if by != Mover::Computer {
            cx.table.previous = None;
            cx.notice.take_if(|notice| notice.offer.is_some());
        }
        let game = cx.game();
        if game.result.is_some() {
            if game.cursor.next_move().is_some_and(|next| next.square == square) {
                return self.step_to(cx, game.cursor.ply() + 1);
            }
            branch_from_finished_game(cx);
        }
        let (level, now) = (level(cx), cx.now);
        let computer = self.computer(cx).map(|color| Computer { color, level });
        let (opponent, choice) = (cx.opponent(), level_choice(cx));
        let names = [Color::Black, Color::White].map(|it| (it, cx.given_name(cx.table.game, it)));
        let game = cx.game_mut();
        game.matched = (choice == LevelChoice::Auto).then_some(level).or(game.matched);
        game.link = None;
        game.play(square, computer, now);
        if game.is_played() {
            (game.opponent, game.level) = (Some(opponent), Some(choice));
        }
        for (color, name) in names.into_iter().filter(|(_, name)| name.is_some()) {
            *game.name_mut(color) = name;
        }
        cx.table.moved_in = Some(cx.table.game);
    }

    fn shows_scores(&self, cx: &Context) -> bool {
        cx.settings.scores
    }

    fn status(&self, cx: &Context) -> Option<Message> {
        let computer = match shown_result(cx) {
            Some(_) => cx.game().computer.map(|computer| computer.color),
            None => self.computer(cx),
        };
        Some(status(self.cursor(cx), computer))
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        view.can_review = cx.game().can_be_reviewed();
        view.finale = shown_result(cx).map(|result| finale(cx, result));
        if view.finale.is_some() {
            return;
        }
        if cx.game().result.is_none() {
            view.settings.opponent = cx.opponent();
        }
        for side in &mut view.sides {
            match self.computer(cx) {
                _ if cx.given_name(cx.table.game, side.color).is_some() => {}
                Some(_) if side.computer => side.player = Player::Computer { level: level(cx) },
                Some(_) => side.player = Player::You,
                None if cx.game().computer.is_some() => side.player = Player::Unnamed,
                None => {}
            }
        }
    }
}

fn level_choice(cx: &Context) -> LevelChoice {
    cx.game().level.unwrap_or(cx.settings.level)
}

fn level(cx: &Context) -> Level {
    match level_choice(cx) {
        LevelChoice::Fixed(level) => level,
        LevelChoice::Auto => cx.game().matched.unwrap_or_else(|| cx.library.matched_level()),
    }
}

/// A finished game never changes. Playing another ending starts a copy, which does not count.
fn branch_from_finished_game(cx: &mut Context) {
    let old = cx.game();
    let (tree, side, dealt, matched) =
        (Tree::from(&old.cursor.so_far()), old.side, old.dealt, old.matched);
    let (opponent, level) = (old.opponent, old.level);
    let id = cx.add_game(tree);
    cx.put_on_table(id);
    let game = cx.game_mut();
    (game.side, game.dealt, game.matched) = (side, dealt, matched);
    (game.opponent, game.level, game.from_start, game.helped) = (opponent, level, false, true);
}

/// The result, while the board shows the end of the game.
fn shown_result(cx: &Context) -> Option<GameResult> {
    cx.game().result.filter(|_| cx.game().cursor.position().is_over())
}

fn finale(cx: &Context, GameResult { outcome, helped, counted }: GameResult) -> Finale {
    let (game, is_auto) = (cx.game(), cx.settings.level == LevelChoice::Auto);
    let level = counted.filter(|_| !is_auto);
    // The next opponent is on the scale in use: a name after a name, and a rung after a rung.
    let scale: Vec<Level> = match level {
        Some(Level::Rung(_)) => Rung::all().map(Level::Rung).chain([Level::Max]).collect(),
        _ => Level::NAMED.into(),
    };
    let end = game.cursor.position();
    let is_earned = outcome == Some(Outcome::Won) && !helped;
    let is_heavy = outcome == Some(Outcome::Lost)
        && end.count(Color::Black).abs_diff(end.count(Color::White)) >= HEAVY_LOSS;
    let matched = game.matched.filter(|_| is_auto && counted.is_some()).map(|old| {
        let new = cx.library.matched_level();
        let key = match new.cmp(&old) {
            Ordering::Greater => "end.levelUp",
            Ordering::Equal => "end.levelStays",
            Ordering::Less => "end.levelDown",
        };
        Message::new(key).with("rung", new.keyword())
    });
    Finale {
        outcome,
        helped,
        next: level
            .filter(|_| is_earned)
            .and_then(|own| scale.iter().copied().find(|&it| it > own)),
        easier: level
            .filter(|_| is_heavy)
            .and_then(|own| scale.iter().copied().rfind(|&it| it < own)),
        matched,
    }
}
