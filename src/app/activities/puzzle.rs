//! Puzzles: those that a page poses, a second try at a mistake, and practice.

use super::{Behaviour, Strength};
use crate::context::Context;
use crate::graded_line::FIRST_PASS_MS;
use crate::library::PracticeItem;
use crate::saved_game::Practised;
use crate::status::{about_turn, status};
use crate::topic::{Topic, move_title, outcome_key};
use coach::Theme;
use coach::solutions::{MIDGAME_MS, is_ending, solves, think_ms};
use coach::verdict::{Grade, Verdict};
use engine::{Level, Score};
use protocol::{
    Event, GameId, Message, Mode, Mover, Pointer, PuzzleStage, PuzzleView, Request, Tone, View,
    WayBack,
};
use records::tree::Cursor;
use rules::{Color, MoveLine, Played, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Page,
    SecondTry,
    Practice,
}

/// Its moves are never added to a game's tree.
#[derive(Debug)]
pub struct Puzzle {
    origin: Origin,
    game: GameId,
    cursor: Cursor,
    /// The ply at which it is posed.
    first_ply: usize,
    solver: Color,
    stage: PuzzleStage,
    tries: u32,
    hinted: bool,
    /// The theme to which practice is limited.
    theme: Option<Theme>,
    /// Whether the solver has asked why the last try failed.
    pub asked_why: bool,
    pub is_over_review: bool,
}

impl Puzzle {
    /// `None` if the line has ended.
    fn new(origin: Origin, game: GameId, line: MoveLine) -> Option<Self> {
        let (solver, first_ply) = (line.end().turn()?, line.moves().len());
        let (cursor, stage) = (Cursor::at_end(line), PuzzleStage::Solving);
        Some(Self {
            origin,
            game,
            cursor,
            first_ply,
            solver,
            stage,
            tries: 0,
            hinted: false,
            is_over_review: false,
            theme: None,
            asked_why: false,
        })
    }

    pub fn of_page(cx: &Context) -> Option<Self> {
        Self::new(Origin::Page, cx.table.game, cx.game().cursor.so_far())
    }

    pub fn second_try(game: GameId, line: MoveLine) -> Option<Self> {
        Self::new(Origin::SecondTry, game, line)
    }

    pub fn practice(
        cx: &mut Context,
        PracticeItem { id, ply }: PracticeItem,
        theme: Option<Theme>,
    ) -> Option<Self> {
        cx.note_help(id);
        cx.knowledge.recall(cx.library.game(id));
        Some(Self {
            theme,
            ..Self::new(Origin::Practice, id, cx.library.game(id).line().up_to(ply))?
        })
    }

    pub fn practised_item(&self) -> Option<PracticeItem> {
        let item = PracticeItem { id: self.game, ply: self.first_ply };
        (self.origin == Origin::Practice).then_some(item)
    }

    /// What the review found in the puzzle's position. It outranks any later search.
    fn reviewed<'a>(&self, cx: &'a Context) -> Option<&'a Verdict> {
        let saved = cx.library.game(self.game).verdicts.get(self.first_ply)?.as_ref();
        saved.filter(|_| self.origin != Origin::Page)
    }

    fn grade(&self, cx: &Context, played: Played) -> Option<Grade> {
        self.reviewed(cx).and_then(|it| it.grade(played.square)).or(cx.knowledge.grade(played))
    }

    /// The squares that the page says solve the move just tried, if it says.
    fn given_answer(&self, cx: &Context) -> Option<SquareSet> {
        let applies = self.origin == Origin::Page && self.cursor.ply() <= self.first_ply + 1;
        (applies && !cx.settings.answer.is_empty()).then_some(cx.settings.answer)
    }

    /// Every reason names the better move, so it waits until it is asked for. A second try hides
    /// nothing, since the review has named the move.
    fn shows_reason(&self) -> bool {
        self.stage == PuzzleStage::Failed && (self.asked_why || self.origin == Origin::SecondTry)
    }

    /// The search that the move just tried is waiting for.
    fn search(&self, cx: &Context) -> Option<Request> {
        let Played { before, square, .. } = self.cursor.last_move()?;
        let (answer, known) = (self.given_answer(cx), &cx.knowledge);
        if let Some(answer) = answer.filter(|_| self.shows_reason()) {
            return known.search_for(
                before,
                (answer & before.legal()).with(square),
                think_ms(before),
            );
        }
        if self.stage != PuzzleStage::Grading {
            return None;
        }
        if self.origin != Origin::Page {
            // A move that the review has scored needs no search, and nor does one that is known.
            let is_known = self.reviewed(cx).is_some_and(|it| it.score_of(square).is_some());
            known.search_for(before, square.into(), FIRST_PASS_MS).filter(|_| !is_known)?;
            return known.search_for(before, square.into(), MIDGAME_MS);
        }
        // With a given answer, the engine is needed only to play an ending out.
        let plays_out = is_ending(before) && cx.settings.plays_out;
        let is_needed = answer.is_none_or(|answer| answer.contains(square) && plays_out);
        known.search_for(before, square.into(), think_ms(before)).filter(|_| is_needed)
    }

    fn judge(&mut self, cx: &mut Context, played: Played) {
        let (grade, from_page) = (self.grade(cx, played), self.origin == Origin::Page);
        let right = match (self.given_answer(cx), grade) {
            (Some(answer), _) => answer.contains(played.square),
            (None, Some(grade)) if from_page => solves(grade),
            (None, grade) => grade.is_some_and(|grade| !grade.mistake),
        };
        // Only an exact ending is played out. Elsewhere the best move is an estimate.
        let is_exact = grade.is_some_and(|grade| grade.exact);
        if right && from_page && cx.settings.plays_out && is_exact && !played.after.is_over() {
            self.stage = PuzzleStage::Solving;
        } else {
            self.end_try(cx, right);
        }
        if self.origin == Origin::Practice && self.tries == 1 {
            let (ply, date) = (self.first_ply, cx.now);
            let practised = &mut cx.library.change(self.game).practised;
            practised.retain(|earlier| earlier.ply != ply);
            practised.push(Practised { ply, solved: right && !self.hinted, date });
        }
    }

    fn end_try(&mut self, cx: &mut Context, solved: bool) {
        self.stage = if solved { PuzzleStage::Solved } else { PuzzleStage::Failed };
        let own = self.cursor.line().history().filter(|it| it.color() == self.solver).last();
        cx.events.extend(own.map(|played| Event::Attempt { solved, square: played.square }));
    }

    /// Its prompt is the comment on its position, and its explanation the last one on the line
    /// that was tried.
    fn comment<'a>(&self, cx: &'a Context) -> Option<&'a str> {
        let (tree, path) = (&cx.library.game(self.game).tree, self.cursor.path());
        let judged = path.len() - usize::from(self.stage == PuzzleStage::Grading);
        (self.first_ply..=judged).rev().chain([0]).find_map(|ply| tree.comment(&path[..ply]))
    }
}

impl Behaviour for Puzzle {
    fn mode(&self) -> Mode {
        Mode::Puzzle
    }

    fn game(&self, _: &Context) -> GameId {
        self.game
    }

    fn cursor<'a>(&'a self, _: &'a Context) -> &'a Cursor {
        &self.cursor
    }

    fn first_ply(&self, _: &Context) -> usize {
        self.first_ply
    }

    /// There is no redo: a move that was taken back must be found again.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        if ply < self.cursor.ply() {
            self.cursor = Cursor::at_end(self.cursor.line().up_to(ply));
            self.stage = PuzzleStage::Solving;
        }
    }

    fn computer(&self, _: &Context) -> Option<Color> {
        Some(!self.solver)
    }

    fn strength(&self, _: &Context) -> Option<Strength> {
        let strength = Strength { level: Level::Max, think_ms: think_ms(self.cursor.position()) };
        (self.stage == PuzzleStage::Solving).then_some(strength)
    }

    fn refusal(&self, _: &Context) -> Option<&'static str> {
        match self.stage {
            _ if self.cursor.position().is_over() => None,
            PuzzleStage::Solving => None,
            PuzzleStage::Grading => Some("game.outOfTurn"),
            PuzzleStage::Solved | PuzzleStage::Failed => Some("game.puzzleOver"),
        }
    }

    fn play(&mut self, cx: &mut Context, square: Square, by: Mover) {
        let Ok(played) = self.cursor.play(square) else { return };
        if by == Mover::Human {
            (self.stage, self.asked_why) = (PuzzleStage::Grading, false);
            self.tries += 1;
        } else if played.after.is_over() {
            self.end_try(cx, true);
        }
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

    fn is_waiting(&self, _: &Context) -> bool {
        self.stage == PuzzleStage::Grading
    }

    fn note_hint(&mut self) {
        self.hinted = true;
    }

    fn answer(&self, cx: &Context) -> Option<Square> {
        let position = self.cursor.position();
        let given = self.given_answer(cx).and_then(|answer| (answer & position.legal()).first());
        let reviewed = self.reviewed(cx).map(|verdict| verdict.best.square);
        given.or(reviewed).filter(|_| self.cursor.ply() == self.first_ply)
    }

    fn topic(&self, cx: &Context) -> Option<Topic> {
        let solved = self.stage == PuzzleStage::Solved;
        let played =
            self.cursor.last_move().filter(|_| solved || self.stage == PuzzleStage::Failed)?;
        let (grade, answer) = (self.grade(cx, played), self.given_answer(cx));
        let judged = grade.filter(|_| answer.is_none());
        let key = judged.and_then(outcome_key).unwrap_or(verdict_key(played, judged, solved));
        let title = move_title(key, played, grade)
            .with("black", played.after.count(Color::Black))
            .with("white", played.after.count(Color::White));
        let mut topic = Topic::new(played.before, title);
        topic.advice.tone = if solved { Tone::Good } else { Tone::Bad };
        if !solved {
            topic.pointers.push((played.square, Pointer::Mistake));
            topic.advice.can_explain = !self.shows_reason();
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

    fn status(&self, cx: &Context) -> Option<Message> {
        let usual = status(&self.cursor, self.computer(cx));
        Some(match self.stage {
            PuzzleStage::Grading => Message::new("status.grading"),
            PuzzleStage::Solved => Message::new("status.solved"),
            PuzzleStage::Failed => Message::new("status.failed"),
            _ if self.cursor.ply() == self.first_ply => about_turn("status.puzzle", self.solver),
            _ if usual.key == "status.yourTurn" => about_turn("status.keepGoing", self.solver),
            PuzzleStage::Solving => usual,
        })
    }

    fn way_back(&self, _: &Context) -> Option<WayBack> {
        match self.origin {
            Origin::Page => None,
            Origin::SecondTry => Some(WayBack::Review),
            Origin::Practice if self.is_over_review => Some(WayBack::Review),
            Origin::Practice => Some(WayBack::Game),
        }
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        let others = self
            .practised_item()
            .map(|item| cx.library.to_practise_in(self.theme, Some(item)).len());
        view.puzzle =
            Some(PuzzleView { stage: self.stage, more_to_practise: others, theme: self.theme });
        if self.origin == Origin::Page {
            view.comment = self.comment(cx).map(String::from);
        }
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
