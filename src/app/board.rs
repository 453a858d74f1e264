//! What a screen puts on the board. The session works out the rest: who may move, where undo leads,
//! the computer's turn, hints and scores.

use crate::topic::Topic;
use coach::Scored;
use engine::Level;
use protocol::{Id, Message, Mode, Player};
use records::tree::{Cursor, Marking, Tree};
use rules::{Color, Position, Square, SquareSet};

pub struct Board<'a> {
    pub mode: Mode,
    pub cursor: &'a Cursor,
    /// What a whole export writes, if that is more than the line on screen.
    pub record: Option<&'a Tree>,
    /// Black, then White.
    pub players: [Player; 2],
    /// Who is shown, if the record does not name them yet.
    pub seated: Option<[Player; 2]>,
    /// The game that a hint or scores would help with.
    pub game: Option<Id>,
    /// The first ply that can be shown, and the first whose move undo can take back.
    pub first_ply: usize,
    pub first_choice: usize,
    /// Whether undo leads on from there to another game.
    pub has_previous: bool,
    /// The color that the computer answers for, and how. Without a `reply` it waits.
    pub computer: Option<Color>,
    pub reply: Option<ComputerReply>,
    /// The color that the page moves for.
    pub external: Option<Color>,
    /// The key of the reason why no human may move just now, apart from whose turn it is.
    pub refusal: Option<&'static str>,
    /// Whether a tap on any square does something, as in the editor.
    pub takes_any_tap: bool,
    /// Whether the player has to wait for the screen's searches.
    pub is_waiting: bool,
    pub allows_hint: bool,
    /// The move that a hint must name, where that is not for a new search to say.
    pub answer: Option<Square>,
    pub scores: Scores,
    /// Whether the discs are for the player to count.
    pub hides_counts: bool,
    pub topic: Option<Topic>,
    pub status: Option<Message>,
    pub comment: Option<&'a str>,
    pub marks: &'a [Marking],
    /// What to draw in place of the cursor's position, and whom to show as on turn.
    pub drawn: Option<Position>,
    pub active: Option<Color>,
    /// Whether the last move is played again when the position comes on screen.
    pub replays_last_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerReply {
    Search { level: Level, think_ms: u32 },
    Prepared(Square),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scores {
    Off,
    /// The coach is to score every move.
    Wanted,
    /// By the screen's own analysis, the best first, each with whether it is the book's.
    Given(Vec<(Scored, bool)>),
}

impl<'a> Board<'a> {
    pub fn new(mode: Mode, cursor: &'a Cursor) -> Self {
        Self {
            mode,
            cursor,
            record: None,
            players: [Player::Unnamed, Player::Unnamed],
            seated: None,
            game: None,
            first_ply: 0,
            first_choice: 0,
            has_previous: false,
            computer: None,
            reply: None,
            external: None,
            refusal: None,
            takes_any_tap: false,
            is_waiting: false,
            allows_hint: false,
            answer: None,
            scores: Scores::Off,
            hides_counts: false,
            topic: None,
            status: None,
            comment: None,
            marks: &[],
            drawn: None,
            active: None,
            replays_last_move: false,
        }
    }

    pub fn position(&self) -> Position {
        self.cursor.position()
    }

    fn is_turn_of(&self, color: Option<Color>) -> bool {
        color.is_some() && color == self.position().turn()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_turn_of(self.computer)
    }

    pub fn is_pages_turn(&self) -> bool {
        self.is_turn_of(self.external)
    }

    /// The key of the reason why no human may move just now.
    pub fn why_not(&self) -> Option<&'static str> {
        let turn = self.is_computers_turn().then_some("game.outOfTurn");
        self.refusal.or(turn).or(self.is_pages_turn().then_some("game.friendsTurn"))
    }

    /// The moves that a human may play just now.
    pub fn playable(&self) -> SquareSet {
        if self.why_not().is_some() { SquareSet::EMPTY } else { self.position().legal() }
    }

    pub fn can_hint(&self) -> bool {
        self.allows_hint && !self.playable().is_empty()
    }

    fn is_choice(&self, ply: usize) -> bool {
        self.cursor.move_at(ply).is_some_and(|played| Some(played.color()) != self.computer)
    }

    /// The last ply at which a human chose a move.
    pub fn previous_choice(&self) -> Option<usize> {
        (self.first_choice.max(self.first_ply)..self.cursor.ply())
            .rev()
            .find(|&ply| self.is_choice(ply))
    }

    pub fn next_choice(&self) -> usize {
        let last = self.cursor.last_ply();
        (self.cursor.ply() + 1..last).find(|&ply| self.is_choice(ply)).unwrap_or(last)
    }
}
