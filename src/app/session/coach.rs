//! What the coach offers in any activity: hints, scores, reasons, and lines played out on the board.

use super::Session;
use crate::topic::Topic;
use coach::Scored;
use engine::AnalyzedMove;
use protocol::{BoardView, Message, Mode, Moves, Pointer, Request, View};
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
        if !self.playable().is_empty() && self.top().allows_coach(&self.cx) {
            self.activities.top_mut().note_hint();
            (self.coach.hinted, self.scheduler.stall) = (Some(self.cursor().position()), None);
            self.note_help();
        }
    }

    fn hinted(&self) -> Option<Position> {
        self.coach
            .hinted
            .filter(|_| !self.playable().is_empty() && self.top().allows_coach(&self.cx))
    }

    fn hint_search(&self) -> Option<Request> {
        let position = self.hinted().filter(|_| self.top().answer(&self.cx).is_none())?;
        self.cx.knowledge.search_for(position, SquareSet::EMPTY, HINT_MS)
    }

    fn topic(&self) -> Option<Topic> {
        let Some(position) = self.hinted() else { return self.top().topic(&self.cx) };
        let mut topic = Topic::new(position, Message::new("coach.thinking"));
        topic.advice.pending = true;
        let verdict = self.cx.knowledge.verdict(position).filter(|_| self.hint_search().is_none());
        if let Some(best) = self.top().answer(&self.cx).or(verdict.map(|it| it.best.square)) {
            let exact = verdict.is_some_and(|it| it.best.square == best && it.best.is_exact());
            let reason = Request::ExplainHint { position, best, exact };
            if self.cx.knowledge.explanation(reason).is_some() {
                topic = Topic::new(position, Message::new("coach.hint"));
            }
            (topic.reason, topic.pointers) = (Some(reason), vec![(best, Pointer::Best)]);
        }
        Some(topic).filter(|topic| !topic.advice.pending || self.scheduler.stall.is_none())
    }

    /// The moves that the coach is to score. A study scores its own, in its running analysis.
    fn scored_moves(&self) -> SquareSet {
        let is_wanted = self.top().shows_scores(&self.cx) && self.top().mode() != Mode::Replay;
        if is_wanted { self.playable() } else { SquareSet::EMPTY }
    }

    /// What the coach wants of the engine, the most urgent first.
    pub(super) fn coach_requests(&self) -> impl Iterator<Item = Request> + use<> {
        let (known, position) = (&self.cx.knowledge, self.cursor().position());
        let reason = self.topic().and_then(|topic| topic.reason);
        let scores =
            Some(self.scored_moves()).filter(|moves| !moves.is_empty()).and_then(|moves| {
                SCORE_STEPS_MS.into_iter().find_map(|ms| known.search_for(position, moves, ms))
            });
        let reason = reason.filter(|&request| known.explanation(request).is_none());
        [self.hint_search(), reason, scores].into_iter().flatten()
    }

    pub(super) fn show_line(&mut self, moves: &Moves) {
        let line = self.topic().and_then(|topic| moves.replay(topic.position));
        let (since, timer_id) = (self.cx.now, self.scheduler.next_id());
        self.coach.shown_line =
            line.map(|line| ShownLine { cursor: Cursor::new(line, 1), since, timer_id });
    }

    pub(super) fn describe_coaching(&self, view: &mut View) {
        if let Some(Topic { mut advice, reason, pointers, .. }) = self.topic() {
            pointers.into_iter().for_each(|(square, pointer)| view.board.point(square, pointer));
            match reason.map(|request| self.cx.knowledge.explanation(request)) {
                Some(Some(explanation)) => {
                    advice.reason = Some(explanation.reason.clone());
                    advice.lines.clone_from(&explanation.lines);
                    explanation
                        .squares
                        .iter()
                        .for_each(|it| view.board.point(it, Pointer::Concerned));
                }
                Some(None) => advice.pending = self.scheduler.stall.is_none(),
                None => {}
            }
            view.advice = Some(advice);
        }
        self.describe_scores(view);
        if let Some(ShownLine { cursor, .. }) = &self.coach.shown_line {
            view.board = BoardView::new(cursor, SquareSet::ALL, Some(1));
            view.board.shown_line = Some(Moves(cursor.line().moves().to_vec()));
            view.status = Some(Message::new("status.showingLine"));
            for side in &mut view.sides {
                side.count = cursor.position().count(side.color);
                side.active = cursor.position().turn() == Some(side.color);
            }
        }
    }

    /// Each score on the board, the best first, and whether it is the book's.
    fn scores(&self, view: &View) -> Vec<(Scored, bool)> {
        if let Some(study) = &view.study {
            let scored = |&AnalyzedMove { square, score, depth, book, .. }| {
                (Scored { square, score, depth }, book)
            };
            return study.table.iter().filter_map(|row| row.found.as_ref()).map(scored).collect();
        }
        let (moves, verdict) =
            (self.scored_moves(), self.cx.knowledge.verdict(view.state.position));
        let verdict = verdict.filter(|it| !moves.is_empty() && it.settles(moves, 0));
        verdict.map_or(Vec::new(), |it| it.moves().map(|scored| (scored, false)).collect())
    }

    fn describe_scores(&self, view: &mut View) {
        let scores = self.scores(view);
        for &(scored, book) in &scores {
            let mark = view.board.mark(scored.square);
            (mark.score, mark.book) = (Some(scored), book);
            if scored.score == scores[0].0.score && view.advice.is_none() {
                view.board.point(scored.square, Pointer::Best);
            }
        }
    }
}
