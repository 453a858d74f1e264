//! Moves as they are written, before anyone has checked that they can be played.

use crate::{MoveLine, Position, RulesError, Square, excerpt};
use std::str::FromStr;
use ts_rs::TS;

/// Squares in order, written together as in `f5d6c3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, TS)]
#[ts(type = "string")]
pub struct Moves(pub Vec<Square>);

impl Moves {
    /// `None` if a move is not legal.
    pub fn replay(&self, start: Position) -> Option<MoveLine> {
        let mut line = MoveLine::new(start);
        self.0.iter().all(|&square| line.play(square).is_ok()).then_some(line)
    }

    pub fn text(squares: &[Square]) -> String {
        squares.iter().flat_map(|square| square.name()).collect()
    }
}

impl FromStr for Moves {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let square =
            |at| text.get(at..at + 2).ok_or(RulesError::NotASquare(excerpt(text)))?.parse();
        (0..text.len()).step_by(2).map(square).collect::<Result<_, _>>().map(Self)
    }
}
