//! Mistakes that cost the mover a move that it had in hand.

use super::{Contrast, DECISIVE, Finding, OVERWHELMING, reply};
use crate::choices::{answering, free_moves, is_among, opened_by, safe_moves};
use crate::reason::Reason;
use crate::terrain::seen_by;
use rules::{Square, SquareSet};

/// Whether only the mover can play `square`, and does so in the best move's line. This counts only
/// late in the game, since earlier such squares change with every move.
pub fn is_reserved(it: &Contrast, square: Square) -> bool {
    const MOST_EMPTIES: u32 = 24;
    it.board.empty_count() <= MOST_EMPTIES
        && (it.board.legal() & !it.board.pass().legal()).contains(square)
        && it.best.takes(it.mover, square)
}

/// The move lets the opponent play on a square that only the mover could, and it soon does.
pub fn shares_square(it: &Contrast) -> Option<Finding> {
    const SOON: usize = 4;
    let [replies, best_replies] = it.first_moves().map(|first| answering(first).legal());
    let (taken, moves) = it.played.moves_by(!it.mover).find(|&(reply, moves)| {
        let is_opened = (replies & !best_replies).contains(reply.square);
        moves <= SOON && is_opened && is_reserved(it, reply.square)
    })?;
    let fault = Reason::SharesSquare.at(taken.square).square(taken.square);
    let fault = fault.shown_by(it.played.squares(moves));
    Some(fault.and(reply::denial(it, taken)))
}

/// The best line depends on the mover's next move, which is legal now but not after the played
/// move.
pub fn loses_own_move(it: &Contrast) -> Option<Finding> {
    let square = it.best.sequel().filter(|_| it.stakes.sequel >= DECISIVE)?.square;
    let played = it.played.first();
    let is_gone = it.board.legal().contains(square)
        && square != played.square
        && !answering(played).pass().legal().contains(square)
        && !it.played.turn_of(it.mover, 2)?.legal().contains(square);
    let disc = (it.board.flips(square) & played.flipped()).first().filter(|_| is_gone)?;
    let fault = Reason::LosesOwnMove.at(square).square(square).disc(disc);
    Some(fault.and(it.instead(Reason::KeepsOwnMove).square(square)))
}

/// The best line depends on the mover's next move, which is not legal after the played move.
pub fn lacks_follow_up(it: &Contrast) -> Option<Finding> {
    let square = it.best.sequel().filter(|_| it.stakes.sequel >= OVERWHELMING)?.square;
    let is_missing = square != it.played.first().square
        && !it.played.turn_of(it.mover, 2)?.legal().contains(square);
    let fault = Reason::LacksFollowUp.at(square).square(square);
    is_missing.then(|| fault.and(it.instead(Reason::Prepares).square(square)))
}

/// Whether the played move is one in hand: it opens the opponent next to nothing, and the best line
/// saves it for later, with the opponent never able to play there.
fn is_in_hand(it: &Contrast) -> bool {
    let [played, best] = it.first_moves();
    let square = played.square;
    let Some(saved) = it.best.moves_until(it.mover, square).filter(|&moves| moves > 3) else {
        return false;
    };
    let is_open = |color, moves| seen_by(it.best.after(moves), color).legal().contains(square);
    !it.board.pass().legal().contains(square)
        && (1..saved).all(|moves| !is_open(!it.mover, moves))
        && is_open(it.mover, 2)
        && is_among(safe_moves, played)
        && opened_by(played).len() <= 1
        && !is_among(free_moves, best)
}

/// The move could wait, and the reply takes a square that the mover gets after the best move.
pub fn could_wait(it: &Contrast) -> Option<Finding> {
    let (played, square) = (it.played.first().square, it.played.reply()?.square);
    let fault = Reason::CouldWait.at(SquareSet::from(played).with(square)).square(square);
    (is_in_hand(it) && it.best.takes(it.mover, square))
        .then(|| fault.and(it.instead(Reason::KeepsOwnMove).square(played)))
}

pub fn wastes_free_move(it: &Contrast) -> Option<Finding> {
    let square = it.played.first().square;
    let remedy = it.instead(Reason::KeepsOwnMove).square(square);
    is_in_hand(it).then(|| Reason::WastesFreeMove.at(square).and(remedy))
}
