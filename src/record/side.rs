//! Colors and the side to move, in normalized text.

use super::lines::{is_among, split, split_digits, split_letters, split_while};
use crate::rules::Color;

pub fn disc(cell: char) -> Option<Color> {
    match cell {
        'x' | '*' | 'b' => Some(Color::Black),
        'o' | 'w' => Some(Color::White),
        _ => None,
    }
}

fn color_word(word: &str) -> Option<Color> {
    match word.as_bytes() {
        b"black" => Some(Color::Black),
        b"white" => Some(Color::White),
        &[letter] => disc(letter.into()),
        _ => None,
    }
}

/// Splits off the first word, which may be the star that stands for Black.
fn split_word(text: &str) -> (&str, &str) {
    let text = split_while(text, &|it| !it.is_ascii_alphanumeric() && it != '*').1;
    let word = split_while(text, &|it| it.is_ascii_alphanumeric());
    if text.starts_with('*') { split(text, 1) } else { word }
}

/// The side that `text` starts with, unless that heads a name or a count as in "Black: 12".
pub fn leading_side(text: &str) -> Option<(Color, &str)> {
    let (word, rest) = split_word(text);
    let next = rest.trim_ascii_start();
    let (count, after) = split_digits(next);
    let heads = next.starts_with([':', '='])
        || !count.is_empty() && !after.starts_with('.')
        || split_letters(next).0.len() > 2 && announced_side(text).is_none();
    color_word(word).filter(|_| !heads).map(|color| (color, rest))
}

/// The side in a phrase such as "Black to move", "White's turn" or "Next: X".
pub fn announced_side(mut text: &str) -> Option<Color> {
    let (mut color, mut asked) = (None, false);
    while !text.is_empty() {
        let (word, rest) = split_word(text);
        if is_among(word, "move play turn next side") {
            asked = true;
        } else if !is_among(word, "to s is") {
            color = color_word(word);
            asked &= color.is_some();
        }
        if asked && color.is_some() {
            return color;
        }
        text = rest;
    }
    None
}

/// Whether `text` starts with a color that is not the side to move.
pub fn is_headed_by_color(text: &str) -> bool {
    color_word(split_word(text).0).is_some()
        && leading_side(text).is_none()
        && announced_side(text).is_none()
}
