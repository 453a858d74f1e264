//! Othello Quest's JSON. A game is any object with `position.moves` or `moves`, however deep it lies.

use super::error::{Entry, ErrorKind, RecordError};
use super::games::Games;
use super::json::Json;
use super::limits::{MAX_DEPTH, TooDeep};
use super::replay::Replay;
use super::text::{Text, is_letter, is_space};
use super::{cells, date};
use crate::tree::XOT_MOVES;
use serde::Deserialize;

/// Reads every game of a text that starts with an object. An array of objects is read one object at
/// a time, as a log with a game a line is.
pub fn read(mut text: Text, games: &mut Games) -> Result<(), TooDeep> {
    while !text.is_empty() && games.wants_more {
        match parse(&take_object(&mut text)?) {
            Ok(json) => find_games(&json, games),
            Err(error) => {
                games.push(Err(error));
                break;
            }
        }
        games.skip(text.until('{'));
    }
    Ok(())
}

/// Moves past an object, and returns it on one line and without what Python and hand edits add to
/// JSON: `NaN`, `Infinity` and trailing commas.
fn take_object(text: &mut Text) -> Result<String, TooDeep> {
    let (mut json, mut depth, mut in_string, mut is_escaped) = (String::new(), 0, false, false);
    loop {
        if !in_string && (text.starts_with("NaN") || text.starts_with("Infinity")) {
            text.take(is_letter);
            json.push('0');
        }
        let Some(character) = text.bump_exact() else { return Ok(json) };
        match character {
            '"' if !is_escaped => in_string = !in_string,
            _ if in_string => {}
            '{' | '[' if depth == MAX_DEPTH => return Err(TooDeep),
            '{' | '[' => depth += 1,
            '}' | ']' if depth <= 1 => return Ok(format!("{json}{character}")),
            '}' | ']' => depth -= 1,
            ',' if text.after(is_space).at("}]") => continue,
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
        // JSON treats both as white space. Without line feeds, an error's column is its offset in
        // the text.
        json.push(if character == '\n' { '\r' } else { character });
    }
}

fn parse(json: &str) -> Result<Json, RecordError> {
    let mut parser = serde_json::Deserializer::from_str(json);
    // `take_object` has checked the depth, against a higher limit than the parser's.
    parser.disable_recursion_limit();
    Json::deserialize(&mut parser).map_err(|error| {
        let (kind, end) = if error.is_eof() {
            (ErrorKind::CutShort, json.len())
        } else {
            let starts = json.char_indices().map(|(at, _)| at);
            (
                ErrorKind::Unexpected,
                starts.take_while(|&at| at < error.column()).last().unwrap_or(0),
            )
        };
        let (read, rest) = json.split_at(end);
        RecordError { ply: Text(read).count_squares("\""), ..kind.quoting(Text(rest)) }
    })
}

fn find_games(json: &Json, games: &mut Games) {
    match json {
        Json::Array(items) => items.iter().for_each(|item| find_games(item, games)),
        _ if matches!(member(json, "players"), Json::Array(_))
            || !matches!(field(json, "moves"), Json::Nothing) =>
        {
            games.push(read_game(json));
        }
        Json::Object(members) => members.iter().for_each(|(_, value)| find_games(value, games)),
        _ => {}
    }
}

/// The member with this name in any case, or null.
fn member<'a>(json: &'a Json, name: &str) -> &'a Json {
    let Json::Object(members) = json else { return &Json::Nothing };
    members
        .iter()
        .find(|(key, _)| key.eq_ignore_ascii_case(name))
        .map_or(&Json::Nothing, |(_, value)| value)
}

/// A member of the object's `position`, or else of the object.
fn field<'a>(json: &'a Json, name: &str) -> &'a Json {
    match member(member(json, "position"), name) {
        Json::Nothing => member(json, name),
        found => found,
    }
}

fn items<'a>(json: &'a Json, name: &str) -> &'a [Json] {
    if let Json::Array(items) = field(json, name) { items } else { &[] }
}

/// The text of a field, or of `json` itself if that is no object.
fn scalar(json: &Json, name: &str) -> String {
    match if matches!(json, Json::Object(_)) { field(json, name) } else { json } {
        Json::Scalar(text) => text.clone(),
        _ => String::new(),
    }
}

fn read_game(json: &Json) -> Entry {
    let (mut game, kind) = (Replay::default(), scalar(json, "gtype"));
    if !Text(&kind).take(is_letter).is_any(&["", "reversi", "reversix", "othello"]) {
        game.fail(ErrorKind::OtherGame.quoting(Text(&kind)));
    }
    game.check_size(Text(&scalar(json, "size")));
    for (color, player) in ["Black", "White"].into_iter().zip(items(json, "players")) {
        game.set_tag(color, Text(&scalar(player, "name")));
    }
    // As in "2024-12-24T09:30:00.000Z". The day is that of UTC.
    if let Some((date, _)) = date::split(Text(&scalar(json, "created"))) {
        game.set_tag("Date", Text(&date));
    }
    read_start(json, &mut game);
    // "reversix" deals the first moves from a list of even openings, which `startPos` may hold.
    let is_xot = Text(&kind).take(is_letter).is("reversix");
    match game.ply() {
        0 | XOT_MOVES if is_xot => game.set_tag("Variant", Text("XOT")),
        0 => {}
        dealt => game.set_tag("Dealt", Text(&dealt.to_string())),
    }
    if !matches!(field(json, "moves"), Json::Scalar(_) | Json::Array(_)) {
        game.fail(ErrorKind::NoMoves);
    }
    play_transcript(Text(&scalar(json, "moves")), &mut game);
    for entry in items(json, "moves") {
        match &*scalar(entry, "m") {
            // An entry without a move marks a resignation or a timeout.
            "" => _ = game.stated.read(Text(&scalar(entry, "s")), Some(game.end().side())),
            square => game.play_field(Text(square), None),
        }
    }
    game.finish()
}

/// The start is a position, or the moves of a dealt opening.
fn read_start(json: &Json, game: &mut Replay) {
    // "start" may also be the time at which the game began.
    let start = Some(scalar(json, "start")).filter(|it| Text(it).at("abcdefghxow-.*"));
    let named = ["startPos", "start_pos"].map(|name| scalar(json, name));
    let handicap = scalar(json, "handicap");
    match named.into_iter().find(|it| !it.is_empty()).or(start).as_deref().map(Text) {
        Some(moves) if moves.at_square() => play_transcript(moves, game),
        Some(position) => cells::read_position(position, game),
        None if Text(&handicap).is_any(&["", "0", "false", "none"]) => {}
        None => game.fail(ErrorKind::Handicap.quoting(Text(&handicap))),
    }
}

/// Plays moves of two characters each.
fn play_transcript(mut moves: Text, game: &mut Replay) {
    loop {
        moves.take(" ,");
        let start = moves;
        if moves.bump().is_none() {
            break;
        }
        moves.bump();
        game.play_field(start.up_to(moves), None);
    }
}
