//! The one owner of all that is decided: every change goes through [`Session::handle`].

mod coach;
mod jobs;
mod moves;
mod page;
mod routing;
mod storage;
mod view;

use crate::board::Board;
use crate::context::{Context, Fold, Refusal};
use crate::links::Shared;
use crate::opening_names::OpeningNames;
use crate::preferences::By;
use crate::screens::{self, Handled, Next, Screen};
use coach::Coach;
use jobs::Scheduler;
use page::Page;
use protocol::{Action, Message, Offer, Opponent, Reply, Route, Update};
use storage::Storage;

pub struct Session {
    cx: Context,
    /// The one that the page's mode asks for, and those opened over it. The first has a board.
    screens: Vec<Box<dyn Screen>>,
    sheet: Option<String>,
    /// The actions that wait for the library, in their order.
    waiting: Vec<Action>,
    page: Page,
    storage: Storage,
    coach: Coach,
    scheduler: Scheduler,
}

impl Session {
    pub fn new(seed: u64, fold: Fold) -> Self {
        let mut cx = Context::new(seed, fold);
        Self {
            screens: vec![screens::first(&mut cx)],
            cx,
            sheet: None,
            waiting: Vec::new(),
            page: Page::default(),
            storage: Storage::default(),
            coach: Coach::default(),
            scheduler: Scheduler::default(),
        }
    }

    /// Applies an action at `now`, in milliseconds since 1970. A refusal changes nothing.
    pub fn handle(&mut self, action: Action, now: u64) -> Result<Update, Message> {
        // Every action gets a later time than the one before, since dates order the lists.
        self.cx.now = now.max(self.cx.now + 1);
        let shown = (self.board().position(), self.top().route(&self.cx));
        let (is_from_host, told) = (action.is_from_host(), self.cx.notice.clone());
        if !is_from_host {
            self.retry_storage();
        }
        let is_players_doing = !is_from_host || !self.waiting.is_empty();
        let is_tap = matches!(action, Action::Tap { .. });
        self.take(action)?;
        if !is_from_host {
            if !is_tap {
                self.coach.missed_taps = 0;
            }
            self.cx.table.is_watched = false;
            self.coach.shown_line.take_if(|line| line.since != self.cx.now);
        }
        self.catch_up();
        if shown != (self.board().position(), self.top().route(&self.cx)) {
            (self.coach, self.scheduler.stall) = (Coach::default(), None);
        }
        // A notice stays in the place where it was given.
        if shown.1 != self.top().route(&self.cx) && self.storage.is_ready() && is_players_doing {
            self.cx.notice.take_if(|notice| Some(&*notice) == told.as_ref());
        }
        self.note_scores();
        let (mut jobs, view) = (self.jobs(), self.view());
        let local = self.save();
        jobs.store = self.cx.library.job();
        Ok(Update { view, jobs, local, events: std::mem::take(&mut self.cx.events) })
    }

    /// Applies an action, or keeps it until the library has what it needs.
    fn take(&mut self, action: Action) -> Result<(), Message> {
        let goes_somewhere = routing::destination(&action).is_some() || action == Action::Back;
        let kept = may_wait(&action).then(|| action.clone());
        let is_held_up = goes_somewhere && self.storage.is_resuming();
        let handled = if is_held_up { Err(Refusal::Unread) } else { self.apply(action) };
        if goes_somewhere && !matches!(handled, Err(Refusal::Because(_))) {
            self.waiting.retain(|it| routing::destination(it).is_none());
        }
        match handled {
            Ok(next) => self.go_on(next)?,
            Err(Refusal::Unread) => self.waiting.extend(kept),
            Err(Refusal::Because(cause)) => return Err(cause),
        }
        Ok(())
    }

    /// Has all that is open ask the library and the engine for what it needs, and take in the answers.
    fn catch_up(&mut self) {
        self.resume();
        for action in std::mem::take(&mut self.waiting) {
            self.take(action).unwrap_or_else(|cause| self.cx.tell(cause));
        }
        let cx = &mut self.cx;
        cx.follow_table();

        cx.advance_transfer();
        // A review that is made is saved first, so that its screen finds it at once.
        let Context { reviewers, knowledge, library, .. } = cx;
        reviewers.retain_mut(|it| it.advance(knowledge).map(|it| library.add_review(it)).is_none());
        self.screens.iter_mut().for_each(|screen| screen.read(cx));
        self.check_ready();
        if self.storage.is_ready() {
            let cx = &mut self.cx;
            cx.matched_level = cx.library.matched_level().unwrap_or(cx.matched_level);
            cx.beaten = cx.library.beaten().unwrap_or(std::mem::take(&mut cx.beaten));
        }
        if std::mem::take(&mut self.cx.library.found_damage) {
            self.cx.tell(Message::new("storage.damaged"));
        }
        if self.storage_fault().is_none() {
            self.storage.closed = None;
        }
        let top = self.screens.len() - 1;
        self.screens[top].advance(&mut self.cx);
    }

    fn apply(&mut self, action: Action) -> Handled {
        let cx = &mut self.cx;
        match action {
            Action::Set { setting } => self.set(setting.checked()?),
            Action::Choose { setting } if setting.is_the_players() => {
                cx.change_setting(setting.checked()?, By::Player);
                self.refit();
            }
            Action::Choose { .. } => {}
            Action::SetRecord { text } => self.set_record(text.as_deref()),
            Action::Pick { game } => self.pick(game),
            Action::AttributesSettled => self.check_attributes(),
            Action::Call { action } => return self.call(*action),

            Action::Play { square } => self.play_named(&square)?,
            Action::Load { text } => self.load(&text)?,
            Action::NewGame => self.new_game(),
            Action::Undo => self.undo(),
            Action::Redo => self.step_to(self.board().next_choice()),
            Action::GoTo { ply } => self.go_to(ply)?,
            Action::Tap { square } => self.tap(square),
            Action::Hint => self.hint(),
            Action::ShowLine { moves } => self.show_line(&moves),

            Action::Go { route } => return self.find(route),
            Action::Back => return Ok(Next::Close),
            Action::Open { game, ply } => return Ok(self.open_record(game, ply)),
            Action::OpenLink { text } => {
                let next = screens::open_link(cx, Shared::read(&text)?)?;
                self.go_on(next)?;
                let top = self.screens.len() - 1;
                if let Some(link) =
                    self.storage.link.take().filter(|it| it.route == self.top().route(&self.cx))
                {
                    self.screens[top].resume(&mut self.cx, &link);
                }
            }
            Action::OnScreen(action) => {
                let top = self.screens.len() - 1;
                return self.screens[top].act(cx, action);
            }
            Action::ShowSheet { sheet } => self.sheet = sheet,
            Action::AnswerNotice => return Ok(self.answer_notice()),
            Action::CloseNotice => self.close_notice(),
            Action::RecordTry { id, solved } => screens::record_try(cx, id, solved)?,
            Action::RecordHint { id } => screens::record_hint(cx, id)?,

            Action::UseStorage { values, utc_offset } => self.use_storage(values, utc_offset),
            Action::TimeZoneChanged { utc_offset } => cx.utc_offset = utc_offset,
            Action::StorageChanged { values } => self.storage_changed(values),
            Action::LocalRefused { keys } => cx.local.note_refused(&keys),
            Action::StoreReplied { id, reply } => cx.library.take_reply(id, reply),
            Action::NameOpenings { openings } => {
                cx.knowledge.opening_names = Some(OpeningNames::new(openings));
            }
            Action::TimerFired { id } => self.timer_fired(id),
            Action::EngineReplied { id, reply: Reply::Move { square } } => {
                self.engine_moved(id, square)
            }
            Action::EngineReplied { id, reply } => self.coach_replied(id, reply),
            Action::EngineFailed { id, cause } => self.engine_failed(id, cause),
        }
        Ok(Next::Stay)
    }

    /// Whether the page's methods, state and events are about its game, and not what covers that.
    fn is_game_covered(&self) -> bool {
        self.cx.settings().opponent == Opponent::External
            && self.cx.is_for_play()
            && self.screens.len() > 1
    }

    fn call(&mut self, action: Action) -> Handled {
        let (is_covered, game) = (self.is_game_covered(), self.cx.table.game.id);
        let covering = self.screens.split_off(if is_covered { 1 } else { self.screens.len() });
        let handled = self.apply(action);
        // What was open over a game that has been replaced goes with it.
        if game == self.cx.table.game.id {
            self.screens.extend(covering);
        }
        handled
    }

    fn answer_notice(&mut self) -> Next {
        match self.notice().and_then(|notice| notice.offer) {
            Some(Offer::Resume { id }) => return Next::Go(Route::Game { id }),
            Some(Offer::Undelete) => self.cx.undelete(),
            // Any action of the player's has storage tried again.
            Some(Offer::Retry) => self.scheduler.stall = None,
            None => self.close_notice(),
        }
        Next::Stay
    }

    fn top(&self) -> &dyn Screen {
        &**self.screens.last().expect("the first screen is never closed")
    }

    /// The last screen that has a board: its place in the stack, and that board.
    fn find_board(&self) -> (usize, Board<'_>) {
        let mut screens = self.screens.iter().enumerate().rev();
        screens.find_map(|(at, it)| Some((at, it.board(&self.cx)?))).expect("the first has a board")
    }

    fn board(&self) -> Board<'_> {
        self.find_board().1
    }
}

/// Whether an action may need the library. The others are not copied in case they do.
const fn may_wait(action: &Action) -> bool {
    use protocol::{ScreenAction, screens::GamesAction};
    match action {
        Action::OnScreen(ScreenAction::InGames { action: GamesAction::Restore { .. } }) => false,
        Action::Go { .. }
        | Action::Back
        | Action::Open { .. }
        | Action::OpenLink { .. }
        | Action::RecordTry { .. }
        | Action::RecordHint { .. }
        | Action::OnScreen(_) => true,
        _ => false,
    }
}
