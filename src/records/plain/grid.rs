//! A game as a grid in which each square holds the number of the move played there.

use super::diagram::MAX_FRAME_LINES;
use crate::error::ErrorKind;
use crate::replay::{CENTER, Replay};
use crate::side;
use crate::text::{LOST, Text, is_alphanumeric, is_blank, is_digit};
use rules::{Color, Square, SquareSet};

/// Fewer numbers than this may be the labels of a position's rows.
const FEWEST_BESIDE_SMUDGE: u32 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Number(usize),
    Disc(Color),
    Smudge,
}

/// Moves to the end of the grid that `text` starts with, if any, and plays its game.
pub fn read(text: &mut Text) -> Option<Replay> {
    // Most lines are no row even with a smudge, and are read only once.
    if read_row({ *text }.until("{\n"), true).len() < 8 {
        return None;
    }
    let read_as = |may_smudge| {
        let mut rest = *text;
        Some((play(&take_cells(&mut rest, may_smudge)?, may_smudge)?, rest))
    };
    let game;
    (game, *text) = match read_as(false) {
        Some(sound) if sound.0.is_sound() => sound,
        clean => read_as(true).or(clean)?,
    };
    Some(game)
}

/// The game of a grid. If it `has_smudge`, one of its cells is a number that cannot be read.
fn play(cells: &[Cell], has_smudge: bool) -> Option<Replay> {
    let squares_with = |cell| {
        let places = (0..).zip(cells).filter(|(_, it)| **it == cell);
        places.fold(SquareSet::EMPTY, |squares, (at, _)| squares.with(Square::from_index(at)))
    };
    let [black, white] = [Color::Black, Color::White].map(|it| squares_with(Cell::Disc(it)));
    let mut set_up = (black | white) & !CENTER;
    let mut played = !(squares_with(Cell::Empty) | black | white);
    let mut smudges = squares_with(Cell::Smudge);
    let numbered = |number| squares_with(Cell::Number(number));
    let has_gap = || (2..=played.len() as usize).any(|number| numbered(number).is_empty());
    // A number that is crossed out looks like a disc. But a lone disc may also be a handicap, or
    // the first move with the disc that it flipped.
    let is_lone =
        set_up.len() == 1 && (black & CENTER).len() != 3 && played.len() >= FEWEST_BESIDE_SMUDGE;
    if is_lone && (has_gap() || !set_up.intersects(SquareSet::CORNERS)) {
        (smudges, played, set_up) = (smudges | set_up, played | set_up, SquareSet::EMPTY);
    }
    // No move is played in the center, so numbers there belong to some other table.
    let least = 1 + if has_smudge { FEWEST_BESIDE_SMUDGE } else { 0 };
    if played.len() < least || played.intersects(CENTER) || smudges.len() != u32::from(has_smudge) {
        return None;
    }
    // A diagram from the middle of a game may start at any number.
    let first = (1..100).find(|&it| set_up.is_empty() || !numbered(it).is_empty())?;
    let mut end = first + played.len() as usize;
    // A number that is left out leaves its cell empty.
    end += usize::from(end <= 60 && !numbered(end).is_empty());
    let clear = (first..end).map(numbered).filter(|it| it.len() == 1);
    let spare = clear.fold(played, |spare, squares| spare & !squares);
    let among = if spare.is_empty() { SquareSet::ALL } else { spare };
    let play_from = |first_mover| {
        let mut game = Replay::default();
        // Programs disagree on the colors of the center discs, so a grid with only those discs is
        // taken to have the standard start.
        if !set_up.is_empty() {
            game.set_up(black, white, first_mover);
        }
        for (number, squares) in (first..end).map(|it| (it, numbered(it))) {
            match squares.first() {
                Some(square) if squares.len() == 1 => game.play(square, None),
                _ => game.fail_among(ErrorKind::GridNumber(number).into(), among),
            }
        }
        game
    };
    // A grid does not say who moves first. It is the side whose game goes further.
    let [black, white] = [Color::Black, Color::White].map(play_from);
    Some(if white.ply() > black.ply() { white } else { black })
}

/// Moves past eight rows and any borders between them, and returns the cells from a1 to h8.
fn take_cells(text: &mut Text, may_smudge: bool) -> Option<Vec<Cell>> {
    let (mut rows, mut borders) = (Vec::new(), 0);
    loop {
        let line = text.until("{\n");
        let row = read_row(line, may_smudge);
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
fn read_row(mut line: Text, may_smudge: bool) -> Vec<Cell> {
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
        let is_smudge = may_smudge && field.length() <= 3 && !row.contains(&Cell::Smudge);
        match cell(field).or(is_smudge.then_some(Cell::Smudge)) {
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
    } else if field.chars().all(|it| is_digit(it) || "-._+ ".contains(it)) {
        Some(if field.number() == 0 { Cell::Empty } else { Cell::Number(field.number()) })
    } else if field.is_any(&["##", "xx"]) {
        Some(Cell::Disc(Color::Black))
    } else if field.is_any(&["()", "oo"]) {
        Some(Cell::Disc(Color::White))
    } else {
        side::color(field).map(Cell::Disc)
    }
}
