//! Game records in and out. Every reader takes time in proportion to its text.
//!
//! Each format feeds its moves to a [`replay::Replay`], which checks them and builds the tree.
//! Reading starts as plain text, and this file hands what is embedded in that to its own reader.

mod cells;
mod choice;
mod commands;
mod date;
mod detect;
mod ending;
mod error;
mod export;
mod games;
mod ggf;
mod json;
mod limits;
mod markup;
mod pgn;
mod plain;
mod property_list;
mod quest;
mod replay;
mod sgf;
mod side;
mod slip;
mod tags;
mod text;
pub mod tree;
pub mod wthor;

pub use choice::Reading;
pub use date::{date_rank, year_in};
pub use error::{Entry, ErrorKind, RecordError};
pub use export::{Format, write, write_whole};
pub use limits::MAX_BYTES;
pub use slip::{Mend, Sheet, Slip, mends};

use crate::tree::Tree;
use games::Games;
use limits::{MAX_DEPTH, MAX_GAMES, TooDeep};
use plain::Embedded;
use text::{Text, is_space};

/// Hands each game in `text` to `visit`, until that returns false. There is at least one, or an
/// error. A bad game does not block the rest.
pub fn read_with(text: &str, visit: &mut dyn FnMut(Entry) -> bool) -> Result<(), RecordError> {
    if text.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    // Only a binary file has two NULs before a control character.
    if text.as_bytes().windows(3).any(|bytes| matches!(bytes, [0, 0, 1..=8])) {
        return Err(ErrorKind::Binary.into());
    }
    let text = without_padding(text);
    let (mut games, mut start) = (Games::new(visit), Text(&text).after(is_space));
    let kind = match (read_text(&text, &mut games), games.count) {
        (Err(TooDeep), _) => ErrorKind::TooDeep,
        (_, 1..=MAX_GAMES) => return Ok(()),
        (_, 1..) => ErrorKind::TooMany,
        _ if text.bytes().any(|byte| matches!(byte, 1..=8)) => ErrorKind::Binary,
        _ if start.peek().is_none() => ErrorKind::Empty,
        _ => ErrorKind::NoGame,
    };
    Err(kind.quoting(start.until('\n')))
}

/// Each way to read the games in `text` that are refused for a line that may be a move or a note,
/// in the order of their lines. A way in which the moves do not play is left out.
///
/// ```
/// let readings = records::readings("f5 d6 c3\nd3 is better");
/// let moves: Vec<_> = readings.iter().map(|it| it.game.main_line().transcript()).collect();
/// assert_eq!(moves, ["f5d6c3", "f5d6c3d3"]);
/// ```
pub fn readings(text: &str) -> Vec<Reading> {
    let (text, mut go_on) = (without_padding(text), |_| true);
    let (mut readings, mut choice, mut choices) = (Vec::new(), 0, 1);
    while choice < choices {
        let mut games = Games::new(&mut go_on);
        games.choice = Some(choice);
        if read_text(&text, &mut games).is_ok() {
            readings.append(&mut games.readings);
        }
        (choice, choices) = (choice + 1, choices.max(1 << games.most_doubts));
    }
    rules::sort_by_rank(&mut readings, |reading| reading.line as i64);
    readings
}

/// Old programs end a file with NUL or Ctrl-Z, and UTF-16 without a byte order mark arrives with a
/// NUL beside each letter.
fn without_padding(text: &str) -> String {
    text.replace(['\0', '\u{1a}'], "")
}

fn read_text(text: &str, games: &mut Games) -> Result<(), TooDeep> {
    if Text(text).take("([{ \t\n").count("([{") > MAX_DEPTH {
        return Err(TooDeep);
    }
    plain::read(Text(text), games, None, read_embedded)?;
    if games.count == 0 && games.readings.is_empty() {
        // If there is no other game, moves in brackets are the game: "Tiger (f5 d6 c3)".
        plain::read(Text(&text.replace(['(', ')', '（', '）'], " ")), games, None, read_embedded)?;
    }
    Ok(())
}

fn read_embedded(embedded: Embedded, line: usize, games: &mut Games) -> Result<(), TooDeep> {
    match embedded {
        Embedded::Link(record) => plain::read(Text(&record), games, Some(line), read_embedded),
        Embedded::PropertyList(text) => property_list::read(text, games),
        Embedded::Json(text) => quest::read(text, games),
    }
}

/// One entry for each game in `text`. For a long list, [`read_with`] takes far less memory.
pub fn read_each(text: &str) -> Result<Vec<Entry>, RecordError> {
    let mut entries = Vec::new();
    read_with(text, &mut |entry| {
        entries.push(entry);
        true
    })?;
    Ok(entries)
}

/// Every game in `text`, or what is wrong with the first bad one.
///
/// ```
/// use records::read_all;
///
/// assert_eq!(read_all("1. F5 d6 2. C3")?[0].main_line().transcript(), "f5d6c3");
/// assert!(read_all("f5d6a1").is_err());
/// # Ok::<(), records::RecordError>(())
/// ```
pub fn read_all(text: &str) -> Result<Vec<Tree>, RecordError> {
    let mut trees = Vec::new();
    read_all_with(text, &mut |tree| trees.push(tree))?;
    Ok(trees)
}

/// As [`read_all`], but hands each game to `visit` and keeps none.
pub fn read_all_with(text: &str, visit: &mut dyn FnMut(Tree)) -> Result<(), RecordError> {
    let (mut count, mut bad) = (0, None);
    read_with(text, &mut |entry| {
        count += 1;
        match entry {
            _ if bad.is_some() => {}
            Ok(tree) => visit(tree),
            Err(error) => bad = Some((error, count)),
        }
        // The error names its game only if there is a second.
        bad.is_none() || count == 1
    })?;
    match bad {
        Some((error, number)) => Err(if count > 1 { error.in_game(number) } else { error }),
        None => Ok(()),
    }
}

/// The first playable game in `text`, or else what is wrong with the first game.
pub fn read_first(text: &str) -> Entry {
    let mut first = None;
    read_with(text, &mut |entry| {
        let is_bad = entry.is_err();
        if first.is_none() || !is_bad {
            first = Some(entry);
        }
        is_bad
    })?;
    first.unwrap_or_else(|| Err(ErrorKind::Empty.into()))
}
