//! A browser's storage and clock, which its tabs share.

use crate::tab::Tab;
use protocol::screens::{GamesAction, GamesTab, GamesView, Listing};
use protocol::*;
use serde_json::Value;
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

pub type Values = BTreeMap<(Area, String), String>;

#[derive(Clone, Default)]
pub struct Profile {
    pub local: Values,
    pub database: BTreeMap<String, Entry>,
    pub write_fault: Option<StoreFault>,
    pub read_fault: Option<StoreFault>,
    /// How many more values the database has room for.
    pub room: Option<usize>,
    pub refuses_local: bool,
    /// How many writes other tabs have been told of.
    pub writes: usize,
    pub entries_read: usize,
    /// Each value that was replaced or removed, and what took its place.
    pub changes: Vec<(Entry, Option<Entry>)>,
    pub clock: u64,
}

#[derive(Clone)]
pub struct Browser(Rc<RefCell<Profile>>);

impl Default for Browser {
    fn default() -> Self {
        Self(Rc::new(RefCell::new(Profile { clock: 1_800_000_000_000, ..Profile::default() })))
    }
}

impl Browser {
    pub fn profile(&self) -> RefMut<'_, Profile> {
        self.0.borrow_mut()
    }

    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(self.profile().clone())))
    }

    pub fn now(&self) -> u64 {
        self.profile().clock += 1000;
        self.profile().clock
    }

    pub fn open(&self, settings: &[Setting], record: Option<&str>) -> Tab {
        Tab::open(self, settings, record, Some(Values::new()))
    }

    pub fn without_key(&self, settings: &[Setting]) -> Tab {
        Tab::open(self, settings, None, None)
    }

    pub fn for_two(&self) -> Tab {
        self.open(&[Setting::Opponent { value: Opponent::Human }], None)
    }

    pub fn replay(&self, record: &str) -> Tab {
        self.open(&[Setting::Mode { value: Mode::Replay }], Some(record))
    }

    /// My games in full, as a new tab would list it. Looking changes nothing here.
    pub fn library(&self) -> GamesView {
        let mut tab = self.copy().open(&[], None);
        tab.go(Route::Games);
        let mut list = |which| {
            tab.act(GamesAction::ShowTab { tab: which });
            while tab.games().listing == Listing::Partial {
                tab.act(GamesAction::ShowMore);
            }
            tab.games()
        };
        let (mut view, studies) = (list(GamesTab::Games), list(GamesTab::Studies).studies);
        view.games.append(&mut view.abandoned);
        view.games.sort_by_key(|row| std::cmp::Reverse(row.date));
        GamesView { studies, ..view }
    }

    pub fn standings(&self) -> Vec<(Standing, usize)> {
        self.library().games.iter().map(|game| (game.standing, game.moves)).collect()
    }

    pub fn progress(&self) -> screens::ProgressView {
        self.library().progress.unwrap()
    }

    /// The stored values of one kind.
    pub fn stored(&self, kind: &str) -> Vec<Value> {
        let profile = self.profile();
        let values = profile.database.values().map(|entry| parse(&entry.text).unwrap_or_default());
        values.filter_map(|value| value.get(kind).cloned()).collect()
    }

    /// As the page's host runs a transaction.
    pub fn run(&self, job: &StoreJob) -> Action {
        let (id, reply) = match job {
            StoreJob::Read { id, ranges } => (*id, self.profile().read(ranges)),
            StoreJob::Write { id, writes } => (*id, self.profile().write(writes)),
        };
        Action::StoreReplied { id, reply }
    }
}

impl Profile {
    fn read(&mut self, ranges: &[KeyRange]) -> StoreReply {
        if let Some(fault) = self.read_fault {
            return StoreReply::Failed { fault };
        }
        let page = |KeyRange { from, to, limit }: &KeyRange| {
            let labeled = self
                .database
                .values()
                .flat_map(|it| it.labels.iter().map(move |label| (label, it)));
            let found: BTreeMap<_, _> =
                labeled.filter(|(label, _)| (from..to).contains(label)).collect();
            found.into_values().take(*limit).cloned().collect::<Vec<_>>()
        };
        let pages: Vec<_> = ranges.iter().map(page).collect();
        self.entries_read += pages.iter().map(Vec::len).sum::<usize>();
        StoreReply::Read { pages }
    }

    fn write(&mut self, writes: &[Write]) -> StoreReply {
        let added = writes.iter().filter(|write| write.entry.is_some()).count();
        let is_full = self.room.is_some_and(|room| added > room);
        if let Some(fault) = self.write_fault.or(is_full.then_some(StoreFault::Full)) {
            return StoreReply::Failed { fault };
        }
        self.room = self.room.map(|room| room + writes.len() - 2 * added);
        let mut conflicts = Vec::new();
        for Write { key, expected, entry } in writes {
            match self.database.remove(key) {
                Some(stored) if stored.revision != *expected => {
                    self.database.insert(key.clone(), stored.clone());
                    conflicts.push(stored);
                }
                stored => {
                    self.changes.extend(stored.map(|stored| (stored, entry.clone())));
                    self.database.extend(entry.clone().map(|entry| (key.clone(), entry)));
                }
            }
        }
        self.writes += 1;
        StoreReply::Written { conflicts }
    }
}
