//! Mistakes that one reply punishes: what opened its square, and what it wins.

use super::{Contrast, Finding, consequence, corners, ending, mobility};
use crate::choices::{answering, is_among, loud_flips, quiet_moves, stoner_trap};
use crate::continuation::{SHOWN_MOVES, legal_move};
use crate::exception::wedge_beside;
use crate::merit;
use crate::reason::{Fact, Lead, Reason, Remark};
use crate::terrain::{controlled_diagonal, edge_neighbors, edge_taken, is_wedge, region, stable};
use rules::{Played, Square, SquareSet};

/// A reply is credited with what happens within this many moves.
const SOON: usize = 4;

/// The reply, if at least `share` of the loss goes away without it.
fn key_reply(it: &Contrast, share: i32) -> Option<Played> {
    it.played.reply().filter(|_| it.stakes.reply >= share)
}

/// Such a reply, if the best move rules it out.
fn refutation(it: &Contrast, share: i32) -> Option<Played> {
    key_reply(it, share).filter(|&reply| same_after_best(it, reply).is_none())
}

/// The reply wins something that it does not win after the best move.
pub fn wins_something(it: &Contrast, share: i32) -> Option<Finding> {
    only_after_played(it, key_reply(it, share)?, |reply| gain(it, reply))
}

/// The reply is a wedge or a Stoner trap, whatever its stake.
pub fn edge_attack(it: &Contrast) -> Option<Finding> {
    only_after_played(it, it.played.reply()?, attack_on_edge)
}

/// The mover runs short of moves after a reply that controls a diagonal, and that the opponent
/// does not soon play after the best move.
pub fn holds_diagonal(it: &Contrast) -> Option<Finding> {
    let reply = it.played.reply()?;
    let is_dropped = it.best.moves_until(!it.mover, reply.square).is_none_or(|moves| moves > SOON);
    let shortage = consequence::safe_moves(it).filter(|_| is_dropped)?;
    Some(with_lead(it, reply, diagonal(reply)?).and(shortage))
}

fn only_after_played(
    it: &Contrast,
    reply: Played,
    gain: impl Fn(Played) -> Option<Remark>,
) -> Option<Finding> {
    let found = gain(reply)?;
    let shared = same_after_best(it, reply).and_then(gain).filter(|same| same.kind == found.kind);
    shared.is_none().then(|| with_lead(it, reply, found).and(denial(it, reply.square)))
}

/// The best move rules out a reply that costs the opponent nothing.
pub fn quiet(it: &Contrast, share: i32) -> Option<Finding> {
    let reply = refutation(it, share).filter(|&reply| is_among(quiet_moves, reply))?;
    let fault = with_lead(it, reply, Reason::GivesQuietMove.at(reply.square));
    mobility::matters(it).then(|| fault.and(denial(it, reply.square)))
}

/// The reply is on the best move's square.
pub fn takes_best_square(it: &Contrast, share: i32) -> Option<Finding> {
    let square = key_reply(it, share)?.square;
    let why = || consequence::safe_moves(it).or_else(|| it.only_best_has(merit::quiet_move));
    (square == it.best.first().square).then(|| Reason::LosesSquare.at(square).and(why()))
}

/// The best move makes the reply flip more of the frontier, so that the opponent plays elsewhere.
pub fn unspoiled(it: &Contrast, share: i32) -> Option<Finding> {
    let reply = key_reply(it, share)?;
    let (same, square) = (same_after_best(it, reply)?, reply.square);
    let [loud, best_loud] = [reply, same].map(|it| loud_flips(it.before.board(), square).len());
    let fault = easy_move(it, reply, 2)?;
    let remedy = it.instead(Reason::Poisons).square(square).count(best_loud);
    (best_loud > loud && it.best.reply()?.square != square).then(|| fault.and(remedy))
}

/// The best move rules out a strong reply that wins nothing at once. It may at least flip little.
pub fn unexplained(it: &Contrast, share: i32) -> Option<Finding> {
    let reply = refutation(it, share)?;
    let sequel = consequence::safe_moves(it).or_else(|| denial(it, reply.square));
    let fault = easy_move(it, reply, 1);
    Some(
        fault
            .unwrap_or_else(|| with_lead(it, reply, Reason::AllowsReply.at(reply.square)))
            .and(sequel),
    )
}

/// The reply flips at most so many discs on the frontier.
fn easy_move(it: &Contrast, reply: Played, most: u32) -> Option<Remark> {
    let (square, loud) = (reply.square, loud_flips(reply.before.board(), reply.square).len());
    (loud <= most && mobility::matters(it))
        .then(|| Reason::LeavesEasyMove.at(square).square(square).count(loud))
}

fn same_after_best(it: &Contrast, reply: Played) -> Option<Played> {
    let best = it.best.first();
    answering(best).legal().contains(reply.square).then(|| legal_move(best.after, reply.square))
}

/// The best move keeps the opponent out of `square`, for as long as the board shows its line.
pub fn denial(it: &Contrast, square: Square) -> Option<Remark> {
    let best = it.best.first();
    let is_denied = square != best.square
        && !answering(best).legal().contains(square)
        && it.best.moves_until(!it.mover, square).is_none_or(|moves| moves > SHOWN_MOVES);
    is_denied.then(|| it.instead(Reason::KeepsOut).square(square))
}

/// The disc that `played` flips and that a reply on `square` flips back, if that is what opens it.
pub fn opening_disc(played: Played, square: Square) -> Option<Square> {
    let flipped_back = answering(played).flips(square);
    let is_new = !played.before.board().pass().legal().contains(square);
    (flipped_back & played.flipped())
        .first()
        .filter(|_| is_new && !flipped_back.contains(played.square))
}

/// Starts the sentence on `gain` with how the played move allows the reply.
fn with_lead(it: &Contrast, reply: Played, gain: Remark) -> Remark {
    let (square, led) =
        (reply.square, |remark: Remark, lead| remark.with("lead", Fact::Lead(lead)));
    let gain = Remark { squares: gain.squares.with(square), ..gain }.square(square);
    if square == it.best.first().square {
        led(gain, Lead::Shared)
    } else if same_after_best(it, reply).is_some() {
        led(gain, Lead::Answers)
    } else if it.board.pass().legal().contains(square) {
        led(gain, Lead::Threat)
    } else if let Some(disc) = opening_disc(it.played.first(), square) {
        led(Remark { squares: gain.squares.with(disc), ..gain }, Lead::Flips).disc(disc)
    } else {
        led(gain, Lead::Places)
    }
}

fn attack_on_edge(reply: Played) -> Option<Remark> {
    let wedge = || is_wedge(reply).then(|| Reason::AllowsWedge.at(edge_neighbors(reply.square)));
    stoner_trap(reply).map(|corners| Reason::AllowsStonerTrap.at(corners)).or_else(wedge)
}

fn diagonal(reply: Played) -> Option<Remark> {
    let (corner, discs) = controlled_diagonal(reply)?;
    Some(Reason::GivesDiagonal.at(discs).corner(corner))
}

/// The most concrete thing that the reply wins.
fn gain(it: &Contrast, reply: Played) -> Option<Remark> {
    let (square, theirs_anyway) = (reply.square, it.best.after(SHOWN_MOVES).discs(!it.mover));
    let corner = || {
        let (corner, moves) =
            corners::lost_soon(it).filter(|&(corner, moves)| corner != square && moves <= SOON)?;
        Some(Reason::ReplyWinsCorner.at(corner).corner(corner).shown_by(it.played.squares(moves)))
    };
    let sacrifice = || {
        let corner = (answering(reply).legal() & SquareSet::CORNERS).iter().find(|&corner| {
            let taken = legal_move(reply.after, corner);
            let wedge = wedge_beside(taken).filter(|&wedge| it.played.takes(!it.mover, wedge));
            wedge.is_some() && !reply.before.board().pass().legal().contains(corner)
        })?;
        Some(Reason::AllowsSacrifice.at(corner).corner(corner))
    };
    let edge = || {
        let row = edge_taken(reply)?;
        let taken = row & reply.flipped();
        let lasts = taken & it.played.after(SOON).discs(!it.mover) == taken;
        (lasts && taken & theirs_anyway != taken).then(|| Reason::ReplyTakesEdge.at(row).span(row))
    };
    let stable_discs = || {
        let won = stable(reply.after, !it.mover) & !it.board.other;
        ((won & !theirs_anyway).len() >= ending::FEWEST_STABLE)
            .then(|| Reason::GivesStable.at(won).count(won.len()))
    };
    let parity = || {
        let region = region(it.board, square);
        ending::changes_hands(it, region).then(|| Reason::GivesLastMove.at(region))
    };
    (attack_on_edge(reply))
        .or_else(sacrifice)
        .or_else(corner)
        .or_else(|| diagonal(reply))
        .or_else(|| reply.forces_pass().then(|| Reason::MustPass.at(square)))
        .or_else(edge)
        .or_else(stable_discs)
        .or_else(parity)
}
