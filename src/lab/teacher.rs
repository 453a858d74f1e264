//! The search that plays the training games.
//!
//! It shares only the evaluation with the engine. So the engine's search can be tuned freely, and
//! the recipe still gives the same weights, byte for byte.

use arrayvec::ArrayVec;
use engine::eval::patterns::Features;
use engine::{Score, Weights};
use rules::{Board, Square, SquareSet};

const TICK: Score = Score::from_ticks(1);
const INFINITE: Score = Score::discs(66);
/// A search is skipped if the evaluation misses its window by this, and [`PER_PLY`] for each ply.
const STATIC_MARGIN: Score = Score::discs(2);
const PER_PLY: Score = Score::discs(1);
/// It is also skipped if a search that is [`PLIES_SAVED`] shallower misses by this.
const SHALLOW_MARGIN: Score = Score::discs(4);
const PLIES_SAVED: u32 = 4;

pub struct Teacher(pub Weights);

#[derive(Clone, Copy)]
struct Node(Board, Features);

impl Node {
    #[inline(always)]
    fn play(&self, square: Square) -> Self {
        let flipped = self.0.flips(square);
        Self(self.0.with_move(square, flipped), self.1.with_move(square, flipped))
    }
}

impl Teacher {
    /// The best move at `depth`, which is at least 1, and its score. `None` if there is no move.
    pub fn best_move(&self, board: Board, depth: u32) -> Option<(Square, Score)> {
        self.best_of(&Node(board, Features::of(board)), depth, -INFINITE, INFINITE)
    }

    /// Every move with its score at one ply.
    pub fn glance(&self, board: Board) -> impl Iterator<Item = (Square, Score)> {
        let node = Node(board, Features::of(board));
        board.legal().iter().map(move |square| (square, -self.evaluate(&node.play(square))))
    }

    fn evaluate(&self, node: &Node) -> Score {
        self.0.score(node.0, &node.1, [node.0.legal(), node.0.pass().legal()])
    }

    fn search(&self, node: &Node, depth: u32, alpha: Score, beta: Score) -> Score {
        if depth == 0 {
            return self.evaluate(node);
        }
        match self.best_of(node, depth, alpha, beta) {
            Some((_, score)) => score,
            None if node.0.is_over() => Score::discs(node.0.final_score()),
            None => -self.search(&Node(node.0.pass(), node.1.pass()), depth, -beta, -alpha),
        }
    }

    fn best_of(
        &self,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Option<(Square, Score)> {
        let moves = node.0.legal();
        let mut best = (moves.first()?, -INFINITE);
        if depth == 1 {
            let inner = moves & !SquareSet::EDGES;
            for square in inner.iter().chain(moves ^ inner) {
                let score = -self.evaluate(&node.play(square));
                if score > best.1 {
                    best = (square, score);
                    if score >= beta {
                        break;
                    }
                }
            }
            return Some(best);
        }
        let mut children = ArrayVec::<_, 64>::new();
        for square in moves {
            let child = node.play(square);
            children.push((self.evaluate(&child), square, child));
        }
        while let Some(next) = (0..children.len()).min_by_key(|&index| children[index].0) {
            let (guess, square, child) = children.swap_remove(next);
            let floor = alpha.max(best.1);
            let is_leader = best.1 == -INFINITE && beta - alpha > TICK;
            let mut score = floor + TICK;
            if !is_leader {
                score = -self.test(&child, guess, depth - 1, -score);
            }
            if is_leader || score > floor && score < beta {
                score = -self.search(&child, depth - 1, -beta, -floor);
            }
            if score > best.1 {
                best = (square, score);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    /// A score above `alpha` or one up to it, for a board whose evaluation is `guess`.
    fn test(&self, node: &Node, guess: Score, depth: u32, alpha: Score) -> Score {
        let likely = if guess > alpha { alpha + TICK } else { alpha };
        if (guess - alpha).abs() > STATIC_MARGIN + PER_PLY * depth as i32 {
            return likely;
        }
        if depth > PLIES_SAVED {
            let bar = if guess > alpha { alpha + SHALLOW_MARGIN } else { alpha - SHALLOW_MARGIN };
            if (self.search(node, depth - PLIES_SAVED, bar, bar + TICK) > bar) == (guess > alpha) {
                return likely;
            }
        }
        self.search(node, depth, alpha, alpha + TICK)
    }
}
