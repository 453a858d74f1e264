//! The study's table of the moves in this position, and the analysis that keeps deepening it.

use super::StudyScreen;
use crate::context::Context;
use coach::Scored;
use engine::AnalyzedMove;
use protocol::Request;
use protocol::screens::{AnalysisView, MoveRow};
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

impl StudyScreen {
    pub(super) fn pause_analysis(&mut self, paused: bool) {
        self.pacing = Pacing { paused, ..Pacing::default() };
    }

    /// Gives each position that comes on screen its full time.
    pub(super) fn follow_analysis(&mut self, cx: &Context) {
        let position = self.cursor.position();
        if self.pacing.position.replace(position) != Some(position) {
            self.pacing.since = cx.knowledge.analyses.searched_ms();
        }
    }

    fn is_paused(&self, cx: &Context) -> bool {
        self.pacing.paused || cx.knowledge.analyses.searched_ms() - self.pacing.since >= MOST_MS
    }

    fn analyzed<'a>(&self, cx: &'a Context) -> Option<&'a [AnalyzedMove]> {
        cx.knowledge.analyses.moves(self.cursor.position()).filter(|_| self.scores)
    }

    /// Puts the analysis among `others`. Its first scores come before them. Its deeper ones come
    /// last, since they may never end.
    pub(super) fn with_analysis(&self, cx: &Context, others: Vec<Request>) -> Vec<Request> {
        let slices = || cx.knowledge.analyses.searches(self.cursor.position());
        match self.analyzed(cx) {
            None if self.scores => [slices(), others].concat(),
            Some(_) if !self.is_paused(cx) => [others, slices()].concat(),
            _ => others,
        }
    }

    pub(super) fn analysis_view(&self, cx: &Context) -> Option<AnalysisView> {
        let view = AnalysisView {
            depth: self.analyzed(cx).and_then(AnalyzedMove::depth_of),
            paused: self.is_paused(cx),
        };
        (self.scores && !self.cursor.position().is_over()).then_some(view)
    }

    pub(super) fn board_scores(&self, cx: &Context) -> Vec<(Scored, bool)> {
        let scored = |&AnalyzedMove { square, score, depth, book, .. }| {
            (Scored { square, score, depth }, book)
        };
        self.analyzed(cx).unwrap_or_default().iter().map(scored).collect()
    }

    pub(super) fn move_table(&self, cx: &Context) -> Vec<MoveRow> {
        let (position, names) = (self.cursor.position(), cx.knowledge.opening_names.as_ref());
        let row = |square: Square, found| MoveRow {
            square,
            opening: names
                .zip(position.play(square).ok())
                .and_then(|(names, after)| names.of(after)),
            found,
        };
        match self.analyzed(cx) {
            Some(moves) => moves.iter().map(|it| row(it.square, Some(it.clone()))).collect(),
            None => position.legal().iter().map(|square| row(square, None)).collect(),
        }
    }
}
