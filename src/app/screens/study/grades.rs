//! Every move's grade, once the main line has a review.

use super::StudyScreen;
use crate::context::Context;
use crate::model::Review;
use crate::reviewer::{deeper_ms, fine_moves};
use crate::topic::{Topic, grade_title};
use coach::verdict::Grade;

use protocol::screens::{GradedMove, Grades, StudyTab};
use protocol::{Pointer, Request, Tone};
use rules::{Color, Played, SquareSet};

/// The time to score every move in the position of a mistake.
const ALL_MOVES_MS: u32 = 400;

impl StudyScreen {
    /// The review, unless a variation is on screen.
    pub(super) fn review_on_screen(&self) -> Option<&Review> {
        self.review.as_deref().filter(|review| review.line() == self.cursor.line())
    }

    /// The move that was played from the position on screen, while the grades are shown.
    pub(super) fn grade_on_screen(&self) -> Option<(Played, Grade)> {
        let review = self.review_on_screen().filter(|_| self.tab == StudyTab::Grades)?;
        Some((self.cursor.next_move()?, review.graded(self.cursor.ply())?.grade))
    }

    pub(super) fn grades(&self) -> Option<Grades> {
        let review = self.review.as_ref()?;
        let graded = |(ply, played): (usize, Played)| GradedMove {
            square: played.square,
            color: played.color(),
            grade: review.graded(ply).map(|it| it.grade),
            mattered: review.mattered(ply),
        };
        Some(Grades {
            moves: review.line().history().enumerate().map(graded).collect(),
            leads: review.leads(Color::Black),
            mean_loss: vec![review.mean_loss(Color::Black), review.mean_loss(Color::White)],
            can_deepen: deeper_ms(review).is_some(),
            is_on_mistake: self.grade_on_screen().is_some_and(|(_, grade)| grade.mistake),
        })
    }

    /// A mistake may be shared as a puzzle, whose answer is every move that is as good as the best.
    pub(super) fn answers_search(&self, cx: &Context) -> Option<Request> {
        let (Played { before, .. }, _) =
            self.grade_on_screen().filter(|(_, grade)| grade.mistake)?;
        cx.knowledge.search_for(before, before.legal(), ALL_MOVES_MS)
    }

    /// Those that a second try would accept.
    pub(super) fn fine_moves(&self, cx: &Context) -> SquareSet {
        let searched =
            cx.knowledge.verdict(self.cursor.position()).map(fine_moves).unwrap_or_default();
        let card = self.review_on_screen().and_then(|review| review.card(self.cursor.ply()));
        card.map_or(searched, |card| card.answers | searched.without(card.mistake.square))
    }

    pub(super) fn grade_topic(&self) -> Option<Topic> {
        let ((played, grade), ply) = (self.grade_on_screen()?, self.cursor.ply());
        let (mut topic, review) =
            (Topic::new(played.before, grade_title(ply, played, grade)), self.review.as_ref()?);
        if let Some(card) = review.card(ply) {
            topic.advice.tone = if review.mattered(ply) { Tone::Bad } else { Tone::Minor };
            topic.pointers.push((played.square, Pointer::Mistake));
            topic.explain(grade);
            topic.explanation = card.explanation;
        } else {
            // The ring of the best move must never be on a move that is scored below another.
            let pointer =
                if grade.square == grade.best { Pointer::Best } else { Pointer::Concerned };
            topic.pointers.push((played.square, pointer));
        }
        Some(topic)
    }
}
