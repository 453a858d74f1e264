//! Mistakes about how the game ends: wipeouts, passes, parity and stable discs.

use super::{Contrast, Finding};
use crate::choices::answering;
use crate::continuation::Continuation;
use crate::merit;
use crate::reason::Reason;
use crate::terrain::{is_corner, private_regions, region, seen_by};
use rules::{Played, SquareSet};

/// The largest region whose parity a player can be asked to see.
const LARGEST_REGION: u32 = 7;
/// A gain of fewer stable discs than this is too small to give as a reason.
pub const FEWEST_STABLE: u32 = 4;

/// A reply flips all of the mover's discs.
pub fn wipeout(it: &Contrast) -> Option<Finding> {
    let [fatal, best_fatal] = it.first_moves().map(|first: Played| {
        let board = answering(first);
        board.legal().iter().find(|&reply| board.flips(reply) == board.other)
    });
    let square = fatal.filter(|_| best_fatal.is_none())?;
    let line = vec![it.played.first().square, square];
    let fault = Reason::Wipeout.at(square).square(square).shown_by(line);
    Some(Finding { fault, remedy: it.instead(Reason::StaysInGame) })
}

pub fn wipeout_later(it: &Contrast) -> Option<Finding> {
    let wiped_out = it.both(|line| line.end().count(it.mover) == 0);
    let square = it.played.reply().filter(|_| wiped_out == [true, false])?.square;
    let fault = Reason::WipeoutLater.at(square).square(square);
    let remedy = it.instead(Reason::StaysInGame);
    Some(Finding { fault: fault.shown_by(it.played.squares(usize::MAX)), remedy })
}

/// The best move forces a pass. This is said only in a solved ending, since earlier in the game
/// forcing a pass is often a bad idea.
pub fn misses_pass(it: &Contrast) -> Option<Finding> {
    it.misses(merit::forces_pass, Reason::MissesPass).filter(|_| it.played.exact)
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
        return Some(Finding { fault, remedy: Reason::GetsLastMove.at(entered) });
    }
    it.misses(merit::wins_region, Reason::OddRegion).filter(|_| changes_hands(it, best_entered))
}

/// The opponent soon has an odd region to itself, which lasts, and after the best move it has not.
pub fn closed_region(it: &Contrast) -> Option<Finding> {
    let theirs =
        |line: &Continuation, count| private_regions(seen_by(line.after(count), !it.mover));
    (1..=2).find_map(|count| {
        let closed = theirs(&it.played, count).find(|&closed| {
            let overlaps = |other| closed.intersects(other);
            theirs(&it.played, count + 2).any(overlaps)
                && !private_regions(it.board.pass()).any(overlaps)
                && (1..=count + 2).all(|count| !theirs(&it.best, count).any(overlaps))
        })?;
        let square = (closed & seen_by(it.played.after(count), !it.mover).legal()).first()?;
        let fault =
            Reason::ClosedRegion.at(closed).square(square).shown_by(it.played.squares(count));
        Some(Finding { fault, remedy: it.instead(Reason::Avoids) })
    })
}

/// The best move wins stable discs at once, and after the played move the opponent gets some of them.
pub fn misses_stable_discs(it: &Contrast) -> Option<Finding> {
    let found = it.misses(merit::wins_stable_discs, Reason::MissesStable)?;
    let lost = found.remedy.squares & it.played.end().discs(!it.mover);
    (lost.len() >= FEWEST_STABLE - 1 && !is_corner(it.best.first().square)).then_some(found)
}
