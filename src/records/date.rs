//! Dates, which each format writes in its own way. A tree keeps them as SGF does: `2026-03-07`.

use super::text::{Text, is_digit};

/// The date that `text` starts with, as far as it is known, and the rest of the text. A date that
/// does not start with its year is left alone, since its day cannot be told from its month.
pub fn split(mut text: Text) -> Option<(String, Text)> {
    let year = text.take(is_digit);
    let mut date = format!("{:04}", year.number());
    let mut is_known = true;
    for highest in [12, 31] {
        let mut rest = text;
        if !rest.eat(".-/") {
            break;
        }
        let part = rest.take("0123456789?");
        is_known &= !part.is("??");
        if is_known && (1..=highest).contains(&part.number()) {
            date += &format!("-{:02}", part.number());
        } else if !part.is("??") {
            return None;
        }
        text = rest;
    }
    (year.length() == 4).then_some((date, text))
}

/// `date` with `gap` between its parts, and with `unknown` for each part that it lacks. What is
/// not plainly a date stays as it is.
pub fn write(date: &str, gap: &str, unknown: &str) -> String {
    match split(Text(date)) {
        Some((date, Text(""))) => {
            date.replace('-', gap) + &unknown.repeat(2 - date.matches('-').count())
        }
        _ => date.into(),
    }
}
