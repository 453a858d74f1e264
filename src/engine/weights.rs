//! The learned evaluation and its file.

use super::patterns::{Features, GROUPS, OFFSETS, PATTERNS, TABLE_SIZE, TEMPO_OFFSET, TEMPO_SIZE};
use super::score::{DISC, Score, WIPEOUT};
use crate::{rules::Board, wording::say};
use std::{fmt, sync::Arc};

const MAGIC: &[u8] = b"OUTFLANK";
const VERSION: u8 = 1;

/// The points of the game, from its end to its start, for which the file has weights.
pub const KNOTS: usize = 7;
/// Every other stage is a knot, and those between are the mean of their neighbours.
pub const STAGES: usize = 2 * KNOTS - 1;
/// The file counts in this fraction of a disc, so that the sum of two knots is a [`Score`].
pub const STEPS_PER_DISC: i32 = DISC / 2;

#[inline(always)]
pub fn stage(empties: u32) -> usize {
    (empties as usize / 4).clamp(1, STAGES) - 1
}

/// Numbers the distinct weights of a stage: mirror images share a class. Also gives their count.
pub fn classes() -> (Vec<u32>, usize) {
    let mut classes = Vec::with_capacity(TABLE_SIZE);
    let mut count = 0;
    let tempo = (0..TEMPO_SIZE).collect();
    for images in PATTERNS.iter().map(|pattern| pattern.mirror_images()).chain([tempo]) {
        let offset = classes.len();
        for (index, image) in images.into_iter().enumerate() {
            classes.push(if image < index { classes[offset + image] } else { count });
            count += u32::from(image >= index);
        }
    }
    (classes, count as usize)
}

/// Long enough for any 16-bit index from any offset, which spares the bounds checks.
type Stage = [i16; OFFSETS[GROUPS - 1] + (1 << 16)];

/// The evaluation's tables. Clones share them.
#[derive(Clone)]
pub struct Weights(Arc<[Box<Stage>; STAGES]>);

impl Weights {
    /// The weights that ship with the program.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn shipped() -> Self {
        static SHIPPED: std::sync::LazyLock<Weights> = std::sync::LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../../www/weights.bin"))
                .expect("the shipped weights are sound")
        });
        SHIPPED.clone()
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        let (version, packed) = (file.strip_prefix(MAGIC).and_then(<[u8]>::split_first))
            .ok_or(WeightsError::NotWeights)?;
        if *version != VERSION {
            return Err(WeightsError::Version(*version));
        }
        let (classes, count) = classes();
        let knots = unpack(packed, count).ok_or(WeightsError::Damaged)?;
        Ok(Self(Arc::new(std::array::from_fn(|stage| {
            let (late, early) = (&knots[stage / 2], &knots[stage.div_ceil(2)]);
            let mut table = vec![0; size_of::<Stage>() / 2];
            for (weight, &class) in table.iter_mut().zip(&classes) {
                *weight = late[class as usize].wrapping_add(early[class as usize]);
            }
            table.try_into().expect("the table has a stage's length")
        }))))
    }

    /// The expected final margin. Only a board without discs of the mover scores a full wipeout.
    #[inline(always)]
    pub fn evaluate(&self, board: Board, features: &Features) -> Score {
        if board.own == 0 {
            return -WIPEOUT;
        }
        let empties = board.empty_count();
        let table = &self.0[stage(empties)];
        let mut sum = Score::from(table[TEMPO_OFFSET + empties as usize % TEMPO_SIZE]);
        // Written out, since the compiler unrolls no loop this long for WebAssembly.
        macro_rules! add_tens {
            ($($first:literal)*) => {$(
                for group in $first..$first + 10 {
                    sum += Score::from(table[OFFSETS[group] + features.contents(group)]);
                }
            )*};
        }
        const { assert!(GROUPS == 50) };
        add_tens!(0 10 20 30 40);
        sum.clamp(1 - WIPEOUT, WIPEOUT - 1)
    }
}

/// Each byte is a weight's change since the knot before. This one means that two more hold it.
const WIDE: i8 = i8::MIN;

fn unpack(packed: &[u8], count: usize) -> Option<Vec<Vec<i16>>> {
    // The zlib stream ends in a checksum, which inflating verifies.
    let bytes =
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, 3 * KNOTS * count).ok()?;
    let mut bytes = bytes.into_iter();
    let mut knot = vec![0_i16; count];
    let mut knots = Vec::new();
    for _ in 0..KNOTS {
        for weight in &mut knot {
            *weight = weight.wrapping_add(match bytes.next()? as i8 {
                WIDE => i16::from_le_bytes([bytes.next()?, bytes.next()?]),
                change => change.into(),
            });
        }
        knots.push(knot.clone());
    }
    bytes.next().is_none().then_some(knots)
}

/// The file for these weights, given by class and then by knot, in 1/[`STEPS_PER_DISC`] discs.
#[cfg(not(target_arch = "wasm32"))]
pub fn to_bytes(weights: &[[i16; KNOTS]]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for knot in 0..KNOTS {
        for weight in weights {
            let change = weight[knot] - knot.checked_sub(1).map_or(0, |before| weight[before]);
            match i8::try_from(change) {
                Ok(narrow) if narrow != WIDE => bytes.push(narrow as u8),
                _ => bytes.extend([WIDE as u8].into_iter().chain(change.to_le_bytes())),
            }
        }
    }
    [MAGIC, &[VERSION], &miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)].concat()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    NotWeights,
    Version(u8),
    Damaged,
}

impl fmt::Display for WeightsError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::NotWeights => say("weights.notWeights", &[]),
            Self::Version(found) => {
                say("weights.version", &[("found", found), ("expected", &VERSION)])
            }
            Self::Damaged => say("weights.damaged", &[]),
        })
    }
}
