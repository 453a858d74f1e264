//! The groups of squares that the evaluation looks at, and what stands on them.
//!
//! A group's contents are a number in base 3: 0 for the other side's disc, 1 for an empty square
//! and 2 for the mover's disc. Changing sides then only subtracts that number from its maximum.

use super::access;
use super::lanes::{WORDS, Words, difference, sum};
use rules::{Board, Square, SquareSet, Symmetry};

/// A group of squares, whose copies under the board's symmetries share one table of weights.
struct Pattern {
    /// Square indices, lowest digit first. Neighbors in the list are neighbors on the board.
    squares: &'static [u8],
    /// The symmetries that make its distinct copies.
    copies: &'static [u8],
}

/// Quarter turns clockwise.
const ROTATIONS: &[u8] = &[0, 5, 3, 6];

// In octal, a square reads as its row and column.
const PATTERNS: [Pattern; 12] = [
    // Along the top edge: two by five from either corner, the edge with its X-squares, its middle
    // block, and the inner rows.
    Pattern {
        squares: &[0o00, 0o10, 0o11, 0o01, 0o02, 0o12, 0o03, 0o13, 0o04, 0o14],
        copies: &[0, 5, 3, 6, 1, 7, 2, 4],
    },
    rotated(&[0o11, 0o00, 0o01, 0o02, 0o03, 0o04, 0o05, 0o06, 0o07, 0o16]),
    rotated(&[0o00, 0o02, 0o12, 0o03, 0o13, 0o14, 0o04, 0o15, 0o05, 0o07]),
    rotated(&[0o10, 0o11, 0o12, 0o13, 0o14, 0o15, 0o16, 0o17]),
    rotated(&[0o20, 0o21, 0o22, 0o23, 0o24, 0o25, 0o26, 0o27]),
    rotated(&[0o30, 0o31, 0o32, 0o33, 0o34, 0o35, 0o36, 0o37]),
    // Around a1: a triangle, a square, the diagonals that cut it off, and the one through it.
    rotated(&[0o03, 0o12, 0o02, 0o01, 0o00, 0o11, 0o10, 0o20, 0o21, 0o30]),
    rotated(&[0o02, 0o12, 0o01, 0o00, 0o11, 0o22, 0o10, 0o21, 0o20]),
    rotated(&[0o06, 0o15, 0o24, 0o33, 0o42, 0o51, 0o60]),
    rotated(&[0o05, 0o14, 0o23, 0o32, 0o41, 0o50]),
    rotated(&[0o04, 0o13, 0o22, 0o31, 0o40]),
    rotated(&[0o00, 0o11, 0o22, 0o33, 0o44, 0o55, 0o66, 0o77]),
];

const fn rotated(squares: &'static [u8]) -> Pattern {
    Pattern { squares, copies: ROTATIONS }
}

const fn reflect(square: u8, symmetry: u8) -> u8 {
    Symmetry::from_index(symmetry as u32).of(Square::from_index(square as u32)).index() as u8
}

impl Pattern {
    /// How many ways there are to fill it.
    const fn size(&self) -> usize {
        3_usize.pow(self.squares.len() as u32)
    }

    /// For each way to fill it, the number of its mirror image; itself if the shape has no mirror.
    fn mirror_images(&self) -> Vec<usize> {
        let places = |symmetry| -> Option<Vec<usize>> {
            let place = |&square| self.squares.iter().position(|&s| s == reflect(square, symmetry));
            self.squares.iter().map(place).collect()
        };
        let identity: Vec<_> = (0..self.squares.len()).collect();
        let mirror = (1..8).filter_map(places).find(|places| *places != identity);
        let mut images = vec![0];
        for place in mirror.unwrap_or(identity) {
            let (known, unit) = (images.len(), 3_usize.pow(place as u32));
            for index in 0..2 * known {
                images.push(images[index] + unit);
            }
        }
        images
    }
}

/// The copies of all patterns on the board.
const GROUPS: usize = 52;
/// Those that lie along an edge come first. A group's edge or corner is its number modulo 4.
const EDGE_GROUPS: usize = 28;

/// The rows that make up the sum of an edge, and of a corner.
pub const EDGE_ROWS: usize = EDGE_GROUPS / 4 + access::CORNER;
pub const CORNER_ROWS: usize = (GROUPS - EDGE_GROUPS) / 4 + 1;

/// The table has a row for each way to fill each pattern, with those of [`access`] first. It is
/// long enough for any 16-bit index from any offset, which spares the bounds checks.
pub const TABLE_ROWS: usize = LAYOUT.offsets[GROUPS - 1] + (1 << 16);

struct Layout {
    offsets: [usize; GROUPS],
    table_size: usize,
    /// What one step of each square's digit adds to each group.
    units: [Words; 64],
    maxima: Words,
}

const LAYOUT: Layout = {
    let mut layout = Layout {
        offsets: [0; GROUPS],
        table_size: access::KINDS << 8,
        units: [[0; WORDS]; 64],
        maxima: [0; WORDS],
    };
    let (mut group, mut index) = (0, 0);
    while index < PATTERNS.len() {
        let Pattern { squares, copies } = PATTERNS[index];
        let mut i = 0;
        while i < copies.len() * squares.len() {
            let (copy, digit) = (i / squares.len(), i % squares.len());
            let (word, lane) = ((group + copy) / 4, (group + copy) % 4);
            let unit = 3_u64.pow(digit as u32) << (16 * lane);
            layout.units[reflect(squares[digit], copies[copy]) as usize][word] += unit;
            layout.maxima[word] += 2 * unit;
            layout.offsets[group + copy] = layout.table_size;
            i += 1;
        }
        layout.table_size += PATTERNS[index].size();
        group += copies.len();
        index += 1;
    }
    assert!(group == GROUPS);
    layout
};

static UNITS: [Words; 64] = LAYOUT.units;

/// The class of one way to fill a pattern. Mirror images and swapped colors share one.
#[derive(Clone, Copy)]
pub struct Class(u32);

impl Class {
    pub fn number(self) -> usize {
        self.0 as usize / 2
    }

    /// Whether the colors are the opposite of those in the class's first member.
    pub fn is_swapped(self) -> bool {
        self.0 % 2 == 1
    }
}

pub const CLASSES: usize = 87_248;

/// The class of every way to fill every pattern.
pub fn classes() -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::with_capacity(LAYOUT.table_size);
    let mut count = 0;
    let mut add = |images: Vec<usize>, swap: fn(usize, usize) -> usize| {
        let (offset, last) = (classes.len(), images.len() - 1);
        for (index, image) in images.into_iter().enumerate() {
            let swapped = swap(index, last).min(swap(image, last));
            classes.push(if image < index {
                classes[offset + image]
            } else if swapped < index {
                Class(classes[offset + swapped].0 ^ 1)
            } else {
                count += 1;
                Class(2 * (count - 1))
            });
        }
    };
    for kind in 0..access::KINDS {
        let images = (0..=u8::MAX).map(|contents| access::mirrored(kind, contents).into());
        add(images.collect(), |index, _| access::swapped(index as u8).into());
    }
    for pattern in &PATTERNS {
        add(pattern.mirror_images(), |index, last| last - index);
    }
    assert_eq!(count as usize, CLASSES);
    classes
}

/// The contents of every group, four to a word, so that even without SIMD one sum updates four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features(Words);

impl Features {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        Self(sum(&units_of(board.own), &units_of(!board.other)))
    }

    /// The features after a move, as the other side sees them.
    #[inline(always)]
    pub fn with_move(&self, square: Square, flipped: SquareSet) -> Self {
        let flips = units_of(flipped);
        let raised = sum(&sum(&flips, &flips), &UNITS[square.index()]);
        Self(sum(&self.0, &raised)).pass()
    }

    #[inline(always)]
    pub fn pass(&self) -> Self {
        Self(difference(&LAYOUT.maxima, &self.0))
    }

    /// The table's row for the `nth` pattern of an edge. `access` is that edge's.
    #[inline(always)]
    pub fn edge_row(&self, edge: usize, access: [u8; access::KINDS], nth: usize) -> usize {
        match nth.checked_sub(EDGE_GROUPS / 4) {
            None => self.row(4 * nth + edge),
            Some(kind) => (kind << 8) + usize::from(access[kind]),
        }
    }

    /// The same for a corner.
    #[inline(always)]
    pub fn corner_row(&self, corner: usize, access: [u8; access::KINDS], nth: usize) -> usize {
        match nth + 1 {
            CORNER_ROWS => (access::CORNER << 8) + usize::from(access[access::CORNER]),
            _ => self.row(EDGE_GROUPS + 4 * nth + corner),
        }
    }

    #[inline(always)]
    fn row(&self, group: usize) -> usize {
        let lane = if cfg!(target_endian = "little") { group } else { group ^ 3 };
        let offsets: &[usize; GROUPS] = &const { LAYOUT.offsets };
        offsets[group] + usize::from(bytemuck::cast_ref::<_, [u16; 4 * WORDS]>(&self.0)[lane])
    }
}

/// What one step of the digits of all these squares adds to each group.
#[inline(always)]
fn units_of(squares: SquareSet) -> Words {
    let mut total = [0; WORDS];
    for square in squares {
        total = sum(&total, &UNITS[square.index()]);
    }
    total
}
