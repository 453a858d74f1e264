//! The problems of `solve` and the openings of `match`: records, which keep their line numbers and
//! OBF's answers if the file has one on each line.

use super::input;
use anyhow::{Context, Result};
use protocol::Message;
use records::{ErrorKind, RecordError};
use rules::MoveLine;
use std::path::Path;

const COMMENT_MARKS: [char; 2] = ['#', '%'];

pub struct Listed {
    /// Counted from 1: its line, or its place among the games if they span lines.
    pub number: usize,
    pub game: MoveLine,
    /// What follows the first `;` on its line, up to a comment.
    pub answers: String,
}

/// The first `count` games of a file, or of standard input if `path` is `-`. A fault further on
/// does not matter.
pub fn read(path: &Path, count: usize) -> Result<Vec<Listed>> {
    let bytes = input::read_bytes(path)?;
    // UTF-16 without a byte order mark arrives with a NUL beside each letter.
    let text = input::decode(&bytes).replace(['\0', '\u{1a}'], "").replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let lines = lines.filter(|(_, line)| {
        !line.is_empty() && !line.starts_with(['%', '#', ';']) && !line.starts_with("//")
    });
    let has_title = lines.clone().next().is_some_and(|(_, line)| is_title(line));
    let lines = lines.skip(has_title.into());
    let is_plain = !records::wthor::is_wthor(&bytes)
        && !lines.clone().any(|(_, line)| split(line).0.contains(['(', '[', '{']));
    let by_line = || {
        let listed = |(number, line)| {
            let (record, answers) = split(line);
            let game = read_line(record)
                .map_err(Message::from)
                .with_context(|| format!("line {number}"))?;
            Ok(Listed { number, game, answers: answers.into() })
        };
        lines.clone().take(count).map(listed).collect()
    };
    let records = lines.clone().map(|(_, line)| split(line));
    if is_plain && is_list(records.clone()) {
        return by_line();
    }
    let mut games = Vec::new();
    input::visit_games(&bytes, None, &mut |entry| {
        games.push(entry.map(|tree| tree.main_line()));
        true
    })
    .map_err(Message::from)?;
    // A faulty line of a list reads as more of the game above, which would hide the real fault.
    let starts_a_game = |(record, _)| read_line(record).err().is_none_or(|error| error.ply > 0);
    if is_plain && games.iter().any(Result::is_err) && records.clone().all(starts_a_game) {
        return by_line();
    }
    let (unit, numbers): (_, Vec<_>) = if games.len() == lines.clone().count() {
        ("line", lines.map(|(number, _)| number).collect())
    } else {
        ("game", (1..=games.len()).collect())
    };
    let listed = |(number, game): (_, Result<_, _>)| {
        let game = game.map_err(Message::from).with_context(|| format!("{unit} {number}"))?;
        Ok(Listed { number, game, answers: String::new() })
    };
    numbers.into_iter().zip(games).take(count).map(listed).collect()
}

/// Whether each line is a record of its own. One problem with answers is proof enough, so that a
/// fault on another line is reported with its line number and every answer is checked.
fn is_list<'a>(mut lines: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> bool {
    let is_problem = |(record, answers): (&str, &str)| {
        !answers.is_empty() && read_line(record).is_ok_and(|game| game.moves().is_empty())
    };
    lines.clone().any(is_problem) || lines.all(|(record, _)| read_line(record).is_ok())
}

fn split(line: &str) -> (&str, &str) {
    let (record, rest) = line.split_once(';').unwrap_or((line, ""));
    let in_comment = record.contains(COMMENT_MARKS);
    (record, rest.split(COMMENT_MARKS).next().filter(|_| !in_comment).unwrap_or_default())
}

/// Words in which the reader finds no trace of a game.
fn is_title(line: &str) -> bool {
    !line.contains(['(', '[', '{', ';'])
        && line.contains(char::is_lowercase)
        && read_line(line).is_err_and(|error| error.kind == ErrorKind::NoGame)
}

fn read_line(record: &str) -> Result<MoveLine, RecordError> {
    Ok(records::read_first(record)?.main_line())
}
