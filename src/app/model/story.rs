//! How a game went for one side, and the few moves that tell it.

use super::Graded;
use coach::verdict::Grade;
use engine::Score;
use protocol::{Explanation, Outcome};
use rules::{Played, SquareSet};
use serde::{Deserialize, Serialize};

/// An estimated lead or loss below this is too small to make a point of.
const CLEAR: Score = Score::discs(4);
/// A move is one to be proud of only if the next best would have lost this much.
const FINE_LEAD: Score = Score::discs(6);
const MOST_MISTAKES: usize = 3;
/// A game that was lost before this ply was never close.
const MIDDLE_GAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub course: Course,
    /// In the game's order.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Course {
    /// A win in which the side was never clearly behind.
    Earned,
    /// A win after the mistake at this ply had turned a lead into a losing game.
    NearlyThrown(usize),
    /// A win from behind, furthest behind after this ply.
    Comeback(usize),
    /// The side was last ahead at this ply, and did not win.
    LeadLost(usize),
    /// A loss that was still even at this ply.
    Close(usize),
    NeverInIt,
    Drawn,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub ply: usize,
    pub kind: MomentKind,
    /// The moves that are known to be as good as the best.
    pub answers: SquareSet,
    /// Without one, the engine is asked. It holds keys into the wording, so a release that changes
    /// those must store it under a new name, here and in `Card`.
    #[serde(rename = "reason1")]
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum MomentKind {
    Fine,
    Mistake,
    TurningPoint,
}

type Move = (usize, Played, Graded);

fn is_ahead(score: Score, exact: bool) -> bool {
    if exact { score > Score::ZERO } else { score >= CLEAR }
}

pub fn was_ahead(grade: Grade) -> bool {
    is_ahead(grade.score, grade.exact)
}

/// Whether a lead may be called a won game. In the opening none is, unless it is proven.
pub fn is_decisive(ply: usize, grade: Grade) -> bool {
    grade.exact || ply >= MIDDLE_GAME && grade.score >= CLEAR * 2
}

fn was_behind(grade: Grade) -> bool {
    is_ahead(-grade.score, grade.exact)
}

fn falls_behind(grade: Grade) -> bool {
    is_ahead(grade.loss - grade.score, grade.exact)
}

/// What a loss does to the chance of winning. It matters most near an even game, and not at all in
/// one that stays decided.
fn harm(Grade { score, exact, .. }: Grade, loss: Score) -> Score {
    const DECIDED: Score = Score::discs(12);
    let chance = |score: Score| {
        let proven = if exact { DECIDED * score.ticks().signum() } else { Score::ZERO };
        score.max(-DECIDED).min(DECIDED) + proven
    };
    chance(score) - chance(score - loss)
}

impl Story {
    /// `moves` are those of one side, and `outcome` is that side's.
    pub fn tell(moves: Vec<Move>, outcome: Option<Outcome>) -> Self {
        let course = course(&moves, outcome);
        let mistakes = moves.iter().filter(|(.., it)| it.grade.mistake);
        // The turning point is the move that the summary names, if that was a mistake.
        let named = match course {
            Course::NearlyThrown(ply) | Course::LeadLost(ply) | Course::Close(ply) => Some(ply),
            _ => None,
        };
        let turns = mistakes.clone().filter(|(ply, _, Graded { grade, .. })| {
            Some(*ply) == named || !was_behind(*grade) && falls_behind(*grade)
        });
        let turn = turns.max_by_key(|(ply, _, it)| {
            (Some(*ply) == named, clarity(it) > 0, harm(it.grade, it.grade.loss))
        });

        let mut chosen: Vec<&Move> = turn.into_iter().collect();
        while chosen.len() < MOST_MISTAKES {
            let others = mistakes.clone().filter(|it| teaches_more(it, &chosen));
            let Some(next) = others.max_by_key(|(.., it)| worth_as_lesson(it)) else { break };
            chosen.push(next);
        }
        let moment = |ply, kind| Moment { ply, kind, answers: SquareSet::EMPTY, explanation: None };
        let mut moments: Vec<_> =
            fine_move(&moves).map(|it| moment(it, MomentKind::Fine)).into_iter().collect();
        for mistake in chosen {
            let is_turn = Some(mistake) == turn;
            let kind = if is_turn { MomentKind::TurningPoint } else { MomentKind::Mistake };
            moments
                .insert(moments.partition_point(|it| it.ply < mistake.0), moment(mistake.0, kind));
        }
        Self { course, moments }
    }
}

fn course(moves: &[Move], outcome: Option<Outcome>) -> Course {
    let grades = || moves.iter().map(|&(ply, _, graded)| (ply, graded.grade));
    let last = |holds: fn(Grade) -> bool| grades().rfind(|(_, it)| holds(*it)).map(|(ply, _)| ply);
    match (outcome, last(was_ahead)) {
        (None, _) => Course::Unfinished,
        (Some(Outcome::Won), _) => {
            let thrown = last(|it| it.mistake && was_ahead(it) && falls_behind(it));
            let behind = grades().filter(|(_, it)| falls_behind(*it));
            let worst = behind.min_by_key(|(_, it)| it.score - it.loss).map(|(ply, _)| ply);
            thrown
                .map(Course::NearlyThrown)
                .or(worst.map(Course::Comeback))
                .unwrap_or(Course::Earned)
        }
        (_, Some(ply)) => Course::LeadLost(ply),
        (Some(Outcome::Drawn), None) => Course::Drawn,
        (Some(Outcome::Lost), None) => {
            let even = last(|it| !was_behind(it)).filter(|&ply| ply >= MIDDLE_GAME);
            even.map_or(Course::NeverInIt, Course::Close)
        }
    }
}

fn clarity(graded: &Graded) -> u8 {
    graded.diagnosis.map_or(0, |found| found.clarity)
}

/// Whether a mistake has a real cost, and an idea that those already `chosen` have not.
fn teaches_more((ply, _, graded): &Move, chosen: &[&Move]) -> bool {
    let theme = |it: &Graded| it.diagnosis.filter(|it| it.clarity > 0).map(|it| it.theme);
    let repeats = |(other_ply, _, other): &&Move| {
        other_ply == ply
            || other.grade.best == graded.grade.best
            || theme(graded).is_some() && theme(other) == theme(graded)
    };
    let is_unexplained = graded.diagnosis.is_some_and(|found| found.clarity == 0);
    graded.grade.loss >= CLEAR
        && !chosen.iter().any(repeats)
        && (chosen.is_empty() || !is_unexplained)
}

/// A clear cause counts four times as much as a shape or a later event. Beyond `AMPLE`, a greater
/// cost teaches no more.
fn worth_as_lesson(graded: &Graded) -> impl Ord + use<> {
    const AMPLE: Score = Score::discs(24);
    let (grade, clarity) = (graded.grade, i32::from(clarity(graded)));
    let cost = grade.loss + harm(grade, grade.loss);
    (cost.min(AMPLE) * (clarity * clarity), cost)
}

/// The best move that had most at stake. Taking a corner, or the better of two, is hardly a find.
fn fine_move(moves: &[Move]) -> Option<usize> {
    let at_stake = |graded: &Graded| harm(graded.grade, graded.lead);
    let finds = moves.iter().filter(|(_, played, graded)| {
        graded.lead >= FINE_LEAD
            && at_stake(graded) >= CLEAR
            && played.before.legal().len() > 2
            && !SquareSet::CORNERS.contains(played.square)
    });
    finds.max_by_key(|(.., graded)| (at_stake(graded), graded.lead)).map(|(ply, ..)| *ply)
}
