//! Changing a study: its lines, comments, glyphs and marks.

use super::StudyScreen;
use crate::context::Context;
use crate::library::Value;
use crate::model::{Draft, Study};
use protocol::{Message, Moves};
use records::tree::{Cursor, Marking, Tree, move_glyph};
use rules::{MoveLine, Square};
use std::rc::Rc;

impl StudyScreen {
    /// Makes a change, and saves the study. A result belongs to the main line that it was stated for.
    pub(super) fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Study)) {
        let (line, study) = (self.line(), Rc::make_mut(&mut self.study));
        change(study);
        if study.tree.main_line() != line {
            let is_of_game = !self.is_own && study.origin.game.is_some();
            if is_of_game && !study.tree.main_line().moves().starts_with(line.moves()) {
                cx.tell(Message::new("game.studied"));
            }
            (study.tree.tags.ending, study.tree.tags.black_score) = (None, None);
        }
        (study.date, self.is_own, self.reviewed_id) = (cx.now, true, 0);
        if cx.library.has_database() {
            cx.library.put(Value::Study(self.study.clone()));
        }
    }

    /// Edits at the current move, which another tab may have deleted.
    fn edit_here(&mut self, cx: &mut Context, change: impl FnOnce(&mut Tree, &[Square])) {
        let line = self.cursor.so_far();
        self.edit(cx, |study| {
            add_line(&mut study.tree, &line);
            change(&mut study.tree, line.moves());
        });
    }

    /// Goes to the end of a line, and adds it to the tree if it is new. The player's lines are only
    /// added to on purpose.
    pub(super) fn try_line(&mut self, cx: &mut Context, line: &MoveLine) {
        if self.study.tree.node(line.moves()).is_none() {
            cx.note_help(self.helps_with(), "game.help.study");
            if self.study.lines.is_some() {
                self.cursor = Cursor::at_end(line.clone());
            } else {
                self.edit(cx, |study| add_line(&mut study.tree, line));
            }
        }
        self.show_path(line.moves());
    }

    /// Whether the board has left the player's lines.
    pub(super) fn is_trying(&self) -> bool {
        self.study.lines.is_some() && self.study.tree.node(self.cursor.path()).is_none()
    }

    pub(super) fn add_to_lines(&mut self, cx: &mut Context) {
        if self.is_trying() {
            self.edit_here(cx, |_, _| {});
        }
    }

    pub(super) fn promote(&mut self, cx: &mut Context) {
        if !self.line().moves().starts_with(self.cursor.path()) {
            self.edit_here(cx, Tree::promote);
            self.cursor = Cursor::new(self.line(), self.cursor.ply());
        }
    }

    pub(super) fn delete_move(&mut self, cx: &mut Context) {
        if let Some((_, before)) = self.cursor.path().to_vec().split_last() {
            self.edit_here(cx, Tree::remove);
            self.cursor = Cursor::new(self.study.tree.line_through(before), before.len());
        }
    }

    /// A move has one of the glyphs that judge it, or none. Giving it the same one takes that off.
    pub(super) fn toggle_glyph(&mut self, cx: &mut Context, glyph: u8) {
        if self.cursor.ply() == 0 || move_glyph(glyph).is_none() {
            return;
        }
        self.edit_here(cx, |tree, path| {
            tree.annotate(path, &mut |notes| {
                let had_it = notes.glyphs.contains(&glyph);
                notes.glyphs.retain(|&old| move_glyph(old).is_none());
                if !had_it {
                    notes.add_glyph(glyph);
                }
            });
        });
    }

    /// Clears a square of the position on screen, or marks it if it is clear.
    pub(super) fn toggle_mark(&mut self, cx: &mut Context, square: Square, text: &str) {
        self.edit_here(cx, |tree, path| {
            tree.annotate(path, &mut |notes| {
                let count = notes.marks.len();
                notes.marks.retain(|mark| mark.square != square);
                if notes.marks.len() == count && !text.is_empty() {
                    notes.add_mark(Marking { square, text: text.into(), color: None });
                }
            });
        });
    }

    pub(super) fn comment(&mut self, cx: &mut Context, text: String) {
        self.edit_here(cx, |tree, path| tree.set_comment(path, text));
        self.keep_draft(cx, None);
    }

    pub(super) fn keep_draft(&mut self, cx: &mut Context, text: Option<String>) {
        if text.is_some() && !self.is_own {
            self.edit(cx, |_| {});
        }
        let (study, after) = (self.study.id, Moves(self.cursor.path().to_vec()));
        match text {
            Some(text) => cx.library.put(Draft { study, after, text }.into()),
            None => {
                let draft = self.draft.take_if(|draft| draft.after == after);
                draft.into_iter().for_each(|draft| cx.library.remove(&Value::Draft(draft)));
            }
        }
    }
}

/// Moves past the end of a game that names its players are a variation. Any other line just grows.
fn add_line(tree: &mut Tree, line: &MoveLine) {
    if tree.tags.tell_of_game() { tree.add_variation(line) } else { tree.add(line) }
}
