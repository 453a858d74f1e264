//! Undo, redo and going to a ply.

use super::{Handled, Session};
use protocol::{GameId, Message, Mode};
use records::tree::Cursor;
use rules::Color;

pub(super) fn no_such_ply(ply: usize, last: usize) -> Message {
    Message::new("game.noSuchPly").with("ply", ply).with("last", last)
}

/// The last ply from `first` on, and before the cursor, at which a human chose a move.
pub(super) fn previous_choice(
    cursor: &Cursor,
    first: usize,
    computer: Option<Color>,
) -> Option<usize> {
    (first..cursor.ply()).rev().find(|&ply| is_choice(cursor, ply, computer))
}

fn is_choice(cursor: &Cursor, ply: usize, computer: Option<Color>) -> bool {
    cursor.move_at(ply).is_some_and(|played| Some(played.color()) != computer)
}

impl Session {
    fn undo_target(&self) -> Option<usize> {
        let top = self.top();
        previous_choice(self.cursor(), top.first_choice(&self.cx), top.computer(&self.cx))
    }

    fn previous_game(&self) -> Option<GameId> {
        self.cx.table.previous.filter(|_| self.top().mode() == Mode::Play)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.previous_game().is_some()
    }

    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.undo_target() {
            self.step_to(ply);
        } else if let Some(previous) = self.previous_game() {
            self.return_to_game(previous);
        }
    }

    pub(super) fn redo(&mut self) {
        let (cursor, computer) = (self.cursor(), self.top().computer(&self.cx));
        let next_choice =
            (cursor.ply() + 1..cursor.last_ply()).find(|&ply| is_choice(cursor, ply, computer));
        self.step_to(next_choice.unwrap_or(cursor.last_ply()));
    }

    pub(super) fn go_to(&mut self, ply: usize) -> Handled {
        let (first, last) = (self.top().first_ply(&self.cx), self.cursor().last_ply());
        if ply > last {
            return Err(no_such_ply(ply, last));
        }
        if ply < first {
            let is_puzzle = self.top().mode() == Mode::Puzzle;
            let key = if is_puzzle { "game.beforePuzzle" } else { "game.link.sent" };
            return Err(Message::new(key).with("ply", ply).with("first", first));
        }
        self.step_to(ply);
        Ok(())
    }

    pub(super) fn step_to(&mut self, ply: usize) {
        self.activities.top_mut().step_to(&mut self.cx, ply);
    }
}
