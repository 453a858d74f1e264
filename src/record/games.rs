//! The games found so far, and whether the caller needs more.

use super::{Record, RecordError};
use crate::wording::{excerpt, say};

/// Bounds the memory that 16 MB of tiny games can take. Real games are over 100 bytes each.
const MAX_GAMES: usize = 1_000_000;

pub type Entry = Result<Record, RecordError>;

/// The entry at which reading stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    End,
    /// The first bad game, or the second game if that is later: the error says if there are several.
    Bad,
    /// The first playable game. Of the bad ones before it, only the first is kept.
    Playable,
}

pub struct Games {
    entries: Vec<Entry>,
    until: Until,
    found: bool,
}

impl Games {
    pub const fn new(until: Until) -> Self {
        Self { entries: Vec::new(), until, found: false }
    }

    pub fn wants_more(&self) -> bool {
        let done = self.found && (self.until == Until::Playable || self.entries.len() > 1);
        !done && self.entries.len() <= MAX_GAMES
    }

    pub fn push(&mut self, entry: Entry) {
        let later_error =
            self.until == Until::Playable && entry.is_err() && !self.entries.is_empty();
        if self.wants_more() && !later_error {
            self.found |= self.until == if entry.is_ok() { Until::Playable } else { Until::Bad };
            self.entries.push(entry);
        }
    }

    /// Passes over text between games, such as a title, but not over moves in another format.
    pub fn skip(&mut self, text: &str) {
        let is_square = |pair: &&[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
        if text.as_bytes().windows(2).filter(is_square).count() > 4 {
            let text = excerpt(text.trim_ascii());
            self.push(Err(RecordError(say("record.stray", &[("text", &text)]))));
        }
    }

    pub fn into_entries(self, text: &str) -> Result<Vec<Entry>, RecordError> {
        match self.entries.len() {
            0 => Err(RecordError::no_game(text)),
            1..=MAX_GAMES => Ok(self.entries),
            _ => Err(RecordError(say("record.tooMany", &[]))),
        }
    }
}
