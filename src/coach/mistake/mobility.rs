//! Mistakes that change how many moves each side has, and the shapes that cause that.

use super::{Contrast, Finding};
use crate::choices::{answering, loud_flips, opened_by, safe_moves};
use crate::continuation::SHOWN_MOVES;
use crate::merit;
use crate::reason::{Fact, Reason, Remark};
use crate::terrain::{chains, exposed, longest_flip, seen_by, wall_broken_by, walls};
use rules::SquareSet;

/// A side with this many safe moves or fewer is squeezed.
pub const SQUEEZED: u32 = 2;
/// Losing a few safe moves is not given as a reason if more than this many are left.
pub const PLENTY: u32 = 6;

/// The most squares that a sentence lists.
const MOST_LISTED: u32 = 3;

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

fn blamed(it: &Contrast, applies: bool, fault: Remark, sequel: Option<Remark>) -> Option<Finding> {
    (applies && is_lost(it)).then(|| fault.and(sequel))
}

/// After the reply, the mover's moves are so few that they can be listed.
pub fn runs_out_of_moves(it: &Contrast) -> Option<Finding> {
    let [few, many] = it.both(|line| line.turn_of(it.mover, 2).map(|board| board.legal()));
    let (few, many, reply) = (few?, many?, it.played.reply()?);
    let fault = Reason::RunsOutOfMoves.at(few).square(reply.square).list(few);
    let remedy = it.instead(Reason::KeepsMoves).count(many.len());
    (matters(it) && few.len() <= MOST_LISTED && many.len() >= few.len() + 2)
        .then(|| fault.shown_by(it.played.squares(2)).and(remedy))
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

fn listed(squares: SquareSet) -> SquareSet {
    squares.iter().take(MOST_LISTED as usize).collect()
}

/// The move and its reply take away safe moves that the mover has now, and keeps after the best move.
pub fn loses_moves(it: &Contrast) -> Option<Finding> {
    let ([_, many], reply) = (shortage(it, 2)?, it.played.reply()?);
    let lost = many & safe_moves(it.board) & !answering(reply).legal();
    let lost = listed(lost & reply.after.board().empty());
    let fault = Reason::LosesMoves.at(lost).square(reply.square).list(lost);
    blamed(it, !lost.is_empty(), fault, None)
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
    blamed(it, applies, fault.with("before", Fact::Count(before)), Some(remedy))
}

/// What is wrong with the discs that the move flips, for a reply that has no point of its own.
pub fn shape(it: &Contrast) -> Option<Remark> {
    [builds_wall, louder_move, opens_moves].iter().find_map(|cause| Some(cause(it)?.fault))
}

pub fn breaks_wall(it: &Contrast) -> Option<Finding> {
    let [wall, best_wall] = it.first_moves().map(wall_broken_by);
    let [opened, best_opened] = it.first_moves().map(opened_by);
    let fault = Reason::BreaksWall.at(wall?).list(opened);
    let applies = best_wall.is_none() && opened.len() > best_opened.len();
    blamed(it, applies, fault, Some(it.instead(Reason::OpensFewer).count(best_opened.len())))
}

/// The move makes a wall that survives the reply, and is clearly longer than any after the best move.
pub fn builds_wall(it: &Contrast) -> Option<Finding> {
    const LONGER_BY: u32 = 3;
    let played = it.played.first();
    let wall = walls(played.after, it.mover).find(|wall| wall.intersects(played.flipped()))?;
    let longest = |position| chains(position, it.mover).map(SquareSet::len).max().unwrap_or(0);
    let kept = wall.len().min(longest(it.played.after(2)));
    let applies =
        kept >= longest(it.best.after(1)) + LONGER_BY && wall.len() > longest(played.before);
    let [many, few] = it.first_moves().map(|first| first.flipped().len());
    let remedy = (few < many).then(|| it.instead(Reason::FlipsFewer).count(few));
    blamed(it, applies, Reason::BuildsWall.at(wall).count(wall.len()), remedy)
}

pub fn flips_too_many(it: &Contrast) -> Option<Finding> {
    /// The fewest empty squares at which the game counts as early.
    const EARLY: u32 = 30;
    let [many, few] = it.first_moves().map(|first| first.flipped());
    let [open, best_open] = it.first_moves().map(|first| exposed(first.after, it.mover).len());
    let is_greedy = many.len() >= 4 && many.len() >= few.len() + 2 && open >= best_open + 2;
    let fault = Reason::FlipsTooMany.at(many).count(many.len());
    let remedy = it.instead(Reason::FlipsFewer).count(few.len());
    blamed(it, is_greedy && it.board.empty_count() >= EARLY, fault, Some(remedy))
}

/// The move opens more squares for the opponent than the best one does, and the opponent uses one.
pub fn opens_moves(it: &Contrast) -> Option<Finding> {
    let [opened, best_opened] = it.first_moves().map(opened_by);
    let extra = opened & !answering(it.best.first()).legal();
    let is_used = extra.iter().any(|square| it.played.takes(!it.mover, square));
    let flipped = it.played.first().flipped();
    let fault = Reason::OpensMoves.at(opened | flipped).list(opened).count(flipped.len());
    let remedy = (it.only_best_has(merit::free_move))
        .unwrap_or_else(|| it.instead(Reason::OpensFewer).count(best_opened.len()));
    let more = if best_opened.is_empty() { 1 } else { 2 };
    blamed(it, is_used && opened.len() >= best_opened.len() + more, fault, Some(remedy))
}

/// The move flips frontier discs, and the best move is quiet or flips clearly fewer of them.
pub fn louder_move(it: &Contrast) -> Option<Finding> {
    let [many, few] = it.first_moves().map(|first| loud_flips(it.board, first.square));
    let quiet = it.only_best_has(merit::quiet_move).filter(|_| !many.is_empty());
    let quieter = || it.instead(Reason::Quieter).count(few.len());
    let remedy = quiet.or_else(|| (many.len() >= few.len() + 2).then(quieter));
    blamed(it, remedy.is_some(), Reason::LouderMove.at(many).list(many), remedy)
}
