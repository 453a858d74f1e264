//! The player's lines: the moves of the studies that they have marked for a color.
//!
//! They are worked out from those studies and never stored, so a deleted move is gone from them.

use super::{Schedule, Study, hash};
use protocol::Id;
use records::tree::Node;
use rules::{Color, MoveLine, Position, Square, SquareSet};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Far more than anybody learns, and few enough to go through at once.
pub const MOST_LINE_MOVES: usize = 10_000;
/// PGN's `?` and `??`.
const BAD_GLYPHS: [u8; 2] = [2, 4];

/// The player's color and a position, however it was reached and in any orientation.
type Key = (usize, usize, u64, u64);

fn key(side: Color, position: Position) -> Key {
    let (board, _) = position.board().canonical();
    (side as usize, position.side() as usize, board.own.bits(), board.other.bits())
}

/// A position of the lines in which the player has a choice.
#[derive(Clone, Debug)]
pub struct LineCard {
    /// A hash of the position and its right moves, so that a new move is learned anew.
    pub id: Id,
    /// The first way to it.
    pub line: MoveLine,
    /// When its study was last changed.
    pub date: u64,
}

/// What is stored of a line's card, once it has been asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineProgress {
    pub id: Id,
    pub schedule: Schedule,
}

#[derive(Debug, Default)]
pub struct Lines {
    pub studies: Vec<Rc<Study>>,
    /// In the order of the studies' moves.
    pub cards: Vec<LineCard>,
    places: BTreeMap<Key, Place>,
}

#[derive(Debug, Default)]
struct Place {
    /// Where its moves lead, each as its study has it.
    next: BTreeMap<Key, Position>,
    /// Its index in `cards`.
    card: Option<usize>,
}

impl Lines {
    pub fn of(studies: Vec<Rc<Study>>) -> Self {
        let (mut lines, mut room) = (Self::default(), MOST_LINE_MOVES);
        for study in &studies {
            let Some(side) = study.lines else { continue };
            let start = MoveLine::new(study.tree.start());
            lines.add(side, study.date, &start, study.tree.root(), &mut room);
        }
        for card in std::mem::take(&mut lines.cards) {
            let position = card.line.end();
            let (side, index) = (position.side(), lines.cards.len());
            let is_choice = lines.moves(side, position) != position.legal();
            let here = key(side, position);
            if let Some(place) = lines.places.get_mut(&here).filter(|_| is_choice) {
                let keys = [&here].into_iter().chain(place.next.keys());
                let text: String = keys.map(|(a, b, c, d)| format!("{a} {b} {c} {d} ")).collect();
                place.card = Some(index);
                lines.cards.push(LineCard { id: hash(&text), ..card });
            }
        }
        Self { studies, ..lines }
    }

    fn add(&mut self, side: Color, date: u64, line: &MoveLine, node: &Node, room: &mut usize) {
        let is_own = line.end().turn() == Some(side);
        for (square, next) in &node.next {
            let is_warning = is_own && next.notes().glyphs.iter().any(|it| BAD_GLYPHS.contains(it));
            let mut longer = line.clone();
            if *room == 0 || is_warning || longer.play(*square).is_err() {
                continue;
            }
            *room -= 1;
            let place = self.places.entry(key(side, line.end())).or_default();
            if is_own && place.next.is_empty() {
                self.cards.push(LineCard { id: 0, line: line.clone(), date });
            }
            place.next.entry(key(side, longer.end())).or_insert(longer.end());
            self.add(side, date, &longer, next, room);
        }
    }

    /// The moves that the lines for `side` have in a position, whoever is to move.
    pub fn moves(&self, side: Color, position: Position) -> SquareSet {
        let Some(place) = self.places.get(&key(side, position)) else { return SquareSet::EMPTY };
        let known = steps(position).filter(|&(_, to)| place.next.contains_key(&key(side, to)));
        known.fold(SquareSet::EMPTY, |all, (square, _)| all.with(square))
    }

    /// Like [`Self::moves`], with where each leads. Of mirror images it has one, the study's if it can.
    pub fn branches(&self, side: Color, position: Position) -> Vec<(Square, Position)> {
        let step_to = |(&wanted, &written): (&Key, &Position)| {
            let images = steps(position).filter(|&(_, to)| key(side, to) == wanted);
            images.min_by_key(|&(_, to)| to != written)
        };
        let place = self.places.get(&key(side, position));
        place.iter().flat_map(|place| &place.next).filter_map(step_to).collect()
    }

    pub fn card(&self, side: Color, position: Position) -> Option<&LineCard> {
        self.cards.get(self.places.get(&key(side, position))?.card?)
    }

    /// The cards that the lines for `side` can reach from a position, its own included.
    pub fn cards_from(&self, side: Color, position: Position) -> Vec<&LineCard> {
        let (mut left, mut seen, mut cards) =
            (vec![key(side, position)], BTreeSet::new(), Vec::new());
        while let Some(key) = left.pop() {
            if let Some(place) = self.places.get(&key).filter(|_| seen.insert(key)) {
                cards.extend(place.card.map(|index| &self.cards[index]));
                left.extend(place.next.keys());
            }
        }
        cards
    }
}

/// Each legal move, and where it leads.
fn steps(position: Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal().iter().filter_map(move |square| Some((square, position.play(square).ok()?)))
}
