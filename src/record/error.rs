//! What can be wrong with a record.

use super::lines::Lines;
use crate::rules::RulesError;
use crate::wording::{excerpt, say};
use std::fmt;

/// A message for the player, with the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError(pub(super) String);

impl RecordError {
    /// This error as that of the game with `number`, counted from 1, among several.
    pub fn in_game(&self, number: usize) -> Self {
        Self(say("record.inGame", &[("number", &number), ("message", &self.0)]))
    }

    pub(super) fn too_large() -> Self {
        Self(say("record.tooLarge", &[]))
    }

    pub(super) fn too_deep() -> Self {
        Self(say("record.tooDeep", &[]))
    }

    pub(super) fn no_game(text: &str) -> Self {
        Self(match Lines(text.trim_ascii()).next() {
            None => say("record.empty", &[]),
            Some(line) => say("record.noGame", &[("text", &excerpt(line))]),
        })
    }

    pub(super) fn board_size(size: &str) -> Self {
        Self(say("record.boardSize", &[("text", &excerpt(size))]))
    }

    pub(super) fn other_game(name: &str) -> Self {
        Self(say("record.otherGame", &[("text", &excerpt(name))]))
    }

    pub(super) fn anti() -> Self {
        Self(say("record.anti", &[]))
    }
}

impl From<RulesError> for RecordError {
    fn from(error: RulesError) -> Self {
        Self(error.to_string())
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
