//! Links: a game in the fragment of a URL, which no server sees. docs/storage.md has the formats.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use protocol::{Id, Message};
use records::tree::{Cursor, Tree};
use records::{Format, read_first, write};
use rules::{Color, MoveLine, Moves, Position, Square, SquareSet};

const VERSION: u64 = 1;
/// With two such names and 60 moves, a turn's fragment has at most 240 characters.
const NAME_BYTES: usize = 30;
const SUM_LETTERS: usize = 7;
/// A square is one character, counted from this one.
const FIRST_SQUARE: u8 = b'0';
const RESIGNS: &str = "r";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Game(Cursor),
    /// The position at the end of the line. Without an answer, the engine judges.
    Puzzle(MoveLine, SquareSet),
    Turn(Turn),
}

/// A game by link, as one of the friends sends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub id: Id,
    pub sender: Color,
    pub line: MoveLine,
    /// Black's and White's, which may be empty.
    pub names: [String; 2],
    pub resigns: bool,
}

/// As much of a name as a link has room for.
pub fn fit_name(name: &str) -> String {
    let fits = |&(at, letter): &(usize, char)| at + letter.len_utf8() <= NAME_BYTES;
    name.char_indices()
        .take_while(fits)
        .map(|(_, it)| if it.is_control() { ' ' } else { it })
        .collect()
}

fn digits(mut number: u128, base: u32, least: usize) -> String {
    let mut text = String::new();
    while number > 0 || text.len() < least {
        text.insert(0, char::from_digit((number % u128::from(base)) as u32, base).unwrap_or('0'));
        number /= u128::from(base);
    }
    text
}

/// FNV-1a of the values joined by commas.
fn sum_of(values: &[&str]) -> String {
    let mix = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    digits(values.join(",").bytes().fold(0x811c_9dc5, mix).into(), 36, SUM_LETTERS)
}

impl Shared {
    /// With its `#`.
    pub fn fragment(&self) -> String {
        let text_of = |line: &MoveLine| {
            let format = if line.moves().is_empty() { Format::Position } else { Format::Moves };
            write(&Tree::from(line), format)
        };
        // The ply goes last and the sum early, so that a link that was cut short is seen to be.
        let fields = match self {
            Self::Game(cursor) => format!("game={}&ply={}", text_of(cursor.line()), cursor.ply()),
            Self::Puzzle(line, answer) => {
                let answer = answer.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ");
                let (game, ply) = (text_of(line), line.moves().len().to_string());
                let sum = sum_of(&[&game, &answer, &ply]);
                let answer = if answer.is_empty() { answer } else { format!("&answer={answer}") };
                format!("mode=puzzle&sum={sum}&game={game}{answer}&ply={ply}")
            }
            Self::Turn(turn) => {
                let play = turn.packed();
                format!("play={play}&sum={}", sum_of(&[&play]))
            }
        };
        format!("#v={VERSION}&{}", fields.replace(' ', "+"))
    }

    /// Reads the first of our links in `text`, or says why it cannot be opened.
    pub fn read(text: &str) -> Result<Self, Message> {
        let damaged = || Message::new("game.link.damaged");
        let fields: Vec<_> =
            form_urlencoded::parse(find(text).ok_or_else(damaged)?.as_bytes()).collect();
        let field = |name| fields.iter().find(|(key, _)| key == name).map(|(_, value)| &**value);
        match field("v").and_then(|version| version.parse().ok()) {
            Some(VERSION) => Self::from_fields(&field).ok_or_else(damaged),
            Some(version) if version > VERSION => Err(Message::new("game.link.newer")),
            _ => Err(damaged()),
        }
    }

    /// A chat app may take what follows a link into it. That then sticks to the last field, which is
    /// the sum or the ply.
    fn from_fields<'a>(field: &dyn Fn(&'static str) -> Option<&'a str>) -> Option<Self> {
        if let Some(play) = field("play") {
            field("sum").filter(|sum| sum.starts_with(&sum_of(&[play])))?;
            return Turn::unpacked(play).map(Self::Turn);
        }
        let (game, answer) = (field("game")?, field("answer").unwrap_or_default());
        let ply = field("ply")?.split(|letter: char| !letter.is_ascii_digit()).next()?;
        if field("sum").is_some_and(|sum| sum != sum_of(&[game, answer, ply])) {
            return None;
        }
        let cursor = Cursor::new(read_first(game).ok()?.main_line(), ply.parse().ok()?);
        let answer =
            answer.split_whitespace().map(|it| it.parse::<Square>().ok()).collect::<Option<_>>()?;
        Some(match field("mode") {
            Some("puzzle") => Self::Puzzle(cursor.so_far(), answer),
            _ => Self::Game(cursor),
        })
    }
}

/// Whether `text` is one of our links, with at most a few words around it. A longer text is a record.
pub fn is_link(text: &str) -> bool {
    const MOST_BYTES: usize = 1000;
    let mut links = text.split_whitespace().filter(|word| find(word).is_some());
    text.len() < MOST_BYTES && links.next().is_some() && links.next().is_none()
}

/// The fields of the first word in `text` that has our version in its fragment.
fn find(text: &str) -> Option<&str> {
    let mut fragments = text.split_whitespace().filter_map(|word| Some(word.split_once('#')?.1));
    fragments.find(|fields| fields.split('&').any(|field| field.starts_with("v=")))
}

impl Turn {
    /// One short word, which a chat app leaves alone.
    fn packed(&self) -> String {
        let (start, sender) =
            (self.line.start(), if self.sender == Color::Black { 'b' } else { 'w' });
        let cell =
            |sum: u128, square| 3 * sum + start.color_at(square).map_or(0, |it| it as u128 + 1);
        let cells = digits(SquareSet::ALL.iter().fold(0, cell), 16, 1);
        let start = if start == Position::START {
            String::new()
        } else {
            start.text().split_off(65) + &cells
        };
        let letter = |square: &Square| char::from(FIRST_SQUARE + square.index() as u8);
        let mut lines = vec![format!("{sender}{}", digits(self.id.into(), 36, 1)), start];
        lines.push(self.line.moves().iter().map(letter).collect());
        lines.extend(self.names.iter().map(|name| fit_name(name).trim().into()));
        lines.extend(self.resigns.then(|| RESIGNS.into()));
        BASE64.encode(lines.join("\n"))
    }

    fn unpacked(word: &str) -> Option<Self> {
        let text = String::from_utf8(BASE64.decode(word).ok()?).ok()?;
        let [head, start, moves, black, white, ref rest @ ..] =
            text.split('\n').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let start = match start.split_at_checked(1) {
            None => Position::START,
            Some((side, cells)) => {
                let cells = digits(u128::from_str_radix(cells, 16).ok()?, 3, 64);
                format!("{} {side}", cells.replace('0', "-").replace('1', "X").replace('2', "O"))
                    .parse()
                    .ok()?
            }
        };
        let square = |letter: u8| letter.checked_sub(FIRST_SQUARE).filter(|&index| index < 64);
        let moves = moves.bytes().map(|letter| Some(Square::from_index(square(letter)?.into())));
        let (sender, id) = head.split_at_checked(1)?;
        Some(Self {
            id: Id::from_str_radix(id, 36).ok().filter(|&id| id < 1 << 53)?,
            sender: if sender == "b" { Color::Black } else { Color::White },
            line: Moves(moves.collect::<Option<_>>()?).replay(start)?,
            names: [fit_name(black), fit_name(white)],
            resigns: rest.first() == Some(&RESIGNS),
        })
    }
}
