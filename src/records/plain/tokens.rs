//! The tokens of a move list: what counts as a move, as a mistyped move, and as prose.

use crate::side::KANJI_WORDS;
use crate::text::{LOST, Text, is_blank, is_digit, is_letter};
use rules::Square;

const FILLERS: &[&str] = &[
    "black", "white", "x", "o", "w", "move", "moves", "to", "play", "plays", "played", "then",
    "turn", "s",
];
const PASSES: &[&str] = &["pa", "ps", "pass", "passes", "passed", "papa", "psps", "passpass"];
const OUTCOMES: &[&str] = &[
    "win",
    "wins",
    "won",
    "lost",
    "loses",
    "draw",
    "drawn",
    "tie",
    "resign",
    "resigns",
    "resigned",
    "resignation",
    "time",
    "timeout",
    "forfeit",
    "result",
    "score",
    "final",
    "end",
    "unfinished",
];

/// In Japanese, these follow a square that is spoken of rather than played: "E6が良い".
pub const SUBJECT_PARTICLES: &str = "がはもなの";

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Square(Square),
    Pass,
    /// Too short for a word and too like a move to skip: `i9`, `c`, `d10`.
    Misspelled,
    Word,
    /// Japanese, Chinese or Korean. It may stand among moves, since it cannot be a mistyped one.
    CjkWord,
    /// `33-31`, `*`, `B+4`, or a word such as "wins".
    Outcome,
    Colon,
    Number,
    /// A word that may stand among moves and adds nothing to them: "Black", "plays", "then".
    Filler,
    Separator,
}

impl TokenKind {
    pub const fn is_square(self) -> bool {
        matches!(self, Self::Square(_))
    }

    pub const fn is_move(self) -> bool {
        matches!(self, Self::Square(_) | Self::Pass)
    }

    /// Whether a line's list of tokens leaves this out.
    pub const fn is_skipped(self) -> bool {
        matches!(self, Self::Number | Self::Filler | Self::Separator)
    }
}

/// What comes before a token.
#[derive(Clone, Copy, PartialEq)]
pub enum After {
    /// A square, with nothing between.
    Square,
    Word,
    Other,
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

fn is_in_cjk_word(plain: char) -> bool {
    plain >= '\u{3040}' && plain != LOST && !KANJI_WORDS.contains(plain)
}

/// Moves past one token.
pub fn take(text: &mut Text, after: After) -> TokenKind {
    let start = *text;
    if let Some(square) = text.take_square().filter(|_| !text.at(is_digit)) {
        return TokenKind::Square(square);
    }
    *text = start;
    let Some(first) = text.bump() else { return TokenKind::Separator };
    match first {
        ':' => TokenKind::Colon,
        '*' | '勝' | '投' => TokenKind::Outcome,
        '黒' | '白' | '番' => TokenKind::Filler,
        'b' | 'w' if text.eat('+') => TokenKind::Outcome,
        '-' => {
            // Two dashes are a pass, except in the border of a grid: "+--+--+".
            let is_pass = text.take('-').length() == 1 && !text.at('+');
            if is_pass { TokenKind::Pass } else { TokenKind::Separator }
        }
        '0'..='9' => take_number_or_score(text),
        _ if is_in_cjk_word(first) => {
            text.take(is_in_cjk_word);
            match start.up_to(*text) {
                // A particle and a verb, as in "E6に置く".
                _ if after == After::Square
                    && is_hiragana(first)
                    && !SUBJECT_PARTICLES.contains(first) =>
                {
                    TokenKind::Filler
                }
                word if word.is("パス") => TokenKind::Pass,
                _ => TokenKind::CjkWord,
            }
        }
        _ if is_any_letter(first) => {
            *text = start;
            take_joined_square(text, after).unwrap_or_else(|| take_word(text, after))
        }
        _ => TokenKind::Separator,
    }
}

fn take_number_or_score(text: &mut Text) -> TokenKind {
    text.take(is_digit);
    let mut rest = text.after(is_blank);
    if !(rest.eat("-:") && rest.after(is_blank).at(is_digit)) {
        return TokenKind::Number;
    }
    *text = rest.after(is_blank).after(is_digit);
    TokenKind::Outcome
}

/// Moves past the first token of a word in which a square is joined to something else: to a color
/// ("Bc3"), to a pass ("PAc3"), or to the next move's number ("1.f52.d6").
fn take_joined_square(text: &mut Text, after: After) -> Option<TokenKind> {
    let mut end = *text;
    let (letters, digits) = (end.take(is_any_letter).length(), end.take(is_digit).length());
    let has_number = digits > 1 && end.eat('.') && end.after(is_blank).at(is_letter);
    if digits != 1 && !has_number {
        return None;
    }
    let mut column = *text;
    for _ in 1..letters {
        column.bump();
    }
    let (prefix, mut rest) = (text.up_to(column), column);
    let square = rest.take_square()?;
    // Right after a square, the "x" of "xd6" is more likely a typing error than a color; "○" is not.
    let may_be_typo = after == After::Square && prefix.0.is_ascii();
    let kind = match letters {
        1 => TokenKind::Square(square),
        _ if prefix.is_any(&["b", "w", "x", "o"]) && !may_be_typo => TokenKind::Filler,
        _ if prefix.is_any(PASSES) => TokenKind::Pass,
        _ => return None,
    };
    *text = if kind.is_square() { rest } else { column };
    Some(kind)
}

fn take_word(text: &mut Text, after: After) -> TokenKind {
    let letters = text.take(is_any_letter);
    if letters.is_any(PASSES) {
        return TokenKind::Pass;
    }
    let has_digits = !text.take(is_digit).is_empty();
    // A lone "b" names Black only if something follows. At the end of a line it is half a move.
    let names_black = letters.is("b") && !text.after(is_blank).at('\n') && !text.is_empty();
    if !has_digits && after != After::Square && (names_black || letters.is_any(FILLERS)) {
        TokenKind::Filler
    } else if letters.is_any(OUTCOMES) {
        TokenKind::Outcome
    } else if after == After::Square
        || letters.length() <= 2 && !is_name(letters, has_digits, after, *text)
    {
        TokenKind::Misspelled
    } else {
        TokenKind::Word
    }
}

/// Whether the words around one or two `letters` show them to be part of a name rather than a
/// mistyped move: "Al Smith", "J. Doe", "Group C".
fn is_name(letters: Text, has_digits: bool, after: After, rest: Text) -> bool {
    let may_be_column = letters.at("abcdefgh") || letters.at(is_foreign_letter);
    if has_digits {
        return after == After::Word && !may_be_column;
    }
    let is_pair = letters.length() == 2;
    let is_gap = |it| is_blank(it) || matches!(it, ',' | '.' | '-' | '\'' | LOST);
    let has_word_next = rest.after(is_gap).at(is_any_letter);
    let is_initial = rest.at('.') || rest.at(LOST);
    after == After::Word
        || is_pair && !may_be_column
        || has_word_next && (is_pair || is_initial || !letters.at("bcdefgh"))
}
