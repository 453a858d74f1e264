//! Dates, which each format writes in its own way. A tree keeps them as SGF does: `2026-03-07`.

use super::text::{Text, is_digit};
use std::num::NonZeroU16;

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

/// The year in a date as records write them: `2022`, `2022.05.01`, `1 May 2022` or `20220501`.
pub fn year_in(date: &str) -> Option<NonZeroU16> {
    date.split(|it: char| !it.is_ascii_digit())
        .filter(|digits| matches!(digits.len(), 4 | 8))
        .filter_map(|digits| digits[..4].parse().ok())
        .find(|year: &NonZeroU16| (1880..2200).contains(&year.get()))
}

/// A number that is greater for a later date, as far as it is known.
pub fn date_rank(date: &str) -> i64 {
    let plain = split(Text(date)).map(|(date, _)| date.replace('-', ""));
    let known = plain.or_else(|| Some(year_in(date)?.to_string())).unwrap_or_default();
    format!("{known:0<8}").parse().unwrap_or_default()
}
