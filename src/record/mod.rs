//! Game records in and out. Every reader takes one pass over its text, and none recurses.

mod diagram;
mod encoding;
mod error;
mod games;
mod ggf;
mod lines;
mod moves;
mod pgn;
mod quest;
mod replay;
mod sgf;
mod side;
mod tokens;
mod tree;
#[cfg(not(target_arch = "wasm32"))]
pub mod wthor;

pub use encoding::decode;
pub use error::RecordError;

use crate::rules::{Color, Game, Position};
use crate::wording::{excerpt, say};
use games::{Games, Until};
use std::str::FromStr;

/// The longest input that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The deepest nesting of variations, or of JSON values, that is read.
const MAX_DEPTH: usize = 1000;

/// A game and who played it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub game: Game,
    pub black: Option<String>,
    pub white: Option<String>,
}

/// One entry for each game in `text`, and at least one. A bad game does not block the rest.
pub fn read_each(text: &str) -> Result<Vec<Result<Record, RecordError>>, RecordError> {
    read(text, Until::End)
}

/// Every game in `text`, or what is wrong with the first bad one.
///
/// ```
/// use outflank::record::read_all;
///
/// assert_eq!(read_all("1. F5 d6 2. C3")?[0].game.transcript(), "f5d6c3");
/// let error = read_all("f5d6a1").unwrap_err();
/// assert_eq!(error.to_string(), "Move 3, a1, flips nothing for Black.");
/// # Ok::<(), outflank::record::RecordError>(())
/// ```
pub fn read_all(text: &str) -> Result<Vec<Record>, RecordError> {
    let entries = read(text, Until::Bad)?;
    let several = entries.len() > 1;
    let mut records = Vec::new();
    for entry in entries {
        match entry {
            Ok(record) => records.push(record),
            Err(error) if several => return Err(error.in_game(records.len() + 1)),
            Err(error) => return Err(error),
        }
    }
    Ok(records)
}

/// The first playable game in `text`, or else what is wrong with the first game.
pub fn read_first(text: &str) -> Result<Record, RecordError> {
    read(text, Until::Playable)?.pop().unwrap_or_else(|| Err(RecordError::no_game(text)))
}

fn read(text: &str, until: Until) -> Result<Vec<Result<Record, RecordError>>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::too_large());
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let opening = text.bytes().take_while(|byte| b"([{ \t\r\n".contains(byte));
    if opening.filter(|&byte| byte > b' ').nth(MAX_DEPTH).is_some() {
        return Err(RecordError::too_deep());
    }
    let mut games = Games::new(until);
    reader_for(text)(text, &mut games)?;
    games.into_entries(text)
}

/// The first mark of a format decides, since names and comments may hold the marks of others.
fn reader_for(text: &str) -> fn(&str, &mut Games) -> Result<(), RecordError> {
    if let [b'[', b'[', ..] | [b'{', b'{', ..] = text.trim_ascii_start().as_bytes() {
        return quest::read;
    }
    let mut characters = text.chars();
    while let (rest, Some(first)) = (characters.as_str(), characters.next()) {
        match first {
            '(' if tree::opens(rest) => return tree::read,
            '{' if quest::opens(rest) => return quest::read,
            '[' if pgn::tag_name(rest).is_some() => break,
            _ => {}
        }
    }
    moves::read
}

/// A form in which a game can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Moves,
    Position,
    Ggf,
    Sgf,
    Pgn,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Moves, Self::Position, Self::Ggf, Self::Sgf, Self::Pgn];

    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Position => "position",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Pgn => "pgn",
        }
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim_ascii();
        let found = Self::ALL.into_iter().find(|it| it.keyword().eq_ignore_ascii_case(text));
        found.ok_or_else(|| say("record.unknownFormat", &[("text", &excerpt(text))]))
    }
}

/// The whole game as text. Texts of one format, joined by newlines, read back as several games.
pub fn write(record: &Record, format: Format) -> String {
    let game = &record.game;
    match format {
        Format::Moves if game.start() == Position::START => game.transcript(),
        Format::Moves if game.moves().is_empty() => game.start().to_string(),
        Format::Moves => format!("{} {}", game.start(), game.transcript()),
        Format::Position => game.end().to_string(),
        Format::Ggf => ggf::write(record),
        Format::Sgf => sgf::write(record),
        Format::Pgn => pgn::write(record),
    }
}

/// Black's margin in a finished game, with the empty squares going to the winner.
fn black_margin(game: &Game) -> Option<i32> {
    let end = game.end();
    let sign = if end.side() == Color::Black { 1 } else { -1 };
    end.is_over().then(|| sign * end.board().final_score())
}

/// Appends a name on one line, with a backslash before each backslash and each `closer`.
fn push_escaped(out: &mut String, name: &str, closer: char) {
    for character in name.chars() {
        if character == '\\' || character == closer {
            out.push('\\');
        }
        out.push(character.max(' '));
    }
}
