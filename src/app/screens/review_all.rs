//! Reviews many games in turn. Which are left is in the library, so that a later visit can go on.

use super::{Handled, Next, Screen};
use crate::context::Context;
use crate::library::Unread;
use crate::model::{Batch, Game, Review, habits};
use crate::reviewer::{FIRST_PASS_MS, Reviewer};
use protocol::screens::{GameToReview, ReviewAllAction, ReviewAllView};
use protocol::{Message, Request, Route, ScreenAction, ScreenView};
use std::rc::Rc;

/// How many are taken at a time.
pub const MOST_GAMES: usize = 50;

#[derive(Debug, Default)]
pub struct ReviewAll {
    batch: Rc<Batch>,
    reviewer: Option<Reviewer>,
    summary: Option<ReviewAllView>,
}

/// Files the games, and adds them to those that are still to be reviewed.
pub fn join(cx: &mut Context, games: Vec<GameToReview>) -> Handled {
    if games.len() > MOST_GAMES {
        return Err(Message::new("game.tooManyToReview").with("most", MOST_GAMES).into());
    }
    let earlier = cx.library.get::<Batch>("");
    let filed: Vec<_> =
        games.iter().map(|it| cx.library.get::<Game>(Game::filed_id(&it.game))).collect();
    let filed: Vec<_> = filed.into_iter().collect::<Result<_, _>>()?;
    let mut batch =
        earlier?.filter(|it| !it.left.is_empty()).map(Rc::unwrap_or_clone).unwrap_or_default();
    for (GameToReview { game, side }, filed) in games.into_iter().zip(filed) {
        // Dates order the list of games and its chart.
        cx.now += 1;
        let game = Game::filed(cx.now, game);
        batch.join(&Batch { left: vec![(game.id, side)], ..Batch::default() });
        if filed.is_none() {
            cx.library.add(game);
        }
    }
    cx.library.put(Batch { paused: false, ..batch }.into());
    Ok(Next::Go(Route::ReviewAll))
}

impl ReviewAll {
    /// Reviews the first game that is left, as far as the engine has answered. True once that is done.
    fn review_next(&mut self, cx: &mut Context) -> Result<bool, Unread> {
        let Some(&(id, side)) = self.batch.left.first() else { return Ok(false) };
        let (game, known) = (cx.library.get::<Game>(id), cx.library.get::<Review>(id));
        let (Some(game), known) = (game?, known?) else {
            return Ok(cx.library.read_fault().is_none());
        };
        let review = match known.filter(|review| review.is_of(&game)) {
            Some(known) => Review { own: known.own.or(side), ..Rc::unwrap_or_clone(known) },
            None => {
                self.reviewer.take_if(|reviewer| reviewer.game().id != id);
                let new = || Reviewer::new(game, side, FIRST_PASS_MS);
                let Some(review) = self.reviewer.get_or_insert_with(new).advance(&cx.knowledge)
                else {
                    return Ok(false);
                };
                review
            }
        };
        cx.library.add_review(review);
        Ok(true)
    }

    fn sum_up(&self, cx: &mut Context) -> Result<ReviewAllView, Unread> {
        let library = &mut cx.library;
        let read = |&id| (library.get::<Game>(id), library.get::<Review>(id));
        let (found, cards) = (self.batch.done.iter().map(read).collect::<Vec<_>>(), cx.due_cards());
        let (mut done, mut reviews, cards) = (Vec::new(), Vec::new(), cards?);
        for (game, review) in found {
            if let (Some(game), Some(review)) = (game?, review?) {
                done.push(review.row(&game));
                reviews.push(review);
            }
        }
        let shares: Vec<_> = done.iter().filter_map(|row| row.good_moves).collect();
        let count = shares.len() as u32;
        Ok(ReviewAllView {
            total: done.len() + self.batch.left.len(),
            done,
            paused: self.batch.paused,
            percent: self.reviewer.as_ref().map_or(0, Reviewer::percent),
            good_moves: (shares.iter().sum::<u32>() + count / 2).checked_div(count),
            habits: habits(&reviews, &cards.mistakes),
            cards_due: cards.count(),
        })
    }
}

impl Screen for ReviewAll {
    fn route(&self, _: &Context) -> Route {
        Route::ReviewAll
    }

    fn view(&self, _: &Context) -> ScreenView {
        let total = self.batch.done.len() + self.batch.left.len();
        let unread = || ReviewAllView { total, paused: self.batch.paused, ..Default::default() };
        ScreenView::ReviewAll(self.summary.clone().unwrap_or_else(unread))
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        if let ScreenAction::InReviewAll { action: ReviewAllAction::Pause { paused } } = action
            && !self.batch.left.is_empty()
        {
            cx.library.change(&mut self.batch, |batch| batch.paused = paused);
        }
        Ok(Next::Stay)
    }

    fn read(&mut self, cx: &mut Context) {
        cx.library.follow(&mut self.batch);
    }

    fn advance(&mut self, cx: &mut Context) {
        while !self.batch.paused && self.review_next(cx) == Ok(true) {
            self.reviewer = None;
            cx.library.change(&mut self.batch, |batch| batch.done.push(batch.left.remove(0).0));
        }
        self.reviewer
            .take_if(|it| self.batch.left.first().is_none_or(|left| left.0 != it.game().id));
        self.summary = self.sum_up(cx).ok().or(self.summary.take());
    }

    fn searches(&self, _: &Context) -> Vec<Request> {
        let reviewer = self.reviewer.as_ref().filter(|_| !self.batch.paused);
        reviewer.map(|reviewer| reviewer.searches().to_vec()).unwrap_or_default()
    }
}
