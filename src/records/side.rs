//! Colors and the side to move, in words.

use super::text::{Text, is_alphanumeric, is_blank, is_digit, is_letter};
use rules::Color;

/// The Japanese and Chinese for Black, White, turn, victory and resigning. Each counts as a word by itself.
pub const KANJI_WORDS: &str = "黒黑白番勝投";

/// The color that a word, a letter or a disc stands for.
pub fn color(word: Text) -> Option<Color> {
    if word.is_any(&["x", "*", "b", "black", "黒", "黑"]) {
        Some(Color::Black)
    } else {
        word.is_any(&["o", "w", "white", "白"]).then_some(Color::White)
    }
}

/// Moves past the next word of the line, which may be a single sign, and returns it.
pub fn next_word<'a>(text: &mut Text<'a>) -> Text<'a> {
    let is_sign = |it: char| it == '*' || !it.is_ascii() && KANJI_WORDS.contains(it);
    text.until(|it| is_alphanumeric(it) || is_sign(it) || it == '\n');
    let start = *text;
    if !text.eat(is_sign) {
        text.take(is_alphanumeric);
    }
    start.up_to(*text)
}

/// Moves past the side that `text` starts with, unless a name or a count follows: "Black: 12".
pub fn take_leading(text: &mut Text) -> Option<Color> {
    let mut rest = *text;
    let color = color(next_word(&mut rest))?;
    let mut next = rest.after(is_blank);
    let is_label = next.at(":=")
        || next.at(is_digit) && !next.after(is_digit).at(".…")
        || next.take(is_letter).length() > 2 && announced(*text).is_none();
    if is_label {
        return None;
    }
    *text = rest;
    Some(color)
}

/// The side in a phrase on this line such as "Black to move", "White's turn" or "Next: X".
pub fn announced(mut text: Text) -> Option<Color> {
    let (mut side, mut names_turn) = (None, false);
    while side.is_none() || !names_turn {
        let word = next_word(&mut text);
        if word.is_empty() {
            return None;
        } else if word.is_any(&["move", "play", "turn", "next", "side", "番"]) {
            names_turn = true;
        } else if !word.is_any(&["to", "s", "is"]) {
            side = color(word);
            names_turn &= side.is_some();
        }
    }
    side
}
