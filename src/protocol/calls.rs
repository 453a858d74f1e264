//! What the engine's WebAssembly answers beside a session's requests.

use super::{Explanation, Message, Moves};
use coach::{Stakes, Theme};
use engine::Score;
use rules::{Color, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a user of `outflank-engine.js` gives comes as text, so that a refusal can name its fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Call {
    /// Gives a `FoundMove`.
    BestMove { position: String, level: String, think_ms: u32, seed: u64 },
    /// More time for max's last move. Gives a `Reply`, or null if more would change nothing.
    ThinkOn { think_ms: u32 },
    /// Gives a `Solution`.
    Solve { position: String },
    /// Gives a `MoveAnalysis` for every move, best first, by a search.
    Analyze { position: String, think_ms: u32 },
    /// Gives an `AnalyzedMove` for every move, best first, or none outside the book.
    BookMoves { position: String },
    /// Gives a `MoveReview` for every move of the first game. The time is for each.
    Review { text: String, think_ms: u32 },
    /// Gives the `Solutions` of a puzzle.
    Solutions { position: Position },
    /// Gives a `GameRead` for every game, all of which must be sound.
    ReadGames { text: String },
    /// Gives a `RatedMove` from a clean slate, whose nodes must be the same in every build.
    FixedDepth { position: Position, depth: u32 },
    /// Gives an `Audit`.
    Audit { position: Position, played: Square, best: Square, exact: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct RatedMove {
    pub square: Square,
    pub score: Score,
    pub depth: u32,
    pub exact: bool,
    /// The boards that the whole search visited.
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MoveAnalysis {
    pub square: Square,
    pub score: Score,
    pub depth: u32,
    pub exact: bool,
    pub line: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FoundMove {
    pub square: Square,
    /// With level max only.
    pub rated: Option<RatedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Solution {
    /// Null if the game is over.
    pub square: Option<Square>,
    pub score: Score,
    pub nodes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct MoveReview {
    pub color: Color,
    pub square: Square,
    /// The move itself, if it loses nothing.
    pub best: Square,
    /// In tenths of a disc.
    pub loss: u32,
    pub exact: bool,
    /// Given for a loss of a disc or more, and so are `kind` and `theme`.
    pub reason: Option<Message>,
    pub kind: Option<String>,
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameRead {
    pub start: Position,
    pub moves: Moves,
    pub position: Position,
}

/// All that the coach could say of two moves, with its evidence, for an independent check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    pub played_line: Moves,
    pub best_line: Moves,
    /// Whether the lines are perfect play to the end.
    pub exact: bool,
    pub stakes: Stakes,
    /// What is said of the mistake.
    pub said: Explanation,
    /// What a hint says of the best move.
    pub hint: Explanation,
    /// Every cause that fits the played move against the best.
    pub causes: Vec<Explanation>,
}

/// What the opening book is to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BookUse {
    None,
    /// Without it, a search answers.
    Helpful,
    Needed,
}
