//! Move generation and flipping on raw bitboards.

use super::Square;

/// Masks out columns a and h, which a trapped line that runs sideways cannot touch.
pub const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares on which the owner of `own` may play.
#[cfg_attr(target_feature = "simd128", inline(always))]
#[cfg_attr(not(target_feature = "simd128"), inline)]
pub fn legal_moves(own: u64, other: u64) -> u64 {
    let inner = other & INNER_COLUMNS;
    (run_ends(own, inner, 1) | across_rows::run_ends(own, other, inner)) & !(own | other)
}

/// [`legal_moves`] on two boards.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn legal_moves_on_both(own: [u64; 2], other: [u64; 2]) -> [u64; 2] {
    [legal_moves(own[0], other[0]), legal_moves(own[1], other[1])]
}

/// [`legal_moves`] on two boards, side by side in a vector.
#[cfg(target_feature = "simd128")]
#[inline(always)]
pub fn legal_moves_on_both(own: [u64; 2], other: [u64; 2]) -> [u64; 2] {
    use std::arch::wasm32::*;
    let (from, over) = (u64x2(own[0], own[1]), u64x2(other[0], other[1]));
    let inner = v128_and(over, u64x2_splat(INNER_COLUMNS));
    let ends = |through, step, shift: fn(v128, u32) -> v128| {
        let grow = |run, over, by| v128_or(run, v128_and(over, shift(run, by)));
        let pairs = v128_and(through, shift(through, step));
        let run = grow(v128_and(through, shift(from, step)), through, step);
        shift(grow(grow(run, pairs, 2 * step), pairs, 2 * step), step)
    };
    let both_ways =
        |through, step| v128_or(ends(through, step, u64x2_shl), ends(through, step, u64x2_shr));
    // Along a row towards column h, the carry of an addition finds the end of each run.
    let up_rows = u64x2_add(inner, v128_and(inner, u64x2_shl(from, 1)));
    let rows = v128_or(up_rows, ends(inner, 1, u64x2_shr));
    let all = v128_or(
        v128_or(rows, both_ways(over, 8)),
        v128_or(both_ways(inner, 7), both_ways(inner, 9)),
    );
    let moves = v128_andnot(all, v128_or(from, over));
    [u64x2_extract_lane::<0>(moves), u64x2_extract_lane::<1>(moves)]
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

/// For each square, its rays along each axis: the one that goes up, and the one that goes down.
static RAYS: [[[u64; 2]; 4]; 64] = {
    let mut table = [[[0; 2]; 4]; 64];
    let mut i = 0;
    while i < 64 * 4 {
        let (square, axis) = (Square::from_index(i as u32 / 4), i % 4);
        table[i / 4][axis] =
            across_rows::store(axis, rays(square, 1)[axis], rays(square, -1)[axis]);
        i += 1;
    }
    table
};

/// The discs of `other` that a disc on the empty `square` would flip.
#[inline(always)]
pub fn flips(own: u64, other: u64, square: Square) -> u64 {
    let [row, others @ ..] = &RAYS[square.index()];
    flips_along(own, other, row) | across_rows::flips(own, other, others)
}

/// A run ends at the nearest square that is not `other`'s, and flips if that one is `own`'s.
#[inline(always)]
fn flips_along(own: u64, other: u64, &[up, down]: &[u64; 2]) -> u64 {
    let stops = up & !other;
    let upper_end = stops & stops.wrapping_neg() & own;
    // If the ray holds only `other`'s discs, the shift wraps to h8. That is on no downward ray, so
    // the mask removes it.
    let lower_end = (1_u64 << 63).wrapping_shr((down & !other).leading_zeros()) & down & own;
    upper_end.saturating_sub(1) & up | (lower_end.wrapping_neg() << 1) & down
}

/// The column and the diagonals.
#[cfg(not(target_feature = "simd128"))]
mod across_rows {
    use super::flips_along;

    pub const fn store(_axis: usize, up: u64, down: u64) -> [u64; 2] {
        [up, down]
    }

    #[inline(always)]
    pub fn run_ends(own: u64, other: u64, inner: u64) -> u64 {
        super::run_ends(own, inner, 7)
            | super::run_ends(own, other, 8)
            | super::run_ends(own, inner, 9)
    }

    #[inline(always)]
    pub fn flips(own: u64, other: u64, [a, b, c]: &[[u64; 2]; 3]) -> u64 {
        flips_along(own, other, a) | flips_along(own, other, b) | flips_along(own, other, c)
    }
}

/// The column and the diagonals. A vector holds the board and, beside it, the board upside down,
/// so that going up in both covers both directions.
#[cfg(target_feature = "simd128")]
mod across_rows {
    use std::arch::wasm32::*;

    pub const fn store(axis: usize, up: u64, down: u64) -> [u64; 2] {
        [up, if axis == 0 { down } else { down.swap_bytes() }]
    }

    #[inline(always)]
    fn both_ways(discs: u64) -> v128 {
        let discs = u64x2_splat(discs);
        u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(discs, discs)
    }

    #[inline(always)]
    fn join(ways: v128) -> u64 {
        let upright =
            u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(ways, ways);
        u64x2_extract_lane::<0>(v128_or(ways, upright))
    }

    #[inline(always)]
    pub fn run_ends(own: u64, other: u64, inner: u64) -> u64 {
        let (own, other, inner) = (both_ways(own), both_ways(other), both_ways(inner));
        let ends = |through, step| {
            let grow = |run, over, by| v128_or(run, v128_and(over, u64x2_shl(run, by)));
            let pairs = v128_and(through, u64x2_shl(through, step));
            let run = grow(v128_and(through, u64x2_shl(own, step)), through, step);
            u64x2_shl(grow(grow(run, pairs, 2 * step), pairs, 2 * step), step)
        };
        join(v128_or(v128_or(ends(inner, 7), ends(other, 8)), ends(inner, 9)))
    }

    #[inline(always)]
    pub fn flips(own: u64, other: u64, [a, b, c]: &[[u64; 2]; 3]) -> u64 {
        let (own, other, one) = (both_ways(own), both_ways(other), u64x2_splat(1));
        let along = |rays: &[u64; 2]| {
            let rays: v128 = bytemuck::cast(*rays);
            let stops = v128_andnot(rays, other);
            let end = v128_andnot(v128_and(rays, own), u64x2_sub(stops, one));
            // If `end` is zero this sets every bit. Adding the top bit then wraps it to zero, so
            // nothing flips.
            let below = u64x2_sub(end, one);
            v128_and(rays, u64x2_add(below, u64x2_shr(below, 63)))
        };
        join(v128_or(v128_or(along(a), along(b)), along(c)))
    }
}
