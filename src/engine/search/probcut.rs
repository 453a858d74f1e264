//! Multi-ProbCut: a deep search is skipped when a shallow one makes its result all but certain.

use super::{Engine, Node};
use crate::Score;
use crate::cpu::Cpu;
use std::{array::from_fn, sync::LazyLock};

pub const TERMS: usize = 7;

/// The coefficients of [`terms`] for searches that stop short of the end, and for those that reach
/// it, as `outflank probcut` prints them.
const MIDGAME_FIT: [f32; TERMS] = [3.65, -2.64, 0.74, 1.38, -0.65, -1.13, 0.34];
const ENDGAME_FIT: [f32; TERMS] = [10.67, -8.65, 0.00, 0.00, 0.00, -0.82, 0.00];

/// How many standard deviations a cut needs, in sixteenths, in each selective pass of the solver.
/// The pass after these is exact.
const ENDGAME_CONFIDENCE: [i32; 3] = [12, 20, 31];
pub(super) const SELECTIVE_PASSES: usize = ENDGAME_CONFIDENCE.len();

/// The same in the midgame, where a wrong cut costs more the deeper it is.
fn midgame_confidence(depth: u32) -> i32 {
    16 + 3 * depth.min(8) as i32 / 4
}

/// How much more the static evaluation needs than that, in sixteenths. It needs most where a
/// shallow search can still be asked.
fn static_caution(empties: u32, depth: u32) -> i32 {
    match depth {
        _ if depth >= empties => 48,
        1 => 11,
        _ if shallow_depth(empties, depth) == 0 => 18,
        _ => 28,
    }
}

/// The terms of a linear model for the deviation, in discs, between a shallow and a deep search.
pub fn terms(empties: u32, depth: u32, shallow: u32) -> [f32; TERMS] {
    let root = |plies: u32| (plies as f32).sqrt();
    // The caps keep the model near the range in which it can be measured.
    if depth >= empties {
        [1.0, empties.min(20) as f32 / 32.0, 0.0, 0.0, 0.0, root(shallow.min(7)), 0.0]
    } else {
        let phase = empties.min(50) as f32 / 32.0;
        let (deep, shallow) = (root(depth.min(14)), root(shallow.min(6)));
        [1.0, phase, phase * phase, deep, deep * phase, shallow, shallow * phase]
    }
}

/// The depth of the search that stands in for one of `depth`. It has the same parity, since the
/// side that moves last in a search looks a little better than it is.
pub fn shallow_depth(empties: u32, depth: u32) -> u32 {
    let pairs = depth.saturating_sub(if depth >= empties { 8 } else { 2 }) / 4;
    if depth < 3 { 0 } else { 2 * pairs + depth % 2 }
}

/// By empty squares and depth, by how many ticks the static evaluation and the shallow search must
/// miss a null window, at a confidence of one deviation.
pub(super) struct Margins(Vec<[[i16; 2]; 65]>);

impl Margins {
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Margins> = LazyLock::new(Margins::new);
        &SHARED
    }

    fn new() -> Self {
        let margins = |empties, depth: u32| {
            let fit = if depth >= empties { ENDGAME_FIT } else { MIDGAME_FIT };
            let [fixed, shallow] = [0, shallow_depth(empties, depth)].map(|shallow| {
                let terms = terms(empties, depth, shallow);
                let discs: f32 = terms.iter().zip(fit).map(|(term, factor)| term * factor).sum();
                (discs.max(1.0) * Score::TICKS_PER_DISC as f32) as i32
            });
            [(fixed * static_caution(empties, depth) / 16) as i16, shallow as i16]
        };
        Self((0..=64).map(|empties| from_fn(|depth| margins(empties, depth as u32))).collect())
    }
}

impl Engine {
    /// The two [`Margins`] for this search, unless it must not prune.
    #[inline(always)]
    fn margins(&self, node: &Node, depth: u32) -> Option<[Score; 2]> {
        let empties = node.board.empty_count();
        let confidence = match depth >= empties {
            true => *ENDGAME_CONFIDENCE.get(usize::from(self.solver_pass))?,
            false => self.prunes.then_some(midgame_confidence(depth))?,
        };
        let margins = self.margins.0[empties as usize][depth as usize];
        Some(margins.map(|ticks| Score::from_ticks(i32::from(ticks) * confidence / 16)))
    }

    /// The bound to return from a null-window search, if the evaluation is sure enough of it.
    #[inline(always)]
    pub(super) fn static_cutoff(
        &self,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let step = if depth >= node.board.empty_count() { Score::FINAL_STEP } else { Score::TICK };
        if beta - alpha > step || node.moves.is_empty() {
            return None;
        }
        let [margin, _] = self.margins(node, depth)?;
        let lead = node.guess - alpha - step / 2;
        (lead.abs() > margin).then_some(if lead > Score::ZERO { beta } else { alpha })
    }

    /// The same, if a shallower search is.
    #[inline(always)]
    pub(super) fn shallow_cutoff(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        let [_, margin] = self.margins(node, depth)?;
        let shallow = shallow_depth(node.board.empty_count(), depth);
        let threshold = alpha + (beta - alpha) / 2;
        let lead = node.guess - threshold;
        if shallow == 0 {
            return None;
        }
        let is_ahead = lead > Score::ZERO;
        let bar = if is_ahead { threshold + margin } else { threshold - margin };
        let score = self.search(cpu, node, shallow, bar, bar + Score::TICK);
        ((score > bar) == is_ahead).then_some(if is_ahead { beta } else { alpha })
    }
}
