//! Opening an activity over the game, and going back from it.

use super::{Handled, Session};
use crate::activities::{Activity, Behaviour, Drill, Edit, Puzzle, ReviewAll, Study};
use crate::library::{Batch, Setup};
use coach::Theme;
use protocol::{GameId, Mode, WayBack};
use records::tree::{Cursor, Tree};
use rules::{Color, Position};

impl Session {
    pub(super) fn open(&mut self, tree: Tree) {
        let id = self.cx.add_record(tree);
        self.open_saved(id);
    }

    pub(super) fn open_saved(&mut self, id: GameId) {
        let Some(game) = self.cx.library.find(id) else { return };
        if game.is_link_under_way() {
            return self.resume(id);
        }
        let mut study = Study::new(id, Cursor::at_end(game.line()));
        study.scores = self.activities.study().and_then(|old| old.scores);
        self.activities.open_study(study);
        self.cx.notice = None;
    }

    pub(super) fn study(&mut self) -> Handled {
        self.check_editor()?;
        match self.top().mode() {
            Mode::Edit => {
                let cursor = self.cursor().clone();
                let id = self.cx.add_record(Tree::new(cursor.position()));
                let mut study = Study::new(id, cursor);
                study.is_over_editor = true;
                self.activities.push(Activity::Study(study));
            }
            Mode::Play if self.top().allows_coach(&self.cx) => self.study_game(),
            _ => {}
        }
        Ok(())
    }

    fn study_game(&mut self) {
        let cursor = Cursor::new(self.cx.game().line(), self.cursor().ply());
        self.activities.open_study(Study::new(self.cx.table.game, cursor));
    }

    pub(super) fn open_review(&mut self) {
        let (cx, top) = (&self.cx, self.top());
        if !cx.library.game(top.game(cx)).can_be_reviewed() || !top.allows_coach(cx) {
            return;
        }
        let from_play = self.top().mode() == Mode::Play;
        if from_play {
            self.study_game();
        }
        if let Activity::Study(study @ Study { review: None, .. }) = self.activities.current_mut() {
            study.open_review(&mut self.cx, from_play);
            (self.scheduler.stall, self.coach.hinted) = (None, None);
        }
    }

    pub(super) fn close_review(&mut self) {
        let review = self.activities.uncover_study().and_then(|study| study.review.take());
        if review.is_some_and(|review| review.closes_study) {
            self.uncover_game();
        }
    }

    pub(super) fn review_all(&mut self, games: Vec<Tree>, sides: &[Option<Color>]) -> Handled {
        ReviewAll::save_games(&mut self.cx, games, sides)?;
        self.activities.clear();
        self.show_review_all(None);
        Ok(())
    }

    pub(super) fn show_review_all(&mut self, paused: Option<bool>) {
        if let Some(paused) = paused {
            self.cx.library.set_batch(Batch { paused, ..self.cx.library.batch() });
        }
        if !matches!(self.activities.current(), Activity::ReviewAll(_))
            && let Some(review) = ReviewAll::open(&mut self.cx)
        {
            self.activities.clear();
            self.activities.push(Activity::ReviewAll(review));
            self.cx.notice = None;
        }
        self.scheduler.stall = None;
    }

    pub(super) fn try_again(&mut self) {
        if let Activity::Study(study) = self.activities.current()
            && study.reviewed_move(&self.cx).is_some()
            && let Some(puzzle) = Puzzle::second_try(study.game(&self.cx), self.cursor().so_far())
        {
            self.activities.push(Activity::Puzzle(puzzle));
        }
    }

    pub(super) fn practise(&mut self, theme: Option<Theme>) {
        let current = match self.activities.current() {
            Activity::Puzzle(puzzle) => puzzle.practised_item(),
            _ => None,
        };
        if let Some(&item) = self.cx.library.to_practise_in(theme, current).first()
            && self.cx.settings.mode != Mode::Puzzle
            && let Some(mut puzzle) = Puzzle::practice(&mut self.cx, item, theme)
        {
            if current.is_some() {
                self.activities.pop();
            }
            // A theme is practised from a review or from a summary of many, and leads back there.
            puzzle.is_over_review = theme.is_some()
                && matches!(
                    self.activities.current(),
                    Activity::Study(Study { review: Some(_), .. }) | Activity::ReviewAll(_)
                );
            if !puzzle.is_over_review {
                self.activities.clear();
            }
            self.activities.push(Activity::Puzzle(puzzle));
            self.cx.notice = None;
        }
    }

    pub(super) fn open_drill(&mut self, side: Color) {
        if let Activity::Study(study) = self.activities.current() {
            let drill = Drill::new(study.game(&self.cx), self.cursor().so_far(), side);
            self.activities.push(Activity::Drill(drill));
            (self.scheduler.stall, self.coach.hinted) = (None, None);
            self.note_help();
        }
    }

    pub(super) fn open_editor(&mut self) {
        if matches!(self.activities.current(), Activity::Study(study) if study.is_over_editor) {
            return self.activities.pop();
        }
        let shown = self.cursor().position();
        // Nobody needs the editor for the standard start, so it goes on where it was left.
        let last = self.cx.table.setup.filter(|_| shown == Position::START);
        if self.top().mode() != Mode::Edit && self.top().allows_coach(&self.cx) {
            self.edit(last.unwrap_or(shown.into()));
        }
    }

    pub(super) fn edit(&mut self, setup: Setup) {
        let way_back = match self.activities.study() {
            Some(Study { place: Some(_), .. }) => Some(WayBack::Study),
            _ => (self.cx.settings.mode != Mode::Edit).then_some(WayBack::Game),
        };
        self.activities.push(Activity::Edit(Edit::new(setup, way_back)));
    }

    /// Refuses to go on from a position in the editor that cannot be played.
    pub(super) fn check_editor(&self) -> Handled {
        match self.activities.current() {
            Activity::Edit(edit) => edit.problem().map_or(Ok(()), Err),
            _ => Ok(()),
        }
    }

    pub(super) fn go_back(&mut self) {
        let Some(way) = self.top().way_back(&self.cx) else { return };
        match (self.activities.current_mut(), way) {
            (Activity::Study(study), WayBack::MainLine) => study.leave_variation(&mut self.cx),
            (Activity::Edit(_), _) | (_, WayBack::Review | WayBack::Study | WayBack::Editor) => {
                self.activities.pop()
            }
            _ => self.uncover_game(),
        }
    }
}
