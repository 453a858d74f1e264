//! The rules of Reversi: squares, boards, positions, and a game with its history.

pub mod bits;
mod board;
mod error;
mod game;
mod position;
mod square;
mod stable;

pub use board::{Board, perft};
pub use error::RulesError;
pub use game::{Game, Played};
pub use position::{Color, Position};
pub use square::{Square, Squares};
pub use stable::stable_discs;
