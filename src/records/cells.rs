//! The cells of a position, as they are counted off from a1 to h8.

use super::error::ErrorKind;
use super::replay::Replay;
use super::side;
use super::text::{LOST, Text, is_blank, is_digit};
use rules::{Color, Square, SquareSet};

/// Fewer cells than this are a word or a dash, not a row.
pub const SHORTEST_ROW: usize = 6;

const fn is_cell(plain: char) -> bool {
    matches!(plain, '-' | '.' | '_' | '…' | 'x' | '*' | 'b' | 'o' | 'w')
}

/// Whether a character may stand between cells.
pub const fn is_separator(plain: char) -> bool {
    is_blank(plain)
        || matches!(plain, '|' | '/' | ',' | '"' | '\'' | '`' | '[' | ']' | '>' | '=' | LOST)
}

/// Whether a character ends a group of cells that are written without separators.
pub const fn ends_group(plain: char) -> bool {
    is_separator(plain) || matches!(plain, ';' | ':' | '#' | '{' | '(' | '\n')
}

#[derive(Clone, Copy, Default)]
pub struct Cells<'a> {
    pub count: usize,
    black: SquareSet,
    white: SquareSet,
    /// The color of the last cell.
    last: Option<Color>,
    /// The last cell stands alone after a longer group, as the side to move does.
    pub ends_with_side: bool,
    /// What kinds of cell were seen. A run of only dashes or only stars may be a border, not a row.
    pub has_empties: bool,
    pub has_stars: bool,
    pub has_letters: bool,
    /// The first character that is no cell, and where it stands.
    misspelled: Option<(Square, Text<'a>)>,
    /// The fault of the first row that has not eight cells.
    pub bad_row: Option<ErrorKind>,
    pub side: Option<Color>,
}

impl<'a> Cells<'a> {
    /// Adds the cells that `text` starts with, and moves past them.
    pub fn scan(&mut self, text: &mut Text<'a>) {
        let mut last_length = 0;
        loop {
            // In a ruled grid an empty cell may be a blank between two bars.
            for _ in 1..text.take(is_separator).count('|') {
                self.push('-');
            }
            if self.count == 0 && self.scan_fen(text) {
                return;
            }
            let group = { *text }.until(ends_group);
            let taken = self.cells_in(group);
            for _ in 0..taken {
                let start = *text;
                let Some(cell) = text.bump() else { return };
                if !is_cell(cell) && self.misspelled.is_none() {
                    self.misspelled = Some((self.next_square(), start.up_to(*text)));
                }
                // Word processors turn three dots into one character.
                for _ in 0..if cell == '…' { 3 } else { 1 } {
                    self.push(cell);
                }
                self.ends_with_side = taken == 1 && last_length > 1;
            }
            if taken == 0 || taken < group.length() {
                return;
            }
            last_length = taken;
        }
    }

    /// How many characters at the start of `group` are taken as the next cells.
    fn cells_in(&self, group: Text) -> usize {
        let mut rest = group;
        let (length, good, leading) =
            (group.length(), group.count(is_cell), rest.take(is_cell).length());
        let is_pass = self.count == 65 && group.is("--");
        if leading == length && !is_pass {
            length
        } else if leading >= 8 && self.count < 65 && self.count + leading >= 65 {
            // Moves follow the side to move without a space.
            65 - self.count
        } else if leading == 8 && rest.after(is_digit).is_empty() {
            // The row's number follows it without a space.
            8
        } else if good >= 7 && 8 * good >= 7 * length || good >= 32 && 2 * good > length {
            // A group with a few mistakes is taken, so that the error can name the first.
            length
        } else {
            0
        }
    }

    /// Edax's FEN: rows from 8 down to 1, with `p` for Black, `P` for White, and empty runs counted.
    fn scan_fen(&mut self, text: &mut Text<'a>) -> bool {
        let (mut rest, mut fen) = (*text, *self);
        for row in 1..=8 {
            while fen.count < 8 * row {
                let is_white = rest.starts_with("P");
                match rest.bump() {
                    Some('p') => fen.push(if is_white { 'o' } else { 'x' }),
                    Some(run @ '1'..='8') => fen.count += run as usize - '0' as usize,
                    _ => return false,
                }
            }
            if fen.count > 8 * row || row < 8 && !rest.eat('/') {
                return false;
            }
        }
        fen.turn_over();
        (*text, *self) = (rest, fen);
        true
    }

    const fn next_square(&self) -> Square {
        Square::from_index(self.count as u32)
    }

    fn push(&mut self, cell: char) {
        let square = if self.count < 64 { self.next_square().into() } else { SquareSet::EMPTY };
        match cell {
            'x' | '*' | 'b' => (self.black, self.last) = (self.black | square, Some(Color::Black)),
            'o' | 'w' => (self.white, self.last) = (self.white | square, Some(Color::White)),
            _ => self.last = None,
        }
        self.has_stars |= cell == '*';
        self.has_letters |= cell != '*' && self.last.is_some();
        self.has_empties |= self.last.is_none();
        self.count += 1;
    }

    /// For rows that were written from 8 down to 1.
    pub fn turn_over(&mut self) {
        for discs in [&mut self.black, &mut self.white] {
            *discs = SquareSet::from_bits(discs.bits().swap_bytes());
        }
    }

    /// Takes the side to move, if it is the last cell or what `rest` starts with.
    pub fn take_side(&mut self, rest: &mut Text) {
        if self.last.is_some() && (self.ends_with_side || self.count == 65) {
            (self.count, self.side) = (self.count - 1, self.last);
        } else {
            self.side = side::take_leading(rest);
        }
    }

    /// Starts `game` from this position, or fails it.
    pub fn set_up(&self, game: &mut Replay) {
        match (self.bad_row, self.misspelled, self.side) {
            (Some(bad_row), ..) => game.fail(bad_row),
            _ if self.count != 64 => game.fail(ErrorKind::CellCount(self.count)),
            (_, Some((square, cell)), _) => game.fail(ErrorKind::NotACell(square).quoting(cell)),
            (.., None) => game.fail(ErrorKind::NoSide),
            (.., Some(side)) => game.set_up(self.black, self.white, side),
        }
    }
}

/// Starts `game` from a position that fills a field of GGF, PGN or JSON.
pub fn read_position(field: Text, game: &mut Replay) {
    let (mut cells, mut rest) = (Cells::default(), field);
    cells.scan(&mut rest);
    while rest.eat('\n') {
        cells.scan(&mut rest);
    }
    if cells.count < SHORTEST_ROW {
        game.fail(ErrorKind::NotAPosition.quoting(field));
    }
    cells.take_side(&mut rest);
    cells.set_up(game);
}

/// Starts `game` from Fairy-Stockfish's FEN. It is Edax's with the rows in the other order and the
/// colors exchanged: `P` and `w` stand for the first player, Black.
pub fn read_fairy_fen(field: Text, game: &mut Replay) {
    let (mut cells, mut rest) = (Cells::default(), field);
    if !cells.scan_fen(&mut rest) {
        return game.fail(ErrorKind::NotAPosition.quoting(field));
    }
    cells.turn_over();
    (cells.black, cells.white) = (cells.white, cells.black);
    cells.side = side::color(side::next_word(&mut rest)).map(|side| !side);
    cells.set_up(game);
}
