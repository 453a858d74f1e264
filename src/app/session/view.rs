//! The [`View`], and what else the page may ask about the board.

use super::moves::winner;
use super::{Session, routing};
use crate::board::Board;
use crate::screens;
use protocol::screens::{OpeningRoute, WholeStudy};
use protocol::{
    BoardView, Message, Mode, Moves, Notice, Offer, Route, ShareLink, SideView, State, View,
};
use records::Format;
use rules::{Color, SquareSet};

impl Session {
    pub(super) fn view(&mut self) -> View {
        let mut routes = self.routes();
        let is_home = matches!(routes.last(), Some(Route::Home | Route::Learn | Route::Puzzles));
        let overview = (self.cx.settings().site && is_home && self.storage.is_ready())
            .then(|| screens::overview(&mut self.cx).ok());

        let awaited = self.waiting.iter().filter_map(routing::destination).next_back();
        routes.extend(awaited.filter(|route| !routes.contains(route)));

        let (cx, board) = (&self.cx, self.board());
        let (cursor, position) = (board.cursor, board.position());
        let status = match self.scheduler.stall {
            Some(_) if self.is_waiting(&board) => Some(Message::new("status.stalled")),
            _ => board.status.clone(),
        };
        let active =
            board.active.or(position.turn()).or(position.leader().filter(|_| status.is_some()));
        let side = |color: Color| SideView {
            color,
            player: board.seated.as_ref().unwrap_or(&board.players)[color as usize].clone(),
            count: (!board.hides_counts).then(|| position.count(color)),
            active: active == Some(color),
            computer: board.computer == Some(color),
        };
        let openings = cx.knowledge.opening_names.as_ref();
        let mut view = View {
            ready: self.storage.is_ready(),
            screen: self.top().view(cx),
            routes,
            sheet: self.sheet.clone(),
            notice: self.notice(),
            settings: cx.settings().clone(),
            has_storage: cx.library.has_database(),
            state: self.state(&board),
            game_state: self.is_game_covered().then(|| self.state(&self.api_board())),
            mode: board.mode,
            status,
            sides: vec![side(Color::Black), side(Color::White)],
            board: self.board_view(&board),
            first_ply: board.first_ply,
            last_ply: cursor.last_ply(),
            can_undo: board.previous_choice().is_some() || board.has_previous,
            can_redo: cursor.ply() < cursor.last_ply(),
            can_hint: board.can_hint(),
            advice: None,
            comment: board.comment.map(String::from),
            opening: openings.and_then(|names| names.last_in(&cursor.so_far())),
            beaten: cx.beaten.iter().map(|&(level, _)| level).collect(),
            matched_level: cx.matched_level,
            overview: overview.flatten(),
        };
        self.describe_coaching(board, &mut view);
        view
    }

    fn board_view(&self, board: &Board) -> BoardView {
        let playable = if board.takes_any_tap { SquareSet::ALL } else { board.playable() };
        let mut view = BoardView::new(board.cursor, playable, self.cx.settings().numbers);
        view.position = board.drawn.unwrap_or(view.position);
        view.arrives_from =
            board.cursor.last_move().filter(|_| board.replays_last_move).map(|it| it.before);
        // A square shows the page's label, or else the first of the record's marks.
        let labels = self.cx.settings().marks.iter().map(|label| (label.square, &label.text));
        for (square, text) in labels.chain(board.marks.iter().map(|mark| (mark.square, &mark.text)))
        {
            view.mark(square).label.get_or_insert_with(|| text.clone());
        }
        view
    }

    fn state(&self, board: &Board) -> State {
        let (cursor, position) = (board.cursor, board.position());
        State {
            position,
            turn: position.turn(),
            legal: position.legal(),
            black: position.count(Color::Black),
            white: position.count(Color::White),
            moves: Moves(cursor.path().to_vec()),
            ply: cursor.ply(),
            over: position.is_over(),
            winner: winner(position),
            thinking: self.is_waiting(board) && self.scheduler.stall.is_none(),
        }
    }

    /// An offer to undo a deletion comes before a fault of storage, since it may be the cure for one.
    pub(super) fn notice(&self) -> Option<Notice> {
        let lasting = |message| Notice { message, offer: Some(Offer::Retry), lasting: true };
        let fault =
            self.storage_fault().filter(|fault| self.storage.closed.as_ref() != Some(fault));
        let told = self.cx.notice.clone();
        let undelete = told.clone().filter(|notice| notice.offer == Some(Offer::Undelete));
        self.scheduler.stall.clone().map(lasting).or(undelete).or(fault.map(lasting)).or(told)
    }

    pub(super) fn close_notice(&mut self) {
        match self.notice() {
            Some(Notice { lasting: true, .. }) if self.scheduler.stall.is_some() => {
                self.scheduler.stall = None
            }
            Some(Notice { lasting: true, message, .. }) => self.storage.closed = Some(message),
            _ => self.cx.notice = None,
        }
    }

    pub(super) fn has_board(&self) -> bool {
        self.find_board().0 == self.screens.len() - 1
    }

    /// The board that the element's state and methods are about.
    fn api_board(&self) -> Board<'_> {
        let game = self.screens[0].board(&self.cx).filter(|_| self.is_game_covered());
        game.unwrap_or_else(|| self.board())
    }

    /// What the method `export` gives.
    pub fn export(&self, format: Format, whole: bool) -> String {
        self.api_board().export(format, whole)
    }

    /// The same for what is on screen.
    pub fn export_shown(&self, format: Format, whole: bool) -> String {
        self.board().export(format, whole)
    }

    pub fn link(&self, as_puzzle: bool) -> ShareLink {
        let (at, board) = self.find_board();
        let is_puzzle = as_puzzle || board.mode == Mode::Puzzle;
        board.link(is_puzzle.then(|| self.screens[at].answers(&self.cx)))
    }

    /// Every named opening, or none until their names have arrived.
    pub fn openings(&self) -> Vec<OpeningRoute> {
        let names = self.cx.knowledge.opening_names.as_ref();
        names.map(|names| names.routes(self.board().cursor)).unwrap_or_default()
    }

    pub fn whole_study(&self) -> WholeStudy {
        self.screens.iter().rev().find_map(|screen| screen.whole_record()).unwrap_or_default()
    }
}
