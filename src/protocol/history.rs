//! The player's games and results, as the menu lists them.

use super::{Message, Player};
use coach::Theme;
use engine::{Level, Score};
use rules::Square;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Random, and small enough for JavaScript to hold exactly.
pub type GameId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct History {
    /// The newest first.
    pub games: Vec<HistoryEntry>,
    /// From the weakest level up.
    pub tally: Vec<TallyRow>,
    /// How many mistakes wait to be practised.
    pub to_practise: usize,
    /// Over the last few reviewed games, the costliest first.
    pub habits: Vec<Habit>,
    pub games_in_habits: usize,
    /// How many plain games of each kind are kept, once older ones have had to go.
    pub limit: Option<usize>,
    /// The themes of the games that the last "Review all" has finished, if there was one.
    pub batch_habits: Option<Vec<Habit>>,
    /// What the last restoring of a file took and left, a sentence at a time.
    pub restored: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    pub id: GameId,
    /// In milliseconds since 1970.
    pub date: u64,
    pub black: Player,
    pub white: Player,
    pub moves: usize,
    pub standing: Standing,
    /// The player's mean loss a move, if the game is a whole one of theirs and has been reviewed.
    pub mean_loss: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Standing {
    /// The game on the board.
    Current,
    Unfinished,
    /// A game by link in which the player is to move, or to send their move.
    YourMove,
    /// A game by link in which the friend is to move.
    Waiting,
    /// A record to which the player added a variation or a comment.
    Study,
    Finished {
        black: u32,
        white: u32,
        /// Against the computer.
        outcome: Option<Outcome>,
        /// By undo, a hint, scores, a study or a handicap.
        helped: bool,
        /// Whether it is in the tally.
        counts: bool,
    },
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Habit {
    pub theme: Theme,
    pub count: usize,
    /// What they cost together.
    pub loss: Score,
    /// The clearest of them.
    pub examples: Vec<Example>,
    /// How many mistakes of this theme, from all reviewed games, wait to be practised.
    pub to_practise: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Example {
    pub id: GameId,
    pub ply: usize,
    pub square: Square,
}
