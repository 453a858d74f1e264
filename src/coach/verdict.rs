//! What the engine makes of one position. Hints, scores, reviews and puzzles all read it.

use super::margin::{BOOK_ERROR, estimate_error};
use engine::{AnalyzedMove, Depth, Score};
use rules::{Board, Square, SquareSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Scored {
    pub square: Square,
    /// For the side that moves.
    pub score: Score,
    pub depth: Depth,
}

impl Scored {
    pub fn is_exact(self) -> bool {
        self.depth == Depth::ToEnd
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub best: Scored,
    /// The other moves that have a score. None is above the best.
    pub others: Vec<Scored>,
    /// The measured error of a loss by the source of these scores: the book or a search.
    pub margin: Score,
    /// The time that the search was given.
    pub think_ms: u32,
}

/// One move beside the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Grade {
    pub square: Square,
    /// The move itself, if none is better.
    pub best: Square,
    /// The worth of the position with the best move.
    pub score: Score,
    pub loss: Score,
    pub exact: bool,
    /// Whether the loss is beyond the error of its source. Nothing else may blame a move.
    pub mistake: bool,
}

impl Verdict {
    /// The verdict of the book's moves or of an analysis, best first. It claims no search time, so it
    /// stands in for no timed search.
    pub fn of_analysis(board: Board, moves: &[AnalyzedMove]) -> Option<Self> {
        let depth = AnalyzedMove::depth_of(moves)?;
        let margin =
            if moves[0].book { BOOK_ERROR } else { estimate_error(board.empty_count(), depth) };
        let mut scored =
            moves.iter().map(|it| Scored { square: it.square, score: it.score, depth });
        Some(Self { best: scored.next()?, others: scored.collect(), margin, think_ms: 0 })
    }

    pub fn moves(&self) -> impl Iterator<Item = Scored> + '_ {
        std::iter::once(self.best).chain(self.others.iter().copied())
    }

    pub fn score_of(&self, square: Square) -> Option<Scored> {
        self.moves().find(|scored| scored.square == square)
    }

    pub fn grade(&self, square: Square) -> Option<Grade> {
        let scored = self.score_of(square)?;
        let (score, exact) = (self.best.score, scored.is_exact() && self.best.is_exact());
        let loss = score - scored.score;
        let best = if loss > Score::ZERO { self.best.square } else { square };
        let mistake = loss > if exact { Score::ZERO } else { self.margin };
        Some(Grade { square, best, score, loss, exact, mistake })
    }

    pub fn runner_up(&self) -> Option<Scored> {
        self.others.iter().copied().max_by_key(|scored| scored.score)
    }

    /// The part that is saved with a move: the best, and the move itself or else the runner-up.
    pub fn narrowed_to(&self, square: Square) -> Option<Self> {
        let scored = self.score_of(square)?;
        let other = if scored == self.best { self.runner_up() } else { Some(scored) };
        Some(Self { others: other.into_iter().collect(), ..*self })
    }

    pub fn improves_on(&self, other: &Self) -> bool {
        let effort =
            |it: &Self| (it.best.depth, it.think_ms, it.runner_up().map(|second| second.depth));
        effort(self) > effort(other)
    }

    /// Whether a search of `think_ms` would have nothing to add about `moves`.
    pub fn settles(&self, moves: SquareSet, think_ms: u32) -> bool {
        let settled = |scored: Scored| scored.is_exact() || self.think_ms >= think_ms;
        settled(self.best) && moves.iter().all(|square| self.score_of(square).is_some_and(settled))
    }

    /// Takes in another search of the same position. The deeper one names the best move, and each
    /// move keeps its deeper score, but never one above the best.
    pub fn merge(&mut self, mut other: Self) {
        if other.best.depth >= self.best.depth {
            std::mem::swap(self, &mut other);
        }
        for scored in other.moves().filter(|scored| scored.square != self.best.square) {
            let scored = Scored { score: scored.score.min(self.best.score), ..scored };
            match self.others.iter_mut().find(|known| known.square == scored.square) {
                Some(known) if known.depth < scored.depth => *known = scored,
                Some(_) => {}
                None => self.others.push(scored),
            }
        }
        self.think_ms = self.think_ms.max(other.think_ms);
    }
}
