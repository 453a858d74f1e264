//! A game that is being entered or corrected. It is kept until it is saved as a game.

use super::one_line;
use protocol::screens::GameDetails;
use protocol::{Id, Moves};
use records::tree::{Node, Tree};
use rules::MoveLine;
use serde::{Deserialize, Serialize};

const ROUND: &str = "Round";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreSheet {
    /// The game that it corrects.
    pub game: Option<Id>,
    /// When it was last changed.
    pub date: u64,
    /// That game's moves and notes, with the details as they now stand.
    pub record: Tree,
    /// Those that cannot be played stay, since a further correction may bring them back.
    pub moves: Moves,
}

impl ScoreSheet {
    pub fn new(game: Option<Id>, record: Tree) -> Self {
        Self { game, date: 0, moves: Moves(record.main_line().moves().to_vec()), record }
    }

    /// As far as its moves can be played.
    pub fn line(&self) -> MoveLine {
        let mut line = MoveLine::new(self.record.start());
        self.moves.0.iter().all(|&square| line.play(square).is_ok());
        line
    }

    pub fn details(&self) -> GameDetails {
        let tags = &self.record.tags;
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        GameDetails {
            black: text(&tags.black),
            white: text(&tags.white),
            event: text(&tags.event),
            round: tags.other(ROUND).unwrap_or_default().into(),
            date: text(&tags.date),
            ending: tags.ending,
        }
    }

    pub fn set_details(&mut self, details: &GameDetails) {
        let tags = &mut self.record.tags;
        (tags.black, tags.white) = (one_line(&details.black), one_line(&details.white));
        (tags.event, tags.date) = (one_line(&details.event), one_line(&details.date));
        tags.set_other(ROUND, one_line(&details.round));
        if tags.ending != details.ending {
            (tags.ending, tags.black_score) = (details.ending, None);
        }
    }

    /// The moves that were corrected stay as a variation if they have notes.
    pub fn to_record(&self) -> Tree {
        fn is_bare(node: &Node) -> bool {
            let has_notes = node.has_notes() || !node.comment.is_empty() || node.next.len() > 1;
            !has_notes && node.next.iter().all(|(_, next)| is_bare(next))
        }
        let (mut record, old, line) = (self.record.clone(), self.record.main_line(), self.line());
        let left = old.moves().get(..=old.shared_moves(&line));
        if let Some(path) = left.filter(|path| record.node(path).is_some_and(is_bare)) {
            record.remove(path);
        }
        record.set_line_from(&line, 0);
        if line.end().is_over() {
            (record.tags.ending, record.tags.black_score) = (None, None);
        }
        record
    }
}
