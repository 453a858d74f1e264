//! What a mistake leads to: a corner, a shortage of moves, or a final count.

use super::{Contrast, mobility};
use crate::continuation::SHOWN_MOVES;
use crate::reason::{Fact, Reason, Remark};

/// The corner that falls to the wedge in `fault`, unless it falls about as soon after the best move.
pub fn of_wedge(it: &Contrast, fault: &mut Remark) -> Option<Remark> {
    const MUCH_LATER: usize = 4;
    let is_wedge = matches!(fault.kind, Reason::AllowsWedge | Reason::WedgeLater);
    let square = fault.square_of("square").filter(|_| is_wedge)?;
    let (corner, moves) =
        (it.played.corner_won_by(!it.mover, square)).filter(|&(corner, moves)| {
            it.best.moves_until(!it.mover, corner).is_none_or(|it| it > moves + MUCH_LATER)
        })?;
    fault.extend_to(it.played.squares(moves));
    Some(Reason::CornerFalls.at(corner).corner(corner))
}

/// Within four moves, one line leaves a side with clearly fewer safe moves than the other does.
pub fn safe_moves(it: &Contrast) -> Option<Remark> {
    let remark = [2, 4, 1, 3].into_iter().find_map(|moves| {
        let [few, many] = mobility::shortage(it, moves)?.map(|it| it.len());
        let (kind, [count, best]) = if moves.is_multiple_of(2) {
            (Reason::FewSafeMoves, [few, many])
        } else {
            (Reason::GivesSafeMoves, [many, few])
        };
        let remark = it.instead(kind).count(count).with("bestCount", Fact::Count(best));
        (few <= mobility::PLENTY).then_some(remark)
    });
    remark.filter(|_| mobility::is_lost(it))
}

/// The point of the shown moves at which the mover has lost most choice, or the opponent gained most.
pub fn choice_of_moves(it: &Contrast) -> Option<Remark> {
    const NOTICEABLE: u32 = 2;
    let sides = [(it.mover, Reason::FewerMoves), (!it.mover, Reason::MoreMoves)];
    let gaps = (1..=SHOWN_MOVES).flat_map(|moves| sides.map(|side| (moves, side)));
    let gaps = gaps.filter_map(|(moves, (color, kind))| {
        let [count, best] = it.both(|line| Some(line.turn_of(color, moves)?.legal().len()));
        let (count, best) = (count?, best?);
        let gap = if color == it.mover { best.checked_sub(count) } else { count.checked_sub(best) };
        Some((gap?, it.instead(kind).count(count).with("bestCount", Fact::Count(best))))
    });
    Some(gaps.filter(|(gap, _)| *gap >= NOTICEABLE).max_by_key(|(gap, _)| *gap)?.1)
}

/// How both lines end. They must be exact.
pub fn final_counts(it: &Contrast) -> Remark {
    let [own, other] = it.best.final_counts().map(Fact::Count);
    let remark = it.instead(Reason::Counted).result(it.played.final_counts());
    remark.with("bestOwn", own).with("bestOther", other).shown_by(it.best.squares(usize::MAX))
}
