//! What is on screen and in the history, as text and as a link.

use super::Session;
use protocol::{History, Link, Mode, OpeningRoute};
use records::tree::Tree;
use records::{Format, write, write_whole};
use rules::{Color, MoveLine, SquareSet};

impl Session {
    /// The line on screen up to its ply, or the whole record.
    pub fn export(&self, format: Format, whole: bool) -> String {
        let (id, line) = (self.top().game(&self.cx), self.cursor().so_far());
        if self.top().mode() == Mode::Edit {
            return write(&Tree::from(&line), format);
        }
        let shown = self.cx.library.game(id);
        let mut tree = if whole { shown.record() } else { Tree::from(&line) };
        // Moves that were only tried are nobody's game, and have no result.
        if !whole && shown.line().moves().starts_with(line.moves()) {
            tree.tags = shown.tree.tags.clone();
        }
        for (color, name) in
            [(Color::Black, &mut tree.tags.black), (Color::White, &mut tree.tags.white)]
        {
            *name = self.cx.given_name(id, color).or(name.take());
        }
        if whole { write_whole(&tree, format) } else { write(&tree, format) }
    }

    pub fn link(&self, as_puzzle: bool) -> Link {
        let (cursor, puzzle) = (self.cursor(), as_puzzle || self.top().mode() == Mode::Puzzle);
        let ply = if self.top().mode() == Mode::Puzzle {
            self.top().first_ply(&self.cx)
        } else {
            cursor.ply()
        };
        let is_undone = self.top().mode() == Mode::Play
            && self.cx.game().result.is_none()
            && self.cx.game().is_played();
        // A puzzle's link must not give away how the game went on.
        let line: MoveLine =
            if puzzle || is_undone { cursor.line().up_to(ply) } else { cursor.line().clone() };
        let format = if line.moves().is_empty() { Format::Position } else { Format::Moves };
        let answer = match self.cx.settings.mode {
            Mode::Puzzle => self.cx.settings.answer,
            _ if puzzle => self.best_moves(&line),
            _ => SquareSet::EMPTY,
        };
        Link { game: write(&Tree::from(&line), format), ply, puzzle, answer }
    }

    /// The moves at the end of `line` that a second try would accept.
    fn best_moves(&self, line: &MoveLine) -> SquareSet {
        let shown = self.cx.library.game(self.top().game(&self.cx));
        let is_reviewed = shown.line().moves().starts_with(line.moves());
        let saved = shown.verdicts.get(line.moves().len()).filter(|_| is_reviewed);
        let verdicts = [saved.and_then(Option::as_ref), self.cx.knowledge.verdict(line.end())];
        let grade = |square| verdicts.iter().find_map(|verdict| (*verdict)?.grade(square));
        let is_fine = |&square: &_| grade(square).is_some_and(|grade| !grade.mistake);
        line.end().legal().iter().filter(is_fine).collect()
    }

    /// Every named opening, or none until their names have arrived.
    pub fn openings(&self) -> Vec<OpeningRoute> {
        let names = self.cx.knowledge.opening_names.as_ref();
        names.map(|names| names.routes(self.cursor())).unwrap_or_default()
    }

    pub fn history(&self) -> History {
        self.cx.library.history(self.cx.table.game)
    }

    pub fn export_history(&self, format: Format) -> String {
        self.cx.library.export(format)
    }

    pub fn backup(&self) -> String {
        self.cx.library.backup()
    }
}
