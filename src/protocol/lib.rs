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
mod history;
mod job;
mod json;
mod listing;
mod message;
pub mod requests;
mod settings;
mod study;
mod values;
mod view;
mod wording;

pub use action::{Action, EditorChange, NamedOpening, ReviewAction, StudyAction};
pub use history::{Example, GameId, Habit, History, HistoryEntry, Outcome, Standing, TallyRow};
pub use job::{EngineJob, Event, Jobs, Mover, Response, Stored, Timer, Update, Write};
pub use json::{from_value, parse, to_json, to_value};
pub use listing::list_wthor;
pub use listing::{Listed, list_games};
pub use message::{Argument, Message};
pub use requests::{Explanation, Reply, Request};
pub use rules::Moves;
pub use settings::{
    Controls, Label, LevelChoice, Markers, Mode, Opening, Opponent, Overlay, Owner, Setting,
    Settings, Sound, Theme,
};
pub use study::{AnalysisView, DrillStage, DrillView, MoveRow, OpeningRoute, WholeStudy};
pub use view::{
    Advice, BoardView, EditorView, Finale, Link, LinkView, Mark, MoveNode, Notice, Offer, Player,
    Pointer, PuzzleStage, PuzzleView, ReviewAllView, ReviewView, ReviewedMove, SideReview,
    SideView, State, StudyView, Tone, Turn, View, WayBack, Winner,
};
