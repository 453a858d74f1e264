//! The computer's play: levels, evaluation, midgame search and endgame solver.

mod analysis;
#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod book;
mod chance;
pub mod cpu;
mod depth;
pub mod eval;
mod json;
pub mod ladder;
mod level;
pub mod openings;
mod packing;
mod play;
mod queries;
mod root;
mod score;
mod search;
pub mod simple;
mod solve;

pub use analysis::{AnalyzedMove, Share, SharedAnalysis};
pub use book::{Book, BookError, BookMove};
pub use depth::Depth;
pub use eval::{Weights, WeightsError};
pub use level::{Level, Rung, UnknownLevel};
pub use play::Handicap;
pub use root::{Limit, Rated};
pub use score::Score;
pub use search::probcut;
pub use search::{Clock, Engine};
