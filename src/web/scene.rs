//! What each square shows. The painter redraws only the squares that differ from last time.

use protocol::{Mark, Markers, Overlay, Pointer, View};
use rules::{Color, Square, SquareSet, stable_discs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pose {
    Resting,
    /// Coming down onto the board, from 0 to 1.
    Landing(f64),
    /// Turning over to its present color, from 0 to 1.
    Turning(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub disc: Option<Color>,
    pub pose: Pose,
    pub marker: Markers,
    pub last_move: bool,
    pub stable: bool,
    pub pointer: Option<Pointer>,
    pub text: String,
    /// If the text is a score, which is set smaller than a label or a move's number.
    pub basis: Option<Basis>,
}

/// What a score rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Estimate,
    Book,
    Exact,
}

/// The 64 cells from a1 to h8.
pub fn scene(view: &View, pose: &dyn Fn(Square) -> Pose) -> Vec<Cell> {
    let (shown, board) = (&view.board, view.board.position.board());
    let stable = match view.settings.overlay {
        Overlay::Stable => stable_discs(board) | stable_discs(board.pass()),
        Overlay::None => SquareSet::EMPTY,
    };
    // Where every square takes a tap, none is a move.
    let moves = if shown.playable == SquareSet::ALL { SquareSet::EMPTY } else { shown.playable };
    let mut cells = Vec::new();
    for square in SquareSet::ALL {
        let mark = shown.marks.iter().find(|mark| mark.square == square);
        let text = mark.map(text_of).unwrap_or_default();
        cells.push(Cell {
            disc: shown.position.color_at(square),
            pose: pose(square),
            marker: if moves.contains(square) { view.settings.markers } else { Markers::None },
            last_move: shown.last_move == Some(square) && text.is_empty(),
            stable: stable.contains(square) && text.is_empty(),
            pointer: mark.and_then(|mark| mark.pointer),
            basis: mark.and_then(basis_of),
            text,
        });
    }
    cells
}

fn basis_of(mark: &Mark) -> Option<Basis> {
    Some(match mark.score?.is_exact() {
        true => Basis::Exact,
        false if mark.book => Basis::Book,
        false => Basis::Estimate,
    })
}

fn text_of(mark: &Mark) -> String {
    let Some(scored) = mark.score else {
        let number = mark.number.map(|number| number.to_string());
        return mark.label.clone().or(number).unwrap_or_default();
    };
    let discs = scored.score.nearest_disc();
    format!("{}{}", ["−", "", "+"][(discs.signum() + 1) as usize], discs.abs())
}
