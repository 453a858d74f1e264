//! The weights file: a name, a version, and a zlib stream, which ends in a checksum.
//!
//! The stream holds the heads, then each row's shift, then the rows without the zero bits that
//! their shift stands for. Rows come in order of shift, since those of one shift compress alike.

use super::{Head, Parameters, UNITS};

const MAGIC: &[u8] = b"OUTFLANK";
pub const VERSION: u8 = 3;
/// A row of zeros has this shift, and no bytes.
const ALL_ZERO: u8 = 8;

impl Parameters {
    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        match file.strip_prefix(MAGIC) {
            Some([VERSION, packed @ ..]) => Self::unpack(packed).ok_or(WeightsError::Damaged),
            Some([version, ..]) => Err(WeightsError::Version(*version)),
            _ => Err(WeightsError::NotWeights),
        }
    }

    fn unpack(packed: &[u8]) -> Option<Self> {
        let Self { mut rows, mut heads } = Self::zero();
        let longest = rows.len() * (1 + UNITS) + size_of_val(&heads[..]);
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, longest).ok()?;
        let mut rest = &bytes[..];
        for Head { biases, slopes } in &mut heads {
            for value in biases.iter_mut().chain(slopes).flatten() {
                *value = i16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
            }
        }
        let shifts = rest.split_off(..rows.len())?;
        for shift in 0..ALL_ZERO {
            for (row, _) in rows.iter_mut().zip(shifts).filter(|&(_, &own)| own == shift) {
                let bytes: [u8; UNITS] = rest.split_off(..UNITS)?.try_into().ok()?;
                *row = bytes.map(|byte| (byte as i8) << shift);
            }
        }
        rest.is_empty().then_some(Self { rows, heads })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let heads = self.heads.iter().flat_map(|head| head.biases.into_iter().chain(head.slopes));
        let mut bytes: Vec<u8> = heads.flatten().flat_map(i16::to_le_bytes).collect();
        let shift =
            |row: &[i8; UNITS]| row.iter().fold(0, |all, value| all | value).trailing_zeros();
        bytes.extend(self.rows.iter().map(|row| shift(row) as u8));
        for wanted in 0..ALL_ZERO.into() {
            let rows = self.rows.iter().filter(|row| shift(row) == wanted);
            bytes.extend(rows.flatten().map(|value| (value >> wanted) as u8));
        }
        [MAGIC, &[VERSION], &crate::packing::packed(&bytes)].concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it holds something other than weights")]
    NotWeights,
    #[error("the weights file has version {0}, but this engine reads version {VERSION}")]
    Version(u8),
    #[error("the weights file is damaged")]
    Damaged,
}
