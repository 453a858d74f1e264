//! The review of a study's game: a verdict on each move, and a summary for each side.

use super::Study;
use crate::activities::Behaviour;
use crate::context::Context;
use crate::graded_line::{FIRST_PASS_MS, GradedLine};
use crate::topic::{Topic, move_title, outcome_key};
use coach::verdict::Grade;
use engine::Score;
use protocol::{Pointer, Request, ReviewAction, ReviewView, ReviewedMove, Tone};
use records::tree::Cursor;
use rules::{Color, Played};

/// The time to score every move in the position of a mistake.
const ALL_MOVES_MS: u32 = 400;

#[derive(Clone, Copy, Debug)]
pub struct Review {
    pub side: Color,
    /// The searches under way. Without any, the saved verdicts stay as they are.
    pass: Option<Pass>,
    paused: bool,
    /// Whether the player has chosen what to look at. Until then it goes to their turning point.
    steered: bool,
    /// Whether the study was opened just for it, and so closes with it.
    pub closes_study: bool,
}

#[derive(Clone, Copy, Debug)]
struct Pass {
    /// The verdicts before this ply are from an earlier review.
    first_ply: usize,
    think_ms: u32,
}

impl Study {
    pub fn open_review(&mut self, cx: &mut Context, closes_study: bool) {
        let (shown, line) = (self.shown(cx), self.shown(cx).line());
        let loser = line.end().leader().filter(|_| line.end().is_over()).map(|winner| !winner);
        let (id, side) = (shown.id, shown.own_side().or(loser).unwrap_or(Color::Black));
        if *self.cursor(cx).line() != line {
            self.move_to(cx, Cursor::at_end(line));
        }
        self.review =
            Some(Review { side, pass: None, paused: false, steered: false, closes_study });
        cx.note_help(id);
        cx.knowledge.recall(cx.library.game(id));
        cx.library.change(id).studied = true;
    }

    /// Opens the review as an earlier visit left it.
    pub fn reopen_review(&mut self, cx: &mut Context, side: Color) {
        let closes_study = self.game(cx) == cx.table.game && cx.is_for_play();
        let steered = self.graded_line(cx).is_complete();
        self.review = Some(Review { side, pass: None, paused: false, steered, closes_study });
        cx.knowledge.recall(cx.library.game(self.game(cx)));
    }

    pub fn apply_to_review(&mut self, cx: &mut Context, action: ReviewAction) {
        let (id, deeper_ms) = (self.game(cx), self.graded_line(cx).deeper_ms());
        let Some(review) = &mut self.review else { return };
        match action {
            ReviewAction::DeepenReview => {
                review.pass = deeper_ms.map(|think_ms| Pass { first_ply: 0, think_ms });
                review.paused = false;
            }
            ReviewAction::PauseReview { paused } => review.paused = paused,
            ReviewAction::ReviewSide { color } => (review.side, review.steered) = (color, false),
            ReviewAction::ClaimSide => cx.library.change(id).reviewed_side = Some(review.side),
            ReviewAction::ReviewMove { ply } => self.show_verdict(cx, ply),
        }
    }

    pub(super) fn steer(&mut self) {
        self.review.iter_mut().for_each(|review| review.steered = true);
    }

    fn show_verdict(&mut self, cx: &mut Context, ply: usize) {
        self.steer();
        self.move_to(cx, Cursor::new(self.shown(cx).line(), ply));
    }

    fn graded_line<'a>(&self, cx: &'a Context) -> GradedLine<'a> {
        GradedLine::saved(self.shown(cx))
    }

    fn pass_searches(&self, cx: &Context) -> Vec<Request> {
        let Some(pass) = self.review.and_then(|review| review.pass) else { return Vec::new() };
        let mut line = self.graded_line(cx);
        line.0.retain(|it| it.ply >= pass.first_ply);
        line.searches(&cx.knowledge, pass.think_ms)
    }

    /// Saves what the searches under way have found, and opens on the turning point.
    pub(super) fn follow_review(&mut self, cx: &mut Context) {
        let Some(mut review) = self.review else { return };
        let ungraded = self.graded_line(cx).0.iter().find(|it| it.grade.is_none()).map(|it| it.ply);
        if let Some(ply) = ungraded.filter(|&ply| review.pass.is_none_or(|it| ply < it.first_ply)) {
            review.pass = Some(Pass { first_ply: ply, think_ms: FIRST_PASS_MS });
        }
        if let Some(pass) = review.pass {
            cx.library.change_review(self.game(cx), &cx.knowledge, pass.first_ply);
            self.review = Some(review);
            review.pass.take_if(|_| self.pass_searches(cx).is_empty());
            self.review = Some(review);
        }
        cx.library.change_diagnoses(self.game(cx), &cx.knowledge);
        let line = self.graded_line(cx);
        if !review.steered && line.is_complete() {
            let summary = line.summary(review.side);
            let ply = summary.turning_point.or(summary.costliest.first().copied());
            self.show_verdict(cx, ply.or(summary.best_move).unwrap_or(self.cursor(cx).ply()));
        }
    }

    /// The ply on screen, if a review is open and it is on the reviewed line.
    pub(super) fn reviewed_ply(&self, cx: &Context) -> Option<usize> {
        let cursor = self.cursor(cx);
        (self.review.is_some() && *cursor.line() == self.shown(cx).line()).then_some(cursor.ply())
    }

    /// The move that was played from the position on screen, once it has its grade.
    pub fn reviewed_move(&self, cx: &Context) -> Option<(Played, Grade)> {
        let ply = self.reviewed_ply(cx).filter(|&ply| ply >= self.shown(cx).dealt)?;
        let played = self.cursor(cx).move_at(ply)?;
        Some((played, self.shown(cx).verdicts.get(ply)?.as_ref()?.grade(played.square)?))
    }

    /// The plies of the mistakes that mattered, while a review is open.
    pub(super) fn mistakes(&self, cx: &Context) -> Vec<usize> {
        self.review.map(|_| self.graded_line(cx).key_mistakes()).unwrap_or_default()
    }

    pub(super) fn review_searches(&self, cx: &Context) -> Vec<Request> {
        if self.review.is_none_or(|review| review.paused) {
            return Vec::new();
        }
        // A mistake may be shared as a puzzle, whose answer is every move that is as good as the best.
        let all_moves =
            self.reviewed_move(cx).filter(|(_, grade)| grade.mistake).and_then(|(played, _)| {
                cx.knowledge.search_for(played.before, played.before.legal(), ALL_MOVES_MS)
            });
        let line = self.graded_line(cx);
        let reasons = (line.undiagnosed().map(|(_, request)| request))
            .filter(|&request| line.is_complete() && cx.knowledge.explanation(request).is_none());
        all_moves.into_iter().chain(reasons).chain(self.pass_searches(cx)).collect()
    }

    /// The verdict on the move on screen. For a mistake it has the count of discs lost.
    pub(super) fn review_topic(&self, cx: &Context) -> Option<Topic> {
        let (played, grade) = self.reviewed_move(cx)?;
        let key = match (grade.mistake, grade.exact) {
            (true, true) => "coach.mistake",
            (true, false) => "coach.mistakeAbout",
            _ if played.before.legal().len() == 1 => "coach.forced",
            _ if grade.loss > Score::ZERO => "coach.good",
            _ => "coach.best",
        };
        let (key, ply) = (outcome_key(grade).unwrap_or(key), self.cursor(cx).ply());
        let title = move_title(key, played, Some(grade)).with("ply", ply + 1);
        let mut topic = Topic::new(played.before, title);
        if grade.mistake {
            let tone = if self.mistakes(cx).contains(&ply) { Tone::Bad } else { Tone::Minor };
            (topic.advice.tone, topic.advice.can_try_again) = (tone, true);
            topic.pointers.push((played.square, Pointer::Mistake));
            topic.explain(grade);
        } else {
            // The ring of the best move must never be on a move that is scored below another.
            let is_best = grade.square == grade.best;
            topic
                .pointers
                .push((played.square, if is_best { Pointer::Best } else { Pointer::Concerned }));
        }
        Some(topic)
    }

    pub(super) fn review_view(&self, cx: &Context) -> Option<ReviewView> {
        let (review, shown, line) = (self.review?, self.shown(cx), self.graded_line(cx));
        let key_mistakes = line.key_mistakes();
        let reviewed = |(ply, played): (usize, Played)| ReviewedMove {
            square: played.square,
            color: played.color(),
            grade: line.0.iter().find(|it| it.ply == ply).and_then(|it| it.grade),
            mattered: key_mistakes.contains(&ply),
        };
        Some(ReviewView {
            moves: shown.line().history().enumerate().map(reviewed).collect(),
            graded: line.graded(),
            to_grade: line.0.len(),
            paused: review.paused,
            refining: line.is_complete() && !review.paused && review.pass.is_some(),
            can_deepen: review.pass.is_none() && line.deeper_ms().is_some(),
            side: review.side,
            can_claim: shown.own_side() == shown.reviewed_side
                && shown.reviewed_side != Some(review.side)
                && shown.computer.is_none()
                && shown.is_finished(),
            sides: vec![line.summary(Color::Black), line.summary(Color::White)],
            habit: cx.library.habits(&[(shown, review.side)]).into_iter().next(),
            ply: self.reviewed_ply(cx),
            to_practise: cx.library.to_practise(None).len(),
        })
    }
}
