//! The JSON of a tree and of a cursor. Reading replays every move.

use crate::tree::{Cursor, Loss, Node, Notes, Tags, Tree};
use rules::{Moves, Position, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use ts_rs::TS;

/// A game with its variations, comments and tags.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct GameTree {
    start: Position,
    /// Every line from the start to its end, the main line first.
    lines: Vec<Moves>,
    /// Where a line ends although moves follow.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ends: Vec<Moves>,
    comments: Vec<Comment>,
    tags: Tags,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    loss: Option<Loss>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Comment {
    after: Moves,
    text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<Notes>,
}

impl GameTree {
    fn collect(&mut self, node: &Node, path: &mut Vec<Square>) {
        if !node.comment.is_empty() || node.has_notes() {
            let notes = node.has_notes().then(|| node.notes().clone());
            self.comments.push(Comment {
                after: Moves(path.clone()),
                text: node.comment.clone(),
                notes,
            });
        }
        if node.is_end {
            self.ends.push(Moves(path.clone()));
        }
        if node.next.is_empty() {
            self.lines.push(Moves(path.clone()));
        }
        for (square, next) in &node.next {
            path.push(*square);
            self.collect(next, path);
            path.pop();
        }
    }
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (lines, ends, comments) = Default::default();
        let mut plain = GameTree {
            start: self.start(),
            lines,
            ends,
            comments,
            tags: self.tags.clone(),
            loss: self.loss.clone(),
        };
        plain.collect(self.root(), &mut Vec::new());
        plain.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let plain = GameTree::deserialize(deserializer)?;
        let mut tree = Self::new(plain.start);
        for line in &plain.lines {
            tree.add(&line.replay(plain.start).ok_or_else(|| D::Error::custom("an illegal move"))?);
        }
        for Comment { after, text, mut notes } in plain.comments {
            tree.set_comment(&after.0, text);
            tree.annotate(&after.0, &mut |kept| *kept = notes.take().unwrap_or_default());
        }
        plain.ends.iter().for_each(|end| tree.mark_end(&end.0));
        (tree.tags, tree.loss) = (plain.tags, plain.loss);
        Ok(tree)
    }
}

#[derive(Serialize, Deserialize)]
struct PlainCursor {
    start: Position,
    moves: Moves,
    ply: usize,
}

impl Serialize for Cursor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (start, moves) = (self.line().start(), Moves(self.line().moves().to_vec()));
        PlainCursor { start, moves, ply: self.ply() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cursor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PlainCursor { start, moves, ply } = PlainCursor::deserialize(deserializer)?;
        let line = moves.replay(start).filter(|line| ply <= line.moves().len());
        line.map(|line| Self::new(line, ply)).ok_or_else(|| D::Error::custom("an illegal move"))
    }
}
