//! What a session wants its host to do, and to tell the page.

use super::{Message, Request, Setting, View, Winner};
use rules::{Color, Square, SquareSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The answer to an action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant)]
pub enum Response {
    Done { update: Update },
    Refused { cause: Message },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Update {
    pub view: View,
    pub jobs: Jobs,
    /// To be made in this order. One that fails is tried again later.
    pub writes: Vec<Write>,
    /// To be told in this order, once the view is shown.
    pub events: Vec<Event>,
}

/// All that is wanted now. The host starts what is new and calls off what is no longer listed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Jobs {
    /// The most urgent first.
    pub engine: Vec<EngineJob>,
    /// Whether a second worker would help.
    pub parallel: bool,
    /// Whether the engine will soon be needed.
    pub warm_engine: bool,
    /// The widget's WebAssembly keeps this one itself.
    pub timer: Option<Timer>,
    /// Whether `nameOpenings` is awaited.
    pub opening_names: bool,
}

/// An answer with an id that is no longer listed is dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct EngineJob {
    pub id: u32,
    pub request: Request,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Timer {
    pub id: u32,
    pub ms: u32,
}

/// A value in storage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stored {
    /// Without the element's prefix.
    pub key: String,
    /// Null if it is removed.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Write {
    pub key: String,
    /// Null removes it.
    pub text: Option<String>,
    /// It must wait for as long as a write to this key has not succeeded.
    pub after: Option<String>,
}

/// All but `reflect` are the element's events, with their `detail`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Move {
        square: Square,
        color: Color,
        flipped: SquareSet,
        by: Mover,
    },
    Pass {
        color: Color,
    },
    Gameover {
        winner: Winner,
        black: u32,
        white: u32,
    },
    /// A puzzle is solved, or a try at it has failed. `square` is the solver's last move.
    Attempt {
        solved: bool,
        square: Square,
    },
    /// A mistake of the page's.
    Error {
        message: Message,
    },
    /// The setting's attribute is to show this value.
    Reflect {
        setting: Setting,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mover {
    Human,
    Computer,
    External,
}
