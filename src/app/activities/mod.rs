//! What the player can be doing. Each activity has its own state, actions, searches and view.
//!
//! The session keeps a [`Stack`] of them, and shows the one on top.

mod correspondence;
mod diagram;
mod drill;
mod edit;
mod play;
mod puzzle;

mod remote;
mod review_all;
mod stack;
mod study;

pub use correspondence::Correspondence;
pub use diagram::Diagram;
pub use drill::Drill;
pub use edit::Edit;
pub use play::Play;
pub use puzzle::Puzzle;
pub use remote::Remote;
pub use review_all::ReviewAll;
pub use stack::{Activity, Stack};
pub use study::Study;

use super::context::Context;
use super::status::status;
use super::topic::Topic;
use engine::Level;
use protocol::{GameId, Message, Mode, Mover, Request, View, WayBack};
use records::tree::Cursor;
use rules::{Color, Square};

/// How the computer is to choose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub level: Level,
    pub think_ms: u32,
}

/// What the session asks of the activity on top.
pub trait Behaviour {
    fn mode(&self) -> Mode;

    /// The game whose record it shows.
    fn game(&self, cx: &Context) -> GameId {
        cx.table.game
    }

    /// The line on screen.
    fn cursor<'a>(&'a self, cx: &'a Context) -> &'a Cursor {
        &cx.library.game(self.game(cx)).cursor
    }

    /// The first ply that can be shown.
    fn first_ply(&self, _: &Context) -> usize {
        0
    }

    /// The first ply whose move undo can take back.
    fn first_choice(&self, cx: &Context) -> usize {
        self.first_ply(cx)
    }

    /// Goes to a ply of the line on screen.
    fn step_to(&mut self, cx: &mut Context, ply: usize);

    /// The color that the computer answers for.
    fn computer(&self, _: &Context) -> Option<Color> {
        None
    }

    /// How the computer chooses when it is on turn. `None` makes it wait.
    fn strength(&self, _: &Context) -> Option<Strength> {
        None
    }

    /// The computer's move, if the activity has chosen it and no engine is to be asked.
    fn prepared_move(&self) -> Option<Square> {
        None
    }

    /// The key of the reason why no human may move just now, apart from the computer's turn.
    fn refusal(&self, _: &Context) -> Option<&'static str> {
        None
    }

    /// Makes a move that has been checked.
    fn play(&mut self, _: &mut Context, _: Square, _: Mover) {}

    /// Runs after every action, to take in what the engine has said.
    fn advance(&mut self, _: &mut Context) {}

    /// What it wants of the engine, the most urgent first.
    fn searches(&self, _: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// Whether the player has to wait for those searches.
    fn is_waiting(&self, _: &Context) -> bool {
        false
    }

    fn shows_scores(&self, _: &Context) -> bool {
        false
    }

    /// Whether hints, studies, the review and the editor may be used.
    fn allows_coach(&self, _: &Context) -> bool {
        true
    }

    /// Tells it that the player has asked for a hint.
    fn note_hint(&mut self) {}

    /// The move that a hint must name, where that is not for a new search to say.
    fn answer(&self, _: &Context) -> Option<Square> {
        None
    }

    fn topic(&self, _: &Context) -> Option<Topic> {
        None
    }

    fn status(&self, cx: &Context) -> Option<Message> {
        Some(status(self.cursor(cx), self.computer(cx)))
    }

    fn way_back(&self, _: &Context) -> Option<WayBack> {
        None
    }

    /// Adds its own part to the view.
    fn describe(&self, cx: &Context, view: &mut View);
}
