//! Takes in what versions 1 to 3 kept in `localStorage`, and their History files.
//!
//! Every value gets its key from what it was, and merges with what is there. So it does no harm to
//! take the same in twice.

mod game;
mod version1;

use super::{Library, Local, Source, Value};
use crate::model::{Batch, Counted, Draft, SetAside, hash};
use crate::place::{Bookmark, Place, Setup, fingerprint};
use crate::preferences::Preferences;
use game::{OldGame, study_id};
use protocol::{
    Area, Exercise, Id, Mode, Moves, Route, Setting, Settings, TallyRow, from_value, parse,
};
use records::tree::Cursor;
use serde::Deserialize;
use serde_json::Value as Json;

pub(super) const OLD_FILE_VERSIONS: [u32; 2] = [2, 3];

/// The keys of each version, the latest first, since what it says stands. A colon ends a prefix.
const KEYS: [(u32, &[&str]); 3] = [
    (3, &["chosen", "tallied", "place:", "saved:", "drafts", "batch", "aside:"]),
    (2, &["settings", "results", "open:", "played:"]),
    (1, &["game", "tally", "finished:"]),
];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldPlace {
    game: Id,
    previous: Option<Id>,
    study: Option<StudyPlace>,
    source: Option<String>,
    review: Option<rules::Color>,
    setup: Option<Setup>,
    editing: Option<bool>,
    reviewing_all: Option<bool>,
}

#[derive(Deserialize)]
struct StudyPlace {
    id: Id,
    cursor: Cursor,
}

/// What has been read so far.
#[derive(Default)]
struct Found {
    values: Vec<Value>,
    games: Vec<OldGame>,
    settings: Vec<Setting>,
    places: Vec<(Mode, OldPlace)>,
    /// The fingerprint of version 1's game in progress, if a later version has taken it in.
    imported: Option<String>,
    /// That of the page's record, if the element is a replay.
    replayed: Option<String>,
    now: u64,
}

/// Adds all that is under old keys to the library. Returns those keys, which are to be removed once
/// the library is saved.
pub fn migrate(
    library: &mut Library,
    local: &mut Local,
    preferences: &mut Preferences,
    source: Option<&String>,
    now: u64,
) -> Vec<(Area, String)> {
    let replayed = source.filter(|_| preferences.settings().mode == Mode::Replay).cloned();
    let (mut found, mut old_keys) = (Found { replayed, now, ..Found::default() }, Vec::new());
    for (version, names) in KEYS {
        for name in names {
            let is_named = |key: &str| key == *name || name.ends_with(':') && key.starts_with(name);
            for (key, text) in local.all(Area::Shared).filter(|(key, _)| is_named(key)) {
                if found.read(version, name, key, text).is_none() {
                    library.set_aside(key.into(), text.into());
                }
                old_keys.push((Area::Shared, key.into()));
            }
        }
    }
    for (key, text) in local.all(Area::Site).filter(|(key, _)| *key != "language") {
        found.values.extend(exercise(key, text).map(Value::from));
        old_keys.push((Area::Site, key.into()));
    }
    preferences.adopt(&found.settings, local);

    found
        .values
        .extend(found.games.into_iter().flat_map(|game| game.split(preferences.settings())));
    let mut open = Vec::new();
    for (mode, old) in found.places {
        let (key, studied) =
            (Place::key(mode).unwrap_or_default(), old.study.as_ref().map(|it| it.id));
        let place = old.upgraded(mode, &found.values);
        open.extend([Some(place.game), place.previous, studied].into_iter().flatten());
        if local.get(Area::Shared, key).is_none() {
            local.set(Area::Shared, key, Some(protocol::to_json(&place)));
        }
    }
    // A game that nobody has touched is stored only while it is open.
    found
        .values
        .retain(|it| !matches!(it, Value::Game(it) if !it.is_listed() && !open.contains(&it.id)));
    found.values.into_iter().for_each(|value| library.merge_in(value, Source::Upkeep));
    old_keys
}

impl Found {
    /// `None` if the value is damaged, or of a version that its key does not belong to.
    fn read(&mut self, version: u32, name: &str, key: &str, text: &str) -> Option<()> {
        if name == "aside:" {
            self.values.push(SetAside { key: key.into(), text: text.into() }.into());
            return Some(());
        }
        let json = parse(text).filter(|json| json["version"] == version)?;
        let value = &json["value"];
        match name {
            "chosen" | "settings" => {
                self.settings.extend(value.as_array()?.iter().filter_map(Setting::read));
            }
            "tallied" | "results" => {
                self.values.extend(results(value)?);
                self.imported =
                    self.imported.take().or(value["imported"].as_str().map(String::from));
            }
            "place:" | "open:" => {
                let mode = if key.ends_with("replay") { Mode::Replay } else { Mode::Play };
                self.places.push((mode, from_value(value)?));
            }
            "saved:" | "played:" => self.games.push(old_game(value, version)?),
            "drafts" => {
                for draft in value.as_array()? {
                    let (game, after): (Id, Moves) =
                        (draft["game"].as_u64()?, from_value(&draft["after"])?);
                    let text = draft["text"].as_str()?.into();
                    self.values.push(Draft { study: study_id(game), after, text }.into());
                }
            }
            "batch" => {
                let (mut done, left): (Vec<Id>, Vec<Id>) =
                    (from_value(&value["games"])?, from_value(&value["left"])?);
                done.retain(|id| !left.contains(id));
                let side = |id| self.games.iter().find(|game| game.id == id)?.reviewed_side;
                let left = left.into_iter().map(|id| (id, side(id))).collect();
                self.values.push(Batch { left, done, paused: value["paused"] == true }.into());
            }
            "game" if self.imported == Some(fingerprint(text)) => {}
            "game" => {
                let is_replay =
                    self.replayed.is_some() && json["source"].as_str() == self.replayed.as_deref();
                let (games, place) = version1::in_progress(&json, is_replay, self.now)?;
                self.settings.extend(version1::settings(&json)?);
                self.games.extend(games);
                self.places.push((if is_replay { Mode::Replay } else { Mode::Play }, place));
            }
            "tally" => self.values.extend(totals(version1::tally(&json)?)),
            _ => self.games.push(version1::finished(key, &json)?),
        }
        Some(())
    }
}

impl OldPlace {
    fn upgraded(self, mode: Mode, values: &[Value]) -> Place {
        let has_notes =
            |id| values.iter().any(|it| matches!(it, Value::Study(it) if it.id == study_id(id)));
        let study = |id| Route::Study { id: if has_notes(id) { study_id(id) } else { id } };
        // A replay stepped with its game's own cursor.
        let own = values.iter().find_map(|value| match value {
            Value::Game(game) if game.id == self.game && mode == Mode::Replay => {
                Some(StudyPlace { id: game.id, cursor: game.cursor.clone() })
            }
            _ => None,
        });
        let mut screens = Vec::new();
        if let Some(StudyPlace { id, cursor }) = self.study.or(own) {
            screens.push(Bookmark { cursor: Some(cursor), ..study(id).into() });
            screens.extend(self.review.map(|_| Route::Review { id }.into()));
        }
        screens.extend((self.reviewing_all == Some(true)).then(|| Route::ReviewAll.into()));
        screens.extend((self.editing == Some(true)).then(|| Route::Edit.into()));
        if mode == Mode::Play {
            screens.insert(0, Route::Home.into());
        }
        let Self { mut game, previous, source, setup, .. } = self;
        if mode == Mode::Replay && source.is_some() && has_notes(game) {
            // The author's notes have gone to the study with the visitor's. An id under which nothing
            // is stored brings the page's own record back.
            game = hash(&game.to_string());
        }
        Place { game, previous, original: None, source, setup, screens }
    }
}

fn old_game(json: &Json, version: u32) -> Option<OldGame> {
    let mut game: OldGame = from_value(json)?;
    if version == 2 {
        game.upgrade_version2();
    }
    (game.cursor.line().start() == game.tree.start()).then_some(game)
}

pub(super) fn game_in_file(json: &Json, version: u32) -> Option<Vec<Value>> {
    let mut values = old_game(json, version)?.split(&Settings::default());
    values.retain(|value| !value.is_temporary());
    Some(values)
}

/// Those of the games that versions 2 and 3 dropped, the oldest first, and version 1's totals.
pub(super) fn results(json: &Json) -> Option<Vec<Value>> {
    let dropped: Option<Vec<Counted>> = from_value(&json["dropped"])?;
    let mut values = totals(from_value::<Option<_>>(&json["totals"])?.unwrap_or_default());
    for (counted, date) in dropped.into_iter().flatten().zip(1..) {
        let counted = Counted { date, ..counted };
        values.extend(counted.tick().map(Value::from).into_iter().chain([counted.into()]));
    }
    Some(values)
}

fn totals(rows: Vec<TallyRow>) -> Vec<Value> {
    let beaten = rows.iter().filter(|row| row.won > row.helped);
    let ticks = beaten.map(|row| Counted::tick_of(row.level, 0).into());
    ticks.chain(rows.iter().map(|&row| row.into())).collect()
}

/// The site kept `SERIES:ID` with the time at which it was solved, and `tries:SERIES:ID`.
fn exercise(key: &str, text: &str) -> Option<Exercise> {
    let number = text.parse::<u64>().ok().filter(|&number| number > 0)?;
    let tried = key.strip_prefix("tries:");
    let (series, id) = tried.unwrap_or(key).split_once(':')?;
    let tries = tried.map_or(0, |_| number.try_into().unwrap_or(u32::MAX));
    Some(Exercise {
        id: format!("{series}/{id}"),
        solved_at: tried.is_none().then_some(number),
        tries,
        hinted: false,
    })
}
