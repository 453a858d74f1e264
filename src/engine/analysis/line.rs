//! The moves that a search expects, read back from its table.

use crate::{Engine, Rated, Score};
use rules::{Board, Square};

impl Engine {
    /// The line of a move that has just been rated. `None` if the limit came first.
    pub(super) fn line(&mut self, board: Board, rated: Rated) -> Option<Vec<Square>> {
        let (mut line, mut board, mut score) =
            (vec![rated.square], board.play(rated.square), -rated.score);
        while line.len() < rated.depth as usize && !board.is_over() {
            if board.legal().is_empty() {
                (board, score) = (board.pass(), -score);
            }
            let square = match self.remembered_move(board) {
                remembered if rated.exact => self.move_that_scores(board, score, remembered)?,
                Some(square) => square,
                None => break,
            };
            line.push(square);
            (board, score) = (board.play(square), -score);
        }
        Some(line)
    }

    /// A move that reaches `score`, the board's exact one. The table may have lost its move, or
    /// hold one from a search that pruned, so each is proven. That mostly repeats work that the
    /// table still has.
    fn move_that_scores(
        &mut self,
        board: Board,
        score: Score,
        first: Option<Square>,
    ) -> Option<Square> {
        let others = board.legal().iter().filter(|&square| Some(square) != first);
        for square in first.into_iter().chain(others) {
            let (child, depth) = (board.play(square), board.empty_count() - 1);
            let reply = self.search_board(child, depth, -score, Score::FINAL_STEP - score);
            if self.stopped {
                break;
            }
            if -reply >= score {
                return Some(square);
            }
        }
        None
    }
}
