//! Mistakes about the edges that take a few moves to show.

use super::{Contrast, Finding};
use crate::choices::answering;
use crate::continuation::{Continuation, SHOWN_MOVES};
use crate::exception::wedge_beside;
use crate::reason::Reason;
use crate::terrain::{
    C_SQUARES, CORNERS_MATTER_FROM, EDGES, X_SQUARES, edge_neighbors, edge_rows, edge_taken,
    edges_through, is_corner, is_wedge, seen_by, surroundings,
};
use rules::{Square, SquareSet};

/// The played move is blamed for a shape that appears within this many moves.
const SOON: usize = 4;

pub fn wedge_later(it: &Contrast) -> Option<Finding> {
    let (square, line) = wedge_soon(it).or_else(|| wedge_beside_corner(it))?;
    let fault = Reason::WedgeLater.at(edge_neighbors(square).with(square)).square(square);
    (it.board.empty_count() >= CORNERS_MATTER_FROM).then(|| fault.shown_by(line).and(None))
}

/// The opponent soon wedges on the edge that was played on, and after the best move it does not.
fn wedge_soon(it: &Contrast) -> Option<(Square, Vec<Square>)> {
    let edges = edges_through(it.played.first().square);
    let [wedge, best_wedge] = it.both(|line| {
        line.moves_by(!it.mover).find(|&(reply, count)| {
            count <= SHOWN_MOVES && edges.contains(reply.square) && is_wedge(reply)
        })
    });
    let (wedge, count) = wedge.filter(|&(_, count)| count <= SOON && best_wedge.is_none())?;
    Some((wedge.square, it.played.squares(count)))
}

/// The move takes a corner too soon: the opponent can wedge beside it, and goes on to play there.
fn wedge_beside_corner(it: &Contrast) -> Option<(Square, Vec<Square>)> {
    let corner = Some(it.played.first()).filter(|played| is_corner(played.square))?;
    let square = wedge_beside(corner).filter(|&square| it.played.takes(!it.mover, square))?;
    let put_off = it.best.moves_until(it.mover, corner.square).is_none_or(|count| count > SOON);
    put_off.then(|| (square, vec![corner.square, square]))
}

/// The mover soon has an unbalanced edge, which lasts, and whose X-square the opponent can get at.
/// After the best move it has none there.
pub fn unbalanced_edge(it: &Contrast) -> Option<Finding> {
    let has = |line: &Continuation, count, row| {
        edge_rows(seen_by(line.after(count), it.mover), 5).any(|found| found == row)
    };
    (1..=SOON).find_map(|count| {
        let row = edge_rows(seen_by(it.played.after(count), it.mover), 5).find(|&row| {
            edge_rows(it.board, 5).all(|old| old != row)
                && has(&it.played, count + 2, row)
                && (1..=SHOWN_MOVES).all(|count| !has(&it.best, count, row))
        })?;
        let edge = EDGES.into_iter().find(|edge| edge.intersects(row))?;
        let corner = (surroundings(edge & C_SQUARES & !row) & SquareSet::CORNERS).first()?;
        let attack = surroundings(corner.into()) & X_SQUARES;
        let fault =
            Reason::UnbalancedEdge.at(row).corner(corner).shown_by(it.played.squares(count));
        let mut answered = it.played.moves_by(it.mover).filter(|&(_, later)| later >= count);
        answered
            .any(|(played, _)| answering(played).legal().intersects(attack))
            .then(|| fault.and(None))
    })
}

/// One of the opponent's next moves flips along an edge that either move is on. It keeps those discs,
/// which it does not get after the best move.
pub fn edge_taken_later(it: &Contrast) -> Option<Finding> {
    let [played, best] = it.first_moves().map(|first| first.square);
    let edges = edges_through(played) | edges_through(best);
    let mut later = it.played.moves_by(!it.mover).filter(|(_, it)| (3..=SHOWN_MOVES).contains(it));
    later.find_map(|(reply, moves)| {
        let row = edge_taken(reply).filter(|&row| edges & row == row)?;
        let taken = row & reply.flipped();
        let [kept, best_kept] = it.both(|line| taken & line.after(moves + SOON).discs(!it.mover));
        let fault = Reason::EdgeTakenLater.at(row).square(reply.square).span(row);
        (taken.len() >= 2 && kept == taken && best_kept.is_empty())
            .then(|| fault.shown_by(it.played.squares(moves)).and(None))
    })
}
