//! The tokens of a move list.

use crate::side::{self, KANJI_WORDS};
use crate::text::{LOST, Text, is_blank, is_digit, is_letter};
use rules::{Color, Square};

const FILLERS: &[&str] = &["move", "moves", "to", "play", "plays", "played", "then", "turn", "s"];
const PASSES: &[&str] =
    &["pa", "ps", "pass", "passes", "passed", "passe", "papa", "psps", "passpass"];
const CJK_PASSES: [&str; 3] = ["パス", "弃权", "跳过"];
const RESULTS: &str = "win wins won lost loses draw drawn tie resign resigns resigned resignation \
    time timeout forfeit result score final end unfinished";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Square(Square),
    Pass,
    /// Too short for a word and too like a square to skip: `i9`, `c`, `d10`.
    Typo,
    Word,
    /// Japanese, Chinese or Korean. It may stand among moves, since it cannot be a mistyped one.
    CjkWord,
    /// `33-31`, `*`, `B+4`, or a word such as "wins".
    Result,
    Number,
    Color(Color),
    /// A time or a date.
    Clock,
    /// Punctuation, or a word that adds nothing to a move, such as "plays".
    Separator,
}

impl Kind {
    pub const fn is_move(self) -> bool {
        matches!(self, Self::Square(_) | Self::Pass)
    }

    pub const fn is_word(self) -> bool {
        matches!(self, Self::Word | Self::CjkWord)
    }

    /// Whether this only leads up to a move, and so is left out of a line's tokens.
    pub const fn is_lead(self) -> bool {
        matches!(self, Self::Number | Self::Clock | Self::Color(_) | Self::Separator)
    }
}

/// A letter of an alphabet other than a to z.
const fn is_foreign_letter(plain: char) -> bool {
    matches!(plain, '\u{80}'..'\u{3040}') && plain != '…'
}

const fn is_any_letter(plain: char) -> bool {
    is_letter(plain) || is_foreign_letter(plain)
}

const fn is_hiragana(plain: char) -> bool {
    matches!(plain, '\u{3040}'..='\u{309f}')
}

fn is_cjk(plain: char) -> bool {
    plain >= '\u{3040}' && plain != LOST && !KANJI_WORDS.contains(plain)
}

/// Moves past one token. `after` is a square that it touches, a word before it, or anything else.
pub fn take(text: &mut Text, after: Kind) -> Kind {
    let start = *text;
    if let Some(square) = text.take_square().filter(|_| !text.at(is_digit)) {
        return Kind::Square(square);
    }
    *text = start;
    let Some(first) = text.bump() else { return Kind::Separator };
    match first {
        '*' | '勝' | '投' => Kind::Result,
        '黒' | '黑' => Kind::Color(Color::Black),
        '白' => Kind::Color(Color::White),
        'b' | 'w' if text.eat('+') => Kind::Result,
        // Two dashes are a pass, except in the border of a grid: "+--+--+".
        '-' if text.take('-').length() == 1 && !text.at('+') => Kind::Pass,
        '0'..='9' if take_date(text) => Kind::Clock,
        '0'..='9' => take_number(text),
        _ if is_cjk(first) => {
            text.take(is_cjk);
            if is_cjk_pass(start.up_to(*text), *text) { Kind::Pass } else { Kind::CjkWord }
        }
        _ if is_any_letter(first) => {
            *text = start;
            take_joined_square(text, after).unwrap_or_else(|| take_word(text, after))
        }
        _ => Kind::Separator,
    }
}

/// Whether a Japanese or Chinese word is a pass. In a phrase, such as "先手はパスして", it is one
/// only if a move comes soon in the `rest`.
fn is_cjk_pass(word: Text, rest: Text) -> bool {
    let split = CJK_PASSES.iter().find_map(|pass| word.0.split_once(pass));
    split.is_some_and(|(before, after)| {
        let ends_phrase = after.chars().all(is_hiragana);
        let mut soon = rest.chars().take(12).take_while(|&it| ends_phrase || it != '\n');
        word.is("パス")
            || !before.ends_with(|it| ('ァ'..='ー').contains(&it)) && soon.any(is_letter)
    })
}

/// Moves past a date such as `02/01/2027`, of which the first digit has been taken.
fn take_date(text: &mut Text) -> bool {
    let mut rest = text.after(is_digit);
    let Some(sign) = rest.peek().filter(|&it| "/.-".contains(it)) else { return false };
    let is_date = (0..2).all(|_| rest.eat(sign) && !rest.take(is_digit).is_empty());
    if is_date {
        *text = rest;
    }
    is_date
}

/// Moves past a number, a score or a clock.
fn take_number(text: &mut Text) -> Kind {
    let mut kind = Kind::Number;
    loop {
        text.take(is_digit);
        let (mut score, mut clock) = (text.after(is_blank), *text);
        if score.eat('-') && score.after(is_blank).at(is_digit) {
            (*text, kind) = (score.after(is_blank), Kind::Result);
        } else if clock.eat(':') && clock.at(is_digit) {
            (*text, kind) = (clock, Kind::Clock);
        } else {
            return kind;
        }
    }
}

/// Moves past the first token of a word in which a square is joined to something else: to a color
/// ("Bc3"), to a pass ("PAc3"), or to the next move's number ("1.f52.d6").
fn take_joined_square(text: &mut Text, after: Kind) -> Option<Kind> {
    let mut end = *text;
    let (letters, digits) = (end.take(is_any_letter).length(), end.take(is_digit).length());
    let has_number = digits > 1 && end.eat('.') && end.after(is_blank).at(is_letter);
    if digits != 1 && !has_number {
        return None;
    }
    let mut column = *text;
    (1..letters).for_each(|_| _ = column.bump());
    let (prefix, mut rest) = (text.up_to(column), column);
    let square = rest.take_square()?;
    let kind = match side::color(prefix) {
        _ if letters == 1 => Kind::Square(square),
        // Right after a square, the "x" of "xd6" is more likely a typo than a color; "○" is not.
        Some(color) if !(after.is_move() && prefix.0.is_ascii()) => Kind::Color(color),
        _ => prefix.is_any(PASSES).then_some(Kind::Pass)?,
    };
    *text = if letters == 1 { rest } else { column };
    Some(kind)
}

fn take_word(text: &mut Text, after: Kind) -> Kind {
    let letters = text.take(is_any_letter);
    if letters.is_any(PASSES) {
        return Kind::Pass;
    }
    let has_digits = !text.take(is_digit).is_empty();
    // At the end of a line, a lone "b" is half a move rather than Black.
    let is_half = letters.is("b") && text.after(is_blank).peek().is_none_or(|it| it == '\n');
    let may_lead = !(has_digits || is_half || after.is_move());
    match side::color(letters) {
        Some(color) if may_lead => Kind::Color(color),
        _ if may_lead && letters.is_any(FILLERS) => Kind::Separator,
        _ if RESULTS.split(' ').any(|word| letters.is(word)) => Kind::Result,
        _ if after.is_move() => Kind::Typo,
        _ if letters.length() > 2 || is_name(letters, has_digits, after, *text) => Kind::Word,
        _ => Kind::Typo,
    }
}

/// Whether the words around one or two `letters` show them to be part of a name: "Al Smith",
/// "J. Doe", "Group C".
fn is_name(letters: Text, has_digits: bool, after: Kind, rest: Text) -> bool {
    let may_be_column = letters.at("abcdefgh") || letters.at(is_foreign_letter);
    if has_digits {
        return after == Kind::Word && !may_be_column;
    }
    let is_pair = letters.length() == 2;
    let is_gap = |it| is_blank(it) || matches!(it, ',' | '.' | '-' | '\'' | LOST);
    let is_initial = rest.at('.') || rest.at(LOST);
    after == Kind::Word
        || is_pair && !may_be_column
        || rest.after(is_gap).at(is_any_letter) && (is_pair || is_initial || !letters.at("bcdefgh"))
}
