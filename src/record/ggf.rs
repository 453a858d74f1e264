//! GGF, the format of the Generic Game Server and NBoard: its own properties, and its writer.

use super::lines::{split_digits, split_letters, split_while};
use super::{Record, RecordError, black_margin, diagram, replay::Replay};
use crate::rules::Color;

/// Reads `TY`: a board size among letters, such as `s8r20` for a synchronous random start.
pub fn read_type(value: &str, game: &mut Replay) {
    let (before, rest) = split_letters(value);
    let (size, after) = split_digits(rest);
    game.check_size(size);
    if before.bytes().chain(after.bytes()).any(|flag| flag.eq_ignore_ascii_case(&b'a')) {
        game.fail(RecordError::anti());
    }
}

/// Reads `BO`: the board size, the cells and the side to move.
pub fn read_board(value: &str, game: &mut Replay) {
    let (size, cells) = split_digits(value);
    game.check_size(size);
    game.set_up(diagram::parse(cells));
}

/// Whether a backslash escapes what `text` starts with. GGF has no escapes, but some writers
/// borrow SGF's, so a bracket counts as escaped unless the record plainly goes on after it.
pub fn is_escaped(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(']') else { return text.starts_with('\\') };
    let (name, rest) = split_while(rest.trim_ascii_start(), &|it| it.is_ascii_uppercase());
    !rest.starts_with(if name.is_empty() { ";)" } else { "[" })
}

pub fn write(record: &Record) -> String {
    let game = &record.game;
    let mut out = String::from("(;GM[Othello]PC[Outflank]");
    for (property, name) in [("PB[", &record.black), ("PW[", &record.white)] {
        out += property;
        // Other programs know no escapes, so what would end the name or the game is replaced.
        for character in name.as_deref().unwrap_or("").chars() {
            out.push(match character {
                '[' => '(',
                ']' => ')',
                '\\' => '/',
                ';' => ',',
                _ => character.max(' '),
            });
        }
        out.push(']');
    }
    out += &match black_margin(game) {
        Some(margin) => format!("RE[{}{margin}.000]", if margin < 0 { "" } else { "+" }),
        None => "RE[?]".to_owned(),
    };
    out += "TI[0]TY[8]BO[8 ";
    for cell in game.start().to_string().chars() {
        out.push(if cell == 'X' { '*' } else { cell });
    }
    out.push(']');
    for played in game.history() {
        let (mover, pass) =
            if played.color() == Color::Black { ("B", "W[PA]") } else { ("W", "B[PA]") };
        out += &format!("{mover}[{}]", played.square).to_ascii_uppercase();
        if played.forces_pass() {
            out += pass;
        }
    }
    out + ";)"
}
