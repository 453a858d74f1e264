//! The element's own game, which stays in place under any screen that is opened over it.

use crate::context::Context;
use crate::library::Value;
use crate::model::{Game, Link, Players, Ranking, Stage};
use crate::place::{Place, Setup};
use crate::preferences::By;
use engine::{Level, openings};
use protocol::{
    Controls, Id, LevelChoice, Message, Notice, Offer, Opening, Opponent, Player, Setting, Settings,
};
use records::tree::Tree;
use rules::{Color, MoveLine, Position, Square, SquareSet};
use std::rc::Rc;

/// a1, h8, h1 and a8: the second corner is opposite the first.
const HANDICAP_CORNERS: [u32; 4] = [0, 63, 7, 56];

#[derive(Debug)]
pub struct Table {
    pub game: Rc<Game>,
    /// The game that undo brings back, until a human moves in the new one.
    pub previous: Option<Rc<Game>>,
    /// The finished game of which `game` is a copy, until a move is made in that.
    pub original: Option<Rc<Game>>,
    /// The visitor's own table, while a game by link is open beside it.
    pub own: Option<Box<Table>>,
    /// The record that the page gave, and the fingerprint of its text.
    pub page_record: Option<Tree>,
    pub source: Option<String>,
    /// The position that was last set up in the editor.
    pub setup: Option<Setup>,
    /// Whether the page has changed a player since the game ended, which then holds in its copy.
    pub is_reseated: bool,
    /// Whether this tab has changed the game during this action.
    pub is_changed: bool,
    /// Whether the last move came from another tab, and nothing was done here since.
    pub is_watched: bool,
}

impl Table {
    pub fn new(game: impl Into<Rc<Game>>) -> Self {
        Self {
            game: game.into(),
            previous: None,
            original: None,
            own: None,
            page_record: None,
            source: None,
            setup: None,
            is_reseated: false,
            is_changed: false,
            is_watched: false,
        }
    }

    pub fn own(&self) -> &Self {
        self.own.as_deref().unwrap_or(self)
    }

    /// Gives the visitor their own game back.
    pub fn end_visit(&mut self) {
        if let Some(own) = self.own.take() {
            *self = Self { setup: self.setup, ..*own };
        }
    }

    /// Without the screens.
    pub fn place(&self) -> Place {
        let (own, id) = (self.own(), |game: &Option<Rc<Game>>| game.as_ref().map(|game| game.id));
        let (previous, original) = (id(&own.previous), id(&own.original));
        let source = own.source.clone();
        Place {
            game: own.game.id,
            previous,
            original,
            source,
            setup: self.setup,
            screens: Vec::new(),
        }
    }
}

impl Game {
    /// One that begins here, with the moves that were dealt.
    pub fn fresh(id: Id, date: u64, dealt: &MoveLine) -> Self {
        let (count, helped) = (dealt.moves().len(), dealt.start() != Position::START);
        let game = Self::new(id, date, dealt.into());
        Self { dealt: count, inherited: count, ranking: Ranking::Fresh, helped, ..game }
    }
}

impl Context {
    /// Who plays the game on the table. Until a human moves, the settings say. Only the page can
    /// supply its own opponent, or take it away.
    pub fn players(&self) -> Players {
        let (game, settings) = (&self.table.game, self.settings());
        let is_external = settings.opponent == Opponent::External;
        let is_seated = match game.stage {
            Stage::Untouched => self.table.original.is_some() && !self.table.is_reseated,
            Stage::Unfinished if game.link().is_some() => true,
            Stage::Unfinished => is_external == (game.players.opponent() == Opponent::External),
            Stage::Finished => true,
        };
        let side = game.players.side().filter(|_| !is_external).unwrap_or(settings.side);
        if is_seated { game.players } else { self.seat(settings.opponent, side) }
    }

    fn seat(&self, opponent: Opponent, side: Color) -> Players {
        match (opponent, self.settings().level) {
            (Opponent::Computer, LevelChoice::Fixed(level)) => {
                Players::Computer { side, level, matched: false }
            }
            (Opponent::Computer, LevelChoice::Auto) => {
                Players::Computer { side, level: self.matched_level, matched: true }
            }
            (Opponent::Human, _) => Players::Two,
            (Opponent::Link, _) => Players::Link(Link {
                id: self.table.game.id,
                side,
                is_side_known: true,
                sent: None,
            }),
            (Opponent::External, _) => Players::External { side },
        }
    }

    /// The page's change of a player takes effect at once, even during a game.
    pub fn reseat(&mut self, setting: &Setting) {
        let (players, settings) = (self.players(), self.settings());
        let side = players.side().unwrap_or(settings.side);
        let seated = match (setting, players) {
            (&Setting::Side { value }, Players::Link(link)) => {
                Players::Link(Link { side: value, ..link })
            }
            (&Setting::Side { value }, Players::Computer { level, matched, .. }) => {
                Players::Computer { side: value, level, matched }
            }
            (&Setting::Side { value }, _) => self.seat(players.opponent(), value),
            (&Setting::Opponent { value }, _) if value != players.opponent() => {
                self.seat(value, side)
            }
            (Setting::Level { .. }, Players::Computer { .. }) => {
                self.seat(Opponent::Computer, side)
            }
            _ => return,
        };
        self.table.is_reseated |= self.table.game.is_finished();
        let game = &self.table.game;
        if !game.is_finished()
            && game.players != Players::Elsewhere
            && game.ranking != Ranking::Fresh
        {
            self.change_game(|game| game.players = seated);
        }
    }

    /// The name that the page gives to a player of its game.
    pub fn given_name(&self, color: Color) -> Option<String> {
        let Settings { black_name, white_name, .. } = self.settings();
        Some(if color == Color::Black { black_name } else { white_name }.clone())
            .filter(|it| !it.is_empty())
    }

    /// `players`, under the names that the page gives if they are those of its game.
    pub fn with_given_names(&self, game: Option<Id>, mut players: [Player; 2]) -> [Player; 2] {
        for color in [Color::Black, Color::White] {
            if let Some(name) = self.given_name(color).filter(|_| game == Some(self.table.game.id))
            {
                players[color as usize] = Player::Named { name };
            }
        }
        players
    }

    /// Changes the game on the table, and saves it with any result.
    pub fn change_game(&mut self, change: impl FnOnce(&mut Game)) {
        change(Rc::make_mut(&mut self.table.game));
        self.save_game();
    }

    fn save_game(&mut self) {
        let game = self.table.game.clone();
        self.table.is_changed = true;
        self.table.is_reseated &= !game.is_listed();
        if let Some(counted) = game.counted() {
            self.library.add(counted);
            counted.tick().into_iter().for_each(|tick| self.library.add(tick));
        }
        if game.is_listed() || Place::key(self.settings().mode).is_some() {
            self.library.put(Value::Game(game));
        }
    }

    /// Puts another game on the table. The old one stays in the library if a human has moved in it.
    pub fn put_on_table(&mut self, game: impl Into<Rc<Game>>) {
        self.table.end_visit();
        let old = std::mem::replace(&mut self.table.game, game.into());
        let is_told = old.is_under_way()
            && old.id != self.table.game.id
            && self.library.has_database()
            && self.settings().controls == Controls::Full
            && self.settings().opponent != Opponent::External;
        self.notice = is_told.then(|| Notice {
            message: Message::new("game.kept").with("count", old.cursor.last_ply()),
            offer: Some(Offer::Resume { id: old.id }),
            lasting: false,
        });
        (self.table.previous, self.table.original) = (None, None);
    }

    /// Starts a game. Undo brings back the old one if it was under way.
    pub fn begin(&mut self, game: Game) {
        self.table.end_visit();
        let (old, computer) = (&self.table.game, self.computer());
        let mut chosen = old.cursor.line().history().take(old.cursor.ply()).skip(old.dealt);
        let previous = if old.is_finished() || old.cursor.position().is_over() {
            None
        } else if old.is_listed() || chosen.any(|played| Some(played.color()) != computer) {
            Some(old.clone())
        } else {
            self.table.previous.clone()
        };
        drop(chosen);
        self.put_on_table(game);
        self.table.previous = previous;
        self.save_game();
    }

    pub fn begin_fresh(&mut self) {
        let (id, line) = (self.new_id(), self.opening_line());
        self.begin(Game::fresh(id, self.now, &line));
    }

    /// Starts a game from the end of `line`, with the visitor as `side`.
    pub fn begin_from(&mut self, line: &MoveLine, side: Color) {
        if *line == MoveLine::default() {
            let id = self.new_id();
            return self.begin(Game::fresh(id, self.now, line));
        }
        let players = Players::Computer { side, level: Level::Easy, matched: false };
        let game = self.new_game(line.into());
        self.begin(Game { players, inherited: line.moves().len(), ..game });
    }

    /// Goes on with a game, whose opponent becomes that of the next game too.
    pub fn resume(&mut self, game: Rc<Game>) {
        self.put_on_table(game);
        self.table.is_changed = true;
        let players = self.players();
        self.change_setting(Setting::Opponent { value: players.opponent() }, By::Player);
        if let Players::Computer { level, matched, .. } = players {
            let value = if matched { LevelChoice::Auto } else { LevelChoice::Fixed(level) };
            self.change_setting(Setting::Level { value }, By::Player);
        }
    }

    /// Opens a game by link, and leaves the visitor's own game as it is.
    pub fn visit(&mut self, game: Rc<Game>) {
        self.table.end_visit();
        if game.id == self.table.game.id {
            self.table.game = game;
        } else {
            let visit = Table { setup: self.table.setup, ..Table::new(game) };
            self.table.own = Some(Box::new(std::mem::replace(&mut self.table, visit)));
        }
    }

    /// Clears the table of a game that is being deleted.
    pub fn take_off_table(&mut self, id: Id) {
        if self.table.game.id == id || self.table.own().game.id == id {
            self.table.end_visit();
        }
        self.table.previous.take_if(|game| game.id == id);
        self.table.original.take_if(|game| game.id == id);
        if self.table.game.id == id {
            self.reset_table();
            self.table.is_changed = true;
        }
    }

    /// Puts the page's record on the table, or else a fresh game.
    pub fn reset_table(&mut self) {
        let (id, line) = (self.new_id(), self.opening_line());
        let mut game = match self.table.page_record.clone() {
            Some(record) => Game::new(id, self.now, record),
            None => Game::fresh(id, self.now, &line),
        };
        game.cursor.go_to(self.settings().ply.unwrap_or(usize::MAX));
        (self.table.game, self.table.previous, self.table.original) = (Rc::new(game), None, None);
    }

    /// Sets up a game in which no human has moved as the settings now ask. True if that changed it.
    pub fn refit_untouched_game(&mut self) -> bool {
        let (game, settings) = (&self.table.game, self.settings());
        let seated = self.seat(settings.opponent, settings.side);
        // A new opponent does not take over the first move of the one before.
        let fits = game.record.start() == start_position(settings)
            && (game.dealt > 0) == (settings.opening == Opening::Random)
            && (game.ranking == Ranking::Fresh
                || (game.players.opponent(), game.players.side())
                    == (seated.opponent(), seated.side()));
        if fits || game.is_listed() || game.ranking == Ranking::Unranked || !self.is_for_play() {
            return false;
        }
        let (id, line) = (game.id, self.opening_line());
        self.table.game = Rc::new(Game::fresh(id, self.now, &line));
        self.save_game();
        true
    }

    fn opening_line(&mut self) -> MoveLine {
        if !self.is_for_play() {
            return MoveLine::default();
        }
        let mut line = MoveLine::new(start_position(self.settings()));
        if self.settings().opening == Opening::Random {
            openings::deal(&mut self.rng).moves().iter().all(|&square| line.play(square).is_ok());
        }
        line
    }

    /// Its color, if it plays the game on the table.
    pub fn computer(&self) -> Option<Color> {
        if let Players::Computer { side, .. } = self.players() { Some(!side) } else { None }
    }

    /// Whether a game may be looked into: not while someone elsewhere is playing it.
    pub fn allows_coach(&self, game: &Game) -> bool {
        let players = if game.id == self.table.game.id { self.players() } else { game.players };
        match players {
            _ if game.is_finished() || !self.is_for_play() => true,
            Players::Link(_) => !game.is_listed(),
            Players::External { .. } => {
                game.id != self.table.game.id || game.cursor.position().is_over()
            }
            _ => true,
        }
    }

    /// Marks game `id` as helped if it is being played, and says so if that costs a tick.
    pub fn note_help(&mut self, id: Option<Id>, key: &'static str) {
        let game = &self.table.game;
        if id != Some(game.id) || game.is_finished() || game.helped || !self.is_for_play() {
            return;
        }
        let is_told = self.computer().is_some()
            && game.ranking != Ranking::Unranked
            && self.settings().controls == Controls::Full;
        self.change_game(|game| game.helped = true);
        if is_told && !self.offers_undelete() {
            self.tell(Message::new(key));
        }
    }

    /// Takes in what another tab has made of the table's games.
    pub fn follow_table(&mut self) {
        let (library, table) = (&mut self.library, &mut self.table);
        let before = table.game.clone();
        let own = table.own.as_deref_mut().into_iter();
        let own =
            own.flat_map(|own| [Some(&mut own.game), own.previous.as_mut(), own.original.as_mut()]);
        let games = [Some(&mut table.game), table.previous.as_mut(), table.original.as_mut()];
        games.into_iter().chain(own).flatten().for_each(|game| library.follow(game));
        if before.cursor != table.game.cursor {
            table.is_watched = true;
            table.previous.take_if(|_| table.game.is_listed());
            table.original.take_if(|_| table.game.is_listed());
        }
    }
}

fn start_position(settings: &Settings) -> Position {
    let favored =
        if settings.opponent == Opponent::Computer { settings.side } else { Color::Black };
    let corners: SquareSet =
        HANDICAP_CORNERS.into_iter().take(settings.handicap).map(Square::from_index).collect();
    let discs = |color| {
        Position::START.discs(color) | if color == favored { corners } else { SquareSet::EMPTY }
    };
    Position::from_discs(discs(Color::Black), discs(Color::White), Color::Black)
}
