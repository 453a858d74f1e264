//! Mistakes about corners and the squares beside them.

use super::reply::{denial, opening_disc};
use super::{Contrast, Finding};
use crate::choices::answering;
use crate::continuation::{Continuation, SHOWN_MOVES};
use crate::merit;
use crate::reason::{Reason, Remark};
use crate::terrain::{
    C_SQUARES, CORNERS_MATTER_FROM, X_SQUARES, beside_empty_corners, corner_beside_lone_disc,
    empty_corner_beside, is_corner, seen_by,
};
use rules::{Color, Square, SquareSet};

/// The played move is blamed for a corner that is lost within this many moves.
const SOON: usize = SHOWN_MOVES;

/// The best reply is a corner that the best move denies the opponent.
pub fn gives_corner(it: &Contrast) -> Option<Finding> {
    let corner = it.played.reply()?.square;
    opened(it).contains(corner).then(|| given(it, corner))
}

/// The played move opens a corner, which the opponent takes later rather than at once.
pub fn opens_corner(it: &Contrast) -> Option<Finding> {
    let mut taken = it.played.corners(!it.mover).filter(|&(corner, _)| opened(it).contains(corner));
    let is_lost = |corner| corners_lost(it).any(|(lost, _)| lost == corner);
    let (corner, moves) = taken.find(|&(corner, moves)| {
        is_lost(corner) || moves <= 4 && !it.best.takes(!it.mover, corner)
    })?;
    let Finding { fault, sequel } = given(it, corner);
    Some(fault.shown_by(it.played.squares(moves)).and(sequel))
}

/// The corners that the opponent can take after the played move, and not after the best.
fn opened(it: &Contrast) -> SquareSet {
    let [replies, best_replies] = it.first_moves().map(|first| answering(first).legal());
    replies & !best_replies & SquareSet::CORNERS
}

fn given(it: &Contrast, corner: Square) -> Finding {
    let played = it.played.first();
    let is_path = empty_corner_beside(it.board, played.square, X_SQUARES) == Some(corner)
        && !it.board.pass().legal().contains(corner);
    let fault = match opening_disc(played, corner) {
        Some(disc) => Reason::OpensCorner.at(SquareSet::from(corner).with(disc)).disc(disc),
        None if is_path => Reason::XSquareGivesCorner.at(corner),
        None => Reason::GivesCorner.at(corner),
    };
    fault.corner(corner).and(denial(it, corner))
}

/// The best move is a corner, which the played move leaves open and the reply puts out of reach.
pub fn misses_corner_for_good(it: &Contrast) -> Option<Finding> {
    let (corner, reply) = (untaken_corner(it)?, it.played.reply()?);
    let was_open = reply.before.board().pass().legal().contains(corner);
    (was_open && !answering(reply).legal().contains(corner) && !it.played.takes(it.mover, corner))
        .then(|| passed_up(it, Reason::MissesCornerForGood.at(corner).square(reply.square)))
}

/// The best move is a corner that the mover does not take on its next turn either.
pub fn misses_corner(it: &Contrast) -> Option<Finding> {
    let corner = untaken_corner(it)?;
    puts_off_corner(it).filter(|_| it.played.moves_until(it.mover, corner).is_none_or(|n| n > 3))
}

pub fn puts_off_corner(it: &Contrast) -> Option<Finding> {
    Some(passed_up(it, Reason::MissesCorner.at(untaken_corner(it)?)))
}

fn untaken_corner(it: &Contrast) -> Option<Square> {
    let [played, best] = it.first_moves().map(|first| first.square);
    (is_corner(best) && !is_corner(played)).then_some(best)
}

fn passed_up(it: &Contrast, fault: Remark) -> Finding {
    fault.and(it.instead(Reason::TakesCorner))
}

/// What is left to say of a best move that is a corner, after `fault`.
pub fn taken_instead(it: &Contrast, fault: &Remark) -> Remark {
    let [played, best] = it.first_moves().map(|first| first.square);
    if is_corner(played) {
        return it.instead(Reason::BetterCorner);
    }
    let is_named = fault.square_of("corner") == Some(best)
        || matches!(fault.kind, Reason::MissesCorner | Reason::MissesCornerForGood);
    let is_taken = it.played.reply().is_some_and(|reply| reply.square == best);
    let more = is_taken.then(|| it.instead(Reason::GetsThereFirst));
    (more.or_else(|| merit::wins_stable_discs(&it.best)).filter(|_| is_named))
        .unwrap_or_else(|| it.instead(Reason::TakesCorner))
}

pub fn x_square_loses_corner(it: &Contrast) -> Option<Finding> {
    square_loses_corner(it, X_SQUARES, Reason::XSquareLosesCorner)
}

pub fn c_square_loses_corner(it: &Contrast) -> Option<Finding> {
    square_loses_corner(it, C_SQUARES, Reason::CSquareLosesCorner)
}

fn square_loses_corner(it: &Contrast, shape: SquareSet, kind: Reason) -> Option<Finding> {
    let corner = endangered_corner(it, shape)?;
    let reply = it.played.reply().filter(|reply| reply.square != corner)?;
    // An X-square stays a path to its corner, so that may fall later.
    let is_lost = shape == X_SQUARES && corners_lost(it).any(|(lost, _)| lost == corner);
    let moves = (it.played.moves_until(!it.mover, corner))
        .filter(|&moves| is_lost || moves <= SOON && !it.best.takes(!it.mover, corner))?;
    let fault = kind.at(corner).corner(corner).square(reply.square);
    Some(fault.shown_by(it.played.squares(moves)).and(None))
}

/// A corner that the opponent soon gets only after the played move, and the moves up to it.
pub fn lost_soon(it: &Contrast) -> Option<(Square, usize)> {
    corners_lost(it).find(|&(_, moves)| moves <= SOON)
}

pub fn loses_corner_later(it: &Contrast) -> Option<Finding> {
    let (corner, moves) = lost_soon(it)?;
    let reply = it.played.reply().filter(|reply| reply.square != corner)?;
    let fault = Reason::LosesCornerLater.at(corner).corner(corner).square(reply.square);
    Some(fault.shown_by(it.played.squares(moves)).and(None))
}

/// A move that takes a corner is not blamed for missing another.
pub fn misses_corner_later(it: &Contrast) -> Option<Finding> {
    let (corner, moves) = corners_only_in(&it.best, &it.played, it.mover)
        .find(|&(_, moves)| (2..=SOON).contains(&moves))
        .filter(|_| corners_differ(it) && !is_corner(it.played.first().square))?;
    let remedy = Reason::WinsCorner.at(corner).corner(corner).shown_by(it.best.squares(moves));
    Some(Reason::MissesCornerLater.at(corner).and(remedy))
}

pub fn risky_x_square(it: &Contrast) -> Option<Finding> {
    risky(it, endangered_corner(it, X_SQUARES)?, Reason::XSquare)
}

/// The move flips a disc on an X-square, which stays the mover's after the reply.
pub fn flips_x_square(it: &Contrast) -> Option<Finding> {
    let [played, best] = it.first_moves();
    let risks = X_SQUARES & beside_empty_corners(played.after.board());
    let disc = (risks & played.flipped() & it.played.after(2).discs(it.mover)).first()?;
    let corner = empty_corner_beside(it.board, disc, X_SQUARES)
        .filter(|_| !risks.intersects(best.flipped().with(best.square)))?;
    let fault = risky(it, corner, Reason::FlipsXSquare)?.fault;
    Some(Remark { squares: fault.squares.with(disc), ..fault }.disc(disc).and(None))
}

/// A corner that can be taken at once is more than a risk, even if the opponent lets it wait.
pub fn x_square_offers_corner(it: &Contrast) -> Option<Finding> {
    let corner = endangered_corner(it, X_SQUARES).filter(|&corner| opened(it).contains(corner))?;
    risky_x_square(it).map(|_| given(it, corner))
}

/// A C-square is often sound as part of a row of discs, so only a lone one is blamed.
pub fn risky_c_square(it: &Contrast) -> Option<Finding> {
    corner_beside_lone_disc(it.played.first())?;
    risky(it, endangered_corner(it, C_SQUARES)?, Reason::CSquare)
}

/// Warns of a risk to `corner` when the lines do not show who gets it. A solved line always shows
/// that, so it gets no such warning.
fn risky(it: &Contrast, corner: Square, kind: Reason) -> Option<Finding> {
    let is_open = !it.board.pass().legal().contains(corner)
        && !it.played.takes(it.mover, corner)
        && !it.best.takes(!it.mover, corner);
    (is_open && !it.played.exact).then(|| kind.at(corner).corner(corner).and(None))
}

/// The empty corner beside the played move, if that is of `shape` and the best move is safer.
fn endangered_corner(it: &Contrast, shape: SquareSet) -> Option<Square> {
    let [played, best] = it.first_moves().map(|first| first.square);
    let as_risky = empty_corner_beside(it.board, best, shape | X_SQUARES).is_some();
    let only_put_off = it.best.moves_until(it.mover, played).is_some_and(|count| count <= 3);
    empty_corner_beside(it.board, played, shape).filter(|_| !as_risky && !only_put_off)
}

/// The corners that the opponent gets only after the played move.
fn corners_lost(it: &Contrast) -> impl Iterator<Item = (Square, usize)> {
    corners_only_in(&it.played, &it.best, !it.mover).filter(|_| corners_differ(it))
}

/// The corners that `color` takes in `line` but not in `rival`. One that it can still take at the
/// end of `rival` is left out, since it has only been delayed.
fn corners_only_in(
    line: &Continuation,
    rival: &Continuation,
    color: Color,
) -> impl Iterator<Item = (Square, usize)> {
    let waiting = seen_by(rival.end(), color).legal();
    (line.corners(color))
        .filter(move |&(corner, _)| !rival.takes(color, corner) && !waiting.contains(corner))
}

/// Whether the played move ends up with fewer corners, and with fewer stable discs too.
fn corners_differ(it: &Contrast) -> bool {
    let [lead, best_lead] = it.both(|line| {
        line.corners(it.mover).count() as i32 - line.corners(!it.mover).count() as i32
    });
    it.board.empty_count() >= CORNERS_MATTER_FROM
        && lead < best_lead
        && it.stable_gap(usize::MAX) > 0
}
