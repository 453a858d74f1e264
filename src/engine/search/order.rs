//! The order in which a search tries moves.

use super::{Engine, Node, Slot};
use crate::Score;
use crate::cpu::Cpu;
use arrayvec::ArrayVec;
use rules::{Square, SquareSet};
use std::{iter::Enumerate, slice::IterMut};

/// No board has more than 34 legal moves.
pub const MOST_MOVES: usize = 36;

/// A node's children: first the table's, and only if that is not enough the others, cheapest first.
/// Most lists are dropped early, so none is sorted.
pub struct Children<'a> {
    remembered: Option<Square>,
    unranked: SquareSet,
    free_slots: Enumerate<IterMut<'a, Slot>>,
    /// Each child with its key. From the top, that has its cost, six bits of slot, and its square.
    untried: ArrayVec<(i32, &'a Node), MOST_MOVES>,
}

impl<'a> Children<'a> {
    #[inline(always)]
    pub fn new(
        moves: SquareSet,
        remembered: Option<Square>,
        slots: &'a mut [Slot; MOST_MOVES],
    ) -> Self {
        let remembered = remembered.filter(|&square| moves.contains(square));
        let unranked = remembered.map_or(moves, |square| moves.without(square));
        let free_slots = slots.iter_mut().enumerate();
        Self { remembered, unranked, free_slots, untried: ArrayVec::new() }
    }

    #[inline(always)]
    pub fn next<const TO_END: bool>(
        &mut self,
        engine: &mut Engine,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        alpha: Score,
    ) -> Option<(Square, &'a Node)> {
        let batch = match self.remembered.take() {
            Some(square) => square.into(),
            None => std::mem::take(&mut self.unranked),
        };
        let has_choice = batch.len() > 1;
        for square in batch {
            let (index, slot) = self.free_slots.next().expect("there is a slot for every move");
            let child = engine.child(cpu, node, square, slot);
            let cost = match has_choice {
                true if TO_END => engine.solving_cost(cpu, child, depth, alpha),
                true => midgame_cost(child),
                false => 0,
            };
            self.untried.push((cost << 12 | (index << 6 | square.index()) as i32, child));
        }
        let cheapest = (0..self.untried.len()).min_by_key(|&index| self.untried[index].0)?;
        let (key, child) = self.untried.swap_pop(cheapest)?;
        Some((Square::from_index(key as u32), child))
    }
}

/// The number of moves, with corners counted twice.
#[inline(always)]
fn weighted_mobility(moves: SquareSet) -> i32 {
    (moves.len() + (moves & SquareSet::CORNERS).len()) as i32
}

/// Low for a move that looks good and leaves few replies, which makes its tree small.
#[inline(always)]
fn midgame_cost(child: &Node) -> i32 {
    child.guess.ticks() + 16 * weighted_mobility(child.moves)
}

impl Engine {
    /// Low for a move that is likely to reach the window, and to prove it with a small tree.
    #[inline(always)]
    fn solving_cost(&mut self, cpu: impl Cpu, child: &Node, depth: u32, alpha: Score) -> i32 {
        let look_ahead = (depth.saturating_sub(15) / 3).min(6);
        let hopeless = (Score::discs(8) - alpha).min(Score::INFINITE);
        let score = self.search(cpu, child, look_ahead, -Score::INFINITE, hopeless);
        score.ticks() + 120 * weighted_mobility(child.moves)
    }
}
