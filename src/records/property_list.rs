//! The list of properties, `(;NAME[value]…)`, in which GGF and SGF are both written. Programs mix
//! the two formats, so one reader does both.

use super::detect::opens_property_list;
use super::error::ErrorKind;
use super::games::Games;
use super::limits::{MAX_DEPTH, TooDeep};
use super::replay::Replay;
use super::text::{Text, is_alphanumeric, is_space};
use super::{ggf, markup, sgf, tags};
use crate::tree::LossCause;
use rules::Color;

/// Reads every game of a text that starts with one.
pub fn read(mut text: Text, games: &mut Games) -> Result<(), TooDeep> {
    while !text.is_empty() && games.wants_more {
        let (mut reader, mut game, start) = (Reader::default(), Replay::default(), text);
        reader.read(&mut text, &mut game)?;
        let (end, mut has_moves) = (text, false);
        while !text.is_empty() && !opens_property_list(text) {
            has_moves |= text.starts_with("B[") || text.starts_with("W[");
            text.bump_exact();
        }
        // Moves after the closing bracket mean that a stray bracket has ended the game early.
        if has_moves {
            game.fail(ErrorKind::Unexpected.quoting(Text(")")));
        }
        if let Some(kind) = sgf::misdecoding(start.up_to(end), Text(&reader.charset)) {
            game.overrule(kind.quoting(Text(&reader.charset)));
        }
        games.push(game.finish());
        if !has_moves {
            games.skip(end.up_to(text));
        }
    }
    Ok(())
}

#[derive(Default)]
struct Reader {
    start: sgf::Start,
    is_ggf: bool,
    charset: String,
    /// The node's comments, glyphs and marks, which may come before its move.
    markup: Vec<(String, String)>,
}

impl Reader {
    /// Moves past the game that `text` starts with.
    fn read(&mut self, text: &mut Text, game: &mut Replay) -> Result<(), TooDeep> {
        // For each open bracket, the number of moves before it.
        let mut forks = Vec::new();
        let (mut name, mut fault) = (String::new(), None);
        loop {
            text.take(is_space);
            let start = *text;
            if text.at("(;)") {
                for (name, value) in self.markup.drain(..) {
                    markup::read(&name, Text(&value), game);
                }
                name.clear();
            }
            match text.bump() {
                Some('(') if !forks.is_empty() && text.starts_with(";GM[") => {
                    *text = start;
                    break;
                }
                Some('(') if forks.len() == MAX_DEPTH => return Err(TooDeep),
                Some('(') => forks.push(game.fork()),
                Some(')') => {
                    self.start.begin(Color::Black, game);
                    let fork = forks.pop().flatten();
                    if forks.is_empty() {
                        game.close_branch();
                        if let Some(text) = fault {
                            game.fail(ErrorKind::Unexpected.quoting(text));
                        }
                        return Ok(());
                    }
                    // The main line takes every first branch, so it ends with the first that closes.
                    game.open_variation(fork, true);
                }
                Some(';') => {}
                Some('[') => match self.take_value(text, &name) {
                    Some(value) => self.apply(&name, Text(&value).trimmed(), game),
                    None => break,
                },
                Some('a'..='z') if is_name(text) => name = property_name(start.up_to(*text)),
                _ if text.peek().is_none() => break,
                _ => {
                    // Broken syntax in a variation may hide the end of the game.
                    fault = fault.or(Some(start));
                    if game.is_sound() {
                        game.fail(ErrorKind::Unexpected.quoting(start));
                    }
                }
            }
        }
        game.close_branch();
        game.fail(ErrorKind::CutShort);
        Ok(())
    }

    /// Moves past a value and its closing bracket, and returns it without its escapes.
    fn take_value(&self, text: &mut Text, name: &str) -> Option<String> {
        let mut value = String::new();
        loop {
            match text.bump_exact()? {
                // PlayStrategy's FEN lists the discs in hand in brackets, which it does not escape.
                '[' if name == "IP" => {
                    text.take("p-\\");
                    text.eat(']');
                }
                ']' => return Some(value),
                '\\' if text.eat('\n') => {}
                '\\' if !self.is_ggf || ggf::is_escaped(*text) => value.push(text.bump_exact()?),
                character => value.push(character),
            }
        }
    }

    fn apply(&mut self, name: &str, mut value: Text, game: &mut Replay) {
        match name {
            "B" | "W" => {
                let mover = if name == "B" { Color::Black } else { Color::White };
                self.start.begin(mover, game);
                let ply = game.ply();
                game.play_field(value.until('/'), Some(mover));
                if game.ply() > ply {
                    ggf::read_measures(value, game);
                }
            }
            "AB" | "AW" | "AE" | "PL" => self.start.read(name, value, game),
            "" => game.fail(ErrorKind::Unexpected.quoting(value)),
            _ if game.is_in_variation() && tags::of_property(name).is_some() => {
                game.record_loss(LossCause::Tag, Text(name));
            }
            _ if game.is_in_variation() => self.markup.push((name.into(), value.0.into())),
            "GM" if value.is_any(&["othello", "reversi"]) => self.is_ggf = true,
            "GM" if !value.is("2") => {
                game.fail(ErrorKind::OtherGame.quoting(Text(&format!("GM[{}]", value.0))));
            }
            "CA" => self.charset += value.0,
            "SZ" => game.check_size(value),
            "TY" => ggf::read_type(value, game),
            "RE" => game.stated.read_field(value),
            "BO" => {
                self.start.is_settled = true;
                ggf::read_board(value, game);
            }
            "IP" => self.start.read_fen(value, game),
            "PC" if self.is_ggf && value.0 == ggf::UNKNOWN_PLACE => {}
            "XT" => {
                let (name, value) = value.0.split_once(':').unwrap_or_default();
                if name != "Score" || !game.stated.read_score(Text(value)) {
                    game.set_tag(name, Text(value));
                }
            }
            _ => match tags::of_property(name) {
                Some(tag) => game.set_tag(tag, value),
                // GGF's other properties are the server's clocks and settings.
                None if self.is_ggf && name != "C" => {}
                None => self.markup.push((name.into(), value.0.into())),
            },
        }
    }
}

/// Moves past the rest of a word, and says whether a value follows it. GGF has names such as `B1`.
fn is_name(text: &mut Text) -> bool {
    text.take(is_alphanumeric);
    text.after(is_space).at('[')
}

/// A property's name in capitals. Old SGF pads names with small letters, as in `PlayerBlack` for
/// `PB`, and typed SGF may be all in small letters.
fn property_name(Text(written): Text) -> String {
    if written.contains(|it: char| it.is_ascii_uppercase()) {
        written.replace(|it: char| it.is_ascii_lowercase(), "")
    } else {
        written.to_ascii_uppercase()
    }
}
