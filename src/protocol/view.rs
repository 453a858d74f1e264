//! All that is on screen. Views draw it, and decide nothing.

use super::{Id, Message, Mode, Moves, Overview, Route, ScreenView, Settings};
use coach::verdict::Scored;
use engine::Level;
use records::tree::Cursor;
use rules::{Color, Position, Square, SquareSet};
use serde::{Serialize, Serializer};
use ts_rs::TS;

/// Under a screen without a board, the board's fields are those of the last screen with one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// False until what was open at the last visit has been read. Nothing is to be drawn then.
    pub ready: bool,
    pub screen: ScreenView,
    /// Where each open screen is, from the first to the one on top. `back` closes the last.
    /// One that waits for the library is there already.
    #[serde(serialize_with = "tagged_routes")]
    pub routes: Vec<Route>,
    pub sheet: Option<String>,
    pub notice: Option<Notice>,
    pub settings: Settings,
    /// Whether the element has a storage key, and so offers My games and practice.
    pub has_storage: bool,

    pub state: State,
    /// The element's `state`, if that is not what is on screen: see `call`.
    pub game_state: Option<State>,
    /// The mode in force: a study is a replay, and a question is a puzzle.
    pub mode: Mode,
    /// Null for an illustration.
    pub status: Option<Message>,
    /// Black, then White.
    pub sides: Vec<SideView>,
    pub board: BoardView,
    /// The range of `goTo`.
    pub first_ply: usize,
    pub last_ply: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub advice: Option<Advice>,
    /// The record's comment on the move on screen, or a puzzle's prompt or explanation.
    pub comment: Option<String>,
    /// The id of the last named opening reached.
    pub opening: Option<String>,

    /// The levels beaten without help.
    pub beaten: Vec<Level>,
    /// The level that Match my level would choose now.
    pub matched_level: Level,
    /// On the site's Play, Learn and Puzzles, once it has been read.
    pub overview: Option<Overview>,
}

fn tagged_routes<S: Serializer>(routes: &[Route], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(routes.iter().map(super::json::with_tag))
}

/// The element's `state`, but for the name of the opening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct State {
    pub position: Position,
    pub turn: Option<Color>,
    pub legal: SquareSet,
    pub black: u32,
    pub white: u32,
    pub moves: Moves,
    pub ply: usize,
    pub over: bool,
    pub winner: Option<Winner>,
    pub thinking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Winner {
    Black,
    White,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SideView {
    pub color: Color,
    pub player: Player,
    /// Null while it is hidden.
    pub count: Option<u32>,
    /// On turn, or the winner.
    pub active: bool,
    /// Whether the computer answers for it just now.
    pub computer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Player {
    /// Known only by color.
    Unnamed,
    You,
    Computer {
        level: Level,
    },
    Named {
        name: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// That of the state, except while a line is played out, and in a whole game's numbered diagram.
    pub position: Position,
    /// The squares on which a tap does something.
    pub playable: SquareSet,
    /// How many taps in a row were on other squares. The dots pulse at each.
    pub missed_taps: u32,
    pub last_move: Option<Square>,
    /// At most one for a square.
    pub marks: Vec<Mark>,
    /// The line that is being played out.
    pub shown_line: Option<Moves>,
    /// The position from which to animate this one, if not the one that was drawn before.
    pub arrives_from: Option<Position>,
}

impl BoardView {
    pub fn new(cursor: &Cursor, playable: SquareSet, first_numbered: Option<usize>) -> Self {
        let (position, last_move) = (cursor.position(), cursor.path().last().copied());
        let mut board = Self { position, playable, last_move, ..Self::default() };
        let unnumbered = first_numbered.map_or(usize::MAX, |first| first - 1);
        for (&square, number) in cursor.path().iter().zip(1..).skip(unnumbered) {
            board.mark(square).number = Some(number);
        }
        board
    }

    pub fn mark(&mut self, square: Square) -> &mut Mark {
        let index = self.marks.iter().position(|mark| mark.square == square).unwrap_or_else(|| {
            self.marks.push(Mark {
                square,
                pointer: None,
                label: None,
                number: None,
                score: None,
                book: false,
            });
            self.marks.len() - 1
        });
        &mut self.marks[index]
    }

    /// A square keeps the first pointer that it is given.
    pub fn point(&mut self, square: Square, pointer: Pointer) {
        self.mark(square).pointer.get_or_insert(pointer);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mark {
    pub square: Square,
    pub pointer: Option<Pointer>,
    pub label: Option<String>,
    /// The move that placed the disc.
    pub number: Option<usize>,
    pub score: Option<Scored>,
    /// Whether that score is known to be the book's.
    pub book: bool,
}

/// How the coach points at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pointer {
    Best,
    Mistake,
    Concerned,
}

/// A notice without an offer may be closed after a while, unless it is `lasting`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub message: Message,
    pub offer: Option<Offer>,
    /// Whether it tells of a fault that is still there.
    pub lasting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Offer {
    Retry,
    Resume {
        id: Id,
    },
    /// Brings back what was deleted.
    Undelete,
}

/// What the coach says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub title: Option<Message>,
    pub reason: Option<Message>,
    /// The play that shows the reason, which `showLine` takes. For a mistake there are two: after
    /// the move that was played, and after the better one.
    pub lines: Vec<Moves>,
    pub tone: Tone,
    /// Whether more words are on their way from the engine.
    pub pending: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    /// A mistake that is not among those that mattered.
    Minor,
    Bad,
}

/// A link to what is on screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ShareLink {
    /// With its `#`. It goes after the address of the site's `index.html`.
    pub fragment: String,
    /// What the record has and the link has not, as nouns.
    pub leaves_out: Vec<Message>,
}
