//! Finds the openings that `opening="random"` deals.

use super::progress;
use engine::openings::{FIRST_MOVE, LONG_GAP, MOVES};
use engine::{Depth, Engine, Limit, Score};
use fastrand::Rng;
use rules::Board;
use std::collections::HashSet;

/// How far from even an opening may be, in quarters of a disc, by the plies short of the full
/// depth. Short searches weed out most lines cheaply. The last two are strict, so that a search
/// to yet another depth still finds the opening within 2 discs.
const SIEVES: [(u32, i32); 5] = [(12, 16), (9, 10), (6, 6), (3, 5), (0, 4)];

/// The rising ranks of `count` even openings drawn from all lines, or of as many as there are. No
/// two reach the same position, mirror images included.
pub fn find(engine: &mut Engine, count: usize, depth: u32, rng: &mut Rng) -> Vec<u32> {
    let mut boards = vec![Board::START.play(FIRST_MOVE)];
    for _ in 1..MOVES {
        let replies = |board: Board| board.legal().iter().map(move |square| board.play(square));
        boards = boards.into_iter().flat_map(replies).collect();
    }
    let (mut lines, mut seen) = ((0..).zip(boards).collect::<Vec<_>>(), HashSet::new());
    rng.shuffle(&mut lines);
    lines.retain(|&(_, board)| seen.insert(board.canonical().0));
    let even = lines.into_iter().filter(|&(_, board)| is_even(engine, board, depth));
    let bar = progress("openings".into(), count);
    let mut ranks: Vec<_> = bar.wrap_iter(even.take(count)).map(|(rank, _)| rank).collect();
    ranks.sort_unstable();
    ranks
}

fn is_even(engine: &mut Engine, board: Board, depth: u32) -> bool {
    SIEVES.into_iter().filter(|&(short, _)| short < depth).all(|(short, quarters)| {
        let depth = Depth::Plies(depth - short);
        let score = engine.score(board, depth, Limit::None);
        score.is_some_and(|score| score.abs() <= Score::discs(quarters) / 4)
    })
}

/// Rising ranks in the form that [`engine::openings::rank_at`] reads.
pub fn encode(ranks: &[u32]) -> Vec<u8> {
    let (mut gaps, mut previous) = (Vec::new(), 0);
    for &rank in ranks {
        let (gap, long) = (rank - previous, u32::from(LONG_GAP));
        gaps.extend((0..gap / long).map(|_| LONG_GAP));
        gaps.push((gap % long) as u8);
        previous = rank;
    }
    gaps
}
