//! The shapes on a board that players have names for.

use rules::{Board, Color, Played, Position, Square, SquareSet, stable_discs};

/// The squares that touch a corner diagonally.
pub const X_SQUARES: SquareSet = SquareSet::from_bits(0x0042_0000_0000_4200);
/// The edge squares that touch a corner.
pub const C_SQUARES: SquareSet = SquareSet::from_bits(0x4281_0000_0000_8142);

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub const EDGES: [SquareSet; 4] = [
    SquareSet::from_bits(0xff),
    SquareSet::from_bits(0xff << 56),
    SquareSet::from_bits(COLUMN_A),
    SquareSet::from_bits(COLUMN_A << 7),
];
const LONG_DIAGONALS: [SquareSet; 2] =
    [SquareSet::from_bits(0x8040_2010_0804_0201), SquareSet::from_bits(0x0102_0408_1020_4080)];

/// With fewer empty squares, a corner is worth little more than the discs that it flips.
pub const CORNERS_MATTER_FROM: u32 = 5;
/// The fewest discs that make a wall.
const SHORTEST_WALL: u32 = 5;

/// `set` and every square that touches it.
pub const fn surroundings(set: SquareSet) -> SquareSet {
    SquareSet::from_bits(set.bits() | set.neighbors().bits())
}

/// `set` and every square that shares a side with it.
const fn side_by_side(set: SquareSet) -> SquareSet {
    let set = set.bits();
    SquareSet::from_bits(
        set | (set << 1 & !COLUMN_A) | (set & !COLUMN_A) >> 1 | set << 8 | set >> 8,
    )
}

/// The squares of `within` that repeated steps reach from `square`.
fn flood(square: Square, within: SquareSet, step: fn(SquareSet) -> SquareSet) -> SquareSet {
    let mut reached = SquareSet::from(square);
    loop {
        let grown = step(reached) & within;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

/// The discs as `color` sees them, whoever is to move.
pub fn seen_by(position: Position, color: Color) -> Board {
    Board { own: position.discs(color), other: position.discs(!color) }
}

pub const fn is_corner(square: Square) -> bool {
    SquareSet::CORNERS.contains(square)
}

/// The squares that touch an empty corner.
pub fn beside_empty_corners(board: Board) -> SquareSet {
    surroundings(board.empty() & SquareSet::CORNERS) & !SquareSet::CORNERS
}

/// The empty corner that `square` touches, if it is one of `kind`.
pub fn empty_corner_beside(board: Board, square: Square, kind: SquareSet) -> Option<Square> {
    (surroundings(SquareSet::from(square) & kind) & SquareSet::CORNERS & board.empty()).first()
}

/// The empty corner beside a move on a C-square that has no friendly disc next to it on the edge.
pub fn corner_beside_lone_disc(played: Played) -> Option<Square> {
    let alone = !edge_neighbors(played.square).intersects(played.after.discs(played.color()));
    empty_corner_beside(played.before.board(), played.square, C_SQUARES).filter(|_| alone)
}

/// The squares that touch an empty one.
pub const fn frontier(board: Board) -> SquareSet {
    surroundings(board.empty())
}

/// The discs of `color` that touch an empty square, leaving out those on an edge.
pub fn exposed(position: Position, color: Color) -> SquareSet {
    position.discs(color) & frontier(position.board()) & !SquareSet::EDGES
}

/// The discs of `color` that touch empty squares, in groups that are joined side by side.
pub fn chains(position: Position, color: Color) -> impl Iterator<Item = SquareSet> {
    let mut left = position.discs(color) & frontier(position.board());
    std::iter::from_fn(move || {
        let chain = flood(left.first()?, left, side_by_side);
        left ^= chain;
        Some(chain)
    })
}

pub fn walls(position: Position, color: Color) -> impl Iterator<Item = SquareSet> {
    chains(position, color).filter(|chain| chain.len() >= SHORTEST_WALL)
}

/// The opponent's wall that a move cuts in two.
pub fn wall_broken_by(played: Played) -> Option<SquareSet> {
    walls(played.before, !played.color()).find(|&wall| {
        let left = wall & !played.flipped();
        left.first().is_some_and(|disc| flood(disc, left, side_by_side) != left)
    })
}

/// Discs of `color` that can never flip.
#[inline(never)]
pub fn stable(position: Position, color: Color) -> SquareSet {
    stable_discs(seen_by(position, color))
}

/// The empty squares that are connected to the empty `square`, diagonals included.
pub fn region(board: Board, square: Square) -> SquareSet {
    flood(square, board.empty(), surroundings)
}

/// The squares next to `square` along an edge that it lies on.
pub fn edge_neighbors(square: Square) -> SquareSet {
    edges_through(square) & side_by_side(square.into()).without(square)
}

/// The edges that `square` lies on.
pub fn edges_through(square: Square) -> SquareSet {
    let edges = EDGES.into_iter().filter(|edge| edge.contains(square));
    edges.fold(SquareSet::EMPTY, |all, edge| all | edge)
}

/// The discs of `discs` that are joined to `square` side by side.
pub fn joined(square: Square, discs: SquareSet) -> SquareSet {
    flood(square, discs, side_by_side)
}

/// The mover's row of discs on an edge along which its move flips.
pub fn edge_taken(played: Played) -> Option<SquareSet> {
    let mut edges = EDGES.into_iter().filter(|edge| edge.contains(played.square));
    let edge = edges.find(|edge| edge.intersects(played.flipped()))?;
    Some(joined(played.square, edge & played.after.discs(played.color())))
}

/// The most discs that a move flips in one direction.
pub fn longest_flip(played: Played) -> SquareSet {
    let flipped = played.flipped();
    let direction = |disc: Square| {
        let [to, from] =
            [disc, played.square].map(|it| SquareSet::from(it).bits().trailing_zeros());
        ((to / 8).cmp(&(from / 8)), (to % 8).cmp(&(from % 8)))
    };
    let row = |first| flipped.iter().filter(|&it| direction(it) == direction(first)).collect();
    flipped.iter().map(row).max_by_key(|row: &SquareSet| row.len()).unwrap_or(flipped)
}

/// Whether a move puts a disc on an edge between two of the opponent's, which stay the opponent's.
pub fn would_wedge(board: Board, square: Square) -> bool {
    !is_corner(square) && (edge_neighbors(square) & board.other & !board.flips(square)).len() == 2
}

pub fn is_wedge(played: Played) -> bool {
    would_wedge(played.before.board(), played.square)
}

/// The edges with two empty corners whose only discs are `length` of `board.own` in a row.
/// Five make an unbalanced edge, and six a balanced one.
pub fn edge_rows(board: Board, length: u32) -> impl Iterator<Item = SquareSet> {
    EDGES.into_iter().filter_map(move |edge| {
        let row = edge & !board.empty();
        let joined = flood(row.first()?, row, side_by_side) == row;
        let is_own = row & board.own & !SquareSet::CORNERS == row;
        (row.len() == length && joined && is_own).then_some(row)
    })
}

/// The discs on the long diagonal of a move on an X-square, if they are all the mover's afterwards,
/// and the opponent cannot take the empty corner beside it.
pub fn controlled_diagonal(played: Played) -> Option<(Square, SquareSet)> {
    let corner = empty_corner_beside(played.before.board(), played.square, X_SQUARES)?;
    let diagonal = LONG_DIAGONALS.into_iter().find(|diagonal| diagonal.contains(corner))?;
    let theirs = seen_by(played.after, !played.color());
    let controls = !diagonal.intersects(theirs.own) && !theirs.legal().contains(corner);
    controls.then_some((corner, diagonal & theirs.other))
}
