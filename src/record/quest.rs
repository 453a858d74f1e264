//! Othello Quest's JSON. A scanner of its own keeps a JSON library out of the widget's download.
//!
//! A game is any object with `position.moves` or `moves`, however deep it lies.

use super::games::{Entry, Games};
use super::lines::{Lines, is_among, skip_space, split, split_letters, split_while};
use super::{MAX_DEPTH, RecordError, diagram, replay::Replay};
use crate::rules::Color;
use crate::wording::{excerpt, say};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    /// What an item of an array has.
    None,
    Other,
    Position,
    Moves,
    Move,
    Players,
    Name,
    Size,
    Start,
    Handicap,
    GameType,
}

impl Key {
    const KNOWN: [(&str, Self); 10] = [
        ("position", Self::Position),
        ("moves", Self::Moves),
        ("m", Self::Move),
        ("players", Self::Players),
        ("name", Self::Name),
        ("size", Self::Size),
        ("startPos", Self::Start),
        ("start", Self::Start),
        ("handicap", Self::Handicap),
        ("gtype", Self::GameType),
    ];

    fn named(name: &str) -> Self {
        Self::KNOWN.iter().find(|(known, _)| *known == name).map_or(Self::Other, |&(_, key)| key)
    }
}

/// Whether an object starts here, rather than a comment in braces.
pub fn opens(text: &str) -> bool {
    let Some(key) = skip_space(split(text, 1).1).strip_prefix('"') else { return false };
    let rest = split_while(key, &|it| !matches!(it, '"' | '{')).1;
    rest.get(1..).is_none_or(|rest| rest.trim_ascii_start().starts_with(':'))
}

pub fn read(text: &str, games: &mut Games) -> Result<(), RecordError> {
    // For each open value, its closing bracket and the key under which it stands.
    let mut open: Vec<(char, Key)> = Vec::new();
    let (mut key, mut fields, mut rest) = (Key::None, Fields::default(), text);
    while games.wants_more() {
        if open.is_empty() {
            let (between, value) = split_while(rest, &|it| !matches!(it, '{' | '['));
            games.skip(between);
            rest = value;
        }
        rest = split_while(rest, &|it| it <= ' ' || matches!(it, ',' | ':')).1;
        let mut characters = rest.chars();
        let Some(first) = characters.next() else { break };
        let (depth, mut after) = (open.len(), characters.as_str());
        let parent = open.last().map_or(Key::None, |&(_, key)| key);
        let own_key = std::mem::replace(&mut key, Key::None);
        match first {
            '{' | '[' if depth == MAX_DEPTH => return Err(RecordError::too_deep()),
            '{' | '[' => {
                fields.enter(parent, own_key, depth);
                // The items of an array stand under the array's key.
                let key = if own_key == Key::None { parent } else { own_key };
                open.push((if first == '{' { '}' } else { ']' }, key));
            }
            '}' | ']' => {
                if open.pop().is_none_or(|(closer, _)| closer != first) {
                    let mut game = fields.replay();
                    game.unexpected(rest);
                    games.push(game.finish());
                    return Ok(());
                }
                if fields.depth == Some(depth) {
                    games.push(std::mem::take(&mut fields).finish());
                } else if fields.depth.is_none() && depth <= fields.loose_depth {
                    fields = Fields::default();
                }
            }
            _ => {
                let Some((value, next)) = split_scalar(rest) else { break };
                after = next.trim_ascii_start();
                if after.starts_with(':') {
                    key = Key::named(&value);
                } else {
                    fields.set(parent, own_key, value, depth);
                }
            }
        }
        rest = after;
    }
    if !open.is_empty() {
        let mut game = fields.replay();
        game.cut_short();
        games.push(game.finish());
    }
    Ok(())
}

/// The string, number or keyword that `text` starts with, and the rest. `null` reads as empty.
fn split_scalar(text: &str) -> Option<(String, &str)> {
    let Some(string) = text.strip_prefix('"') else {
        let (word, rest) = split_while(text, &|it| {
            !matches!(it, '\0'..=' ' | ',' | ':' | '{' | '}' | '[' | ']' | '"')
        });
        return Some((if word == "null" { "" } else { word }.to_owned(), rest));
    };
    let (mut units, mut characters) = (Vec::new(), string.chars());
    loop {
        let character = match characters.next()? {
            '"' => return Some((String::from_utf16_lossy(&units), characters.as_str())),
            '\\' => match characters.next()? {
                'u' => {
                    let mut unit = 0;
                    for _ in 0..4 {
                        unit = unit << 4 | characters.next()?.to_digit(16)? as u16;
                    }
                    units.push(unit);
                    continue;
                }
                'b' | 'f' | 'n' | 'r' | 't' => ' ',
                escaped => escaped,
            },
            character => character,
        };
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
}

/// What one game's object has said so far. Its keys may come in any order.
#[derive(Default)]
struct Fields {
    /// How deep the game's object lies, once it is known to be one.
    depth: Option<usize>,
    /// How deep the object lies whose fields are held until it proves to be a game.
    loose_depth: usize,
    game: Replay,
    players: usize,
    start: String,
    handicap: String,
    /// The moves, each followed by a newline.
    moves: Option<String>,
}

impl Fields {
    /// Notes an object or array that opens under `key`, in a value that stands under `parent`.
    fn enter(&mut self, parent: Key, key: Key, depth: usize) {
        match (parent, key) {
            (_, Key::Moves) => {
                self.moves.get_or_insert_default();
                self.depth.get_or_insert(depth - usize::from(parent == Key::Position));
            }
            (_, Key::Players) => drop(self.depth.get_or_insert(depth)),
            (Key::Players, Key::None) => self.players += 1,
            _ => {}
        }
    }

    fn set(&mut self, parent: Key, key: Key, value: String, depth: usize) {
        match (parent, key) {
            (Key::Moves, Key::Move | Key::None) => {
                *self.moves.get_or_insert_default() += &(value + "\n")
            }
            (_, Key::Moves) => {
                self.enter(parent, key, depth);
                self.moves = Some(split_transcript(&value));
            }
            (Key::Players, Key::Name) if matches!(self.players, 1 | 2) => {
                let color = if self.players == 1 { Color::Black } else { Color::White };
                self.game.set_name(color, &value);
            }
            (Key::Position, Key::Size) => self.game.check_size(&value),
            (_, Key::Start) if parent == Key::Position || value.len() > 64 => self.start = value,
            (_, Key::Handicap) if !is_among(&value, "0 false none") => self.handicap = value,
            (_, Key::GameType) if !is_among(split_letters(&value).0, "reversi othello") => {
                self.game.fail(RecordError::other_game(&value));
            }
            _ => return,
        }
        if self.loose_depth == 0 {
            self.loose_depth = depth - usize::from(parent == Key::Position);
        }
    }

    fn replay(self) -> Replay {
        let (mut game, mut moves) = (self.game, self.moves.unwrap_or_default());
        // An opening that was dealt to the players may be given as moves.
        if self.start.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
            moves = split_transcript(&self.start) + &moves;
        } else if !self.start.is_empty() {
            game.set_up(diagram::parse(&self.start));
        } else if !self.handicap.is_empty() {
            game.fail(RecordError(say("record.handicap", &[("text", &excerpt(&self.handicap))])));
        }
        // An entry without a move marks a resignation or a timeout.
        for field in Lines(&moves).filter(|field| !field.is_empty()) {
            game.play_field(field, None);
        }
        game
    }

    fn finish(mut self) -> Entry {
        if self.moves.is_none() {
            self.game.fail(RecordError(say("record.noMoves", &[])));
        }
        self.replay().finish()
    }
}

/// `f5d6` as a move a line.
fn split_transcript(transcript: &str) -> String {
    let mut moves = String::new();
    for (at, character) in transcript.chars().filter(|it| !matches!(it, ' ' | ',')).enumerate() {
        moves.push(character);
        if at % 2 == 1 {
            moves.push('\n');
        }
    }
    moves + "\n"
}
