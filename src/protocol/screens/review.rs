//! The review of a game, as a walk through its moments.

use super::QuestionStage;
use crate::{Habit, Id, Message};
use engine::Score;
use rules::Color;
use serde::Serialize;
use ts_rs::TS;

super::actions! {
    ReviewAction, ReviewActionKind {
        /// Says whose review it is. If `own`, the game counts in the player's progress and cards.
        ChooseSide { color: Color, own: bool },
        /// 0 is the summary. The moments follow, and then the last step.
        Step { step: usize },
        ShowAnswer,
        /// Opens the study board at the move on screen, with every move's grade.
        Study,
        /// After a game by link.
        Rematch,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReviewView {
    pub game: Id,
    pub stage: ReviewStage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant)]
pub enum ReviewStage {
    /// Nobody is known to be the visitor. The grading goes on meanwhile.
    AskingSide,
    Grading {
        percent: usize,
    },
    Walk(Walk),
}

/// On a moment, the view's advice has its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    pub side: Color,
    /// The lead of `side` with best play at each ply, up to the end. Null where no move was graded.
    pub leads: Vec<Option<Score>>,
    pub headline: Message,
    /// A sentence each.
    pub summary: Vec<Message>,
    pub moments: Vec<MomentView>,
    pub step: usize,
    /// On a mistake.
    pub question: Option<QuestionStage>,
    /// The one thing to work on, for the last step.
    pub habit: Option<Habit>,
    /// How many cards are due in all.
    pub cards: usize,
    pub can_play_again: bool,
    /// Playing again is then a rematch.
    pub by_link: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MomentView {
    /// At which the move was played.
    pub ply: usize,
    pub is_mistake: bool,
    pub title: Message,
    /// It names the better move only once that has been found or shown.
    pub detail: Message,
}
