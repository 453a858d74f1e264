//! Tells a note that names a square, such as "Better: b3", from more moves of the game above.

use super::line::{Line, Token};
use super::style::ListStyle;
use super::tokens::{SUBJECT_PARTICLES, TokenKind};
use crate::text::{Text, is_alphanumeric, is_blank};

/// Words that speak of a move which was not played.
const ADVICE: &[&str] = &[
    "better",
    "stronger",
    "safer",
    "instead",
    "would",
    "should",
    "could",
    "also",
    "variation",
    "alternative",
    "variante",
    "mieux",
    "meilleur",
];

/// Whether a line that has words, or repeats a move number, continues the game or comments on it.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Moves,
    Note,
    Unclear,
}

/// Whether the words after a line's last square make that square the subject of a sentence, as in
/// "b3 is better" and "b3 wins". "c4 is the Tiger" only names a move.
pub fn speak_of_square(trailer: &[Token], square: &Token) -> bool {
    let is_verb = |word: &Token| word.text.is_any(&["is", "was", "wins", "loses"]);
    let is_article = |word: &Token| word.text.is_any(&["the", "a", "an", "called", "known", "on"]);
    let follows_at_once =
        |word: &Token| square.onward.up_to(word.onward).after(is_blank).length() < 4;
    has_advice(trailer)
        || trailer.first().is_some_and(|word| is_verb(word) && follows_at_once(word))
            && !trailer.get(1).is_some_and(is_article)
}

/// Whether words are worth a comment: "Ann wins" is, but "Black wins on time" is only a result.
pub fn say_more_than_result(words: &[Token]) -> bool {
    let is_word = |token: &Token| matches!(token.kind, TokenKind::Word | TokenKind::CjkWord);
    words.iter().all(|token| token.kind != TokenKind::Outcome)
        || words.iter().any(|token| is_word(token) && token.text.length() > 2)
}

/// Whether a line of words may say that the squares below it were not played.
pub fn leads_to_note(line: &Line) -> bool {
    let ends_in_colon = line.tokens.last().is_some_and(|token| token.kind == TokenKind::Colon);
    ends_in_colon || line.squares == 0 && has_advice(&line.tokens)
}

fn has_advice(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.text.is_any(ADVICE))
}

/// Reads a line whose moves would start at the token `first`.
pub fn reading(line: &Line, first: usize, style: &ListStyle, turn: TurnMark) -> Reading {
    let Some(square) = line.tokens.iter().find(|token| token.kind.is_square()) else {
        return Reading::Moves;
    };
    let is_prose = line.has_words || line.has_cjk;
    let (label, is_alone) = (&line.tokens[..first], line.squares == 1);
    let has_colon = label.last().is_some_and(|token| token.kind == TokenKind::Colon);
    // "Black: c3" has no label, since a color is no token.
    let has_label = label.iter().any(|token| token.kind != TokenKind::Colon);
    let starts_with_word = line.tokens[0].kind == TokenKind::Word;
    let is_subject = square.onward.after(is_alphanumeric).at(SUBJECT_PARTICLES);
    if is_prose && style.repeats_number(square)
        || is_alone && is_subject
        || has_advice(&line.tokens) && (starts_with_word || is_alone && turn == TurnMark::Unmarked)
    {
        Reading::Note
    } else if turn == TurnMark::Next || turn == TurnMark::Marked && !line.has_words {
        Reading::Moves
    } else if has_colon && has_label || line.has_cjk && (is_alone || has_label) {
        if is_alone && turn == TurnMark::Unmarked { Reading::Note } else { Reading::Unclear }
    } else if is_alone && !has_label && !line.tokens.iter().any(Token::ends_game) && is_name(line) {
        Reading::Unclear
    } else {
        Reading::Moves
    }
}

/// Whether the line's first word could be a name. Lowercase words after a square are refused later,
/// so they need no decision here.
fn is_name(line: &Line) -> bool {
    let word = line.tokens.iter().find(|token| token.kind == TokenKind::Word);
    word.is_some_and(|Token { text: Text(word), .. }| !word.starts_with(char::is_lowercase))
}

/// Whether a line, and the last line of moves, start with a move number or a color.
#[derive(Clone, Copy, PartialEq)]
pub enum TurnMark {
    Unmarked,
    /// It has a number or a color, but the line above has none.
    Marked,
    /// Both lines have one.
    Next,
}
