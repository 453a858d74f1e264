//! A record and a place in it: the moves after that place can be redone.

use crate::record::Record;
use crate::rules::{Color, Game, Played, Position, RulesError, Square};
use crate::wording::say;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    record: Record,
    ply: usize,
}

impl Line {
    /// Opens `record` at its last ply.
    pub fn new(record: Record) -> Self {
        Self { ply: record.game.moves().len(), record }
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn game(&self) -> &Game {
        &self.record.game
    }

    pub const fn ply(&self) -> usize {
        self.ply
    }

    pub fn last_ply(&self) -> usize {
        self.game().moves().len()
    }

    pub fn position(&self) -> Position {
        self.game().position_at(self.ply)
    }

    /// The moves up to the current place.
    pub fn played(&self) -> impl Iterator<Item = Played> + '_ {
        self.game().history().take(self.ply)
    }

    pub fn next_move(&self) -> Option<Square> {
        self.game().moves().get(self.ply).copied()
    }

    /// This line without the moves that could be redone.
    pub fn cut(&self) -> Self {
        Self::new(Record { game: self.game().up_to(self.ply), ..self.record.clone() })
    }

    pub fn go_to(&mut self, ply: usize) -> Result<(), String> {
        if ply > self.last_ply() {
            return Err(say("game.noSuchPly", &[("ply", &ply), ("last", &self.last_ply())]));
        }
        self.ply = ply;
        Ok(())
    }

    /// Plays a move in place of those that could be redone.
    pub fn play(&mut self, square: Square) -> Result<Played, RulesError> {
        let mut game = self.game().up_to(self.ply);
        let played = game.play(square)?;
        self.record.game = game;
        self.ply += 1;
        Ok(played)
    }

    /// The plies at which a human chose a move, when the computer has this color.
    pub fn choices(&self, computer: Option<Color>) -> impl Iterator<Item = usize> + '_ {
        let moves = self.game().history().enumerate();
        moves.filter(move |(_, played)| Some(played.color()) != computer).map(|(ply, _)| ply)
    }
}
