//! The values in storage and in a History file. docs/storage.md describes them.
//!
//! A later release may add fields without raising the version, so all but the essential ones may be
//! missing, and those that are not known are kept.

use super::results::Results;
use crate::saved_game::{Computer, GameResult, LinkState, Practised, SavedGame, Seat};
use coach::{Diagnosis, Verdict};
use engine::Level;
use protocol::{GameId, LevelChoice, Message, Moves, Opponent, from_value, parse, to_json};
use records::tree::{Cursor, Tree};
use rules::{Color, Position};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use std::cmp::Ordering;

pub const VERSION: u32 = 3;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredGame {
    id: GameId,
    date: u64,
    tree: Tree,
    cursor: Cursor,
    opponent: Option<Opponent>,
    level: Option<LevelChoice>,
    link: Option<LinkState>,
    side: Color,
    computer: Option<Computer>,
    #[serde(default)]
    black: Seat,
    #[serde(default)]
    white: Seat,
    #[serde(default)]
    from_start: bool,
    #[serde(default)]
    dealt: usize,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    studied: bool,
    #[serde(default)]
    inherited: usize,
    #[serde(default)]
    annotated: bool,
    #[serde(default)]
    is_copy: bool,
    #[serde(default)]
    is_drill_miss: bool,
    origin: Option<String>,
    matched: Option<Level>,
    result: Option<GameResult>,
    #[serde(default)]
    verdicts: Vec<Option<Verdict>>,
    #[serde(default)]
    diagnoses: Vec<Option<Diagnosis>>,
    reviewed_side: Option<Color>,
    #[serde(default)]
    practised: Vec<Practised>,
    #[serde(flatten, skip_deserializing)]
    unknown: Map<String, Value>,
}

/// Converts both ways, by naming the fields once.
macro_rules! same_fields {
    ($($field:ident),*) => {
        const FIELDS: &[&str] = &[$(stringify!($field)),*];

        impl From<StoredGame> for SavedGame {
            fn from(stored: StoredGame) -> Self {
                Self { $($field: stored.$field),* }
            }
        }

        impl From<SavedGame> for StoredGame {
            fn from(game: SavedGame) -> Self {
                Self { $($field: game.$field),* }
            }
        }
    };
}

same_fields! {
    id, date, tree, cursor, side, computer, black, white, from_start, dealt, helped, studied,
    matched, result, verdicts, diagnoses, reviewed_side, practised, unknown,
    opponent, level, link, inherited, annotated, is_copy, is_drill_miss, origin
}

/// What is open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub game: GameId,
    /// The game that undo brings back, until a human moves in the new one.
    pub previous: Option<GameId>,
    pub study: Option<StudyPlace>,
    /// The fingerprint of the page's record.
    pub source: Option<String>,
    /// The side whose review is open in the study.
    pub review: Option<Color>,
    /// The position that was last set up, and whether the editor is open on it.
    pub setup: Option<Setup>,
    #[serde(default)]
    pub editing: bool,
    #[serde(default)]
    pub reviewing_all: bool,
}

/// A position in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub position: Position,
    /// As the player chose it. The position's own differs if this side must pass.
    pub side: Color,
}

/// A comment that is being typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub game: GameId,
    pub after: Moves,
    pub text: String,
}

/// A study that is open over the game, which may be of that game itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyPlace {
    pub id: GameId,
    pub cursor: Cursor,
}

impl Place {
    pub fn names(&self, id: GameId) -> bool {
        self.game == id
            || self.previous == Some(id)
            || self.study.as_ref().is_some_and(|study| study.id == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged,
    Newer,
    Unavailable,
}

impl Trouble {
    pub const fn message(self) -> Message {
        Message::new(match self {
            Self::Damaged => "storage.damaged",
            Self::Newer => "storage.newer",
            Self::Unavailable => "storage.unavailable",
        })
    }
}

/// The history as a file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    /// Each is read on its own, so that a bad one costs no other.
    pub games: Vec<Value>,
    #[serde(default)]
    pub results: Results,
}

#[derive(Serialize)]
struct Envelope<T> {
    version: u32,
    value: T,
}

pub fn versioned(value: &impl Serialize) -> String {
    to_json(&Envelope { version: VERSION, value })
}

/// Parses a text whose `version` is the expected one.
pub fn parse_version(text: &str, expected: u32) -> Result<Value, Trouble> {
    let json = parse(text).ok_or(Trouble::Damaged)?;
    match json["version"].as_u64().map(|version| version.cmp(&expected.into())) {
        Some(Ordering::Equal) => Ok(json),
        Some(Ordering::Greater) => Err(Trouble::Newer),
        _ => Err(Trouble::Damaged),
    }
}

pub fn read<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, Trouble> {
    from_value(&parse_version(text, version)?["value"]).ok_or(Trouble::Damaged)
}

pub fn read_game(text: &str, version: u32) -> Result<SavedGame, Trouble> {
    game_from(&parse_version(text, version)?["value"]).ok_or(Trouble::Damaged)
}

pub fn game_from(value: &Value) -> Option<SavedGame> {
    let mut game = SavedGame::from(from_value::<StoredGame>(value)?);
    for (name, field) in value.as_object()? {
        if !FIELDS.iter().any(|known| known.replace('_', "").eq_ignore_ascii_case(name)) {
            game.unknown.insert(name.clone(), field.clone());
        }
    }
    Some(game)
}
