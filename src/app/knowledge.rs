//! A cache of what the engine has said: one verdict for each position, and the words for some moves.

use super::analyses::Analyses;
use super::opening_names::OpeningNames;
use coach::verdict::{Grade, Verdict};
use engine::{AnalyzedMove, Share};
use protocol::{Explanation, Request};
use rules::{Played, Position, SquareSet};

/// Far more than one review and its variations need.
const MOST_KEPT: usize = 1000;

#[derive(Debug, Default)]
pub struct Knowledge {
    /// The oldest first.
    verdicts: Vec<(Position, Verdict)>,
    explanations: Vec<(Request, Explanation)>,
    pub analyses: Analyses,
    pub opening_names: Option<OpeningNames>,
}

impl Knowledge {
    pub fn verdict(&self, position: Position) -> Option<&Verdict> {
        self.verdicts.iter().find(|(known, _)| *known == position).map(|(_, verdict)| verdict)
    }

    pub fn grade(&self, played: Played) -> Option<Grade> {
        self.verdict(played.before)?.grade(played.square)
    }

    pub fn learn(&mut self, position: Position, verdict: Verdict) {
        if let Some((_, known)) = self.verdicts.iter_mut().find(|(known, _)| *known == position) {
            return known.merge(verdict);
        }
        if self.verdicts.len() == MOST_KEPT {
            self.verdicts.remove(0);
        }
        self.verdicts.push((position, verdict));
    }

    /// Takes in a slice of analysis. It deepens the verdict too, so that a hint agrees with it.
    pub fn learn_analysis(
        &mut self,
        position: Position,
        share: Share,
        found: Vec<AnalyzedMove>,
        now: u64,
    ) {
        self.analyses.learn(position, share, found, now);
        if let Some(verdict) = self.analyses.verdict(position) {
            self.learn(position, verdict);
        }
    }

    /// The search that would score the best move and `moves`, unless one as long has been made.
    pub fn search_for(
        &self,
        position: Position,
        moves: SquareSet,
        think_ms: u32,
    ) -> Option<Request> {
        let settled = self.verdict(position).is_some_and(|it| it.settles(moves, think_ms));
        (!settled).then_some(Request::Judge { position, moves, think_ms })
    }

    pub fn explanation(&self, request: Request) -> Option<&Explanation> {
        self.explanations.iter().find(|(known, _)| *known == request).map(|(_, words)| words)
    }

    pub fn learn_explanation(&mut self, request: Request, explanation: Explanation) {
        if self.explanations.len() == MOST_KEPT {
            self.explanations.clear();
        }
        self.explanations.push((request, explanation));
    }
}
