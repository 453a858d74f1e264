//! Whether a question would read the opening book, so that the host fetches it only then.

use super::Question;
use crate::Request;
use crate::calls::{BookUse, Call};
use engine::Level;
use rules::Position;

/// No position in the book has more discs than this.
const MOST_DISCS: u32 = 40;

pub fn book_use(question: &str) -> BookUse {
    let (position, wanted) = match serde_json::from_str(question) {
        Ok(Question::Request(request)) => match request {
            Request::Book { position } => (Some(position), BookUse::Needed),
            Request::Judge { position, .. }
            | Request::AnalyzeMoves { position, book: true, .. }
            | Request::Choose { position, level: Level::Max, .. } => {
                (Some(position), BookUse::Helpful)
            }
            _ => (None, BookUse::None),
        },
        Ok(Question::Call(call)) => match call {
            Call::BookMoves { position } => (position.parse().ok(), BookUse::Needed),
            Call::BestMove { position, level, .. } if level.parse().ok() == Some(Level::Max) => {
                (position.parse().ok(), BookUse::Helpful)
            }
            Call::Review { .. } => (None, BookUse::Helpful),
            _ => (None, BookUse::None),
        },
        Err(_) => (None, BookUse::None),
    };
    let is_late = |position: Position| 64 - position.board().empty_count() > MOST_DISCS;
    if position.is_some_and(is_late) { BookUse::None } else { wanted }
}
