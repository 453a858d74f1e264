//! What a session wants its host to do, and to tell the page.

use super::{LocalValue, Message, Request, Setting, StoreJob, View, Winner};
use rules::{Color, Square, SquareSet};
use serde::Serialize;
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
    /// To be written at once, in this order. Any that fail are answered with `localRefused`.
    pub local: Vec<LocalValue>,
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
    /// It is never called off, and goes on while the element is out of its document.
    pub store: Option<StoreJob>,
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

/// All but `reflect` and `file` are the element's events, with their `detail`.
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
    /// The next part of a file for the player to save.
    File {
        /// That of the games in it. Null for a backup.
        format: Option<String>,
        text: String,
        first: bool,
        last: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Mover {
    Human,
    Computer,
    External,
}
