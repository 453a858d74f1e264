//! Mistakes that one reply punishes: what opened its square, and what it wins.

use super::{Contrast, Finding, consequence, corners, ending, mobility, tempo};
use crate::choices::{answering, free_moves, is_among, loud_flips, quiet_moves, stoner_trap};
use crate::continuation::legal_move;
use crate::exception::wedge_beside;
use crate::reason::{Fact, Lead, Reason, Remark};
use crate::terrain::{controlled_diagonal, edge_neighbors, edge_taken, is_wedge, region, stable};
use rules::{Played, Square, SquareSet};

/// The best move rules out the reply, and at least `share` of the loss goes away without it.
pub fn refutation(it: &Contrast, share: i32) -> Option<Finding> {
    let reply = it.played.reply().filter(|&reply| same_after_best(it, reply).is_none())?;
    let is_forced = reply.before.legal().len() == 1;
    (it.stakes.reply >= share && !is_forced)
        .then(|| with_lead(it, reply, gain(it, reply), Some(denial(it, reply))))
}

/// The reply is a wedge or a Stoner trap, which it is not after the best move.
pub fn edge_attack(it: &Contrast) -> Option<Finding> {
    let reply = it.played.reply()?;
    let attack = attack_on_edge(reply)?;
    let remedy = match same_after_best(it, reply) {
        Some(same) if attack_on_edge(same).is_some() => return None,
        Some(_) => None,
        None => Some(denial(it, reply)),
    };
    Some(with_lead(it, reply, attack, remedy))
}

/// A refutation in which the reply takes the best move's square.
pub fn on_best_square(it: &Contrast, share: i32) -> Option<Finding> {
    refutation(it, share)
        .filter(|_| it.played.reply().is_some_and(|reply| reply.square == it.best.first().square))
}

/// The loss depends on a reply that the best move does not prevent, but makes worse.
pub fn defused_by_best(it: &Contrast, share: i32) -> Option<Finding> {
    let reply = it.played.reply().filter(|_| it.stakes.reply >= share)?;
    let (same, square) = (same_after_best(it, reply)?, reply.square);
    let is_dropped = it.best.moves_until(!it.mover, square).is_none_or(|moves| moves > 4);
    let [loud, best_loud] = [reply, same].map(|it| loud_flips(it.before.board(), square).len());
    let is_poisoned = best_loud > loud && mobility::matters(it);
    let remedy =
        it.instead(if is_poisoned { Reason::Poisons } else { Reason::Defuses }).square(square);
    let found = gain(it, reply);
    let is_shared = found.kind == gain(it, same).kind && found.kind != Reason::ReplyWinsCorner;
    let found = if is_shared { Reason::AllowsReply.at(square) } else { found };
    (is_dropped || is_poisoned).then(|| with_lead(it, reply, found, Some(remedy)))
}

/// The mover runs short of moves after a reply that takes an edge or a diagonal, and that the
/// opponent does not soon play after the best move.
pub fn gains_ground(it: &Contrast) -> Option<Finding> {
    use Reason::*;
    let square = it.played.reply()?.square;
    let is_dropped = it.best.moves_until(!it.mover, square).is_none_or(|moves| moves > 4);
    let is_ground = |kind| matches!(kind, GivesDiagonal | ReplyTakesEdge | GivesStable);
    squeezes(it).filter(|found| is_dropped && is_ground(found.fault.kind))
}

/// The mover runs short of moves, so the reply is named whatever its stake.
pub fn squeezes(it: &Contrast) -> Option<Finding> {
    let reply = it.played.reply()?;
    consequence::safe_moves(it).map(|_| with_lead(it, reply, gain(it, reply), None))
}

fn same_after_best(it: &Contrast, reply: Played) -> Option<Played> {
    let best = it.best.first();
    answering(best).legal().contains(reply.square).then(|| legal_move(best.after, reply.square))
}

pub fn denial(it: &Contrast, reply: Played) -> Remark {
    if reply.square == it.best.first().square {
        return it.instead(Reason::GetsThereFirst);
    }
    it.instead(Reason::KeepsOut).square(reply.square)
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
fn with_lead(it: &Contrast, reply: Played, gain: Remark, remedy: Option<Remark>) -> Finding {
    let (square, led) =
        (reply.square, |remark: Remark, lead| remark.with("lead", Fact::Lead(lead)));
    let gain = Remark { squares: gain.squares.with(square), ..gain }.square(square);
    let fault = if square == it.best.first().square {
        led(gain, Lead::Shared)
    } else if it.board.pass().legal().contains(square) {
        led(gain, Lead::Threat)
    } else if corners::risky_x_square(it).is_some() {
        led(gain, Lead::XSquare)
    } else if same_after_best(it, reply).is_some() {
        led(gain, Lead::Answers)
    } else if tempo::is_reserved(it, square) {
        led(gain, Lead::Reserved)
    } else if mobility::breaks_wall(it).is_some() {
        led(gain, Lead::Wall)
    } else if let Some(disc) = opening_disc(it.played.first(), square) {
        led(Remark { squares: gain.squares.with(disc), ..gain }, Lead::Flips).disc(disc)
    } else {
        led(gain, Lead::Places)
    };
    fault.and(remedy)
}

fn attack_on_edge(reply: Played) -> Option<Remark> {
    let wedge = || is_wedge(reply).then(|| Reason::AllowsWedge.at(edge_neighbors(reply.square)));
    stoner_trap(reply).map(|corners| Reason::AllowsStonerTrap.at(corners)).or_else(wedge)
}

/// The most concrete thing that the reply wins.
fn gain(it: &Contrast, reply: Played) -> Remark {
    let (square, best) = (reply.square, it.best.first().square);
    let said_if = |applies: bool, kind: Reason| applies.then(|| kind.at(square));
    let corner = || {
        let (corner, moves) = corners::lost_soon(it).filter(|&(corner, _)| corner != square)?;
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
        let lasts = taken & it.played.after(4).discs(!it.mover) == taken;
        lasts.then(|| Reason::ReplyTakesEdge.at(row).span(row))
    };
    let diagonal = || {
        let (corner, discs) = controlled_diagonal(reply)?;
        Some(Reason::GivesDiagonal.at(discs).corner(corner))
    };
    let stable_discs = || {
        let won = stable(reply.after, !it.mover) & !it.board.other;
        (won.len() >= ending::FEWEST_STABLE).then(|| Reason::GivesStable.at(won).count(won.len()))
    };
    let parity = || {
        let region = region(it.board, square);
        ending::changes_hands(it, region).then(|| Reason::GivesLastMove.at(region))
    };
    let squeeze = || {
        let [few, _] = mobility::shortage(it, 2)
            .filter(|[few, _]| few.len() <= mobility::SQUEEZED && mobility::matters(it))?;
        Some(Reason::ReplySqueezes.at(few).count(few.len()))
    };
    let cuts_off = square != best
        && answering(it.played.first()).pass().legal().contains(best)
        && !answering(reply).legal().contains(best);
    (attack_on_edge(reply))
        .or_else(sacrifice)
        .or_else(corner)
        .or_else(diagonal)
        .or_else(|| said_if(reply.forces_pass(), Reason::MustPass))
        .or_else(stable_discs)
        .or_else(parity)
        .or_else(edge)
        .or_else(squeeze)
        .or_else(|| {
            said_if(mobility::matters(it) && is_among(quiet_moves, reply), Reason::GivesQuietMove)
        })
        .or_else(|| said_if(cuts_off, Reason::ReplyCutsOff))
        .or_else(|| {
            said_if(mobility::matters(it) && is_among(free_moves, reply), Reason::GivesTempo)
        })
        .unwrap_or_else(|| Reason::AllowsReply.at(square))
}
