//! The study's table of the moves in this position, and the analysis that keeps deepening it.

use super::Study;
use crate::activities::Behaviour;
use crate::analyses::common_depth;
use crate::context::Context;
use engine::AnalyzedMove;
use protocol::{AnalysisView, MoveRow, Request};
use rules::{Position, Square};

/// After this long on one position the analysis waits to be asked to go on.
const MOST_MS: u64 = 120_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pacing {
    paused: bool,
    position: Option<Position>,
    /// The analyses' `searched_ms` when the time for that position began.
    since: u64,
}

impl Study {
    pub(super) fn pause_analysis(&mut self, paused: bool) {
        self.pacing = Pacing { paused, ..Pacing::default() };
    }

    /// Gives each position that comes on screen its full time.
    pub(super) fn follow_analysis(&mut self, cx: &Context) {
        let position = self.cursor(cx).position();
        if self.pacing.position.replace(position) != Some(position) {
            self.pacing.since = cx.knowledge.analyses.searched_ms();
        }
    }

    fn is_paused(&self, cx: &Context) -> bool {
        self.pacing.paused || cx.knowledge.analyses.searched_ms() - self.pacing.since >= MOST_MS
    }

    fn analysed<'a>(&self, cx: &'a Context) -> Option<&'a [AnalyzedMove]> {
        cx.knowledge.analyses.moves(self.cursor(cx).position()).filter(|_| self.shows_scores(cx))
    }

    /// Puts the analysis among `others`. Its first scores come before them. Its deeper ones come
    /// last, since they may never end.
    pub(super) fn with_analysis(&self, cx: &Context, others: Vec<Request>) -> Vec<Request> {
        let slices = || cx.knowledge.analyses.searches(self.cursor(cx).position());
        match self.analysed(cx) {
            None if self.shows_scores(cx) => [slices(), others].concat(),
            Some(_) if !self.is_paused(cx) => [others, slices()].concat(),
            _ => others,
        }
    }

    pub(super) fn analysis_view(&self, cx: &Context) -> Option<AnalysisView> {
        let view = AnalysisView {
            depth: self.analysed(cx).and_then(common_depth),
            paused: self.is_paused(cx),
        };
        (self.shows_scores(cx) && !self.cursor(cx).position().is_over()).then_some(view)
    }

    pub(super) fn move_table(&self, cx: &Context) -> Vec<MoveRow> {
        let (position, names) = (self.cursor(cx).position(), cx.knowledge.opening_names.as_ref());
        let row = |square: Square, found| MoveRow {
            square,
            opening: names
                .zip(position.play(square).ok())
                .and_then(|(names, after)| names.of(after)),
            found,
        };
        match self.analysed(cx) {
            Some(moves) => moves.iter().map(|it| row(it.square, Some(it.clone()))).collect(),
            None => position.legal().iter().map(|square| row(square, None)).collect(),
        }
    }
}
