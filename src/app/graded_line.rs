//! A line with the verdicts on its moves: what is left to search, and what it all comes to.

use super::knowledge::Knowledge;
use super::saved_game::SavedGame;
use super::topic::reason_request;
use coach::Diagnosis;
use coach::verdict::{Grade, Verdict};
use engine::Score;
use protocol::{Request, SideReview};
use rules::{Color, Played};
use std::cmp::Reverse;

/// The time for each move in the first pass, which keeps a whole game to a few seconds.
pub const FIRST_PASS_MS: u32 = 125;
const REFINING_MS: u32 = 800;
/// How many of the greatest estimated losses get the longer search.
const REFINED: usize = 10;
/// Enough to tell how far a best move stood above the others.
const RUNNER_UP_MS: u32 = 30;
/// The most time for each move of a deeper review.
const DEEPEST_MS: u32 = 2000;
const COSTLIEST: usize = 3;

#[derive(Clone, Copy)]
pub struct GradedMove<'a> {
    pub ply: usize,
    pub played: Played,
    pub verdict: Option<&'a Verdict>,
    pub grade: Option<Grade>,
    pub diagnosis: Option<Diagnosis>,
}

impl GradedMove<'_> {
    pub fn mistake(&self) -> Option<Grade> {
        self.grade.filter(|grade| grade.mistake)
    }

    /// How much the next best move would have lost, if this one is the best. With only two to choose
    /// from it was hardly a find, and counts for little.
    fn lead(&self) -> Option<Score> {
        let verdict = self.verdict.filter(|verdict| verdict.best.square == self.played.square)?;
        let lead = verdict.best.score - verdict.runner_up()?.score;
        Some(if self.played.before.legal().len() > 2 { lead } else { lead.min(Score::discs(1)) })
    }
}

/// The moves that were chosen: dealt ones are left out.
pub struct GradedLine<'a>(pub Vec<GradedMove<'a>>);

impl<'a> GradedLine<'a> {
    /// With the verdicts that are saved with the game.
    pub fn saved(game: &'a SavedGame) -> Self {
        let graded = |(ply, played): (usize, Played)| {
            let verdict = game.verdicts.get(ply).and_then(Option::as_ref);
            GradedMove {
                ply,
                played,
                verdict,
                grade: verdict.and_then(|it| it.grade(played.square)),
                diagnosis: game.diagnoses.get(ply).copied().flatten(),
            }
        };
        Self(game.line().history().enumerate().skip(game.dealt).map(graded).collect())
    }

    /// The time for each move of a review that goes deeper than this one. `None` if none could.
    pub fn deeper_ms(&self) -> Option<u32> {
        let estimated = self.0.iter().filter(|it| it.grade.is_some_and(|grade| !grade.exact));
        let least = estimated.filter_map(|it| Some(it.verdict?.think_ms)).min()?;
        Some(4 * least.max(FIRST_PASS_MS)).filter(|&ms| ms <= DEEPEST_MS)
    }

    pub fn graded(&self) -> usize {
        self.0.iter().filter(|it| it.grade.is_some()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.graded() == self.0.len()
    }

    /// The searches that are still wanted, the most urgent first.
    pub fn searches(&self, knowledge: &Knowledge, pass_ms: u32) -> Vec<Request> {
        let mut wanted = Vec::new();
        let mut want = |it: &GradedMove, moves, think_ms| {
            wanted.extend(knowledge.search_for(it.played.before, moves, think_ms));
        };
        // From the end backwards, so that what the table learns serves the move before.
        for it in self.0.iter().rev() {
            want(it, it.played.square.into(), pass_ms);
        }
        if !self.is_complete() {
            return wanted;
        }
        let doubtful =
            |it: &GradedMove| it.grade.filter(|grade| !grade.exact).map(|grade| grade.loss);
        for it in self.highest(REFINED, &doubtful) {
            want(it, it.played.square.into(), REFINING_MS);
        }
        for it in &self.0 {
            if it.verdict.is_some_and(|verdict| verdict.others.is_empty()) {
                want(it, it.played.before.legal(), RUNNER_UP_MS);
            }
        }
        wanted
    }

    /// The mistakes that have no theme yet, each with the request that would give it one.
    pub fn undiagnosed(&self) -> impl Iterator<Item = (usize, Request)> {
        let open = self.0.iter().filter(|it| it.diagnosis.is_none());
        open.filter_map(|it| Some((it.ply, reason_request(it.played.before, it.mistake()?))))
    }

    /// The plies of the mistakes that mattered: each side's costliest, and those that did most harm.
    pub fn key_mistakes(&self) -> Vec<usize> {
        let of = |color| {
            let costliest = self.plies(color, COSTLIEST, &|it| Some(it.mistake()?.loss));
            [costliest, self.plies(color, COSTLIEST, &|it| harm(it.mistake()?))].concat()
        };
        [of(Color::Black), of(Color::White)].concat()
    }

    fn plies(
        &self,
        color: Color,
        count: usize,
        worth: &dyn Fn(&GradedMove) -> Option<Score>,
    ) -> Vec<usize> {
        let own = |it: &GradedMove| worth(it).filter(|_| it.played.color() == color);
        self.highest(count, &own).iter().map(|it| it.ply).collect()
    }

    /// Up to `count` moves whose worth is above zero, the highest first.
    fn highest(
        &self,
        count: usize,
        worth: &dyn Fn(&GradedMove) -> Option<Score>,
    ) -> Vec<&GradedMove<'a>> {
        let mut ranked: Vec<_> = self.0.iter().filter(|it| worth(it) > Some(Score::ZERO)).collect();
        ranked.sort_by_key(|it| Reverse(worth(it)));
        ranked.truncate(count);
        ranked
    }

    pub fn mean_loss(&self, color: Color) -> Option<Score> {
        let (mut total, mut count) = (Score::ZERO, 0);
        for it in self.0.iter().filter(|it| it.played.color() == color) {
            (total, count) = (total + it.grade?.loss, count + 1);
        }
        (count > 0).then(|| total / count)
    }

    pub fn summary(&self, color: Color) -> SideReview {
        SideReview {
            color,
            mean_loss: self.mean_loss(color),
            costliest: self.plies(color, COSTLIEST, &|it| Some(it.mistake()?.loss)),
            turning_point: self.plies(color, 1, &|it| harm(it.mistake()?)).pop(),
            best_move: self.plies(color, 1, &|it| it.lead()).pop(),
        }
    }
}

/// A loss matters most near an even game, and a lead beyond `DECIDED` adds little to a chance.
/// A mistake in a game that stays decided is no turning point.
fn harm(grade: Grade) -> Option<Score> {
    const DECIDED: Score = Score::discs(12);
    let chance = |score: Score| {
        let proven = if grade.exact { DECIDED * score.ticks().signum() } else { Score::ZERO };
        score.max(-DECIDED).min(DECIDED) + proven
    };
    let swing = chance(grade.score) - chance(grade.score - grade.loss);
    (swing > Score::ZERO).then(|| swing * 8 + grade.loss)
}
