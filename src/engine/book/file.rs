//! The book's file: a name, a version, and a zlib stream, which ends in a checksum.
//!
//! The stream holds the book's depth and the start's score, and then the positions in the order in
//! which a breadth-first walk from the start meets them. So no board needs to be stored. Each move
//! has its loss in steps, after [`STAYS_IN_BOOK`] if it leads to a position of the book.

use super::{Book, BookMove, STEP};
use rules::Board;
use std::collections::{HashMap, VecDeque};
use std::iter::repeat_n;

const MAGIC: &[u8] = b"OUTFBOOK";
const VERSION: u8 = 2;
const STAYS_IN_BOOK: u8 = u8::MAX;
/// A loss is the sum of its bytes, of which all but the last are this.
const GOES_ON: u8 = STAYS_IN_BOOK - 1;
/// Room for a million positions, which is the most that `outflank book` grows.
const MOST_UNPACKED_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    #[error("it holds something other than an opening book")]
    NotABook,
    #[error("the book has version {0}, but this engine reads version {VERSION}")]
    Version(u8),
    #[error("the book is damaged")]
    Damaged,
}

impl Book {
    pub fn from_bytes(file: &[u8]) -> Result<Self, BookError> {
        match file.strip_prefix(MAGIC) {
            Some([VERSION, packed @ ..]) => Self::unpack(packed).ok_or(BookError::Damaged),
            Some([version, ..]) => Err(BookError::Version(*version)),
            _ => Err(BookError::NotABook),
        }
    }

    fn unpack(packed: &[u8]) -> Option<Self> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MOST_UNPACKED_BYTES);
        let mut bytes = bytes.ok()?.into_iter().peekable();
        let (depth, start_score) = (bytes.next()?.into(), STEP * (bytes.next()? as i8).into());
        let mut waiting = VecDeque::from([(Board::START.canonical().0, start_score)]);
        let mut positions = HashMap::new();
        while let Some((board, best)) = waiting.pop_front() {
            if positions.contains_key(&board) {
                continue;
            }
            let mut moves = Vec::new();
            for square in board.legal() {
                let stays = bytes.next_if_eq(&STAYS_IN_BOOK).is_some();
                let mut score = best;
                while bytes.next_if_eq(&GOES_ON).is_some() {
                    score = score - STEP * GOES_ON.into();
                }
                score = score - STEP * bytes.next()?.into();
                if stays {
                    waiting.push_back((board.play(square).canonical().0, -score));
                }
                moves.push(BookMove { square, score });
            }
            positions.insert(board, moves);
        }
        bytes.next().is_none().then_some(Self { positions, depth })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        use crate::{Score, packing::packed};

        let best = |moves: &[BookMove]| moves.iter().map(|it| it.score).max().unwrap_or_default();
        let steps = |score: Score| score.ticks() / STEP.ticks();
        let start = Board::START.canonical().0;
        let mut bytes = vec![self.depth as u8, steps(best(&self.positions[&start])) as u8];
        let (mut waiting, mut met) = (VecDeque::from([start]), std::collections::HashSet::new());
        while let Some(board) = waiting.pop_front() {
            let moves = &self.positions[&board];
            for BookMove { square, score } in moves {
                let next = board.play(*square).canonical().0;
                if self.positions.contains_key(&next) {
                    bytes.push(STAYS_IN_BOOK);
                    waiting.extend(met.insert(next).then_some(next));
                }
                let (loss, most) = (steps(best(moves) - *score), i32::from(GOES_ON));
                bytes
                    .extend(repeat_n(GOES_ON, (loss / most) as usize).chain([(loss % most) as u8]));
            }
        }
        [MAGIC, &[VERSION], &packed(&bytes)].concat()
    }
}
