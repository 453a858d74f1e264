//! A cache of the running analysis of each position that was studied, and of the book's answers.

use coach::Verdict;
use engine::{AnalyzedMove, Share, SharedAnalysis};
use protocol::Request;
use rules::{Position, SquareSet};

/// Several games with their variations.
const MOST_KEPT: usize = 500;
/// As many as the host's pool has. A single one serves both shares in turn.
const ENGINES: usize = 2;
/// A step waits for the slice under way and then for a first one, which together stay under 200 ms.
const FIRST_SLICE_MS: u32 = 25;
const SLICE_MS: u32 = 100;
/// A longer gap between two answers was a rest, such as while the tab was hidden.
const LONGEST_SLICE_MS: u64 = 1000;

#[derive(Debug, Default)]
pub struct Analyses {
    /// The one that was deepened longest ago comes first.
    running: Vec<(Position, SharedAnalysis)>,
    book: Vec<(Position, Vec<AnalyzedMove>)>,
    searched_ms: u64,
    last_answer: u64,
}

impl Analyses {
    fn of(&self, position: Position) -> Option<&SharedAnalysis> {
        self.running.iter().find(|(known, _)| *known == position).map(|(_, analysis)| analysis)
    }

    /// Every legal move, best first, once each has a score.
    pub fn moves(&self, position: Position) -> Option<&[AnalyzedMove]> {
        Some(self.of(position)?.moves())
            .filter(|moves| moves.len() == position.legal().len() as usize)
    }

    /// The time that all analyses together have run.
    pub const fn searched_ms(&self) -> u64 {
        self.searched_ms
    }

    /// The next slices, of which there are none once every move is exact.
    pub fn searches(&self, position: Position) -> Vec<Request> {
        let fresh = SharedAnalysis::new(position.board(), ENGINES);
        let slice = |Share { moves, book }| {
            let think_ms = if book { FIRST_SLICE_MS } else { SLICE_MS };
            Request::AnalyzeMoves { position, moves, think_ms, book }
        };
        self.of(position).unwrap_or(&fresh).shares().map(slice).collect()
    }

    pub fn learn(&mut self, position: Position, share: Share, answer: Vec<AnalyzedMove>, now: u64) {
        let mut analysis = match self.running.iter().position(|(known, _)| *known == position) {
            Some(index) => self.running.remove(index).1,
            None => SharedAnalysis::new(position.board(), ENGINES),
        };
        analysis.learn(share, answer);
        if self.running.len() == MOST_KEPT {
            self.running.remove(0);
        }
        self.running.push((position, analysis));
        self.searched_ms += (now - self.last_answer).min(LONGEST_SLICE_MS);
        self.last_answer = now;
    }

    /// The analysis as a verdict, at the depth that all its moves have reached.
    pub fn verdict(&self, position: Position) -> Option<Verdict> {
        Verdict::of_analysis(position.board(), self.moves(position)?)
    }

    /// The book's moves, best first, or none outside the book. `None` until the engine has said.
    pub fn book(&self, position: Position) -> Option<&[AnalyzedMove]> {
        self.book.iter().find(|(known, _)| *known == position).map(|(_, moves)| moves.as_slice())
    }

    pub fn learn_book(&mut self, position: Position, moves: Vec<AnalyzedMove>) {
        if self.book.len() == MOST_KEPT {
            self.book.remove(0);
        }
        self.book.push((position, moves));
    }
}

pub fn squares_of(moves: &[AnalyzedMove]) -> SquareSet {
    moves.iter().map(|it| it.square).collect()
}
