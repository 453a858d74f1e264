//! Asking for a better move than a mistake, in the review and in practice.

use crate::board::Board;
use crate::context::Context;
use crate::model::{Card, was_ahead};
use crate::status::about_turn;
use crate::topic::{Topic, reason_request};
use coach::solutions::MIDGAME_MS;
use engine::Score;
use protocol::screens::QuestionStage;
use protocol::{Message, Mode, Pointer, Request, Tone};
use rules::{Square, SquareSet};

/// The board stays on the position. A try is shown as a mark, and is not played.
#[derive(Debug)]
pub struct Question {
    pub card: Card,
    pub stage: QuestionStage,
    tried: Option<Square>,
    wrong: SquareSet,
}

impl Question {
    pub const fn new(card: Card) -> Self {
        Self { card, stage: QuestionStage::Asking, tried: None, wrong: SquareSet::EMPTY }
    }

    pub const fn is_told(&self) -> bool {
        matches!(self.stage, QuestionStage::Found | QuestionStage::Shown)
    }

    /// `None` until the first try has been judged or the answer shown.
    pub fn at_first_try(&self) -> Option<bool> {
        let is_missed = !self.wrong.is_empty() || self.stage == QuestionStage::Shown;
        (is_missed || self.is_told()).then_some(!is_missed)
    }

    pub const fn try_move(&mut self, square: Square) {
        (self.tried, self.stage) = (Some(square), QuestionStage::Grading);
    }

    pub fn show_answer(&mut self) {
        if !self.is_told() {
            (self.tried, self.stage) = (None, QuestionStage::Shown);
        }
    }

    /// The search that the try is waiting for. The card's own word on a move outranks any.
    pub fn search(&self, cx: &Context) -> Option<Request> {
        let (card, tried) =
            (&self.card, self.tried.filter(|_| self.stage == QuestionStage::Grading)?);
        let is_known = card.answers.with(card.mistake.square).contains(tried);
        let moves = SquareSet::from(tried).with(card.mistake.best);
        cx.knowledge.search_for(card.cursor.position(), moves, MIDGAME_MS).filter(|_| !is_known)
    }

    pub fn advance(&mut self, cx: &Context) {
        let is_due = self.stage == QuestionStage::Grading && self.search(cx).is_none();
        let Some(tried) = self.tried.filter(|_| is_due) else { return };
        let verdict = cx.knowledge.verdict(self.card.cursor.position());
        let is_fine = verdict.and_then(|it| it.grade(tried)).is_some_and(|it| !it.mistake);
        if self.card.answers.contains(tried) || is_fine && tried != self.card.mistake.square {
            self.stage = QuestionStage::Found;
        } else {
            (self.stage, self.wrong) = (QuestionStage::Asking, self.wrong.with(tried));
        }
    }

    /// `title` and `task` are what is said until the first try.
    pub fn board(&self, title: Message, task: Message) -> Board<'_> {
        let (card, position) = (&self.card, self.card.cursor.position());
        let grade = card.mistake;
        let keeps_win = was_ahead(grade) && grade.score - grade.loss <= Score::ZERO;
        let about = |key, square| Message::new(key).with("move", square);
        let (title, tone) = match (self.stage, self.tried) {
            (QuestionStage::Found, Some(tried)) if tried != grade.best => {
                (about("walk.foundOther", tried).with("best", grade.best), Tone::Good)
            }
            (QuestionStage::Found, _) if keeps_win => {
                (about("walk.foundWin", grade.best), Tone::Good)
            }
            (QuestionStage::Found, _) => (about("walk.found", grade.best), Tone::Good),
            (QuestionStage::Shown, _) => (about("walk.shown", grade.best), Tone::Plain),
            (QuestionStage::Asking, Some(tried)) if tried == grade.square => {
                (about("walk.same", tried), Tone::Minor)
            }
            (QuestionStage::Asking, Some(tried)) => (about("walk.wrong", tried), Tone::Minor),
            (QuestionStage::Asking | QuestionStage::Grading, _) => (title, Tone::Plain),
        };
        let mut topic = Topic::new(position, title);
        topic.advice.tone = tone;
        topic.pointers.push((grade.square, Pointer::Mistake));
        if self.is_told() {
            let right = self.tried.into_iter().chain([grade.best]);
            topic.pointers.extend(right.map(|square| (square, Pointer::Best)));
            (topic.reason, topic.explanation) =
                (Some(reason_request(position, grade)), card.explanation.clone());
        } else {
            topic.pointers.extend(self.wrong.iter().map(|square| (square, Pointer::Mistake)));
            topic.pointers.extend(self.tried.map(|square| (square, Pointer::Concerned)));
            topic.advice.reason =
                Some(if self.wrong.is_empty() { task } else { Message::new("walk.tryAgain") });
        }
        let (refusal, status) = match self.stage {
            QuestionStage::Asking => (None, about_turn("status.puzzle", position.side())),
            QuestionStage::Grading => (Some("game.outOfTurn"), Message::new("status.grading")),
            QuestionStage::Found => (Some("game.puzzleOver"), Message::new("status.solved")),
            QuestionStage::Shown => {
                (Some("game.puzzleOver"), about_turn("status.turn", position.side()))
            }
        };
        Board {
            first_ply: card.cursor.ply(),
            refusal,
            is_waiting: self.stage == QuestionStage::Grading,
            topic: Some(topic),
            status: Some(status),
            ..Board::new(Mode::Puzzle, &card.cursor)
        }
    }
}
