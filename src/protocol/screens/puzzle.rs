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
        /// Stops asking the card on screen, or takes that back.
        PutAway { away: bool },
        /// Brings back all cards that were put away, after a sitting, and starts another.
        BringBack,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    /// Null once there is nothing left to ask.
    pub stage: Option<QuestionStage>,
    /// The number of the card on screen, from 1, and how many the sitting has.
    pub number: usize,
    pub total: usize,
    /// How many were solved at the first try, and how many were not.
    pub solved: usize,
    pub missed: usize,
    pub theme: Option<Theme>,
    /// Null if there is no card on screen that could be.
    pub is_put_away: Option<bool>,
    /// How many cards `bringBack` would bring back.
    pub put_away: usize,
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
    /// Whether it goes by the player's lines, and not by the book.
    pub in_lines: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DrillStage {
    Going,
    Missed,
    /// The position on screen is not in the book, or ends one of the player's lines.
    Ended,
}
