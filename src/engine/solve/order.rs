//! The order in which the small solver tries moves: those that leave the fewest replies first.

use rules::{Board, Square, SquareSet};

/// What a move costs for each reply, and more for each that is a corner. The other costs break
/// ties: together they save 7% of the nodes in 300 tournament endings with 17 empty squares.
const REPLY: i32 = 16;
const CORNER_REPLY: i32 = 12;
const IN_ODD_QUADRANT: i32 = -5;
const BESIDE_EMPTY_CORNER: i32 = 4;
const FILLS_HOLE: i32 = -4;

/// Edge squares are cheaper, and more so the nearer they are to a corner.
static SQUARE_COSTS: [i8; 64] = {
    const ALONG_EDGE: [i8; 8] = [-12, -7, -4, -4, -4, -4, -7, -12];
    let mut costs = [0; 64];
    let mut along = 0;
    while along < 8 {
        let cost = ALONG_EDGE[along];
        (costs[along], costs[56 + along], costs[8 * along], costs[8 * along + 7]) =
            (cost, cost, cost, cost);
        along += 1;
    }
    costs
};

/// What all the moves from one board are costed by.
#[derive(Clone, Copy)]
pub struct MoveCosts {
    odd_quadrants: SquareSet,
    beside_empty_corners: SquareSet,
    /// The squares that touch no empty one.
    holes: SquareSet,
}

impl MoveCosts {
    #[inline(always)]
    pub fn new(board: Board, odd_quadrants: SquareSet) -> Self {
        let beside_empty_corners = (board.empty() & SquareSet::CORNERS).neighbors();
        Self { odd_quadrants, beside_empty_corners, holes: !board.empty().neighbors() }
    }

    #[inline(always)]
    pub fn of(self, square: Square, replies: SquareSet) -> i32 {
        let is_in = |set: SquareSet| i32::from(set.contains(square));
        REPLY * replies.len() as i32
            + CORNER_REPLY * (replies & SquareSet::CORNERS).len() as i32
            + IN_ODD_QUADRANT * is_in(self.odd_quadrants)
            + BESIDE_EMPTY_CORNER * is_in(self.beside_empty_corners)
            + FILLS_HOLE * is_in(self.holes)
            + i32::from(SQUARE_COSTS[square.index()])
    }
}
