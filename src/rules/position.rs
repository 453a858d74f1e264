//! A board with colors, in which a forced pass is always already taken.

use super::{Board, RulesError, Square, SquareSet, excerpt};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, fmt, ops::Not, str::FromStr};
use strum::VariantArray;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Color {
    Black,
    White,
}

impl Color {
    /// The keyword in attributes and events.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    const fn letter(self) -> char {
        match self {
            Self::Black => 'X',
            Self::White => 'O',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        [Self::Black, Self::White].into_iter().find(|color| color.letter() == letter)
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// The discs and the side to move, who has a move unless the game is over.
///
/// ```
/// use rules::{Color, Position};
///
/// let position = Position::START.play("f5".parse()?)?;
/// assert_eq!(position.turn(), Some(Color::White));
/// assert_eq!(position.count(Color::Black), 4);
/// # Ok::<(), rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Position {
    board: Board,
    side: Color,
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Position {
    pub const START: Self = Self { board: Board::START, side: Color::Black };

    /// The position in which `side` owns `board.own`, after any forced pass.
    pub fn new(board: Board, side: Color) -> Self {
        if board.legal().is_empty() && !board.pass().legal().is_empty() {
            Self { board: board.pass(), side: !side }
        } else {
            Self { board, side }
        }
    }

    /// The position with these discs, after any forced pass. A square in both sets is Black's.
    pub fn from_discs(black: SquareSet, white: SquareSet, side: Color) -> Self {
        let board = Board { own: black, other: white & !black };
        Self::new(if side == Color::Black { board } else { board.pass() }, side)
    }

    /// The discs as [`Self::side`] sees them.
    pub const fn board(self) -> Board {
        self.board
    }

    /// The side to move. In a finished game, the side that did not move last.
    pub const fn side(self) -> Color {
        self.side
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(self) -> Option<Color> {
        (!self.is_over()).then_some(self.side)
    }

    pub fn legal(self) -> SquareSet {
        self.board.legal()
    }

    pub fn is_over(self) -> bool {
        self.legal().is_empty()
    }

    pub fn discs(self, color: Color) -> SquareSet {
        if color == self.side { self.board.own } else { self.board.other }
    }

    pub fn count(self, color: Color) -> u32 {
        self.discs(color).len()
    }

    pub fn color_at(self, square: Square) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The side with more discs.
    pub fn leader(self) -> Option<Color> {
        match self.count(Color::Black).cmp(&self.count(Color::White)) {
            Ordering::Greater => Some(Color::Black),
            Ordering::Less => Some(Color::White),
            Ordering::Equal => None,
        }
    }

    /// The 64 cells from a1 to h8 as `X`, `O` or `-`, a space, and the side to move.
    pub fn text(self) -> String {
        let mut text = String::new();
        for square in SquareSet::ALL {
            text.push(self.color_at(square).map_or('-', Color::letter));
        }
        text.push(' ');
        text.push(self.side.letter());
        text
    }

    /// The position after a move and any pass that it forces.
    pub fn play(self, square: Square) -> Result<Self, RulesError> {
        if self.board.empty().contains(square) {
            let flipped = self.board.flips(square);
            if !flipped.is_empty() {
                return Ok(Self::new(self.board.with_move(square, flipped), !self.side));
            }
        }
        Err(if self.is_over() {
            RulesError::GameOver(square)
        } else if self.color_at(square).is_some() {
            RulesError::Occupied(square)
        } else {
            RulesError::FlipsNothing(square, self.side)
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text())
    }
}

/// Reads the strict form that [`Position::text`] writes. `records` reads the forms that people
/// type.
impl FromStr for Position {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.trim_ascii();
        // `split_once` and `count` would bring a kilobyte of general code into the widget.
        let space = text.bytes().position(|byte| byte == b' ');
        let (cells, side) = space.and_then(|at| text.split_at_checked(at)).unwrap_or((text, ""));
        let count = cells.chars().fold(0, |count, _| count + 1);
        if count != 64 {
            return Err(RulesError::CellCount(count));
        }
        let (mut black, mut white) = (SquareSet::EMPTY, SquareSet::EMPTY);
        for (square, cell) in SquareSet::ALL.iter().zip(cells.chars()) {
            match Color::from_letter(cell) {
                Some(Color::Black) => black |= SquareSet::from(square),
                Some(Color::White) => white |= SquareSet::from(square),
                None if cell == '-' => {}
                None => return Err(RulesError::NotACell(square, cell)),
            }
        }
        let side = match side.trim_ascii() {
            "" => return Err(RulesError::NoSide),
            "X" => Color::Black,
            "O" => Color::White,
            other => return Err(RulesError::NotASide(excerpt(other))),
        };
        Ok(Self::from_discs(black, white, side))
    }
}
