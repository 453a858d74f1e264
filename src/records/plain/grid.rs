//! A game as a grid in which each square holds the number of the move played there.

use super::diagram::MAX_FRAME_LINES;
use crate::error::ErrorKind;
use crate::replay::{CENTER, Replay};
use crate::side;
use crate::text::{LOST, Text, is_alphanumeric, is_blank, is_digit};
use rules::{Color, Square, SquareSet};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Number(usize),
    Disc(Color),
}

/// Moves to the end of the grid that `text` starts with, if any, and plays its game.
pub fn read(text: &mut Text) -> Option<Replay> {
    let mut rest = *text;
    let cells = take_cells(&mut rest)?;
    let squares_with = |cell| {
        let places = (0..).zip(&cells).filter(|(_, it)| **it == cell);
        places.fold(SquareSet::EMPTY, |squares, (at, _)| squares.with(Square::from_index(at)))
    };
    let [black, white] = [Color::Black, Color::White].map(|it| squares_with(Cell::Disc(it)));
    let numbered = !(squares_with(Cell::Empty) | black | white);
    // No move is played in the center, so numbers there belong to some other table.
    if numbered.is_empty() || numbered.intersects(CENTER) {
        return None;
    }
    *text = rest;
    // Programs disagree on the colors of the center discs, so a grid with only those discs is taken
    // to have the standard start.
    let is_set_up = (black | white).intersects(!CENTER);
    let play = |first_mover| {
        let (mut game, mut left) = (Replay::default(), numbered);
        if is_set_up {
            game.set_up(black, white, first_mover);
        }
        for number in 1..100 {
            let squares = squares_with(Cell::Number(number));
            match squares.first() {
                Some(square) if squares.len() == 1 => game.play(square, None),
                // A diagram from the middle of a game may start at any number.
                None if left.is_empty() || is_set_up && left == numbered => {}
                _ => game.fail(ErrorKind::GridNumber(number)),
            }
            left &= !squares;
        }
        game
    };
    // A grid does not say who moves first. If neither side can, Black's fault is reported.
    let sound = [Color::Black, Color::White].into_iter().map(play).find(Replay::is_sound);
    Some(sound.unwrap_or_else(|| play(Color::Black)))
}

/// Moves past eight rows and any borders between them, and returns the cells from a1 to h8.
fn take_cells(text: &mut Text) -> Option<Vec<Cell>> {
    let (mut rows, mut borders) = (Vec::new(), 0);
    loop {
        let line = text.until("{\n");
        let row = read_row(line);
        borders += 1;
        if row.len() >= 8 {
            rows.push(row);
            borders = 0;
        } else if rows.is_empty() || borders == MAX_FRAME_LINES || line.contains(is_alphanumeric) {
            return None;
        }
        if rows.len() == 8 {
            break;
        }
        text.bump();
    }
    // Rows that start with their numbers may come in any order.
    let labeled = |number| rows.iter().find(|row| row.len() == 9 && row[0] == Cell::Number(number));
    let by_label: Option<Vec<_>> = (1..=8).map(|number| Some(&labeled(number)?[1..])).collect();
    Some(by_label.unwrap_or_else(|| rows.iter().map(|row| &row[..8]).collect()).concat())
}

/// The first run of eight cells on a line, with a ninth in case the first is the row's number. In a
/// table with bars, tabs or commas, a blank field is an empty cell.
fn read_row(mut line: Text) -> Vec<Cell> {
    let delimiter = ['|', '\t', ','].into_iter().find(|&it| line.count(it) >= 7);
    let ends_field = |it| match delimiter {
        Some(delimiter) => it == delimiter,
        None => is_blank(it) || matches!(it, '|' | ',' | '"' | '\'' | '<' | '>' | LOST),
    };
    let mut row = Vec::new();
    // The blank before a row's first bar is not a cell.
    let mut may_be_blank = matches!(delimiter, Some('\t' | ','));
    loop {
        let field = line.until(ends_field).trimmed();
        match cell(field) {
            _ if field.is_empty() && !may_be_blank => {}
            Some(cell) if row.len() < 9 => row.push(cell),
            _ if row.len() >= 8 => return row,
            _ => row.clear(),
        }
        may_be_blank = delimiter.is_some();
        if line.bump().is_none() {
            return row;
        }
    }
}

fn cell(field: Text) -> Option<Cell> {
    let field = field.after(is_blank);
    if field.length() > 2 {
        None
    } else if field.chars().all(|it| is_digit(it) || "-._+? ".contains(it)) {
        Some(if field.number() == 0 { Cell::Empty } else { Cell::Number(field.number()) })
    } else if field.is_any(&["##", "xx"]) {
        Some(Cell::Disc(Color::Black))
    } else if field.is_any(&["()", "oo"]) {
        Some(Cell::Disc(Color::White))
    } else {
        side::color(field).map(Cell::Disc)
    }
}
