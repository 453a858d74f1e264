//! The rules of Reversi: squares, boards, positions, and a line of moves.

pub mod bits;
mod board;
mod error;
mod json;
mod move_line;
mod moves;
mod position;
mod sorting;
mod square;
mod square_set;
mod stable;
mod symmetry;

pub use board::{Board, perft};
pub use error::{RulesError, excerpt};
pub use move_line::{MoveLine, Played};
pub use moves::Moves;
pub use position::{Color, Position};
pub use sorting::sort_by_rank;
pub use square::Square;
pub use square_set::SquareSet;
pub use stable::stable_discs;
pub use symmetry::Symmetry;
