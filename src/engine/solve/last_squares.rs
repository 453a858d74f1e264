//! The last four empty squares, where a solver spends most of its time. Scores are whole discs.
//!
//! Each function returns a lower bound above `alpha`, or an upper bound up to it.

use crate::cpu::{Cpu, compiled_for};
use rules::{Board, Square, SquareSet, bits::rays};

const NO_MOVE: i32 = -66;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

#[derive(Clone, Copy)]
struct Surroundings {
    neighbors: u64,
    quadrant: u64,
    diagonals: [u64; 2],
}

static SURROUNDINGS: [Surroundings; 64] = {
    let mut table = [Surroundings { neighbors: 0, quadrant: 0, diagonals: [0; 2] }; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::from_index(index as u32);
        let (up, down) = (rays(square, 1), rays(square, -1));
        let mut axis = 0;
        while axis < 4 {
            // A neighbor with no square behind it cannot flip.
            if up[axis].count_ones() > 1 {
                table[index].neighbors |= 1 << up[axis].trailing_zeros();
            }
            if down[axis].count_ones() > 1 {
                table[index].neighbors |= 1 << down[axis].ilog2();
            }
            axis += 1;
        }
        table[index].quadrant = QUADRANTS[index / 32 * 2 + index % 8 / 4];
        table[index].diagonals = [up[2] | down[2], up[3] | down[3]];
        index += 1;
    }
    table
};

/// By a move's place on an otherwise full line and the mover's discs there, the discs it flips.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (place, own) = (i / 256, i % 256);
        let (above, below) = (own >> (place + 1), own & ((1_usize << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][own] = (up + down) as u8;
        i += 1;
    }
    table
};

#[inline(always)]
pub fn quadrant(square: Square) -> SquareSet {
    SquareSet::from_bits(SURROUNDINGS[square.index()].quadrant)
}

/// The quadrants that hold an odd number of the `empty` squares.
#[inline(always)]
pub fn odd_quadrants(empty: SquareSet) -> SquareSet {
    SquareSet::from_bits(
        QUADRANTS.iter().filter(|&quadrant| (empty.bits() & quadrant).count_ones() % 2 == 1).sum(),
    )
}

/// How many discs the owner of `own` flips by filling the board at `square`.
#[inline(always)]
fn last_flips(own: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (square.column(), square.row());
    let by_column = |line: u64| LINE_FLIPS[column as usize][line as usize & 0xff] as i32;
    let [falling, rising] = &SURROUNDINGS[square.index()].diagonals;
    // Each product gathers one line's squares in its top byte.
    let vertical = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    LINE_FLIPS[row as usize][vertical as usize] as i32
        + by_column(own >> (8 * row))
        + by_column((own & falling).wrapping_mul(COLUMN_A) >> 56)
        + by_column((own & rising).wrapping_mul(COLUMN_A) >> 56)
}

#[inline(always)]
fn one(own: u64, alpha: i32, square: Square) -> i32 {
    let if_taken = 2 * own.count_ones() as i32 - 62;
    let gained = last_flips(own, square);
    if gained != 0 {
        return if_taken + 2 * gained;
    }
    let if_left = if if_taken > 0 { if_taken } else { if_taken - 2 };
    if if_left <= alpha {
        return if_left;
    }
    match last_flips(!own, square) {
        0 => if_left,
        lost => if_taken - 2 - 2 * lost,
    }
}

/// Defines the search of N empty squares: each in turn, then the next smaller search on the rest.
macro_rules! search_of {
    ($name:ident[$($square:ident),*; $count:literal]: $($first:ident => $rest:expr),*; |$cpu:ident, $child:ident, $bound:ident, $nodes:ident|) => {
        #[inline(always)]
        fn $name($cpu: impl Cpu, mut board: Board, mut alpha: i32, [$($square),*]: [Square; $count], $nodes: &mut u64) -> i32 {
            *$nodes += 1;
            let mut sign = 1;
            loop {
                let $bound = -alpha - 2;
                let mut best = NO_MOVE;
                $(if board.other.bits() & SURROUNDINGS[$first.index()].neighbors != 0 {
                    let flipped = $cpu.flips(board, $first);
                    if !flipped.is_empty() {
                        let $child = board.with_move($first, flipped);
                        best = best.max(-$rest);
                        if best > alpha {
                            return sign * best;
                        }
                    }
                })*
                if best != NO_MOVE {
                    return sign * best;
                }
                if sign < 0 {
                    return -board.final_score();
                }
                (board, alpha, sign) = (board.pass(), $bound, -1);
            }
        }
    };
}

search_of!(two[a, b; 2]:
    a => { *nodes += 1; one(child.own.bits(), bound, b) },
    b => { *nodes += 1; one(child.own.bits(), bound, a) };
    |cpu, child, bound, nodes|);

search_of!(three[a, b, c; 3]:
    a => two(cpu, child, bound, [b, c], nodes),
    b => two(cpu, child, bound, [a, c], nodes),
    c => two(cpu, child, bound, [a, b], nodes);
    |cpu, child, bound, nodes|);

/// The one call among the last squares: all else is inlined, which more would make too large.
#[cfg_attr(target_arch = "wasm32", inline(never))]
fn three_apart(
    cpu: impl Cpu,
    board: Board,
    alpha: i32,
    squares: [Square; 3],
    nodes: &mut u64,
) -> i32 {
    compiled_for!(cpu, three(cpu, board, alpha, squares, nodes))
}

search_of!(four_in_order[a, b, c, d; 4]:
    a => three_apart(cpu, child, bound, [b, c, d], nodes),
    b => three_apart(cpu, child, bound, [a, c, d], nodes),
    c => three_apart(cpu, child, bound, [d, a, b], nodes),
    d => three_apart(cpu, child, bound, [c, a, b], nodes);
    |cpu, child, bound, nodes|);

/// Tries squares that are alone in their quadrant first. `parity` holds the odd quadrants.
#[inline(always)]
pub fn four(cpu: impl Cpu, board: Board, alpha: i32, parity: SquareSet, nodes: &mut u64) -> i32 {
    let mut left = board.empty();
    let mut take = |preferred: SquareSet| {
        let choice = if left.intersects(preferred) { left & preferred } else { left };
        let square = choice.first().unwrap_or(Square::from_index(0));
        left ^= square.into();
        square
    };
    let a = take(parity);
    let b = take(if parity.is_empty() { quadrant(a) } else { parity });
    let (c, d) = (take(SquareSet::EMPTY), take(SquareSet::EMPTY));
    four_in_order(cpu, board, alpha, [a, b, c, d], nodes)
}
