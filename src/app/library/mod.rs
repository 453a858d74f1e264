//! All the games and results under one storage key, and the writes that keep storage the same.

mod batch;
mod format;
mod habits;
mod history;
mod merge;
mod results;
mod room;
mod stored;
mod version1;
mod version2;

pub use batch::Batch;
pub use format::{Place, Setup, StudyPlace, Trouble};
pub use habits::PracticeItem;
pub use room::KEPT_OF_EACH_KIND;
pub use stored::PlaceKind;
pub use version1::fingerprint;

use super::saved_game::SavedGame;
use format::Draft;
use protocol::{GameId, Message, Moves, Setting, Stored, Write};
use results::Results;
use rules::Square;

#[derive(Debug, Default)]
pub struct Library {
    /// The oldest first.
    games: Vec<SavedGame>,
    results: Results,
    /// By [`PlaceKind`].
    places: [Option<Place>; 2],
    /// The settings that were changed on the page. The others stay the owner's to change.
    chosen: Vec<Setting>,
    /// Stored settings that this release cannot use, which are written back unchanged.
    unknown_settings: Vec<serde_json::Value>,
    /// Values of version 1 that wait to be taken in.
    version1: Vec<Stored>,
    unsaved: Vec<GameId>,
    /// The games that another tab removed from storage while this one had them open.
    dropped: Vec<GameId>,
    drafts: Vec<Draft>,
    batch: Batch,
    /// What the last restoring of a file took and left.
    restored: Vec<Message>,
    writes: Vec<Write>,
    revision: u32,
}

impl Library {
    pub fn find(&self, id: GameId) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    /// The newest first.
    pub fn all(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().rev()
    }

    /// A game that the session has open, which nothing removes.
    pub fn game(&self, id: GameId) -> &SavedGame {
        self.find(id).expect("an open game is kept")
    }

    /// Like [`Self::game`], and the game will be saved.
    pub fn change(&mut self, id: GameId) -> &mut SavedGame {
        if !self.unsaved.contains(&id) {
            self.unsaved.push(id);
        }
        self.games.iter_mut().find(|game| game.id == id).expect("an open game is kept")
    }

    /// Has an open game saved again if another tab has removed it from storage.
    pub fn keep_stored(&mut self, id: GameId) {
        if self.dropped.contains(&id) {
            self.dropped.retain(|&other| other != id);
            self.change(id);
        }
    }

    /// Adds a game, or replaces the one with its id. It will be saved.
    pub fn add(&mut self, game: SavedGame) -> GameId {
        let id = game.id;
        self.insert(game);
        self.change(id);
        id
    }

    fn insert(&mut self, game: SavedGame) {
        self.take(game.id);
        let place =
            self.games.partition_point(|other| (other.date, other.id) < (game.date, game.id));
        self.games.insert(place, game);
        self.revision += 1;
    }

    fn take(&mut self, id: GameId) -> Option<SavedGame> {
        let index = self.games.iter().position(|game| game.id == id)?;
        self.revision += 1;
        Some(self.games.remove(index))
    }

    /// Takes in the games of a visit that had no storage until now.
    pub fn adopt(&mut self, other: Self) {
        for game in other.games {
            self.add(game);
        }
    }

    pub const fn revision(&self) -> u32 {
        self.revision
    }

    pub fn has_history(&self) -> bool {
        self.games.iter().any(|game| game.kind().is_some())
    }

    pub fn chosen(&self) -> &[Setting] {
        &self.chosen
    }

    pub fn choose(&mut self, setting: Setting) {
        self.chosen.retain(|chosen| !chosen.is_same_kind(&setting));
        self.chosen.push(setting);
        self.write_chosen();
    }

    pub fn draft(&self, game: GameId, after: &[Square]) -> Option<&str> {
        Some(&self.drafts.iter().find(|it| it.game == game && it.after.0 == after)?.text)
    }

    pub fn set_draft(&mut self, game: GameId, after: &[Square], text: Option<String>) {
        if self.draft(game, after) != text.as_deref() {
            self.drafts.retain(|it| it.game != game || it.after.0 != after);
            self.drafts.extend(text.map(|text| Draft { game, after: Moves(after.to_vec()), text }));
            self.write_drafts();
        }
    }

    /// Where the last visit left off, if that game is still there.
    pub fn place(&self, kind: PlaceKind) -> Option<&Place> {
        self.places[kind as usize].as_ref().filter(|place| self.find(place.game).is_some())
    }

    pub fn is_unsaved(&self, id: GameId) -> bool {
        self.unsaved.contains(&id)
    }

    /// The writes that bring storage up to date.
    pub fn save(&mut self, open: &[GameId], place: Option<(PlaceKind, Place)>) -> Vec<Write> {
        let unsaved = std::mem::take(&mut self.unsaved);
        for &id in &unsaved {
            // Putting it back sorts it by its new date.
            let Some(game) = self.take(id) else { continue };
            self.write_game(&game);
            self.insert(game);
        }
        let has_changed = place.is_some() || !unsaved.is_empty();
        if let Some((kind, place)) = place {
            self.set_place(kind, place);
        }
        if has_changed {
            self.make_room(open);
        }
        std::mem::take(&mut self.writes)
    }
}
