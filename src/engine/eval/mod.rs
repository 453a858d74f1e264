//! The learned evaluation: a small neural network whose inputs are the patterns on the board.
//!
//! Each way to fill a pattern has a row of [`UNITS`] numbers. The rows are summed by region: four
//! edges and four corners. A [`Head`] for the number of empty squares turns those into a score.

pub mod access;
mod file;
mod lanes;
pub mod patterns;

use super::Score;
pub use file::{VERSION, WeightsError};
use lanes::{Narrow, Wide};
use patterns::{CLASSES, CORNER_ROWS, EDGE_ROWS, Features, TABLE_ROWS, classes};
use rules::{Board, SquareSet};
use std::{array::from_fn, ops::RangeInclusive, sync::Arc};

pub const UNITS: usize = 16;
/// Rows and biases count in this fraction of a disc.
pub const ROW_SCALE: i32 = 16;
/// A head's slopes count in this fraction of 1.
pub const SLOPE_SCALE: i32 = 256;

/// The numbers of empty squares that have a head of their own.
const HEAD_EMPTIES: RangeInclusive<u32> = 7..=56;
pub const HEADS: usize = (*HEAD_EMPTIES.end() - *HEAD_EMPTIES.start()) as usize + 1;

#[inline(always)]
pub fn head_index(empties: u32) -> usize {
    (empties.clamp(*HEAD_EMPTIES.start(), *HEAD_EMPTIES.end()) - HEAD_EMPTIES.start()) as usize
}

/// The row for the same discs in swapped colors: its halves see the board from either side.
pub fn swap_colors<T: Copy>(row: &[T; UNITS]) -> [T; UNITS] {
    from_fn(|unit| row[unit ^ (UNITS / 2)])
}

/// Weighs four views of the regions' sums. All but the first are cut off below zero, which is what
/// lets patterns depend on each other.
#[derive(Clone, Copy, Default)]
pub struct Head<T> {
    /// Added to the whole board's sum, to each edge with its corners, and each corner with its edges.
    pub biases: [[T; UNITS]; 3],
    /// For the whole board's sum as it is, and then for those three once they are cut off.
    pub slopes: [[T; UNITS]; 4],
}

/// All that training decides: a row for each class of pattern, and [`HEADS`] heads.
pub struct Parameters {
    pub rows: Vec<[i8; UNITS]>,
    pub heads: Vec<Head<i16>>,
}

impl Parameters {
    /// Those of an evaluation that finds every board even.
    pub fn zero() -> Self {
        Self { rows: vec![[0; UNITS]; CLASSES], heads: vec![Head::default(); HEADS] }
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Row([i8; UNITS]);

/// The evaluation's tables, laid out for speed. Clones share them.
#[derive(Clone)]
pub struct Weights {
    rows: Arc<[Row; TABLE_ROWS]>,
    heads: Arc<[Head<i16>; HEADS]>,
}

impl Weights {
    /// The weights that ship with the program.
    pub fn shipped() -> Self {
        static SHIPPED: std::sync::LazyLock<Weights> = std::sync::LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../../www/weights.bin"))
                .expect("the shipped weights are sound")
        });
        SHIPPED.clone()
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::new(&Parameters::from_bytes(file)?))
    }

    pub fn new(parameters: &Parameters) -> Self {
        let classes = classes();
        let row = |index| {
            let Some(class) = classes.get::<usize>(index) else { return Row([0; UNITS]) };
            let row = parameters.rows[class.number()];
            Row(if class.is_swapped() { swap_colors(&row) } else { row })
        };
        let rows: Arc<[Row]> = (0..TABLE_ROWS).map(row).collect();
        Self {
            rows: rows.try_into().ok().expect("the table has its length"),
            heads: Arc::new(from_fn(|index| parameters.heads[index])),
        }
    }

    /// The expected final margin. Only a board without discs of the mover scores a full wipeout.
    pub fn evaluate(&self, board: Board) -> Score {
        self.score(board, &Features::of(board), [board.legal(), board.pass().legal()])
    }

    /// [`Self::evaluate`], given the legal moves of the mover and of the other side.
    // Inlined in WebAssembly, it takes the features apart lane by lane, which is slower than loads.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn score(&self, board: Board, features: &Features, moves: [SquareSet; 2]) -> Score {
        if board.own.is_empty() {
            return -Score::WIPEOUT;
        }
        let access = access::contents(moves);
        // Written out, since the compiler unrolls no loop for WebAssembly. An edge's first
        // two rows change places in a mirror, so they are added before any sum can saturate.
        macro_rules! regions {
            ($row:ident: $($place:literal)*; $rest:tt) => { [$(regions!($row, $place, $rest)),*] };
            ($row:ident, $place:literal, [$($nth:literal)*]) => {
                self.row(features.$row($place, access[$place], 0))
                    $(.saturating_add(self.row(features.$row($place, access[$place], $nth))))*
                    .widen()
            };
        }
        const { assert!(EDGE_ROWS == 10 && CORNER_ROWS == 7) };
        let edges = regions!(edge_row: 0 1 2 3; [1 2 3 4 5 6 7 8 9]);
        let corners = regions!(corner_row: 0 1 2 3; [1 2 3 4 5 6]);

        let Head { biases, slopes } = &self.heads[head_index(board.empty_count())];
        let mut whole = Wide::new(biases[0]);
        let [mut by_edge, mut by_corner] = [Wide::new([0; UNITS]); 2];
        macro_rules! add_places {
            ($($place:literal)*) => {$(
                let pair = corners[$place].plus(edges[$place]);
                let edge = pair.plus(corners[($place + 1) % 4]).plus(Wide::new(biases[1]));
                let corner = pair.plus(edges[($place + 3) % 4]).plus(Wide::new(biases[2]));
                whole = whole.plus(pair);
                by_edge = by_edge.plus(edge.at_least_zero());
                by_corner = by_corner.plus(corner.at_least_zero());
            )*};
        }
        add_places!(0 1 2 3);
        let total = Wide::dot([
            (whole, Wide::new(slopes[0])),
            (whole.at_least_zero(), Wide::new(slopes[1])),
            (by_edge, Wide::new(slopes[2])),
            (by_corner, Wide::new(slopes[3])),
        ]);
        let most = Score::WIPEOUT - Score::TICK;
        let ticks = total / (ROW_SCALE * SLOPE_SCALE / Score::TICKS_PER_DISC);
        Score::from_ticks(ticks).max(-most).min(most)
    }

    #[inline(always)]
    fn row(&self, index: usize) -> Narrow {
        Narrow::new(self.rows[index].0)
    }
}
