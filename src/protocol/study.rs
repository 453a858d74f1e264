//! The study's table of moves, its named openings, and the drill.

use super::Moves;
use engine::{AnalyzedMove, Depth};
use rules::Square;
use serde::Serialize;
use ts_rs::TS;

/// A legal move in the position on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveRow {
    pub square: Square,
    /// The id of the opening that it makes.
    pub opening: Option<String>,
    /// While scores are on, once every move has one.
    pub found: Option<AnalyzedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AnalysisView {
    /// The depth that every move has reached. Null until the first scores.
    pub depth: Option<Depth>,
    /// By the player, or because the time for one position is up.
    pub paused: bool,
}

/// How a named opening is reached from the line on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OpeningRoute {
    pub id: String,
    /// It follows the line on screen as far as it can, and in that line's orientation.
    pub path: Moves,
    /// Whether `path` is from the start of the record on screen. If not, it is from the standard one.
    pub reachable: bool,
    /// Whether it is a continuation of the position on screen.
    pub ahead: bool,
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

/// All of a study's moves and comments, for paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct WholeStudy {
    /// What is said ahead of the first move.
    pub comment: String,
    pub moves: Vec<super::MoveNode>,
}
