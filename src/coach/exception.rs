//! Why a move that goes against the lessons is the best all the same.

use super::choices::{answering, corners_opened, safe_moves, stoner_trap};
use super::continuation::{Continuation, SHOWN_MOVES, legal_move};
use super::reason::{Reason, Remark};
use super::terrain::{
    X_SQUARES, controlled_diagonal, corner_beside_lone_disc, edge_neighbors, empty_corner_beside,
    is_corner, is_wedge, would_wedge,
};
use rules::{Played, Square, SquareSet};

/// With this many empty squares or fewer, a player can work out the ending by counting.
pub const COUNTABLE: u32 = 8;

/// With this many or fewer, the board plays every line to the end, and a reason counts it out.
pub const COUNTED_OUT: u32 = 6;

/// Justifies the first move of `line` if it puts a corner at risk, or passes one up.
pub fn exception(line: &Continuation) -> Option<Remark> {
    let first = line.first();
    let (board, square) = (first.before.board(), first.square);
    if board.legal().len() == 1 || is_corner(square) {
        return None;
    }
    let risked = (empty_corner_beside(board, square, X_SQUARES))
        .or(corners_opened(board, square).first())
        .or(corner_beside_lone_disc(first));
    let corner = risked.or((board.legal() & SquareSet::CORNERS).first())?;
    Some(trap(line).or_else(|| sacrifice(line)).unwrap_or_else(|| {
        if line.exact && board.empty_count() <= COUNTABLE {
            Reason::CountedOut.at(board.empty()).shown_by(line.squares(usize::MAX))
        } else if risked.is_some() {
            risks_corner(line, corner)
        } else {
            leaves_corner(line, corner)
        }
    }))
}

pub fn trap(line: &Continuation) -> Option<Remark> {
    Some(Reason::StonerTrap.at(stoner_trap(line.first())?))
}

/// The first move lets the opponent take a corner, beside which the mover then wedges.
pub fn sacrifice(line: &Continuation) -> Option<Remark> {
    let moves = offered_at_once(line).or_else(|| accepted_later(line))?;
    let &[offer, .., corner, wedge] = &moves[..] else { return None };
    let squares = SquareSet::from(offer).with(corner).with(wedge);
    Some(Reason::Sacrifice.at(squares).corner(corner).square(wedge).shown_by(moves))
}

/// The moves of a sacrifice whose corner can be taken at once, up to the wedge. It is a sacrifice
/// even if the opponent does best to decline.
fn offered_at_once(line: &Continuation) -> Option<Vec<Square>> {
    let (offer, mover) = (line.first(), line.first().color());
    corners_opened(offer.before.board(), offer.square).iter().find_map(|corner| {
        let wedge = wedge_beside(legal_move(offer.after, corner))?;
        let meant = !line.takes(!mover, corner) || line.takes(mover, wedge);
        meant.then(|| vec![offer.square, corner, wedge])
    })
}

/// The moves of a sacrifice by an X-square, whose corner the opponent takes a few moves later.
fn accepted_later(line: &Continuation) -> Option<Vec<Square>> {
    let (offer, board) = (line.first(), line.first().before.board());
    let corner = empty_corner_beside(board, offer.square, X_SQUARES)
        .filter(|&corner| !board.pass().legal().contains(corner))?;
    let taken = line.moves_until(!offer.color(), corner)?;
    let answer = *line.moves.get(taken).filter(|_| taken <= SHOWN_MOVES)?;
    let is_beside = edge_neighbors(corner).contains(answer.square);
    (answer.color() == offer.color() && is_beside && is_wedge(answer))
        .then(|| line.squares(taken + 1))
}

/// The square beside a corner just taken on which the other side can wedge.
pub fn wedge_beside(corner: Played) -> Option<Square> {
    (edge_neighbors(corner.square) & answering(corner).legal())
        .iter()
        .find(|&square| would_wedge(answering(corner), square))
}

/// The first move is an X-square that controls its diagonal, and the corner is not soon lost.
pub fn diagonal(line: &Continuation) -> Option<Remark> {
    let (corner, discs) = controlled_diagonal(line.first())?;
    let lost_after = line.moves_until(!line.first().color(), corner);
    lost_after.is_none_or(|count| count > 4).then(|| Reason::HoldsDiagonal.at(discs).corner(corner))
}

fn risks_corner(line: &Continuation, corner: Square) -> Remark {
    let first = line.first();
    let (board, mover) = (first.before.board(), first.color());
    if let Some(held) = diagonal(line) {
        return held;
    }
    if safe_moves(board).is_empty() {
        return Reason::NoSafeMove.at(board.legal());
    }
    let lost_after = line.moves_until(!mover, corner).filter(|&count| count <= SHOWN_MOVES);
    let remark = match (lost_after, line.corners(mover).next()) {
        _ if board.pass().legal().contains(corner) => Reason::CornerLostAnyway.at(corner),
        (Some(lost), Some((other, won))) => (Reason::CornerTrade
            .at(SquareSet::from(corner).with(other)))
        .square(other)
        .shown_by(line.squares(won.max(lost))),
        (Some(_), None) => Reason::CornerGivenUp.at(corner),
        (None, _) if answering(first).legal().contains(corner) => Reason::CornerDeclined.at(corner),
        (None, _) => Reason::CornerOutOfReach.at(corner),
    };
    remark.corner(corner)
}

fn leaves_corner(line: &Continuation, corner: Square) -> Remark {
    let first = line.first();
    let next_turn = (1..=2).find_map(|moves| line.turn_of(first.color(), moves));
    let remark = match wedge_beside(legal_move(first.before, corner)) {
        Some(wedge) => {
            Reason::CornerAllowsWedge.at(SquareSet::from(corner).with(wedge)).square(wedge)
        }
        None if next_turn.is_some_and(|board| board.legal().contains(corner)) => {
            Reason::CornerCanWait.at(corner)
        }
        None => Reason::CornerLeft.at(corner),
    };
    remark.corner(corner)
}
