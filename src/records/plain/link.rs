//! Links that carry a game in their path, query or fragment.

use crate::cells::Cells;
use crate::side;
use crate::text::{LOST, Text};
use rules::{Color, Position};

/// Moves past a word, which may be in brackets, and says whether it is a link.
pub fn take(text: &mut Text) -> bool {
    text.eat('(');
    let mut word = text.until(" \t\n{(");
    let has_fields = word.contains("?#&") && word.contains('=');
    word.until(':');
    has_fields || word.starts_with("://")
}

/// The game in the link that `text` starts with: a position if it has one, then
/// the field that starts with the most squares. Outflank's own `game` field may hold any record.
pub fn find_record(text: Text) -> String {
    let (decoded, mut record) = (decode(text), String::new());
    let (mut link, mut moves, mut most) = (Text(&decoded), Text(""), 1);
    let (mut key, mut side, mut has_side) = (Text(""), None, false);
    while !link.is_empty() {
        let is_game = key.is("game");
        let field = link.until(if is_game { "&" } else { "&\"<>/?#=" });
        let (mut rest, mut cells, mut squares) = (field, Cells::default(), 0);
        cells.scan(&mut { field });
        while rest.take_square().is_some() {
            rest.take(" ,.-_");
            squares += 1;
        }
        if cells.count >= 60 {
            record.extend([field.0, " "]);
            has_side = cells.count > 64;
        } else if key.is_any(&["start_color", "startcolor"]) {
            side = side::color(field);
        } else if is_game && (squares == 1 || rest.contains('[')) || squares > most {
            (moves, most) = (field, squares);
        }
        let name = field.0.strip_prefix("amp;").unwrap_or(field.0);
        key = Text(if link.bump() == Some('=') { name } else { "" });
    }
    if record.is_empty() && side == Some(Color::White) && !moves.is_empty() {
        record.extend([&Position::START.text()[..64], " "]);
    }
    if let Some(side) = side.filter(|_| !record.is_empty() && !has_side) {
        record += if side == Color::Black { "X " } else { "O " };
    }
    record + moves.0
}

/// Percent-decodes the rest of the line. Escapes beyond ASCII become `LOST`, since they can only be
/// in names, never in moves.
fn decode(mut text: Text) -> String {
    let mut decoded = String::new();
    while let Some(character) = text.bump_exact().filter(|it| !matches!(it, '\n' | '\r')) {
        let mut rest = text;
        let mut digit = || rest.bump()?.to_digit(16);
        decoded.push(match (character, digit(), digit()) {
            ('+', ..) => ' ',
            ('%', Some(high), Some(low)) => {
                text = rest;
                if high < 8 { char::from((16 * high + low) as u8) } else { LOST }
            }
            _ => character,
        });
    }
    decoded
}
