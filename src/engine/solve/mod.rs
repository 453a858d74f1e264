//! The exact solver for small endgames, which needs no evaluation. Scores here are whole discs.

mod last_squares;
mod order;

use super::cpu::{Cpu, compiled_for};
use last_squares::{odd_quadrants, quadrant};
use order::MoveCosts;
use rules::{Board, Square, SquareSet, stable_discs};

/// The most empty squares that this solver takes.
pub const MOST_EMPTIES: u32 = 13;
const LEVELS: usize = (MOST_EMPTIES as usize + 1).next_power_of_two();
/// The most empty squares at which parity order, without a cache, is the faster.
const BY_PARITY: u32 = 5;
const MOST_CACHE_SLOTS: usize = 1 << 13;
const BELOW_ANY_SCORE: i32 = -66;

/// An upper bound no higher than `alpha`, if the other side's stable discs prove one.
#[inline(always)]
pub fn stability_ceiling(board: Board, alpha: i32) -> Option<i32> {
    const SPARE: i32 = 10;
    let ceiling = |safe: SquareSet| 64 - 2 * safe.len() as i32;
    // Counting is costly, and seldom pays unless the other side has discs to spare.
    if ceiling(board.other) + SPARE + board.empty_count() as i32 > alpha {
        return None;
    }
    Some(ceiling(stable_discs(board.pass()))).filter(|&ceiling| ceiling <= alpha)
}

#[derive(Clone, Copy)]
struct Bounds {
    board: Board,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

impl Bounds {
    const fn unknown(board: Board) -> Self {
        Self { board, lower: -64, upper: 64, best: None }
    }
}

const VACANT: Bounds = Bounds::unknown(Board::from_bits(0, 0));

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Child {
    board: Board,
    moves: SquareSet,
    /// Its cost, above six bits for the square.
    key: i32,
}

pub struct Solver {
    /// By empty squares and move, the children of the boards that are being searched.
    children: Box<[[Child; 64]; LEVELS]>,
    /// Small enough to stay in the processor's cache, unlike the main table.
    cache: Box<[Bounds]>,
    pub nodes: u64,
}

impl Solver {
    /// A solver to go with a main table of this size.
    pub fn new(table_bytes: usize) -> Self {
        let slots = (table_bytes >> 7).next_power_of_two().min(MOST_CACHE_SLOTS);
        let unused = Child { board: VACANT.board, moves: SquareSet::EMPTY, key: 0 };
        Self {
            children: Box::new([[unused; 64]; LEVELS]),
            cache: vec![VACANT; slots].into(),
            nodes: 0,
        }
    }

    pub fn clear(&mut self) {
        self.cache.fill(VACANT);
    }

    /// The final score, or a bound on it if that lies outside the window, whose ends are even.
    #[inline(always)]
    pub fn solve(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let parity = odd_quadrants(board.empty());
        let (mut lower, mut upper) = (alpha, beta);
        let mut score = (alpha + beta) >> 2 << 1;
        loop {
            let threshold = score.clamp(lower, upper - 2);
            score = self.test(cpu, board, moves, threshold, parity);
            *(if score > threshold { &mut lower } else { &mut upper }) = score;
            if lower >= upper {
                return score;
            }
        }
    }

    /// A lower bound above `alpha` or an upper bound up to it. `parity` holds the odd quadrants.
    #[inline(always)]
    fn test(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        parity: SquareSet,
    ) -> i32 {
        if board.empty_count() > BY_PARITY {
            self.test_fastest_first(cpu, board, moves, alpha, parity)
        } else {
            self.test_by_parity(cpu, board, moves, alpha, parity)
        }
    }

    #[cold]
    fn test_pass(&mut self, cpu: impl Cpu, board: Board, alpha: i32, parity: SquareSet) -> i32 {
        compiled_for!(
            cpu,
            match cpu.legal(board.pass()) {
                SquareSet::EMPTY => board.final_score(),
                moves => -self.test(cpu, board.pass(), moves, -alpha - 2, parity),
            }
        )
    }

    fn test_fastest_first(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        parity: SquareSet,
    ) -> i32 {
        compiled_for!(cpu, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.test_pass(cpu, board, alpha, parity);
            }
            let hash = (board.own.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15))
                .wrapping_add(board.other.bits().wrapping_mul(0xd6e8_feb8_6659_fd93));
            let slot = (((hash >> 32) * self.cache.len() as u64) >> 32) as usize;
            let mut known = self.cache[slot];
            if known.board != board {
                known = Bounds::unknown(board);
            }
            if i32::from(known.lower) > alpha {
                return known.lower.into();
            }
            if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }
            if let Some(ceiling) = stability_ceiling(board, alpha) {
                return ceiling;
            }

            let level = board.empty_count() as usize % LEVELS;
            let (costs, mut cheapest) = (MoveCosts::new(board, parity), i32::MAX);
            let mut unranked = moves.iter();
            // Two at a time, which is as quick as one where vectors have two lanes.
            while let Some(first) = unranked.next() {
                let squares = [first, unranked.next().unwrap_or(first)];
                let boards = [cpu.play(board, squares[0]), cpu.play(board, squares[1])];
                let replies = cpu.legal_on_both(boards);
                for lane in 0..2 {
                    let square = squares[lane];
                    let key = costs.of(square, replies[lane]) << 6 | square.index() as i32;
                    self.children[level][square.index()] =
                        Child { board: boards[lane], moves: replies[lane], key };
                    cheapest = cheapest.min(key);
                }
            }
            let (mut best, mut untried) = (BELOW_ANY_SCORE, moves);
            let mut square = known.best.unwrap_or(Square::from_index(cheapest as u32));
            loop {
                let child = self.children[level][square.index()];
                best = best.max(-self.test(
                    cpu,
                    child.board,
                    child.moves,
                    -alpha - 2,
                    parity ^ quadrant(square),
                ));
                if best > alpha {
                    self.cache[slot] = Bounds { lower: best as i8, best: Some(square), ..known };
                    return best;
                }
                untried = untried.without(square);
                let keys = untried.iter().map(|square| self.children[level][square.index()].key);
                let Some(cheapest) = keys.min() else { break };
                square = Square::from_index(cheapest as u32);
            }
            self.cache[slot] = Bounds { upper: best as i8, ..known };
            best
        })
    }

    fn test_by_parity(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        parity: SquareSet,
    ) -> i32 {
        compiled_for!(cpu, {
            self.nodes += 1;
            if moves.is_empty() {
                return self.test_pass(cpu, board, alpha, parity);
            }
            if let Some(ceiling) = stability_ceiling(board, alpha) {
                return ceiling;
            }
            let leaves_four = board.empty_count() == 5;
            let mut best = BELOW_ANY_SCORE;
            // A move into a quadrant with an odd number of empty squares tends to win its last one.
            let mut untried = moves;
            while !untried.is_empty() {
                let odd = untried & parity;
                let Some(square) = (if odd.is_empty() { untried } else { odd }).first() else {
                    break;
                };
                untried = untried.without(square);
                let (child, parity) = (cpu.play(board, square), parity ^ quadrant(square));
                best = best.max(-match leaves_four {
                    true => last_squares::four(cpu, child, -alpha - 2, parity, &mut self.nodes),
                    false => self.test(cpu, child, cpu.legal(child), -alpha - 2, parity),
                });
                if best > alpha {
                    break;
                }
            }
            best
        })
    }
}
