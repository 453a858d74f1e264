//! What all activities share.

use super::knowledge::Knowledge;
use super::library::{Library, Setup, fingerprint};
use super::saved_game::{Kind, SavedGame};
use fastrand::Rng;
use protocol::{
    Controls, Event, GameId, Message, Mode, Notice, Offer, Opponent, Player, Settings, to_json,
};
use records::tree::Tree;
use rules::Color;

#[derive(Debug)]
pub struct Context {
    pub library: Library,
    pub knowledge: Knowledge,
    /// The settings in force: the page's, under those that the player chose.
    pub settings: Settings,
    pub table: Table,
    pub notice: Option<Notice>,
    pub events: Vec<Event>,
    pub rng: Rng,
    /// In milliseconds since 1970.
    pub now: u64,
}

/// The element's own game, which stays in place under any activity that is opened over it.
#[derive(Debug, Default)]
pub struct Table {
    pub game: GameId,
    /// The game that undo brings back, until a human moves in the new one.
    pub previous: Option<GameId>,
    /// The record that the page gave, and the fingerprint of its text.
    pub page_record: Option<Tree>,
    pub source: Option<String>,
    /// The last game in which this tab made a move.
    pub moved_in: Option<GameId>,
    /// The position that was last set up in the editor.
    pub setup: Option<Setup>,
}

impl Context {
    pub fn new(seed: u64) -> Self {
        let mut context = Self {
            library: Library::default(),
            knowledge: Knowledge::default(),
            settings: Settings::default(),
            table: Table::default(),
            notice: None,
            events: Vec::new(),
            rng: Rng::with_seed(seed),
            now: 0,
        };
        context.table.game = context.add_game(Tree::default());
        context
    }

    pub fn game(&self) -> &SavedGame {
        self.library.game(self.table.game)
    }

    pub fn game_mut(&mut self) -> &mut SavedGame {
        self.library.change(self.table.game)
    }

    pub fn add_game(&mut self, tree: Tree) -> GameId {
        let id = self.rng.u64(..) >> 15;
        self.library.add(SavedGame::new(id, self.now, tree, self.settings.side))
    }

    /// Adds a record, unless the visitor has studied that very record before.
    pub fn add_record(&mut self, tree: Tree) -> GameId {
        let origin = Some(fingerprint(&to_json(&tree)));
        self.study_of(&origin).unwrap_or_else(|| {
            let id = self.add_game(tree);
            self.library.change(id).origin = origin;
            id
        })
    }

    pub fn study_of(&self, origin: &Option<String>) -> Option<GameId> {
        let mut studies = self.library.all().filter(|game| game.kind() == Some(Kind::Study));
        Some(studies.find(|game| origin.is_some() && game.origin == *origin)?.id)
    }

    /// Who plays the other side of the game on the table. Only the page can supply its own opponent.
    pub fn opponent(&self) -> Opponent {
        match (self.settings.opponent, self.game().opponent) {
            (seed @ Opponent::External, _) | (seed, None | Some(Opponent::External)) => seed,
            (_, Some(own)) => own,
        }
    }

    /// The name that the page gives to a player of game `id`.
    pub fn given_name(&self, id: GameId, color: Color) -> Option<String> {
        let Settings { black_name, white_name, .. } = &self.settings;
        let name = if color == Color::Black { black_name } else { white_name };
        (id == self.table.game && !name.is_empty()).then(|| name.clone())
    }

    pub fn player(&self, id: GameId, color: Color) -> Player {
        let named = self.given_name(id, color).map(|name| Player::Named { name });
        named.unwrap_or_else(|| self.library.game(id).player(color))
    }

    /// Whether a game can be started from the position in a study or the editor.
    pub const fn can_start_games(&self) -> bool {
        self.is_for_play() || self.settings.guest && matches!(self.settings.mode, Mode::Replay)
    }

    /// Puts another game on the table. The old one stays in the library if a human has moved in it.
    pub fn put_on_table(&mut self, id: GameId) {
        let old = self.game();
        let is_told = old.kind() == Some(Kind::Unfinished)
            && old.id != id
            && self.settings.controls == Controls::Full
            && self.settings.opponent != Opponent::External;
        self.notice = is_told.then(|| Notice {
            message: Message::new("game.kept").with("count", old.cursor.last_ply()),
            offer: Some(Offer::Resume { id: old.id }),
        });
        (self.table.game, self.table.previous) = (id, None);
    }

    /// Whether the game on the table is there to be played, and not just to be looked at.
    pub const fn is_for_play(&self) -> bool {
        matches!(self.settings.mode, Mode::Play | Mode::Edit)
    }

    /// Marks game `id` as helped, if it is the one that is being played.
    pub fn note_help(&mut self, id: GameId) {
        let game = self.game();
        if id == game.id && game.result.is_none() && !game.helped && self.is_for_play() {
            self.game_mut().helped = true;
        }
    }

    pub fn tell(&mut self, message: Message) {
        self.notice = Some(Notice { message, offer: None });
    }
}
