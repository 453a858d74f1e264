//! All that is the player's, by key. It is in a database, and is read as it is needed.
//!
//! Asking for what has not been read gives [`Unread`], and has it fetched. What nobody has asked for
//! during an action is then let go, so reads are derived from the state, as jobs are.

mod backup;
mod local;
mod migration;
mod queries;
mod store;
mod value;

pub use backup::{Backup, Restore};
pub use local::Local;
pub use migration::migrate;
pub use value::{Document, Kind, Value, lists};

use crate::model::hash;
use protocol::{Entry, KeyRange, Revision, StoreFault, StoreJob, Write, to_json};
use std::collections::BTreeMap;
use std::rc::Rc;
use value::Merged;

/// What was asked for is on its way. Ask again after the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unread;

/// Part of a list.
pub struct Page {
    pub values: Vec<Value>,
    /// The label from which the list goes on, if it does.
    pub next: Option<String>,
}

#[derive(Debug, Default)]
pub struct Library {
    /// Without a database, the slots are all there is, and last for the visit.
    has_database: bool,
    slots: BTreeMap<String, Slot>,
    ranges: Vec<Range>,
    job: Option<StoreJob>,
    last_job_id: u32,
    reading: Health,
    writing: Health,
    /// Whether another tab has written since the job under way was sent.
    is_job_stale: bool,
    /// The old and new keys of values that had to make way for another tab's, during this action.
    moved: Vec<(String, String)>,
    /// Whether something has been set aside, and the player has yet to be told.
    pub found_damage: bool,
    /// Goes up when the player, another tab or a file may have changed a list.
    pub generation: u32,
    restored: backup::Counts,
}

#[derive(Debug, Default)]
struct Slot {
    /// `None` if there is no value under its key.
    value: Option<Value>,
    labels: Vec<String>,
    /// That of the value in the database.
    revision: Revision,
    unsaved: Option<Unsaved>,
    /// Whether it was asked for during this action.
    is_asked: bool,
    /// Whether this tab has had it open.
    was_open: bool,
}

#[derive(Debug)]
struct Unsaved {
    /// `None` removes the value.
    entry: Option<Entry>,
    source: Source,
    /// That of an earlier state of it, whose write may have been made.
    sent: Option<Revision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Player,
    File,
    /// It is safe elsewhere until it is written: under an old key, or as the damaged value itself.
    Upkeep,
}

#[derive(Debug)]
struct Range {
    keys: KeyRange,
    /// Once it has been read, the label below which the slots have every value.
    known_to: Option<String>,
    is_stale: bool,
    is_asked: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Health {
    fault: Option<StoreFault>,
    /// After a fault, nothing is tried until the player does something.
    is_paused: bool,
}

impl Library {
    pub fn new(has_database: bool, last: &Self) -> Self {
        // An answer to the last library's job must not be taken for one of this one's.
        Self { has_database, last_job_id: last.last_job_id, ..Self::default() }
    }

    /// All that a visit without a database has gathered.
    pub fn into_values(self) -> impl Iterator<Item = Value> {
        self.slots.into_values().filter_map(|slot| slot.value)
    }

    pub const fn has_database(&self) -> bool {
        self.has_database
    }

    pub fn get<T: Kind>(&mut self, name: impl ToString) -> Result<Option<Rc<T>>, Unread> {
        let value = self.value(&(T::PREFIX.to_owned() + &name.to_string()))?;
        Ok(value.as_ref().and_then(T::unwrap).cloned())
    }

    fn value(&mut self, key: &str) -> Result<Option<Value>, Unread> {
        // No key has a space, so this range holds no other.
        let keys = KeyRange { from: key.into(), to: format!("{key} "), limit: 2 };
        let is_read = self.ask(keys).is_ok();
        match self.slots.get_mut(key) {
            Some(slot) => {
                slot.is_asked = true;
                Ok(slot.value.clone())
            }
            None if is_read => Ok(None),
            None => Err(Unread),
        }
    }

    /// The first values of a list.
    pub fn list<T: Kind>(&mut self, list: &str, limit: usize) -> Result<Vec<Rc<T>>, Unread> {
        Ok(self.page(list, list, limit)?.values.iter().filter_map(T::unwrap).cloned().collect())
    }

    /// Up to `limit` values of a list, from the label `from` on. Unsaved changes are in it.
    pub fn page(&mut self, list: &str, from: &str, limit: usize) -> Result<Page, Unread> {
        let end = format!("{list}\u{7f}");
        let known_to = self.ask(KeyRange { from: from.into(), to: end.clone(), limit })?;
        let mut found = BTreeMap::new();
        for (key, slot) in &mut self.slots {
            let label = slot.labels.iter().find(|it| (from..&*known_to).contains(&it.as_str()));
            if let Some(label) = label.filter(|_| slot.value.is_some()) {
                slot.is_asked = true;
                found.insert(label.clone(), key.clone());
            }
        }
        let next = found.keys().nth(limit).cloned().or((known_to < end).then_some(known_to));
        let values = found.values().take(limit).filter_map(|key| self.slots[key].value.clone());
        Ok(Page { values: values.collect(), next })
    }

    /// The label below which the slots have the whole range. If the database cannot be read, what
    /// they have must do.
    fn ask(&mut self, keys: KeyRange) -> Result<String, Unread> {
        if !self.has_database {
            return Ok(keys.to);
        }
        let index = self.ranges.iter().position(|range| range.keys == keys).unwrap_or_else(|| {
            self.ranges.push(Range { keys, known_to: None, is_stale: true, is_asked: true });
            self.ranges.len() - 1
        });
        let range = &mut self.ranges[index];
        range.is_asked = true;
        let fallback = self.reading.is_paused.then(|| range.keys.to.clone());
        range.known_to.clone().or(fallback).ok_or(Unread)
    }

    /// Brings a value that is open up to date. Call it at every action for as long as it is open.
    pub fn follow<T: Kind>(&mut self, open: &mut Rc<T>) {
        let mut key = T::PREFIX.to_owned() + &open.name();
        for (old, new) in &self.moved {
            if *old == key {
                key.clone_from(new);
            }
        }
        if let Some(latest) = self.value(&key).ok().flatten().as_ref().and_then(T::unwrap) {
            open.clone_from(latest);
        }
        self.slots.entry(key).and_modify(|slot| slot.was_open = true);
    }

    /// Changes a value that is open, and saves it.
    pub fn change<T: Kind>(&mut self, open: &mut Rc<T>, change: impl FnOnce(&mut T)) {
        change(Rc::make_mut(open));
        self.put(T::wrap(open.clone()));
    }

    /// Saves a value in place of the one that was read under its key.
    pub fn put(&mut self, value: Value) {
        self.set(value.key(), Some(value), Source::Player);
    }

    /// Saves a value without losing one that may be there under its key.
    pub fn add(&mut self, value: impl Into<Value>) {
        self.merge_in(value.into(), Source::Player);
    }

    /// Removes a value that has been read.
    pub fn remove(&mut self, value: &Value) {
        self.set(value.key(), None, Source::Player);
    }

    fn merge_in(&mut self, value: Value, source: Source) {
        let key = value.key();
        let known = self.slots.get(&key).and_then(|slot| slot.value.as_ref());
        match known.map_or(Merged::Into(value.clone()), |known| value.merge(known)) {
            Merged::Stored if source == Source::File => self.restored.note_known(&value),
            Merged::Stored => {}
            Merged::Into(merged) => self.set(key, Some(merged), source),
            Merged::Both(copy) => {
                if source == Source::Player {
                    self.moved.push((key, copy.key()));
                }
                self.merge_in(copy, source);
            }
        }
    }

    fn set(&mut self, key: String, value: Option<Value>, source: Source) {
        let is_listed = matches!(value, None | Some(Value::Game(_) | Value::Study(_)));
        self.generation += u32::from(is_listed && source == Source::Player);
        let slot = self.slots.entry(key.clone()).or_default();
        slot.labels = value.as_ref().map(Value::labels).unwrap_or_default();
        if self.has_database {
            let entry = value.as_ref().map(to_json).map(|text| Entry {
                key,
                revision: hash(&text),
                labels: slot.labels.clone(),
                text,
            });
            let old = slot.unsaved.take();
            // A change of the player's stays theirs, whatever is merged into it.
            let is_players = old.as_ref().is_some_and(|old| old.source == Source::Player);
            let source = if is_players { Source::Player } else { source };
            slot.unsaved = Some(Unsaved { entry, source, sent: old.and_then(|old| old.sent) });
        }
        (slot.value, slot.is_asked) = (value, true);
    }

    /// Lets go of what was not asked for during this action.
    pub fn finish_action(&mut self) {
        let is_left = |slot: &Slot| {
            slot.was_open && !slot.is_asked && slot.value.as_ref().is_some_and(Value::is_temporary)
        };
        let left: Vec<_> =
            self.slots.iter().filter(|it| is_left(it.1)).map(|it| it.0.clone()).collect();
        for key in left {
            self.set(key, None, Source::Player);
        }
        let keeps_all = !self.has_database;
        self.slots.retain(|_, slot| {
            std::mem::take(&mut slot.is_asked)
                || slot.unsaved.is_some()
                || keeps_all && slot.value.is_some()
        });
        self.ranges.retain_mut(|range| std::mem::take(&mut range.is_asked));
        self.moved.clear();
    }

    /// Has all that is in use read again.
    pub fn note_other_tab(&mut self) {
        self.ranges.iter_mut().for_each(|range| range.is_stale = true);
        (self.is_job_stale, self.generation) = (true, self.generation + 1);
        self.retry();
    }

    pub fn retry(&mut self) {
        // What was listed while nothing could be read is to be listed again.
        self.generation += u32::from(self.reading.is_paused);
        (self.reading.is_paused, self.writing.is_paused) = (false, false);
    }

    /// Whether all that is asked for is as the database last had it.
    pub fn is_fresh(&self) -> bool {
        self.reading.is_paused || self.ranges.iter().all(|it| !it.is_stale || it.known_to.is_none())
    }

    pub const fn read_fault(&self) -> Option<StoreFault> {
        self.reading.fault
    }

    pub fn write_fault(&self) -> Option<StoreFault> {
        self.writing.fault.filter(|_| !self.is_saved())
    }

    pub fn is_saved(&self) -> bool {
        self.slots.values().all(|slot| slot.unsaved.is_none())
    }

    fn write_of(key: &str, slot: &Slot) -> Option<Write> {
        let entry = slot.unsaved.as_ref()?.entry.clone();
        Some(Write { key: key.into(), expected: slot.revision, entry })
    }
}
