//! The few operations whose best form depends on the processor.
//!
//! The search is written once, for any [`Cpu`], and visits the same nodes on each.

use rules::{Board, Square, SquareSet, bits};

pub trait Cpu: Copy {
    /// Lets `work` use this processor's instructions. Only what is inlined into it gains from them.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// [`Board::flips`].
    fn flips(self, board: Board, square: Square) -> SquareSet;

    /// [`Board::legal`].
    fn legal(self, board: Board) -> SquareSet;

    /// [`Board::legal`] for two boards at once.
    fn legal_on_both(self, boards: [Board; 2]) -> [SquareSet; 2];

    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.with_move(square, self.flips(board, square))
    }
}

/// Wraps the body of a hot function, so that it is compiled for `$cpu`.
macro_rules! compiled_for {
    ($cpu:expr, $body:expr) => {
        $cpu.run(
            #[inline(always)]
            move || $body,
        )
    };
}

/// Evaluates `$body` with `$cpu` as the best that this machine has, or else as [`Baseline`].
macro_rules! with_best_cpu {
    ($allowed:expr, |$cpu:ident| $body:expr) => {{
        let $cpu = $crate::cpu::Baseline;
        match $crate::cpu::detect().filter(|_| $allowed) {
            Some($cpu) => $body,
            None => $body,
        }
    }};
}

pub(crate) use {compiled_for, with_best_cpu};

/// What every processor of the target has. In WebAssembly that includes SIMD128.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        SquareSet::from_bits(bits::flips(board.own.bits(), board.other.bits(), square))
    }

    #[inline(always)]
    fn legal(self, board: Board) -> SquareSet {
        SquareSet::from_bits(bits::legal_moves(board.own.bits(), board.other.bits()))
    }

    #[inline(always)]
    fn legal_on_both(self, [a, b]: [Board; 2]) -> [SquareSet; 2] {
        let [a, b] = bits::legal_moves_on_both(
            [a.own.bits(), b.own.bits()],
            [a.other.bits(), b.other.bits()],
        );
        [SquareSet::from_bits(a), SquareSet::from_bits(b)]
    }
}

#[cfg(target_arch = "x86_64")]
pub use super::avx2::detect;

/// Other targets have nothing beyond their baseline.
#[cfg(not(target_arch = "x86_64"))]
pub const fn detect() -> Option<Baseline> {
    None
}
