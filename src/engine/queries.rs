//! The questions that the engine answers.

use super::root::root_moves;
use super::{Depth, Engine, Limit, Rated, Score};
use rules::{Board, Square, SquareSet};

impl Engine {
    /// The best move and the exact score. There is no move if the mover must pass or the game is over.
    pub fn solve(&mut self, board: Board) -> (Option<Square>, Score) {
        self.move_and_score(board, Depth::ToEnd, Limit::None).expect("no limit stops the search")
    }

    /// The score of any board at `depth`, exact if that covers the empty squares. Depth 0 is the
    /// static evaluation. `None` if the limit came first.
    pub fn score(&mut self, board: Board, depth: Depth, limit: Limit) -> Option<Score> {
        self.move_and_score(board, depth, limit).map(|(_, score)| score)
    }

    /// The best move at `depth`, or at the depth reached within the limit, which is at least 1.
    pub fn best_move(&mut self, board: Board, depth: Depth, limit: Limit) -> Option<Rated> {
        self.deepen(board, root_moves(board), depth, limit)
    }

    /// Like [`Self::best_move`], if only the legal moves in `allowed` may be played now.
    pub fn best_among(
        &mut self,
        board: Board,
        allowed: SquareSet,
        depth: Depth,
        limit: Limit,
    ) -> Option<Rated> {
        let mut moves = root_moves(board);
        moves.retain(|root| allowed.contains(root.rated.square));
        self.deepen(board, moves, depth, limit)
    }

    /// Every legal move at `depth`, best first, exact if that covers the empty squares. `None` if
    /// the limit came first.
    pub fn score_moves(&mut self, board: Board, depth: Depth, limit: Limit) -> Option<Vec<Rated>> {
        let moves = self.rate_together(board, board.legal(), depth, limit, |_| true);
        (!self.stopped).then_some(moves)
    }

    /// The limit that lets an answer arrive within `think_ms` from now.
    pub fn deadline_in(&self, think_ms: f64) -> Limit {
        const MS_TO_ANSWER: f64 = 3.0;
        Limit::Deadline(self.now() + (think_ms - MS_TO_ANSWER).max(think_ms / 2.0))
    }

    fn move_and_score(
        &mut self,
        board: Board,
        depth: Depth,
        limit: Limit,
    ) -> Option<(Option<Square>, Score)> {
        self.begin();
        if board.is_over() {
            Some((None, Score::discs(board.final_score())))
        } else if board.legal().is_empty() {
            Some((None, -self.score(board.pass(), depth, limit)?))
        } else if depth == Depth::Plies(0) {
            Some((None, self.search_board(board, 0, -Score::INFINITE, Score::INFINITE)))
        } else {
            let best = self.best_move(board, depth, limit)?;
            (!self.stopped).then_some((Some(best.square), best.score))
        }
    }
}
