//! Makes the review of one game: it grades every move, looks again at the doubtful ones, and has each
//! mistake explained. Nothing of it is seen until all that is done.

use crate::knowledge::Knowledge;
use crate::model::{Game, Graded, MomentKind, Review};
use crate::topic::reason_request;
use coach::Verdict;
use engine::Score;
use protocol::Request;
use rules::{Color, Played, Square, SquareSet, sort_by_rank};
use std::rc::Rc;

/// The time for each move in the first pass, which keeps a whole game to a few seconds.
pub const FIRST_PASS_MS: u32 = 125;
const REFINING_MS: u32 = 800;
/// How many of the greatest estimated losses get the longer search.
const REFINED: usize = 10;
/// Enough to tell how far a best move stood above the others.
const RUNNER_UP_MS: u32 = 30;
/// The most time for each move of a deeper review.
const DEEPEST_MS: u32 = 2000;

#[derive(Debug)]
pub struct Reviewer {
    game: Rc<Game>,
    pub own: Option<Color>,
    think_ms: u32,
    /// The moves that were chosen, each with its ply.
    moves: Vec<(usize, Played)>,
    /// Once the searches are over, their grades and each one's right answers. Other searches cannot
    /// change them while they are being explained.
    graded: Option<Vec<(Graded, SquareSet)>>,
    wanted: Vec<Request>,
    percent: usize,
}

/// The grade of `square`, if the verdict has one.
pub fn graded(verdict: &Verdict, square: Square) -> Option<Graded> {
    let runner_up = verdict.runner_up().filter(|_| verdict.best.square == square);
    let lead = runner_up.map_or(Score::ZERO, |second| verdict.best.score - second.score);
    Some(Graded { grade: verdict.grade(square)?, lead, diagnosis: None })
}

/// The moves of a verdict that are no mistakes.
pub fn fine_moves(verdict: &Verdict) -> SquareSet {
    let squares = verdict.moves().map(|scored| scored.square);
    squares.filter(|&square| verdict.grade(square).is_some_and(|it| !it.mistake)).collect()
}

/// The time for each move of a review that goes deeper than this one. `None` if none could.
pub fn deeper_ms(review: &Review) -> Option<u32> {
    let has_estimates = review.moves.iter().flatten().any(|it| !it.grade.exact);
    Some(4 * review.think_ms).filter(|&ms| has_estimates && ms <= DEEPEST_MS)
}

impl Reviewer {
    pub fn new(game: Rc<Game>, own: Option<Color>, think_ms: u32) -> Self {
        let moves = game.line().history().enumerate().skip(game.inherited).collect();
        let own = game.players.side().or(own);
        Self { game, own, think_ms, moves, graded: None, wanted: Vec::new(), percent: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The most urgent first.
    pub fn searches(&self) -> &[Request] {
        &self.wanted
    }

    pub const fn percent(&self) -> usize {
        self.percent
    }

    /// Takes in what the engine has said. Gives the review once nothing is left to ask.
    pub fn advance(&mut self, knowledge: &Knowledge) -> Option<Review> {
        if self.graded.is_none() {
            self.graded = self.grade(knowledge);
        }
        let reason = |(&(_, played), (graded, _)): (&(usize, Played), &(Graded, _))| {
            graded.grade.mistake.then(|| reason_request(played.before, graded.grade))
        };
        let reasons: Vec<_> =
            self.moves.iter().zip(self.graded.as_ref()?).filter_map(reason).collect();
        if !self.has_all(knowledge, &reasons) {
            self.report(85, 15, reasons.len());
            return None;
        }
        self.write(knowledge)
    }

    fn has_all(&mut self, knowledge: &Knowledge, reasons: &[Request]) -> bool {
        self.wanted =
            reasons.iter().copied().filter(|&it| knowledge.explanation(it).is_none()).collect();
        self.wanted.is_empty()
    }

    /// The progress of a stage that has `count` requests in all. It never goes back.
    fn report(&mut self, from: usize, share: usize, count: usize) {
        let done = count.saturating_sub(self.wanted.len());
        self.percent = self.percent.max(from + share * done / count.max(1));
    }

    fn grade(&mut self, knowledge: &Knowledge) -> Option<Vec<(Graded, SquareSet)>> {
        let search = |played: Played, moves, ms| knowledge.search_for(played.before, moves, ms);
        let moves: Vec<_> = self.moves.iter().map(|&(_, played)| played).collect();
        // From the end backwards, so that what the table learns serves the move before.
        let first_pass =
            moves.iter().rev().filter_map(|&it| search(it, it.square.into(), self.think_ms));
        self.wanted = first_pass.collect();
        if !self.wanted.is_empty() {
            self.report(0, 45, moves.len());
            return None;
        }
        let loss = |&played: &Played| {
            knowledge
                .grade(played)
                .filter(|it| !it.exact && it.loss > Score::ZERO)
                .map(|it| it.loss)
        };
        let mut doubtful: Vec<_> = moves.iter().copied().filter(|it| loss(it).is_some()).collect();
        sort_by_rank(&mut doubtful, |it| -i64::from(loss(it).unwrap_or_default().ticks()));
        let refined = doubtful
            .iter()
            .take(REFINED)
            .filter_map(|&it| search(it, it.square.into(), REFINING_MS));
        self.wanted = refined.collect();
        self.report(45, 40, REFINED);
        for &played in &moves {
            if knowledge.verdict(played.before)?.others.is_empty() {
                self.wanted.extend(search(played, played.before.legal(), RUNNER_UP_MS));
            }
        }
        let freeze = |played: &Played| {
            let verdict = knowledge.verdict(played.before)?;
            Some((graded(verdict, played.square)?, fine_moves(verdict)))
        };
        self.wanted.is_empty().then(|| moves.iter().map(freeze).collect())?
    }

    fn write(&mut self, knowledge: &Knowledge) -> Option<Review> {
        let (graded, first) = (self.graded.clone()?, self.game.inherited);
        let mut moves = vec![None; first];
        for (&(_, played), &(graded, _)) in self.moves.iter().zip(&graded) {
            let reason = knowledge.explanation(reason_request(played.before, graded.grade));
            let diagnosis = reason.filter(|_| graded.grade.mistake).and_then(|it| it.diagnosis);
            moves.push(Some(Graded { diagnosis, ..graded }));
        }
        let mut review = Review { own: self.own, ..Review::new(&self.game, moves, self.think_ms) };
        let mut reasons = Vec::new();
        for moment in review.stories.iter_mut().flat_map(|story| &mut story.moments) {
            let ((Graded { grade, .. }, answers), (_, played)) =
                (graded[moment.ply - first], self.moves[moment.ply - first]);
            let reason = match moment.kind {
                MomentKind::Fine => Request::ExplainHint {
                    position: played.before,
                    best: grade.square,
                    exact: grade.exact,
                },
                MomentKind::Mistake | MomentKind::TurningPoint => {
                    reason_request(played.before, grade)
                }
            };
            (moment.answers, moment.explanation) =
                (answers, knowledge.explanation(reason).cloned());
            reasons.push(reason);
        }
        self.has_all(knowledge, &reasons).then_some(review)
    }
}
