//! Undo, redo and going to a ply.

use super::Session;
use crate::control::{Mode, Stage};
use crate::wording::say;

impl Session {
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some() || self.undo_unshelves()
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    /// Whether undo brings back the game that a new one, still untouched, replaced.
    fn undo_unshelves(&self) -> bool {
        self.mode() == Mode::Play
            && self.shelf.is_some()
            && self.game.choices(self.computer()).next().is_none()
    }

    /// The earliest ply that can be shown: a puzzle does not go back past its question.
    fn first_ply(&self) -> usize {
        self.puzzle().and(self.trial_from()).unwrap_or(0)
    }

    fn undo_target(&self) -> Option<usize> {
        let earlier = self.first_ply()..self.line().ply();
        self.line().choices(self.computer()).filter(|ply| earlier.contains(ply)).last()
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let line = self.line();
        let next_choice = line.choices(self.computer()).find(|&ply| ply > line.ply());
        line.next_move().map(|_| next_choice.unwrap_or(line.last_ply()))
    }

    pub(super) fn undo(&mut self) -> Result<(), String> {
        if let Some(ply) = self.undo_target() {
            return self.go_to(ply);
        }
        if self.undo_unshelves() {
            self.game = self.shelf.take().unwrap_or_default();
            self.ask();
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, ply: usize) -> Result<(), String> {
        if ply == self.line().ply() {
            return Ok(());
        }
        if ply < self.first_ply() {
            return Err(say("game.beforePuzzle", &[("ply", &ply), ("first", &self.first_ply())]));
        }
        if self.trial_from().is_some_and(|from| ply < from) {
            self.trial = None;
        }
        self.line_mut().go_to(ply)?;
        if self.puzzle().is_some() {
            // A move that was taken back must be found, and graded, again.
            *self.line_mut() = self.line().cut();
            self.set_stage(Stage::Solving);
        } else if self.mode() == Mode::Puzzle {
            // A finished game asked nothing, but an earlier moment of it does.
            self.pose_puzzle(false);
        }
        self.ask();
        Ok(())
    }
}
