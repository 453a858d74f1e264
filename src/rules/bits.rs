//! Move generation and flipping on raw bitboards.

use super::Square;

/// Masks out columns a and h, which a trapped line that runs sideways cannot touch.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The step between neighbours along each axis, and where a disc can be trapped along it.
const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The unbroken runs of `through` that start beside `from`, going up and going down the indices.
#[inline(always)]
fn runs(from: u64, through: u64, step: u32) -> (u64, u64) {
    let (mut up, mut down) = (through & (from << step), through & (from >> step));
    for _ in 0..5 {
        up |= through & (up << step);
        down |= through & (down >> step);
    }
    (up, down)
}

/// The squares on which the owner of `own` may play.
#[inline]
pub fn legal_moves(own: u64, other: u64) -> u64 {
    let mut moves = 0;
    for (step, trappable) in AXES {
        let (up, down) = runs(own, other & trappable, step);
        moves |= up << step | down >> step;
    }
    moves & !(own | other)
}

/// The discs of `other` that a disc on the empty `square` would flip.
#[inline]
pub fn flips(own: u64, other: u64, square: Square) -> u64 {
    let mut flipped = 0;
    for (step, trappable) in AXES {
        let (up, down) = runs(square.bit(), other & trappable, step);
        flipped |= if own & (up << step) != 0 { up } else { 0 };
        flipped |= if own & (down >> step) != 0 { down } else { 0 };
    }
    flipped
}
