//! Opening what was open at the last visit, keeping up with other tabs, and saving the place.

use super::Session;
use crate::context::Refusal;
use crate::library::{Library, Local, Unread, migrate};
use crate::model::Game;
use crate::place::{Bookmark, Place};
use crate::preferences;
use crate::screens::{Next, Transfer};
use protocol::{
    Area, Id, LevelChoice, LocalValue, Message, Mode, Route, StoreFault, from_value, parse, to_json,
};
use std::rc::Rc;

/// Each tab's journal has a key of its own.
const JOURNAL_PREFIX: &str = "unsaved:";
/// All journals together stay within this, since `localStorage` is the host page's too. A browser
/// may take two bytes for each character.
const JOURNAL_LENGTH: usize = 18_000;
/// No more of the open screens than this are brought back.
const MOST_BOOKMARKS: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Storage {
    /// Whether the page has said if it has a storage key. Attributes before that are defaults.
    has_started: bool,
    /// Whether what was open at the last visit is back.
    is_ready: bool,
    /// What is left to bring back.
    resuming: Option<Resuming>,
    /// The place as it was last saved or brought back. A tab that changes nothing writes nothing.
    place: Option<Place>,
    /// Whether this tab has no place of its own yet, and so shows the latest.
    follows_latest: bool,
    /// Whether an earlier visit left a place. If not, a library that cannot be read has cost nothing yet.
    is_expected: bool,
    journal_key: String,
    /// The keys of earlier versions and the journals of other tabs, which go once they are saved.
    old_keys: Vec<(Area, String)>,
    /// The fault whose notice the player has closed.
    pub closed: Option<Message>,
    /// How a link was being looked at before a reload. The address brings the link itself back.
    pub link: Option<Bookmark>,
}

#[derive(Debug)]
struct Resuming {
    place: Place,
    has_games: bool,
    /// How many of its screens are back.
    done: usize,
    /// Whether the place is this very tab's.
    is_own: bool,
}

impl Storage {
    pub const fn has_started(&self) -> bool {
        self.has_started
    }

    pub const fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub const fn is_resuming(&self) -> bool {
        self.resuming.is_some()
    }

    /// Whoever has begun to play wants no other game put in place of theirs.
    pub fn stop_resuming(&mut self) {
        self.resuming = None;
    }
}

impl Session {
    pub(super) fn use_storage(&mut self, values: Option<Vec<LocalValue>>, utc_offset: i32) {
        let cx = &mut self.cx;
        let (had_key, old_settings) = (cx.library.has_database(), cx.settings().clone());
        let old = std::mem::take(&mut cx.library);
        (cx.library, cx.local) = (Library::new(values.is_some(), &old), Local::default());
        let journal_key = format!("{JOURNAL_PREFIX}{}", cx.new_id());
        let is_first = !self.storage.has_started;
        self.storage = Storage { has_started: true, journal_key, ..Storage::default() };
        cx.utc_offset = utc_offset;

        cx.local.read(values.unwrap_or_default());
        cx.preferences.read(&cx.local);
        let source = cx.table.source.as_ref();
        self.storage.old_keys =
            migrate(&mut cx.library, &mut cx.local, &mut cx.preferences, source, cx.now);
        for (key, text) in
            cx.local.all(Area::Shared).filter(|(key, _)| key.starts_with(JOURNAL_PREFIX))
        {
            cx.library.recover(key, text);
            self.storage.old_keys.push((Area::Shared, key.into()));
        }
        cx.reflect_changes(&old_settings);
        if had_key {
            // Nothing that was stored under one key may pass to another.
            (cx.deleted, cx.reviewers, cx.transfer) = (Vec::new(), Vec::new(), Transfer::None);
            cx.looked_at.clear();
            cx.table.end_visit();
            (cx.notice, cx.table.setup) = (None, None);
            cx.reset_table();
            self.start_over();
        } else if !is_first {
            old.into_values().for_each(|value| cx.library.add(value));
        }
        // A game that is under way here stays on the table.
        let is_free = !self.cx.table.game.is_under_way();
        self.cx.table.is_changed = !is_free;
        self.storage.resuming = self.place_to_open().filter(|_| is_free);
        self.storage.is_expected = self.storage.is_resuming();
        self.storage.follows_latest = self.storage.resuming.is_none() && is_free;
        self.refit();
    }

    /// A reloaded tab gets its own place back, and a new tab the latest.
    fn place_to_open(&self) -> Option<Resuming> {
        let (mode, source) = (self.cx.settings().mode, &self.cx.table.source);
        let stored = |mode| {
            [Area::Tab, Area::Shared].into_iter().find_map(|area| {
                let place: Place =
                    from_value(&parse(self.cx.local.get(area, Place::key(mode)?)?)?)?;
                // If the page now gives another record, that opens instead.
                let is_own = area == Area::Tab;
                (source.is_none() || *source == place.source).then_some(Resuming {
                    place,
                    has_games: false,
                    done: 0,
                    is_own,
                })
            })
        };
        // A replay with no record of its own shows the visitor's game, without moving in it.
        let played = stored(Mode::Play).filter(|_| mode == Mode::Replay && source.is_none());
        let played =
            played.map(|it| Resuming { place: Place { screens: Vec::new(), ..it.place }, ..it });
        played.or_else(|| stored(mode))
    }

    /// Goes on bringing back the place, as far as the library has answered.
    pub(super) fn resume(&mut self) {
        if let Some(mut resuming) = self.storage.resuming.take() {
            if self
                .resume_games(&mut resuming)
                .and_then(|()| self.resume_screens(&mut resuming))
                .is_err()
            {
                return self.storage.resuming = Some(resuming);
            }
            self.refit();
            (self.storage.place, self.storage.follows_latest) = (None, false);
        }
    }

    fn resume_games(
        &mut self,
        Resuming { place, has_games, .. }: &mut Resuming,
    ) -> Result<(), Unread> {
        if *has_games {
            return Ok(());
        }
        let library = &mut self.cx.library;
        let mut read = |id: Option<Id>| id.map(|id| library.get::<Game>(id)).transpose();
        let (game, previous, original) =
            (read(Some(place.game)), read(place.previous), read(place.original));
        let (game, previous, original) =
            (game?.flatten(), previous?.flatten(), original?.flatten());
        let clock = self.cx.clock();
        let is_past = |game: &Game| game.is_finished() && clock.days_until(game.date) < 0;
        let is_stale = self.cx.settings().site && game.as_deref().is_some_and(is_past);
        let table = &mut self.cx.table;
        match game {
            Some(_) if is_stale => {}
            Some(game) => (table.game, table.previous, table.original) = (game, previous, original),
            // It was never stored, or it cannot be read just now. With its id it comes back if it can.
            None => (Rc::make_mut(&mut table.game).id, table.previous) = (place.game, previous),
        }
        (table.setup, *has_games) = (place.setup, true);
        self.start_over();
        Ok(())
    }

    fn resume_screens(
        &mut self,
        Resuming { place, is_own, done, .. }: &mut Resuming,
    ) -> Result<(), Unread> {
        // On the site, a new tab's address says where it is.
        let has_screens = *is_own || !self.cx.settings().site;
        while let Some(bookmark) = place.screens.get(*done).filter(|_| has_screens) {
            let is_first = self.cx.settings().mode == Mode::Replay && *done == 0;
            let next = match bookmark.route {
                // The page's record opens as itself, unless this tab was at its notes.
                _ if is_first && !*is_own => Ok(Next::Stay),
                Route::Study { id } if is_first && id == self.cx.table.game.id => Ok(Next::Stay),
                Route::Link => {
                    self.storage.link = Some(Bookmark { cursor: None, ..bookmark.clone() });
                    Ok(Next::Stay)
                }
                route => self.find(route),
            };
            match next {
                Err(Refusal::Unread) => return Err(Unread),
                Ok(Next::Open(screen)) if is_first => self.screens = vec![screen],
                Ok(next) => drop(self.go_on(next)),
                Err(Refusal::Because(_)) => {}
            }
            let top = self.screens.len() - 1;
            if is_first || self.screens[top].route(&self.cx) == bookmark.route {
                self.screens[top].resume(&mut self.cx, bookmark);
            }
            *done += 1;
        }
        Ok(())
    }

    pub(super) fn storage_changed(&mut self, values: Vec<LocalValue>) {
        let (old_settings, cx) = (self.cx.settings().clone(), &mut self.cx);
        if !cx.library.has_database() {
            return;
        }
        cx.local.read(values);
        cx.preferences.read(&cx.local);
        cx.reflect_changes(&old_settings);
        cx.library.note_other_tab();
        if self.storage.follows_latest && self.screens.len() == 1 && !self.storage.is_resuming() {
            let latest = self.place_to_open().filter(|it| it.place.game != self.cx.table.game.id);
            let bare =
                |it: Resuming| Resuming { place: Place { screens: Vec::new(), ..it.place }, ..it };
            self.storage.resuming = latest.map(bare);
            self.cx.table.is_watched |= self.storage.is_resuming();
        }
        self.refit();
    }

    pub(super) fn retry_storage(&mut self) {
        self.cx.library.retry();
        self.cx.local.retry();
    }

    /// `ready` waits for the open game, and for the results if `auto` needs them.
    pub(super) fn check_ready(&mut self) {
        let needs_results = self.cx.settings().level == LevelChoice::Auto && self.cx.is_for_play();
        self.storage.is_ready |= self.storage.has_started
            && self.waiting.is_empty()
            && !self.storage.is_resuming()
            && (!needs_results || self.cx.library.recent_results().is_ok());
    }

    /// The writes that bring `localStorage` and `sessionStorage` up to date.
    pub(super) fn save(&mut self) -> Vec<LocalValue> {
        let is_changed = std::mem::take(&mut self.cx.table.is_changed);
        if !self.cx.library.has_database() {
            self.cx.library.finish_action();
            self.cx.local.take_writes();
            return Vec::new();
        }
        self.save_journal();
        self.cx.library.finish_action();
        if self.cx.library.is_saved() && !self.storage.old_keys.is_empty() {
            for (area, key) in self.storage.old_keys.drain(..) {
                self.cx.local.set(area, &key, None);
            }
            // That may have made room for what was refused.
            self.cx.local.retry();
        }

        if !self.storage.is_resuming() {
            self.save_place(is_changed);
        }
        self.cx.local.take_writes()
    }

    /// The journals that this tab has taken over go as soon as its own holds all that they do.
    fn save_journal(&mut self) {
        let (Storage { journal_key, old_keys, .. }, cx) = (&mut self.storage, &mut self.cx);
        let is_taken =
            |key: &str| key.starts_with(JOURNAL_PREFIX) && old_keys.iter().any(|it| it.1 == key);
        let room_beside = |counts: &dyn Fn(&str) -> bool| {
            let journals =
                cx.local.all(Area::Shared).filter(|(key, _)| key.starts_with(JOURNAL_PREFIX));
            let others = journals.filter(|(key, _)| key != journal_key && counts(key));
            JOURNAL_LENGTH.saturating_sub(others.map(|(_, text)| text.len()).sum())
        };
        let (mut journal, is_whole) = cx.library.journal(room_beside(&|key| !is_taken(key)));
        if !is_whole {
            journal = cx.library.journal(room_beside(&|_| true)).0;
        }
        let taken = old_keys.extract_if(.., |(_, key)| is_whole && key.starts_with(JOURNAL_PREFIX));
        taken.for_each(|(area, key)| cx.local.set(area, &key, None));
        cx.local.set(Area::Shared, journal_key, journal);
    }

    fn save_place(&mut self, is_game_changed: bool) {
        let Some(key) = Place::key(self.cx.settings().mode) else { return };
        let screens: Vec<Bookmark> =
            self.screens.iter().map_while(|it| it.bookmark(&self.cx)).collect();
        let screens = screens.into_iter().take(MOST_BOOKMARKS).collect();
        let place = Place { screens, ..self.cx.table.place() };
        let has_moved = self.storage.place.as_ref().is_some_and(|old| *old != place);
        if has_moved || is_game_changed {
            self.storage.follows_latest = false;
            self.cx.local.set(Area::Shared, key, Some(to_json(&place)));
        }
        if !self.storage.follows_latest {
            self.cx.local.set(Area::Tab, key, Some(to_json(&place)));
        }
        self.storage.place = Some(place);
    }

    /// What is wrong with storage just now.
    pub(super) fn storage_fault(&self) -> Option<Message> {
        let (library, local) = (&self.cx.library, &self.cx.local);
        let key = match (library.read_fault(), library.write_fault()) {
            (Some(StoreFault::Newer), _) | (_, Some(StoreFault::Newer)) => "storage.newer",
            (_, Some(StoreFault::Full)) => "storage.full",
            (_, Some(StoreFault::Unavailable)) => "storage.notSaved",
            (Some(_), None) if self.storage.is_expected || !self.has_board() => "storage.notRead",
            _ if local.refuses(preferences::KEY_PREFIX) || local.refuses("left:") => {
                "storage.settingsNotSaved"
            }
            _ => return None,
        };
        Some(Message::new(key))
    }
}
