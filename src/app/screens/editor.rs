//! The position editor.

use super::{Handled, Next, Screen, study};
use crate::board::Board;
use crate::context::Context;
use crate::place::{Bookmark, Setup};
use protocol::screens::{EditorAction, EditorView};
use protocol::{Message, Mode, Mover, Route, ScreenAction, ScreenView};
use records::tree::{Cursor, Tree};
use rules::{Color, MoveLine, Position, Square, SquareSet, Symmetry};

#[derive(Debug)]
pub struct Editor {
    /// As the player chose it. The position's own differs if this side must pass.
    side: Color,
    brush: Option<Color>,
    cursor: Cursor,
    /// The position before each change, for undo.
    earlier: Vec<Setup>,
}

pub fn open(cx: &Context, shown: Position) -> Handled {
    if !cx.allows_coach(&cx.table.game) && shown == cx.table.game.cursor.position() {
        return Err(Message::new("game.noStudy").into());
    }
    // Nobody needs the editor for the standard start or a game's end, so it goes on where it was left.
    let is_of_use = shown != Position::START && !shown.is_over();
    let setup =
        if is_of_use { shown.into() } else { cx.table.setup.unwrap_or(Position::START.into()) };
    Ok(Editor::new(setup).into())
}

impl Editor {
    pub fn new(Setup { position, side }: Setup) -> Self {
        let cursor = Cursor::at_end(MoveLine::new(position));
        Self { side, brush: Some(Color::Black), cursor, earlier: Vec::new() }
    }

    fn setup(&self) -> Setup {
        Setup { position: self.cursor.position(), side: self.side }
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
    fn problem(&self) -> Option<Message> {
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

impl Screen for Editor {
    fn route(&self, _: &Context) -> Route {
        Route::Edit
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Editor(EditorView {
            brush: self.brush,
            side_to_move: self.side,
            problem: self.problem(),
            can_undo: !self.earlier.is_empty(),
            can_recall: cx.table.setup.is_some_and(|last| last != self.setup()),
            can_play: cx.is_for_play(),
        })
    }

    fn act(&mut self, cx: &mut Context, action: ScreenAction) -> Handled {
        let ScreenAction::InEditor { action } = action else { return Ok(Next::Stay) };
        let reshaped =
            |shape: fn(SquareSet) -> SquareSet| self.redrawn(self.side, &|_, it| shape(it));
        match action {
            EditorAction::Brush { disc } => self.brush = disc,
            EditorAction::Undo => self.earlier.pop().into_iter().for_each(|it| self.show(cx, it)),
            EditorAction::SideToMove { color } => {
                self.change_to(cx, self.redrawn(color, &|_, it| it))
            }
            EditorAction::Turn => {
                self.change_to(cx, reshaped(|it| Symmetry::QUARTER_TURN.of_set(it)))
            }
            EditorAction::Mirror => self.change_to(cx, reshaped(|it| Symmetry::MIRROR.of_set(it))),
            EditorAction::Clear => self.change_to(cx, reshaped(|_| SquareSet::EMPTY)),
            EditorAction::Reset => self.change_to(cx, Position::START.into()),
            EditorAction::Recall => self.change_to(cx, cx.table.setup.unwrap_or(self.setup())),
            EditorAction::Play => {
                self.problem().map_or(Ok(()), Err)?;
                if cx.is_for_play() {
                    cx.begin_from(self.cursor.line(), self.side);
                    return Ok(Next::Play);
                }
            }
            EditorAction::Analyze => {
                self.problem().map_or(Ok(()), Err)?;
                let game = cx.new_game(Tree::new(self.cursor.position()));
                return Ok(study::open_record(cx, game).with_scores().into());
            }
        }
        Ok(Next::Stay)
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<Board<'a>> {
        Some(Board {
            refusal: Some("game.editor"),
            takes_any_tap: true,
            status: Some(Message::new("status.editing")),
            active: Some(self.side),
            ..Board::new(Mode::Edit, &self.cursor)
        })
    }

    fn play(&mut self, cx: &mut Context, square: Square, _: Mover) {
        let disc =
            self.brush.filter(|&color| self.cursor.position().color_at(square) != Some(color));
        let draw = |color, discs: SquareSet| {
            if disc == Some(color) { discs.with(square) } else { discs.without(square) }
        };
        self.change_to(cx, self.redrawn(self.side, &draw));
    }

    fn bookmark(&self, cx: &Context) -> Option<Bookmark> {
        let (cursor, side) = (Some(self.cursor.clone()), Some(self.side));
        Some(Bookmark { cursor, side, ..self.route(cx).into() })
    }

    fn resume(&mut self, cx: &mut Context, Bookmark { cursor, side, .. }: &Bookmark) {
        let left =
            cursor.as_ref().zip(*side).map(|(it, side)| Setup { position: it.position(), side });
        *self = Self::new(left.or(cx.table.setup).unwrap_or(self.setup()));
    }
}
