//! Move generation and flipping on raw bitboards.

use super::Square;

/// Masks out columns a and h, which a trapped line that runs sideways cannot touch.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares on which the owner of `own` may play.
#[inline]
pub fn legal_moves(own: u64, other: u64) -> u64 {
    let inner = other & INNER_COLUMNS;
    let ends = run_ends(own, inner, 1)
        | run_ends(own, inner, 7)
        | run_ends(own, other, 8)
        | run_ends(own, inner, 9);
    ends & !(own | other)
}

/// The squares just past each run of `through` that starts beside `from`, both ways along an axis.
#[inline(always)]
fn run_ends(from: u64, through: u64, step: u32) -> u64 {
    let pairs_up = through & (through << step);
    let pairs_down = pairs_up >> step;
    let (mut up, mut down) = (through & (from << step), through & (from >> step));
    up |= through & (up << step);
    down |= through & (down >> step);
    for _ in 0..2 {
        up |= pairs_up & (up << (2 * step));
        down |= pairs_down & (down >> (2 * step));
    }
    up << step | down >> step
}

/// The squares seen from `square` along the row, the column and the two diagonals, going up the
/// indices if `sign` is 1 and down if it is -1.
pub const fn rays(square: Square, sign: i32) -> [u64; 4] {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    let mut rays = [0; 4];
    let mut i = 0;
    while i < 4 * 7 {
        let (axis, distance) = (i / 7, sign * (i as i32 % 7 + 1));
        let column = square.column() as i32 + distance * STEPS[axis].0;
        let row = square.row() as i32 + distance * STEPS[axis].1;
        if let Some(seen) = Square::at(column as u32, row as u32) {
            rays[axis] |= seen.bit();
        }
        i += 1;
    }
    rays
}

static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut table = [[[0; 4]; 2]; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::from_index(index as u32);
        table[index] = [rays(square, 1), rays(square, -1)];
        index += 1;
    }
    table
};

/// The discs of `other` that a disc on the empty `square` would flip.
#[inline(always)]
pub fn flips(own: u64, other: u64, square: Square) -> u64 {
    let [up, down] = &RAYS[square.index()];
    let mut flipped = 0;
    for axis in 0..4 {
        // A run ends at the nearest square that is not `other`'s, and flips if that one is `own`'s.
        let stops = up[axis] & !other;
        let end = stops & stops.wrapping_neg() & own;
        let above = end.saturating_sub(1) & up[axis];
        let stops = down[axis] & !other;
        let end = (1 << 63 >> (stops | 1).leading_zeros()) & stops & own;
        flipped |= above | (end.wrapping_neg() << 1) & down[axis];
    }
    flipped
}
