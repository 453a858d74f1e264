//! What all screens share.

use crate::knowledge::Knowledge;
use crate::library::{Library, Local, Unread, Value};
use crate::model::{Game, Lines, Review};
use crate::preferences::{By, Preferences};
use crate::reviewer::Reviewer;
use crate::screens::Transfer;
use crate::table::Table;
use engine::{Level, ladder};
use fastrand::Rng;
use protocol::{Event, Id, Message, Mode, Notice, Offer, Setting, Settings};
use records::tree::Tree;
use std::rc::Rc;

/// Takes away case and accents, for comparing names. The page lends it, as Unicode's tables are large.
pub type Fold = Box<dyn Fn(&str) -> String>;

pub struct Context {
    pub library: Library,
    pub local: Local,
    pub preferences: Preferences,
    pub knowledge: Knowledge,
    pub table: Table,
    /// The reviews that are being made. One goes on after its screen is closed.
    pub reviewers: Vec<Reviewer>,
    /// The level that Match my level would choose, as far as the results have been read.
    pub matched_level: Level,
    /// The levels beaten without help, each with the time of the first such win.
    pub beaten: Vec<(Level, u64)>,
    /// The player's lines, as they were last worked out.
    pub lines: Rc<Lines>,
    pub notice: Option<Notice>,
    /// What the notice can bring back, a deletion at a time, the latest last.
    pub deleted: Vec<Vec<Value>>,
    /// The last records that were looked at, for the browser's Back and Forward. They are not stored.
    pub looked_at: Vec<Rc<Game>>,
    pub transfer: Transfer,
    pub events: Vec<Event>,
    pub rng: Rng,
    pub fold: Fold,
    /// In milliseconds since 1970.
    pub now: u64,
    /// Minutes ahead of UTC.
    pub utc_offset: i32,
}

/// Why an action has done nothing.
#[derive(Debug)]
pub enum Refusal {
    Because(Message),
    /// The session takes the action again once the library has what it asked for. So an action asks
    /// for all that it needs before it changes anything.
    Unread,
}

impl From<Message> for Refusal {
    fn from(cause: Message) -> Self {
        Self::Because(cause)
    }
}

impl From<Unread> for Refusal {
    fn from(Unread: Unread) -> Self {
        Self::Unread
    }
}

impl Context {
    pub fn new(seed: u64, fold: Fold) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            library: Library::default(),
            local: Local::default(),
            preferences: Preferences::default(),
            knowledge: Knowledge::default(),
            table: Table::new(Game::fresh(new_id(&mut rng), 0, &Default::default())),
            reviewers: Vec::new(),
            matched_level: Level::Rung(ladder::match_level([])),
            beaten: Vec::new(),
            lines: Rc::default(),
            notice: None,
            deleted: Vec::new(),
            looked_at: Vec::new(),
            transfer: Transfer::None,
            events: Vec::new(),
            rng,
            fold,
            now: 0,
            utc_offset: 0,
        }
    }

    pub const fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    /// Changes a setting, and has the page's attributes show what is then in force.
    pub fn change_setting(&mut self, setting: Setting, by: By) {
        let mut shown = self.settings().clone();
        if by != By::Player {
            shown.apply(setting.clone());
        }
        self.preferences.change(setting, by, &mut self.local);
        self.reflect_changes(&shown);
    }

    pub fn reflect_changes(&mut self, old: &Settings) {
        let changes = self.settings().changes_from(old);
        self.events.extend(changes.into_iter().map(|setting| Event::Reflect { setting }));
    }

    pub fn new_id(&mut self) -> Id {
        new_id(&mut self.rng)
    }

    /// A record that nobody has touched.
    pub fn new_game(&mut self, record: Tree) -> Game {
        Game::new(self.new_id(), self.now, record)
    }

    /// Whether the game on the table is there to be played, and not just to be looked at.
    pub const fn is_for_play(&self) -> bool {
        matches!(self.settings().mode, Mode::Play | Mode::Edit)
    }

    /// The game on the table, a saved one, or else a record that was looked at.
    pub fn find_game(&mut self, id: Id) -> Result<Rc<Game>, Refusal> {
        if id == self.table.game.id {
            return Ok(self.table.game.clone());
        }
        let looked_at = || self.looked_at.iter().find(|game| game.id == id).cloned();
        self.library.get(id)?.or_else(looked_at).ok_or_else(|| Message::new("game.notFound").into())
    }

    /// The id under which a record is or would be filed, and that game. One that has been corrected
    /// since is not found in its place.
    pub fn find_filed(&mut self, record: &Tree) -> Result<(Id, Option<Rc<Game>>), Unread> {
        let mut id = Game::filed_id(record);
        loop {
            match self.library.get::<Game>(id)? {
                Some(game) if game.line() != record.main_line() => id += 1,
                found => return Ok((id, found)),
            }
        }
    }

    /// Removes a game with its review. Its result and its cards stay.
    pub fn delete_game(&mut self, id: Id) -> Result<(), Refusal> {
        let (game, review) = (self.find_game(id), self.library.get::<Review>(id));
        let values = [Some(Value::Game(game?)), review?.map(Value::Review)];
        self.reviewers.retain(|reviewer| reviewer.game().id != id);
        self.looked_at.retain(|game| game.id != id);
        self.take_off_table(id);
        self.delete(values.into_iter().flatten().collect());
        Ok(())
    }

    pub fn delete(&mut self, values: Vec<Value>) {
        // Undo goes back through one run of deletions.
        if !self.offers_undelete() {
            self.deleted.clear();
        }
        values.iter().for_each(|value| self.library.remove(value));
        self.deleted.push(values);
        self.offer_deleted();
    }

    pub fn offers_undelete(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.offer == Some(Offer::Undelete))
    }

    pub fn undelete(&mut self) {
        self.deleted.pop().into_iter().flatten().for_each(|value| self.library.add(value));
        self.offer_deleted();
    }

    fn offer_deleted(&mut self) {
        let key = match self.deleted.last().map(|values| &values[0]) {
            Some(Value::ScoreSheet(_)) => "enter.discarded",
            _ if self.deleted.iter().all(|it| matches!(it[0], Value::Study(_))) => {
                "game.deletedStudy"
            }
            _ => "game.deleted",
        };
        let message = Message::new(key).with("count", self.deleted.len());
        let notice = Notice { message, offer: Some(Offer::Undelete), lasting: false };
        self.notice = Some(notice).filter(|_| !self.deleted.is_empty());
    }

    pub fn tell(&mut self, message: Message) {
        self.notice = Some(Notice { message, offer: None, lasting: false });
    }
}

fn new_id(rng: &mut Rng) -> Id {
    rng.u64(..) >> 15
}
