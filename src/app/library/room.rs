//! Which games leave the library: those that the player deletes, and the oldest plain ones.

use super::Library;
use super::stored::{RESULTS_KEY, game_key};
use crate::saved_game::{Kind, SavedGame};
use protocol::GameId;

/// The history keeps this many plain finished games, and as many plain unfinished ones.
pub const KEPT_OF_EACH_KIND: usize = 200;

impl Library {
    /// Removes a game. Its result stays in the tally.
    pub fn delete(&mut self, id: GameId) -> Option<SavedGame> {
        let game = self.take(id)?;
        // The removal comes first, since storage may be too full for anything else.
        self.remove_game(id);
        if self.results.keep(&game) {
            self.write_results();
        }
        Some(game)
    }

    /// Drops the untouched games that nobody has open, and the oldest plain games of a kind that is
    /// full. Returns how many games left the history.
    pub(super) fn make_room(&mut self, open: &[GameId]) -> usize {
        let (mut counts, mut dropped) = ([0; 2], 0);
        for index in (0..self.games.len()).rev() {
            let game = &self.games[index];
            let is_wanted = match game.kind() {
                None => false,
                Some(Kind::Study) => true,
                Some(_) if game.annotated || game.is_link_under_way() => true,
                Some(kind) => {
                    let count = &mut counts[usize::from(kind == Kind::Finished)];
                    *count += 1;
                    *count <= KEPT_OF_EACH_KIND
                }
            };
            let is_open = open.contains(&game.id)
                || self.places.iter().flatten().any(|place| place.names(game.id));
            if is_wanted || is_open {
                continue;
            }
            let game = self.games.remove(index);
            if game.kind().is_none() {
                self.remove_game(game.id);
                continue;
            }
            dropped += 1;
            self.results.keep(&game);
            self.results.is_full = true;
            self.write_results();
            self.remove_after(game_key(game.id), RESULTS_KEY.into());
        }
        dropped
    }

    /// Whether games have had to make room for newer ones.
    pub const fn is_full(&self) -> bool {
        self.results.is_full
    }
}
