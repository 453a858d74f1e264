//! The player's games, studies and progress, as the screens list them.

use super::{Id, Player};
use coach::Theme;
use engine::Level;
use rules::{Color, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameRow {
    pub id: Id,
    /// When it was last played or was filed, in milliseconds since 1970.
    pub date: u64,
    /// The date and the event that its record states. They come before `date`.
    pub stated_date: Option<String>,
    pub event: Option<String>,
    pub position: Position,
    pub black: Player,
    pub white: Player,
    /// The player's color, if it is known.
    pub side: Option<Color>,
    pub by_link: bool,
    /// Whether it was entered or opened, and so may be corrected.
    pub can_edit: bool,
    /// Whether it has a move that a review would grade.
    pub can_review: bool,
    pub moves: usize,
    pub last_move: Option<Square>,
    pub standing: Standing,
    /// Its review's share of good moves by `side`, in percent.
    pub good_moves: Option<u32>,
    pub reviewed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Standing {
    Unfinished,
    /// A game by link in which the player is to move.
    YourMove,
    /// A game by link whose link the player has yet to send.
    Unsent,
    /// A game by link in which the friend is to move.
    Waiting,
    /// A record from elsewhere that has no result.
    Record,
    Finished {
        black: u32,
        white: u32,
        winner: Option<Color>,
        /// Whether it ended before the board did, as by resignation.
        early: bool,
        /// By undo, a hint, scores, a study or a handicap, against the computer.
        helped: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct StudyRow {
    pub id: Id,
    pub date: u64,
    pub title: Title,
    /// At the end of its main line.
    pub position: Position,
    pub moves: usize,
    /// The start of its first comment, which tells studies of one game apart.
    pub comment: Option<String>,
}

/// What a study is called: the first of these that it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Title {
    /// By the player or by its record.
    Given {
        text: String,
    },
    /// Those of the game that it began from.
    Players {
        black: Player,
        white: Player,
    },
    /// The last named one in its main line: `opening.ID` in the wording.
    Opening {
        id: String,
    },
    Untitled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TallyRow {
    pub level: Level,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    /// How many of the wins were helped.
    pub helped: u32,
}

/// The mistakes of one theme, in one game or in many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Habit {
    pub theme: Theme,
    pub mistakes: usize,
    /// How many games were looked at.
    pub games: usize,
    /// Whether its lesson suits the player. One who plays strongly is past them.
    pub lesson: bool,
    /// How many cards of this theme are due.
    pub cards: usize,
}

/// How far the player has come with one of the site's exercises.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    /// As in `recordTry`, or `level/LEVEL` for a win without help.
    pub id: String,
    /// When it was last solved.
    pub solved_at: Option<u64>,
    /// How many tries have ended, up to the first that solved it.
    pub tries: u32,
    /// Whether a hint was taken before it was first solved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
}

/// What waits for a visitor of the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// Whether they have yet to finish a game or solve an exercise.
    pub is_new: bool,
    /// The games by link in which they are to move, but for the one on the board.
    pub your_moves: Vec<GameRow>,
    pub cards_due: usize,
    /// That of the first card that is due.
    pub card: Option<Position>,
    /// Every lesson and puzzle that was tried, and the last few daily puzzles.
    pub exercises: Vec<Exercise>,
}
