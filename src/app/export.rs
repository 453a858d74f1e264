//! What is on the board, as text and as a link.

use crate::board::Board;
use crate::links::Shared;
use protocol::{Message, Mode, Player, ShareLink};
use records::tree::{Cursor, Node, Tree};
use records::{Format, write, write_whole};
use rules::{Color, SquareSet};

/// `tree`, with the computer's name and any that the page gives among its tags.
pub fn with_names(mut tree: Tree, players: &[Player; 2]) -> Tree {
    for color in [Color::Black, Color::White] {
        *tree.tags.name_mut(color) = match &players[color as usize] {
            Player::Named { name } => Some(name.clone()),
            Player::Computer { level } => {
                let (initial, rest) = level.keyword().split_at(1);
                Some(format!("Outflank ({}{rest})", initial.to_ascii_uppercase()))
            }
            Player::You | Player::Unnamed => None,
        };
    }
    tree
}

impl Board<'_> {
    /// The line on screen up to its ply, or the whole record.
    pub fn export(&self, format: Format, whole: bool) -> String {
        let line = self.cursor.so_far();
        if let Some(record) = self.record.filter(|_| whole) {
            return write_whole(&with_names(record.clone(), &self.players), format);
        }
        // Moves that were only tried are nobody's game.
        let is_played =
            self.record.is_some_and(|it| it.main_line().moves().starts_with(line.moves()));
        let players = self.players.clone().map(|player| match player {
            Player::Named { .. } if is_played => player,
            _ => Player::Unnamed,
        });
        write(&with_names(Tree::from(&line), &players), format)
    }

    /// As a puzzle if there is an `answer`, which may be empty.
    pub fn link(&self, answer: Option<SquareSet>) -> ShareLink {
        let has_undone_moves = self.record.is_some_and(|it| it.main_line() != *self.cursor.line());
        let shared = match (answer, self.mode) {
            // A puzzle's link must not give away how the game went on.
            (Some(answer), Mode::Puzzle) => {
                Shared::Puzzle(self.cursor.line().up_to(self.first_ply), answer)
            }
            (Some(answer), _) => Shared::Puzzle(self.cursor.so_far(), answer),
            (None, Mode::Play) if has_undone_moves => {
                Shared::Game(Cursor::at_end(self.cursor.so_far()))
            }
            (None, _) => Shared::Game(self.cursor.clone()),
        };
        let record = self.record.filter(|_| answer.is_none());
        let leaves_out = record.map(|record| left_out(record, self.mode)).unwrap_or_default();
        ShareLink { fragment: shared.fragment(), leaves_out }
    }
}

fn left_out(record: &Tree, mode: Mode) -> Vec<Message> {
    fn any(node: &Node, holds: fn(&Node) -> bool) -> bool {
        holds(node) || node.next.iter().any(|(_, next)| any(next, holds))
    }
    let (tags, has) = (&record.tags, |holds| any(record.root(), holds));
    let parts = [
        ("share.leaves.names", tags.black.is_some() || tags.white.is_some()),
        ("share.leaves.result", tags.ending.is_some()),
        ("share.leaves.dealt", record.dealt() > 0),
        ("share.leaves.comments", has(|node| !node.comment.is_empty())),
        // In a game they are moves that were undone.
        (
            "share.leaves.variations",
            mode != Mode::Play && has(|node| node.next.len() > 1 || node.is_end),
        ),
        ("share.leaves.glyphs", has(|node| !node.notes().glyphs.is_empty())),
        ("share.leaves.marks", has(|node| !node.notes().marks.is_empty())),
    ];
    parts.into_iter().filter(|(_, has)| *has).map(|(key, _)| Message::new(key)).collect()
}
