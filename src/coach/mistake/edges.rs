//! Mistakes about the edges that take a few moves to show.

use super::{Contrast, Finding};
use crate::choices::answering;
use crate::continuation::{Continuation, SHOWN_MOVES};
use crate::exception::wedge_beside;
use crate::reason::{Reason, Remark};
use crate::terrain::{
    C_SQUARES, CORNERS_MATTER_FROM, EDGES, X_SQUARES, edge_neighbors, edge_rows, is_corner,
    is_wedge, seen_by, stable, surroundings,
};
use rules::{Square, SquareSet};

/// The played move is blamed for a shape that appears within this many moves.
const SOON: usize = 4;

fn avoided(it: &Contrast, fault: Remark) -> Finding {
    Finding { fault, remedy: it.instead(Reason::Avoids) }
}

pub fn wedge_later(it: &Contrast) -> Option<Finding> {
    let (square, line) = wedge_soon(it).or_else(|| wedge_beside_corner(it))?;
    let fault = Reason::WedgeLater.at(edge_neighbors(square).with(square)).square(square);
    (it.board.empty_count() >= CORNERS_MATTER_FROM).then(|| avoided(it, fault.shown_by(line)))
}

/// The opponent soon wedges on the edge that was played on, and after the best move it does not.
fn wedge_soon(it: &Contrast) -> Option<(Square, Vec<Square>)> {
    let played = it.played.first().square;
    let edges = EDGES.into_iter().filter(|edge| edge.contains(played));
    let edges = edges.fold(SquareSet::EMPTY, |all, edge| all | edge);
    let [wedge, best_wedge] = it.both(|line| {
        line.moves_by(!it.mover).find(|&(reply, count)| {
            count <= SHOWN_MOVES && edges.contains(reply.square) && is_wedge(reply)
        })
    });
    let (wedge, count) = wedge.filter(|_| best_wedge.is_none())?;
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
            .then(|| avoided(it, fault))
    })
}

/// Much of an edge near either move ends up stable for the opponent after the played move, and for
/// the mover after the best.
pub fn loses_edge(it: &Contrast) -> Option<Finding> {
    const FEWEST_DISCS: u32 = 4;
    let swing = stable(it.played.end(), !it.mover) & stable(it.best.end(), it.mover);
    let [played, best] = it.first_moves().map(|first| first.square);
    let near = surroundings(SquareSet::from(played).with(best));
    let edges = EDGES.into_iter().filter(|edge| edge.intersects(near));
    let lost = edges.map(|edge| edge & swing).max_by_key(|lost| lost.len())?;
    let moves = (1..=it.played.moves.len())
        .find(|&moves| stable(it.played.after(moves), !it.mover) & lost == lost)?;
    let ends = [lost.first()?, lost.iter().last()?];
    let fault = Reason::LosesEdge.at(lost).count(lost.len()).square(ends[0]).disc(ends[1]);
    (lost.len() >= FEWEST_DISCS).then(|| avoided(it, fault.shown_by(it.played.squares(moves))))
}
