//! Takes in games from outside, such as a History file, without losing either copy.

use super::Library;
use super::format::{Backup, Trouble, VERSION, game_from, read};
use super::version2;
use crate::saved_game::SavedGame;
use protocol::{GameId, Message};
use records::tree::Node;

/// Whether `node` has every move and comment of `other`.
fn covers(node: &Node, other: &Node) -> bool {
    let has = |(square, theirs): &(_, Node)| {
        node.next.iter().any(|(own_square, own)| own_square == square && covers(own, theirs))
    };
    node.has_notes_of(other) && other.next.iter().all(has)
}

/// Whether `game` is `other`, or a later state of it.
fn supersedes(game: &SavedGame, other: &SavedGame) -> bool {
    game.tree.start() == other.tree.start()
        && covers(game.tree.root(), other.tree.root())
        && (other.result.is_none() || game.result.is_some() && game.line() == other.line())
}

impl Library {
    /// Returns the id under which it is kept. A copy that has gone its own way gets the next one.
    pub(super) fn merge(&mut self, mut game: SavedGame) -> GameId {
        while let Some(known) = self.find(game.id) {
            let adds_review = game.verdicts.len() > known.verdicts.len();
            let (is_newer, is_older) = (supersedes(&game, known), supersedes(known, &game));
            if is_older && !(is_newer && (adds_review || game.date > known.date)) {
                return game.id;
            }
            if is_newer {
                if !adds_review && game.line().moves().starts_with(known.line().moves()) {
                    game.take_review_of(known);
                }
                game.result = known.result.or(game.result);
                break;
            }
            // The same game must not reach the tally twice.
            if let Some(result) = game.result.as_mut().filter(|_| known.result.is_some()) {
                result.counted = None;
            }
            game.id += 1;
        }
        self.add(game)
    }

    /// Adds what a History file holds, and says what was taken and what was left.
    pub fn restore(&mut self, text: &str, open: &[GameId]) -> Result<(), Trouble> {
        let (Backup { games, results }, is_old) = match read(text, VERSION) {
            Err(Trouble::Damaged) => (read(text, version2::VERSION)?, true),
            backup => (backup?, false),
        };
        self.results.merge(&results);
        self.write_results();
        let mut ids = Vec::new();
        for stored in games.iter().filter_map(game_from) {
            ids.push(self.merge(if is_old { version2::upgraded(stored) } else { stored }));
        }
        let dropped = self.make_room(open);
        let taken = ids.iter().filter(|&&id| self.find(id).is_some()).count();
        let parts = [
            ("history.restoredDamaged", games.len() - ids.len()),
            ("history.restoredDropped", dropped),
        ];
        let left = parts.into_iter().filter(|(_, count)| *count > 0);
        let left: Vec<_> =
            left.map(|(key, count)| Message::new(key).with("count", count)).collect();
        let key = if left.is_empty() { "history.restored" } else { "history.restoredSome" };
        let first = Message::new(key).with("count", taken).with("total", games.len());
        self.restored = [first].into_iter().chain(left).collect();
        self.revision += 1;
        Ok(())
    }
}
