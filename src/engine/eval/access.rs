//! Who may play where: the patterns that are made of legal moves, not of discs.
//!
//! Each covers four squares. Its contents are a byte: four bits for the mover's legal moves there,
//! and above them four for the other side's.

use rules::SquareSet;

/// The middle squares of an edge, those of the two lines beside it, and a corner's two by two.
pub const KINDS: usize = 4;
pub const CORNER: usize = 3;

/// The contents of the mirror image of a pattern of this kind.
pub fn mirrored(kind: usize, contents: u8) -> u8 {
    match kind {
        CORNER => contents & 0x99 | (contents & 0x22) << 1 | (contents & 0x44) >> 1,
        _ => swapped(contents.reverse_bits()),
    }
}

/// The contents as the other side sees them.
pub const fn swapped(contents: u8) -> u8 {
    contents.rotate_left(4)
}

/// The contents of each kind at each edge or corner, going clockwise from the top edge and from a1.
#[inline(always)]
pub fn contents(moves: [SquareSet; 2]) -> [[u8; KINDS]; 4] {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let (own, other) = (moves[0].bits(), moves[1].bits());
    let rows = (own >> 2 & (0x0f * COLUMN_A) | other << 2 & (0xf0 * COLUMN_A)).to_le_bytes();

    // Each product gathers scattered bits in its top byte.
    let middle_rows = own >> 16 & 0xffff_ffff | other >> 16 << 32;
    let column = |column: u32| {
        ((middle_rows >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    let top = own as u32 & 0xffff | (other as u32) << 16;
    let bottom = ((other >> 48) as u32 | ((own >> 48) as u32) << 16).swap_bytes();
    let left = |rows: u32| ((rows & 0x0303_0303).wrapping_mul(0x0104_1040) >> 24) as u8;
    let right = |rows: u32| left(rows >> 7 & 0x0101_0101 | rows >> 5 & 0x0202_0202);
    [
        [rows[0], rows[1], rows[2], left(top)],
        [column(7), column(6), column(5), right(top)],
        [rows[7], rows[6], rows[5], right(bottom)],
        [column(0), column(1), column(2), left(bottom)],
    ]
}
