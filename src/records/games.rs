//! Where readers put the games that they find.

use super::error::{Entry, ErrorKind};
use super::limits::MAX_GAMES;
use super::text::Text;

pub struct Games<'a> {
    visit: &'a mut dyn FnMut(Entry) -> bool,
    pub count: usize,
    pub wants_more: bool,
}

impl<'a> Games<'a> {
    pub const fn new(visit: &'a mut dyn FnMut(Entry) -> bool) -> Self {
        Self { visit, count: 0, wants_more: true }
    }

    pub fn push(&mut self, entry: Entry) {
        if self.wants_more {
            self.count += 1;
            self.wants_more = self.count <= MAX_GAMES && (self.visit)(entry);
        }
    }

    /// Passes over text between games, such as a title, but not over moves in another format.
    pub fn skip(&mut self, text: Text) {
        if text.count_squares("") > 4 {
            self.push(Err(ErrorKind::Stray.quoting(text)));
        }
    }
}
