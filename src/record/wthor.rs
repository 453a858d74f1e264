//! WTHOR, the French federation's database of tournament games. Names lie in a file of their own.

use super::{MAX_BYTES, Record, RecordError, replay::Replay};
use crate::rules::Square;
use crate::wording::say;

pub use super::encoding::is_wthor;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
/// Before a game's moves come three ids and two scores.
const MOVES_OFFSET: usize = 8;

/// One entry for each game of a `.wtb` file, and one more if the file is shorter or longer than
/// its header says.
pub fn read_each(bytes: &[u8]) -> Result<Vec<Result<Record, RecordError>>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::too_large());
    }
    let Some((header, body)) = bytes.split_first_chunk::<HEADER_BYTES>() else {
        return Err(RecordError(say("record.binary", &[])));
    };
    if !matches!(header[12], 0 | 8) {
        return Err(RecordError::board_size(&header[12].to_string()));
    }
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    let games = body.chunks_exact(GAME_BYTES);
    let (found, is_whole) = (games.len(), games.remainder().is_empty());
    let mut entries: Vec<_> = games.take(count).map(|it| read_game(&it[MOVES_OFFSET..])).collect();
    if found != count || !is_whole {
        let message = say("record.wthorLength", &[("count", &count), ("found", &found)]);
        entries.push(Err(RecordError(message)));
    }
    if entries.is_empty() { Err(RecordError::no_game("")) } else { Ok(entries) }
}

/// Each move is 10 × row + column, both from 1. Zeros pad the end.
fn read_game(moves: &[u8]) -> Result<Record, RecordError> {
    let length = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let mut game = Replay::default();
    for code in moves[..length].iter().map(|&code| u32::from(code)) {
        match Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => game.play(square, None),
            None => game.reject(&code.to_string()),
        }
    }
    game.finish()
}
