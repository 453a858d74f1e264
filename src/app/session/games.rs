//! Starting, replacing and resuming the game on the table.

use super::navigation::previous_choice;
use super::{Handled, Session};
use crate::activities::{Activity, Behaviour, Correspondence, Play};
use crate::saved_game::{Kind, SavedGame};
use engine::openings;
use protocol::{GameId, Message, Mode, Notice, Offer, Opening, Opponent, Setting, Settings, Turn};
use records::read_first;
use records::tree::Tree;
use rules::{Color, MoveLine, Position, Square, SquareSet};

/// a1, h8, h1 and a8: the second corner is opposite the first.
const HANDICAP_CORNERS: [u32; 4] = [0, 63, 7, 56];

impl Session {
    pub(super) fn replace_game(&mut self, id: GameId) {
        self.cx.put_on_table(id);
        self.uncover_game();
    }

    pub(super) fn load(&mut self, text: &str) -> Handled {
        let id = self.cx.add_game(read_first(text).map_err(|error| Message::from(&error))?);
        self.replace_game(id);
        Ok(())
    }

    pub(super) fn new_game(&mut self) {
        if self.cx.settings.mode == Mode::Puzzle {
            return self.uncover_game();
        }
        self.begin(Tree::default());
        self.refit_untouched_game(false);
    }

    pub(super) fn play_from_here(&mut self) -> Handled {
        self.check_editor()?;
        let (mode, line) = (self.top().mode(), self.cursor().so_far());
        let drilled = match self.activities.current() {
            Activity::Drill(drill) => Some(drill.side),
            _ => None,
        };
        if !self.cx.can_start_games()
            || !(matches!(mode, Mode::Replay | Mode::Edit) || drilled.is_some())
            || line.end().is_over()
        {
            return Ok(());
        }
        let is_where_left = mode == Mode::Replay
            && self.cx.is_for_play()
            && self.top().game(&self.cx) == self.cx.table.game
            && line == self.cx.game().cursor.so_far();
        if !is_where_left {
            self.begin(Tree::from(&line));
            let game = self.cx.game_mut();
            // A position that was set up stays in the history even if no move is made in it.
            game.studied = mode == Mode::Edit && !game.from_start;
            // Whoever plays on from a position wants to try the next move.
            if !game.from_start {
                game.side = drilled.unwrap_or(line.end().side());
            }
        }
        self.activities.clear();
        Ok(())
    }

    /// Starts a game. Undo brings back the old one if it was under way.
    fn begin(&mut self, tree: Tree) {
        self.end_guest_visit();
        let old = self.cx.game();
        let has_choices =
            previous_choice(&old.cursor, old.dealt, Play.computer(&self.cx)).is_some();
        let previous = if old.result.is_some() || old.cursor.position().is_over() {
            None
        } else if old.is_played() || has_choices {
            Some(old.id)
        } else {
            self.cx.table.previous
        };
        let id = self.cx.add_game(tree);
        self.replace_game(id);
        self.cx.table.previous = previous;
    }

    pub(super) fn resume(&mut self, id: GameId) {
        if self.cx.library.find(id).is_some_and(|game| game.kind() == Some(Kind::Unfinished)) {
            self.end_guest_visit();
            self.return_to_game(id);
        }
    }

    /// Goes on with a game, whose opponent becomes that of the next game too.
    pub(super) fn return_to_game(&mut self, id: GameId) {
        self.replace_game(id);
        let (value, level) = (self.cx.opponent(), self.cx.game().level);
        self.seed(Setting::Opponent { value });
        if let Some(value) = level.filter(|_| value == Opponent::Computer) {
            self.seed(Setting::Level { value });
        }
    }

    pub(super) fn receive(&mut self, turn: Turn) -> Handled {
        let (id, news) = Correspondence::receive(&mut self.cx, turn)?;
        self.reflect(Setting::Opponent { value: Opponent::Link });
        self.replace_game(id);
        news.into_iter().for_each(|message| self.cx.tell(message));
        Ok(())
    }

    pub(super) fn rematch(&mut self) {
        if let Activity::Correspondence(game) = self.activities.current()
            && self.cx.game().result.is_some()
        {
            let id = game.rematch(&mut self.cx);
            self.end_guest_visit();
            self.return_to_game(id);
        }
    }

    pub(super) fn delete_game(&mut self, id: GameId) {
        if self.cx.library.find(id).is_none_or(|game| game.kind().is_none()) {
            return;
        }
        // Undo goes back through one run of deletions.
        if self.cx.notice.as_ref().is_none_or(|notice| notice.offer != Some(Offer::Undo)) {
            self.deleted.clear();
        }
        self.cx.table.previous.take_if(|previous| *previous == id);
        if id == self.cx.table.game {
            let record = self.cx.table.page_record.clone().unwrap_or_default();
            let fresh = self.cx.add_game(record);
            self.replace_game(fresh);
            self.refit_untouched_game(false);
        } else if self.activities.games(&self.cx).contains(&id) {
            self.uncover_game();
        }
        self.deleted.extend(self.cx.library.delete(id));
        self.offer_deleted();
    }

    fn offer_deleted(&mut self) {
        let message = Message::new("game.deleted").with("count", self.deleted.len());
        let notice = Notice { message, offer: Some(Offer::Undo) };
        self.cx.notice = Some(notice).filter(|_| !self.deleted.is_empty());
    }

    pub(super) fn answer_notice(&mut self) {
        if self.scheduler.stall.take().is_some() {
            return;
        }
        match self.cx.notice.take().and_then(|notice| notice.offer) {
            Some(Offer::Resume { id }) => self.resume(id),
            Some(Offer::NewGame) => self.new_game(),
            Some(Offer::Undo) => {
                let game =
                    self.deleted.pop().filter(|game| self.cx.library.find(game.id).is_none());
                game.map(|game| self.cx.library.add(game));
                self.offer_deleted();
            }
            Some(Offer::Retry) | None => {}
        }
    }

    /// Sets up a game in which no human has moved as the settings now ask. A new opponent does not
    /// take over the first move of the one before.
    pub(super) fn refit_untouched_game(&mut self, has_new_opponent: bool) {
        let cx = &mut self.cx;
        let (game, start) = (cx.game(), start_position(&cx.settings));
        let deals = cx.settings.opening == Opening::Random;
        let fits = !(has_new_opponent && game.has_begun())
            && game.tree.start() == start
            && (game.dealt > 0) == deals
            && game.side == cx.settings.side;
        if fits || !game.from_start || game.kind().is_some() || !cx.is_for_play() {
            return;
        }
        let (id, mut line) = (game.id, MoveLine::new(start));
        if deals {
            openings::deal(&mut cx.rng).moves().iter().all(|&square| line.play(square).is_ok());
        }
        let mut game = SavedGame::new(id, cx.now, Tree::from(&line), cx.settings.side);
        (game.from_start, game.dealt, game.helped) =
            (true, line.moves().len(), start != Position::START);
        cx.library.add(game);
        if self.activities.study().is_some_and(|study| study.game(cx) == id) {
            self.uncover_game();
        }
    }
}

fn start_position(settings: &Settings) -> Position {
    let favoured =
        if settings.opponent == Opponent::Computer { settings.side } else { Color::Black };
    let corners: SquareSet =
        HANDICAP_CORNERS.into_iter().take(settings.handicap).map(Square::from_index).collect();
    let discs = |color| {
        Position::START.discs(color) | if color == favoured { corners } else { SquareSet::EMPTY }
    };
    Position::from_discs(discs(Color::Black), discs(Color::White), Color::Black)
}
