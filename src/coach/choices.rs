//! The kinds of move that players tell apart: safe, quiet, free and so on. The mover is the owner
//! of `board.own`.
//!
//! None is inlined, since they have many callers and speed matters less here than the download.

use super::terrain::{
    C_SQUARES, EDGES, X_SQUARES, beside_empty_corners, edge_neighbors, empty_corner_beside,
    frontier,
};
use rules::{Board, Played, Square, SquareSet};

/// The corners that the other side can take after a move, and could not have taken before.
#[inline(never)]
pub fn corners_opened(board: Board, square: Square) -> SquareSet {
    board.play(square).legal() & SquareSet::CORNERS & !board.pass().legal()
}

/// The moves that open no corner and are not an X-square beside an empty one.
#[inline(never)]
pub fn safe_moves(board: Board) -> SquareSet {
    let candidates = board.legal() & !(X_SQUARES & beside_empty_corners(board));
    candidates.iter().filter(|&square| corners_opened(board, square).is_empty()).collect()
}

/// The discs that a move flips which then touch an empty square.
#[inline(never)]
pub fn loud_flips(board: Board, square: Square) -> SquareSet {
    board.flips(square) & frontier(board.play(square))
}

/// The safe moves that flip no disc beside an empty square.
#[inline(never)]
pub fn quiet_moves(board: Board) -> SquareSet {
    safe_moves(board).iter().filter(|&square| loud_flips(board, square).is_empty()).collect()
}

/// The safe moves that the other side has after a move, on squares where it had no move before.
#[inline(never)]
pub fn moves_opened(board: Board, square: Square) -> SquareSet {
    safe_moves(board.play(square)) & !board.pass().legal()
}

/// The safe moves that the other side cannot take first, and that open no safe move for it.
#[inline(never)]
pub fn free_moves(board: Board) -> SquareSet {
    let private = safe_moves(board) & !board.pass().legal();
    private.iter().filter(|&square| moves_opened(board, square).is_empty()).collect()
}

/// The corners of the edge on which `played` sets a Stoner trap.
///
/// The move is an X-square whose corner the opponent cannot take yet, and the opponent holds the far
/// C-square of that edge. Whatever it answers, the mover can attack the far corner along the edge,
/// and then gets one of the two: flipping the attacker back would flip the X-square as well.
pub fn stoner_trap(played: Played) -> Option<SquareSet> {
    let near = empty_corner_beside(played.before.board(), played.square, X_SQUARES)?;
    let defender = answering(played);
    EDGES.into_iter().filter(|edge| edge.contains(near)).find_map(|edge| {
        let corners = edge & SquareSet::CORNERS;
        let reaches_corner = |board: Board| board.legal().intersects(corners);
        let springs = |attacker: Board| {
            (attacker.legal() & edge).iter().any(|attack| {
                let board = attacker.play(attack);
                (board.legal() & edge & !corners)
                    .iter()
                    .any(|it| board.flips(it).contains(played.square))
                    && reaches_corner(board.pass())
                    && board.legal().iter().all(|answer| reaches_corner(board.play(answer)))
            })
        };
        let answers = || defender.legal().iter().map(|answer| defender.play(answer));
        let is_set = (edge & C_SQUARES & !edge_neighbors(near)).intersects(defender.own)
            && corners & defender.empty() == corners
            && !reaches_corner(defender)
            && !reaches_corner(defender.pass());
        let wins_anyway = |attacker| reaches_corner(attacker) || forces_corner(attacker, corners);
        (is_set && answers().any(springs) && answers().all(wins_anyway)).then_some(corners)
    })
}

/// Whether some move leaves one of `corners` to take after every answer.
fn forces_corner(board: Board, corners: SquareSet) -> bool {
    board.legal().iter().map(|square| board.play(square)).any(|after| {
        let mut answers = after.legal().iter();
        !after.legal().is_empty() && answers.all(|it| after.play(it).legal().intersects(corners))
    })
}

/// Whether `played` is among the moves that `sort` lists.
pub fn is_among(sort: fn(Board) -> SquareSet, played: Played) -> bool {
    sort(played.before.board()).contains(played.square)
}

/// The board as the other side sees it after `played`, even if it must pass.
#[inline(never)]
pub fn answering(played: Played) -> Board {
    played.before.board().play(played.square)
}

pub fn opened_by(played: Played) -> SquareSet {
    moves_opened(played.before.board(), played.square)
}
