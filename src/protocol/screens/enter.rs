//! Entering a game from its score sheet, or correcting one that was entered or opened.

use crate::Message;
use records::tree::Ending;
use rules::{Color, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

super::actions! {
    EnterAction, EnterActionKind {
        /// Writes squares from the current move on, whether or not they can be played.
        Type { text: String },
        /// Makes the move with this index the next to be written.
        Select { index: usize },
        /// Removes the move before the current one. Those after it move up.
        Remove,
        SetDetails { details: GameDetails },
        /// Takes one of the view's `mends`.
        Mend { index: usize },
        /// Drops what has not been saved.
        Reset,
        /// Files the moves that can be played, and opens the game.
        Save,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameDetails {
    pub black: String,
    pub white: String,
    pub event: String,
    pub round: String,
    pub date: String,
    /// For a game that stops before the end.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EnterView {
    pub is_new: bool,
    /// Each with the color that plays it, up to the first that cannot be played.
    pub moves: Vec<(Square, Option<Color>)>,
    /// The index of the move that is written next.
    pub current: usize,
    pub details: GameDetails,
    /// Black's and White's discs, if the game is played out.
    pub final_count: Option<Vec<u32>>,
    /// Why some moves cannot be played, and the changes after which all can, the likeliest first.
    pub problem: Option<Message>,
    pub mends: Vec<Message>,
    pub is_changed: bool,
    pub can_save: bool,
    /// Whether saving would discard the game's review.
    pub discards_review: bool,
}
