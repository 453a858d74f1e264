//! The sentences of the walk. Each says "you" to the player, or else names the side.

use crate::model::{Course, Game, Moment, MomentKind, Review, is_decisive};
use crate::status::{ending, name_of};
use coach::Theme;
use coach::verdict::Grade;
use engine::Score;
use protocol::{Message, Outcome, Player};
use rules::Color;

pub struct Narrator<'a> {
    pub game: &'a Game,
    pub review: &'a Review,
    pub side: Color,
    pub is_own: bool,
    pub players: [Player; 2],
}

impl Narrator<'_> {
    /// The wording selects by `you`, which is 1 or 0.
    fn say(&self, key: &'static str) -> Message {
        let name = |color: Color| name_of(&self.players[color as usize], color);
        let message = Message::new(key).with("you", u32::from(self.is_own));
        message.with("name", name(self.side)).with("other", name(!self.side))
    }

    fn grade(&self, moment: &Moment) -> Option<Grade> {
        Some(self.review.graded(moment.ply)?.grade)
    }

    fn about(&self, key: &'static str, moment: &Moment) -> Message {
        let message = self.say(key).with("ply", moment.ply + 1);
        let Some(Grade { square, best, .. }) = self.grade(moment) else { return message };
        message.with("move", square).with("best", best)
    }

    pub fn headline(&self) -> Message {
        let was_won = |ply| self.review.graded(ply).is_some_and(|it| is_decisive(ply, it.grade));
        let last_lead = self.review.leads(self.side).pop().flatten();
        let ended_behind = self.game.early_end().is_some() && last_lead < Some(Score::ZERO);
        let (key, ply) = match self.review.story(self.side).course {
            Course::NearlyThrown(_) | Course::Comeback(_) if ended_behind => {
                ("walk.course.short", 0)
            }
            Course::Earned => ("walk.course.earned", 0),
            Course::NearlyThrown(ply) if was_won(ply) => ("walk.course.nearlyThrown", ply),
            Course::NearlyThrown(ply) => ("walk.course.recovered", ply),
            Course::Comeback(ply) => ("walk.course.comeback", ply),
            Course::LeadLost(ply) if was_won(ply) => ("walk.course.leadLost", ply),
            Course::LeadLost(ply) => ("walk.course.chancesLost", ply),
            Course::Close(ply) => ("walk.course.close", ply),
            Course::NeverInIt => ("walk.course.neverInIt", 0),
            Course::Drawn => ("walk.course.drawn", 0),
            Course::Unfinished if self.game.is_finished() => ("walk.course.short", 0),
            Course::Unfinished => ("walk.course.unfinished", 0),
        };
        self.say(key).with("ply", ply + 1)
    }

    pub fn summary(&self) -> Vec<Message> {
        let end = self.review.line().end();
        let result = self.game.outcome_for(self.side).map(|outcome| {
            let key = match outcome {
                _ if self.game.early_end().is_some() => "walk.result.early",
                Outcome::Won => "walk.result.won",
                Outcome::Lost => "walk.result.lost",
                Outcome::Drawn => "walk.result.drawn",
            };
            let message = self.say(key).with("ending", ending(self.game, &self.players));
            message.with("own", end.count(self.side)).with("theirs", end.count(!self.side))
        });
        let moments = &self.review.story(self.side).moments;
        let mistakes = moments.iter().filter(|moment| moment.kind != MomentKind::Fine).count();
        let key =
            if mistakes < moments.len() { "walk.ahead.withFine" } else { "walk.ahead.mistakes" };
        result.into_iter().chain([Message::new(key).with("count", mistakes)]).collect()
    }

    pub fn title(&self, moment: &Moment) -> Message {
        let found = self.review.graded(moment.ply).and_then(|it| it.diagnosis);
        let key = match (moment.kind, found.filter(|it| it.clarity > 0).map(|it| it.theme)) {
            (MomentKind::Fine, _) => "walk.title.fine",
            (MomentKind::TurningPoint, _) => "walk.title.turn",
            (_, Some(Theme::Corners)) => "walk.title.corners",
            (_, Some(Theme::Edges)) => "walk.title.edges",
            (_, Some(Theme::Mobility)) => "walk.title.mobility",
            (_, Some(Theme::Tempo)) => "walk.title.tempo",
            (_, Some(Theme::Endgame)) => "walk.title.endgame",
            (_, Some(Theme::Lookahead) | None) => "walk.title.other",
        };
        self.about(key, moment)
    }

    pub fn detail(&self, moment: &Moment, is_told: bool) -> Message {
        let key = match moment.kind {
            MomentKind::Fine => "walk.detail.fine",
            _ if is_told => "walk.detail.told",
            _ => "walk.detail.played",
        };
        self.about(key, moment)
    }

    /// What the mistake did, and the question.
    pub fn task(&self, moment: &Moment) -> Message {
        let (before, after) = self
            .grade(moment)
            .map_or((Score::ZERO, Score::ZERO), |it| (it.score, it.score - it.loss));
        let key = match moment.kind {
            _ if before > Score::ZERO
                && after < Score::ZERO
                && self.grade(moment).is_some_and(|it| it.exact) =>
            {
                "walk.task.winToLoss"
            }
            MomentKind::TurningPoint if after < Score::ZERO => "walk.task.fellBehind",
            MomentKind::TurningPoint => "walk.task.leadGone",
            _ => "walk.task.costly",
        };
        self.about(key, moment)
    }
}
