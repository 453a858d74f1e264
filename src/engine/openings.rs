//! Dealt openings: eight moves that leave the game even.
//!
//! The lines of eight moves that start with f5 are ranked in the order of their squares.
//! `openings.bin`, which `outflank openings` writes, holds the gaps between the chosen ranks, so
//! the sum of its bytes up to any one is a rank. A byte of [`LONG_GAP`] adds to the sum, but is no
//! opening itself.

use super::chance::below;
use fastrand::Rng;
use rules::{Board, MoveLine, Square, SquareSet, Symmetry, perft};

pub const MOVES: u32 = 8;
pub const FIRST_MOVE: Square = Square::from_index(37);
pub const LONG_GAP: u8 = u8::MAX;
/// The indices of the symmetries that leave the start as it is.
const KEEPING_THE_START: [u8; 4] = [0, 3, 4, 7];
const GAPS: &[u8] = include_bytes!("openings.bin");

/// A random opening, in any of the four orientations that keep the start as it is.
pub fn deal(rng: &mut Rng) -> MoveLine {
    loop {
        if let Some(rank) = rank_at(GAPS, below(GAPS.len() as u32, rng) as usize) {
            let symmetry = KEEPING_THE_START[below(4, rng) as usize % 4];
            return line(rank, Symmetry::from_index(symmetry.into()));
        }
    }
}

/// Every opening that can be dealt, as it is after f5.
pub fn all() -> impl Iterator<Item = MoveLine> {
    (0..GAPS.len()).filter_map(|index| Some(line(rank_at(GAPS, index)?, Symmetry::from_index(0))))
}

/// The rank of the opening at this byte of `gaps`, if there is one.
pub fn rank_at(gaps: &[u8], index: usize) -> Option<u32> {
    let sum = gaps.get(..=index)?.iter().map(|&gap| u32::from(gap)).sum();
    (*gaps.get(index)? != LONG_GAP).then_some(sum)
}

/// The line with this rank, counted from 0, as a symmetry that keeps the start shows it.
pub fn line(mut rank: u32, symmetry: Symmetry) -> MoveLine {
    let (mut game, mut board) = (MoveLine::default(), Board::START);
    let mut choices = SquareSet::from(FIRST_MOVE);
    for later_moves in (0..MOVES).rev() {
        for square in choices {
            let after = board.play(square);
            // No pass comes before the ninth move, so `perft` counts just these lines.
            let lines = perft(after, later_moves) as u32;
            if rank < lines {
                (board, choices) = (after, after.legal());
                // A legal line is legal in each orientation.
                let _ = game.play(symmetry.of(square));
                break;
            }
            rank -= lines;
        }
    }
    game
}
