//! What is good about a move. Each function looks at the first move of the line that it is given.

use super::choices::{answering, free_moves, is_among, quiet_moves, safe_moves};
use super::continuation::{Continuation, SHOWN_MOVES, legal_move};
use super::exception::{COUNTED_OUT, exception};
use super::reason::{Reason, Remark};
use super::terrain::{edge_neighbors, exposed, is_corner, is_wedge, region, stable};
use rules::{Played, SquareSet};
use std::cmp::Ordering;

pub type Merit = fn(&Continuation) -> Option<Remark>;

/// In the order in which a hint tries them: the easiest to see comes first.
pub const MERITS: [Merit; 17] = [
    |line| said_if(others(line.first()).next().is_none(), Reason::OnlyMove, line),
    wipes_out,
    |line| said_if(line.first().after.is_over(), Reason::EndsGame, line),
    |line| said_if(is_corner(line.first().square), Reason::TakesCorner, line),
    forces_pass,
    exception,
    guards_corners,
    |line| wedge(line).filter(|it| it.kind == Reason::WedgeWinsCorner),
    wins_corner,
    wedge,
    wins_region,
    wins_stable_discs,
    quiet_move,
    takes_quiet_square,
    free_move,
    fewest_safe_replies,
    least_exposed,
];

/// What is good about the move, and how the game ends if that is known.
pub fn hint(line: &Continuation) -> Vec<Remark> {
    let mut merit = MERITS.iter().find_map(|merit| merit(line)).unwrap_or_else(|| best_play(line));
    let whole = line.squares(usize::MAX);
    if line.exact && line.first().before.board().empty_count() <= COUNTED_OUT {
        merit.extend_to(whole);
    }
    [merit].into_iter().chain(line.exact.then(|| outcome(line))).collect()
}

fn best_play(line: &Continuation) -> Remark {
    if line.exact { Reason::Perfect } else { Reason::Strongest }.at(line.first().square)
}

fn outcome(line: &Continuation) -> Remark {
    let [own, other] = line.final_counts();
    let kind = match own.cmp(&other) {
        Ordering::Greater => Reason::Wins,
        Ordering::Equal => Reason::Draws,
        Ordering::Less => Reason::Loses,
    };
    kind.at(line.first().square).result([own, other])
}

fn said_if(applies: bool, kind: Reason, line: &Continuation) -> Option<Remark> {
    applies.then(|| kind.at(line.first().square))
}

fn others(Played { before, square, .. }: Played) -> impl Iterator<Item = Played> {
    before.legal().without(square).iter().map(move |other| legal_move(before, other))
}

pub fn wipes_out(line: &Continuation) -> Option<Remark> {
    said_if(line.first().after.count(!line.first().color()) == 0, Reason::WipesOut, line)
}

pub fn forces_pass(line: &Continuation) -> Option<Remark> {
    said_if(line.first().forces_pass(), Reason::ForcesPass, line)
}

fn guards_corners(line: &Continuation) -> Option<Remark> {
    let opened = |played| answering(played).legal() & SquareSet::CORNERS;
    let at_stake = others(line.first()).fold(SquareSet::EMPTY, |all, other| all | opened(other));
    (opened(line.first()).is_empty() && others(line.first()).all(|it| !opened(it).is_empty()))
        .then(|| Reason::GuardsCorners.at(at_stake))
}

/// The line wins a corner that is out of reach now, and gives none in return.
fn wins_corner(line: &Continuation) -> Option<Remark> {
    let mover = line.first().color();
    let (corner, count) = line.corners(mover).next()?;
    let applies = count <= SHOWN_MOVES
        && !line.first().before.legal().contains(corner)
        && line.corners(!mover).next().is_none();
    applies.then(|| Reason::WinsCorner.at(corner).corner(corner).shown_by(line.squares(count)))
}

pub fn wedge(line: &Continuation) -> Option<Remark> {
    let square = line.first().square;
    let squares = edge_neighbors(square).with(square);
    is_wedge(line.first()).then(|| match line.corner_won_by(line.first().color(), square) {
        Some((corner, moves)) => (Reason::WedgeWinsCorner.at(squares.with(corner)))
            .corner(corner)
            .shown_by(line.squares(moves)),
        None => Reason::Wedge.at(squares),
    })
}

pub fn wins_region(line: &Continuation) -> Option<Remark> {
    let (first, board) = (line.first(), line.first().before.board());
    let region = region(board, first.square);
    let applies = matches!(region.len(), 3 | 5 | 7)
        && region != board.empty()
        && line.last_in(region) == Some(first.color());
    applies.then(|| Reason::WinsRegion.at(region).count(region.len()))
}

pub fn wins_stable_discs(line: &Continuation) -> Option<Remark> {
    let Played { before, after, .. } = line.first();
    let won = stable(after, before.side()) & !before.board().own;
    (won.len() >= 3).then(|| Reason::WinsStable.at(won).count(won.len()))
}

pub fn quiet_move(line: &Continuation) -> Option<Remark> {
    (!line.exact && is_among(quiet_moves, line.first()))
        .then(|| Reason::QuietMove.at(line.first().flipped()))
}

fn takes_quiet_square(line: &Continuation) -> Option<Remark> {
    let threats = quiet_moves(line.first().before.board().pass());
    said_if(!line.exact && threats.contains(line.first().square), Reason::TakesQuietSquare, line)
}

pub fn free_move(line: &Continuation) -> Option<Remark> {
    said_if(!line.exact && is_among(free_moves, line.first()), Reason::FreeMove, line)
}

fn fewest_safe_replies(line: &Continuation) -> Option<Remark> {
    /// A hint praises a move for leaving few safe replies only if it leaves at most this many.
    const FEW_REPLIES: u32 = 6;
    let (first, replies) = (line.first(), |played| safe_moves(answering(played)));
    let (left, count) = (replies(first), replies(first).len());
    (count <= FEW_REPLIES && others(first).all(|other| replies(other).len() > count))
        .then(|| Reason::FewestSafeReplies.at(left.with(first.square)).count(count))
}

fn least_exposed(line: &Continuation) -> Option<Remark> {
    let (first, open) = (line.first(), |played: Played| exposed(played.after, played.color()));
    (!line.exact && others(first).all(|other| open(other).len() > open(first).len()))
        .then(|| Reason::LeastExposed.at(open(first).with(first.square)))
}
