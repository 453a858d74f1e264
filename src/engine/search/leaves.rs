//! The last ply of a midgame search, where the table and ranking cost more than they save.

use super::{Engine, Node, Slot};
use crate::Score;
use crate::cpu::{Cpu, compiled_for};
use rules::{Square, SquareSet};

/// For each side and square, how often a move there has lately refuted the move before.
pub struct History([[u16; 64]; 2]);

impl History {
    pub const fn new() -> Self {
        Self([[1 << 14; 64]; 2])
    }

    #[inline(always)]
    fn likeliest(&self, side: usize, moves: SquareSet) -> Square {
        let mut best = 0;
        for square in moves {
            best = best.max(u32::from(self.0[side][square.index()]) << 6 | square.index() as u32);
        }
        Square::from_index(best)
    }

    #[inline(always)]
    fn record(&mut self, side: usize, square: Square, refuted: bool) {
        let rate = &mut self.0[side][square.index()];
        *rate -= *rate >> 4;
        *rate += u16::from(refuted) << 11;
    }
}

impl Engine {
    pub(super) fn search_leaves(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        alpha: Score,
        beta: Score,
    ) -> Score {
        compiled_for!(cpu, {
            if node.moves.is_empty() {
                return self.search_pass(cpu, node, 1, alpha, beta);
            }
            let side = node.board.empty_count() as usize % 2;
            let (mut best, mut untried) = (-Score::INFINITE, node.moves);
            while !untried.is_empty() {
                let square = self.history.likeliest(side, untried);
                best = best.max(-self.child(cpu, node, square, &mut Slot::uninit()).guess);
                if best >= beta {
                    self.history.record(side, square, true);
                    for failed in node.moves ^ untried {
                        self.history.record(side, failed, false);
                    }
                    break;
                }
                untried = untried.without(square);
            }
            best
        })
    }
}
