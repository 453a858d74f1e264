//! The discs as the side to move sees them, which is all that a search needs.

use super::{Square, bits};

/// Two disjoint bitboards: the discs of the side to move, and those of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    pub const START: Self = Self { own: 0x0000_0008_1000_0000, other: 0x0000_0010_0800_0000 };

    #[inline]
    pub const fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline]
    pub const fn empty_count(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline]
    pub fn legal(self) -> u64 {
        bits::legal_moves(self.own, self.other)
    }

    /// The discs that a move on the empty `square` flips: none if it is not legal.
    #[inline]
    pub fn flips(self, square: Square) -> u64 {
        bits::flips(self.own, self.other, square)
    }

    /// The board after a move whose flips are known, as the other side sees it.
    #[inline]
    pub const fn with_move(self, square: Square, flipped: u64) -> Self {
        Self { own: self.other ^ flipped, other: self.own | flipped | square.bit() }
    }

    /// The board after a legal move, as the other side sees it, even if that side must pass.
    #[inline]
    pub fn play(self, square: Square) -> Self {
        self.with_move(square, self.flips(square))
    }

    #[inline]
    pub const fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn is_over(self) -> bool {
        self.legal() == 0 && self.pass().legal() == 0
    }

    /// The margin for the side to move if the game ends here. Empty squares go to the winner.
    #[inline]
    pub const fn final_score(self) -> i32 {
        let margin = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        margin + margin.signum() * self.empty_count() as i32
    }
}

/// Counts the lines of play `depth` plies long. A pass is a ply, and a finished game a leaf.
pub fn perft(board: Board, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    match board.legal() {
        0 if board.is_over() => 1,
        0 => perft(board.pass(), depth - 1),
        moves if depth == 1 => moves.count_ones().into(),
        moves => super::Squares(moves).map(|square| perft(board.play(square), depth - 1)).sum(),
    }
}
