//! Counting: an ending whose best move and final count the player works out.

use crate::{Message, Moves};
use serde::Serialize;
use ts_rs::TS;

super::actions! {
    CountingAction, CountingActionKind {
        /// Poses an ending with this many empty squares.
        Pose { empties: u32 },
        /// The player's discs at the end, after the move that was tapped.
        Answer { discs: i32 },
        ShowAnswer,
        /// The next move of the count.
        Step,
        /// Games of the archive, from the standard start.
        AddGames { games: Vec<Moves> },
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CountingView {
    pub empties: u32,
    /// What `empties` may be.
    pub choices: Vec<u32>,
    pub source: EndingSource,
    pub has_move: bool,
    pub is_told: bool,
    /// Whether `step` is due after a pause. It ends when the player steps by hand.
    pub is_running: bool,
    /// What the last move of the count has done.
    pub last_step: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EndingSource {
    Games,
    Archive,
    SelfPlay,
}
