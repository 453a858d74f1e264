//! Stepping through a game with no computer to answer, and adding variations and comments to it.

mod analysis;
mod move_list;
mod notes;
mod review;

use super::Behaviour;
use crate::context::Context;
use crate::library::StudyPlace;
use crate::saved_game::SavedGame;
use crate::topic::Topic;
use analysis::Pacing;
use protocol::{GameId, Message, Mode, Mover, Request, StudyAction, View, WayBack};
use records::tree::{Cursor, Tree};
use review::Review;
use rules::{MoveLine, Square};

#[derive(Debug, Default)]
pub struct Study {
    /// `None` while a replay steps through the game on the table with that game's own cursor.
    pub place: Option<StudyPlace>,
    pub review: Option<Review>,
    /// Scores that are turned on here stay off in the game, where they would count as help.
    pub scores: Option<bool>,
    pacing: Pacing,
    pub is_over_editor: bool,
}

/// How many moves two lines share.
fn shared_moves(one: &MoveLine, other: &MoveLine) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}

impl Study {
    pub fn new(id: GameId, cursor: Cursor) -> Self {
        Self { place: Some(StudyPlace { id, cursor }), ..Self::default() }
    }

    pub fn shown<'a>(&self, cx: &'a Context) -> &'a SavedGame {
        cx.library.game(self.game(cx))
    }

    pub fn apply(&mut self, cx: &mut Context, action: StudyAction) {
        match action {
            StudyAction::GoToMove { path } => self.go_to_move(cx, &path.0),
            StudyAction::TryLine { path } => {
                if let Some(line) = path.replay(self.shown(cx).tree.start()) {
                    self.try_line(cx, &line);
                }
            }
            StudyAction::Glyph { glyph } => self.toggle_glyph(cx, glyph),
            StudyAction::Mark { square, text } => self.toggle_mark(cx, square, &text),
            StudyAction::PauseAnalysis { paused } => self.pause_analysis(paused),
            StudyAction::Promote if self.can_promote(cx) => self.reshape(cx, Tree::promote, 0),
            StudyAction::Delete if self.can_delete(cx) => self.reshape(cx, Tree::remove, 1),
            StudyAction::Promote | StudyAction::Delete => {}
            StudyAction::Draft { text } => {
                let (id, path) = (self.game(cx), self.current_path(cx).to_vec());
                if text.is_some() && !self.shown(cx).annotated {
                    self.annotate(cx);
                }
                cx.library.set_draft(id, &path, text);
            }
            StudyAction::Comment { text } => {
                let (id, line) =
                    (self.game(cx), self.cursor(cx).line().up_to(self.current_path(cx).len()));
                // Another tab may have deleted the move.
                self.add_line(cx, &line);
                self.annotate(cx).tree.set_comment(line.moves(), text);
                cx.library.set_draft(id, line.moves(), None);
            }
        }
    }

    /// Whether it steps with the cursor of the game on the table. That cursor is stored with the
    /// game, so a large record has a place of its own and is not written again at each step.
    fn shares_cursor(&self, cx: &Context) -> bool {
        self.place.is_none() && !move_list::is_large(&cx.game().tree)
    }

    /// The cursor of a game that was played stays on the line as played.
    pub fn move_to(&mut self, cx: &mut Context, cursor: Cursor) {
        if self.shares_cursor(cx) && !cx.game().is_played() {
            cx.game_mut().cursor = cursor;
        } else {
            self.place = Some(StudyPlace { id: self.game(cx), cursor });
        }
    }

    pub fn leave_variation(&mut self, cx: &mut Context) {
        let line = self.shown(cx).line();
        let ply = shared_moves(&line, self.cursor(cx).line());
        self.move_to(cx, Cursor::new(line, ply));
    }

    /// Goes to `ply` of a line through `path`: the game's own, the one on screen, or the main one.
    fn show_path(&mut self, cx: &mut Context, path: &[Square], ply: usize) {
        let shown = self.shown(cx);
        let lines = [shown.line(), self.cursor(cx).line().clone()];
        let line = lines.into_iter().find(|line| line.moves().starts_with(path));
        let line = line.unwrap_or_else(|| shown.tree.line_through(path));
        self.steer();
        self.move_to(cx, Cursor::new(line, ply));
    }

    fn go_to_move(&mut self, cx: &mut Context, path: &[Square]) {
        let shown = self.shown(cx);
        if shown.tree.node(path).is_some() {
            let is_reviewed = self.review.is_some() && shown.line().moves().starts_with(path);
            self.show_path(cx, path, path.len().saturating_sub(is_reviewed.into()));
        }
    }

    /// Goes to the end of a line, and adds it to the tree if it is new.
    fn try_line(&mut self, cx: &mut Context, line: &MoveLine) {
        self.add_line(cx, line);
        self.show_path(cx, line.moves(), line.moves().len());
    }

    /// The move that the study is about: the last one, or in a review the one that is judged.
    fn current_path<'a>(&'a self, cx: &'a Context) -> &'a [Square] {
        let cursor = self.cursor(cx);
        let judged = self.reviewed_ply(cx).and_then(|ply| cursor.line().moves().get(..=ply));
        judged.unwrap_or(cursor.path())
    }

    fn annotate<'a>(&self, cx: &'a mut Context) -> &'a mut SavedGame {
        let (id, now) = (self.game(cx), cx.now);
        let game = cx.library.change(id);
        (game.studied, game.annotated) = (true, true);
        if !game.is_played() {
            game.date = now;
        }
        game
    }

    /// Whether the main line is a game that was or is being played, which a study must not change.
    fn keeps_line(&self, cx: &Context) -> bool {
        self.shown(cx).is_record() || self.game(cx) == cx.table.game && cx.is_for_play()
    }

    fn add_line(&self, cx: &mut Context, line: &MoveLine) {
        if self.shown(cx).tree.node(line.moves()).is_none() {
            let add = if self.keeps_line(cx) { Tree::add_variation } else { Tree::add };
            cx.note_help(self.game(cx));
            add(&mut self.annotate(cx).tree, line);
        }
    }

    fn can_promote(&self, cx: &Context) -> bool {
        !self.shown(cx).tree.main_line().moves().starts_with(self.current_path(cx))
    }

    /// The moves of a game that was played here, or that the page gave, cannot be deleted.
    fn can_delete(&self, cx: &Context) -> bool {
        let (shown, path) = (self.shown(cx), self.current_path(cx));
        let is_on_table = shown.id == cx.table.game;
        let has_path = |line: &MoveLine| line.moves().starts_with(path);
        let is_played =
            (shown.is_played() || is_on_table && cx.is_for_play()) && has_path(shown.cursor.line());
        let is_given = is_on_table
            && cx.table.page_record.as_ref().is_some_and(|record| has_path(&record.main_line()));
        !path.is_empty() && !is_played && !is_given
    }

    /// Changes the tree at the current move, and goes to `back` moves before that.
    fn reshape(&mut self, cx: &mut Context, change: fn(&mut Tree, &[Square]), back: usize) {
        let mut path = self.current_path(cx).to_vec();
        let changes_line = back == 0 || self.shown(cx).line().moves().starts_with(&path);
        // The moves that were played and their result stay as they are, so a copy is changed.
        if changes_line && self.keeps_line(cx) {
            let (mut tree, cursor) = (self.shown(cx).tree.clone(), self.cursor(cx).clone());
            (tree.tags.ending, tree.tags.black_score) = (None, None);
            let id = cx.add_game(tree);
            cx.library.change(id).is_copy = true;
            cx.tell(Message::new("game.copied"));
            (self.place, self.review) = (Some(StudyPlace { id, cursor }), None);
        }
        let game = self.annotate(cx);
        let old_line = game.line();
        change(&mut game.tree, &path);
        game.forget_review_from(shared_moves(&old_line, &game.line()));
        path.truncate(path.len() - back);
        let cursor = Cursor::new(game.tree.line_through(&path), path.len());
        self.move_to(cx, cursor);
    }
}

impl Behaviour for Study {
    fn mode(&self) -> Mode {
        Mode::Replay
    }

    fn game(&self, cx: &Context) -> GameId {
        self.place.as_ref().map_or(cx.table.game, |place| place.id)
    }

    fn cursor<'a>(&'a self, cx: &'a Context) -> &'a Cursor {
        self.place.as_ref().map_or_else(|| &cx.game().cursor, |place| &place.cursor)
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        let (old, own_line) = (self.cursor(cx), self.shown(cx).line());
        let mut cursor = Cursor::new(old.line().clone(), ply);
        if cursor == *old {
            return;
        }
        // Stepping back out of a variation leads to the line that it left.
        if cursor.ply() < shared_moves(&own_line, cursor.line()) {
            cursor = Cursor::new(own_line, cursor.ply());
        }
        self.steer();
        if self.shares_cursor(cx) {
            cx.game_mut().cursor = cursor;
        } else {
            self.move_to(cx, cursor);
        }
    }

    fn play(&mut self, cx: &mut Context, square: Square, _: Mover) {
        let mut tried = self.cursor(cx).so_far();
        if tried.play(square).is_ok() {
            self.try_line(cx, &tried);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        self.follow_review(cx);
        self.follow_analysis(cx);
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        self.with_analysis(cx, self.review_searches(cx))
    }

    fn shows_scores(&self, cx: &Context) -> bool {
        self.scores.unwrap_or(cx.settings.scores)
    }

    fn answer(&self, cx: &Context) -> Option<Square> {
        self.reviewed_move(cx).map(|(_, grade)| grade.best)
    }

    fn topic(&self, cx: &Context) -> Option<Topic> {
        self.review_topic(cx)
    }

    fn way_back(&self, cx: &Context) -> Option<WayBack> {
        let (shown, line) = (self.shown(cx), self.cursor(cx).line());
        let (own_line, covers_game) = (shown.line(), cx.is_for_play() || shown.id != cx.table.game);
        // Moves tried at the end of the game in progress are left together with its study.
        let goes_on = shown.id == cx.table.game
            && cx.is_for_play()
            && line.moves().starts_with(own_line.moves());
        if *line != own_line && !goes_on {
            return Some(WayBack::MainLine);
        }
        if self.is_over_editor && cx.settings.mode == Mode::Edit {
            return Some(WayBack::Editor);
        }
        covers_game.then_some(WayBack::Game)
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        let shown = self.shown(cx);
        view.settings.scores = self.shows_scores(cx);
        view.can_edit_again = self.is_over_editor && cx.settings.mode != Mode::Edit;
        view.can_review = shown.can_be_reviewed();
        view.can_play_from_here = cx.can_start_games() && !view.state.over;
        view.comment = shown.tree.comment(self.current_path(cx)).map(String::from);
        view.study = Some(self.move_list(cx));
        view.review = self.review_view(cx);
    }
}
