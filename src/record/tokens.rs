//! The words of one line of a move list, less its numbers, separators, comments and variations.

use super::lines::{is_among, split, split_digits, split_letters, split_while};
use super::{MAX_DEPTH, RecordError, replay};
use crate::rules::Square;

/// Far more than a game has. The rest of a longer line counts as one misspelt move.
const MAX_TOKENS: usize = 1000;

/// Words that may stand between moves and add nothing to them.
const FILLERS: &str = "black white x o w move moves to play plays played then turn s";
const PASSES: &str = "pa ps pass passes passed papa psps passpass パス";
const OUTCOMES: &str = "win wins won lost loses draw drawn tie resign resigns resigned \
    resignation time timeout forfeit result score final end unfinished";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Move(Square),
    Pass,
    /// Too short for a word and too like a move to skip: `i9`, `c`, `d10`.
    Misspelt,
    Word,
    /// `33-31`, `*`, `B+4`, or a word such as "wins".
    Outcome,
    Colon,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub const fn square(&self) -> Option<Square> {
        if let Kind::Move(square) = self.kind { Some(square) } else { None }
    }

    /// Whether this says that a game is over. "33:31" does not, since it may be a clock.
    pub fn ends_game(&self) -> bool {
        self.kind == Kind::Outcome && !self.text.as_bytes().contains(&b':')
    }

    pub const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_) | Kind::Pass)
    }
}

/// The comment and the variations that are open, which may run over several lines.
#[derive(Clone, Copy, Default)]
pub struct Nesting {
    comment: bool,
    variations: usize,
}

impl Nesting {
    pub const fn is_open(self) -> bool {
        self.comment || self.variations > 0
    }
}

/// What the line belongs to, which decides what brackets and semicolons mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    /// No game has begun, so there is nothing that brackets could be a variation of.
    Nothing,
    Moves,
    /// The text after a position, where OBF lists scores after a semicolon.
    Position,
    Pgn,
}

/// The tokens of a normalized line.
pub fn scan<'a>(
    line: &'a str,
    nesting: &mut Nesting,
    context: Context,
) -> Result<Vec<Token<'a>>, RecordError> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut brackets, mut may_remark) = (line, 0, true);
    let mut glued = false;
    while let Some(first) = rest.chars().next() {
        let (mut kind, mut length) = (None, first.len_utf8());
        match first {
            '}' => nesting.comment = false,
            _ if nesting.comment => {}
            '{' => nesting.comment = true,
            '(' if context == Context::Nothing && tokens.is_empty() => brackets += 1,
            '(' => nesting.variations += 1,
            ')' if nesting.variations > 0 => nesting.variations -= 1,
            '[' => brackets += 1,
            ')' | ']' => brackets -= usize::from(brackets > 0),
            ';' if context == Context::Pgn => break,
            _ if nesting.variations > 0 => {}
            ';' | '#' | '%' | '/' if may_remark && (first != '/' || rest.starts_with("//")) => {
                let after_move = tokens.last().is_some_and(|it| it.is_move());
                if (after_move || context == Context::Position) && is_remark(split(rest, 1).1) {
                    break;
                }
                may_remark = false;
            }
            _ => (kind, length) = token(rest, glued),
        }
        if nesting.variations + brackets > MAX_DEPTH {
            return Err(RecordError::too_deep());
        }
        glued = matches!(kind, Some(Kind::Move(_)));
        let (text, after) = split(rest, length);
        rest = after;
        match kind {
            Some(kind) if tokens.len() < MAX_TOKENS => tokens.push(Token { kind, text }),
            Some(_) => tokens[MAX_TOKENS - 1].kind = Kind::Misspelt,
            None => {}
        }
    }
    Ok(tokens)
}

/// Whether the text after a semicolon is prose or OBF's scores, rather than more moves.
fn is_remark(mut text: &str) -> bool {
    let mut prose = false;
    while !text.is_empty() {
        let (kind, length) = token(text, false);
        let rest = split(text, length).1;
        match kind {
            Some(Kind::Move(_)) if rest.trim_ascii_start().starts_with(':') => {
                return true;
            }
            Some(Kind::Move(_)) if !prose => return false,
            Some(Kind::Word) => prose = true,
            Some(Kind::Misspelt) => prose |= split_letters(text).1.starts_with(' '),
            None if text.starts_with(';') => prose = false,
            _ => {}
        }
        text = rest;
    }
    prose
}

/// The token that `text` starts with, if it counts, and its length. It may be `glued` to a move.
fn token(text: &str, glued: bool) -> (Option<Kind>, usize) {
    let (foreign, after) = split_while(text, &|it| !it.is_ascii());
    match text.as_bytes() {
        [b':', ..] => (Some(Kind::Colon), 1),
        [b'*', ..] => (Some(Kind::Outcome), 1),
        [b'-', ..] => {
            let dashes = split_while(text, &|it| it == '-').0.len();
            ((dashes == 2).then_some(Kind::Pass), dashes)
        }
        [b'0'..=b'9', ..] => {
            let (number, after) = split_digits(text);
            let second = after.trim_ascii_start().strip_prefix(['-', ':']).unwrap_or("");
            let (second, after) = split_digits(second.trim_ascii_start());
            if second.is_empty() {
                (None, number.len())
            } else {
                (Some(Kind::Outcome), text.len() - after.len())
            }
        }
        [b'b' | b'w', b'+', ..] => (Some(Kind::Outcome), 2),
        [b'a'..=b'z', ..] => word(text, glued),
        _ if foreign.is_empty() => (None, 1),
        _ if is_among(foreign, PASSES) => (Some(Kind::Pass), foreign.len()),
        // A Cyrillic or Greek letter can look just like a column.
        _ if foreign.len() == 2 && !split_digits(after).0.is_empty() => (Some(Kind::Misspelt), 3),
        _ => (Some(Kind::Word), foreign.len()),
    }
}

fn word(text: &str, glued: bool) -> (Option<Kind>, usize) {
    let (letters, after) = split_letters(text);
    let (digits, after) = split_digits(after);
    let length = letters.len() + digits.len();
    if letters.len() > 1 && is_among(letters, PASSES) {
        return (Some(Kind::Pass), letters.len());
    }
    if !digits.is_empty() {
        let (before, name) = split(text, letters.len() - 1);
        // In "1.f52.d6" the next move's number follows the square at once.
        let alone = digits.len() == 1 || after.starts_with('.') && after.len() > 2;
        let square = replay::square(split(name, 2).0).filter(|_| alone);
        match square {
            Some(square) if before.is_empty() => return (Some(Kind::Move(square)), 2),
            Some(_) if is_among(before, PASSES) => return (Some(Kind::Pass), before.len()),
            Some(_) if !glued && is_among(before, "b w x o") => return (None, 1),
            _ => {}
        }
    }
    // A lone "b" names Black only if something follows; at the end it is half a move.
    let names_black = letters == "b" && !after.trim_ascii_start().is_empty();
    let kind = if digits.is_empty() && !glued && (names_black || is_among(letters, FILLERS)) {
        return (None, length);
    } else if is_among(letters, OUTCOMES) {
        Kind::Outcome
    } else if glued || letters.len() <= 2 && !is_among(letters, "v vs") {
        Kind::Misspelt
    } else {
        Kind::Word
    };
    (Some(kind), length)
}
