//! What solves a puzzle that a page poses. The element and the builder both go by this.

use super::verdict::{Grade, Verdict};
use rules::{Position, SquareSet};
use serde::Serialize;
use ts_rs::TS;

/// An ending of this size is worth a wait, since the engine answers as soon as it has solved it.
const ENDING_EMPTIES: u32 = 20;
const ENDING_MS: u32 = 5000;
pub const MIDGAME_MS: u32 = 600;

pub fn is_ending(position: Position) -> bool {
    position.board().empty_count() <= ENDING_EMPTIES
}

pub fn think_ms(position: Position) -> u32 {
    if is_ending(position) { ENDING_MS } else { MIDGAME_MS }
}

pub fn solves(grade: Grade) -> bool {
    !grade.mistake
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Solutions {
    pub squares: SquareSet,
    /// The discs that the best of the other moves loses, if there is one.
    pub lead: Option<i32>,
    pub exact: bool,
}

impl From<Verdict> for Solutions {
    fn from(verdict: Verdict) -> Self {
        let grades = || verdict.moves().filter_map(|scored| verdict.grade(scored.square));
        Self {
            squares: grades().filter(|&grade| solves(grade)).map(|grade| grade.square).collect(),
            lead: grades().filter(|&it| !solves(it)).map(|it| it.loss.nearest_disc()).min(),
            exact: verdict.best.is_exact(),
        }
    }
}
