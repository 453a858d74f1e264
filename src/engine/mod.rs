//! The computer's play: levels, evaluation, midgame search and endgame solver.

mod level;
pub mod simple;

pub use level::Level;
