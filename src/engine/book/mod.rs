//! The opening book: a score for every move of the positions that it holds.
//!
//! Mirror images and transpositions are one position. A move that leaves the book has the score of
//! a search, and every other has the best score of the position that it leads to.

mod file;

use super::Score;
pub use file::BookError;
use rules::{Board, Square};
use std::collections::HashMap;

/// Every score in the book is a multiple of this.
pub const STEP: Score = Score::from_ticks(Score::TICKS_PER_DISC / 4);
/// No position of the book has fewer empty squares.
pub const FEWEST_EMPTIES: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub square: Square,
    /// For the side that makes the move.
    pub score: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    /// By [`Board::canonical`] image, every legal move in the order of the squares.
    positions: HashMap<Board, Vec<BookMove>>,
    /// The plies to which the best moves that leave the book were searched.
    depth: u32,
}

/// The plies to which a book of `depth` searches a move from `board` that loses `loss`, the move
/// included. Worse moves get less. All searches end with the same side to move, since the side that
/// moves last looks a little better than it is.
pub fn leaf_depth(depth: u32, board: Board, loss: Score) -> u32 {
    let saved =
        [2, 3, 5, 7, 10, 14].into_iter().filter(|&discs| loss > Score::discs(discs)).count() as u32;
    let plies = depth.saturating_sub(2 * saved).max(depth / 2).max(2);
    plies - (plies + board.empty_count()) % 2
}

impl Book {
    /// `positions` must be canonical, and each reached from the start through the others.
    pub fn new(positions: HashMap<Board, Vec<BookMove>>, depth: u32) -> Self {
        Self { positions, depth }
    }

    /// The book that ships with the program.
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("../../../www/book.bin"))
            .expect("the shipped book is sound")
    }

    pub fn position_count(&self) -> usize {
        self.positions.len()
    }

    pub fn holds(&self, board: Board) -> bool {
        self.positions.contains_key(&board.canonical().0)
    }

    /// Every legal move, best first, or none outside the book.
    pub fn moves(&self, board: Board) -> Vec<BookMove> {
        let (image, symmetry) = board.canonical();
        let mut moves = self.positions.get(&image).cloned().unwrap_or_default();
        // Of equal moves, one that the book follows up comes first, as its score is the surer.
        moves.sort_by_cached_key(|it| (-it.score, !self.holds(image.play(it.square))));
        for found in &mut moves {
            found.square = symmetry.inverse().of(found.square);
        }
        moves
    }

    /// `first` and the best moves after it until the book ends, and the plies that its score looks
    /// ahead: those moves, and the search of the last.
    pub fn line(&self, mut board: Board, first: BookMove) -> (Vec<Square>, u32) {
        let mut loss =
            self.moves(board).first().map_or(Score::ZERO, |best| best.score - first.score);
        let (mut line, mut last) = (Vec::new(), first.square);
        while let Some(next) = self.moves(board.play(last)).first() {
            line.push(last);
            (board, last, loss) = (board.play(last), next.square, Score::ZERO);
        }
        let depth =
            line.len() as u32 + leaf_depth(self.depth, board, loss).min(board.empty_count());
        line.push(last);
        (line, depth)
    }
}
