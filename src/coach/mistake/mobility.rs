//! Mistakes that change how many moves each side has, and the shapes that cause that.

use super::{Contrast, Finding};
use crate::choices::{answering, loud_flips, opened_by, safe_moves};
use crate::continuation::SHOWN_MOVES;
use crate::merit;
use crate::reason::{Fact, Reason, Remark};
use crate::terrain::{chains, exposed, seen_by, wall_broken_by, walls};
use rules::SquareSet;

/// A side with this many safe moves or fewer is squeezed.
pub const SQUEEZED: u32 = 2;
/// Losing a few safe moves is not given as a reason if more than this many are left.
pub const PLENTY: u32 = 6;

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

fn blamed(it: &Contrast, applies: bool, fault: Remark, remedy: Remark) -> Option<Finding> {
    (applies && is_lost(it)).then_some(Finding { fault, remedy })
}

/// After the reply, the mover's moves are so few that they can be listed.
pub fn runs_out_of_moves(it: &Contrast) -> Option<Finding> {
    const MOST_LISTED: u32 = 3;
    let [few, many] = it.both(|line| line.turn_of(it.mover, 2).map(|board| board.legal()));
    let (few, many, reply) = (few?, many?, it.played.reply()?);
    let fault = Reason::RunsOutOfMoves.at(few).square(reply.square).with("list", Fact::List(few));
    let remedy = it.instead(Reason::KeepsMoves).count(many.len());
    (matters(it) && few.len() <= MOST_LISTED && many.len() >= few.len() + 2)
        .then(|| Finding { fault: fault.shown_by(it.played.squares(2)), remedy })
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

/// Within four moves, one line leaves a side with `most` safe moves or fewer, and the other does not.
pub fn safe_moves_left(it: &Contrast, most: u32) -> Option<Finding> {
    (1..=4).find_map(|moves| {
        let [few, many] = shortage(it, moves).filter(|[few, _]| few.len() <= most)?;
        let (fault, remedy) = if moves.is_multiple_of(2) {
            let fault = Reason::FewSafeMoves.at((many & !few) | few).count(few.len());
            (fault, it.instead(Reason::KeepsSafeMoves).count(many.len()))
        } else {
            let fault = Reason::GivesSafeMoves.at(many).count(many.len());
            (fault, it.instead(Reason::LeavesFewer).count(few.len()))
        };
        let [line, best_line] = it.both(|line| line.squares(moves));
        blamed(it, true, fault.shown_by(line), remedy.shown_by(best_line))
    })
}

pub fn breaks_wall(it: &Contrast) -> Option<Finding> {
    let [wall, best_wall] = it.first_moves().map(wall_broken_by);
    let [opened, best_opened] = it.first_moves().map(|first| opened_by(first).len());
    let fault = Reason::BreaksWall.at(wall?).count(opened);
    let remedy = it.instead(Reason::OpensFewer).count(best_opened);
    blamed(it, best_wall.is_none() && opened > best_opened, fault, remedy)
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
    let remedy = if few < many {
        it.instead(Reason::FlipsFewer).count(few)
    } else {
        it.instead(Reason::Avoids)
    };
    blamed(it, applies, Reason::BuildsWall.at(wall).count(wall.len()), remedy)
}

pub fn misses_quiet_move(it: &Contrast) -> Option<Finding> {
    let loud = loud_flips(it.board, it.played.first().square);
    let fault = Reason::MissesQuietMove.at(loud).count(loud.len());
    blamed(it, !loud.is_empty(), fault, it.only_best_has(merit::quiet_move)?)
}

pub fn flips_too_many(it: &Contrast) -> Option<Finding> {
    /// The fewest empty squares at which the game counts as early.
    const EARLY: u32 = 30;
    let [many, few] = it.first_moves().map(|first| first.flipped());
    let [open, best_open] = it.first_moves().map(|first| exposed(first.after, it.mover).len());
    let is_greedy = many.len() >= 4 && many.len() >= few.len() + 2 && open >= best_open + 2;
    let fault = Reason::FlipsTooMany.at(many).count(many.len());
    let remedy = it.instead(Reason::FlipsFewer).count(few.len());
    blamed(it, is_greedy && it.board.empty_count() >= EARLY, fault, remedy)
}

/// The move opens more squares for the opponent than the best one does, and the opponent uses one.
pub fn opens_moves(it: &Contrast) -> Option<Finding> {
    let [opened, best_opened] = it.first_moves().map(opened_by);
    let extra = opened & !answering(it.best.first()).legal();
    let is_used = extra.iter().any(|square| it.played.takes(!it.mover, square));
    let fault = Reason::OpensMoves.at(opened).count(opened.len());
    let remedy = it.instead(Reason::OpensFewer).count(best_opened.len());
    blamed(it, is_used && opened.len() >= best_opened.len() + 2, fault, remedy)
}

pub fn louder_move(it: &Contrast) -> Option<Finding> {
    let [many, few] = it.first_moves().map(|first| loud_flips(it.board, first.square));
    let fault = Reason::LouderMove.at(many).count(many.len());
    blamed(it, many.len() >= few.len() + 2, fault, it.instead(Reason::Quieter).count(few.len()))
}
