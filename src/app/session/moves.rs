//! Who may move, and what the page hears of a move.

use super::{Handled, Session};
use crate::activities::Activity;
use protocol::{Event, Message, Mover, Winner};
use rules::{Color, Played, Position, RulesError, Square, SquareSet};

pub(super) fn winner(position: Position) -> Option<Winner> {
    position.is_over().then(|| match position.leader() {
        Some(Color::Black) => Winner::Black,
        Some(Color::White) => Winner::White,
        None => Winner::Draw,
    })
}

impl Session {
    pub(super) fn is_computers_turn(&self) -> bool {
        let turn = self.cursor().position().turn();
        turn.is_some() && turn == self.top().computer(&self.cx)
    }

    /// The key of the reason why no human may move just now.
    fn refusal(&self) -> Option<&'static str> {
        self.top().refusal(&self.cx).or(self.is_computers_turn().then_some("game.outOfTurn"))
    }

    /// The moves that a human may play just now.
    pub(super) fn playable(&self) -> SquareSet {
        if self.refusal().is_some() { SquareSet::EMPTY } else { self.cursor().position().legal() }
    }

    pub(super) fn tap(&mut self, square: Square) {
        if let Activity::Edit(edit) = self.activities.current_mut() {
            edit.tap(&mut self.cx, square);
        } else if self.coach.shown_line.is_none() && self.playable().contains(square) {
            self.play(square, Mover::Human);
        }
    }

    pub(super) fn play_named(&mut self, name: &str) -> Handled {
        let refuse = |error: RulesError| Message::from(&error);
        let square: Square = name.parse().map_err(refuse)?;
        let is_external = matches!(self.activities.current(), Activity::Remote(_))
            && self.cx.game().is_other_sides_turn();
        if let Some(key) = self.refusal().filter(|_| !is_external) {
            return Err(Message::new(key).with("square", square));
        }
        self.cursor().position().play(square).map_err(refuse)?;
        self.play(square, if is_external { Mover::External } else { Mover::Human });
        Ok(())
    }

    /// Does nothing if the move is not legal.
    pub(super) fn play(&mut self, square: Square, by: Mover) {
        let before = self.cursor().position();
        let Ok(after) = before.play(square) else { return };
        let (played, color) = (Played { before, square, after }, before.side());
        let events = &mut self.cx.events;
        events.push(Event::Move { square, color, flipped: played.flipped(), by });
        if played.forces_pass() {
            events.push(Event::Pass { color: !color });
        }
        if let Some(winner) = winner(after) {
            let (black, white) = (after.count(Color::Black), after.count(Color::White));
            events.push(Event::Gameover { winner, black, white });
        }
        self.activities.top_mut().play(&mut self.cx, square, by);
    }
}
