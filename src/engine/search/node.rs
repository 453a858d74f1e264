//! A board as the search holds it.

use crate::cpu::{Cpu, compiled_for};
use crate::eval::patterns::Features;
use crate::{Score, Weights};
use rules::{Board, Square, SquareSet};
use std::mem::MaybeUninit;

/// A board with all that its evaluation yields.
#[derive(Clone, Copy)]
pub struct Node {
    features: Features,
    pub board: Board,
    pub moves: SquareSet,
    /// The moves that the other side would have.
    pub threats: SquareSet,
    /// The static evaluation.
    pub guess: Score,
}

/// Where a node is to be built. In WebAssembly, moving a finished one costs a tenth of the search.
pub type Slot = MaybeUninit<Node>;

impl Node {
    pub fn new<'a>(cpu: impl Cpu, weights: &Weights, board: Board, slot: &'a mut Slot) -> &'a Self {
        compiled_for!(cpu, Self::evaluated(cpu, weights, board, Features::of(board), slot))
    }

    pub fn play<'a>(
        &self,
        cpu: impl Cpu,
        weights: &Weights,
        square: Square,
        slot: &'a mut Slot,
    ) -> &'a Self {
        compiled_for!(cpu, {
            let flipped = cpu.flips(self.board, square);
            let features = self.features.with_move(square, flipped);
            Self::evaluated(cpu, weights, self.board.with_move(square, flipped), features, slot)
        })
    }

    pub fn pass<'a>(&self, cpu: impl Cpu, weights: &Weights, slot: &'a mut Slot) -> &'a Self {
        compiled_for!(
            cpu,
            Self::evaluated(cpu, weights, self.board.pass(), self.features.pass(), slot)
        )
    }

    #[inline(always)]
    fn evaluated<'a>(
        cpu: impl Cpu,
        weights: &Weights,
        board: Board,
        features: Features,
        slot: &'a mut Slot,
    ) -> &'a Self {
        let [moves, threats] = cpu.legal_on_both([board, board.pass()]);
        let node = slot.write(Self { features, board, moves, threats, guess: Score::ZERO });
        node.guess = weights.score(board, &node.features, [moves, threats]);
        node
    }
}
