//! What a session asks of the engine's worker, and the replies.

use super::{Message, Moves};
use coach::{Diagnosis, Verdict};
use engine::{AnalyzedMove, Level};
use rules::{Position, Square, SquareSet};
use serde::{Deserialize, Deserializer, Serialize};

use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// Gives a `Move`. Level max plays from the book if it can.
    Choose { position: Position, level: Level, think_ms: u32, seed: u32 },
    /// Gives a `Verdict` on the best move and on all of `moves`, which may be none. It is the
    /// book's if that holds the position.
    Judge { position: Position, moves: SquareSet, think_ms: u32 },
    /// Gives an `Analysis` of `moves` after one slice of search, which ends early once all are exact.
    ///
    /// The same worker goes on from there when it is next asked about this position, for any of its
    /// moves. So ask again until every depth is the end. A slice of 100 ms loses little, and is too
    /// short for the host to replace the worker when the job is called off. `SharedAnalysis` deals
    /// the moves to several workers and merges their answers.
    ///
    /// With `book`, a position of the book gets the book's answer, and no search.
    AnalyzeMoves { position: Position, moves: SquareSet, think_ms: u32, book: bool },
    /// Gives an `Analysis` of every legal move as the book has it, or of none outside the book. This
    /// is the only request that fails if the book's file cannot be fetched.
    Book { position: Position },
    /// Gives an `Explanation` of why `played` is worse than `best`.
    Explain { position: Position, played: Square, best: Square, exact: bool },
    /// Gives an `Explanation` of why `best` is good.
    ExplainHint { position: Position, best: Square, exact: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reply {
    Move {
        square: Square,
    },
    Verdict {
        verdict: Verdict,
    },
    /// The best move first.
    Analysis {
        moves: Vec<AnalyzedMove>,
    },
    Explanation {
        explanation: Explanation,
    },
}

/// The same variants, for a reader that needs no tag: see `json`.
#[derive(Deserialize)]
#[serde(remote = "Reply", rename_all = "camelCase")]
enum UntaggedReply {
    Move { square: Square },
    Verdict { verdict: Verdict },
    Analysis { moves: Vec<AnalyzedMove> },
    Explanation { explanation: Explanation },
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        UntaggedReply::deserialize(deserializer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Explanation {
    pub reason: Message,
    /// The squares that it points at.
    pub squares: SquareSet,
    /// The play that shows it: after the played move and after the best, or after a hinted move.
    pub lines: Vec<Moves>,
    /// Given for a mistake.
    pub diagnosis: Option<Diagnosis>,
}
