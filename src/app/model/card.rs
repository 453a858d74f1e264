//! A card: a position in which the player is asked for a better move than the one they made.

use super::Schedule;
use coach::Theme;
use coach::verdict::Grade;
use protocol::Explanation;
use records::tree::Cursor;
use rules::SquareSet;
use serde::{Deserialize, Serialize};

/// It holds all that it needs, so it outlives its game. A position has one card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// It ends at the position.
    pub cursor: Cursor,
    pub mistake: Grade,
    /// The moves that are known to be right. Any other is graded when it is tried.
    pub answers: SquareSet,
    #[serde(rename = "reason1")]
    pub explanation: Option<Explanation>,
    pub theme: Option<Theme>,
    #[serde(flatten)]
    pub schedule: Schedule,
}

impl Card {
    pub fn new(cursor: &Cursor, mistake: Grade, date: u64) -> Self {
        Self {
            cursor: Cursor::at_end(cursor.so_far()),
            mistake,
            answers: mistake.best.into(),
            explanation: None,
            theme: None,
            schedule: Schedule::new(date),
        }
    }
}
