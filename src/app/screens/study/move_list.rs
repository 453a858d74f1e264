//! The study's list of moves. A large tree is folded, so that the list stays short at any size.

use super::StudyScreen;
use protocol::screens::{MoveNode, WholeStudy};
use records::tree::{Node, Tree};
use rules::{Position, Square};

/// A tree with more moves than this has its deeper variations folded.
const MOST_UNFOLDED: usize = 400;
/// The depths of nesting that are tried in turn. If none fits, only the main line is open.
const NESTINGS: [usize; 3] = [usize::MAX, 2, 1];

impl StudyScreen {
    pub(super) fn move_list(&self) -> Vec<MoveNode> {
        let (tree, line) = (&self.study.tree, self.line());
        let mattered = |&ply: &usize| self.review.as_ref().is_some_and(|it| it.mattered(ply));
        let mut list = List {
            on_screen: self.cursor.line().moves(),
            mistakes: (0..line.moves().len())
                .filter(mattered)
                .map(|ply| &line.moves()[..=ply])
                .collect(),
            ..List::default()
        };
        let nesting = NESTINGS.into_iter().find(|&nesting| fits(tree, nesting)).unwrap_or(0);
        list.moves_from(tree.root(), tree.start(), Some(nesting))
    }
}

pub fn whole(tree: &Tree) -> WholeStudy {
    let mut list = List { has_comments: true, ..List::default() };
    let moves = list.moves_from(tree.root(), tree.start(), Some(usize::MAX));
    WholeStudy { comment: tree.root().comment.clone(), moves }
}

/// Whether the list is short enough with `nesting` levels of variations open. It stops counting
/// as soon as it is not.
fn fits(tree: &Tree, nesting: usize) -> bool {
    fn room_after(node: &Node, nesting: usize, room: usize) -> Option<usize> {
        node.next.iter().enumerate().try_fold(room, |room, (place, (_, next))| {
            let room = room.checked_sub(1)?;
            nesting_at(place, nesting).map_or(Some(room), |left| room_after(next, left, room))
        })
    }
    room_after(tree.root(), nesting, MOST_UNFOLDED).is_some()
}

/// The levels still open below the move at `place` among its alternatives. `None` folds it.
fn nesting_at(place: usize, nesting: usize) -> Option<usize> {
    nesting.checked_sub((place > 0).into())
}

#[derive(Default)]
struct List<'a> {
    /// This line is never folded.
    on_screen: &'a [Square],
    /// The paths of the moves to mark.
    mistakes: Vec<&'a [Square]>,
    /// The way to the node that is being listed.
    path: Vec<Square>,
    has_comments: bool,
}

impl List<'_> {
    fn moves_from(
        &mut self,
        node: &Node,
        position: Position,
        nesting: Option<usize>,
    ) -> Vec<MoveNode> {
        let move_node = |(place, &(square, ref next)): (usize, &(Square, Node))| {
            self.path.push(square);
            let nesting = nesting.and_then(|nesting| nesting_at(place, nesting));
            let is_open = nesting.is_some() || self.on_screen.starts_with(&self.path);
            let after = position.play(square).unwrap_or(position);
            let listed = MoveNode {
                square,
                color: position.side(),
                has_comment: !next.comment.is_empty(),
                comment: if self.has_comments { next.comment.clone() } else { String::new() },
                marks: if self.has_comments { next.notes().marks.clone() } else { Vec::new() },
                glyph: next.notes().signs(),
                before: next.notes().before.clone(),
                after: next.notes().after.clone(),
                is_past_end: node.is_end,
                mistake: self.mistakes.contains(&self.path.as_slice()),
                folded: !is_open && !next.next.is_empty(),
                next: if is_open { self.moves_from(next, after, nesting) } else { Vec::new() },
            };
            self.path.pop();
            listed
        };
        node.next.iter().enumerate().map(move_node).collect()
    }
}
