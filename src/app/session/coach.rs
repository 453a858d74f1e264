//! What the coach offers on any board: hints, scores, reasons, and lines played out on the board.

use super::Session;
use crate::board::{Board, Scores};
use crate::status::name_of;
use crate::topic::Topic;
use coach::Scored;
use protocol::{BoardView, Message, Moves, Player, Pointer, Request, View};
use records::tree::Cursor;
use rules::{Position, SquareSet};

const HINT_MS: u32 = 400;
/// Scores come at once, and get better for a second or two.
const SCORE_STEPS_MS: [u32; 4] = [30, 110, 300, 900];

/// All of it ends when the position changes.
#[derive(Debug, Default)]
pub(super) struct Coach {
    pub hinted: Option<Position>,
    pub shown_line: Option<ShownLine>,
    /// How many taps in a row were on squares with no move.
    pub missed_taps: u32,
}

/// A line from the coach's words, which the board plays out.
#[derive(Debug)]
pub(super) struct ShownLine {
    pub cursor: Cursor,
    pub since: u64,
    pub timer_id: u32,
}

impl Session {
    pub(super) fn hint(&mut self) {
        let board = self.board();
        if board.can_hint() {
            let (position, game) = (board.position(), board.game);
            (self.coach.hinted, self.scheduler.stall) = (Some(position), None);
            self.cx.note_help(game, "game.help.hint");
        }
    }

    pub(super) fn note_scores(&mut self) {
        let board = self.board();
        let game =
            board.game.filter(|_| board.scores != Scores::Off && !self.storage.is_resuming());
        self.cx.note_help(game, "game.help.scores");
    }

    fn hint_search(&self, board: &Board) -> Option<Request> {
        let position = self.coach.hinted.filter(|_| board.can_hint() && board.answer.is_none())?;
        self.cx.knowledge.search_for(position, SquareSet::EMPTY, HINT_MS)
    }

    fn topic(&self, board: &mut Board) -> Option<Topic> {
        let Some(position) = self.coach.hinted.filter(|_| board.can_hint()) else {
            return board.topic.take();
        };
        let mut topic = Topic::new(position, Message::new("coach.thinking"));
        topic.advice.pending = true;
        let verdict =
            self.cx.knowledge.verdict(position).filter(|_| self.hint_search(board).is_none());
        if let Some(best) = board.answer.or(verdict.map(|it| it.best.square)) {
            let exact = verdict.is_some_and(|it| it.best.square == best && it.best.is_exact());
            let reason = Request::ExplainHint { position, best, exact };
            if self.cx.knowledge.explanation(reason).is_some() {
                topic = Topic::new(position, Message::new("coach.hint"));
            }
            (topic.reason, topic.pointers) = (Some(reason), vec![(best, Pointer::Best)]);
        }
        Some(topic).filter(|topic| !topic.advice.pending || self.scheduler.stall.is_none())
    }

    /// What the coach wants of the engine, the most urgent first.
    pub(super) fn coach_requests(&self) -> impl Iterator<Item = Request> + use<> {
        let (known, mut board) = (&self.cx.knowledge, self.board());
        let reason =
            self.topic(&mut board).filter(|it| it.explanation.is_none()).and_then(|it| it.reason);
        let reason = reason.filter(|&request| known.explanation(request).is_none());
        let moves =
            Some(board.playable()).filter(|it| board.scores == Scores::Wanted && !it.is_empty());
        let scores = SCORE_STEPS_MS
            .into_iter()
            .find_map(|ms| known.search_for(board.position(), moves?, ms));
        [self.hint_search(&board), reason, scores].into_iter().flatten()
    }

    pub(super) fn show_line(&mut self, moves: &Moves) {
        let line = self.topic(&mut self.board()).and_then(|topic| moves.replay(topic.position));
        let (since, timer_id) = (self.cx.now, self.scheduler.next_id());
        self.coach.shown_line =
            line.map(|line| ShownLine { cursor: Cursor::new(line, 1), since, timer_id });
    }

    pub(super) fn describe_coaching(&self, mut board: Board, view: &mut View) {
        if let Some(Topic { mut advice, reason, explanation, pointers, position, own }) =
            self.topic(&mut board)
        {
            pointers.into_iter().for_each(|(square, pointer)| view.board.point(square, pointer));
            match explanation.as_ref().or_else(|| self.cx.knowledge.explanation(reason?)) {
                Some(explanation) => {
                    let mover = position.side();
                    let [player, other] = [mover, !mover].map(|it| &board.players[it as usize]);
                    let is_you = *player == Player::You && *other != Player::You;
                    advice.reason = Some(if is_you || own == Some(mover) {
                        explanation.told_to_mover(&name_of(other, !mover))
                    } else {
                        explanation.reason.clone()
                    });
                    advice.lines.clone_from(&explanation.lines);
                    explanation
                        .squares
                        .iter()
                        .for_each(|it| view.board.point(it, Pointer::Concerned));
                }
                None => advice.pending |= reason.is_some() && self.scheduler.stall.is_none(),
            }
            view.advice = Some(advice);
        }
        let scores = self.scores(board);
        for &(scored, book) in &scores {
            let mark = view.board.mark(scored.square);
            (mark.score, mark.book) = (Some(scored), book);
            if scored.score == scores[0].0.score && view.advice.is_none() {
                view.board.point(scored.square, Pointer::Best);
            }
        }
        if self.coach.missed_taps > 0 && !view.board.playable.is_empty() {
            view.board.missed_taps = self.coach.missed_taps;
            view.status = Some(Message::new("status.mustTrap"));
        }
        if let Some(ShownLine { cursor, .. }) = &self.coach.shown_line {
            view.board = BoardView::new(cursor, SquareSet::ALL, Some(1));
            view.board.shown_line = Some(Moves(cursor.line().moves().to_vec()));
            view.status = Some(Message::new("status.showingLine"));
            for side in &mut view.sides {
                side.count = Some(cursor.position().count(side.color));
                side.active = cursor.position().turn() == Some(side.color);
            }
        }
    }

    /// Each score on the board, the best first, and whether it is the book's.
    fn scores(&self, board: Board) -> Vec<(Scored, bool)> {
        let (moves, verdict) = (board.playable(), self.cx.knowledge.verdict(board.position()));
        match (board.scores, verdict.filter(|it| !moves.is_empty() && it.settles(moves, 0))) {
            (Scores::Given(scores), _) => scores,
            (Scores::Wanted, Some(verdict)) => {
                verdict.moves().map(|scored| (scored, false)).collect()
            }
            (Scores::Wanted | Scores::Off, _) => Vec::new(),
        }
    }
}
