//! What the archive's worker is asked, and what it answers.

use super::{Listed, Message};
use rules::{Color, Position, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What one file has added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub games: usize,
    /// Games that the archive had already.
    pub repeated: usize,
    /// Games that could not be read.
    pub bad: usize,
    pub first_fault: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    pub games: usize,
    /// Those with most games first.
    pub players: Vec<String>,
    pub first_year: Option<u16>,
    pub last_year: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
pub struct Query {
    pub position: Position,
    pub filter: Filter,
    /// How many games to list.
    pub most: usize,
}

/// What is null lets every game pass.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, TS)]
pub struct Filter {
    /// One of these must have played. They are whole names, in any case.
    pub players: Option<Vec<String>>,
    /// The color that they must have had.
    pub color: Option<Color>,
    /// The first year and the last.
    pub from: Option<u32>,
    pub to: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Found {
    /// How many games reach the position.
    pub total: usize,
    pub moves: Vec<MoveCount>,
    pub games: Vec<FoundGame>,
}

/// Results are for the side to move. A game that states none is only in `games`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct MoveCount {
    pub square: Square,
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The share of the points in percent, if any of the games has a result.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub points: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FoundGame {
    pub entry: Listed,
    /// Where it reaches the position.
    pub ply: usize,
    /// The move that followed, on the board that was asked about.
    pub next: Option<Square>,
}
