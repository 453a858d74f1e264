//! Mistakes about how the game ends: wipeouts, passes, parity and stable discs.

use super::{Contrast, Finding, consequence, corners};
use crate::choices::answering;
use crate::merit;
use crate::reason::Reason;
use crate::terrain::{is_corner, region};
use rules::{Played, SquareSet};

/// The largest region whose parity a player can be asked to see.
const LARGEST_REGION: u32 = 4;
/// A gain of fewer stable discs than this is too small to give as a reason.
pub const FEWEST_STABLE: u32 = 4;

/// The last few moves: the plainest cause, and then both lines played and counted to the end.
pub fn counted_out(it: &Contrast) -> Finding {
    let best = it.best.first().square;
    let causes: Vec<_> = it.causes().collect();
    // The count takes the place of the sentence that would name a corner.
    let names_corner = |found: &Finding| {
        let is_fatal = matches!(found.fault.kind, Reason::Wipeout | Reason::MissesWipeout);
        is_fatal || found.fault.square_of("corner") == Some(best)
    };
    let missed = corners::puts_off_corner(it).filter(|_| !causes.first().is_some_and(names_corner));
    let whole = || it.played.squares(usize::MAX);
    let mut faults = missed.into_iter().chain(causes).map(|found| found.fault);
    let fault = faults.find_map(|mut fault| fault.extend_to(whole()).then_some(fault));
    fault.unwrap_or_else(|| it.no_cause().fault).and(consequence::final_counts(it))
}

/// A reply flips all of the mover's discs.
pub fn wipeout(it: &Contrast) -> Option<Finding> {
    let [fatal, best_fatal] = it.first_moves().map(|first: Played| {
        let board = answering(first);
        board.legal().iter().find(|&reply| board.flips(reply) == board.other)
    });
    let square = fatal.filter(|_| best_fatal.is_none())?;
    let line = vec![it.played.first().square, square];
    let fault = Reason::Wipeout.at(square).square(square).shown_by(line);
    Some(fault.and(it.instead(Reason::StaysInGame)))
}

pub fn wipeout_later(it: &Contrast) -> Option<Finding> {
    let wiped_out = it.both(|line| line.end().count(it.mover) == 0);
    let square = it.played.reply().filter(|_| wiped_out == [true, false])?.square;
    let fault = Reason::WipeoutLater.at(square).square(square);
    let remedy = it.instead(Reason::StaysInGame);
    Some(fault.shown_by(it.played.squares(usize::MAX)).and(remedy))
}

/// The best move forces a pass. This is said only in a solved ending, since earlier in the game
/// forcing a pass is often a bad idea.
pub fn misses_pass(it: &Contrast) -> Option<Finding> {
    it.misses(merit::forces_pass, Reason::MissesPass).filter(|_| it.played.exact)
}

/// The mover has to pass, and so plays fewer of the last squares than after the best move.
pub fn passes_later(it: &Contrast) -> Option<Finding> {
    let [turns, best_turns] = it.both(|line| line.moves_by(it.mover).count());
    let (reply, moves) = it.played.moves_by(!it.mover).find(|(reply, _)| reply.forces_pass())?;
    let fault = Reason::PassesLater.at(reply.square).square(reply.square);
    (it.is_countable() && turns < best_turns)
        .then(|| fault.shown_by(it.played.squares(moves + 1)).and(consequence::final_counts(it)))
}

/// One of the opponent's last moves flips far more discs than any does after the best move.
pub fn sweep(it: &Contrast) -> Option<Finding> {
    const MORE: u32 = 2;
    let [most, best_most] = it.both(|line| {
        line.moves_by(!it.mover).map(|(reply, _)| reply).max_by_key(|it| it.flipped().len())
    });
    let (reply, usual) = (most?, best_most.map_or(0, |it| it.flipped().len()));
    let fault = Reason::AllowsSweep.at(reply.square).square(reply.square);
    let fault = fault.count(reply.flipped().len()).shown_by(it.played.squares(usize::MAX));
    (it.is_countable() && reply.flipped().len() >= usual + MORE)
        .then(|| fault.and(consequence::final_counts(it)))
}

/// Whether the last move in a small region is the opponent's, and with the best move the mover's.
pub fn changes_hands(it: &Contrast, region: SquareSet) -> bool {
    (2..=LARGEST_REGION).contains(&region.len())
        && region != it.board.empty()
        && it.both(|line| line.last_in(region)) == [Some(!it.mover), Some(it.mover)]
}

/// The played move starts an even region, or the best move an odd one, whose last move is at stake.
pub fn parity(it: &Contrast) -> Option<Finding> {
    let [entered, best_entered] = it.first_moves().map(|first| region(it.board, first.square));
    if entered.len() % 2 == 0 && changes_hands(it, entered) {
        let fault = Reason::EvenRegion.at(entered).count(entered.len());
        return Some(fault.and(Reason::GetsLastMove.at(entered)));
    }
    it.misses(merit::wins_region, Reason::OddRegion).filter(|_| changes_hands(it, best_entered))
}

/// The best move wins stable discs at once, and after the played move the opponent gets some of them.
pub fn misses_stable_discs(it: &Contrast) -> Option<Finding> {
    let found = it.misses(merit::wins_stable_discs, Reason::MissesStable)?;
    let lost = found.fault.squares & it.played.end().discs(!it.mover);
    (lost.len() >= FEWEST_STABLE - 1 && !is_corner(it.best.first().square)).then_some(found)
}
