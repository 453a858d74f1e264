//! How large a loss must be to count as a mistake: beyond the measured error of its source.

use engine::{Depth, Score};

/// How far a loss by the book may be from the truth, by the benchmark `book`.
pub const BOOK_ERROR: Score = Score::from_ticks(5 * Score::TICKS_PER_DISC / 2);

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
