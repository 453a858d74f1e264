//! All that passes between Rust, JavaScript and the worker.
//!
//! `www/protocol.d.ts` and `www/protocol.js` are generated from these types by `make protocol`.

mod action;
pub mod answers;
pub mod archive;
pub mod attributes;
pub mod calls;
pub mod declarations;
mod english;
mod job;
mod json;
mod library;
mod listing;
mod message;
pub mod requests;
pub mod screens;
mod settings;
mod storage;
mod values;
mod view;
mod wording;

pub use action::{Action, ActionKind, NamedOpening};
pub use job::{EngineJob, Event, Jobs, Mover, Response, Timer, Update};
pub use json::{from_value, parse, to_json, to_value};
pub use library::{
    Exercise, GameRow, Habit, Outcome, Overview, Standing, StudyRow, TallyRow, Title,
};
pub use listing::{GameList, Listed, RecordOffer, list_games};
pub use message::{Argument, Message};
pub use requests::{Explanation, Reply, Request};
pub use rules::Moves;
pub use screens::{Route, ScreenAction, ScreenView};
pub use settings::{
    Appearance, Colors, Controls, Label, LevelChoice, Markers, Mode, Opening, Opponent, Overlay,
    Owner, Setting, Settings, Sound,
};
pub use storage::{
    Area, Entry, Id, KeyRange, LocalValue, Revision, StoreFault, StoreJob, StoreReply, Write,
};
pub use view::{
    Advice, BoardView, Mark, Notice, Offer, Player, Pointer, ShareLink, SideView, State, Tone,
    View, Winner,
};
