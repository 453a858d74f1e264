//! Lines that may be a move or a note. They refuse their game, unless a reading is chosen for them.

use super::error::{ErrorKind, RecordError};
use super::replay::Replay;
use super::text::Text;
use crate::tree::Tree;

/// So many of a game's doubtful lines are chosen one by one. The rest go with the last of them.
pub const MOST_CHOICES: usize = 3;

/// A bit for each of a game's doubtful lines, which is set if that line is a move.
pub type Choice = u8;

/// One way to read a game that has doubtful lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The number of its first such line, as in the error that refuses the game.
    pub line: usize,
    /// The start of each of those lines that it takes as moves. The others are comments.
    pub as_moves: Vec<String>,
    pub game: Tree,
}

/// The doubtful lines of one game so far.
#[derive(Default)]
pub struct Doubts {
    pub count: usize,
    pub first_line: usize,
    pub as_moves: Vec<String>,
}

impl Doubts {
    /// Whether `note`, on line `line`, is read as moves. Without a choice, `game` fails with `error`.
    pub fn is_move(
        &mut self,
        choice: Option<Choice>,
        line: usize,
        error: RecordError,
        note: Text,
        game: &mut Replay,
    ) -> bool {
        let Some(choice) = choice else {
            game.fail(RecordError { line: Some(line), ..error });
            return true;
        };
        if self.count == 0 {
            self.first_line = line;
        }
        let is_move = choice >> self.count.min(MOST_CHOICES - 1) & 1 == 1;
        self.count += 1;
        self.as_moves.extend(is_move.then(|| ErrorKind::MoveOrNote.quoting(note).text));
        is_move
    }
}
