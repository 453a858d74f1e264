//! Scores some moves and the best one with the same search.

use engine::{Depth, Engine, Limit, Score};
use rules::{Board, Square, SquareSet};

/// With this many empty squares or fewer, the coach solves the game however little time it has.
pub const ALWAYS_EXACT: u32 = 16;

pub struct Comparison {
    /// The best move first, and then the other moves that were asked about. None scores higher.
    pub moves: Vec<(Square, Score)>,
    pub depth: Depth,
}

/// Compares the legal moves `asked` with the best one, in about `think_ms`.
///
/// The engine keeps its table. So in a review that goes from the end backwards, what was found out
/// about later positions, exact scores above all, is not searched for again.
pub fn compare(engine: &mut Engine, board: Board, asked: SquareSet, think_ms: f64) -> Comparison {
    let (start, empties) = (engine.now(), board.empty_count());
    let [last_start, end] = time_shares(empties, think_ms).map(|share| start + share * think_ms);
    let must_solve = empties <= ALWAYS_EXACT;
    let limit = if must_solve { Limit::None } else { Limit::Deadline(end) };
    let goes_on = |engine: &Engine| must_solve || engine.now() < last_start;
    let rated = engine.rate_together(board, asked, Depth::ToEnd, limit, goes_on);
    let depth = match rated.first() {
        Some(best) if !best.exact => Depth::Plies(best.depth),
        _ => Depth::ToEnd,
    };
    Comparison { moves: rated.iter().map(|rated| (rated.square, rated.score)).collect(), depth }
}

/// Two time limits: after the first no deeper search begins, and at the second a running one is
/// abandoned. An exact score may use all of `think_ms`. An estimate gets less, since more depth
/// gains little and would slow a review.
fn time_shares(empties: u32, think_ms: f64) -> [f64; 2] {
    // A rough guess at the time that solving takes in WebAssembly.
    let solving_ms = (ALWAYS_EXACT..empties).fold(8.0, |ms, _| ms * 2.3);
    if solving_ms <= think_ms { [1.0, 1.0] } else { [0.33, 1.0] }
}
