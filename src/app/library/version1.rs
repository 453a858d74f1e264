//! Takes in what version 1 stored.
//!
//! Later versions use none of its keys, so a tab that still runs version 1 can destroy nothing. Each game
//! gets its id from its stored form, so that taking it in twice, or in two tabs, makes one game.

use super::format::parse_version;
use super::results::Results;
use super::stored::{game_key, read_setting};
use super::version2::upgraded;
use super::{Library, Place, PlaceKind, StudyPlace, Trouble};
use crate::saved_game::{Computer, GameResult, SavedGame};
use engine::Level;
use protocol::{GameId, Moves, Outcome, Setting, Stored, TallyRow, from_value, to_json};
use records::tree::{Cursor, Tree};
use rules::{Color, Position};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

#[derive(Deserialize)]
struct Line {
    start: Position,
    moves: Moves,
    ply: usize,
    black: Option<String>,
    white: Option<String>,
}

#[derive(Deserialize)]
struct Finished {
    line: Line,
    date: u64,
    level: Option<Level>,
    outcome: Option<Outcome>,
}

#[derive(Deserialize)]
struct Tally {
    levels: Map<String, Value>,
}

#[derive(Deserialize)]
struct InProgress {
    game: Line,
    shelf: Option<Line>,
    study: Option<Line>,
    source: Option<String>,
    /// The text of each setting's attribute.
    settings: Map<String, Value>,
    #[serde(default)]
    scores: bool,
}

/// Tells one record from another without storing what may be megabytes.
pub fn fingerprint(text: &str) -> String {
    let (length, hash) = text.encode_utf16().fold((0, 0_i32), |(length, hash), unit| {
        (length + 1, hash.wrapping_mul(31).wrapping_add(unit.into()))
    });
    format!("{length}:{hash}")
}

fn read_version<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, Trouble> {
    from_value(&parse_version(text, version)?).ok_or(Trouble::Damaged)
}

fn id_from(text: &str) -> GameId {
    let mix = |seed: u64, byte| fastrand::Rng::with_seed(seed ^ u64::from(byte)).u64(..);
    text.bytes().fold(0, mix) >> 15
}

impl Line {
    /// As a game that nobody has touched.
    fn into_game(self, name: &str, date: u64) -> Option<SavedGame> {
        let line = self.moves.replay(self.start).filter(|line| self.ply <= line.moves().len())?;
        let mut tree = Tree::from(&line);
        (tree.tags.black, tree.tags.white) = (self.black, self.white);
        let cursor = Cursor::new(line, self.ply);
        let id = id_from(&(to_json(&cursor) + name));
        Some(SavedGame { cursor, ..SavedGame::new(id, date, tree, Color::Black) })
    }
}

impl Finished {
    fn into_game(self, key: &str) -> Option<SavedGame> {
        let mut game = self.line.into_game(key, self.date)?;
        game.result =
            Some(GameResult { outcome: self.outcome, helped: false, counted: self.level });
        (game.black.human, game.white.human) = (true, true);
        if let Some(level) = self.level {
            // The computer's name is the only trace of its color.
            let tags = &mut game.tree.tags;
            let is_white = tags.white.take_if(|name| name.starts_with("Outflank (")).is_some();
            tags.black.take_if(|_| !is_white);
            let color = if is_white { Color::White } else { Color::Black };
            (game.side, game.computer) = (!color, Some(Computer { color, level }));
            game.seat_mut(color).human = false;
        }
        Some(game)
    }
}

impl Tally {
    fn into_results(self) -> Option<Results> {
        let row = |(level, row): (String, Value)| {
            let count = |name| row.get(name)?.as_u64()?.try_into().ok();
            let [won, lost, drawn] = [count("won")?, count("lost")?, count("drawn")?];
            Some(TallyRow { level: level.parse().ok()?, won, lost, drawn, helped: 0 })
        };
        let totals = self.levels.into_iter().map(row).collect::<Option<_>>()?;
        Some(Results { totals, ..Results::default() })
    }
}

impl InProgress {
    fn settings(&self) -> Option<Vec<Setting>> {
        let setting = |(name, text): (&String, &Value)| {
            let typed = match name.as_str() {
                "think-ms" => {
                    json!({ "type": "thinkMs", "value": text.as_str()?.parse::<u32>().ok()? })
                }
                _ => json!({ "type": name, "value": text }),
            };
            read_setting(&typed)
        };
        let scores = self.scores.then_some(Some(Setting::Scores { value: true }));
        self.settings.iter().map(setting).chain(scores).collect()
    }
}

impl Library {
    /// Notes version 1's game in progress, if it has changed since it was last taken in. That is done
    /// only when a page opens, or every move in an old tab would make a game of its own.
    pub fn note_version1_game(&mut self, values: &[Stored]) {
        if let Some(value) = values.iter().find(|value| value.key == "game")
            && value.text.as_deref().map(fingerprint) != self.results.imported
        {
            self.version1.push(value.clone());
        }
    }

    pub const fn has_version1(&self) -> bool {
        !self.version1.is_empty()
    }

    /// `page_source`, `kind` and `side` are the element's, and supply what version 1 did not store.
    pub fn take_in_version1(
        &mut self,
        page_source: &Option<String>,
        kind: PlaceKind,
        side: Color,
        now: u64,
    ) -> Option<Trouble> {
        let mut trouble = None;
        for Stored { key, text } in std::mem::take(&mut self.version1) {
            let text = text.unwrap_or_default();
            let read = match key.as_str() {
                "game" => read_version(&text, 1).map(|stored| {
                    self.import(stored, page_source, kind, side, now)?;
                    self.results.imported = Some(fingerprint(&text));
                    self.write_results();
                    Some(())
                }),
                "tally" => read_version(&text, 1).map(|tally: Tally| {
                    tally.into_results().map(|totals| self.results.merge(&totals))
                }),
                _ => read_version(&text, 1).map(|finished: Finished| {
                    let id = self.keep_imported(finished.into_game(&key)?);
                    // Left in place, it could pass into version 1's tally and be counted twice.
                    self.remove_after(key.clone(), game_key(id));
                    Some(())
                }),
            };
            let read = read.and_then(|taken| taken.ok_or(Trouble::Damaged));
            trouble = self.set_aside_if_bad(read, &key, &text, now).or(trouble);
        }
        self.revision += 1;
        trouble
    }

    fn keep_imported(&mut self, game: SavedGame) -> GameId {
        let (id, game) = (game.id, upgraded(game));
        if self.find(id).is_none() {
            self.write_game(&game);
            self.insert(game);
        }
        id
    }

    fn import(
        &mut self,
        stored: InProgress,
        page_source: &Option<String>,
        kind: PlaceKind,
        side: Color,
        now: u64,
    ) -> Option<()> {
        let (settings, source) = (stored.settings()?, stored.source);
        let optional = |line: Option<Line>, name| match line {
            Some(line) => line.into_game(name, now).map(Some),
            None => Some(None),
        };
        let game = stored.game.into_game("game", now)?;
        let (shelf, study) = (optional(stored.shelf, "shelf")?, optional(stored.study, "study")?);

        let mut side = side;
        for setting in settings {
            if let Setting::Side { value } = setting {
                side = value;
            }
            if !self.chosen.iter().any(|chosen| chosen.is_same_kind(&setting)) {
                self.choose(setting);
            }
        }
        // Version 1 did not say whether a replay or a game had stored it.
        let kind = if source.is_some() && source == *page_source { kind } else { PlaceKind::Play };
        let mut keep = |mut game: SavedGame, in_play: bool| {
            let line = game.cursor.line();
            let nameless = game.tree.tags.black.is_none() && game.tree.tags.white.is_none();
            let played = in_play && !line.moves().is_empty() && !line.end().is_over();
            game.from_start =
                in_play && source.is_none() && nameless && line.start() == Position::START;
            (game.side, game.seat_mut(side).human) = (side, played);
            let place = StudyPlace { id: game.id, cursor: game.cursor.clone() };
            self.keep_imported(game);
            place
        };
        let previous = shelf.map(|shelf| keep(shelf, true).id);
        let study = study.map(|study| keep(study, false));
        let game = keep(game, kind == PlaceKind::Play).id;
        let busy = self.place(kind).map(|place| self.game(place.game));
        if busy.is_none_or(|game| !game.is_played() || game.result.is_some()) {
            self.set_place(kind, Place { game, previous, study, source, ..Place::default() });
        }
        Some(())
    }
}
