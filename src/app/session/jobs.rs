//! What the session waits for. Jobs are worked out afresh from the state after every action, and
//! one that is still wanted keeps its id. So the only test for a stale answer is its id.

use super::Session;
use crate::analyses::squares_of;
use crate::board::{Board, ComputerReply};
use engine::{Share, simple};
use protocol::{EngineJob, Id, Jobs, Message, Mode, Mover, Reply, Request, Route, Timer};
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
struct Task {
    game: Id,
    position: Position,
    reply: ComputerReply,
    /// Whether another tab has just moved, and so is expected to make the reply too.
    watching: bool,
}

/// The computer moves once it has chosen and the pause is over.
#[derive(Clone, Copy, Debug)]
struct ComputerTurn {
    task: Task,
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
            self.computer_turn.filter(|turn| turn.chosen.is_none() && !turn.task.watching)?;
        let Task { position, reply: ComputerReply::Search { level, think_ms }, .. } = turn.task
        else {
            return None;
        };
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
    pub(super) fn is_waiting(&self, board: &Board) -> bool {
        board.is_waiting || board.is_computers_turn() && board.reply.is_some()
    }

    fn task(&self) -> Option<Task> {
        let (board, table) = (self.board(), &self.cx.table);
        let reply = board.reply.filter(|_| board.is_computers_turn() && self.storage.is_ready())?;
        Some(Task {
            reply,
            game: table.game.id,
            position: board.position(),
            watching: table.is_watched,
        })
    }

    fn begin_turn(&mut self, task: Task) -> ComputerTurn {
        let rng = &mut self.cx.rng;
        let (chosen, think_ms) = match task.reply {
            ComputerReply::Prepared(square) => (Some(square), 0),
            ComputerReply::Search { level, think_ms } if level.is_strong() => (None, think_ms),
            ComputerReply::Search { level, .. } => {
                (simple::choose(level, task.position.board(), rng), 0)
            }
        };
        let seed = rng.u32(..);
        let ms =
            self.cx.settings().reply_delay + if task.watching { think_ms + PATIENCE_MS } else { 0 };
        ComputerTurn { task, seed, chosen, pause: Some(Timer { id: self.scheduler.next_id(), ms }) }
    }

    /// All but the library's.
    pub(super) fn jobs(&mut self) -> Jobs {
        let task = self.task();
        if task != self.scheduler.computer_turn.map(|turn| turn.task) {
            self.scheduler.computer_turn = task.map(|task| self.begin_turn(task));
        }
        let (cx, board) = (&self.cx, self.board());
        let plays_strongly = board.mode == Mode::Play
            && matches!(board.reply, Some(ComputerReply::Search { level, .. }) if level.is_strong());
        let mut own = self.top().searches(cx);
        // A review goes on after its screen is closed, but never holds up the computer's reply.
        if own.is_empty() && (!plays_strongly || board.position().is_over()) {
            own.extend(cx.reviewers.iter().flat_map(|reviewer| reviewer.searches()));
        }
        let names_openings = board.mode == Mode::Replay || self.top().route(cx) == Route::Games;
        let opening_names = names_openings && cx.knowledge.opening_names.is_none();
        let parallel = !own.is_empty() && board.mode != Mode::Puzzle;
        let (choice, coach) = (self.scheduler.choice_wanted(), self.coach_requests());
        self.scheduler.run(choice.into_iter().chain(coach).chain(own));

        let line = self.coach.shown_line.as_ref().filter(|line| line.cursor.next_move().is_some());
        let next_step = line.map(|line| Timer { id: line.timer_id, ms: LINE_STEP_MS });
        Jobs {
            engine: self.scheduler.running.clone(),
            parallel,
            warm_engine: plays_strongly,
            timer: self.scheduler.computer_turn.and_then(|turn| turn.pause).or(next_step),
            store: None,
            opening_names,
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
            self.cx.table.is_watched = false;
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
