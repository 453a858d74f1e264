//! Mistakes that cost the mover a move that it had in hand.

use super::{Contrast, Finding, NOTABLE, reply};
use crate::choices::{answering, free_moves, is_among, opened_by, safe_moves};
use crate::reason::Reason;
use crate::terrain::seen_by;
use rules::SquareSet;

/// The reply is on a square that only the mover could play, and does in the best move's line. This
/// counts only late in the game, since earlier such squares change with every move.
pub fn shares_square(it: &Contrast) -> Option<Finding> {
    const MOST_EMPTIES: u32 = 24;
    let square =
        it.played.reply().filter(|_| it.stakes.reply >= NOTABLE || it.is_countable())?.square;
    let was_reserved = it.board.empty_count() <= MOST_EMPTIES
        && (it.board.legal() & !it.board.pass().legal()).contains(square)
        && !answering(it.best.first()).legal().contains(square)
        && it.best.takes(it.mover, square);
    was_reserved
        .then(|| Reason::SharesSquare.at(square).square(square).and(reply::denial(it, square)))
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
