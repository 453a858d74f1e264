//! Asking for the player's own move in one of their lines.

use crate::board::Board;
use crate::model::{LineCard, Lines};
use crate::status::about_turn;
use crate::topic::Topic;
use protocol::screens::QuestionStage;
use protocol::{Id, Message, Mode, Pointer, Tone};
use records::tree::Cursor;
use rules::{Color, MoveLine, Square, SquareSet};

/// The right move is played, so that the line can go on. A wrong one is only marked.
#[derive(Debug)]
pub struct LineQuestion {
    pub id: Id,
    pub side: Color,
    pub cursor: Cursor,
    pub stage: QuestionStage,
    right: SquareSet,
    wrong: SquareSet,
    tried: Option<Square>,
}

impl LineQuestion {
    /// `line` is any way to the card's position, in any orientation.
    pub fn new(lines: &Lines, id: Id, line: MoveLine) -> Self {
        let side = line.end().side();
        let (right, cursor) = (lines.moves(side, line.end()), Cursor::at_end(line));
        let stage = QuestionStage::Asking;
        Self { id, side, cursor, stage, right, wrong: SquareSet::EMPTY, tried: None }
    }

    /// `None` until the first try has been made or the answer shown.
    pub fn at_first_try(&self) -> Option<bool> {
        let is_missed = !self.wrong.is_empty() || self.stage == QuestionStage::Shown;
        (is_missed || self.stage == QuestionStage::Found).then_some(!is_missed)
    }

    pub fn try_move(&mut self, square: Square) {
        self.tried = Some(square);
        if self.right.contains(square) && self.cursor.play(square).is_ok() {
            self.stage = QuestionStage::Found;
        } else {
            self.wrong = self.wrong.with(square);
        }
    }

    pub fn show_answer(&mut self) {
        if self.stage == QuestionStage::Asking {
            self.stage = QuestionStage::Shown;
        }
    }

    /// The other side's move that leads on to `card`, once this one is found.
    pub fn reply_to(&self, lines: &Lines, card: &LineCard) -> Option<Square> {
        let position = self.cursor.position();
        let can_reply = self.stage == QuestionStage::Found && position.turn() == Some(!self.side);
        let mut branches = lines.branches(self.side, position).into_iter().filter(|_| can_reply);
        let found =
            branches.find(|&(_, to)| lines.card(self.side, to).is_some_and(|it| it.id == card.id));
        found.map(|(square, _)| square)
    }

    pub fn board(&self) -> Board<'_> {
        let about = |key, square| Message::new(key).with("move", square);
        let (title, tone) = match (self.stage, self.tried, self.right.first()) {
            (QuestionStage::Found, Some(tried), _) => (about("lines.found", tried), Tone::Good),
            (QuestionStage::Shown, _, Some(right)) => (about("lines.shown", right), Tone::Plain),
            (_, Some(tried), _) => (about("lines.wrong", tried), Tone::Minor),
            _ => (about_turn("walk.card", self.side), Tone::Plain),
        };
        let mut topic = Topic::new(self.cursor.position(), title);
        topic.advice.tone = tone;
        let is_asking = self.stage == QuestionStage::Asking;
        if is_asking {
            let task = if self.wrong.is_empty() { "lines.task" } else { "walk.tryAgain" };
            topic.advice.reason = Some(Message::new(task));
            topic.pointers.extend(self.wrong.iter().map(|square| (square, Pointer::Mistake)));
        } else if self.stage == QuestionStage::Shown {
            topic.pointers.extend(self.right.iter().map(|square| (square, Pointer::Best)));
        }
        let status = match self.stage {
            QuestionStage::Found => Message::new("status.solved"),
            _ => about_turn("status.turn", self.side),
        };
        Board {
            first_ply: self.cursor.ply(),
            refusal: (!is_asking).then_some("game.puzzleOver"),
            topic: Some(topic),
            status: Some(status),
            replays_last_move: true,
            ..Board::new(Mode::Puzzle, &self.cursor)
        }
    }
}
