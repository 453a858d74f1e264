//! The review as a walk: a summary, a few moments, and what to do next.

mod words;

use super::{Handled, Next, Screen, play, study};
use crate::board::Board;
use crate::context::Context;
use crate::library::{Unread, Value};
use crate::model::{Game, Moment, MomentKind, Review, habits};
use crate::place::Bookmark;
use crate::question::Question;
use crate::reviewer::{FIRST_PASS_MS, Reviewer};
use crate::status::{ending, status};
use crate::topic::Topic;
use protocol::screens::{MomentView, ReviewAction, ReviewStage, ReviewView, Walk};
use protocol::{
    Habit, Id, Message, Mode, Mover, Opponent, Pointer, Request, Route, ScreenAction, ScreenView,
    Tone,
};
use records::tree::{Cursor, Tree};
use rules::{Color, Square};
use std::rc::Rc;
use words::Narrator;

#[derive(Debug)]
pub struct ReviewScreen {
    /// As it was when the screen was opened.
    game: Rc<Game>,
    /// It stays the same for as long as it is being read.
    review: Option<Rc<Review>>,
    /// The least time that each move must have had.
    think_ms: u32,
    side: Option<Color>,
    /// The player's color, if it is known.
    own: Option<Color>,
    step: usize,
    cursor: Cursor,
    /// One for each moment that is a mistake, by the moments' order.
    questions: Vec<Option<Question>>,
    habit: Option<Habit>,
    cards: usize,
}

pub fn open(cx: &mut Context, id: Id) -> Handled {
    let (game, review) = (cx.find_game(id), cx.library.get::<Review>(id));
    let (game, _) = (game?, review?);
    if !cx.allows_coach(&game) || !game.can_be_reviewed() {
        return Err(Message::new("game.noReview").into());
    }
    cx.note_help(Some(id), "game.help.study");
    if game.is_listed() {
        open_game(cx, game, FIRST_PASS_MS)
    } else {
        open_record(cx, &game.record, FIRST_PASS_MS)
    }
}

/// Files a record from elsewhere, unless that has been done, and opens its review.
pub fn open_record(cx: &mut Context, record: &Tree, think_ms: u32) -> Handled {
    let (id, known) = cx.find_filed(record)?;
    cx.library.get::<Review>(id)?;
    let game = known.unwrap_or_else(|| {
        let game = Rc::new(Game { id, ..Game::filed(cx.now, record.clone()) });
        cx.library.add(Value::Game(game.clone()));
        game
    });
    open_game(cx, game, think_ms)
}

pub fn open_game(cx: &mut Context, game: Rc<Game>, think_ms: u32) -> Handled {
    let known = cx.library.get::<Review>(game.id)?;
    let own = game.players.side().or(known.and_then(|review| review.own));
    let cursor = Cursor::at_end(game.line());
    let (review, questions, habit) = (None, Vec::new(), None);
    let screen = ReviewScreen {
        game,
        review,
        think_ms,
        side: own,
        own,
        step: 0,
        cursor,
        questions,
        habit,
        cards: 0,
    };
    Ok(screen.into())
}

impl ReviewScreen {
    fn reviewer<'a>(&self, cx: &'a Context) -> Option<&'a Reviewer> {
        cx.reviewers.iter().find(|reviewer| reviewer.game().id == self.game.id)
    }

    /// Takes the saved review, or has one made.
    fn find_review(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let saved = cx.library.get::<Review>(self.game.id)?;
        if self.review.is_some() {
            return Ok(());
        }
        self.review = saved.filter(|it| it.is_of(&self.game) && it.think_ms >= self.think_ms);
        if self.review.is_none() && self.reviewer(cx).is_none() {
            let mut reviewer = Reviewer::new(self.game.clone(), self.own, self.think_ms);
            match reviewer.advance(&cx.knowledge) {
                Some(review) => {
                    self.review = Some(Rc::new(review.clone()));
                    cx.library.add_review(review);
                }
                None => cx.reviewers.push(reviewer),
            }
        }
        if self.review.is_some() {
            self.show_step(self.step);
        }
        Ok(())
    }

    fn moments(&self) -> &[Moment] {
        self.review
            .as_ref()
            .zip(self.side)
            .map_or(&[], |(review, side)| &review.story(side).moments)
    }

    /// That of the step's moment, unless the board has been stepped away from it.
    fn index(&self) -> Option<usize> {
        let index = self.step.checked_sub(1)?;
        (self.moments().get(index)?.ply == self.cursor.ply()).then_some(index)
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().get(self.index()?)
    }

    fn question(&self) -> Option<&Question> {
        self.questions.get(self.index()?)?.as_ref()
    }

    fn question_mut(&mut self) -> Option<&mut Question> {
        let index = self.index()?;
        self.questions.get_mut(index)?.as_mut()
    }

    fn show_step(&mut self, step: usize) {
        self.step = step;
        let Some(review) = self.review.as_ref().filter(|_| self.side.is_some()) else { return };
        if self.questions.is_empty() {
            self.questions =
                self.moments().iter().map(|it| review.card(it.ply).map(Question::new)).collect();
        }
        self.step = step.min(self.moments().len() + 1);
        let moment = self.step.checked_sub(1).and_then(|index| self.moments().get(index));
        self.cursor.go_to(moment.map_or(usize::MAX, |moment| moment.ply));
    }

    fn narrator<'a>(&'a self, cx: &Context) -> Option<Narrator<'a>> {
        let players = cx
            .with_given_names(Some(self.game.id), self.game.players.named(&self.game.record.tags));
        let (review, side) = (self.review.as_ref()?, self.side?);
        Some(Narrator { game: &self.game, review, side, is_own: self.own == Some(side), players })
    }

    /// The game's own costliest theme if it is a habit of late, or else the costliest of late.
    fn find_habit(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let (recent, cards) = (cx.library.recent_reviews(), cx.due_cards());
        let (recent, mut cards) = (recent?, cards?);
        cards.mistakes.retain(|_| cx.library.has_database());
        let own: Vec<_> = self
            .review
            .iter()
            .map(|it| Rc::new(Review { own: self.side, ..Review::clone(it) }))
            .collect();
        let of_late = || {
            habits(&recent, &cards.mistakes).into_iter().next().filter(|_| self.own == self.side)
        };
        (self.habit, self.cards) =
            (habits(&own, &cards.mistakes).into_iter().next().or_else(of_late), cards.count());
        Ok(())
    }

    fn walk(&self, cx: &Context) -> Option<Walk> {
        let narrator = self.narrator(cx)?;
        let moment = |(moment, question): (&Moment, &Option<Question>)| MomentView {
            ply: moment.ply,
            is_mistake: moment.kind != MomentKind::Fine,
            title: narrator.title(moment),
            detail: narrator.detail(moment, question.as_ref().is_some_and(Question::is_told)),
        };
        Some(Walk {
            side: narrator.side,
            leads: narrator.review.leads(narrator.side),
            headline: narrator.headline(),
            summary: narrator.summary(),
            moments: self.moments().iter().zip(&self.questions).map(moment).collect(),
            step: self.step,
            question: self.question().map(|question| question.stage),
            habit: self.habit,
            cards: self.cards,
            can_play_again: cx.is_for_play()
                && self.game.is_finished()
                && !self.game.awaits_player()
                && cx.players().opponent() != Opponent::External,
            by_link: self.game.link().is_some(),
        })
    }
}

impl Screen for ReviewScreen {
    fn route(&self, _: &Context) -> Route {
        Route::Review { id: self.game.id }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let stage = match (self.side, self.walk(cx)) {
            (None, _) => ReviewStage::AskingSide,
            (_, None) => {
                ReviewStage::Grading { percent: self.reviewer(cx).map_or(0, Reviewer::percent) }
            }
            (_, Some(walk)) => ReviewStage::Walk(walk),
        };
        ScreenView::Review(ReviewView { game: self.game.id, stage })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InReview { action } = action else { return Ok(Next::Stay) };
        match action {
            ReviewAction::ChooseSide { color, own } => {
                self.own = self.own.or(own.then_some(color));
                (self.side, self.questions) = (Some(color), Vec::new());
                self.show_step(0);
                let reviewers = cx.reviewers.iter_mut().filter(|it| it.game().id == self.game.id);
                reviewers.for_each(|reviewer| reviewer.own = self.own);
                if let Some(review) = self.review.as_ref().filter(|review| review.own != self.own) {
                    cx.library.add_review(Review { own: self.own, ..Review::clone(review) });
                }
            }
            ReviewAction::Step { step } if self.review.is_some() => self.show_step(step),
            ReviewAction::Step { .. } => {}
            ReviewAction::ShowAnswer => {
                self.question_mut().into_iter().for_each(Question::show_answer)
            }
            ReviewAction::Rematch => return play::rematch(cx, &self.game),
            ReviewAction::Study => {
                return Ok(study::with_grades(cx, self.game.clone(), self.cursor.ply()).into());
            }
        }
        Ok(Next::Stay)
    }

    fn read(&mut self, cx: &mut Context) {
        // Until they have been read, the screen shows progress and no habit.
        let _ = (self.find_review(cx), self.find_habit(cx));
    }

    fn advance(&mut self, cx: &mut Context) {
        self.question_mut().into_iter().for_each(|question| question.advance(cx));
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        let grading = self.reviewer(cx).map_or(&[][..], Reviewer::searches).iter().copied();
        grading.chain(self.question().and_then(|question| question.search(cx))).collect()
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (narrator, moment) = (self.narrator(cx), self.moment());
        let players = cx
            .with_given_names(Some(self.game.id), self.game.players.named(&self.game.record.tags));
        let is_at_end = self.game.is_finished() && self.cursor.next_move().is_none();
        let ending = is_at_end.then(|| ending(&self.game, &players));
        let still = Board {
            refusal: self.cursor.position().turn().map(|_| "game.inReview"),
            status: Some(ending.unwrap_or_else(|| status(&self.cursor, None))),
            ..Board::new(Mode::Replay, &self.cursor)
        };
        let mut board = match (narrator.as_ref().zip(moment), self.question()) {
            (Some((narrator, moment)), Some(question)) => {
                question.board(narrator.title(moment), narrator.task(moment))
            }
            (Some((narrator, moment)), None) => {
                let grade = narrator.review.graded(moment.ply)?.grade;
                let (position, best, exact) = (self.cursor.position(), grade.square, grade.exact);
                let mut topic = Topic::new(position, narrator.title(moment));
                (topic.advice.tone, topic.pointers) = (Tone::Good, vec![(best, Pointer::Best)]);
                topic.reason = Some(Request::ExplainHint { position, best, exact });
                topic.explanation.clone_from(&moment.explanation);
                Board { topic: Some(topic), ..still }
            }
            (None, _) => still,
        };
        board.topic.iter_mut().for_each(|topic| topic.own = self.own);
        if let Some(moment) = moment.filter(|_| !board.is_waiting) {
            board.status = Some(Message::new("walk.move").with("ply", moment.ply + 1));
        }

        let (cursor, record) = (&self.cursor, Some(&self.game.record));
        Some(Board { mode: Mode::Replay, cursor, record, players, first_ply: 0, ..board })
    }

    fn play(&mut self, _: &mut Context, square: Square, _: Mover) {
        self.question_mut().into_iter().for_each(|question| question.try_move(square));
    }

    fn step_to(&mut self, _: &mut Context, ply: usize) {
        self.cursor.go_to(ply);
        let index = self.moments().iter().position(|moment| moment.ply == ply);
        self.step = index.map_or(self.step, |index| index + 1);
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        Some(Bookmark { side: self.side, step: self.step, ..self.route(cx).into() })
    }

    fn resume(&mut self, _: &mut Context, bookmark: &Bookmark) {
        self.side = bookmark.side.or(self.side);
        self.show_step(bookmark.step);
    }
}
