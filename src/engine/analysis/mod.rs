//! A score and a line for each move of one position, deepened in as many slices as it takes.

mod line;
mod shared;

use super::root::{SURE_PLIES, iterations};
use super::{Depth, Engine, Limit, Rated, Score};
use rules::{Board, Square, SquareSet};
use serde::{Deserialize, Serialize};
pub use shared::{Share, SharedAnalysis};
use ts_rs::TS;

/// What an analysis knows of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct AnalyzedMove {
    pub square: Square,
    /// For the side that makes the move.
    pub score: Score,
    /// This move included. The score is exact if, and only if, this is the end.
    pub depth: Depth,
    /// The expected moves, this one first. With an exact score they end the game with that score.
    pub line: Vec<Square>,
    /// Whether the score and the line are the book's.
    pub book: bool,
}

impl AnalyzedMove {
    pub fn is_exact(&self) -> bool {
        self.depth == Depth::ToEnd
    }

    /// The depth of a position's moves together, which are best first: that of the book's best line,
    /// or the least that a search has reached.
    pub fn depth_of(moves: &[Self]) -> Option<Depth> {
        let in_book = moves.first().filter(|best| best.book).map(|best| best.depth);
        in_book.or_else(|| moves.iter().map(|it| it.depth).min())
    }
}

/// How far the latest analysis has come.
pub(super) struct Analysis {
    board: Board,
    moves: Vec<Progress>,
}

struct Progress {
    latest: Rated,
    latest_line: Vec<Square>,
    iterations_done: usize,
    /// Lags behind `latest` until the other moves have caught up, since scores from one depth
    /// compare better than those from two.
    reported: Option<AnalyzedMove>,
}

impl Progress {
    fn new(square: Square) -> Self {
        let latest = Rated { square, score: Score::ZERO, depth: 0, exact: false };
        Self { latest, latest_line: Vec::new(), iterations_done: 0, reported: None }
    }

    fn report(&mut self) {
        let Rated { square, score, depth, exact } = self.latest;
        let depth = if exact { Depth::ToEnd } else { Depth::Plies(depth) };
        let line = self.latest_line.clone();
        self.reported = Some(AnalyzedMove { square, score, depth, line, book: false });
    }
}

impl Engine {
    /// Every legal move, best first, as far as a search of `think_ms` gets. It ignores the book.
    pub fn analyze(&mut self, board: Board, think_ms: f64) -> Vec<AnalyzedMove> {
        self.analyze_moves(board, board.legal(), self.deadline_in(think_ms))
    }

    /// The legal moves among `moves`, best first, searched until they are exact or the limit comes.
    /// Another call for the same board goes on from there, whichever moves it names.
    pub fn analyze_moves(
        &mut self,
        board: Board,
        moves: SquareSet,
        limit: Limit,
    ) -> Vec<AnalyzedMove> {
        let mut analysis = match self.analysis.take().filter(|earlier| earlier.board == board) {
            Some(earlier) => earlier,
            None => {
                self.begin();
                Analysis { board, moves: board.legal().iter().map(Progress::new).collect() }
            }
        };
        self.begin_slice();
        let mut asked: Vec<_> =
            analysis.moves.iter_mut().filter(|it| moves.contains(it.latest.square)).collect();
        self.deepen_each(board, &mut asked, limit);
        let mut answer: Vec<_> = asked.iter().filter_map(|it| it.reported.clone()).collect();
        answer.sort_by_key(|it| -it.score);
        self.analysis = Some(analysis);
        answer
    }

    /// Always takes the move that is furthest behind, and of those the worst. Bad moves tend to
    /// take longest to solve, so engines that share a position then finish closer together.
    fn deepen_each(&mut self, board: Board, moves: &mut [&mut Progress], limit: Limit) {
        let steps: Vec<_> = iterations(board.empty_count(), board.empty_count()).collect();
        while let Some(next) =
            moves.iter_mut().min_by_key(|it| (it.iterations_done, it.latest.score))
            && let Some(&step) = steps.get(next.iterations_done)
        {
            self.set_limit(if step.depth <= SURE_PLIES { Limit::None } else { limit });
            let Some(rated) = self.rate(board, next.latest, step, -Score::INFINITE) else { break };
            let Some(line) = self.line(board, rated) else { break };
            (next.latest, next.latest_line) = (rated, line);
            next.iterations_done += 1;
            if rated.exact {
                next.report();
            }
            let done = next.iterations_done;
            if moves.iter().all(|it| it.iterations_done >= done) {
                moves.iter_mut().for_each(|it| it.report());
            }
        }
    }

    /// Every legal move as the book has it, best first, or none outside the book.
    pub fn book_moves(&self, board: Board) -> Vec<AnalyzedMove> {
        let Some(book) = &self.book else { return Vec::new() };
        let analyzed = |found| {
            let (line, plies) = book.line(board, found);
            let (square, score, depth) = (found.square, found.score, Depth::Plies(plies));
            AnalyzedMove { square, score, depth, line, book: true }
        };
        book.moves(board).into_iter().map(analyzed).collect()
    }
}
