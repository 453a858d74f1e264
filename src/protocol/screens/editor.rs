//! The position editor.

use crate::Message;
use rules::Color;
use serde::Serialize;
use ts_rs::TS;

super::actions! {
    EditorAction, EditorActionKind {
        /// What a tap puts on a square. Tapping a disc of that color takes it away.
        Brush { disc: Option<Color> },
        SideToMove { color: Color },
        /// A quarter turn clockwise.
        Turn,
        /// Left for right.
        Mirror,
        Clear,
        /// The standard start.
        Reset,
        Undo,
        /// Brings back the position that was last set up.
        Recall,
        /// Starts a game from the position.
        Play,
        /// Opens the position on the study board, with scores.
        Analyze,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub brush: Option<Color>,
    pub side_to_move: Color,
    /// Why the position cannot be played or analyzed as it is.
    pub problem: Option<Message>,
    pub can_undo: bool,
    pub can_recall: bool,
    /// Whether games are played here at all. It does not depend on `problem`.
    pub can_play: bool,
}
