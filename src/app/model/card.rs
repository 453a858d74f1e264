//! A card: a position in which the player is asked for a better move than the one they made.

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
    pub explanation: Option<Explanation>,
    pub theme: Option<Theme>,
    /// When the mistake was made, or the card was last answered.
    pub date: u64,
    /// Its place in the queue. `None` once it is learned.
    pub due: Option<u64>,
}

impl Card {
    pub fn new(cursor: &Cursor, mistake: Grade, date: u64) -> Self {
        Self {
            cursor: Cursor::at_end(cursor.so_far()),
            mistake,
            answers: mistake.best.into(),
            explanation: None,
            theme: None,
            date,
            due: Some(date),
        }
    }

    /// One that is missed goes to the end of the queue.
    pub fn answered(self, at_first_try: bool, now: u64) -> Self {
        Self { date: now, due: (!at_first_try).then_some(now), ..self }
    }
}
