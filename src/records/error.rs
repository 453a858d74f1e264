//! What can be wrong with a record. `protocol::wording` has the words.

use super::slip::Sheet;
use super::text::Text;
use crate::tree::Tree;
use rules::{Color, Square, excerpt};

/// A game, or what is wrong with it.
pub type Entry = Result<Tree, RecordError>;

/// What is wrong with a record, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub kind: ErrorKind,
    /// The start of the text at fault.
    pub text: String,
    /// How many moves were read before the fault.
    pub ply: usize,
    /// The side to move there.
    pub color: Color,
    /// The number of the game among several, counted from 1.
    pub game: Option<usize>,
    /// The line of plain text, counted from 1, if the fault is in its words.
    pub line: Option<usize>,
    /// What was read of the game, from which it may be mended.
    pub sheet: Option<Box<Sheet>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    TooLarge,
    TooDeep,
    TooMany,
    Empty,
    NoGame,
    Binary,
    /// The bytes were not read in the character set that the record declares.
    Charset,
    /// An undecodable byte stands at the end of a value, and may have hidden its closing bracket.
    Garbled,
    /// Moves between the games of another format.
    Stray,
    UnknownFormat,
    BoardSize,
    OtherGame,
    Anti,
    Handicap,
    NoMoves,
    CutShort,
    Unexpected,
    LateSetup,
    NotAPosition,
    NoSide,
    /// The position has this many cells.
    CellCount(usize),
    NotACell(Square),
    RowLength {
        row: usize,
        cells: usize,
    },
    /// The move with this number is missing from a grid, or stands in it twice.
    GridNumber(usize),
    NotAMove,
    /// A word among the moves, which may be part of a note.
    StrayWord,
    /// A square that may be a move or a note on one.
    MoveOrNote,
    NeedlessPass,
    Occupied(Square),
    GameOver(Square),
    FlipsNothing(Square),
    WrongColor(Square),
    /// A WTHOR file does not hold as many games as its header states.
    WthorLength {
        stated: usize,
        found: usize,
    },
    NotWthor,
    NotWthorNames,
}

impl ErrorKind {
    pub(super) fn quoting(self, text: Text) -> RecordError {
        let text = excerpt(&text.tidy(100, ' '));
        RecordError {
            kind: self,
            text,
            ply: 0,
            color: Color::Black,
            game: None,
            line: None,
            sheet: None,
        }
    }
}

impl From<ErrorKind> for RecordError {
    fn from(kind: ErrorKind) -> Self {
        kind.quoting(Text(""))
    }
}

impl RecordError {
    /// This error as that of the game with `number`, counted from 1, among several.
    #[must_use]
    pub fn in_game(self, number: usize) -> Self {
        Self { game: Some(number), ..self }
    }
}
