//! A sitting of cards, or a second try at one mistake.

use super::{Handled, Next, Screen};
use crate::board::Board;
use crate::context::Context;
use crate::library::Unread;
use crate::model::Card;
use crate::place::Bookmark;
use crate::question::Question;
use coach::Theme;
use protocol::screens::{PracticeAction, PracticeView};
use protocol::{Message, Mode, Mover, Player, Request, Route, ScreenAction, ScreenView};
use records::tree::Cursor;
use rules::Square;
use std::rc::Rc;

const CARDS_A_SITTING: usize = 10;

#[derive(Debug, Default)]
pub struct Practice {
    theme: Option<Theme>,
    question: Option<Question>,
    /// The next one last.
    left: Vec<Card>,
    total: usize,
    learned: usize,
    /// Whether the cards are the library's, and the one on screen has yet to be marked.
    keeps_score: bool,
    is_marked: bool,
    /// What the board shows when nothing is being asked.
    last: Cursor,
}

impl Practice {
    pub fn of_due_cards(cx: &mut Context, theme: Option<Theme>) -> Result<Self, Unread> {
        let due = cx.library.due_cards()?.into_iter().map(Rc::unwrap_or_clone);
        let cards = due.filter(|card| theme.is_none() || card.theme == theme).take(CARDS_A_SITTING);
        Ok(Self { theme, keeps_score: true, ..Self::of(cards.collect()) })
    }

    pub fn of(mut left: Vec<Card>) -> Self {
        left.reverse();
        let mut practice = Self { total: left.len(), left, ..Self::default() };
        practice.pose_next();
        practice
    }

    fn pose_next(&mut self) {
        self.last = self.question.take().map(|it| it.card.cursor).unwrap_or_default();
        (self.question, self.is_marked) = (self.left.pop().map(Question::new), false);
    }
}

impl Screen for Practice {
    fn route(&self, _: &Context) -> Route {
        Route::Practice { theme: self.theme }
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Practice(PracticeView {
            stage: self.question.as_ref().map(|question| question.stage),
            number: self.total - self.left.len(),
            total: self.total,
            learned: self.learned,
            theme: self.theme,
        })
    }

    fn act(&mut self, _: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InPractice { action } = action else { return Ok(Next::Stay) };
        match action {
            PracticeAction::ShowAnswer => self.question.iter_mut().for_each(Question::show_answer),
            PracticeAction::Next if self.question.is_none() || !self.keeps_score => {
                return Ok(Next::Close);
            }
            PracticeAction::Next => self.pose_next(),
        }
        Ok(Next::Stay)
    }

    fn advance(&mut self, cx: &mut Context) {
        let Some(question) = &mut self.question else { return };
        question.advance(cx);
        if let Some(is_right) = question.at_first_try().filter(|_| !self.is_marked) {
            (self.learned, self.is_marked) = (self.learned + usize::from(is_right), true);
            if self.keeps_score {
                cx.library.add(question.card.clone().answered(is_right, cx.now));
            }
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        self.question.iter().filter_map(|question| question.search(cx)).collect()
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        let Some(question) = &self.question else {
            let (first_ply, refusal) = (self.last.ply(), Some("game.puzzleOver"));
            return Some(Board { first_ply, refusal, ..Board::new(Mode::Puzzle, &self.last) });
        };
        let (side, played) = (question.card.cursor.position().side(), question.card.mistake.square);
        let title = Message::new("walk.card").with("color", side);
        let mut board = question.board(title, Message::new("walk.cardTask").with("move", played));
        if self.keeps_score {
            board.players[side as usize] = Player::You;
        }
        Some(board)
    }

    fn play(&mut self, _: &mut Context, square: Square, _: Mover) {
        self.question.iter_mut().for_each(|question| question.try_move(square));
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        self.keeps_score.then(|| self.route(cx).into())
    }
}
