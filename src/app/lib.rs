//! The application as a pure state machine.
//!
//! [`Session::handle`] takes an action and the time, and returns the view, the jobs that it wants
//! done and the values to store. So all of it is tested natively, storage and other tabs included.

mod activities;
mod analyses;
mod context;
mod graded_line;
mod knowledge;
mod library;
mod opening_names;
mod saved_game;
mod session;
mod status;
mod topic;

pub use library::KEPT_OF_EACH_KIND;
pub use session::Session;
