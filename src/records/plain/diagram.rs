//! A position in plain text: cells on one line or several, and the side to move near them.

use crate::cells::{Cells, SHORTEST_ROW, is_separator};
use crate::error::ErrorKind;
use crate::side;
use crate::text::{Text, is_digit};
use rules::Color;

/// A line with more cells than this is part of a wrapped one-line position, not a row of a board.
const LONGEST_ROW: usize = 12;
/// The most border lines between two rows. Without a limit, a page of borders would take quadratic
/// time.
pub const MAX_FRAME_LINES: usize = 6;

/// Moves past the position that `text` starts with, if there is one. A title above may have
/// `announced` the side to move.
pub fn read<'a>(text: &mut Text<'a>, mut announced: Option<Color>) -> Option<Cells<'a>> {
    let (mut rest, mut cells) = (*text, Cells::default());
    let is_upside_down = add_row(&mut cells, &mut rest) == 8;
    // A name such as "Bob Wood" has only the letters of discs, but is shorter than a row.
    if cells.count < if cells.has_empties { SHORTEST_ROW } else { 8 } {
        return None;
    }
    let in_rows = cells.count <= LONGEST_ROW;
    let may_be_border =
        cells.count != 8 && !cells.has_letters && cells.has_empties != cells.has_stars;
    let mut rows = 1;
    loop {
        announced = side::announced(rest).or(announced);
        if cells.count >= 64 || cells.ends_with_side {
            break;
        }
        let (mut more, mut below) = (cells, line_below(rest, in_rows));
        add_row(&mut more, &mut below);
        let added = more.count - cells.count;
        let completes = added > 1 && matches!(more.count, 64 | 65);
        if !completes && (added < SHORTEST_ROW || in_rows == (added > LONGEST_ROW)) {
            break;
        }
        if in_rows && cells.count != 8 * rows && cells.bad_row.is_none() {
            more.bad_row =
                Some(ErrorKind::RowLength { row: rows, cells: cells.count + 8 - 8 * rows });
        }
        (cells, rest, rows) = (more, below, rows + 1);
    }
    let has_discs = cells.has_letters
        || cells.has_stars && cells.count >= 63 && (cells.ends_with_side || in_rows);
    let is_border = may_be_border && (cells.bad_row.is_some() || !matches!(cells.count, 64 | 65));
    if !has_discs || is_border || rows == 1 && cells.count < 32 {
        return None;
    }
    cells.take_side(&mut rest);
    if cells.side.is_none() {
        let mut below = line_below(rest, true);
        if in_rows && cell_count(below) == 8 {
            add_row(&mut cells, &mut below);
            rest = below;
        }
        cells.side = take_side_below(&mut rest, announced.is_some()).or(announced);
    }
    if in_rows && is_upside_down {
        cells.turn_over();
    }
    *text = rest;
    Some(cells)
}

/// Moves to the side to move on the line below, or below the disc counts: "Black: 6 White: 3".
fn take_side_below(text: &mut Text, is_announced: bool) -> Option<Color> {
    let mut below = *text;
    for _ in 0..2 {
        below = line_below(below, true);
        let (phrase, is_row) = (side::announced(below), cell_count(below) > 2);
        // If this position has its phrase above it, a phrase below belongs to the next position.
        if is_announced && phrase.is_some() {
            break;
        }
        let side = if is_row { None } else { side::take_leading(&mut below) }.or(phrase);
        if side.is_some() {
            *text = below;
            return side;
        }
        side::color(side::next_word(&mut below))?;
    }
    None
}

/// Adds the cells of a line, and returns the number before them, or 0.
fn add_row<'a>(cells: &mut Cells<'a>, text: &mut Text<'a>) -> usize {
    let mut rest = text.after(is_separator);
    let number = rest.take(is_digit);
    // The first digit of a FEN is no row number.
    if !number.is_empty() && !rest.at("p/") {
        // The dot of "1. --X--" is no cell, though the first of "1 . . X" is.
        if !rest.eat(":)") && rest.starts_with(". ") {
            rest.bump();
        }
        *text = rest;
    }
    cells.scan(text);
    number.number()
}

fn cell_count(mut line: Text) -> usize {
    let mut cells = Cells::default();
    add_row(&mut cells, &mut line);
    cells.count
}

/// The start of the next line that is not blank, the column letters, or a border between rows.
fn line_below(mut text: Text, in_rows: bool) -> Text {
    for _ in 0..MAX_FRAME_LINES {
        text.skip_line();
        let line = { text }.until('\n');
        let marks = || line.chars().filter(|&it| !is_separator(it) && !matches!(it, '+' | '-'));
        let is_border = marks().next().is_none() && {
            let dashes = cell_count(line);
            dashes == 0 || in_rows && (dashes > 9 || line.contains('+'))
        };
        if !is_border && !marks().eq('a'..='h') {
            return text;
        }
    }
    Text("")
}
