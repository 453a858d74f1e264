//! Takes in what version 2 stored.
//!
//! Version 3 uses none of its keys, so a tab that still runs version 2 can destroy nothing. Its values
//! are moved, since storage has no room for two copies. Only its results, which it adds to, stay.

use super::Library;
use super::format::{Trouble, read, read_game};
use super::stored::{PlaceKind, SETTINGS_KEY, game_key, read_setting};
use crate::saved_game::SavedGame;
use protocol::{LevelChoice, Opponent};

pub const VERSION: u32 = 2;
const PLACES: [(&str, PlaceKind); 2] =
    [("open:play", PlaceKind::Play), ("open:replay", PlaceKind::Replay)];

/// Works out the facts that versions 1 and 2 did not store.
pub fn upgraded(mut game: SavedGame) -> SavedGame {
    game.annotated = game.studied;
    if !game.is_played() {
        return game;
    }
    game.mark_played_line();
    if let Some(computer) = game.computer {
        let is_auto = game.matched == Some(computer.level);
        game.opponent = Some(Opponent::Computer);
        game.level =
            Some(if is_auto { LevelChoice::Auto } else { LevelChoice::Fixed(computer.level) });
    } else if game.black.human && game.white.human {
        game.opponent = Some(Opponent::Human);
        // A review took the loser to be the visitor without asking.
        let winner = game.line().end().leader();
        game.reviewed_side.take_if(|side| Some(!*side) == winner);
    }
    game
}

impl Library {
    /// Does nothing for a key that is not one of version 2's.
    pub(super) fn read_version2(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if key.starts_with("played:") {
            let id = self.merge(upgraded(read_game(text, VERSION)?));
            // It is written at once, and is no change of this tab's that would move its place.
            self.unsaved.retain(|&other| other != id);
            self.write_game(&self.game(id).clone());
            self.remove_after(key.into(), game_key(id));
        } else if let Some((_, kind)) = PLACES.into_iter().find(|(known, _)| *known == key) {
            let place = read(text, VERSION)?;
            // What is under way in this version stays on the table.
            let own = self
                .place(kind)
                .filter(|own| own.study.is_some() || self.game(own.game).kind().is_some());
            if own.is_none() {
                self.set_place(kind, place);
            }
            self.remove_after(key.into(), kind.key().into());
        } else if key == "results" {
            let before = self.results.clone();
            self.results.merge(&read(text, VERSION)?);
            if self.results != before {
                self.write_results();
            }
        } else if key == "settings" {
            let values: Vec<_> = read(text, VERSION)?;
            values.iter().filter_map(read_setting).for_each(|setting| self.choose(setting));
            self.remove_after(key.into(), SETTINGS_KEY.into());
        }
        Ok(())
    }
}
