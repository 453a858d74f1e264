//! The widget as a pure state machine.
//!
//! [`Session::handle`] takes an [`Event`] and returns what happened. What the session waits for is
//! part of its state ([`Session::request`]), so its host only has to keep up with one id.

mod event;
mod line;
mod session;
mod settings;
mod status;

pub use event::{Event, Happening, Request, Slot, Stage, Task};
pub use line::Line;
pub use session::Session;
pub use settings::{Mode, Settings};
