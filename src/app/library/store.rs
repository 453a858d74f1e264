//! The library's transactions, one at a time, and the journal that outlasts a killed tab.

use super::{Health, Library, Slot, Source, Unsaved, Value};
use crate::model::SetAside;
use protocol::{
    Entry, KeyRange, Revision, StoreFault, StoreJob, StoreReply, Write, from_value, parse, to_json,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A change that the database has not confirmed.
#[derive(Serialize, Deserialize)]
struct JournalEntry {
    key: String,
    revision: Revision,
    sent: Option<Revision>,
    text: Option<String>,
}

fn read(text: &str) -> Option<Value> {
    from_value(&parse(text)?)
}

fn revision_of(entry: Option<&Entry>) -> Revision {
    entry.map_or(0, |entry| entry.revision)
}

impl Library {
    /// The transaction under way, or else the next one. Writes come first.
    pub fn job(&mut self) -> Option<StoreJob> {
        if self.job.is_none() {
            let id = self.last_job_id + 1;
            self.job = self.next_write(id).or_else(|| self.next_read(id));
            self.last_job_id += u32::from(self.job.is_some());
            self.is_job_stale = false;
        }
        self.job.clone()
    }

    fn next_write(&mut self, id: u32) -> Option<StoreJob> {
        let is_deletion = |it: &Unsaved| it.entry.is_none() && it.source == Source::Player;
        // On a full disk, what the player deletes goes alone, to make room for the rest.
        let makes_room = self.writing.fault == Some(StoreFault::Full)
            && self.slots.values().filter_map(|slot| slot.unsaved.as_ref()).any(is_deletion);
        let mut writes = Vec::new();
        for (key, slot) in self.slots.iter_mut().filter(|_| !self.writing.is_paused) {
            if let Some(unsaved) = slot.unsaved.as_mut().filter(|it| !makes_room || is_deletion(it))
            {
                unsaved.sent.get_or_insert(revision_of(unsaved.entry.as_ref()));
                writes.extend(Self::write_of(key, slot));
            }
        }
        (!writes.is_empty()).then_some(StoreJob::Write { id, writes })
    }

    fn next_read(&self, id: u32) -> Option<StoreJob> {
        let stale = self.ranges.iter().filter(|range| range.is_stale && !self.reading.is_paused);
        let ranges: Vec<_> = stale.map(|range| range.keys.clone()).collect();
        (!ranges.is_empty()).then_some(StoreJob::Read { id, ranges })
    }

    pub fn take_reply(&mut self, reply_id: u32, reply: StoreReply) {
        let is_answered = |job: &mut StoreJob| matches!(job, StoreJob::Read { id, .. } | StoreJob::Write { id, .. } if *id == reply_id);
        let fault = if let StoreReply::Failed { fault } = reply { Some(fault) } else { None };
        let health = Health { fault, is_paused: fault.is_some() };
        match (self.job.take_if(is_answered), reply) {
            (Some(StoreJob::Read { ranges, .. }), reply) => {
                self.reading = health;
                if let StoreReply::Read { pages } = reply {
                    ranges.iter().zip(pages).for_each(|(keys, page)| self.take_page(keys, page));
                }
            }
            (Some(StoreJob::Write { writes, .. }), reply) => {
                self.writing = health;
                if let StoreReply::Written { conflicts } = reply {
                    self.take_written(writes, conflicts);
                }
            }
            (None, _) => {}
        }
    }

    fn take_page(&mut self, keys: &KeyRange, page: Vec<Entry>) {
        let within = |labels: &[String], to: &String| {
            labels.iter().find(|label| (&keys.from..to).contains(label)).cloned()
        };
        let last = page.get(keys.limit - 1).and_then(|last| within(&last.labels, &keys.to));
        let known_to = last.map_or(keys.to.clone(), |label| label + " ");
        // What the page lacks has been deleted or has left this list. If it is open, it is read anew.
        let is_missing = |key: &String, slot: &Slot| {
            slot.unsaved.is_none()
                && within(&slot.labels, &known_to).is_some()
                && page.iter().all(|entry| entry.key != *key)
        };
        let missing: Vec<_> =
            self.slots.iter().filter(|it| is_missing(it.0, it.1)).map(|it| it.0.clone()).collect();
        for key in missing {
            if key == keys.from {
                self.slots.remove(&key);
            } else {
                self.slots.entry(key.clone()).and_modify(|slot| slot.labels = vec![key]);
            }
        }
        for entry in page {
            if self.slots.get(&entry.key).is_none_or(|slot| slot.unsaved.is_none()) {
                self.take_entry(entry);
            }
        }
        if let Some(range) = self.ranges.iter_mut().find(|range| range.keys == *keys) {
            (range.known_to, range.is_stale) = (Some(known_to), self.is_job_stale);
        }
    }

    /// A value that cannot be read is set aside, in the transaction that removes it.
    fn take_entry(&mut self, Entry { key, revision, labels, text }: Entry) {
        let slot = self.slots.entry(key.clone()).or_default();
        if slot.revision != revision || slot.value.is_none() || slot.unsaved.is_some() {
            slot.value = read(&text).filter(|value| value.key() == key);
        }
        (slot.revision, slot.labels, slot.unsaved) = (revision, labels, None);
        if slot.value.is_none() {
            self.set(key.clone(), None, Source::Upkeep);
            self.set_aside(key, text);
        }
    }

    pub(super) fn set_aside(&mut self, key: String, text: String) {
        self.merge_in(SetAside { key, text }.into(), Source::Upkeep);
        self.found_damage = true;
    }

    fn take_written(&mut self, writes: Vec<Write>, conflicts: Vec<Entry>) {
        for write in writes.iter().filter(|it| conflicts.iter().all(|entry| entry.key != it.key)) {
            let Some(slot) = self.slots.get_mut(&write.key) else { continue };
            slot.revision = revision_of(write.entry.as_ref());
            let saved = slot.unsaved.take_if(|it| revision_of(it.entry.as_ref()) == slot.revision);
            slot.unsaved.iter_mut().for_each(|later| later.sent = None);
            if let Some(value) =
                saved.filter(|it| it.source == Source::File).and(slot.value.as_ref())
            {
                self.restored.note_written(value);
            }
        }
        // All are taken in before any is merged, since a copy may go under the key of another.
        let mut own = Vec::new();
        for stored in conflicts {
            let Some(slot) = self.slots.get_mut(&stored.key) else { continue };
            let Some(unsaved) = &mut slot.unsaved else { continue };
            let is_later = revision_of(unsaved.entry.as_ref()) != stored.revision;
            if is_later && unsaved.sent.take() == Some(stored.revision) {
                // What stands in the way is this tab's own earlier write.
                slot.revision = stored.revision;
                continue;
            }
            own.extend(slot.value.clone().map(|value| (value, unsaved.source)));
            self.take_entry(stored);
        }
        own.into_iter().for_each(|(value, source)| self.merge_in(value, source));
    }

    /// The player's unconfirmed changes, a line each, as far as they fit in `room`, and whether all do.
    pub fn journal(&self, mut room: usize) -> (Option<String>, bool) {
        let (mut lines, mut is_whole) = (BTreeMap::new(), true);
        for (key, Slot { revision, unsaved, is_asked, .. }) in &self.slots {
            let Some(Unsaved { entry, source: Source::Player, sent }) = unsaved else { continue };
            let text = entry.as_ref().map(|entry| &entry.text);
            if text.is_some_and(|text| text.len() > room) {
                is_whole = false;
                continue;
            }
            let (revision, sent, text) = (*revision, *sent, text.cloned());
            let line = to_json(&JournalEntry { key: key.clone(), revision, sent, text }) + "\n";
            // What is open comes first, and then the smallest.
            lines.insert(format!("{}{:06}{key}", u8::from(!is_asked), line.len()), line);
        }
        let mut journal = String::new();
        for line in lines.values() {
            match room.checked_sub(line.len()) {
                Some(left) => (room, journal) = (left, journal + line),
                None => is_whole = false,
            }
        }
        ((!journal.is_empty()).then_some(journal), is_whole)
    }

    /// Takes over the changes in a journal.
    pub fn recover(&mut self, key: &str, journal: &str) {
        for line in journal.lines() {
            let entry = parse(line).and_then(|json| from_value::<JournalEntry>(&json));
            let value = entry.as_ref().and_then(|entry| entry.text.as_deref()).map(read);
            match (entry, value) {
                (None, _) | (_, Some(None)) => self.set_aside(key.into(), line.into()),
                (Some(entry), Some(Some(value))) if self.slots.contains_key(&entry.key) => {
                    self.merge_in(value, Source::Player);
                }
                (Some(entry), None) if self.slots.contains_key(&entry.key) => {}
                (Some(JournalEntry { key, revision, sent, .. }), value) => {
                    self.set(key.clone(), value.flatten(), Source::Player);
                    self.slots.entry(key).and_modify(|slot| {
                        slot.revision = revision;
                        slot.unsaved.iter_mut().for_each(|unsaved| unsaved.sent = sent);
                    });
                }
            }
        }
    }
}
