//! Tags, which are kept under their names in PGN, and what GGF and SGF call them.

use super::date;
use super::text::{Text, is_digit};
use crate::tree::{Tag, Tags};

/// The most characters that are kept of a name or another tag.
const LONGEST_VALUE: usize = 120;
/// The most tags that are kept besides the players, the event and the date.
const MAX_OTHERS: usize = 50;

/// The tags for what may follow a date: the time in GGF, and further days in SGF.
pub const TIME: &str = "Time";
pub const MORE_DATES: &str = "MoreDates";

/// A tag's name in PGN, in SGF, and in GGF if it has one there.
pub const NAMES: [(&str, &str, Option<&str>); 14] = [
    ("Black", "PB", Some("PB")),
    ("White", "PW", Some("PW")),
    ("Event", "EV", None),
    ("Date", "DT", Some("DT")),
    ("Site", "PC", Some("PC")),
    ("Round", "RO", None),
    ("BlackElo", "BR", Some("RB")),
    ("WhiteElo", "WR", Some("RW")),
    ("Title", "GN", None),
    ("Opening", "ON", None),
    ("Rules", "RU", None),
    ("Annotator", "AN", None),
    ("Source", "SO", None),
    ("Copyright", "CP", None),
];

/// The tag that a property of SGF or GGF stands for.
pub fn of_property(property: &str) -> Option<&'static str> {
    let names = NAMES.iter().find(|(_, sgf, ggf)| *sgf == property || *ggf == Some(property));
    names.map(|(pgn, ..)| *pgn)
}

pub fn get<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    let value = match name {
        "Black" => tags.black.as_deref(),
        "White" => tags.white.as_deref(),
        "Event" => tags.event.as_deref(),
        "Date" => tags.date.as_deref(),
        _ => tags.others.iter().find(|tag| tag.name == name).map(|tag| &*tag.value),
    };
    value.filter(|value| !value.is_empty())
}

pub fn fits(value: Text) -> bool {
    value.0.chars().nth(LONGEST_VALUE).is_none()
}

/// Keeps a tag, unless its value only says that it is unknown. Returns false if any of it is lost.
pub fn set(tags: &mut Tags, name: &str, written: Text) -> bool {
    let known = NAMES.iter().map(|(pgn, ..)| *pgn).find(|it| it.eq_ignore_ascii_case(name));
    let (name, value) = (known.unwrap_or(name), written.tidy(LONGEST_VALUE, ' '));
    // Only plain names are kept, since any other might not read back the same after an export.
    let is_plain = (1..=LONGEST_VALUE).contains(&name.len())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
    let is_whole = fits(written);
    match name {
        _ if matches!(&*value, "" | "?") || get(tags, name) == Some(&value) => {}
        "Black" => tags.black = Some(value),
        "White" => tags.white = Some(value),
        _ if written.is_any(&["-", "????.??.??"]) => {}
        "Event" => tags.event = Some(value),
        "Date" => return set_date(tags, &value) && is_whole,
        _ if is_plain && tags.others.len() < MAX_OTHERS && get(tags, name).is_none() => {
            tags.others.push(Tag { name: name.into(), value });
        }
        _ => return false,
    }
    is_whole
}

fn set_date(tags: &mut Tags, value: &str) -> bool {
    tags.date = Some(value.into());
    let Some((date, mut rest)) = date::split(Text(value)) else { return true };
    let name = match rest.bump() {
        Some(',') => MORE_DATES,
        Some('_' | ' ' | 't') if rest.after(is_digit).at(':') => TIME,
        None => TIME,
        Some(_) => return true,
    };
    tags.date = Some(date);
    set(tags, name, rest)
}

/// The date with `gap` between its parts, and then any tag `more` after `joint`.
pub fn date_with(tags: &Tags, gap: &str, joint: &str, more: &str) -> Option<String> {
    let date = date::write(get(tags, "Date")?, gap, "");
    Some(match joined_to_date(tags, more) {
        Some(more) => format!("{date}{joint}{more}"),
        None => date,
    })
}

/// The value of the tag `name`, if it can be told from the date when it is written after that.
pub fn joined_to_date<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    let (_, rest) = date::split(Text(get(tags, "Date")?))?;
    get(tags, name).filter(|_| rest.is_empty())
}
