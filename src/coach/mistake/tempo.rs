//! Mistakes that cost the mover a move that it had in hand.

use super::{Contrast, DECISIVE, Finding, OVERWHELMING, mobility, reply};
use crate::choices::{answering, free_moves, is_among, opened_by};
use crate::merit;
use crate::reason::Reason;
use rules::Square;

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
    Some(Finding { fault, remedy: reply::denial(it, taken) })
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
    Some(Finding { fault, remedy: it.instead(Reason::KeepsOwnMove).square(square) })
}

/// The best line depends on the mover's next move, which is not legal after the played move.
pub fn lacks_follow_up(it: &Contrast) -> Option<Finding> {
    let square = it.best.sequel().filter(|_| it.stakes.sequel >= OVERWHELMING)?.square;
    let is_missing = square != it.played.first().square
        && !it.played.turn_of(it.mover, 2)?.legal().contains(square);
    is_missing.then(|| Finding {
        fault: Reason::LacksFollowUp.at(square).square(square),
        remedy: it.instead(Reason::Prepares).square(square),
    })
}

/// The played move is a free one, which the best line saves for later.
pub fn wastes_free_move(it: &Contrast) -> Option<Finding> {
    let [played, best] = it.first_moves();
    let is_saved = it.best.moves_until(it.mover, played.square).is_some_and(|moves| moves > 3)
        && it.best.turn_of(it.mover, 2)?.legal().contains(played.square);
    (is_saved && is_among(free_moves, played) && !is_among(free_moves, best)).then(|| Finding {
        fault: Reason::WastesFreeMove.at(played.square),
        remedy: it.instead(Reason::KeepsOwnMove).square(played.square),
    })
}

/// The best move is free, and the played one opens safe moves for the opponent.
pub fn misses_free_move(it: &Contrast) -> Option<Finding> {
    let opened = opened_by(it.played.first());
    let remedy = it.only_best_has(merit::free_move)?;
    let fault = Reason::MissesFreeMove.at(opened).count(opened.len());
    (!opened.is_empty() && mobility::is_lost(it)).then_some(Finding { fault, remedy })
}
