//! The part of the [`View`] that all activities have. Each then adds its own.

use super::Session;
use super::moves::winner;
use protocol::{BoardView, Message, Moves, Notice, Offer, SideView, State, View};
use rules::Color;

impl Session {
    pub(super) fn view(&self) -> View {
        let (cx, top, cursor) = (&self.cx, self.top(), self.cursor());
        let (position, stall) = (cursor.position(), self.scheduler.stall.clone());
        let status = match stall {
            Some(_) if self.is_waiting() => Some(Message::new("status.stalled")),
            _ => top.status(cx),
        };
        let active = position.turn().or(position.leader().filter(|_| status.is_some()));
        let side = |color| SideView {
            color,
            player: cx.player(top.game(cx), color),
            count: position.count(color),
            active: active == Some(color),
            computer: top.computer(cx) == Some(color),
        };
        let stall = stall.map(|message| Notice { message, offer: Some(Offer::Retry) });
        let beaten = cx.library.tally().into_iter().filter(|row| row.won > row.helped);
        let lists_games = self.storage.is_in_use() || cx.library.has_history();
        let mut view = View {
            state: self.state(),
            settings: cx.settings.clone(),
            mode: top.mode(),
            status,
            sides: vec![side(Color::Black), side(Color::White)],
            board: BoardView::new(cursor, self.playable(), cx.settings.numbers),
            first_ply: top.first_ply(cx),
            last_ply: cursor.last_ply(),
            can_undo: self.can_undo(),
            can_redo: cursor.ply() < cursor.last_ply(),
            can_hint: !self.playable().is_empty() && top.allows_coach(cx),
            allows_coach: top.allows_coach(cx),
            is_of_batch: cx.library.batch().games.contains(&top.game(cx)),
            way_back: top.way_back(cx),
            notice: stall.or_else(|| cx.notice.clone()),
            opening: cx
                .knowledge
                .opening_names
                .as_ref()
                .and_then(|it| it.last_in(&cursor.so_far())),
            beaten: beaten.map(|row| row.level).collect(),
            history_revision: lists_games.then_some(cx.library.revision()),
            ..View::default()
        };
        top.describe(cx, &mut view);
        for label in &cx.settings.marks {
            view.board.mark(label.square).label = Some(label.text.clone());
        }
        self.describe_coaching(&mut view);
        self.show_marks(&mut view);
        view
    }

    fn state(&self) -> State {
        let (cursor, position) = (self.cursor(), self.cursor().position());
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
            thinking: self.is_waiting() && self.scheduler.stall.is_none(),
        }
    }
}
