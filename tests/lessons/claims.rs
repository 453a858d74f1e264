//! What each lesson's `again` asks for, and what its `why` says of the answer.

use coach::choices::{
    answering, corners_opened, free_moves, is_among, quiet_moves, safe_moves, stoner_trap,
};
use coach::terrain::{
    X_SQUARES, controlled_diagonal, edge_neighbors, edge_rows, empty_corner_beside, is_corner,
    is_wedge, region, stable, walls, would_wedge,
};
use rules::Color::{Black, White};
use rules::{MoveLine, Played, Position, Square, SquareSet};

/// Their `why` says that no other move wins.
pub const ONLY_WINS: &str =
    "safeMoves freeMove parity counting wedge unbalancedEdge sacrifice diagonal stonerTrap";
/// They teach a rule, and do not call the answer a good move.
pub const RULES: &str = "flip outflank pass";

pub fn moves(position: Position) -> impl Iterator<Item = Played> {
    position.legal().iter().map(move |square| MoveLine::new(position).play(square).unwrap())
}

/// The first disc of each line that a move flips.
pub fn lines(played: Played) -> SquareSet {
    played.flipped() & SquareSet::from(played.square).neighbors()
}

/// Whether Black can take one of `corners` after every answer to `played`.
pub fn assures(played: Played, corners: SquareSet) -> bool {
    let board = answering(played);
    board.legal().iter().all(|reply| board.play(reply).legal().intersects(corners))
}

/// Whether White can take a corner after `played`, and Black can then wedge beside it.
fn offers_corner_for_wedge(played: Played) -> bool {
    corners_opened(played.before.board(), played.square).iter().any(|corner| {
        let board = answering(played).play(corner);
        (edge_neighbors(corner) & board.legal()).iter().any(|gap| would_wedge(board, gap))
    })
}

/// Whether a move is of the kind that the lesson asks for. `counting` asks only for the win.
pub fn is_asked_for(id: &str, played: Played) -> bool {
    let (Played { before, square, .. }, reply) = (played, answering(played));
    let board = before.board();
    let is_diagonal = |disc: Square| disc.row() != square.row() && disc.column() != square.column();
    match id {
        "flip" => lines(played).iter().any(is_diagonal),
        "outflank" => lines(played).len() > 1,
        "pass" => played.forces_pass(),
        "corner" => is_corner(square),
        "xSquare" => !reply.legal().intersects(SquareSet::CORNERS),
        "mobility" => reply.legal().len() <= 1,
        "quiet" => is_among(quiet_moves, played),
        "wall" => walls(before, White).all(|wall| !wall.intersects(played.flipped())),
        "safeMoves" => safe_moves(reply).is_empty(),
        "freeMove" => is_among(free_moves, played),
        "parity" => region(board, square).len() % 2 == 1,
        "wedge" => is_wedge(played),
        "unbalancedEdge" => empty_corner_beside(board, square, X_SQUARES).is_some_and(|corner| {
            let gaps = edge_neighbors(corner) & board.empty();
            edge_rows(board.pass(), 5)
                .any(|row| gaps.iter().any(|it| edge_neighbors(it).intersects(row)))
        }),
        "sacrifice" => offers_corner_for_wedge(played),
        "diagonal" => controlled_diagonal(played).is_some(),
        "stonerTrap" => stoner_trap(played).is_some(),
        _ => unreachable!("{id}"),
    }
}

/// Whether the rest of the lesson's words are true of its answer.
pub fn is_as_told(id: &str, answer: Played) -> bool {
    let (start, board) = (answer.before, answer.before.board());
    match id {
        "corner" => stable(answer.after, Black).contains(answer.square),
        "xSquare" => {
            let is_risky = |square| empty_corner_beside(board, square, X_SQUARES).is_some();
            board.legal().iter().any(is_risky) && !is_risky(answer.square)
        }
        "mobility" => answering(answer).legal().len() == 1,
        "wall" => walls(start, White).count() == 1,
        "freeMove" => safe_moves(board.pass()).is_empty(),
        "wedge" => assures(answer, SquareSet::CORNERS),
        "unbalancedEdge" => offers_corner_for_wedge(answer),
        _ => true,
    }
}
