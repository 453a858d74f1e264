//! Discs that can never flip again.

use super::{Board, SquareSet};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const OUTER_ROWS: u64 = 0xff00_0000_0000_00ff;
const EDGES: u64 = SquareSet::EDGES.bits();

/// For each axis, the step between neighbors and the squares at which its lines end.
const AXES: [(u32, u64); 4] = [(1, COLUMN_A | COLUMN_H), (7, EDGES), (8, OUTER_ROWS), (9, EDGES)];

/// The squares beside `set` along an axis. A shift that wraps around the board lands on the end of
/// a line, which is harmless: those are safe along this axis anyway.
const fn beside(set: u64, step: u32) -> u64 {
    set << step | set >> step
}

/// The squares whose whole line along an axis is occupied, and the `ends` of all lines.
#[inline(always)]
fn on_full_lines(empty: u64, step: u32, ends: u64) -> u64 {
    // Mask out the squares from which a step would wrap around the board into another line.
    let (mut up_from, mut down_from) = match step {
        7 => (!COLUMN_A, !COLUMN_H),
        8 => (u64::MAX, u64::MAX),
        _ => (!COLUMN_H, !COLUMN_A),
    };
    let mut sees_empty = empty;
    for stride in [step, 2 * step, 4 * step] {
        sees_empty |= (sees_empty & up_from) << stride | (sees_empty & down_from) >> stride;
        up_from &= up_from >> stride;
        down_from &= down_from << stride;
    }
    !sees_empty | ends
}

/// Discs of `board.own` that no line of play can flip. It may miss some, but never adds one.
///
/// A disc is safe along an axis if its line is full, or ends at it, or has a stable friend beside it.
pub fn stable_discs(board: Board) -> SquareSet {
    let safe = AXES.map(|(step, ends)| (step, on_full_lines(board.empty().bits(), step, ends)));
    let mut stable = 0;
    loop {
        let grown = safe
            .iter()
            .fold(board.own.bits(), |all, &(step, safe)| all & (safe | beside(stable, step)));
        if grown == stable {
            return SquareSet::from_bits(stable);
        }
        stable = grown;
    }
}
