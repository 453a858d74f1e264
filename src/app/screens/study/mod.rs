//! The study board: stepping through a game with no computer to answer, and writing notes on it.
//!
//! It opens a game as a study that is not saved. The first change saves that, as a document of its own.

mod analysis;
mod editing;
mod grades;
mod move_list;

use super::{Handled, Next, Screen, enter, games, practice::Practice, review, review_all};
use crate::board::{Board, Scores};
use crate::context::Context;
use crate::library::{Unread, Value, lists};
use crate::model::{Draft, Game, Origin, Players, Review, Study};
use crate::place::Bookmark;
use crate::reviewer::{FIRST_PASS_MS, deeper_ms};
use crate::status::status;
use analysis::Pacing;
use editing::turn_to_f5;
use move_list::whole;
use protocol::screens::{SavedAs, StudyAction, StudyTab, StudyView, WholeStudy};
use protocol::{Id, Message, Mode, Mover, Moves, Request, Route, ScreenAction, ScreenView};
use records::tree::{Cursor, Tree};
use rules::{MoveLine, Square, SquareSet};
use std::rc::Rc;

const MOST_OFFERED: usize = 5;
const MOST_LOOKED_AT: usize = 20;

#[derive(Debug)]
pub struct StudyScreen {
    study: Rc<Study>,
    /// Whether the study is a document yet. Until then it is just `game` on the study board.
    is_own: bool,
    /// The game that it began from, if that is still there.
    game: Option<Rc<Game>>,
    is_of_link: bool,
    cursor: Cursor,
    tab: StudyTab,
    scores: bool,
    pacing: Pacing,
    /// The id under which the main line is or would be reviewed, and that review.
    reviewed_id: Id,
    review: Option<Rc<Review>>,
    earlier: Vec<Rc<Study>>,
    draft: Option<Rc<Draft>>,
}

pub fn open(cx: &mut Context, id: Id) -> Handled {
    let (study, game) = (cx.library.get::<Study>(id), cx.find_game(id));
    if let Some(study) = if id == cx.table.game.id { None } else { study? } {
        let game = study.origin.game.map(|id| cx.library.get::<Game>(id)).transpose()?.flatten();
        let cursor = Cursor::at_end(study.tree.main_line());
        return Ok(StudyScreen { is_own: true, ..StudyScreen::new(study, game, cursor) }.into());
    }
    let game = game?;
    if !cx.allows_coach(&game) {
        return Err(Message::new("game.noStudy").into());
    }
    if !game.is_listed() && id != cx.table.game.id {
        look_at(cx, &game);
    }
    Ok(StudyScreen::of_game(cx, game).into())
}

/// Stores a record that is none of the player's games, for as long as it is open.
fn look_at(cx: &mut Context, game: &Rc<Game>) {
    cx.library.put(Value::Game(game.clone()));
    cx.looked_at.retain(|other| other.id != game.id);
    cx.looked_at.insert(0, game.clone());
    cx.looked_at.truncate(MOST_LOOKED_AT);
}

pub fn open_record(cx: &mut Context, mut game: Game) -> StudyScreen {
    cx.notice = None;
    if let Some(loss) = game.record.loss.take() {
        cx.tell(Message::from(&loss));
    }
    let game = Rc::new(game);
    look_at(cx, &game);
    StudyScreen::of_game(cx, game)
}

pub fn of_link(cx: &mut Context, cursor: Cursor) -> StudyScreen {
    let game = Game { cursor: cursor.clone(), ..cx.new_game(cursor.line().into()) };
    StudyScreen { is_of_link: true, ..StudyScreen::of_game(cx, Rc::new(game)) }
}

pub fn with_grades(cx: &mut Context, game: Rc<Game>, ply: usize) -> StudyScreen {
    let mut screen = StudyScreen { tab: StudyTab::Grades, ..StudyScreen::of_game(cx, game) };
    screen.cursor.go_to(ply);
    screen
}

impl StudyScreen {
    fn new(study: Rc<Study>, game: Option<Rc<Game>>, cursor: Cursor) -> Self {
        Self {
            study,
            is_own: false,
            game,
            is_of_link: false,
            cursor,
            tab: StudyTab::Moves,
            scores: false,
            pacing: Pacing::default(),
            reviewed_id: 0,
            review: None,
            earlier: Vec::new(),
            draft: None,
        }
    }

    pub fn of_game(cx: &mut Context, game: Rc<Game>) -> Self {
        let mut study = Study::of(cx.new_id(), &game);
        study.tree.loss = None;
        let cursor = Cursor::new(game.line(), game.cursor.ply());
        Self::new(Rc::new(study), Some(game), cursor)
    }

    pub fn with_scores(self) -> Self {
        Self { scores: true, tab: StudyTab::Analysis, ..self }
    }

    fn line(&self) -> MoveLine {
        self.study.tree.main_line()
    }

    /// The player's game, if the main line is still that game's.
    fn own_game(&self) -> Option<&Rc<Game>> {
        self.game.as_ref().filter(|game| game.is_listed() && game.line() == self.line())
    }

    /// The game in progress, if looking into this study helps with it.
    fn helps_with(&self) -> Option<Id> {
        self.study.origin.game
    }

    fn can_write(cx: &Context) -> bool {
        cx.library.has_database() || cx.settings().reads_notes
    }

    /// A visitor may add to a page's replay, but the author's moves stay.
    fn can_delete(&self, cx: &Context) -> bool {
        let (settings, path) = (cx.settings(), self.cursor.path());
        let is_authors = settings.mode == Mode::Replay
            && !settings.reads_notes
            && cx.table.page_record.as_ref().is_some_and(|record| record.node(path).is_some())
            && self.study.origin.line == Origin::of(&cx.table.game).line;
        Self::can_write(cx) && !path.is_empty() && !is_authors
    }

    /// The game that may be corrected: one that was entered or opened, and is shown as it is.
    fn editable(&self, cx: &Context) -> Option<&Rc<Game>> {
        let is_open = !self.is_own && cx.library.has_database();
        self.game.as_ref().filter(|game| {
            is_open && game.players == Players::Elsewhere && game.id != cx.table.game.id
        })
    }

    fn saved_as(&self, cx: &Context) -> Option<SavedAs> {
        let is_game = self.game.as_ref().is_some_and(|game| game.is_listed());
        let saved =
            if self.is_own { Some(SavedAs::Study) } else { is_game.then_some(SavedAs::Game) };
        saved.filter(|_| cx.library.has_database())
    }

    fn can_review(&self) -> bool {
        self.own_game().map_or(!self.line().moves().is_empty(), |game| game.can_be_reviewed())
    }

    /// Goes to the end of `path`, on the main line, the one on screen, or else the main one from there.
    fn show_path(&mut self, path: &[Square]) {
        let lines = [self.line(), self.cursor.line().clone()];
        let line = lines.into_iter().find(|line| line.moves().starts_with(path));
        self.cursor =
            Cursor::new(line.unwrap_or_else(|| self.study.tree.line_through(path)), path.len());
    }

    fn open_review(&self, cx: &mut Context, deeper: bool) -> Handled {
        let think_ms = self.review.as_deref().and_then(deeper_ms).filter(|_| deeper);
        let think_ms = think_ms.unwrap_or(FIRST_PASS_MS);
        let next = match self.own_game() {
            Some(game) => review::open_game(cx, game.clone(), think_ms),
            None => review::open_record(cx, &self.record_to_file(), think_ms),
        }?;
        cx.note_help(self.helps_with(), "game.help.study");
        Ok(next)
    }

    /// The record as it was opened, or else the main line without the study's notes.
    fn record_to_file(&self) -> Tree {
        let mut record = if self.is_own { (&self.line()).into() } else { self.study.tree.clone() };
        record.tags.clone_from(&self.study.tree.tags);
        record
    }

    fn discard(&self, cx: &mut Context) -> Handled {
        match (self.saved_as(cx), &self.game) {
            (Some(SavedAs::Study), _) => drop(games::delete_study(cx, self.study.id)?),
            (Some(SavedAs::Game), Some(game)) => cx.delete_game(game.id)?,
            _ => return Ok(Next::Stay),
        }
        Ok(Next::Close)
    }

    fn play_from_here(&self, cx: &mut Context) -> Next {
        let line = self.cursor.so_far();
        let Some(side) = line.end().turn().filter(|_| cx.is_for_play()) else { return Next::Stay };
        let is_of_table = self.game.as_ref().is_some_and(|game| game.id == cx.table.game.id);
        if !is_of_table || line != cx.table.game.cursor.so_far() {
            // Whoever plays on from a position wants to try the next move.
            cx.begin_from(&line, side);
        }
        Next::Play
    }

    fn read_notes(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let origin = self.study.origin;
        let sources = [origin.game, origin.line].into_iter().flatten().filter(|_| !self.is_own);
        let found: Vec<_> = sources
            .map(|id| cx.library.list::<Study>(&lists::notes_on(id), MOST_OFFERED))
            .collect();
        let mut earlier: Vec<Rc<Study>> = Vec::new();
        for study in found.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten() {
            if earlier.iter().all(|known| known.id != study.id) {
                earlier.push(study);
            }
        }
        self.earlier = earlier;
        Ok(())
    }
}

impl Screen for StudyScreen {
    fn route(&self, _: &Context) -> Route {
        match &self.game {
            Some(_) if !self.is_own && self.is_of_link => Route::Link,
            Some(game) if !self.is_own => Route::Study { id: game.id },
            _ => Route::Study { id: self.study.id },
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (tree, line, path) = (&self.study.tree, self.line(), self.cursor.path());
        let (openings, can_write) = (cx.knowledge.opening_names.as_ref(), Self::can_write(cx));
        let draft = self.draft.as_ref().filter(|draft| draft.after.0 == path);
        ScreenView::Study(StudyView {
            id: self.study.id,
            title: self.study.title(openings),
            saved: self.saved_as(cx),
            can_write,
            earlier: self.earlier.iter().map(|study| study.row(openings)).collect(),
            are_earlier_turned: self
                .earlier
                .iter()
                .any(|it| turn_to_f5(&it.tree.main_line()) != turn_to_f5(&line)),
            tab: self.tab,
            tags: tree.tags.clone(),
            dealt: tree.dealt(),
            final_count: line.final_count(),
            moves: self.move_list(),
            current: Moves(path.to_vec()),
            in_variation: *self.cursor.line() != line,
            draft: draft.map(|draft| draft.text.clone()),
            glyph: tree.node(path).and_then(|node| node.notes().glyphs.first().copied()),
            can_mark_lines: cx.library.has_database(),
            lines: self.study.lines,
            is_trying: self.is_trying(),
            can_promote: can_write && !line.moves().starts_with(path),
            can_delete: self.can_delete(cx),
            can_turn: can_write && turn_to_f5(&line).is_some(),
            can_edit_game: self.editable(cx).is_some(),
            can_review: self.can_review(),
            can_play_from_here: cx.is_for_play() && !self.cursor.position().is_over(),
            scores: self.scores,
            table: self.move_table(cx),
            analysis: self.analysis_view(cx),
            grades: self.grades(),
            knows_names: openings.is_some(),
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InStudy { action } = action else { return Ok(Next::Stay) };
        match action {
            StudyAction::ShowTab { tab } => {
                self.tab = tab;
                self.scores |= tab == StudyTab::Analysis;
            }
            StudyAction::ShowScores { on } => self.scores = on,
            StudyAction::PauseAnalysis { paused } => self.pause_analysis(paused),
            StudyAction::GoToMove { path } if self.study.tree.node(&path.0).is_some() => {
                self.show_path(&path.0)
            }
            StudyAction::TryLine { path } => {
                path.replay(self.study.tree.start())
                    .into_iter()
                    .for_each(|it| self.try_line(cx, &it));
            }
            StudyAction::LeaveVariation => {
                self.cursor =
                    Cursor::new(self.line(), self.line().shared_moves(self.cursor.line()));
            }
            StudyAction::Discard => return self.discard(cx),
            StudyAction::PlayFromHere => return Ok(self.play_from_here(cx)),
            StudyAction::Review { deeper } if self.can_review() => {
                return self.open_review(cx, deeper);
            }
            StudyAction::TryAgain => {
                let card =
                    self.review_on_screen().and_then(|review| review.card(self.cursor.ply()));
                return Ok(card.map_or(Next::Stay, |card| Practice::of(card).into()));
            }
            StudyAction::ReviewAll { games } => return review_all::join(cx, games),
            StudyAction::EditGame => {
                // The move on the board is the one to correct.
                let Some(game) = self.editable(cx).cloned() else { return Ok(Next::Stay) };
                return enter::open_game(cx, game, self.cursor.ply().saturating_sub(1));
            }
            StudyAction::GoToMove { .. } | StudyAction::Review { .. } => {}
            _ if !Self::can_write(cx) => {}
            StudyAction::MarkLines { color } => self.edit(cx, |study| study.lines = color),
            StudyAction::AddToLines => self.add_to_lines(cx),
            StudyAction::Glyph { .. }
            | StudyAction::Mark { .. }
            | StudyAction::Promote
            | StudyAction::Delete
                if self.is_trying() => {}
            StudyAction::Glyph { glyph } => self.toggle_glyph(cx, glyph),
            StudyAction::Mark { square, text } => self.toggle_mark(cx, square, &text),
            StudyAction::Promote => self.promote(cx),
            StudyAction::Delete if self.can_delete(cx) => self.delete_move(cx),
            StudyAction::Delete => {}
            StudyAction::Turn => self.turn(cx)?,
            StudyAction::Draft { text } => self.keep_draft(cx, text),
            StudyAction::Comment { text, replaces } => self.comment(cx, text, &replaces),
            StudyAction::Rename { title } => self.edit(cx, |study| study.rename(&title)),
        }
        Ok(Next::Stay)
    }

    fn read(&mut self, cx: &mut Context) {
        if let Some(game) = self.game.as_ref().filter(|game| !game.is_listed()) {
            // Only so that it stays stored. What is studied does not change under the reader.
            cx.library.follow(&mut game.clone());
        }
        if self.is_own {
            let before = self.study.clone();
            cx.library.follow(&mut self.study);
            if !Rc::ptr_eq(&before, &self.study) {
                self.reviewed_id = 0;
            }
            let name = Draft::name_of(self.study.id, self.cursor.path());
            self.draft = cx.library.get(name).unwrap_or(self.draft.take());
        }
        if self.reviewed_id == 0 {
            self.reviewed_id =
                self.own_game().map_or_else(|| Game::filed_id(&self.study.tree), |it| it.id);
        }
        let review = cx.library.get::<Review>(self.reviewed_id).unwrap_or(self.review.take());
        self.review = review.filter(|review| *review.line() == self.line());
        // Until they have been read, none are offered.
        let _ = self.read_notes(cx);
    }

    fn advance(&mut self, cx: &mut Context) {
        self.follow_analysis(cx);
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        self.with_analysis(cx, self.answers_search(cx).into_iter().collect())
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (tree, path) = (&self.study.tree, self.cursor.path());
        let source = self.game.as_ref().map(|game| game.id);
        Some(Board {
            record: Some(tree),
            players: cx.with_given_names(source, self.study.players()),
            game: self.helps_with(),
            allows_hint: true,
            answer: self.grade_on_screen().map(|(_, grade)| grade.best),
            scores: if self.scores { Scores::Given(self.board_scores(cx)) } else { Scores::Off },
            topic: self.grade_topic(),
            status: Some(status(&self.cursor, None)),
            comment: tree.comment(path),
            marks: tree.node(path).map_or(&[], |node| &node.notes().marks),
            ..Board::new(Mode::Replay, &self.cursor)
        })
    }

    fn play(&mut self, cx: &mut Context, square: Square, _: Mover) {
        let mut tried = self.cursor.so_far();
        if tried.play(square).is_ok() {
            self.try_line(cx, &tried);
        }
    }

    /// Stepping out of a variation, at either end, leads to the main line.
    fn step_to(&mut self, _: &mut Context, ply: usize) {
        let main = self.line();
        let leaves = ply < main.shared_moves(self.cursor.line()) || ply > self.cursor.last_ply();
        self.cursor = Cursor::new(if leaves { main } else { self.cursor.line().clone() }, ply);
    }

    fn answers(&self, cx: &Context) -> SquareSet {
        self.fine_moves(cx)
    }

    fn whole_record(&self) -> Option<WholeStudy> {
        Some(whole(&self.study.tree))
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        let (cursor, tab, scores) = (Some(self.cursor.clone()), self.tab, self.scores);
        Some(Bookmark { cursor, tab, scores, ..self.route(cx).into() })
    }

    fn resume(&mut self, _: &mut Context, Bookmark { cursor, tab, scores, .. }: &Bookmark) {
        let tree = &self.study.tree;
        let fits = |it: &&Cursor| {
            let is_known = tree.node(it.line().moves()).is_some();
            it.line().start() == tree.start() && (is_known || self.study.lines.is_some())
        };
        self.cursor = cursor.as_ref().filter(fits).unwrap_or(&self.cursor).clone();
        (self.tab, self.scores) = (*tab, *scores);
    }
}
