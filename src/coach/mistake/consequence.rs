//! What a mistake leads to: a corner, an edge, a shortage of moves, or a final count.

use super::{Contrast, corners, edges, mobility};
use crate::reason::{Fact, Reason, Remark};
use crate::terrain::edges_through;
use crate::theme::Theme;
use rules::Square;

/// The most concrete loss that `fault` has not named.
pub fn of(it: &Contrast, fault: &mut Remark) -> Option<Remark> {
    let theme = fault.kind.diagnosis()?.theme;
    let lost = corners::lost_soon(it).filter(|&(corner, _)| !fault.squares.contains(corner));
    if let Some(lost) = lost.filter(|_| theme != Theme::Corners) {
        return Some(corner_falls(it, fault, lost));
    }
    let is_counted = theme == Theme::Corners || fault.kind == Reason::ReplySqueezes;
    edge_falls(it, fault).or_else(|| safe_moves(it).filter(|_| !is_counted))
}

/// The corner that falls to the wedge in `fault`.
pub fn of_wedge(it: &Contrast, fault: &mut Remark) -> Option<Remark> {
    let is_wedge = matches!(fault.kind, Reason::AllowsWedge | Reason::WedgeLater);
    let square = fault.facts.iter().find_map(|fact| match *fact {
        ("square", Fact::Square(square)) if is_wedge => Some(square),
        _ => None,
    })?;
    Some(corner_falls(it, fault, it.played.corner_won_by(!it.mover, square)?))
}

fn corner_falls(it: &Contrast, fault: &mut Remark, (corner, moves): (Square, usize)) -> Remark {
    fault.extend_to(it.played.squares(moves));
    Reason::CornerFalls.at(corner).corner(corner)
}

/// The opponent wins for good an edge that the fault points at.
fn edge_falls(it: &Contrast, fault: &mut Remark) -> Option<Remark> {
    let near = fault.squares.iter().flat_map(|square| edges_through(square).iter()).collect();
    let (row, moves) = edges::lost_row(it, near).filter(|_| !fault.has("from"))?;
    fault.extend_to(it.played.squares(moves));
    Some(Reason::EdgeFalls.at(row).span(row))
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

/// How both lines end. They must be exact.
pub fn final_counts(it: &Contrast) -> Remark {
    let [own, other] = it.best.final_counts().map(Fact::Count);
    let remark = it.instead(Reason::Counted).result(it.played.final_counts());
    remark.with("bestOwn", own).with("bestOther", other).shown_by(it.best.squares(usize::MAX))
}
