//! A sitting of cards, or a second try at one mistake.

mod line;

use super::{Handled, Next, Screen};
use crate::board::{Board, ComputerReply};
use crate::context::Context;
use crate::library::Unread;
use crate::model::{Card, LineCard, LineProgress, Lines, Schedule};
use crate::place::Bookmark;
use crate::question::Question;
use crate::topic::Topic;
use crate::trainer::Deck;
use coach::Theme;
use line::LineQuestion;
use protocol::screens::{PracticeAction, PracticeView, QuestionStage};
use protocol::{Message, Mode, Mover, Player, Request, Route, ScreenAction, ScreenView};
use records::tree::Cursor;
use rules::{MoveLine, Square, sort_by_rank};
use std::rc::Rc;

const CARDS_A_SITTING: usize = 10;

#[derive(Debug)]
#[allow(clippy::large_enum_variant)]
enum Asked {
    Mistake(Question),
    Line(LineQuestion, Schedule),
}

impl Asked {
    const fn schedule(&self) -> Schedule {
        match self {
            Self::Mistake(question) => question.card.schedule,
            Self::Line(_, schedule) => *schedule,
        }
    }

    fn save(&mut self, cx: &mut Context, schedule: Schedule) {
        match self {
            Self::Mistake(question) => {
                question.card.schedule = schedule;
                cx.library.add(question.card.clone());
            }
            Self::Line(question, old) => {
                *old = schedule;
                cx.library.add(LineProgress { id: question.id, schedule });
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct Practice {
    theme: Option<Theme>,
    asked: Option<Asked>,
    /// What is left to ask: the mistakes, then the lines.
    mistakes: Vec<Rc<Card>>,
    line_cards: Vec<(LineCard, Schedule)>,
    lines: Rc<Lines>,
    total: usize,
    solved: usize,
    missed: usize,
    /// Whether the cards are the library's, and the one on screen has been marked.
    keeps_score: bool,
    is_marked: bool,
    /// How many cards are put away, once the sitting is over.
    put_away: usize,
    /// What the board shows when nothing is being asked.
    last: Cursor,
}

impl Practice {
    /// Of those that have been due the longest.
    pub fn of_due_cards(cx: &mut Context, theme: Option<Theme>) -> Result<Self, Unread> {
        let Deck { mut mistakes, mut lines } = cx.due_cards()?;
        mistakes.retain(|card| theme.is_none() || card.theme == theme);
        lines.retain(|_| theme.is_none());
        let schedules = mistakes.iter().map(|it| it.schedule).chain(lines.iter().map(|it| it.1));
        let mut queue: Vec<_> = schedules.map(|it| it.due).zip(0..).collect();
        sort_by_rank(&mut queue, |(due, _)| due.unwrap_or_default() as i64);
        queue.truncate(CARDS_A_SITTING);
        let mut is_taken = (0..).map(|index| queue.iter().any(|it| it.1 == index));
        mistakes.retain(|_| is_taken.next() == Some(true));
        lines.retain(|_| is_taken.next() == Some(true));
        let empty = Self { theme, keeps_score: true, lines: cx.lines.clone(), ..Self::default() };
        Ok(empty.begin(Deck { mistakes, lines }))
    }

    pub fn of(card: Card) -> Self {
        Self::default().begin(Deck { mistakes: vec![Rc::new(card)], lines: Vec::new() })
    }

    fn begin(mut self, deck: Deck) -> Self {
        (self.total, self.mistakes, self.line_cards) = (deck.count(), deck.mistakes, deck.lines);
        self.pose_next();
        self
    }

    fn pose_next(&mut self) {
        self.last = match self.asked.take() {
            Some(Asked::Mistake(question)) => question.card.cursor,
            Some(Asked::Line(question, _)) => question.cursor,
            None => Cursor::default(),
        };
        self.is_marked = false;
        if !self.mistakes.is_empty() {
            let card = Rc::unwrap_or_clone(self.mistakes.remove(0));
            self.asked = Some(Asked::Mistake(Question::new(card)));
        } else if let Some((card, _)) = self.line_cards.first() {
            self.pose_line(0, card.line.clone());
        }
    }

    fn pose_line(&mut self, index: usize, line: MoveLine) {
        let (card, schedule) = self.line_cards.remove(index);
        let question = LineQuestion::new(&self.lines, card.id, line);
        (self.asked, self.is_marked) = (Some(Asked::Line(question, schedule)), false);
    }

    /// The computer's move, if one leads on to a card of this sitting, and that card's index.
    fn reply(&self) -> Option<(Square, usize)> {
        let Some(Asked::Line(question, _)) = &self.asked else { return None };
        let mut cards = self.line_cards.iter().zip(0..).filter(|_| !self.is_put_away());
        cards.find_map(|((card, _), index)| Some((question.reply_to(&self.lines, card)?, index)))
    }

    fn is_put_away(&self) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.schedule().is_put_away)
    }

    fn bring_back(&self, cx: &mut Context) -> Handled {
        let (deck, due, clock) = (cx.cards_put_away(), cx.due_cards(), cx.clock());
        let (Deck { mistakes, lines }, _) = (deck?, due?);
        for card in mistakes.into_iter().map(Rc::unwrap_or_clone) {
            cx.library.add(Card { schedule: card.schedule.put_away(false, clock), ..card });
        }
        for (card, schedule) in lines {
            cx.library.add(LineProgress { id: card.id, schedule: schedule.put_away(false, clock) });
        }
        Ok(Self::of_due_cards(cx, self.theme)?.into())
    }
}

impl Screen for Practice {
    fn route(&self, _: &Context) -> Route {
        Route::Practice { theme: self.theme }
    }

    fn view(&self, _: &Context) -> ScreenView {
        let stage = self.asked.as_ref().map(|asked| match asked {
            Asked::Mistake(question) => question.stage,
            // The next question is on its way, so there is nothing to press.
            Asked::Line(..) if self.reply().is_some() => QuestionStage::Grading,
            Asked::Line(question, _) => question.stage,
        });
        ScreenView::Practice(PracticeView {
            stage,
            number: self.total - self.mistakes.len() - self.line_cards.len(),
            total: self.total,
            solved: self.solved,
            missed: self.missed,
            theme: self.theme,
            is_put_away: (self.keeps_score && stage.is_some()).then(|| self.is_put_away()),
            put_away: self.put_away,
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InPractice { action } = action else { return Ok(Next::Stay) };
        match (action, &mut self.asked) {
            (PracticeAction::ShowAnswer, Some(Asked::Mistake(question))) => question.show_answer(),
            (PracticeAction::ShowAnswer, Some(Asked::Line(question, _))) => question.show_answer(),
            (PracticeAction::Next, Some(_)) if self.keeps_score => self.pose_next(),
            (PracticeAction::Next, _) => return Ok(Next::Close),
            (PracticeAction::PutAway { away }, Some(asked)) if self.keeps_score => {
                asked.save(cx, asked.schedule().put_away(away, cx.clock()));
            }
            (PracticeAction::BringBack, None) => return self.bring_back(cx),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn read(&mut self, cx: &mut Context) {
        if self.asked.is_none() {
            self.put_away = cx.cards_put_away().map_or(self.put_away, |deck| deck.count());
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some(asked) = &mut self.asked else { return };
        let first_try = match asked {
            Asked::Mistake(question) => {
                question.advance(cx);
                question.at_first_try()
            }
            Asked::Line(question, _) => question.at_first_try(),
        };
        if let Some(is_right) = first_try.filter(|_| !self.is_marked) {
            *(if is_right { &mut self.solved } else { &mut self.missed }) += 1;
            self.is_marked = true;
            if self.keeps_score {
                asked.save(cx, asked.schedule().answered(is_right, cx.clock()));
            }
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        let Some(Asked::Mistake(question)) = &self.asked else { return Vec::new() };
        question.search(cx).into_iter().collect()
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        let (mut board, side) = match &self.asked {
            Some(Asked::Mistake(question)) => {
                let side = question.card.cursor.position().side();
                let title = Message::new("walk.card").with("color", side);
                let task = Message::new("walk.cardTask").with("move", question.card.mistake.square);
                (question.board(title, task), side)
            }
            Some(Asked::Line(question, _)) => (question.board(), question.side),
            None => {
                let (first_ply, refusal) = (self.last.ply(), Some("game.puzzleOver"));
                return Some(Board { first_ply, refusal, ..Board::new(Mode::Puzzle, &self.last) });
            }
        };
        if let Some((square, _)) = self.reply() {
            (board.computer, board.reply) = (Some(!side), Some(ComputerReply::Prepared(square)));
        }
        if self.is_put_away() {
            let mut topic = Topic::new(board.position(), Message::new("practice.isPutAway"));
            topic.advice.reason = Some(Message::new("practice.isPutAway.about"));
            (board.topic, board.refusal) = (Some(topic), Some("game.puzzleOver"));
        }
        if self.keeps_score {
            board.players[side as usize] = Player::You;
        }
        Some(board)
    }

    fn play(&mut self, _: &mut Context, square: Square, _: Mover) {
        match (self.reply(), &mut self.asked) {
            (Some((_, index)), Some(Asked::Line(question, _))) => {
                let mut line = question.cursor.so_far();
                if line.play(square).is_ok() {
                    self.pose_line(index, line);
                }
            }
            (_, Some(Asked::Line(question, _))) => question.try_move(square),
            (_, Some(Asked::Mistake(question))) => question.try_move(square),
            (_, None) => {}
        }
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        self.keeps_score.then(|| self.route(cx).into())
    }
}
