//! A tree as it looks on a board that is turned or mirrored.

use super::{Node, Tree};
use rules::{Moves, Position, Symmetry};
use std::mem::take;

impl Tree {
    pub fn turn(&mut self, symmetry: Symmetry) {
        self.start = Position::new(symmetry.of_board(self.start.board()), self.start.side());
        self.root.turn(symmetry);
    }
}

impl Node {
    fn turn(&mut self, symmetry: Symmetry) {
        self.comment = turned_words(&self.comment, symmetry);
        self.annotate(&mut |notes| {
            notes.before = turned_words(&notes.before, symmetry);
            notes.after = turned_words(&notes.after, symmetry);
            for mut mark in take(&mut notes.marks) {
                mark.square = symmetry.of(mark.square);
                notes.add_mark(mark);
            }
        });
        for (square, next) in &mut self.next {
            *square = symmetry.of(*square);
            next.turn(symmetry);
        }
    }
}

/// `text`, with each word that is a square or a run of squares turned, in the same case.
pub fn turned_words(text: &str, symmetry: Symmetry) -> String {
    let is_gap = |letter: char| !letter.is_ascii_alphanumeric();
    let turned = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        let Ok(Moves(squares)) = word.parse() else { return piece.to_owned() };
        let names = squares.into_iter().flat_map(|square| symmetry.of(square).name());
        let in_case = |(new, old): (char, char)| {
            if old.is_ascii_uppercase() { new.to_ascii_uppercase() } else { new }
        };
        names.zip(word.chars()).map(in_case).chain(piece[word.len()..].chars()).collect()
    };
    text.split_inclusive(is_gap).map(turned).collect()
}
