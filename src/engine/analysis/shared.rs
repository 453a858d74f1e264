//! One position's analysis as the side that asks for it sees it: the moves are dealt to engines
//! that share no memory, and their answers are merged.

use super::AnalyzedMove;
use rules::{Board, SquareSet};

/// What one engine is to be asked in its next slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub moves: SquareSet,
    /// Whether the book may answer, which is so in the first slice only.
    pub book: bool,
}

/// One engine's work.
#[derive(Clone, Debug)]
struct Part {
    asked: Share,
    /// Its moves that are not exact yet, without those that another engine has taken over.
    owned: SquareSet,
}

/// Ask for each of [`Self::shares`] and [`Self::learn`] each answer, until no share is left.
#[derive(Clone, Debug)]
pub struct SharedAnalysis {
    move_count: usize,
    /// The book's answers and the deepest searches, each best first. Their scores do not compare.
    booked: Vec<AnalyzedMove>,
    searched: Vec<AnalyzedMove>,
    parts: Vec<Part>,
}

impl SharedAnalysis {
    pub fn new(board: Board, engines: usize) -> Self {
        let dealt = |engine| board.legal().iter().skip(engine).step_by(engines).collect();
        let part = |moves| Part { asked: Share { moves, book: true }, owned: moves };
        let parts = (0..engines).map(dealt).map(part).filter(|part| !part.owned.is_empty());
        let move_count = board.legal().len() as usize;
        Self { move_count, booked: Vec::new(), searched: Vec::new(), parts: parts.collect() }
    }

    /// The moves that have a score so far, best first. All are the book's, until the search of every
    /// move is as deep as the book's best line.
    pub fn moves(&self) -> &[AnalyzedMove] {
        let depth = |moves: &[AnalyzedMove]| {
            AnalyzedMove::depth_of(moves).filter(|_| moves.len() == self.move_count)
        };
        if depth(&self.booked) > depth(&self.searched) { &self.booked } else { &self.searched }
    }

    /// Whether every move is exact, so that nothing is left to ask.
    pub fn is_finished(&self) -> bool {
        self.parts.iter().all(|part| part.owned.is_empty())
    }

    /// What to ask. The share that has waited longest comes first, so a single engine can serve
    /// them all in turn. A share stays the same until its answer is learned.
    pub fn shares(&self) -> impl Iterator<Item = Share> {
        self.parts.iter().map(|part| part.asked).filter(|_| !self.is_finished())
    }

    pub fn learn(&mut self, share: Share, answer: Vec<AnalyzedMove>) {
        for found in answer {
            for part in self.parts.iter_mut().filter(|_| found.is_exact()) {
                part.owned = part.owned.without(found.square);
            }
            let moves = if found.book { &mut self.booked } else { &mut self.searched };
            match moves.iter_mut().find(|known| known.square == found.square) {
                Some(known) if known.depth <= found.depth => *known = found,
                Some(_) => {}
                None => moves.push(found),
            }
            moves.sort_by_key(|it| (-it.score, it.square));
        }
        if let Some(index) = self.parts.iter().position(|part| part.asked == share) {
            let left = Some(self.parts.remove(index).owned).filter(|moves| !moves.is_empty());
            if let Some(moves) = left.or_else(|| self.take_over()) {
                self.parts.push(Part { asked: Share { moves, book: false }, owned: moves });
            }
        }
    }

    /// Takes from the busiest engine its best move, which it would come to last.
    fn take_over(&mut self) -> Option<SquareSet> {
        let busiest = self.parts.iter_mut().max_by_key(|part| part.owned.len())?;
        let best = self.searched.iter().map(|it| it.square).find(|&it| busiest.owned.contains(it));
        let taken = best.filter(|_| busiest.owned.len() > 1)?;
        busiest.owned = busiest.owned.without(taken);
        Some(taken.into())
    }
}
