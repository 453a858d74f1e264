//! The screens that ask for a move: a puzzle, practice and the opening drill.

use coach::Theme;
use serde::Serialize;
use ts_rs::TS;

super::actions! {
    PuzzleAction, PuzzleActionKind {
        /// Gives the reason why the try failed, which names the answer.
        Explain,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    pub stage: PuzzleStage,
    pub can_explain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PuzzleStage {
    Solving,
    Grading,
    Solved,
    Failed,
}

/// How far the search for a better move than a mistake has come. The advice has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum QuestionStage {
    /// Also after a wrong try.
    Asking,
    Grading,
    Found,
    /// The player asked for the answer.
    Shown,
}

super::actions! {
    PracticeAction, PracticeActionKind {
        ShowAnswer,
        /// Poses the next card, or ends the sitting.
        Next,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PracticeView {
    /// Null once there is nothing left to ask.
    pub stage: Option<QuestionStage>,
    /// The number of the card on screen, from 1, and how many the sitting has.
    pub number: usize,
    pub total: usize,
    /// How many were solved at the first try.
    pub learned: usize,
    pub theme: Option<Theme>,
}

super::actions! {
    DrillAction, DrillActionKind {
        /// How often the archive has each of the legal moves on screen, in their order in the state.
        WeighMoves { games: Vec<u32> },
        /// Makes it a game, where the book ends.
        PlayOn,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    pub stage: DrillStage,
    pub can_play_on: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DrillStage {
    Going,
    Missed,
    /// The position on screen is not in the book.
    Ended,
}
