//! The levels that need no weights, and so ship with the widget.

use super::Level;
use super::chance::{below, index_below};
use fastrand::Rng;
use rules::{Board, Square, SquareSet};

/// The move of a level that is not strong, with ties broken at random. `None` if there is no legal
/// move.
pub fn choose(level: Level, board: Board, rng: &mut Rng) -> Option<Square> {
    let merit: fn(Board, Square) -> i32 = match level {
        Level::Rung(rung) => return WEAK_RUNGS.get(rung.index())?.choose(board, rng),
        Level::Beginner if below(100, rng) < BEGINNER_BLUNDER_PERCENT => {
            |board, square| -placement(board.play(square).other)
        }
        Level::Beginner => |_, _| 0,
        Level::Easy => |board, square| count(board.flips(square)),
        Level::Medium => |board, square| discs_and_rim(board.play(square).other),
        _ => |board, square| -look_ahead(board.play(square), HARD_PLIES - 1, &positional),
    };
    let equals = best_moves(board, &mut |square| merit(board, square));
    equals.first()?;
    equals.iter().nth(index_below(equals.len(), rng))
}

fn best_moves(board: Board, merit: &mut dyn FnMut(Square) -> i32) -> SquareSet {
    let (mut equals, mut best) = (SquareSet::EMPTY, i32::MIN);
    for square in board.legal() {
        let merit = merit(square);
        if merit > best {
            (equals, best) = (SquareSet::EMPTY, merit);
        }
        if merit == best {
            equals = equals.with(square);
        }
    }
    equals
}

/// How a weak rung chooses. Its mistakes come from wrong values and a short search, and not from
/// random moves.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The plies that it looks ahead, its own move included.
    pub plies: u8,
    /// The value that it gives to any disc.
    pub disc: i8,
    /// For a disc on the outer ring. Novices tend to overlook moves on the edges.
    pub edge: i8,
    pub corner: i8,
    /// For a disc beside an empty corner. Novices play there to get near the corner.
    pub beside_corner: i8,
    /// For each move that it can choose from.
    pub mobility: i8,
}

/// The most by which a weak rung misjudges a move: a few discs, and far less than a corner.
const MISJUDGEMENT: u32 = 10;

/// The ladder from rung 1: the plies, then the worths in the order of [`Style`]'s fields.
pub(super) const WEAK_RUNGS: [Style; 12] = [
    Style::new(1, [4, -8, 0, 12, 0]),
    Style::new(1, [4, 0, 8, 12, 0]),
    Style::new(1, [4, 0, 24, 5, 0]),
    Style::new(1, [4, 2, 40, 0, 0]),
    Style::new(1, [4, 3, 60, -7, 0]),
    Style::new(2, [4, 3, 60, -2, 0]),
    Style::new(2, [4, 3, 70, -10, 0]),
    Style::new(2, [3, 3, 80, -18, 0]),
    Style::new(2, [2, 3, 80, -22, 1]),
    Style::new(2, [1, 3, 80, -21, 2]),
    Style::new(3, [1, 3, 80, -22, 2]),
    Style::new(3, [0, 3, 80, -26, 4]),
];

impl Style {
    pub const fn new(plies: u8, worths: [i8; 5]) -> Self {
        let [disc, edge, corner, beside_corner, mobility] = worths;
        Self { plies, disc, edge, corner, beside_corner, mobility }
    }

    pub fn choose(&self, board: Board, rng: &mut Rng) -> Option<Square> {
        let worth = |board: Board| self.holdings(board) - self.holdings(board.pass());
        let equals = best_moves(board, &mut |square| {
            let error = below(MISJUDGEMENT + 1, rng) as i32;
            error - look_ahead(board.play(square), u32::from(self.plies) - 1, &worth)
        });
        equals.iter().nth(below(equals.len(), rng) as usize)
    }

    /// The worth of what the side to move has.
    fn holdings(&self, board: Board) -> i32 {
        i32::from(self.disc) * count(board.own)
            + i32::from(self.edge) * count(board.own & SquareSet::EDGES)
            + i32::from(self.corner) * count(board.own & SquareSet::CORNERS)
            + i32::from(self.beside_corner) * count(board.own & beside_corners(board.empty()))
            + i32::from(self.mobility) * count(board.legal())
    }
}

/// How often beginner takes the worst-placed square, not a random one: easy then wins four in five.
const BEGINNER_BLUNDER_PERCENT: u32 = 35;
const HARD_PLIES: u32 = 3;

const fn count(discs: SquareSet) -> i32 {
    discs.len() as i32
}

fn discs_and_rim(discs: SquareSet) -> i32 {
    // One move gains at most 19 discs and 6 edge squares, so nothing outweighs a corner.
    const CORNER_BONUS: i32 = 100;
    // Edges include the squares beside corners: against easy, 1 scores 75%, 3 70% and 8 65%.
    const EDGE_BONUS: i32 = 1;
    count(discs)
        + CORNER_BONUS * count(discs & SquareSet::CORNERS)
        + EDGE_BONUS * count(discs & SquareSet::EDGES & !SquareSet::CORNERS)
}

/// The worth of each square in the top left quarter; the other quarters mirror it.
const QUARTER: [[i8; 4]; 4] = [[90, -18, 9, 6], [-18, -36, -4, -3], [9, -4, 2, 0], [6, -3, 0, 1]];

fn placement(discs: SquareSet) -> i32 {
    let fold = |line: u32| line.min(7 - line) as usize;
    discs.iter().map(|square| i32::from(QUARTER[fold(square.row())][fold(square.column())])).sum()
}

/// The table's value of a board, except that squares beside a taken corner are no longer a risk.
fn positional(board: Board) -> i32 {
    let harmless = beside_corners(!board.empty());
    placement(board.own & !harmless) - placement(board.other & !harmless)
}

/// The neighbors of those corners that are in `squares`.
fn beside_corners(squares: SquareSet) -> SquareSet {
    const CORNER_BLOCKS: [u64; 4] = [0x0303, 0xc0c0, 0x0303 << 48, 0xc0c0 << 48];
    let corners = (squares & SquareSet::CORNERS).bits();
    let blocks = CORNER_BLOCKS.iter().filter(|&block| block & corners != 0);
    SquareSet::from_bits(blocks.sum()) & !SquareSet::CORNERS
}

/// Minimax in which a pass costs no ply, and a finished game outweighs any position.
fn look_ahead(board: Board, plies: u32, worth: &dyn Fn(Board) -> i32) -> i32 {
    const PER_FINAL_DISC: i32 = 10_000;
    if board.is_over() {
        return PER_FINAL_DISC * board.final_score();
    }
    if plies == 0 {
        return worth(board);
    }
    let replies =
        board.legal().iter().map(|square| -look_ahead(board.play(square), plies - 1, worth));
    replies.max().unwrap_or_else(|| -look_ahead(board.pass(), plies, worth))
}
