//! Where readers put the games that they find.

use super::choice::{Choice, Doubts, MOST_CHOICES, Reading};
use super::error::{Entry, ErrorKind};
use super::limits::MAX_GAMES;
use super::text::Text;

/// The most games whose readings are kept for one choice.
const MOST_READINGS: usize = 1000;

pub struct Games<'a> {
    visit: &'a mut dyn FnMut(Entry) -> bool,
    pub count: usize,
    pub wants_more: bool,
    /// How doubtful lines are read, the games that this has given, and the most such lines in one.
    pub choice: Option<Choice>,
    pub readings: Vec<Reading>,
    pub most_doubts: usize,
}

impl<'a> Games<'a> {
    pub const fn new(visit: &'a mut dyn FnMut(Entry) -> bool) -> Self {
        Self {
            visit,
            count: 0,
            wants_more: true,
            choice: None,
            readings: Vec::new(),
            most_doubts: 0,
        }
    }

    pub fn push(&mut self, entry: Entry) {
        if self.wants_more {
            self.count += 1;
            self.wants_more = self.count <= MAX_GAMES && (self.visit)(entry);
        }
    }

    /// As [`Self::push`], for a game in which a choice may have settled some lines.
    pub fn push_read_as(&mut self, entry: Entry, doubts: Doubts) {
        let Doubts { count, first_line: line, as_moves } = doubts;
        self.most_doubts = self.most_doubts.max(count.min(MOST_CHOICES));
        match (entry, self.choice) {
            // A choice for more lines than the game has would only repeat a reading.
            (Ok(game), Some(choice)) if count > 0 && choice >> count.min(MOST_CHOICES) == 0 => {
                self.readings.push(Reading { line, as_moves, game });
                self.wants_more = self.readings.len() < MOST_READINGS;
            }
            (entry, _) => self.push(entry),
        }
    }

    /// Passes over text between games, such as a title, but not over moves in another format.
    pub fn skip(&mut self, text: Text) {
        if text.count_squares("") > 4 {
            self.push(Err(ErrorKind::Stray.quoting(text)));
        }
    }
}
