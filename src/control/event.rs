//! What goes into a session, what comes out, and what it waits for.

use super::{Line, Settings};
use crate::engine::Level;
use crate::rules::{Played, Position, Square};

#[derive(Clone, Debug)]
pub enum Event {
    Configure(Settings),
    /// A human's move.
    Play(Square),
    NewGame,
    Undo,
    Redo,
    GoTo(usize),
    /// Replaces a line. Loading the game itself closes all that was opened from it.
    Load(Slot, Line),
    /// Steps through the game without the computer answering.
    Study,
    /// Makes the line on screen the game.
    PlayFromHere,
    /// Asks for one better move at this ply of the line under study.
    TryAgain(usize),
    /// Closes the reader's own line, or else the study.
    Leave,
    /// The pause before a reply has passed.
    PauseOver(u32),
    /// The strong engine's move.
    Chosen(u32, Square),
    /// The engine's verdict on a puzzle move.
    Graded {
        id: u32,
        best: bool,
        exact: bool,
    },
    /// The engine failed to answer.
    Stalled(u32),
    /// Asks again after a stall, or with other limits.
    AskAgain,
}

/// The lines that outlive a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game,
    /// The unfinished game that a new one replaced.
    Shelf,
    /// A record opened over the game.
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Happening {
    pub played: Played,
    pub by_computer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The strong engine is to choose a move at this level.
    Choose(Level),
    /// The strong engine is to judge this move.
    Grade(Square),
    /// The move is known, and waits for the pause to end.
    Hold(Square),
    Stalled,
}

/// What the session waits for. An answer with any other id is stale, and is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub position: Position,
    pub task: Task,
    pub pausing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    Grading,
    Solved,
    Failed,
}
