//! Entering a game from its score sheet, or correcting one that was entered or opened.

use super::{Handled, Next, Screen, study::StudyScreen};
use crate::board::Board;
use crate::context::Context;
use crate::library::Value;
use crate::model::{Game, Players, Review, ScoreSheet};
use crate::place::Bookmark;
use crate::status::status;
use protocol::screens::{EnterAction, EnterView};
use protocol::{Id, Message, Mode, Mover, Moves, Route, ScreenAction, ScreenView};
use records::tree::{Cursor, Tree};
use records::{Mend, mends, read_first};
use rules::Square;
use std::rc::Rc;

/// A few more than a game has, since a sheet may repeat some.
const MOST_MOVES: usize = 70;

#[derive(Debug)]
pub struct Enter {
    sheet: Rc<ScoreSheet>,
    /// The sheet as it is without the changes.
    saved: ScoreSheet,
    /// The index of the move that is written next. It may lie past those that can be played.
    current: usize,
    cursor: Cursor,
    mends: Vec<Mend>,
    review: Option<Rc<Review>>,
}

pub fn open(cx: &mut Context, id: Option<Id>) -> Handled {
    match id {
        Some(id) => cx.find_game(id).and_then(|game| open_game(cx, game, usize::MAX)),
        None => open_sheet(cx, ScoreSheet::new(None, Tree::default()), usize::MAX),
    }
}

pub fn open_game(cx: &mut Context, mut game: Rc<Game>, ply: usize) -> Handled {
    if game.players != Players::Elsewhere || game.id == cx.table.game.id {
        return Err(Message::new("enter.played").into());
    }
    if !game.is_listed() {
        // Its review may have filed it already.
        game = cx.find_filed(&game.record)?.1.unwrap_or(game);
    }
    open_sheet(cx, ScoreSheet::new(Some(game.id), game.record.clone()), ply)
}

fn open_sheet(cx: &mut Context, saved: ScoreSheet, current: usize) -> Handled {
    let sheet = cx.library.get(saved.game.unwrap_or(0))?.unwrap_or_else(|| Rc::new(saved.clone()));
    let (cursor, mends) = Default::default();
    let mut screen = Enter { sheet, saved, current, cursor, mends, review: None };
    screen.check();
    Ok(screen.into())
}

impl Enter {
    fn select(&mut self, index: usize) {
        self.current = index.min(self.sheet.moves.0.len());
        self.cursor.go_to(self.current);
    }

    /// Plays the sheet's moves, and looks for a slip if some cannot be played.
    fn check(&mut self) {
        self.cursor = Cursor::at_end(self.sheet.line());
        let squares: Vec<_> = self.sheet.moves.0.iter().copied().map(Some).collect();
        self.mends = mends(self.sheet.record.start(), &squares);
        self.select(self.current);
    }

    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut ScoreSheet)) {
        Rc::make_mut(&mut self.sheet).date = cx.now;
        cx.library.change(&mut self.sheet, change);
        self.check();
    }

    fn write(&mut self, cx: &mut Context, squares: Vec<Square>) -> Result<(), Message> {
        let (start, end) = (self.current, self.current + squares.len());
        if end > MOST_MOVES {
            return Err(Message::new("enter.tooMany"));
        }
        self.current = end;
        self.change(cx, |sheet| {
            let moves = &mut sheet.moves.0;
            moves.splice(start..end.min(moves.len()), squares);
        });
        Ok(())
    }

    /// Passes and move numbers are left out. An empty sheet takes a whole record too.
    fn take_text(&mut self, cx: &mut Context, text: &str) -> Result<(), Message> {
        let is_left_out = |word: &str| {
            word.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
                || ["pass", "pa", "--"].iter().any(|pass| word.eq_ignore_ascii_case(pass))
        };
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
        match words.filter(|word| !is_left_out(word)).collect::<String>().parse() {
            Ok(Moves(squares)) => self.write(cx, squares),
            Err(_) if self.sheet.game.is_none() && !self.is_changed() => {
                let record = read_first(text).map_err(|error| Message::from(&error))?;
                self.current = usize::MAX;
                self.change(cx, |sheet| {
                    *sheet = ScoreSheet { date: sheet.date, ..ScoreSheet::new(None, record) }
                });
                Ok(())
            }
            Err(_) => Err(Message::new("enter.notSquares").with("text", rules::excerpt(text))),
        }
    }

    fn is_changed(&self) -> bool {
        (&self.sheet.moves, &self.sheet.record) != (&self.saved.moves, &self.saved.record)
    }

    fn can_save(&self) -> bool {
        self.cursor.last_ply() > 0
    }

    /// A review tells of the moves and the result.
    fn outdates_review(&self) -> bool {
        *self.cursor.line() != self.saved.line()
            || self.sheet.record.tags.ending != self.saved.record.tags.ending
    }

    fn save(&mut self, cx: &mut Context) -> Handled {
        let mut game = Game::filed(cx.now, self.sheet.to_record());
        if let Some(id) = self.sheet.game {
            let (old, review) = (cx.library.get::<Game>(id), cx.library.get::<Review>(id));
            let (old, review) = (old?, review?);
            (game.id, game.date) =
                (id, old.filter(|it| it.is_listed()).map_or(cx.now, |it| it.date));
            if self.outdates_review() {
                cx.reviewers.retain(|reviewer| reviewer.game().id != id);
                review.into_iter().for_each(|review| cx.library.remove(&Value::Review(review)));
            }
            cx.looked_at.retain(|game| game.id != id);
        } else {
            game.id = match cx.find_filed(&game.record)? {
                (id, None) => id,
                (_, Some(_)) => cx.new_id(),
            };
        }
        let game = Rc::new(game);
        cx.library.put(Value::Game(game.clone()));
        cx.library.remove(&Value::ScoreSheet(self.sheet.clone()));
        cx.tell(Message::new("enter.saved"));
        Ok(Next::Replace(Box::new(StudyScreen::of_game(cx, game))))
    }
}

impl Screen for Enter {
    fn route(&self, _: &Context) -> Route {
        Route::Enter { id: self.sheet.game }
    }

    fn view(&self, _: &Context) -> ScreenView {
        let (line, moves) = (self.cursor.line(), &self.sheet.moves.0);
        let colors =
            line.history().map(|played| Some(played.color())).chain(std::iter::repeat(None));
        let played = self.cursor.last_ply();
        let problem = |&square| {
            let message = Message::new("enter.illegal").with("number", played + 1);
            message.with("square", square)
        };
        ScreenView::Enter(EnterView {
            is_new: self.sheet.game.is_none(),
            moves: moves.iter().copied().zip(colors).collect(),
            current: self.current,
            details: self.sheet.details(),
            final_count: line.final_count(),
            problem: moves.get(played).map(problem),
            mends: self.mends.iter().map(Message::from).collect(),
            is_changed: self.is_changed(),
            can_save: self.can_save(),
            discards_review: self.review.is_some() && self.outdates_review(),
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InEnter { action } = action else { return Ok(Next::Stay) };
        match action {
            EnterAction::Type { text } => self.take_text(cx, &text)?,
            EnterAction::Select { index } => self.select(index),
            EnterAction::Remove if self.current > 0 => {
                self.current -= 1;
                let index = self.current;
                self.change(cx, |sheet| _ = sheet.moves.0.remove(index));
            }
            EnterAction::SetDetails { details } => self.change(cx, |it| it.set_details(&details)),
            EnterAction::Mend { index } if index < self.mends.len() => {
                let moves = Moves(self.mends[index].line.moves().to_vec());
                self.change(cx, |sheet| sheet.moves = moves);
            }
            EnterAction::Reset if self.is_changed() => {
                let changed = std::mem::replace(&mut self.sheet, Rc::new(self.saved.clone()));
                cx.delete(vec![Value::ScoreSheet(changed)]);
                self.check();
            }
            EnterAction::Save if self.can_save() => return self.save(cx),
            EnterAction::Remove
            | EnterAction::Mend { .. }
            | EnterAction::Reset
            | EnterAction::Save => {}
        }
        Ok(Next::Stay)
    }

    fn read(&mut self, cx: &mut Context) {
        let before = self.sheet.clone();
        cx.library.follow(&mut self.sheet);
        if before != self.sheet {
            self.current = usize::MAX;
            self.check();
        }
        self.review = self.sheet.game.and_then(|id| cx.library.get(id).ok()?);
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        Some(Board {
            players: Players::Elsewhere.named(&self.sheet.record.tags),
            status: Some(status(&self.cursor, None)),
            ..Board::new(Mode::Replay, &self.cursor)
        })
    }

    fn play(&mut self, cx: &mut Context, square: Square, _: Mover) {
        self.current = self.cursor.ply();
        self.write(cx, vec![square]).unwrap_or_else(|cause| cx.tell(cause));
    }

    fn step_to(&mut self, _: &mut Context, ply: usize) {
        self.select(ply);
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        Some(Bookmark { step: self.current, ..self.route(cx).into() })
    }

    fn resume(&mut self, _: &mut Context, bookmark: &Bookmark) {
        self.select(bookmark.step);
    }
}
