//! Mistakes that change how many moves each side has, and the shapes that cause that.

use super::{Contrast, Finding, consequence};
use crate::choices::{answering, loud_flips, opened_by, safe_moves};
use crate::continuation::SHOWN_MOVES;
use crate::reason::{Fact, Reason, Remark};
use crate::terrain::{longest_flip, seen_by, wall_broken_by};
use rules::{Square, SquareSet};

/// Losing a few safe moves is not given as a reason if more than this many are left.
pub const PLENTY: u32 = 6;
/// A side with this many moves or fewer is almost out of them.
const FEW: u32 = 3;

/// Whether it is early enough for mobility to be a reason. Late in the game nearly every move is
/// quiet, and discs count for more than moves.
pub fn matters(it: &Contrast) -> bool {
    const FEWEST_EMPTIES: u32 = 17;
    it.board.empty_count() >= FEWEST_EMPTIES
}

/// Whether the played line leaves the mover with clearly fewer safe moves than the best line,
/// relative to the opponent's. Good moves make walls and flip many discs nearly as often as bad
/// ones, so such a shape is blamed only if this holds too.
pub fn is_lost(it: &Contrast) -> bool {
    /// Half a move in each position that is compared.
    const LEAST_GAP: i32 = SHOWN_MOVES as i32 / 2;
    let [lead, best_lead] = it.both(|line| {
        let boards = (1..=SHOWN_MOVES).map(|moves| seen_by(line.after(moves), it.mover));
        let count = |board| safe_moves(board).len() as i32;
        boards.map(|board| count(board) - count(board.pass())).sum::<i32>()
    });
    matters(it) && best_lead - lead >= LEAST_GAP
}

/// After the reply, the mover's moves are so few that they can be listed.
pub fn runs_out_of_moves(it: &Contrast) -> Option<Finding> {
    let [few, many] = it.both(|line| line.turn_of(it.mover, 2).map(|board| board.legal()));
    let (few, many, reply) = (few?, many?, it.played.reply()?);
    let fault = Reason::RunsOutOfMoves.at(few).square(reply.square).list(few);
    let remedy = it.instead(Reason::KeepsMoves).count(many.len());
    is_squeeze(it, few.len(), many.len()).then(|| fault.shown_by(it.played.squares(2)).and(remedy))
}

/// The best move leaves the opponent almost out of moves.
pub fn misses_squeeze(it: &Contrast) -> Option<Finding> {
    let [many, few] = it.first_moves().map(|first| answering(first).legal());
    let fault = Reason::MissesSqueeze.at(many).count(many.len());
    (is_squeeze(it, few.len(), many.len()) && (is_lost(it) || !matters(it)))
        .then(|| fault.and(it.instead(Reason::LeavesFewer).count(few.len())))
}

/// Late in the game both sides have few moves, so the difference must be larger.
fn is_squeeze(it: &Contrast, few: u32, many: u32) -> bool {
    !it.is_countable() && few <= FEW && many >= few + if matters(it) { 2 } else { 3 }
}

/// No shape shows why, but the mover soon has clearly fewer safe moves.
pub fn runs_short(it: &Contrast) -> Option<Finding> {
    let counts = consequence::safe_moves(it).filter(|it| it.kind == Reason::FewSafeMoves)?;
    let square = it.played.reply()?.square;
    let fault = Remark { facts: counts.facts, ..Reason::RunsShort.at(square) };
    Some(fault.square(square).and(None))
}

/// The safe moves of the side to move after `moves` moves of each line, as `[few, many]`. It is
/// `None` unless that side has clearly fewer in the line that is worse for it.
pub fn shortage(it: &Contrast, moves: usize) -> Option<[SquareSet; 2]> {
    let is_mover = moves.is_multiple_of(2);
    let side = if is_mover { it.mover } else { !it.mover };
    let [safe, best_safe] = it.both(|line| line.turn_of(side, moves).map(safe_moves));
    let [few, many] = if is_mover { [safe?, best_safe?] } else { [best_safe?, safe?] };
    (many.len() >= few.len() + 2 && 2 * many.len() > 3 * few.len()).then_some([few, many])
}

/// The move flips a long row of frontier discs, which gives the opponent many more moves.
pub fn flips_line(it: &Contrast) -> Option<Finding> {
    const FEWEST: u32 = 3;
    let (played, reply) = (it.played.first(), it.played.reply()?);
    let row = longest_flip(played);
    let before = it.board.pass().legal().len();
    let [many, few] = it.first_moves().map(|first| answering(first).legal().len());
    let applies = (row & loud_flips(it.board, played.square)).len() >= FEWEST
        && many >= before.max(few) + FEWEST;
    let fault = Reason::FlipsLine.at(row).span(row).square(reply.square).count(many);
    let remedy = it.instead(Reason::LeavesFewer).count(few);
    (applies && is_lost(it)).then(|| fault.with("before", Fact::Count(before)).and(remedy))
}

/// The first square that the opponent plays among those that the move's flips open to it.
fn opened_and_used(it: &Contrast) -> Option<Square> {
    let played = it.played.first();
    it.played.moves_by(!it.mover).map(|(reply, _)| reply.square).find(|&square| {
        opened_by(played).contains(square)
            && answering(played).flips(square).intersects(played.flipped())
    })
}

/// What is wrong with the discs that the move flips.
pub fn shape(it: &Contrast) -> Option<Finding> {
    breaks_wall(it).or_else(|| flips_frontier(it))
}

fn breaks_wall(it: &Contrast) -> Option<Finding> {
    let [wall, best_wall] = it.first_moves().map(wall_broken_by);
    let [opened, best_opened] = it.first_moves().map(|first| opened_by(first).len());
    let square = opened_and_used(it).or(opened_by(it.played.first()).first())?;
    let fault = Reason::BreaksWall.at(wall?.with(square)).square(square);
    let remedy = || consequence::safe_moves(it).unwrap_or_else(|| it.instead(Reason::KeepsWall));
    (best_wall.is_none() && opened > best_opened && is_lost(it)).then(|| fault.and(remedy()))
}

/// The move flips more frontier discs than the best one: far more, or enough to open a square.
fn flips_frontier(it: &Contrast) -> Option<Finding> {
    let [many, few] = it.first_moves().map(|first| loud_flips(it.board, first.square));
    let [opened, best_opened] = it.first_moves().map(|first| opened_by(first).len());
    let (more, is_lost) = (many.len().saturating_sub(few.len()), is_lost(it));
    let fault = match opened_and_used(it) {
        Some(square) if more >= 1 && opened > best_opened && is_lost => {
            Reason::OpensMoves.at(many.with(square)).square(square)
        }
        _ if more >= 2 && is_lost || more >= 3 && matters(it) => Reason::FlipsTooMany.at(many),
        _ => return None,
    };
    let quieter = || it.instead(Reason::Quieter).count(few.len());
    Some(fault.count(many.len()).and(consequence::safe_moves(it).unwrap_or_else(quieter)))
}
