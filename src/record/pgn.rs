//! PGN: its tags, and its writer. The moves below the tags are read as any move list is.

use super::lines::{is_among, split_digits, split_while};
use super::{Record, RecordError, black_margin, diagram, push_escaped, replay::Replay};
use crate::rules::{Color, Position};

/// Word processors curl the quotes.
const fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”')
}

/// The name of the tag that `text` starts with, as in `[Black "`.
pub fn tag_name(text: &str) -> Option<&str> {
    let text = text.strip_prefix('[')?.trim_ascii_start();
    let (name, rest) = split_while(text, &|it| it.is_ascii_alphanumeric() || it == '_');
    (name.len() > 2 && rest.trim_ascii_start().starts_with(is_quote)).then_some(name)
}

/// What the tags of one game have said.
#[derive(Default)]
pub struct Tags {
    pub has_moves: bool,
    has_event: bool,
    has_result: bool,
    has_position: bool,
}

impl Tags {
    /// Whether a tag with this name belongs to the next game.
    pub fn are_ended_by(&self, name: &str) -> bool {
        self.has_moves || self.has_event && name == "Event"
    }

    /// Whether a game that the text ends in, before its closing result, has lost moves.
    pub fn promise_more(&self, game: &Replay) -> bool {
        !game.is_over() && (self.has_result || !self.has_moves && !self.has_position)
    }

    /// Applies the tag that `text` starts with to `game`, and returns the rest.
    pub fn read<'a>(&mut self, name: &str, text: &'a str, game: &mut Replay) -> &'a str {
        let Some((value, rest)) = split_value(text) else {
            game.unexpected(text);
            return "";
        };
        let value = value.trim_ascii();
        let is = |names| is_among(name, names);
        self.has_event |= is("event");
        if is("black white") {
            game.set_name(if is("black") { Color::Black } else { Color::White }, value);
        } else if is("result") {
            self.has_result = !split_digits(value).0.is_empty();
        } else if is("fen setup position") && value.len() > 1 {
            // `SetUp "1"` only announces the FEN tag.
            self.has_position = true;
            game.set_up(diagram::parse(value));
        } else if is("variant game") && value.get(..4).is_some_and(|it| is_among(it, "anti")) {
            game.fail(RecordError::anti());
        } else if is("size boardsize")
            || is("variant") && split_digits(value).1.starts_with('x') && !value.starts_with('x')
        {
            game.check_size(value);
        }
        rest
    }
}

/// A tag's value and the text after the tag. A quote ends the value only before the bracket,
/// since many programs do not escape the quotes in a name.
fn split_value(tag: &str) -> Option<(String, &str)> {
    let mut characters = split_while(tag.trim_ascii_end(), &|it| !is_quote(it)).1.chars();
    let straight = characters.next()? == '"';
    let mut value = String::new();
    loop {
        let character = characters.next()?;
        let rest = characters.as_str();
        if character == '\\' && rest.starts_with(['\\', '"']) && rest != "\"]" {
            value.push(characters.next()?);
        } else if (character == '"' || !straight && is_quote(character))
            && let Some(rest) = rest.trim_ascii_start().strip_prefix(']')
        {
            return Some((value, rest));
        } else {
            value.push(character);
        }
    }
}

pub fn write(record: &Record) -> String {
    let game = &record.game;
    let result = match black_margin(game) {
        Some(margin) => format!("{}-{}", 32 + margin / 2, 32 - margin / 2),
        None => "*".to_owned(),
    };
    let mut out = String::new();
    let mut tag = |name: &str, value: &str| {
        out += &format!("[{name} \"");
        push_escaped(&mut out, value, '"');
        out += "\"]\n";
    };
    tag("Event", "?");
    tag("Site", "?");
    tag("Date", "????.??.??");
    tag("Round", "-");
    tag("Black", record.black.as_deref().unwrap_or("?"));
    tag("White", record.white.as_deref().unwrap_or("?"));
    tag("Result", &result);
    if game.start() != Position::START {
        tag("SetUp", "1");
        tag("FEN", &game.start().to_string());
    }
    // Turns count passes too, so that each number heads a move by Black and one by White.
    let first = usize::from(game.start().side() == Color::White);
    let mut turn = first;
    let mut push = |text: &str| {
        if turn == first || turn % 2 == 0 {
            out.push(if turn == first || turn % 12 == 0 { '\n' } else { ' ' });
            out += &format!("{}{}", turn / 2 + 1, if turn % 2 == 0 { "." } else { "..." });
        }
        out.push(' ');
        out += text;
        turn += 1;
    };
    for played in game.history() {
        push(&played.square.to_string());
        if played.forces_pass() {
            push("--");
        }
    }
    out.push(if game.moves().is_empty() { '\n' } else { ' ' });
    out + &result + "\n"
}
