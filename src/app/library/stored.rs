//! Reading and writing the library's keys.

use super::Library;
use super::format::{Backup, Place, StoredGame, Trouble, VERSION, read, read_game, versioned};
use crate::saved_game::SavedGame;
use protocol::{GameId, Setting, Stored, Write, to_value};
use serde::Serialize;
use serde_json::Value;

const GAME_PREFIX: &str = "saved:";
const PLACE_KEYS: [&str; 2] = ["place:play", "place:replay"];
pub(super) const SETTINGS_KEY: &str = "chosen";
const BATCH_KEY: &str = "batch";
const DRAFTS_KEY: &str = "drafts";
pub(super) const RESULTS_KEY: &str = "tallied";

/// A replay leaves off in a place of its own, so it cannot disturb a game under the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    Play,
    Replay,
}

impl PlaceKind {
    pub(super) const fn key(self) -> &'static str {
        PLACE_KEYS[self as usize]
    }
}

/// `None` if it is not one that a player can choose in this release, or is out of range.
pub(super) fn read_setting(value: &Value) -> Option<Setting> {
    Setting::read(value)?.checked().ok().filter(Setting::is_the_players)
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

impl Library {
    /// Takes in what storage now holds. A value that cannot be read is set aside, never written over.
    pub fn read(&mut self, values: &[Stored], open: &[GameId], now: u64) -> Option<Trouble> {
        let mut trouble = None;
        // Earlier versions' values are merged into the present ones, so they are read last.
        for reader in [Self::read_value, Self::read_version2] {
            for (key, text) in values.iter().filter_map(|it| Some((&it.key, it.text.as_ref()?))) {
                let read = reader(self, key, text);
                trouble = self.set_aside_if_bad(read, key, text, now).or(trouble);
            }
        }
        for Stored { key, .. } in values.iter().filter(|value| value.text.is_none()) {
            match key.strip_prefix(GAME_PREFIX).and_then(|id| id.parse().ok()) {
                Some(id) if open.contains(&id) => self.dropped.push(id),
                id => drop(id.map(|id| self.take(id))),
            }
        }
        trouble
    }

    fn read_value(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if key.starts_with(GAME_PREFIX) {
            self.insert(read_game(text, VERSION)?);
        } else if let Some(kind) = PLACE_KEYS.iter().position(|known| *known == key) {
            self.places[kind] = Some(read(text, VERSION)?);
        } else if key == RESULTS_KEY {
            self.results = read(text, VERSION)?;
            self.revision += 1;
        } else if key == SETTINGS_KEY {
            self.use_settings(read(text, VERSION)?);
        } else if key == BATCH_KEY {
            self.batch = read(text, VERSION)?;
        } else if key == DRAFTS_KEY {
            self.drafts = read(text, VERSION)?;
        } else if key == "tally" || key.starts_with("finished:") {
            self.version1.push(Stored { key: key.into(), text: Some(text.into()) });
        }
        Ok(())
    }

    pub(super) fn use_settings(&mut self, mut values: Vec<Value>) {
        self.chosen = values.iter().filter_map(read_setting).collect();
        values.retain(|value| read_setting(value).is_none());
        self.unknown_settings = values;
    }

    pub(super) fn set_aside_if_bad(
        &mut self,
        read: Result<(), Trouble>,
        key: &str,
        text: &str,
        now: u64,
    ) -> Option<Trouble> {
        let (trouble, aside) = (read.err()?, format!("aside:{key}:{now}"));
        self.writes.push(Write { key: aside.clone(), text: Some(text.into()), after: None });
        self.remove_after(key.into(), aside);
        Some(trouble)
    }

    fn write(&mut self, key: &str, value: &impl Serialize, after: Option<String>) {
        self.writes.push(Write { key: key.into(), text: Some(versioned(value)), after });
    }

    /// Removes `key` once what replaces it has been written under `after`.
    pub(super) fn remove_after(&mut self, key: String, after: String) {
        self.writes.push(Write { key, text: None, after: Some(after) });
    }

    pub(super) fn remove_game(&mut self, id: GameId) {
        self.writes.push(Write { key: game_key(id), text: None, after: None });
    }

    pub(super) fn write_game(&mut self, game: &SavedGame) {
        self.write(&game_key(game.id), &StoredGame::from(game.clone()), None);
    }

    pub(super) fn write_chosen(&mut self) {
        let chosen = self.chosen.iter().map(to_value);
        let all: Vec<Value> = chosen.chain(self.unknown_settings.clone()).collect();
        self.write(SETTINGS_KEY, &all, None);
    }

    pub(super) fn write_results(&mut self) {
        self.write(RESULTS_KEY, &self.results.clone(), None);
    }

    pub(super) fn write_batch(&mut self) {
        self.write(BATCH_KEY, &self.batch.clone(), None);
    }

    pub(super) fn write_drafts(&mut self) {
        self.write(DRAFTS_KEY, &self.drafts.clone(), None);
    }

    pub(super) fn set_place(&mut self, kind: PlaceKind, place: Place) {
        if self.places[kind as usize].as_ref() != Some(&place) {
            self.write(kind.key(), &place, Some(game_key(place.game)));
            self.places[kind as usize] = Some(place);
        }
    }

    pub fn backup(&self) -> String {
        let kept = self.games.iter().filter(|game| game.kind().is_some());
        let games = kept.map(|game| to_value(&StoredGame::from(game.clone()))).collect();
        versioned(&Backup { games, results: self.results.clone() })
    }
}
