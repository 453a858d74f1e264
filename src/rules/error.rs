//! What can be wrong with a square, a position or a move.

use super::{Color, Square};
use crate::wording::say;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    NotASquare(String),
    CellCount(usize),
    NotACell(Square, char),
    NoSide,
    NotASide(String),
    Occupied(Square),
    FlipsNothing(Square, Color),
    GameOver(Square),
}

impl fmt::Display for RulesError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NotASquare(text) => say("rules.notASquare", &[("text", text)]),
            Self::CellCount(count) => say("rules.cellCount", &[("count", count)]),
            Self::NotACell(square, text) => {
                say("rules.notACell", &[("square", square), ("text", text)])
            }
            Self::NoSide => say("rules.noSide", &[]),
            Self::NotASide(text) => say("rules.notASide", &[("text", text)]),
            Self::Occupied(square) => say("rules.occupied", &[("square", square)]),
            Self::FlipsNothing(square, color) => {
                say("rules.flipsNothing", &[("square", square), ("color", &color.title())])
            }
            Self::GameOver(square) => say("rules.gameOver", &[("square", square)]),
        })
    }
}
