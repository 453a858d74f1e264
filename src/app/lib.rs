//! The application as a pure state machine.
//!
//! [`Session::handle`] takes an action and the time, and returns the view, the jobs that it wants
//! done and the values to store. So all of it is tested natively, storage and other tabs included.

mod analyses;
mod board;
mod context;
mod export;
mod knowledge;
mod library;
pub mod links;
mod model;
mod opening_names;
mod place;
mod preferences;
mod question;
mod reviewer;
mod screens;
mod session;
mod status;
mod table;
mod topic;
mod trainer;

pub use context::Fold;
pub use screens::review_choices;
pub use session::Session;
