//! Training games. Like the lines that a search visits, most are close and have many mistakes.

use super::shard::{Ply, advance};
use super::teacher::Teacher;
use engine::{Engine, Score};
use fastrand::Rng;
use rules::{Board, Square};

/// The search never evaluates a board with fewer empty squares than this.
const LAST_LABELED: u32 = 7;
/// Each game opens with moves that are misjudged by up to one of these numbers of discs.
const OPENING_NOISE: [i32; 8] = [4, 6, 8, 10, 14, 20, 32, 100];
const SLIP_NOISE: Score = Score::discs(24);
const ONE_SLIP_IN: u32 = 14;
/// In most games a side that leads by this much slips more often, which keeps the game close.
const CLEAR_LEAD: Score = Score::discs(6);
const LEADER_SLIPS_ONE_IN: u32 = 3;
const ONE_LOPSIDED_GAME_IN: u32 = 6;

/// How well a game is played.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u32,
    /// The empty squares from which scores are exact.
    pub solve_from: u32,
}

/// The best move at one ply, after adding up to `noise` to each.
fn noisy_move(teacher: &Teacher, board: Board, noise: Score, rng: &mut Rng) -> Option<Square> {
    let misjudged = |&(_, score): &_| score + Score::from_ticks(rng.i32(0..=noise.ticks()));
    teacher.glance(board).max_by_key::<Score, _>(misjudged).map(|(square, _)| square)
}

/// `solver` gives only exact scores, so nothing about its search shows in the game.
pub fn play_game(
    teacher: &Teacher,
    solver: &mut Engine,
    effort: Effort,
    rng: &mut Rng,
) -> Vec<Ply> {
    let noise = Score::discs(OPENING_NOISE[rng.u32(..8) as usize]);
    let opening = if rng.bool() { rng.u32(4..14) } else { rng.u32(10..32) } as usize;
    let stays_close = rng.u32(..ONE_LOPSIDED_GAME_IN) != 0;
    let (mut board, mut game) = (Board::START, Vec::new());
    while board.empty_count() >= LAST_LABELED {
        let solves = board.empty_count() <= effort.solve_from;
        let is_opening = game.len() < opening;
        let depth = if is_opening || solves { 1 } else { effort.depth };
        let Some((best, guess)) = teacher.best_move(board, depth) else { break };
        let score = if solves { solver.solve(board).1 } else { guess };
        let gives_way = stays_close && score > CLEAR_LEAD;
        let slips = rng.u32(..if gives_way { LEADER_SLIPS_ONE_IN } else { ONE_SLIP_IN }) == 0;
        let noise = match () {
            () if slips => Some(SLIP_NOISE.max(noise)),
            () if is_opening && !(stays_close && score < -CLEAR_LEAD) => Some(noise),
            () => None,
        };
        let square = noise.and_then(|noise| noisy_move(teacher, board, noise, rng)).unwrap_or(best);
        game.push(Ply { square, score: (!is_opening).then_some(score), slip: square != best });
        board = advance(board, square).0;
    }
    game
}
