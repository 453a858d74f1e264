//! Reviews many saved games in turn, each as a study would.

use super::{Behaviour, Study};
use crate::context::Context;
use crate::graded_line::GradedLine;
use crate::library::Batch;
use protocol::{GameId, Message, Mode, Request, ReviewAllView, View, WayBack};
use records::tree::{Cursor, Tree};
use rules::Color;

pub const MOST_GAMES: usize = 50;

/// Which games are left is kept in the library, so that a later visit can go on.
#[derive(Debug)]
pub struct ReviewAll {
    /// Of the game under review, or else of the last one.
    study: Study,
}

impl ReviewAll {
    /// Saves the games, the oldest first, each with the player's side if they had one.
    pub fn save_games(
        cx: &mut Context,
        games: Vec<Tree>,
        sides: &[Option<Color>],
    ) -> Result<(), Message> {
        if games.len() > MOST_GAMES {
            return Err(Message::new("game.tooManyToReview").with("most", MOST_GAMES));
        }
        let mut ids = Vec::new();
        for (tree, &side) in games.into_iter().zip(sides) {
            // Dates order the history and its chart.
            cx.now += 1;
            let id = cx.add_record(tree);
            let game = cx.library.change(id);
            (game.studied, game.reviewed_side) = (true, side.or(game.reviewed_side));
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        cx.library.set_batch(Batch { left: ids.clone(), games: ids, paused: false });
        Ok(())
    }

    /// `None` if none of the games is in the library.
    pub fn open(cx: &mut Context) -> Option<Self> {
        let Batch { games, left, .. } = cx.library.batch();
        Some(Self::on(cx, *left.first().or(games.last())?))
    }

    fn on(cx: &mut Context, id: GameId) -> Self {
        let mut study = Study::new(id, Cursor::at_end(cx.library.game(id).line()));
        study.scores = Some(false);
        study.open_review(cx, false);
        Self { study }
    }
}

impl Behaviour for ReviewAll {
    fn mode(&self) -> Mode {
        Mode::Replay
    }

    fn game(&self, cx: &Context) -> GameId {
        self.study.game(cx)
    }

    fn cursor<'a>(&'a self, cx: &'a Context) -> &'a Cursor {
        self.study.cursor(cx)
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        self.study.step_to(cx, ply);
    }

    fn refusal(&self, _: &Context) -> Option<&'static str> {
        Some("game.reviewingAll")
    }

    fn advance(&mut self, cx: &mut Context) {
        // Another tab may have finished a game too, so the library says which is next.
        while let Some(&id) = cx.library.batch().left.first() {
            if id != self.game(cx) {
                *self = Self::on(cx, id);
            }
            self.study.advance(cx);
            if !self.study.searches(cx).is_empty() {
                return;
            }
            let mut batch = cx.library.batch();
            batch.left.remove(0);
            cx.library.set_batch(batch);
        }
    }

    fn searches(&self, cx: &Context) -> Vec<Request> {
        let Batch { left, paused, .. } = cx.library.batch();
        if paused || left.is_empty() { Vec::new() } else { self.study.searches(cx) }
    }

    fn way_back(&self, _: &Context) -> Option<WayBack> {
        Some(WayBack::Game)
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        let Batch { games, left, paused } = cx.library.batch();
        let line = GradedLine::saved(self.study.shown(cx));
        let percent = 100 * line.graded() / line.0.len().max(1);
        view.review_all = Some(ReviewAllView { games, left, paused, percent });
    }
}
