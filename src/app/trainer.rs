//! What there is to practice: the cards of the player's mistakes, and those of their lines.

use crate::context::Context;
use crate::library::{Unread, lists};
use crate::model::{Card, Clock, LineCard, LineProgress, Lines, MOST_LINE_MOVES, Schedule, Study};
use protocol::Id;
use rules::Position;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Nobody needs to know how many more there are.
const MOST_CARDS: usize = 200;
const MOST_STUDIES: usize = 100;

/// The player's lines, and how far they have come with them.
#[derive(Debug, Default)]
pub struct Repertoire {
    pub lines: Rc<Lines>,
    schedules: BTreeMap<Id, Schedule>,
}

impl Repertoire {
    pub fn schedule(&self, card: &LineCard) -> Schedule {
        self.schedules.get(&card.id).copied().unwrap_or(Schedule::new(card.date))
    }

    /// The cards whose schedule passes a test, in the order of the lines.
    fn select(&self, test: impl Fn(Schedule) -> bool) -> Vec<(LineCard, Schedule)> {
        let all = self.lines.cards.iter().map(|card| (card, self.schedule(card)));
        all.filter(|it| test(it.1)).map(|(card, schedule)| (card.clone(), schedule)).collect()
    }
}

/// Cards of both kinds.
pub struct Deck {
    pub mistakes: Vec<Rc<Card>>,
    pub lines: Vec<(LineCard, Schedule)>,
}

impl Deck {
    pub const fn count(&self) -> usize {
        self.mistakes.len() + self.lines.len()
    }

    /// A position to show for it.
    pub fn cover(&self) -> Option<Position> {
        let mistake = self.mistakes.first().map(|card| card.cursor.position());
        mistake.or_else(|| Some(self.lines.first()?.0.line.end()))
    }
}

impl Context {
    pub const fn clock(&self) -> Clock {
        Clock { now: self.now, utc_offset: self.utc_offset }
    }

    pub fn repertoire(&mut self) -> Result<Repertoire, Unread> {
        let studies = self.library.list::<Study>(lists::LINES, MOST_STUDIES)?;
        if !studies.iter().map(Rc::as_ptr).eq(self.lines.studies.iter().map(Rc::as_ptr)) {
            self.lines = Rc::new(Lines::of(studies));
        }
        if self.lines.cards.is_empty() {
            return Ok(Repertoire { lines: self.lines.clone(), ..Repertoire::default() });
        }
        let progress = self.library.list::<LineProgress>("line/", 2 * MOST_LINE_MOVES)?;
        let schedules = progress.iter().map(|it| (it.id, it.schedule)).collect();
        Ok(Repertoire { lines: self.lines.clone(), schedules })
    }

    pub fn due_cards(&mut self) -> Result<Deck, Unread> {
        let clock = self.clock();
        self.deck(lists::DUE_CARDS, |schedule| schedule.is_due(clock))
    }

    pub fn cards_put_away(&mut self) -> Result<Deck, Unread> {
        self.deck(lists::CARDS_PUT_AWAY, |schedule| schedule.is_put_away)
    }

    fn deck(&mut self, list: &str, test: impl Fn(Schedule) -> bool) -> Result<Deck, Unread> {
        let (mistakes, repertoire) =
            (self.library.list::<Card>(list, MOST_CARDS), self.repertoire());
        let mistakes = mistakes?.into_iter().filter(|card| test(card.schedule)).collect();
        Ok(Deck { mistakes, lines: repertoire?.select(test) })
    }
}
