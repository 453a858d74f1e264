//! A line and a place in it. The moves after that place can be redone.

use rules::{MoveLine, Played, Position, RulesError, Square};

/// A line of moves and a ply in it. It owns the moves, so a change to their tree cannot invalidate
/// it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    line: MoveLine,
    ply: usize,
}

impl Cursor {
    /// At `ply`, or at the end of a shorter line.
    pub fn new(line: MoveLine, ply: usize) -> Self {
        Self { ply: ply.min(line.moves().len()), line }
    }

    pub fn at_end(line: MoveLine) -> Self {
        Self::new(line, usize::MAX)
    }

    pub const fn line(&self) -> &MoveLine {
        &self.line
    }

    pub const fn ply(&self) -> usize {
        self.ply
    }

    pub fn last_ply(&self) -> usize {
        self.line.moves().len()
    }

    /// The moves up to the current place.
    pub fn path(&self) -> &[Square] {
        self.line.moves().get(..self.ply).unwrap_or_default()
    }

    pub fn position(&self) -> Position {
        self.line.position_at(self.ply)
    }

    /// The move that is played at `ply`.
    pub fn move_at(&self, ply: usize) -> Option<Played> {
        self.line.history().nth(ply)
    }

    pub fn last_move(&self) -> Option<Played> {
        self.move_at(self.ply.checked_sub(1)?)
    }

    pub fn next_move(&self) -> Option<Played> {
        self.move_at(self.ply)
    }

    /// The line without the moves that could be redone.
    pub fn so_far(&self) -> MoveLine {
        self.line.up_to(self.ply)
    }

    /// Goes to `ply`, or to the end of a shorter line.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.last_ply());
    }

    /// Plays a move in place of those that could be redone.
    pub fn play(&mut self, square: Square) -> Result<Played, RulesError> {
        let mut line = self.so_far();
        let played = line.play(square)?;
        *self = Self::at_end(line);
        Ok(played)
    }
}
