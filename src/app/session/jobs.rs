//! What the session waits for. Jobs are worked out afresh from the state after every action, and
//! one that is still wanted keeps its id. So the only test for a stale answer is its id.

use super::Session;
use crate::activities::{Activity, Behaviour, Strength};
use crate::analyses::squares_of;
use engine::{Share, simple};
use protocol::{EngineJob, GameId, Jobs, Message, Mode, Mover, Reply, Request, Timer};
use rules::{Position, Square};

/// How long a tab that only watches gives the other one to make the computer's move.
const PATIENCE_MS: u32 = 2000;
const LINE_STEP_MS: u32 = 700;
/// More than two workers can start on, so that neither waits for the next action.
const MOST_LISTED: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Scheduler {
    computer_turn: Option<ComputerTurn>,
    running: Vec<EngineJob>,
    last_id: u32,
    /// Why the engine failed. It is asked nothing until the player retries or moves on.
    pub stall: Option<Message>,
}

/// What the computer is asked. If any of it changes, its turn starts again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Question {
    game: GameId,
    position: Position,
    strength: Strength,
    prepared: Option<Square>,
    /// Whether another tab has just moved, and so is expected to make the reply too.
    watching: bool,
}

/// The computer moves once it has chosen and the pause is over.
#[derive(Clone, Copy, Debug)]
struct ComputerTurn {
    question: Question,
    seed: u32,
    chosen: Option<Square>,
    pause: Option<Timer>,
}

impl Scheduler {
    pub const fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn request_of(&self, id: u32) -> Option<Request> {
        self.running.iter().find(|job| job.id == id).map(|job| job.request)
    }

    fn choice_wanted(&self) -> Option<Request> {
        let turn =
            self.computer_turn.filter(|turn| turn.chosen.is_none() && !turn.question.watching)?;
        let Question { position, strength: Strength { level, think_ms }, .. } = turn.question;
        Some(Request::Choose { position, level, think_ms, seed: turn.seed })
    }

    fn run(&mut self, wanted: impl Iterator<Item = Request>) {
        let most = if self.stall.is_none() { MOST_LISTED } else { 0 };
        let old = std::mem::take(&mut self.running);
        for request in wanted.take(most) {
            let id = old.iter().find(|job| job.request == request).map(|job| job.id);
            let id = id.unwrap_or_else(|| self.next_id());
            self.running.push(EngineJob { id, request });
        }
    }
}

impl Session {
    /// Whether play waits for the computer's move or for its verdict.
    pub(super) fn is_waiting(&self) -> bool {
        self.scheduler.computer_turn.is_some() || self.top().is_waiting(&self.cx)
    }

    fn question(&self) -> Option<Question> {
        Some(Question {
            strength: self.top().strength(&self.cx).filter(|_| self.is_computers_turn())?,
            prepared: self.top().prepared_move(),
            game: self.cx.table.game,
            position: self.cursor().position(),
            watching: self.storage.watching,
        })
    }

    fn begin_turn(&mut self, question: Question) -> ComputerTurn {
        let Question { position, strength: Strength { level, think_ms }, watching, .. } = question;
        let ms = self.cx.settings.reply_delay + if watching { think_ms + PATIENCE_MS } else { 0 };
        let rng = &mut self.cx.rng;
        let chosen = (!level.is_strong()).then(|| simple::choose(level, position.board(), rng));
        let pause = Some(Timer { id: self.scheduler.next_id(), ms });
        ComputerTurn {
            question,
            seed: rng.u32(..),
            chosen: question.prepared.or(chosen.flatten()),
            pause,
        }
    }

    pub(super) fn jobs(&mut self) -> Jobs {
        let question = self.question();
        if question != self.scheduler.computer_turn.map(|turn| turn.question) {
            self.scheduler.computer_turn = question.map(|question| self.begin_turn(question));
        }
        let (choice, coach) = (self.scheduler.choice_wanted(), self.coach_requests());
        self.scheduler.run(choice.into_iter().chain(coach).chain(self.top().searches(&self.cx)));

        let (cx, top) = (&self.cx, self.top());
        let line = self.coach.shown_line.as_ref().filter(|line| line.cursor.next_move().is_some());
        let next_step = line.map(|line| Timer { id: line.timer_id, ms: LINE_STEP_MS });
        let plays_strongly = top.computer(cx).and(top.strength(cx)).map(|it| it.level.is_strong());
        Jobs {
            engine: self.scheduler.running.clone(),
            parallel: matches!(self.activities.current(), Activity::ReviewAll(_))
                || self
                    .activities
                    .study()
                    .is_some_and(|study| study.review.is_some() || study.shows_scores(cx)),
            warm_engine: top.mode() == Mode::Play && plays_strongly == Some(true),
            timer: self.scheduler.computer_turn.and_then(|turn| turn.pause).or(next_step),
            opening_names: top.mode() == Mode::Replay && cx.knowledge.opening_names.is_none(),
        }
    }

    pub(super) fn timer_fired(&mut self, id: u32) {
        if let Some(line) = self.coach.shown_line.as_mut().filter(|line| line.timer_id == id) {
            line.cursor.go_to(line.cursor.ply() + 1);
            line.timer_id = self.scheduler.next_id();
        }
        if let Some(turn) = &mut self.scheduler.computer_turn
            && turn.pause.take_if(|pause| pause.id == id).is_some()
        {
            self.storage.watching = false;
            self.move_if_ready();
        }
    }

    fn move_if_ready(&mut self) {
        let turn = &mut self.scheduler.computer_turn;
        if let Some(ComputerTurn { chosen: Some(square), pause: None, .. }) = *turn {
            *turn = None;
            self.play(square, Mover::Computer);
        }
    }

    pub(super) fn engine_moved(&mut self, id: u32, square: Square) {
        match self.scheduler.request_of(id) {
            Some(Request::Choose { position, .. }) if position.legal().contains(square) => {
                self.scheduler.computer_turn.iter_mut().for_each(|turn| turn.chosen = Some(square));
                self.move_if_ready();
            }
            _ => self.engine_failed(id, Message::new("game.badReply")),
        }
    }

    pub(super) fn coach_replied(&mut self, id: u32, reply: Reply) {
        let Some(request) = self.scheduler.request_of(id) else { return };
        match (request, reply) {
            (Request::Judge { position, moves, think_ms }, Reply::Verdict { mut verdict })
                if verdict.settles(moves, 0) =>
            {
                // A worker may have been given less time, and asking again would not change that.
                verdict.think_ms = think_ms;
                self.cx.knowledge.learn(position, verdict);
            }
            (
                request @ (Request::Explain { .. } | Request::ExplainHint { .. }),
                Reply::Explanation { explanation },
            ) => self.cx.knowledge.learn_explanation(request, explanation),
            (
                Request::AnalyzeMoves { position, moves, book, .. },
                Reply::Analysis { moves: found },
            ) if squares_of(&found) == moves => {
                // The next slice may be the same request, and must be a new job.
                self.scheduler.running.retain(|job| job.id != id);
                self.cx.knowledge.learn_analysis(
                    position,
                    Share { moves, book },
                    found,
                    self.cx.now,
                );
            }
            (Request::Book { position }, Reply::Analysis { moves })
                if moves.is_empty() || squares_of(&moves) == position.legal() =>
            {
                self.cx.knowledge.analyses.learn_book(position, moves);
            }
            _ => self.scheduler.stall = Some(Message::new("game.badReply")),
        }
    }

    pub(super) fn engine_failed(&mut self, id: u32, cause: Message) {
        if self.scheduler.request_of(id).is_some() {
            self.scheduler.stall = Some(cause);
        }
    }
}
