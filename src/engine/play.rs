//! How each level chooses its move.

use super::root::root_moves;
use super::simple::{self, WEAK_RUNGS};
use super::{Depth, Engine, Level, Limit, Rated, Rung, Score};
use fastrand::Rng;
use rules::{Board, Square};

/// A level that is limited by work, and so plays alike on every device.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    nodes: u64,
    /// The most by which it misjudges a move, so that its errors are moves that look nearly as good.
    misjudgement: Score,
}

impl Handicap {
    pub const fn new(nodes: u64, misjudged_discs: i32) -> Self {
        Self { nodes, misjudgement: Score::discs(misjudged_discs) }
    }
}

const EXPERT: Handicap = Handicap::new(32, 14);
const MASTER: Handicap = Handicap::new(500, 4);
/// The rungs above [`WEAK_RUNGS`].
const STRONG_RUNGS: [Handicap; Rung::COUNT as usize - WEAK_RUNGS.len()] = [
    Handicap::new(1, 13),
    Handicap::new(21, 9),
    Handicap::new(38, 8),
    Handicap::new(72, 6),
    Handicap::new(150, 5),
    Handicap::new(340, 4),
    Handicap::new(700, 3),
    Handicap::new(1_500, 2),
];
const HANDICAP_TABLE_BYTES: usize = 1 << 16;

const BOOK_SLACK: Score = Score::discs(1);
/// Outside the book, while this many squares are empty, max picks among moves within
/// [`OPENING_SLACK`] of the best.
const OPENING_EMPTIES: u32 = 53;
const OPENING_SLACK: Score = Score::from_ticks(3 * Score::TICKS_PER_DISC / 2);

impl Engine {
    /// The move of any level, or `None` if there is none. Only max heeds `limit`; for the others
    /// the board and `rng` alone decide.
    pub fn choose(
        &mut self,
        level: Level,
        board: Board,
        limit: Limit,
        rng: &mut Rng,
    ) -> Option<Square> {
        let handicap = match level {
            Level::Expert => EXPERT,
            Level::Master => MASTER,
            Level::Rung(rung) if level.is_strong() => STRONG_RUNGS[rung.index() - WEAK_RUNGS.len()],
            Level::Max => return Some(self.strongest_move(board, limit, rng)?.square),
            _ => return simple::choose(level, board, rng),
        };
        self.handicapped_move(handicap, board, rng)
    }

    /// Searches with an empty table, so that earlier searches play no part.
    pub fn handicapped_move(
        &self,
        handicap: Handicap,
        board: Board,
        rng: &mut Rng,
    ) -> Option<Square> {
        let Handicap { nodes, misjudgement } = handicap;
        let mut fresh = self.fresh(HANDICAP_TABLE_BYTES);
        Some(fresh.varied_move(board, Limit::Nodes(nodes), misjudgement, rng)?.square)
    }

    /// The move of level max.
    pub fn strongest_move(&mut self, board: Board, limit: Limit, rng: &mut Rng) -> Option<Rated> {
        if let Some(from_book) = self.book_move(board, rng) {
            self.begin();
            return Some(from_book);
        }
        // A forced move needs only enough of a search to give it a fair score.
        const FORCED_MOVE_NODES: u64 = 10_000;
        let forced = board.legal().len() == 1;
        let limit = if forced { Limit::Nodes(FORCED_MOVE_NODES) } else { limit };
        let slack =
            if board.empty_count() >= OPENING_EMPTIES { OPENING_SLACK } else { Score::ZERO };
        self.varied_move(board, limit, slack, rng)
    }

    /// Any of the book's moves within [`BOOK_SLACK`] of its best.
    fn book_move(&self, board: Board, rng: &mut Rng) -> Option<Rated> {
        let book = self.book.as_ref()?;
        let moves = book.moves(board);
        let best = moves.first()?.score;
        let good = moves.partition_point(|found| best - found.score <= BOOK_SLACK);
        let chosen = moves[rng.u32(..good as u32) as usize];
        let (_, depth) = book.line(board, chosen);
        Some(Rated { square: chosen.square, score: chosen.score, depth, exact: false })
    }

    fn varied_move(
        &mut self,
        board: Board,
        limit: Limit,
        slack: Score,
        rng: &mut Rng,
    ) -> Option<Rated> {
        let mut moves = root_moves(board);
        for index in 0..moves.len() {
            moves[index].bonus = Score::from_ticks(rng.i32(0..=slack.ticks()));
            // Drawn as 32 bits, unlike `Rng::shuffle`, so that a seed means the same on any device.
            moves.swap(index, rng.u32(..=index as u32) as usize);
        }
        self.deepen(board, moves, Depth::ToEnd, limit)
    }
}
