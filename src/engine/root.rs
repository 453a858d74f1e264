//! Iterative deepening at the root.

use super::Depth;
use super::score::Score;
use super::search::{EXACT_PASS, Engine};
use rules::{Board, Square, SquareSet};
use std::cmp::Reverse;

/// A comparison or an analysis reaches this depth whatever its limit.
pub(super) const SURE_PLIES: u32 = 4;

/// When a search gives up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    None,
    /// At this time on the engine's clock.
    Deadline(f64),
    /// After about this many boards, which is the same on every device.
    Nodes(u64),
}

/// A move and what a search made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub square: Square,
    /// For the side that makes the move.
    pub score: Score,
    /// The plies searched, this move included.
    pub depth: u32,
    /// Whether `score` is the proven result of perfect play.
    pub exact: bool,
}

/// One step of iterative deepening.
#[derive(Clone, Copy)]
pub(super) struct Iteration {
    pub depth: u32,
    solver_pass: u8,
}

/// The steps up to `depth`: midgame searches, then ever less selective passes to the end.
pub(super) fn iterations(empties: u32, depth: u32) -> impl Iterator<Item = Iteration> {
    // A midgame search this near the end costs as much as a selective pass, and tells less.
    const SOLVER_REACH: u32 = 9;
    const SELECTIVE_FROM: u32 = 16;
    let solves = depth >= empties;
    let (reach, first_pass) =
        if empties < SELECTIVE_FROM { (SOLVER_REACH + 2, EXACT_PASS) } else { (SOLVER_REACH, 0) };
    let deepest = if solves { empties.saturating_sub(reach).max(1) } else { depth };
    let midgame = (1..=deepest.min(empties.saturating_sub(1)))
        .map(|depth| Iteration { depth, solver_pass: 0 });
    let passes = (first_pass..=EXACT_PASS).filter(move |_| solves);
    midgame.chain(passes.map(move |solver_pass| Iteration { depth: empties, solver_pass }))
}

/// The steps of a search for one move, which deepens by two plies at a time once it is deep.
///
/// The side that moves last looks better than it is, so searches two plies apart agree more and
/// reuse more of the table. With no depth limit, the steps are those that leave an odd number of
/// empty squares, which won more test games than an even number. A search that `varies` play takes
/// every step, because double steps give it fewer different openings.
fn strides(empties: u32, depth: u32, varies: bool) -> impl Iterator<Item = Iteration> {
    const DOUBLE_FROM: u32 = 14;
    let last = if depth >= empties { empties + 1 } else { depth };
    iterations(empties, depth).filter(move |step| {
        varies || step.depth < DOUBLE_FROM || step.depth == empties || step.depth % 2 == last % 2
    })
}

/// A legal move at the root.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub rated: Rated,
    /// Added to its midgame scores when moves are compared, to vary play.
    pub bonus: Score,
    /// Whether it needs a score of its own, even if it is not the best.
    asked: bool,
    /// The nodes that its latest search took. The closer a rival comes, the more it takes.
    effort: u64,
}

/// How far iterative deepening has come. The best move so far is at the front of `moves`.
pub(super) struct Deepening {
    board: Board,
    moves: Vec<RootMove>,
    depth: u32,
    iterations_done: usize,
}

pub(super) fn root_moves(board: Board) -> Vec<RootMove> {
    let unrated = |square| Rated { square, score: Score::ZERO, depth: 0, exact: false };
    board
        .legal()
        .iter()
        .map(|square| RootMove {
            rated: unrated(square),
            bonus: Score::ZERO,
            asked: false,
            effort: 0,
        })
        .collect()
}

impl Engine {
    /// The best of `moves` at `depth`, or at the depth reached within the limit.
    pub(super) fn deepen(
        &mut self,
        board: Board,
        moves: Vec<RootMove>,
        depth: Depth,
        limit: Limit,
    ) -> Option<Rated> {
        self.begin();
        moves.first()?;
        let depth = depth.plies_from(board);
        Some(self.resume(Deepening { board, moves, depth, iterations_done: 0 }, limit))
    }

    /// Goes on with the latest call's search for a move, if its limit left a choice open.
    pub fn think_on(&mut self, limit: Limit) -> Option<Rated> {
        let deepening = self.interrupted.take().filter(|deepening| deepening.moves.len() > 1)?;
        self.set_limit(limit);
        Some(self.resume(deepening, limit))
    }

    /// An interrupted iteration starts over, and the table carries it to where it had been.
    fn resume(&mut self, mut deepening: Deepening, limit: Limit) -> Rated {
        let Deepening { board, depth, iterations_done, .. } = deepening;
        let varies = deepening.moves.iter().any(|root| root.bonus != Score::ZERO);
        for iteration in strides(board.empty_count(), depth.max(1), varies).skip(iterations_done) {
            self.find_best(board, &mut deepening.moves, iteration);
            if self.stopped {
                break;
            }
            deepening.iterations_done += 1;
            self.set_limit(limit);
        }
        let best = deepening.moves[0].rated;
        self.interrupted = self.stopped.then_some(deepening);
        best
    }

    /// The best move and those of `asked`, best first, all from one iteration. Another begins only if
    /// `goes_on` agrees.
    pub fn rate_together(
        &mut self,
        board: Board,
        asked: SquareSet,
        depth: Depth,
        limit: Limit,
        goes_on: impl Fn(&Self) -> bool,
    ) -> Vec<Rated> {
        self.begin();
        let (mut moves, mut answer) = (root_moves(board), Vec::new());
        moves.iter_mut().for_each(|root| root.asked = asked.contains(root.rated.square));
        for iteration in iterations(board.empty_count(), depth.plies_from(board).max(1)) {
            if moves.is_empty() || !self.find_best(board, &mut moves, iteration) {
                break;
            }
            let others = moves[1..].iter().filter(|root| root.asked);
            answer = [&moves[0]].into_iter().chain(others).map(|root| root.rated).collect();
            if self.stopped {
                // The scores may be proven, but not that no other move is better.
                answer.iter_mut().for_each(|rated| rated.exact = false);
            }
            if iteration.depth >= SURE_PLIES {
                if self.stopped || !goes_on(self) {
                    break;
                }
                self.set_limit(limit);
            }
        }
        answer.sort_by_key(|rated: &Rated| -rated.score);
        answer
    }

    /// Brings the best move to the front. Returns whether the leader and every asked move have a
    /// score from this iteration, which may be so even if the search was stopped.
    fn find_best(&mut self, board: Board, moves: &mut [RootMove], iteration: Iteration) -> bool {
        let to_end = iteration.depth == board.empty_count();
        let bonus = |root: &RootMove| if to_end { Score::ZERO } else { root.bonus };
        let step = if to_end { Score::FINAL_STEP } else { Score::TICK };
        for index in 0..moves.len() {
            let (rival, before) = (moves[index], self.nodes());
            let to_beat = moves[0].rated.score + bonus(&moves[0]) - bonus(&rival);
            let rated = if index == 0 || rival.asked {
                let Some(rated) = self.rate(board, rival.rated, iteration, -Score::INFINITE) else {
                    moves[0].rated.exact = false;
                    return false;
                };
                rated
            } else {
                let child = board.play(rival.rated.square);
                let score =
                    -self.search_board(child, iteration.depth - 1, -to_beat - step, -to_beat);
                if self.stopped {
                    // The leader's own score may be proven, but not that it is the best.
                    moves[0].rated.exact = false;
                    return true;
                }
                let bound = Rated { score, depth: iteration.depth, exact: false, ..rival.rated };
                // Out of time, a move shown to be better is taken without knowing by how much.
                let better = (score > to_beat).then(|| self.rate(board, bound, iteration, to_beat));
                better.flatten().unwrap_or(bound)
            };
            (moves[index].rated, moves[index].effort) = (rated, self.nodes() - before);
            if rated.score > to_beat {
                moves[..=index].rotate_right(1);
            }
        }
        // Asked moves come next, by score, and then the rivals that came closest.
        moves[1..]
            .sort_by_key(|root| Reverse((root.asked.then_some(root.rated.score), root.effort)));
        true
    }

    /// Scores one move with windows that widen around its last score, unless it is no better than
    /// `floor`. `None` if stopped.
    pub(super) fn rate(
        &mut self,
        board: Board,
        old: Rated,
        step: Iteration,
        floor: Score,
    ) -> Option<Rated> {
        let Iteration { depth, solver_pass } = step;
        self.solver_pass = solver_pass;
        let to_end = depth == board.empty_count();
        let child = board.play(old.square);
        let (mut lower, mut upper) = (floor, Score::INFINITE);
        let mut score =
            if to_end { (old.score + Score::discs(1)).final_floor() } else { old.score };
        let mut reach = if to_end { Score::FINAL_STEP } else { Score::discs(3) };
        while lower < upper {
            let alpha = (score - reach).clamp(lower, upper - Score::TICK);
            let beta = (score + reach).clamp(alpha + Score::TICK, upper);
            score = -self.search_board(child, depth - 1, -beta, -alpha);
            if self.must_stop() {
                return None;
            }
            if score > alpha {
                lower = score;
            }
            if score < beta {
                upper = score;
            }
            if !to_end {
                reach = reach * 2;
            }
        }
        Some(Rated { score, depth, exact: to_end && solver_pass == EXACT_PASS, ..old })
    }
}
