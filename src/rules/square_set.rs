//! A set of squares, one bit each.

use super::Square;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A set of squares. It lists them from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, ts_rs::TS)]
#[ts(as = "Vec<Square>")]
pub struct SquareSet(u64);

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    /// The outer ring, corners included.
    pub const EDGES: Self = Self(0xff81_8181_8181_81ff);

    /// The squares whose indices are the set bits.
    #[inline(always)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The squares that touch one of these, diagonals included.
    #[inline(always)]
    pub const fn neighbors(self) -> Self {
        const COLUMN_A: u64 = 0x0101_0101_0101_0101;
        let beside = (self.0 << 1 & !COLUMN_A) | (self.0 & !COLUMN_A) >> 1;
        Self(beside | (beside | self.0) << 8 | (beside | self.0) >> 8)
    }

    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether some square is in both sets.
    #[inline(always)]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.trailing_zeros())) }
    }

    #[inline(always)]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | square.bit())
    }

    #[inline(always)]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !square.bit())
    }

    #[inline(always)]
    pub const fn iter(self) -> Iter {
        Iter(self)
    }
}

macro_rules! operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl $operator for SquareSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Not for SquareSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for SquareSet {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Iter;

    #[inline(always)]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

/// The squares of a set that have not been listed yet.
#[derive(Clone)]
pub struct Iter(SquareSet);

impl Iterator for Iter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
