//! Games from a file or standard input, for every command that reads any.

use anyhow::Result;
use protocol::Message;
use records::{Entry, ErrorKind, MAX_BYTES, RecordError, wthor};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use decoder::decode;

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// The bytes of a file, or of standard input if `path` is `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES {
        return Err(Message::from(RecordError::from(ErrorKind::TooLarge)).into());
    }
    Ok(bytes)
}

/// The text of a file, or of standard input if `path` is `-`.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(decode(&read_bytes(path)?))
}

/// Hands `visit` each game of a file in any format, or what is wrong with that game, until it
/// returns false. `names` are those of WTHOR's players and tournaments.
pub fn visit_games(
    bytes: &[u8],
    names: Option<wthor::Names>,
    visit: &mut dyn FnMut(Entry) -> bool,
) -> Result<(), RecordError> {
    if wthor::is_wthor(bytes) {
        wthor::read(bytes, names)?.all(visit);
        return Ok(());
    }
    records::read_with(&decode(bytes), visit)
}

/// The main line of each game in a file, or in standard input if `path` is `-`.
pub fn read_games(path: &Path) -> Result<Vec<Result<rules::MoveLine, RecordError>>> {
    let mut games = Vec::new();
    visit_games(&read_bytes(path)?, None, &mut |entry| {
        games.push(entry.map(|tree| tree.main_line()));
        true
    })
    .map_err(Message::from)?;
    Ok(games)
}
