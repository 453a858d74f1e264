//! The widget as a pure state machine.
//!
//! [`Session::handle`] takes an [`Event`] and returns what happened. What the session waits for is
//! part of its state ([`Session::request`]), so its host only has to keep up with one id.

mod line;
mod session;
mod settings;
mod status;

pub use line::Line;
pub use session::{Event, Happening, Request, Session, Slot, Stage, Task};
pub use settings::{Mode, Settings};
