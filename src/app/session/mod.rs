//! The one owner of all that is decided: every change goes through [`Session::handle`].

mod coach;
mod export;
mod games;
mod jobs;
mod moves;
mod navigation;
mod open;
mod page;
mod preferences;
mod publishing;
mod storage;
mod view;

use super::activities::{Activity, Behaviour, Stack};
use super::context::Context;
use super::opening_names::OpeningNames;
use super::saved_game::SavedGame;
use coach::Coach;
use jobs::Scheduler;
use page::Page;
use protocol::{Action, Message, Reply, Update};
use records::tree::Cursor;
use storage::Storage;

type Handled = Result<(), Message>;

#[derive(Debug)]
pub struct Session {
    cx: Context,
    activities: Stack,
    page: Page,
    storage: Storage,
    coach: Coach,
    scheduler: Scheduler,
    /// The games that the notice can bring back, the one deleted last at the end.
    deleted: Vec<SavedGame>,
}

impl Session {
    pub fn new(seed: u64) -> Self {
        let cx = Context::new(seed);
        Self {
            activities: Stack::new(&cx),
            cx,
            page: Page::default(),
            storage: Storage::default(),
            coach: Coach::default(),
            scheduler: Scheduler::default(),
            deleted: Vec::new(),
        }
    }

    /// Applies an action at `now`, in milliseconds since 1970. A refusal changes nothing.
    pub fn handle(&mut self, action: Action, now: u64) -> Result<Update, Message> {
        // Every action gets a later time than the one before, since dates order the history.
        self.cx.now = now.max(self.cx.now + 1);
        let shown = (self.cursor().position(), self.top().mode());
        let from_host = action.is_from_host();
        let gives_record = matches!(action, Action::SetRecord { .. } | Action::Pick { .. });
        self.apply(action)?;
        self.activities.refit(&self.cx);
        self.tell_loss(gives_record);
        if !from_host {
            self.storage.watching = false;
            self.coach.shown_line.take_if(|line| line.since != self.cx.now);
        }
        if shown != (self.cursor().position(), self.top().mode()) {
            (self.coach, self.scheduler.stall) = (Coach::default(), None);
        }
        if self.top().shows_scores(&self.cx) {
            self.note_help();
        }
        self.activities.top_mut().advance(&mut self.cx);
        let (jobs, writes, view) = (self.jobs(), self.save(), self.view());
        Ok(Update { view, jobs, writes, events: std::mem::take(&mut self.cx.events) })
    }

    fn apply(&mut self, action: Action) -> Handled {
        match action {
            Action::Set { setting } => self.set(setting.checked()?),
            Action::Choose { setting } => self.choose(setting.checked()?),
            Action::SetRecord { text } => self.set_record(text.as_deref()),
            Action::Pick { game } => self.pick(game),
            Action::AttributesSettled => {
                self.check_ply();
                self.check_puzzle();
            }
            Action::UseStorage { values } => self.use_storage(values),
            Action::StorageChanged { values } => self.catch_up(&values),
            Action::StorageFailed => self.storage_failed(),
            Action::Restore { text } => self.restore(&text)?,

            Action::Play { square } => self.play_named(&square)?,
            Action::Tap { square } => self.tap(square),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::GoTo { ply } => self.go_to(ply)?,
            Action::Hint => self.hint(),
            Action::ShowLine { moves } => self.show_line(&moves),

            Action::Load { text } => self.load(&text)?,
            Action::NewGame => self.new_game(),
            Action::Resume { id } => self.resume(id),
            Action::PlayFromHere => self.play_from_here()?,
            Action::DeleteGame { id } => self.delete_game(id),
            Action::Receive { turn } => self.receive(turn)?,
            Action::Rematch => self.rematch(),
            Action::AnswerNotice => self.answer_notice(),

            Action::Open { game } => self.open(game),
            Action::OpenSaved { id } => self.open_saved(id),
            Action::Study => self.study()?,
            Action::Review => self.open_review(),
            Action::CloseReview => self.close_review(),
            Action::ReviewAll { games, sides } => self.review_all(games, &sides)?,
            Action::ShowReviewAll { paused } => self.show_review_all(paused),
            Action::TryAgain => self.try_again(),
            Action::Practise => self.practise(None),
            Action::PractiseTheme { theme } => self.practise(Some(theme)),
            Action::Drill { color } => self.open_drill(color),
            Action::OpenEditor => self.open_editor(),
            Action::GoBack => self.go_back(),

            Action::NameOpenings { openings } => {
                self.cx.knowledge.opening_names = Some(OpeningNames::new(openings));
            }
            Action::TimerFired { id } => self.timer_fired(id),
            Action::EngineReplied { id, reply: Reply::Move { square } } => {
                self.engine_moved(id, square);
            }
            Action::EngineReplied { id, reply } => self.coach_replied(id, reply),
            Action::EngineFailed { id, cause } => self.engine_failed(id, cause),

            Action::InStudy(_)
            | Action::InReview(_)
            | Action::ExplainTry
            | Action::WeighMoves { .. }
            | Action::Sent
            | Action::Edit { .. } => {
                self.apply_in_activity(action);
            }
        }
        Ok(())
    }

    /// An action that is meant for another activity than the one on top does nothing.
    fn apply_in_activity(&mut self, action: Action) {
        // The review stays in reach from a second try.
        if matches!(action, Action::InReview(_)) {
            self.activities.uncover_study();
        }
        let cx = &mut self.cx;
        match (self.activities.current_mut(), action) {
            (Activity::Study(study), Action::InStudy(action)) => study.apply(cx, action),
            (Activity::Study(study), Action::InReview(action)) => {
                self.scheduler.stall = None;
                study.apply_to_review(cx, action);
            }
            (Activity::Puzzle(puzzle), Action::ExplainTry) => puzzle.asked_why = true,
            (Activity::Drill(drill), Action::WeighMoves { games }) => drill.weigh_moves(games),
            (Activity::Edit(edit), Action::Edit { change }) => edit.change(cx, change),
            (Activity::Correspondence(game), Action::Sent) => game.mark_sent(cx),
            _ => {}
        }
    }

    fn top(&self) -> &dyn Behaviour {
        self.activities.top()
    }

    /// The line on screen.
    fn cursor(&self) -> &Cursor {
        self.top().cursor(&self.cx)
    }

    /// Closes all that is open over the game on the table.
    fn uncover_game(&mut self) {
        self.activities = Stack::new(&self.cx);
    }

    fn note_help(&mut self) {
        self.cx.note_help(self.top().game(&self.cx));
    }
}
