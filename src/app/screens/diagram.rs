//! A still board.

use super::Screen;
use crate::board::Board;
use crate::context::Context;
use crate::status::status;
use protocol::{Message, Mode, Route, ScreenView};
use records::tree::Cursor;
use rules::{Color, Position};

#[derive(Debug)]
pub struct Diagram(Cursor);

impl Diagram {
    pub fn new(cx: &Context) -> Self {
        Self(cx.table.game.cursor.clone())
    }
}

/// Whether the page's puzzle has a question. If not, its board is shown still. Without a record that
/// has opened, the start position stands in, and only an answer that fits it makes that a puzzle.
pub fn poses_puzzle(cx: &Context) -> bool {
    let (table, position) = (&cx.table, cx.table.game.cursor.position());
    let has_record = table.page_record.is_some() || position != Position::START;
    let has_answer =
        table.source.is_none() && !(cx.settings().answer & position.legal()).is_empty();
    !position.is_over() && (has_record || has_answer)
}

impl Screen for Diagram {
    fn route(&self, _: &Context) -> Route {
        Route::Home
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Diagram
    }

    fn board<'a>(&'a self, cx: &'a Context) -> Option<Board<'a>> {
        let (cursor, position, game) = (&self.0, self.0.position(), &cx.table.game);
        // A bare position with no moves and empty squares is an illustration, which has no result.
        let is_illustration =
            cursor.last_ply() == 0 && position.is_over() && !position.board().empty().is_empty();
        let is_stand_in = cx.settings().mode == Mode::Puzzle && !position.is_over();
        let status = match is_stand_in {
            true => Some(Message::new("status.noPuzzle")),
            false => (!is_illustration).then(|| status(cursor, None)),
        };
        let numbered = cx.settings().numbers.filter(|_| position.is_over());
        Some(Board {
            record: Some(&game.record),
            players: cx.with_given_names(Some(game.id), game.players.named(&game.record.tags)),
            refusal: position.turn().map(|_| "game.diagram"),
            status,
            marks: game.record.node(cursor.path()).map_or(&[], |node| &node.notes().marks),
            drawn: numbered.map(|first| as_placed(cursor, first)),
            ..Board::new(Mode::Diagram, cursor)
        })
    }

    fn step_to(&mut self, _: &mut Context, ply: usize) {
        self.0.go_to(ply);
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
