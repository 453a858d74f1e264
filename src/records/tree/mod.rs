//! A game with its variations, comments and tags, and a place in it.
//!
//! A node is named by its path: the moves from the start. No path is longer than the 64 squares,
//! so recursion over a tree is safe.

mod cursor;
mod json;
mod notes;
mod tags;
mod turn;

pub use cursor::Cursor;
pub use json::GameTree;
pub use notes::{
    CIRCLE, Loss, LossCause, MOVE_GLYPHS, Marking, Notes, SHAPES, add_words, move_glyph,
};
pub use tags::{Ending, EndingCause, Tag, Tags, XOT_MOVES};
pub use turn::turned_words;

use rules::{MoveLine, Position, Square};
use std::mem::take;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The comment on the move that leads here. At the root, it is the comment on the whole game.
    pub comment: String,
    /// The moves from here. The first is the main line, and the others are variations.
    pub next: Vec<(Square, Node)>,
    /// Whether its line ends here although moves follow, so that all of those are variations.
    pub is_end: bool,
    /// Boxed to save memory: most moves have no notes, and a file may hold millions of moves.
    notes: Option<Box<Notes>>,
}

impl Node {
    pub fn notes(&self) -> &Notes {
        self.notes.as_deref().unwrap_or(Notes::NONE)
    }

    pub const fn has_notes(&self) -> bool {
        self.notes.is_some()
    }

    /// Whether this node already has any comment and notes that `other` has.
    pub fn has_notes_of(&self, other: &Self) -> bool {
        (other.comment.is_empty() || self.comment == other.comment)
            && (!other.has_notes() || self.notes == other.notes)
    }

    fn annotate(&mut self, change: &mut dyn FnMut(&mut Notes)) {
        change(self.notes.get_or_insert_default());
        self.notes.take_if(|notes| **notes == *Notes::NONE);
    }

    /// Makes the move at `place` the main one. It no longer starts a variation, so the text before
    /// and after that variation is merged into its comment.
    fn lead_with(&mut self, place: usize) -> &mut Self {
        self.next[..=place].rotate_right(1);
        self.is_end = false;
        let main = &mut self.next[0].1;
        if main.has_notes() {
            let (mut words, mut after) = (String::new(), String::new());
            main.annotate(&mut |notes| {
                (words, after) = (take(&mut notes.before), take(&mut notes.after));
            });
            if !words.is_empty() {
                add_words(&mut words, &main.comment);
                main.comment = words;
            }
            add_words(&mut main.comment, &after);
        }
        main
    }

    fn place_of(&self, square: Square) -> Option<usize> {
        self.next.iter().position(|(known, _)| *known == square)
    }
}

/// Every line in it is legal, because lines come in only as a [`MoveLine`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    root: Node,
    pub tags: Tags,
    /// What could not be kept of the record that it was read from. It is cleared once it is
    /// reported.
    pub loss: Option<Loss>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Position::START)
    }
}

impl From<&MoveLine> for Tree {
    fn from(game: &MoveLine) -> Self {
        let mut tree = Self::new(game.start());
        tree.add(game);
        tree
    }
}

impl Tree {
    pub fn new(start: Position) -> Self {
        Self { start, root: Node::default(), tags: Tags::default(), loss: None }
    }

    /// Drops the moves, and keeps what is said of the whole game.
    pub fn restart(&mut self, start: Position) {
        (self.start, self.root.next, self.root.is_end) = (start, Vec::new(), false);
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub const fn root(&self) -> &Node {
        &self.root
    }

    pub fn node(&self, path: &[Square]) -> Option<&Node> {
        path.iter()
            .try_fold(&self.root, |node, &square| Some(&node.next.get(node.place_of(square)?)?.1))
    }

    /// `None` if it is empty.
    pub fn comment(&self, path: &[Square]) -> Option<&str> {
        Some(self.node(path)?.comment.as_str()).filter(|comment| !comment.is_empty())
    }

    fn node_mut(&mut self, path: &[Square]) -> Option<&mut Node> {
        path.iter().try_fold(&mut self.root, |node, &square| {
            let place = node.place_of(square)?;
            Some(&mut node.next.get_mut(place)?.1)
        })
    }

    /// Adds a line from the tree's start. Where it leaves the known lines, it is the last variation.
    pub fn add(&mut self, line: &MoveLine) {
        debug_assert_eq!(line.start(), self.start);
        let mut node = &mut self.root;
        for &square in line.moves() {
            let place = node.place_of(square).unwrap_or(node.next.len());
            if place == node.next.len() {
                // Most nodes have one move, and a file may hold millions of them.
                node.next.reserve_exact(1);
                node.next.push((square, Node::default()));
            }
            node = &mut node.next[place].1;
        }
    }

    /// Like [`Self::add`], but moves past the end of the main line are a variation too.
    pub fn add_variation(&mut self, line: &MoveLine) {
        let main = self.main_line();
        self.add(line);
        self.mark_end(main.moves());
    }

    /// Makes the moves after `path` variations, if there are any.
    pub fn mark_end(&mut self, path: &[Square]) {
        if let Some(node) = self.node_mut(path) {
            node.is_end = !node.next.is_empty();
        }
    }

    /// The first comment on the main line.
    pub fn first_comment(&self) -> Option<&str> {
        let mut nodes = std::iter::successors(Some(&self.root), |node| Some(&node.next.first()?.1));
        nodes.find(|node| !node.comment.is_empty()).map(|node| node.comment.as_str())
    }

    /// Does nothing if there is no such node.
    pub fn set_comment(&mut self, path: &[Square], comment: String) {
        if let Some(node) = self.node_mut(path) {
            node.comment = comment;
        }
    }

    pub fn comment_mut(&mut self, path: &[Square]) -> Option<&mut String> {
        Some(&mut self.node_mut(path)?.comment)
    }

    /// Does nothing if there is no such node.
    pub fn annotate(&mut self, path: &[Square], change: &mut dyn FnMut(&mut Notes)) {
        if let Some(node) = self.node_mut(path) {
            node.annotate(change);
        }
    }

    /// Makes `path` the beginning of the main line.
    pub fn promote(&mut self, path: &[Square]) {
        let mut node = &mut self.root;
        for &square in path {
            let Some(place) = node.place_of(square) else { return };
            node = node.lead_with(place);
        }
    }

    /// Adds `line`, and makes its moves after the first `ply` the main continuation. Any moves
    /// beyond its end become variations.
    pub fn set_line_from(&mut self, line: &MoveLine, ply: usize) {
        self.add(line);
        let (path, rest) = line.moves().split_at(ply);
        let Some(mut node) = self.node_mut(path) else { return };
        for &square in rest {
            let Some(place) = node.place_of(square) else { return };
            node = node.lead_with(place);
        }
        node.is_end = !node.next.is_empty();
    }

    /// Removes the last move of `path`, and all that follows it.
    pub fn remove(&mut self, path: &[Square]) {
        if let Some((&last, before)) = path.split_last()
            && let Some(node) = self.node_mut(before)
            && let Some(place) = node.place_of(last)
        {
            node.next.remove(place);
            node.is_end &= !node.next.is_empty();
            if !node.is_end && !node.next.is_empty() {
                node.lead_with(0);
            }
        }
    }

    pub fn main_line(&self) -> MoveLine {
        self.line_through(&[])
    }

    /// The line that follows `path` as far as the tree has it, and then the main moves.
    pub fn line_through(&self, path: &[Square]) -> MoveLine {
        let (mut line, mut node, mut path) = (MoveLine::new(self.start), &self.root, path.iter());
        loop {
            let place = path.next().and_then(|&square| node.place_of(square)).or_else(|| {
                path = [].iter();
                (!node.is_end).then_some(0)
            });
            match place.and_then(|place| node.next.get(place)) {
                Some((square, next)) if line.play(*square).is_ok() => node = next,
                _ => return line,
            }
        }
    }
}
