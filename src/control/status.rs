//! The sentence above the board: whose turn it is, any pass, or the result.

use super::{Mode, Session, Stage};
use crate::rules::{Color, Position};
use crate::wording::say;

impl Session {
    pub fn status(&self) -> String {
        let position = self.line().position();
        match (self.stage(), position.turn()) {
            _ if self.is_stalled() => say("status.stalled", &[]),
            (Some(Stage::Grading), _) => say("status.grading", &[]),
            (Some(Stage::Solved), _) => say("status.solved", &[]),
            (Some(Stage::Failed), _) => say("status.failed", &[]),
            (_, None) => self.result(position),
            (_, Some(turn)) => self.turn(turn),
        }
    }

    fn result(&self, end: Position) -> String {
        let (black, white) = (end.count(Color::Black), end.count(Color::White));
        let count = format!("{}–{}", black.max(white), black.min(white));
        let Some(winner) = end.leader() else { return say("status.draw", &[("count", &count)]) };
        let key = if self.computer() == Some(!winner) { "status.youWin" } else { "status.wins" };
        say(key, &[("color", &winner.title()), ("count", &count)])
    }

    fn turn(&self, turn: Color) -> String {
        let line = self.line();
        let passed = line.played().last().is_some_and(|last| last.forces_pass());
        let key = match self.computer() {
            None if passed => "status.pass",
            None => "status.turn",
            Some(computer) if computer == turn && passed => "status.youPass",
            Some(computer) if computer == turn => "status.thinking",
            Some(_) if self.mode() == Mode::Puzzle && self.trial_from() == Some(line.ply()) => {
                "status.puzzle"
            }
            Some(_) if passed => "status.computerPasses",
            // The computer's second move comes too soon to read "status.youPass", so say it again.
            Some(_) if self.computer_moved_twice() => "status.youPassed",
            Some(_) if self.mode() == Mode::Puzzle => "status.keepGoing",
            Some(_) => "status.yourTurn",
        };
        say(key, &[("color", &turn.title()), ("other", &(!turn).title())])
    }

    fn computer_moved_twice(&self) -> bool {
        let last_but_one =
            self.line().ply().checked_sub(2).and_then(|ply| self.line().played().nth(ply));
        last_but_one
            .is_some_and(|played| played.forces_pass() && Some(played.color()) == self.computer())
    }
}
