//! Version 1's values, in the form that version 3 gave them.
//!
//! Each game gets its id from its stored form, as it did in versions 2 and 3. So one that they have
//! taken in already is not made twice.

use super::game::{Computer, OldGame, OldResult, Seat};
use super::{OldPlace, StudyPlace};
use engine::Level;
use protocol::{Id, Moves, Opponent, Outcome, Setting, TallyRow, from_value, to_json};
use records::tree::{Cursor, Tree};
use rules::{Color, Position};
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Deserialize)]
struct Line {
    start: Position,
    moves: Moves,
    ply: usize,
    black: Option<String>,
    white: Option<String>,
}

const HUMAN: Option<Seat> = Some(Seat { human: true, level: None });

/// As a game that nobody has touched.
fn read_line(json: &Json, name: &str, date: u64) -> Option<OldGame> {
    let Line { start, moves, ply, black, white } = from_value(json)?;
    let line = moves.replay(start).filter(|line| ply <= line.moves().len())?;
    let mut tree = Tree::from(&line);
    (tree.tags.black, tree.tags.white) = (black, white);
    let cursor = Cursor::new(line, ply);
    let mix = |seed: u64, byte| fastrand::Rng::with_seed(seed ^ u64::from(byte)).u64(..);
    let id: Id = (to_json(&cursor) + name).bytes().fold(0, mix) >> 15;
    Some(OldGame { id, date, tree, cursor, ..OldGame::default() })
}

pub fn finished(key: &str, json: &Json) -> Option<OldGame> {
    let mut game = read_line(&json["line"], key, json["date"].as_u64()?)?;
    let level: Option<Level> = from_value(&json["level"])?;
    let outcome: Option<Outcome> = from_value(&json["outcome"])?;
    game.result = Some(OldResult { outcome, helped: false, counted: level });
    (game.black, game.white, game.opponent) = (HUMAN, HUMAN, Some(Opponent::Human));
    if let Some(level) = level {
        // The computer's name is the only trace of its color.
        let tags = &mut game.tree.tags;
        let is_white = tags.white.take_if(|name| name.starts_with("Outflank (")).is_some();
        tags.black.take_if(|_| !is_white);
        let color = if is_white { Color::White } else { Color::Black };
        game.computer = Some(Computer { color, level });
    }
    Some(game)
}

pub fn tally(json: &Json) -> Option<Vec<TallyRow>> {
    let row = |(level, row): (&String, &Json)| {
        let count = |name| row.get(name)?.as_u64()?.try_into().ok();
        let [won, lost, drawn] = [count("won")?, count("lost")?, count("drawn")?];
        Some(TallyRow { level: level.parse().ok()?, won, lost, drawn, helped: 0 })
    };
    json["levels"].as_object()?.iter().map(row).collect()
}

/// Version 1 stored the text of each setting's attribute.
pub fn settings(json: &Json) -> Option<Vec<Setting>> {
    let setting = |(name, text): (&String, &Json)| {
        Setting::read(&match name.as_str() {
            "think-ms" => {
                json!({ "type": "thinkMs", "value": text.as_str()?.parse::<u32>().ok()? })
            }
            _ => json!({ "type": name, "value": text }),
        })
    };
    let scores = (json["scores"] == true).then_some(Some(Setting::Scores { value: true }));
    json["settings"].as_object()?.iter().map(setting).chain(scores).collect()
}

/// The game in progress, the one that undo brings back, and an open study. It does not say whether a
/// replay or a game stored them, so the element does.
pub fn in_progress(json: &Json, is_replay: bool, now: u64) -> Option<(Vec<OldGame>, OldPlace)> {
    let (source, mut games) = (json["source"].as_str().map(String::from), Vec::new());
    let mut keep = |name, in_play: bool| {
        if json[name].is_null() {
            return Some(None);
        }
        let mut game = read_line(&json[name], name, now)?;
        let (line, tags) = (game.cursor.line(), &game.tree.tags);
        let is_own = source.is_none() && !tags.tell_of_game() && line.start() == Position::START;
        game.from_start = Some(in_play && is_own && line.moves().is_empty());
        game.black = HUMAN.filter(|_| in_play && !line.moves().is_empty() && !line.end().is_over());
        game.studied = Some(name == "study");
        let place = StudyPlace { id: game.id, cursor: game.cursor.clone() };
        games.push(game);
        Some(Some(place))
    };
    let (game, previous) = (keep("game", !is_replay)??.id, keep("shelf", true)?.map(|it| it.id));
    let study = keep("study", false)?;
    Some((games, OldPlace { game, previous, study, source, ..OldPlace::default() }))
}
