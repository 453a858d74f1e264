//! The position editor.

use super::Behaviour;
use crate::context::Context;
use crate::library::Setup;
use protocol::{EditorChange, EditorView, Message, Mode, Player, View, WayBack};
use records::tree::Cursor;
use rules::{Color, MoveLine, Position, Square, SquareSet, Symmetry};

#[derive(Debug)]
pub struct Edit {
    /// As the player chose it. The position's own differs if this side must pass.
    side: Color,
    brush: Option<Color>,
    cursor: Cursor,
    /// The position before each change, for undo.
    earlier: Vec<Setup>,
    way_back: Option<WayBack>,
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self { position, side: position.side() }
    }
}

impl Edit {
    pub fn new(Setup { position, side }: Setup, way_back: Option<WayBack>) -> Self {
        let cursor = Cursor::at_end(MoveLine::new(position));
        Self { side, brush: Some(Color::Black), cursor, earlier: Vec::new(), way_back }
    }

    pub fn setup(&self) -> Setup {
        Setup { position: self.cursor.position(), side: self.side }
    }

    pub fn tap(&mut self, cx: &mut Context, square: Square) {
        let disc =
            self.brush.filter(|&color| self.cursor.position().color_at(square) != Some(color));
        let draw = |color, discs: SquareSet| {
            if disc == Some(color) { discs.with(square) } else { discs.without(square) }
        };
        self.change_to(cx, self.redrawn(self.side, &draw));
    }

    pub fn change(&mut self, cx: &mut Context, change: EditorChange) {
        let reshaped =
            |shape: fn(SquareSet) -> SquareSet| self.redrawn(self.side, &|_, it| shape(it));
        let setup = match change {
            EditorChange::Brush { disc } => return self.brush = disc,
            EditorChange::Undo => {
                return self.earlier.pop().into_iter().for_each(|setup| self.show(cx, setup));
            }
            EditorChange::SideToMove { color } => self.redrawn(color, &|_, discs| discs),
            EditorChange::Turn => reshaped(|discs| Symmetry::QUARTER_TURN.of_set(discs)),
            EditorChange::Mirror => reshaped(|discs| Symmetry::MIRROR.of_set(discs)),
            EditorChange::Clear => reshaped(|_| SquareSet::EMPTY),
            EditorChange::Reset => Position::START.into(),
            EditorChange::Recall => cx.table.setup.unwrap_or(self.setup()),
        };
        self.change_to(cx, setup);
    }

    fn redrawn(&self, side: Color, new_discs: &dyn Fn(Color, SquareSet) -> SquareSet) -> Setup {
        let discs = |color| new_discs(color, self.cursor.position().discs(color));
        Setup {
            position: Position::from_discs(discs(Color::Black), discs(Color::White), side),
            side,
        }
    }

    fn change_to(&mut self, cx: &mut Context, setup: Setup) {
        if setup != self.setup() {
            self.earlier.push(self.setup());
            self.show(cx, setup);
        }
    }

    fn show(&mut self, cx: &mut Context, setup: Setup) {
        (self.cursor, self.side) = (Cursor::at_end(MoveLine::new(setup.position)), setup.side);
        cx.table.setup = Some(setup);
    }

    /// Why the position cannot be played as it is.
    pub fn problem(&self) -> Option<Message> {
        let position = self.cursor.position();
        let key = match position.turn() {
            Some(turn) if turn == self.side => return None,
            Some(_) => "game.edit.mustPass",
            None if position.board().empty().is_empty() => "game.edit.full",
            None if position.count(Color::Black).min(position.count(Color::White)) == 0 => {
                "game.edit.oneColor"
            }
            None => "game.edit.noMoves",
        };
        Some(Message::new(key).with("color", self.side).with("other", !self.side))
    }
}

impl Behaviour for Edit {
    fn mode(&self) -> Mode {
        Mode::Edit
    }

    fn cursor<'a>(&'a self, _: &'a Context) -> &'a Cursor {
        &self.cursor
    }

    fn step_to(&mut self, _: &mut Context, _: usize) {}

    fn refusal(&self, _: &Context) -> Option<&'static str> {
        Some("game.editor")
    }

    fn status(&self, _: &Context) -> Option<Message> {
        Some(Message::new("status.editing"))
    }

    fn way_back(&self, _: &Context) -> Option<WayBack> {
        self.way_back
    }

    fn describe(&self, cx: &Context, view: &mut View) {
        view.board.playable = SquareSet::ALL;
        view.can_play_from_here = cx.can_start_games() && self.problem().is_none();
        view.editor = Some(EditorView {
            brush: self.brush,
            side_to_move: self.side,
            problem: self.problem(),
            can_undo: !self.earlier.is_empty(),
            can_recall: cx.table.setup.is_some_and(|last| last != self.setup()),
        });
        for side in &mut view.sides {
            (side.player, side.active) = (Player::Unnamed, side.color == self.side);
        }
    }
}
