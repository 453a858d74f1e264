//! The searches behind a reason. They start from an empty table and are limited by work, never by
//! time, so the same moves always get the same words.

use super::continuation::{Continuation, legal_move};
use super::mistake::Contrast;
use engine::{Depth, Engine, Limit, Rated, Score};
use rules::{Played, Position, SquareSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const TABLE_BYTES: usize = 1 << 20;
/// What the solver may spend on one reason, which is about half a second on a phone.
const SOLVER_NODES: u64 = 3_000_000;
/// With more empty squares the solver is not tried, since it would rarely finish.
const SOLVER_EMPTIES: u32 = 20;
/// The moves in a line that does not reach the end of the game.
const ESTIMATED_MOVES: usize = 12;
/// The depth of an estimate at the judged position, and at the last positions of a line.
const HORIZON: u32 = 12;
const LEAST_DEPTH: u32 = 6;
/// A search that needs more boards than this stops short of the horizon.
const ESTIMATE_NODES: u64 = 500_000;
/// The loss that stakes are a percentage of is at least this, since these searches may find a
/// smaller loss than the verdict did.
const LEAST_LOSS: Score = Score::discs(2);

/// How much of the loss depends on one move: the percentage that goes away if it is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stakes {
    /// Without the opponent's best reply to the played move.
    pub reply: i32,
}

/// Compares the played move with the best. Perfect play is tried for only if the verdict is `exact`.
pub fn contrast(engine: &Engine, [played, best]: [Played; 2], exact: bool) -> Contrast {
    investigate(engine, played.before, exact, |search| {
        let (played, played_worth) = search.line(played)?;
        let (best, best_worth) = search.line(best)?;
        let loss = (best_worth - played_worth).max(LEAST_LOSS);
        let lead = played.reply().map_or(Some(Score::ZERO), |reply| search.lead_of(reply))?;
        let stakes = Stakes { reply: 100 * lead.ticks() / loss.ticks() };
        Some(Contrast::new(played, best, stakes))
    })
}

/// The play that is expected after `first`.
pub fn expected_line(engine: &Engine, first: Played, exact: bool) -> Continuation {
    investigate(engine, first.before, exact, |search| Some(search.line(first)?.0))
}

/// Runs `questions` with the solver, or with estimates if that is not wanted or runs out of work.
fn investigate<T>(
    engine: &Engine,
    start: Position,
    exact: bool,
    questions: impl Fn(&mut Search) -> Option<T>,
) -> T {
    let empties = start.board().empty_count();
    let run = |solver_nodes| {
        questions(&mut Search { engine: engine.fresh(TABLE_BYTES), empties, solver_nodes })
    };
    let solved = (exact && empties <= SOLVER_EMPTIES).then(|| run(Some(SOLVER_NODES)));
    solved.flatten().or_else(|| run(None)).expect("an estimate always has an answer")
}

/// The searches for one reason. The methods return `None` once the solver's nodes are used up.
struct Search {
    engine: Engine,
    /// The empty squares in the judged position.
    empties: u32,
    /// What is left for the solver, or `None` to estimate.
    solver_nodes: Option<u64>,
}

impl Search {
    fn best_among(&mut self, position: Position, moves: SquareSet) -> Option<Rated> {
        let board = position.board();
        let Some(left) = &mut self.solver_nodes else {
            let depth = HORIZON.saturating_sub(self.empties - board.empty_count());
            let depth = Depth::Plies(depth.max(LEAST_DEPTH));
            return self.engine.best_among(board, moves, depth, Limit::Nodes(ESTIMATE_NODES));
        };
        let best = self.engine.best_among(board, moves, Depth::ToEnd, Limit::Nodes(*left));
        *left = left.saturating_sub(self.engine.nodes());
        best.filter(|best| best.exact)
    }

    /// The best play after `first`, and what it is worth to the side that played `first`.
    fn line(&mut self, first: Played) -> Option<(Continuation, Score)> {
        let exact = self.solver_nodes.is_some();
        let (mut moves, mut position, mut worth) = (vec![first], first.after, None);
        while !position.is_over() && (exact || moves.len() < ESTIMATED_MOVES) {
            let best = self.best_among(position, position.legal())?;
            worth.get_or_insert(best.score);
            let played = legal_move(position, best.square);
            moves.push(played);
            position = played.after;
        }
        let worth = worth.unwrap_or_else(|| Score::discs(position.board().final_score()));
        let worth = if first.after.side() == first.color() { worth } else { -worth };
        Some((Continuation { moves, exact }, worth))
    }

    /// By how much `key` beats the next best move in its position, or zero if it is the only move.
    fn lead_of(&mut self, key: Played) -> Option<Score> {
        let others = key.before.legal().without(key.square);
        if others.is_empty() {
            return Some(Score::ZERO);
        }
        let score = self.best_among(key.before, key.square.into())?.score;
        Some(score - self.best_among(key.before, others)?.score)
    }
}
