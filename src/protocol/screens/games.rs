//! My games, opening a record, and reviewing many games at once.

use crate::{GameRow, Habit, Id, Message, StudyRow, TallyRow};
use engine::Level;
use records::tree::{GameTree, Tree};
use rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

super::actions! {
    GamesAction, GamesActionKind {
        ShowTab { tab: GamesTab },
        /// `levels` are those whose names, in the player's language, hold the text.
        Search { text: String, levels: Vec<Level> },
        ShowMore,
        /// The notice offers to bring it back, with its review.
        DeleteGame { id: Id },
        DeleteStudy { id: Id },
        /// Writes all that is the player's, as `file` events.
        BackUp,
        /// Likewise writes the games and studies for other programs.
        Export { format: String },
        /// Adds what a backup holds. The widget's `restore` takes a large one with less copying.
        Restore { text: String },
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GamesTab {
    #[default]
    Games,
    Studies,
    Progress,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GamesView {
    pub tab: GamesTab,
    pub search: String,
    /// Those that wait for the player's move, and then the newest first.
    pub games: Vec<GameRow>,
    /// The games that were left in their first few moves, which are folded into one row.
    pub abandoned: Vec<GameRow>,
    /// On their tab, in place of the games.
    pub studies: Vec<StudyRow>,
    pub listing: Listing,
    /// Null until it has been read.
    pub progress: Option<ProgressView>,
    /// Whether there has been a Review all.
    pub has_batch: bool,
    /// Whether a file is being written or restored.
    pub is_busy: bool,
    /// What became of the last file, a sentence at a time.
    pub report: Vec<Message>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Listing {
    #[default]
    Reading,
    /// `showMore` lists more.
    Partial,
    Complete,
    /// The database could not be read, so the list may lack anything. The notice offers Retry.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProgressView {
    /// From the weakest level up. It is empty until all results have been added up.
    pub tally: Vec<TallyRow>,
    /// The share of good moves in the last ten reviewed games, in percent, the oldest first.
    pub good_moves: Vec<u32>,
    /// Over those games, the costliest first.
    pub habits: Vec<Habit>,
    pub cards_due: usize,
}

super::actions! {
    OpenAction, OpenActionKind {
        /// Files the games, the oldest first, and adds them to those of Review all.
        ReviewAll { games: Vec<GameToReview> },
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameToReview {
    #[ts(as = "GameTree")]
    pub game: Tree,
    /// The player's color in it. Without one it stays out of their progress and cards.
    pub side: Option<Color>,
}

/// An answer to "Whose games?", with the games that Review all then takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReviewChoice {
    pub label: Message,
    /// How many games it takes, and whether it leaves some.
    pub about: Message,
    /// Each one's index in the list, and the player's color in it.
    pub games: Vec<(usize, Option<Color>)>,
}

super::actions! {
    ReviewAllAction, ReviewAllActionKind {
        Pause { paused: bool },
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewAllView {
    /// Those that have their reviews.
    pub done: Vec<GameRow>,
    pub total: usize,
    pub paused: bool,
    /// How much of the next game has been graded.
    pub percent: usize,
    /// The player's share of good moves in them, in percent. Null if their side is known in none.
    pub good_moves: Option<u32>,
    pub habits: Vec<Habit>,
    pub cards_due: usize,
}
