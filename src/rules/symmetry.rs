//! The eight ways to turn and mirror the board.

use super::{Board, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u32);

impl Symmetry {
    const COLUMNS_REVERSED: u32 = 1;
    const ROWS_REVERSED: u32 = 2;
    const TRANSPOSED: u32 = 4;

    /// Swaps left and right.
    pub const MIRROR: Self = Self(Self::COLUMNS_REVERSED);
    /// Clockwise.
    pub const QUARTER_TURN: Self = Self(Self::TRANSPOSED | Self::COLUMNS_REVERSED);

    /// The symmetry with this number, which wraps at 8. Number 0 changes nothing.
    pub const fn from_index(index: u32) -> Self {
        Self(index % 8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub const fn of(self, square: Square) -> Square {
        let (mut column, mut row) = (square.column(), square.row());
        if self.0 & Self::TRANSPOSED != 0 {
            (column, row) = (row, column);
        }
        if self.0 & Self::COLUMNS_REVERSED != 0 {
            column = 7 - column;
        }
        if self.0 & Self::ROWS_REVERSED != 0 {
            row = 7 - row;
        }
        Square::from_index(8 * row + column)
    }

    pub fn of_set(self, squares: SquareSet) -> SquareSet {
        let mut bits = squares.bits();
        if self.0 & Self::TRANSPOSED != 0 {
            bits = transposed(bits);
        }
        if self.0 & Self::COLUMNS_REVERSED != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & Self::ROWS_REVERSED != 0 {
            bits = bits.swap_bytes();
        }
        SquareSet::from_bits(bits)
    }

    pub fn of_board(self, board: Board) -> Board {
        Board { own: self.of_set(board.own), other: self.of_set(board.other) }
    }

    /// The symmetry that undoes this one. All but the two quarter turns undo themselves.
    pub const fn inverse(self) -> Self {
        let reversed = self.0 & (Self::COLUMNS_REVERSED | Self::ROWS_REVERSED);
        let is_quarter_turn = self.0 & Self::TRANSPOSED != 0 && reversed.count_ones() == 1;
        Self(if is_quarter_turn {
            self.0 ^ Self::COLUMNS_REVERSED ^ Self::ROWS_REVERSED
        } else {
            self.0
        })
    }
}

impl Board {
    /// The image that stands for all eight of this board, and the symmetry that gives it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let images = Symmetry::all().map(|symmetry| (symmetry.of_board(self), symmetry));
        let order = |(board, _): &(Self, _)| (board.own.bits(), board.other.bits());
        images.min_by_key(order).unwrap_or((self, Symmetry(0)))
    }
}

/// Swaps rows and columns, by exchanging blocks of four, two and one squares across the diagonal.
fn transposed(mut bits: u64) -> u64 {
    for (distance, blocks) in
        [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
    {
        let differing = (bits ^ bits >> distance) & blocks;
        bits ^= differing | differing << distance;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_moves_as_its_squares_do_and_the_inverse_brings_them_back() {
        for symmetry in Symmetry::all() {
            for square in SquareSet::ALL {
                assert_eq!(symmetry.of_set(square.into()), symmetry.of(square).into());
                assert_eq!(symmetry.inverse().of(symmetry.of(square)), square);
            }
        }
    }
}
