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

/// How far a loss that was estimated at `depth` may be from the truth: the root mean square by which
/// a default review's losses differ from those of a long search, in the benchmark `estimates`.
/// It is rounded well up, since the long search errs too.
pub fn estimate_error(empties: u32, depth: Depth) -> Score {
    let quarter_discs = match empties {
        _ if depth == Depth::ToEnd => 0,
        ..=25 => 14,
        26..=30 => 10,
        31..=37 => 7,
        _ => 6,
    };
    Score::discs(quarter_discs) / 4
}

/// Compares the legal moves `asked` with the best one: by the book, or else in about `think_ms`.
///
/// The engine keeps its table. So in a review that goes from the end backwards, what was found out
/// about later positions, exact scores above all, is not searched for again.
pub fn compare(engine: &mut Engine, board: Board, asked: SquareSet, think_ms: f64) -> Comparison {
    if let [best, others @ ..] = &engine.book_moves(board)[..] {
        let moves = [best].into_iter().chain(others.iter().filter(|it| asked.contains(it.square)));
        let moves = moves.map(|it| (it.square, it.score)).collect();
        return Comparison { moves, depth: best.depth };
    }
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
