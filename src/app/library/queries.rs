//! The questions that several screens ask of the library.

use super::{Library, Unread, lists};
use crate::model::{Counted, Game, Review};
use engine::{Level, ladder};
use protocol::{Exercise, GameRow, Outcome};
use std::cmp::Ordering;
use std::rc::Rc;

/// Match my level has all but forgotten a result by then.
const RECENT_RESULTS: usize = 100;
const RECENT_REVIEWS: usize = 10;

impl Library {
    /// The newest first.
    pub fn recent_results(&mut self) -> Result<Vec<Rc<Counted>>, Unread> {
        self.list(lists::RESULTS, RECENT_RESULTS)
    }

    /// The rung for `auto`. Only a loss says anything about a player who had help.
    pub fn matched_level(&mut self) -> Result<Level, Unread> {
        let results = self.recent_results()?;
        let evidence = results.iter().rev().filter_map(|result| match result.outcome {
            Outcome::Lost => Some((result.level, Ordering::Less)),
            _ if result.helped => None,
            Outcome::Won => Some((result.level, Ordering::Greater)),
            Outcome::Drawn => Some((result.level, Ordering::Equal)),
        });
        Ok(Level::Rung(ladder::match_level(evidence)))
    }

    /// Each level that was beaten without help, and when that first happened.
    pub fn beaten(&mut self) -> Result<Vec<(Level, u64)>, Unread> {
        let ticks = self.list::<Exercise>("exercise/level/", 2 * Level::LADDER.len())?;
        let read =
            |it: &Rc<Exercise>| Some((it.id.strip_prefix("level/")?.parse().ok()?, it.solved_at?));
        Ok(ticks.iter().filter_map(read).collect())
    }

    /// Of the player's own finished games, the newest first.
    pub fn recent_reviews(&mut self) -> Result<Vec<Rc<Review>>, Unread> {
        self.list(lists::OWN_REVIEWS, RECENT_REVIEWS)
    }

    /// A game's row, with what its review adds once that has been read.
    pub fn row(&mut self, game: &Game) -> Result<GameRow, Unread> {
        Ok(self.get::<Review>(game.id)?.map_or_else(|| game.row(), |review| review.row(game)))
    }

    /// Saves a review, and the player's mistakes in it as cards.
    pub fn add_review(&mut self, review: Review) {
        review.cards().for_each(|card| self.add(card));
        self.add(review);
    }
}
