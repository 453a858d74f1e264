//! A still board.

use super::Behaviour;
use crate::context::Context;
use crate::status::status;
use protocol::{Message, Mode, View};
use records::tree::Cursor;
use rules::{Color, Position};

#[derive(Debug)]
pub struct Diagram;

impl Behaviour for Diagram {
    fn mode(&self) -> Mode {
        Mode::Diagram
    }

    fn step_to(&mut self, cx: &mut Context, ply: usize) {
        cx.game_mut().cursor.go_to(ply);
    }

    fn refusal(&self, cx: &Context) -> Option<&'static str> {
        self.cursor(cx).position().turn().map(|_| "game.diagram")
    }

    /// A bare position with no moves and empty squares is an illustration, which has no result.
    fn status(&self, cx: &Context) -> Option<Message> {
        let (cursor, position) = (self.cursor(cx), self.cursor(cx).position());
        let is_illustration =
            cursor.last_ply() == 0 && position.is_over() && !position.board().empty().is_empty();
        (!is_illustration).then(|| status(cursor, None))
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        if let Some(first) = cx.settings.numbers.filter(|_| view.state.over) {
            view.board.position = as_placed(self.cursor(cx), first);
        }
    }
}

/// A finished game as books show it: the discs before move `first`, and each later one in the color
/// of the side that placed it.
fn as_placed(cursor: &Cursor, first: usize) -> Position {
    let unnumbered = first.saturating_sub(1);
    let before = cursor.line().position_at(unnumbered);
    let mut discs = [before.discs(Color::Black), before.discs(Color::White)];
    for played in cursor.so_far().history().skip(unnumbered) {
        discs[played.color() as usize] |= played.square.into();
    }
    Position::from_discs(discs[0], discs[1], Color::Black)
}
