//! A game's details on lines such as `Black: Ann`, as Othello Sensei saves them below the moves.

use super::tokens::{self, Kind};
use crate::replay::Replay;
use crate::text::{Text, is_blank, is_digit};

/// Each detail's name, and its tag if it has one.
const NAMES: [(&str, &str); 12] = [
    ("black", "Black"),
    ("white", "White"),
    ("tournament", "Event"),
    ("event", "Event"),
    ("round", "Round"),
    ("year", "Date"),
    ("date", "Date"),
    ("variant", "Variant"),
    ("black disks", ""),
    ("white disks", ""),
    ("result", ""),
    ("notes", ""),
];

pub struct Detail<'a> {
    name: (&'static str, &'static str),
    value: Text<'a>,
}

impl<'a> Detail<'a> {
    /// The detail on the line that `text` starts with. Its value may look more like moves if the line
    /// `follows_detail`.
    pub fn of(mut text: Text<'a>, follows_detail: bool) -> Option<Self> {
        let written = text.until(":\n").trimmed();
        let name = *NAMES.iter().find(|(name, _)| written.is(name)).filter(|_| text.eat(':'))?;
        let value = text.after(is_blank).until('\n').trimmed();
        let (first, squares) = (tokens::take(&mut { value }, Kind::Word), value.count_squares(""));
        let is_detail = match name.0 {
            _ if value.is_empty() => true,
            "notes" if follows_detail => true,
            // Alone, it is read as any other result is.
            "result" => follows_detail && squares == 0,
            // So long a value may be a position.
            _ if value.length() >= 64 && !follows_detail => false,
            // A color may also lead a move, a count of discs or a result.
            "black" | "white" if follows_detail => !first.is_move() || value.length() > 2 * squares,
            "black" | "white" => first.is_word() && squares == 0 && !value.contains(':'),
            _ => squares < 2,
        };
        is_detail.then_some(Self { name, value })
    }

    pub fn apply(&self, game: &mut Replay) {
        let Self { name: (name, tag), value } = *self;
        match name {
            "notes" => game.comment(value),
            "result" => _ = game.stated.read(value, None),
            "black disks" if value.at(is_digit) => game.stated.read_black_score(value.number()),
            "black disks" | "white disks" => {}
            _ => game.set_tag(tag, value),
        }
    }
}
