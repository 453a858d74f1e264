//! The four kinds of thing that a player has, and their progress. Their JSON is the stored format.

mod card;
mod game;
mod lines;
mod progress;
mod review;
mod schedule;
mod score_sheet;
mod story;
mod study;

pub use card::Card;
pub use game::{Game, Link, Players, Ranking, Stage};
pub use lines::{LineCard, LineProgress, Lines, MOST_LINE_MOVES};
pub use progress::{Batch, Counted, SetAside};
pub use review::{Graded, Review, habits};
pub use schedule::{Clock, Schedule};
pub use score_sheet::ScoreSheet;
pub use story::{Course, Moment, MomentKind, Story, is_decisive, was_ahead};
pub use study::{Draft, MOST_DRAFTS, Origin, Study};

use protocol::Id;
use records::tree::Node;

/// FNV-1a, cut to the size of an id.
pub fn hash(text: &str) -> Id {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let sum = text.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    ((sum ^ sum >> 32) & ((1 << 49) - 1)).max(1)
}

/// Typed text as a name or a title. `None` if nothing is left.
pub fn one_line(text: &str) -> Option<String> {
    const MOST_LETTERS: usize = 100;
    let letters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    Some(letters.take(MOST_LETTERS).collect::<String>()).filter(|line| !line.is_empty())
}

/// Whether `node` has every move and note of `other`.
fn covers(node: &Node, other: &Node) -> bool {
    let has = |(square, theirs): &(_, Node)| {
        node.next.iter().any(|(own_square, own)| own_square == square && covers(own, theirs))
    };
    node.has_notes_of(other) && other.next.iter().all(has)
}
