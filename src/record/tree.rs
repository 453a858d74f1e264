//! The syntax that GGF and SGF share: `(;NAME[value]…)`. Programs mix the two, so one reader does both.

use super::lines::{is_among, skip_space, split, split_letters, split_while};
use super::{MAX_DEPTH, RecordError, games::Games, ggf, replay::Replay, sgf};
use crate::rules::Color;

/// Whether a game starts here, rather than a wink in a title.
pub fn opens(text: &str) -> bool {
    let node = text.strip_prefix('(').and_then(|it| it.trim_ascii_start().strip_prefix(';'));
    node.is_some_and(|node| {
        let (name, rest) = split_letters(node.trim_ascii_start());
        match rest.trim_ascii_start().bytes().next() {
            Some(b'[') | None => true,
            Some(next) => name.is_empty() && matches!(next, b';' | b'('),
        }
    })
}

/// Splits `text` where its first game starts.
fn split_at_game(text: &str) -> (&str, &str) {
    let opens_at = |&at: &usize| text.get(at..).is_some_and(opens);
    split(text, (0..text.len()).find(opens_at).unwrap_or(text.len()))
}

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    let (mut between, mut rest) = split_at_game(text);
    games.skip(between);
    while !rest.is_empty() && games.wants_more() {
        let mut tree = Tree::default();
        (between, rest) = split_at_game(tree.read(rest)?);
        // A bracket too many would otherwise end the game early, in silence.
        let has_moves = between.as_bytes().windows(2).any(|it| matches!(it, b"B[" | b"W["));
        if has_moves {
            tree.game.unexpected(")");
        }
        games.push(tree.start.finish(tree.game));
        if !has_moves {
            games.skip(between);
        }
    }
    Ok(())
}

#[derive(Default)]
struct Tree {
    game: Replay,
    start: sgf::Start,
    is_ggf: bool,
}

impl Tree {
    /// Reads the main line of the game that `text` starts with, and returns the text after it.
    fn read<'a>(&mut self, mut text: &'a str) -> Result<&'a str, RecordError> {
        let (mut depth, mut on_main_line) = (0, true);
        let mut name = String::new();
        loop {
            text = skip_space(text);
            let (letters, after) = split_letters(text);
            let mut characters = text.chars();
            let first = characters.next();
            let mut rest = characters.as_str();
            match first {
                Some('(') if depth > 0 && rest.starts_with(";GM[") => break,
                Some('(') if depth == MAX_DEPTH => return Err(RecordError::too_deep()),
                Some('(') => depth += 1,
                Some(')') if depth == 1 => return Ok(rest),
                // The main line takes every first branch, so it ends with the first that closes.
                Some(')') => (depth, on_main_line) = (depth - 1, false),
                Some(';') => name.clear(),
                Some('[') => {
                    let Some((value, after)) = self.split_value(rest) else {
                        text = "";
                        break;
                    };
                    if on_main_line {
                        self.apply(&name, &value);
                    }
                    rest = after;
                }
                Some(_) if !letters.is_empty() => {
                    // GGF has names such as `B1`.
                    rest = split_while(after, &|it| it.is_ascii_digit()).1;
                    name = property_name(split(text, text.len() - rest.len()).0);
                    if rest.trim_ascii_start().bytes().next().is_some_and(|next| next != b'[') {
                        self.game.unexpected(text);
                    }
                }
                Some(_) => self.game.unexpected(text),
                None => break,
            }
            text = rest;
        }
        self.game.cut_short();
        Ok(text)
    }

    /// A value without its escapes, and the text after its closing bracket.
    fn split_value<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let (mut value, mut characters) = (String::new(), text.chars());
        loop {
            match characters.next()? {
                ']' => return Some((value, characters.as_str())),
                '\\' if !self.is_ggf || ggf::is_escaped(characters.as_str()) => {
                    match characters.next()? {
                        '\n' | '\r' => {}
                        escaped => value.push(escaped),
                    }
                }
                character => value.push(character),
            }
        }
    }

    fn apply(&mut self, name: &str, value: &str) {
        let (game, value) = (&mut self.game, value.trim_ascii());
        if game.position().is_none() {
            return;
        }
        match name {
            "GM" if is_among(value, "othello reversi") => self.is_ggf = true,
            "GM" if value != "2" => game.fail(RecordError::other_game(&format!("GM[{value}]"))),
            "PB" => game.set_name(Color::Black, value),
            "PW" => game.set_name(Color::White, value),
            "SZ" => game.check_size(value),
            "TY" => ggf::read_type(value, game),
            "BO" => {
                self.start.is_given = true;
                ggf::read_board(value, game);
            }
            "B" | "W" => {
                let mover = if name == "B" { Color::Black } else { Color::White };
                // GGF follows a move with its evaluation and time.
                let field = split_while(value, &|it| it != '/').0;
                self.start.begin(field, mover, game);
                game.play_field(field, Some(mover));
            }
            "" => game.unexpected(&format!("[{value}]")),
            _ => self.start.read(name, value, game),
        }
    }
}

/// Old SGF pads names with small letters, as in `PlayerBlack`; typed SGF may have only those.
fn property_name(written: &str) -> String {
    let has_capitals = written.bytes().any(|it| it.is_ascii_uppercase());
    let mut name = String::new();
    for letter in written.chars().filter(|it| !(has_capitals && it.is_ascii_lowercase())) {
        name.push(letter.to_ascii_uppercase());
    }
    name
}
