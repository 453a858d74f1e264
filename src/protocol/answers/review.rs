//! A whole game's review in one call.

use crate::Explanation;
use crate::calls::MoveReview;
use coach::{Reason, contrast, judge};
use engine::Engine;
use records::tree::Tree;
use rules::{MoveLine, Played};

/// A smaller loss, in tenths of a disc, gets no reason.
const LEAST_EXPLAINED: u32 = 10;

/// Works from the last move backwards, since each search then finds the next position's in the table.
pub fn review(engine: &mut Engine, game: &Tree, think_ms: u32) -> Vec<MoveReview> {
    let (moves, dealt) = (game.main_line().history().collect::<Vec<_>>(), game.dealt());
    let review = |(ply, &played)| review_move(engine, played, ply < dealt, think_ms);
    let mut reviews: Vec<_> = moves.iter().enumerate().rev().filter_map(review).collect();
    reviews.reverse();
    reviews
}

fn review_move(
    engine: &mut Engine,
    played: Played,
    is_dealt: bool,
    think_ms: u32,
) -> Option<MoveReview> {
    let Played { before, square, .. } = played;
    let grade = judge(engine, before.board(), square.into(), think_ms)?.grade(square)?;
    let loss = (10.0 * grade.loss.in_discs()).round() as u32;
    let best = MoveLine::new(before).play(if loss > 0 { grade.best } else { square }).ok()?;
    let said = (loss >= LEAST_EXPLAINED && !is_dealt).then(|| {
        if !grade.mistake {
            let remark = Reason::TooClose.at(best.square);
            return (remark.kind, Explanation::new(best, square, &[remark], Vec::new()));
        }
        let contrast = contrast(engine, [played, best], grade.exact);
        let finding = contrast.finding();
        (finding.fault.kind, Explanation::of_finding(&contrast, finding))
    });
    Some(MoveReview {
        color: played.color(),
        square,
        best: best.square,
        loss,
        exact: grade.exact,
        kind: said.as_ref().map(|(kind, _)| kind.name().into()),
        theme: said.as_ref().and_then(|(kind, _)| Some(kind.diagnosis()?.theme)),
        reason: said.map(|(_, explanation)| explanation.reason),
    })
}
