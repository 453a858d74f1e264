//! Changing a study: its lines, comments, glyphs and marks.

use super::StudyScreen;
use crate::context::Context;
use crate::library::{Unread, Value, lists};
use crate::model::{Draft, MOST_DRAFTS, Study};
use protocol::{Message, Moves};
use records::tree::{Cursor, Marking, Tree, move_glyph, turned_words};
use rules::{MoveLine, Position, Square, Symmetry};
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

    /// What another tab has written there in the meantime stays.
    pub(super) fn comment(&mut self, cx: &mut Context, mut text: String, replaces: &str) {
        let present = self.study.tree.comment(self.cursor.path());
        if let Some(theirs) = present.filter(|&it| it != replaces && !text.contains(it)) {
            text = format!("{theirs}\n{text}").trim_end().into();
            cx.tell(Message::new("study.bothComments"));
        }
        self.edit_here(cx, |tree, path| tree.set_comment(path, text));
        self.keep_draft(cx, None);
    }

    /// Turns the study so that it starts with f5, with its drafts and its result.
    pub(super) fn turn(&mut self, cx: &mut Context) -> Result<(), Unread> {
        let Some(symmetry) = turn_to_f5(&self.line()) else { return Ok(()) };
        let drafts = cx.library.list::<Draft>(&lists::drafts(self.study.id), MOST_DRAFTS)?;
        drafts.iter().for_each(|draft| cx.library.remove(&Value::Draft(draft.clone())));
        let turned = |moves: &[Square]| Moves(moves.iter().map(|&it| symmetry.of(it)).collect());
        for draft in drafts {
            let (after, text) = (turned(&draft.after.0), turned_words(&draft.text, symmetry));
            cx.library.put(Draft { study: draft.study, after, text }.into());
        }
        let line = turned(self.cursor.line().moves()).replay(Position::START);
        self.cursor = Cursor::new(line.unwrap_or_default(), self.cursor.ply());
        Rc::make_mut(&mut self.study).tree.turn(symmetry);
        self.edit(cx, |_| {});
        Ok(())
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

/// `None` if the line starts with f5 already, or cannot be made to.
pub fn turn_to_f5(line: &MoveLine) -> Option<Symmetry> {
    let (start, f5) = (Position::START, "f5".parse::<Square>().ok()?);
    let first = *line.moves().first().filter(|&&first| first != f5 && line.start() == start)?;
    Symmetry::all().find(|it| it.of(first) == f5 && it.of_board(start.board()) == start.board())
}
