//! What is open, as it is stored for a reload and for the next visit.

use protocol::screens::StudyTab;
use protocol::{Id, Mode, Route};
use records::tree::Cursor;
use rules::{Color, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// These are the fields of the `Table`.
    pub game: Id,
    pub previous: Option<Id>,
    pub original: Option<Id>,
    pub source: Option<String>,
    pub setup: Option<Setup>,
    /// The first screen first.
    pub screens: Vec<Bookmark>,
}

/// A screen, and where it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub route: Route,
    pub cursor: Option<Cursor>,
    pub tab: StudyTab,
    pub scores: bool,
    pub side: Option<Color>,
    pub step: usize,
}

/// A position in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub position: Position,
    /// As the player chose it. The position's own differs if this side must pass.
    pub side: Color,
}

impl Place {
    /// A replay has a place of its own, so it cannot disturb a game under the same storage key. The
    /// other modes start afresh each time.
    pub const fn key(mode: Mode) -> Option<&'static str> {
        match mode {
            Mode::Play => Some("left:play"),
            Mode::Replay => Some("left:replay"),
            Mode::Diagram | Mode::Puzzle | Mode::Edit => None,
        }
    }
}

impl From<Route> for Bookmark {
    fn from(route: Route) -> Self {
        Self { route, cursor: None, tab: StudyTab::Moves, scores: false, side: None, step: 0 }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self { position, side: position.side() }
    }
}

/// Tells one record from another without storing what may be megabytes. Every version has used it.
pub fn fingerprint(text: &str) -> String {
    let (length, hash) = text.encode_utf16().fold((0, 0_i32), |(length, hash), unit| {
        (length + 1, hash.wrapping_mul(31).wrapping_add(unit.into()))
    });
    format!("{length}:{hash}")
}
