//! A puzzle that a page or a link poses.

use super::{Handled, Next, Screen};
use crate::board::{Board, ComputerReply};
use crate::context::Context;
use crate::place::Bookmark;
use crate::status::{about_turn, status};
use crate::topic::{Topic, move_title, outcome_key};
use coach::solutions::{is_ending, think_ms};
use coach::verdict::Grade;
use engine::{Level, Score};
use protocol::screens::{PuzzleAction, PuzzleStage, PuzzleView};
use protocol::{
    Event, Message, Mode, Mover, Pointer, Request, Route, ScreenAction, ScreenView, Tone,
};
use records::tree::{Cursor, Tree};
use rules::{Color, MoveLine, Played, Square, SquareSet};

/// Its moves are never added to a game.
#[derive(Debug)]
pub struct Puzzle {
    /// Whether it is posed on the game on the table, which then has its comments and marks.
    is_of_page: bool,
    cursor: Cursor,
    /// The ply at which it is posed.
    first_ply: usize,
    solver: Color,
    /// The squares that solve its first move. If there are none, the engine judges.
    answer: SquareSet,
    stage: PuzzleStage,
    /// Whether the solver has asked why the last try failed.
    asked_why: bool,
}

impl Puzzle {
    pub fn of_link(line: MoveLine, answer: SquareSet) -> Self {
        let (solver, first_ply, stage) =
            (line.end().side(), line.moves().len(), PuzzleStage::Solving);
        let cursor = Cursor::at_end(line);
        Self { is_of_page: false, cursor, first_ply, solver, answer, stage, asked_why: false }
    }

    pub fn of_page(cx: &Context) -> Self {
        Self {
            is_of_page: true,
            ..Self::of_link(cx.table.game.cursor.so_far(), cx.settings().answer)
        }
    }

    /// The squares that are said to solve the move just tried, if any are.
    fn given_answer(&self) -> Option<SquareSet> {
        (self.cursor.ply() <= self.first_ply + 1 && !self.answer.is_empty()).then_some(self.answer)
    }

    /// Every reason names the better move, so it waits until it is asked for.
    fn shows_reason(&self) -> bool {
        self.stage == PuzzleStage::Failed && self.asked_why
    }

    /// The search that the move just tried is waiting for.
    fn search(&self, cx: &Context) -> Option<Request> {
        let Played { before, square, .. } = self.cursor.last_move()?;
        let search = |moves| cx.knowledge.search_for(before, moves, think_ms(before));
        if let Some(answer) = self.given_answer().filter(|_| self.shows_reason()) {
            return search((answer & before.legal()).with(square));
        }
        // With a given answer, the engine is needed only to play an ending out.
        let plays_out = is_ending(before) && cx.settings().plays_out;
        let is_needed =
            self.given_answer().is_none_or(|answer| answer.contains(square) && plays_out);
        search(square.into()).filter(|_| is_needed && self.stage == PuzzleStage::Grading)
    }

    fn judge(&mut self, cx: &mut Context, played: Played) {
        let grade = cx.knowledge.grade(played);
        let right = match self.given_answer() {
            Some(answer) => answer.contains(played.square),
            None => grade.is_some_and(|grade| !grade.mistake),
        };
        // Only an exact ending is played out. Elsewhere the best move is an estimate.
        let is_exact = grade.is_some_and(|grade| grade.exact);
        if right && cx.settings().plays_out && is_exact && !played.after.is_over() {
            self.stage = PuzzleStage::Solving;
        } else {
            self.end_try(cx, right);
        }
    }

    fn end_try(&mut self, cx: &mut Context, solved: bool) {
        self.stage = if solved { PuzzleStage::Solved } else { PuzzleStage::Failed };
        let own = self.cursor.line().history().filter(|it| it.color() == self.solver).last();
        cx.events.extend(own.map(|played| Event::Attempt { solved, square: played.square }));
    }

    /// Its prompt is the comment on its position, and its explanation the last one on the line
    /// that was tried.
    fn comment<'a>(&self, record: &'a Tree) -> Option<&'a str> {
        let path = self.cursor.path();
        let judged = path.len() - usize::from(self.stage == PuzzleStage::Grading);
        (self.first_ply..=judged).rev().chain([0]).find_map(|ply| record.comment(&path[..ply]))
    }

    fn topic(&self, cx: &Context) -> Option<Topic> {
        let solved = self.stage == PuzzleStage::Solved;
        let played =
            self.cursor.last_move().filter(|_| solved || self.stage == PuzzleStage::Failed)?;
        let (grade, answer) = (cx.knowledge.grade(played), self.given_answer());
        let judged = grade.filter(|_| answer.is_none());
        let key = judged.and_then(outcome_key).unwrap_or(verdict_key(played, judged, solved));
        let title = move_title(key, played, grade)
            .with("black", played.after.count(Color::Black))
            .with("white", played.after.count(Color::White));
        let mut topic = Topic::new(played.before, title);
        topic.advice.tone = if solved { Tone::Good } else { Tone::Bad };
        if !solved {
            topic.pointers.push((played.square, Pointer::Mistake));
        }
        if !self.shows_reason() {
            return Some(topic);
        }
        // The engine explains the page's answer only where it agrees with it.
        let agrees =
            |it: &Grade| answer.is_none_or(|answer| it.mistake && answer.contains(it.best));
        let answer = answer.unwrap_or_default() & played.before.legal();
        match grade.filter(|grade| agrees(grade) && self.search(cx).is_none()) {
            Some(grade) => topic.explain(grade),
            None => topic.pointers.extend(answer.iter().map(|square| (square, Pointer::Best))),
        }
        topic.advice.reason =
            answer.first().map(|best| Message::new("coach.answerIs").with("best", best));
        Some(topic)
    }

    fn status(&self) -> Message {
        let usual = status(&self.cursor, Some(!self.solver));
        match self.stage {
            PuzzleStage::Grading => Message::new("status.grading"),
            PuzzleStage::Solved => Message::new("status.solved"),
            PuzzleStage::Failed => Message::new("status.failed"),
            _ if self.cursor.ply() == self.first_ply => about_turn("status.puzzle", self.solver),
            _ if usual.key == "status.yourTurn" => about_turn("status.keepGoing", self.solver),
            _ if usual.key == "status.thinking" => about_turn("status.right", !self.solver),
            _ if usual.key == "status.computerPasses" => {
                about_turn("status.rightAgain", self.solver)
            }
            PuzzleStage::Solving => usual,
        }
    }
}

impl Screen for Puzzle {
    fn route(&self, _: &Context) -> Route {
        Route::Link
    }

    fn view(&self, _: &Context) -> ScreenView {
        let can_explain = self.stage == PuzzleStage::Failed && !self.asked_why;
        ScreenView::Puzzle(PuzzleView { stage: self.stage, can_explain })
    }

    fn act(&mut self, _: &mut Context, action: ScreenAction) -> Handled {
        self.asked_why |= action == ScreenAction::InPuzzle { action: PuzzleAction::Explain };
        Ok(Next::Stay)
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(played) = self.cursor.last_move()
            && self.stage == PuzzleStage::Grading
            && self.search(cx).is_none()
        {
            self.judge(cx, played);
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        self.search(cx).into_iter().collect()
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (position, is_posed) = (self.cursor.position(), self.cursor.ply() == self.first_ply);
        let reply = ComputerReply::Search { level: Level::Max, think_ms: think_ms(position) };
        let mut board = Board {
            first_ply: self.first_ply,
            computer: Some(!self.solver),
            reply: (self.stage == PuzzleStage::Solving).then_some(reply),
            refusal: match self.stage {
                _ if position.is_over() => None,
                PuzzleStage::Solving => None,
                PuzzleStage::Grading => Some("game.outOfTurn"),
                PuzzleStage::Solved | PuzzleStage::Failed => Some("game.puzzleOver"),
            },
            is_waiting: self.stage == PuzzleStage::Grading,
            allows_hint: true,
            answer: (self.answer & position.legal()).first().filter(|_| is_posed),
            topic: self.topic(cx),
            status: Some(self.status()),
            ..Board::new(Mode::Puzzle, &self.cursor)
        };
        if self.is_of_page {
            let (game, record) = (&cx.table.game, &cx.table.game.record);
            board.players = cx.with_given_names(Some(game.id), game.players.named(&record.tags));
            (board.record, board.comment) = (Some(record), self.comment(record));
            // It may ask "A or B?". Any later mark could give its answer away.
            let posed = record.node(self.cursor.path()).filter(|_| is_posed);
            board.marks = posed.map_or(&[], |node| &node.notes().marks);
        }
        Some(board)
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        let Ok(played) = self.cursor.play(square) else { return };
        if by == Mover::Human {
            (self.stage, self.asked_why) = (PuzzleStage::Grading, false);
        } else if played.after.is_over() {
            self.end_try(cx, true);
        }
    }

    /// There is no redo: a move that was taken back must be found again.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        if ply < self.cursor.ply() {
            self.cursor = Cursor::at_end(self.cursor.line().up_to(ply));
            self.stage = PuzzleStage::Solving;
        }
    }

    fn answers(&self, _: &Context) -> SquareSet {
        self.answer
    }

    fn bookmark(&self, _: &Context) -> Option<Bookmark> {
        None
    }
}

fn verdict_key(played: Played, grade: Option<Grade>, solved: bool) -> &'static str {
    match grade {
        _ if solved && played.after.is_over() => "coach.playedOut",
        None if solved => "coach.answer",
        None => "coach.notAnswer",
        Some(grade) if solved && grade.loss > Score::ZERO => "coach.goodEnough",
        Some(_) if solved => "coach.found",
        Some(grade) if !grade.exact => "coach.worseAbout",
        Some(grade) if grade.score > grade.loss => "coach.stillWins",
        Some(grade) if grade.score > Score::ZERO => "coach.losesWin",
        Some(_) => "coach.worse",
    }
}
