//! The verdict of the book or of one search on a position.

use super::compare::{Comparison, compare};
use super::margin::estimate_error;
use super::{Scored, Verdict};
use engine::Engine;
use rules::{Board, SquareSet};

/// Scores the best move and the legal moves `asked`, in about `think_ms`. The book scores every move
/// at once. `None` if there is no move.
pub fn judge(
    engine: &mut Engine,
    board: Board,
    asked: SquareSet,
    think_ms: u32,
) -> Option<Verdict> {
    board.legal().first()?;
    if let Some(verdict) = Verdict::of_analysis(board, &engine.book_moves(board)) {
        return Some(Verdict { think_ms, ..verdict });
    }
    let Comparison { moves, depth } = compare(engine, board, asked, think_ms.into());
    let mut moves = moves.into_iter().map(|(square, score)| Scored { square, score, depth });
    let margin = estimate_error(board.empty_count(), depth);
    Some(Verdict { best: moves.next()?, others: moves.collect(), margin, think_ms })
}
