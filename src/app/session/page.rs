//! The record that the page gives, and the ply in it.

use super::Session;
use super::navigation::no_such_ply;
use crate::activities::Behaviour;
use crate::context::Context;
use crate::library::fingerprint;
use protocol::{Event, Message, Mode, Settings};
use records::read_first;
use records::tree::{Cursor, Tree};

#[derive(Debug, Default)]
pub(super) struct Page {
    /// As the page's attributes have them, without what the player chose.
    pub settings: Settings,
    /// Whether `game` or `ply` has changed since they were last checked against each other.
    ply_unchecked: bool,
    /// What the page was last told is wrong with its puzzle.
    pub puzzle_fault: Option<Message>,
}

impl Session {
    pub(super) fn set_record(&mut self, text: Option<&str>) {
        self.cx.table.source = text.map(fingerprint);
        match text.map(read_first) {
            Some(Ok(tree)) => self.pick(tree),
            Some(Err(error)) => {
                let message = Message::from(&error);
                self.cx.tell(message.clone());
                self.cx.events.push(Event::Error { message });
            }
            None if self.cx.table.page_record.take().is_some() => {
                let id = self.cx.add_game(Tree::default());
                self.replace_game(id);
            }
            None => {}
        }
    }

    pub(super) fn pick(&mut self, tree: Tree) {
        let add = if self.cx.settings.mode == Mode::Replay {
            Context::add_record
        } else {
            Context::add_game
        };
        let id = add(&mut self.cx, tree.clone());
        let game = self.cx.library.change(id);
        game.cursor = Cursor::new(game.line(), self.cx.settings.ply.unwrap_or(usize::MAX));
        (self.cx.table.page_record, self.page.ply_unchecked) = (Some(tree), true);
        self.replace_game(id);
    }

    /// The line that `ply` counts in: the study's, or else that of the game on the table.
    fn record_cursor(&self) -> &Cursor {
        self.activities.study().map_or(&self.cx.game().cursor, |study| study.cursor(&self.cx))
    }

    /// The page's own line, if the line on screen has branched from it and ends before `ply`.
    fn left_record(&self, ply: usize) -> Option<Tree> {
        let (record, cursor) = (self.cx.table.page_record.as_ref()?, self.record_cursor());
        let shown = self.activities.study().map_or(self.cx.game(), |study| study.shown(&self.cx));
        let given = record.main_line();
        let has_left = given.start() == shown.tree.start()
            && shown.tree.node(given.moves()).is_some()
            && !cursor.line().moves().starts_with(given.moves());
        (has_left && ply > cursor.last_ply()).then(|| record.clone())
    }

    pub(super) fn follow_ply(&mut self) {
        self.page.ply_unchecked = true;
        let ply = self.cx.settings.ply.unwrap_or(usize::MAX);
        match (self.left_record(ply), self.activities.uncover_study()) {
            (Some(record), Some(study)) => {
                study.move_to(&mut self.cx, Cursor::new(record.main_line(), ply));
            }
            (Some(record), None) => self.pick(record),
            (None, Some(_)) => self.step_to(ply),
            (None, None)
                if self.cx.settings.mode == Mode::Play || self.cx.game().link.is_some() =>
            {
                self.uncover_game();
                self.step_to(ply);
            }
            (None, None) => {
                self.cx.game_mut().cursor.go_to(ply);
                self.uncover_game();
            }
        }
    }

    /// A page may set `game` and `ply` in either order, so they are compared only afterwards.
    pub(super) fn check_ply(&mut self) {
        let unchecked = std::mem::take(&mut self.page.ply_unchecked);
        let given = self.cx.table.page_record.as_ref().zip(self.cx.settings.ply);
        let Some((record, ply)) = given else { return };
        let last = self.record_cursor().last_ply().max(record.main_line().moves().len());
        if unchecked && ply > last {
            self.cx.events.push(Event::Error { message: no_such_ply(ply, last) });
        }
    }
}
