//! Playing, undoing and redoing on whichever board is on screen, and what the page hears of it.

use super::Session;
use protocol::{Event, Message, Mode, Mover, Winner};
use rules::{Color, Played, Position, RulesError, Square, SquareSet};

pub(super) fn winner(position: Position) -> Option<Winner> {
    position.is_over().then(|| match position.leader() {
        Some(Color::Black) => Winner::Black,
        Some(Color::White) => Winner::White,
        None => Winner::Draw,
    })
}

pub(super) fn no_such_ply(ply: usize, last: usize) -> Message {
    Message::new("game.noSuchPly").with("ply", ply).with("last", last)
}

impl Session {
    pub(super) fn tap(&mut self, square: Square) {
        let board = self.board();
        let moves =
            if self.coach.shown_line.is_some() { SquareSet::EMPTY } else { board.playable() };
        if board.takes_any_tap || moves.contains(square) {
            self.coach.missed_taps = 0;
            self.play(square, Mover::Human);
        } else if !moves.is_empty() {
            self.coach.missed_taps += 1;
        }
    }

    pub(super) fn play_named(&mut self, name: &str) -> Result<(), Message> {
        let refuse = |error: RulesError| Message::from(&error);
        let (square, board) = (name.parse::<Square>().map_err(refuse)?, self.board());
        let by = if board.is_pages_turn() { Mover::External } else { Mover::Human };
        if let Some(key) = board.why_not().filter(|_| by == Mover::Human) {
            return Err(Message::new(key).with("square", square));
        }
        board.position().play(square).map_err(refuse)?;
        self.play(square, by);
        Ok(())
    }

    pub(super) fn play(&mut self, square: Square, by: Mover) {
        let (at, board) = self.find_board();
        let (before, ply, told) = (board.position(), board.cursor.ply(), self.cx.events.len());
        self.storage.stop_resuming();
        self.screens[at].play(&mut self.cx, square, by);
        // A screen may take a tap without playing it, as the editor does.
        let played = self.board().cursor.move_at(ply).filter(|it| it.before == before);
        let is_heard = self.board().cursor.ply() > ply && (at == 0 || !self.is_game_covered());
        if let Some(played) = played.filter(|_| is_heard) {
            self.cx.events.splice(told..told, events_of(played, by));
        }
    }

    pub(super) fn undo(&mut self) {
        let board = self.board();
        if let Some(ply) = board.previous_choice() {
            self.step_to(ply);
        } else if let Some(previous) = self.cx.table.previous.clone().filter(|_| board.has_previous)
        {
            self.cx.resume(previous);
        }
    }

    pub(super) fn go_to(&mut self, ply: usize) -> Result<(), Message> {
        let board = self.board();
        if ply > board.cursor.last_ply() {
            return Err(no_such_ply(ply, board.cursor.last_ply()));
        }
        if ply < board.first_ply {
            let key =
                if board.mode == Mode::Puzzle { "game.beforePuzzle" } else { "game.link.sent" };
            return Err(Message::new(key).with("ply", ply).with("first", board.first_ply));
        }
        self.step_to(ply);
        Ok(())
    }

    pub(super) fn step_to(&mut self, ply: usize) {
        let (at, _) = self.find_board();
        self.screens[at].step_to(&mut self.cx, ply);
    }
}

fn events_of(played: Played, by: Mover) -> impl Iterator<Item = Event> {
    let (Played { square, after, .. }, color) = (played, played.color());
    let (black, white) = (after.count(Color::Black), after.count(Color::White));
    let events = [
        Some(Event::Move { square, color, flipped: played.flipped(), by }),
        played.forces_pass().then_some(Event::Pass { color: !color }),
        winner(after).map(|winner| Event::Gameover { winner, black, white }),
    ];
    events.into_iter().flatten()
}
