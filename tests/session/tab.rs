//! A tab: a session, and a host that does what its updates ask.

use crate::browser::{Browser, Values};
use crate::mock_engine::answer;
use app::Session;
use protocol::screens::*;
use protocol::*;
use records::tree::Tree;
use records::{Format, read_first};
use rules::Square;
use serde_json::{Value, json};

pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

pub struct Tab {
    pub session: Session,
    pub view: View,
    pub jobs: Jobs,
    pub events: Vec<Event>,
    pub browser: Browser,
    /// Whether it leaves the database's jobs waiting, and hears nothing of other tabs.
    pub lags: bool,
    /// Its `sessionStorage`. `None` if the element has no storage key.
    own: Option<Values>,
    writes_seen: usize,
    page: (Vec<Setting>, Option<String>),
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

pub fn level(level: engine::Level) -> Setting {
    Setting::Level { value: LevelChoice::Fixed(level) }
}

/// With each variant's name as the field `type`.
fn as_the_page_writes(variant: Value) -> Value {
    let first = variant.as_object().and_then(|it| it.iter().next());
    let (name, mut fields) =
        first.map_or((variant.clone(), json!({})), |(name, it)| (json!(name), it.clone()));
    for nested in ["action", "route"] {
        fields.get_mut(nested).into_iter().for_each(|it| *it = as_the_page_writes(it.take()));
    }
    fields["type"] = name;
    fields
}

macro_rules! screens {
    ($($name:ident: $variant:ident($view:ty),)*) => {$(
        #[track_caller]
        pub fn $name(&self) -> $view {
            match &self.view.screen {
                ScreenView::$variant(view) => view.clone(),
                _ => panic!("the screen is {:?}", self.view.routes),
            }
        }
    )*};
}

impl Tab {
    screens! {
        game: Play(PlayView),
        study: Study(StudyView),
        review: Review(ReviewView),
        puzzle: Puzzle(PuzzleView),
        practice: Practice(PracticeView),
        drill: Drill(DrillView),
        counting: Counting(CountingView),
        enter: Enter(EnterView),
        games: Games(GamesView),
        review_all: ReviewAll(ReviewAllView),
    }

    pub fn open(
        browser: &Browser,
        settings: &[Setting],
        record: Option<&str>,
        own: Option<Values>,
    ) -> Self {
        let mut session = Session::new(browser.now(), Box::new(str::to_lowercase));
        let Update { view, jobs, .. } =
            session.handle(Action::AttributesSettled, browser.now()).unwrap();
        let (page, writes_seen) =
            ((settings.to_vec(), record.map(String::from)), browser.profile().writes);
        let (events, browser) = (Vec::new(), browser.clone());
        let mut tab =
            Self { session, view, jobs, events, browser, lags: false, own, writes_seen, page };
        settings.iter().for_each(|setting| tab.set(setting.clone()));
        tab.act(Action::SetRecord { text: record.map(String::from) });
        tab.act(Action::UseStorage { values: tab.local_values(), utc_offset: 0 });
        tab.act(Action::AttributesSettled);
        assert!(tab.view.ready);
        tab
    }

    /// The tab is killed, with any transaction that has not begun, and opens again.
    pub fn reload(&mut self) {
        *self = Self::open(&self.browser, &self.page.0, self.page.1.as_deref(), self.own.clone());
    }

    /// Moves to another storage key, which `browser` stands for.
    pub fn change_key(&mut self, browser: &Browser) {
        (self.browser, self.own) = (browser.clone(), Some(Values::new()));
        self.writes_seen = browser.profile().writes;
        self.act(Action::UseStorage { values: self.local_values(), utc_offset: 0 });
    }

    pub fn local_values(&self) -> Option<Vec<LocalValue>> {
        let all = self.browser.profile().local.clone().into_iter().chain(self.own.clone()?);
        Some(all.map(|((area, key), text)| LocalValue { area, key, text: Some(text) }).collect())
    }

    pub fn try_act(&mut self, action: impl Into<Action>) -> Result<(), Message> {
        self.catch_up();
        self.dispatch(action.into())?;
        self.catch_up();
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) {
        self.try_act(action).unwrap();
    }

    /// Hears of other tabs' writes, and runs the database's jobs.
    pub fn catch_up(&mut self) {
        let is_behind = self.writes_seen != self.browser.profile().writes;
        if let Some(values) = self.local_values().filter(|_| is_behind && !self.lags) {
            self.writes_seen = self.browser.profile().writes;
            self.dispatch(Action::StorageChanged { values }).unwrap();
        }
        assert!(
            self.lags || (0..5000).any(|_| !self.run_store_job()),
            "the transactions never end"
        );
    }

    pub fn run_store_job(&mut self) -> bool {
        let Some(job) = self.jobs.store.clone() else { return false };
        let writes = self.browser.profile().writes;
        let reply = self.browser.run(&job);
        self.writes_seen += self.browser.profile().writes - writes;
        self.dispatch(reply).unwrap();
        true
    }

    fn dispatch(&mut self, action: Action) -> Result<(), Message> {
        let plain =
            if let Action::OnScreen(it) = &action { to_value(it) } else { to_value(&action) };
        let crossed = Action::from_json(&to_json(&as_the_page_writes(plain)));
        assert_eq!(crossed.as_ref(), Some(&action), "an action crosses the boundary whole");
        // The database answers at once, by the test's clock.
        let now = if let Action::StoreReplied { .. } = action { 0 } else { self.browser.now() };
        let update = self.session.handle(action, now)?;
        assert_eq!(to_json(&update), serde_json::to_string(&update).unwrap());
        let Update { view, jobs, local, events } = update;
        (self.view, self.jobs) = (view, jobs);
        self.events.extend(events);
        let mut keys = Vec::new();
        for LocalValue { area, key, text } in local {
            let mut profile = self.browser.profile();
            if profile.refuses_local && text.is_some() {
                keys.push(key);
                continue;
            }
            (profile.writes, self.writes_seen) = (profile.writes + 1, self.writes_seen + 1);
            let values =
                if area == Area::Tab { self.own.as_mut().unwrap() } else { &mut profile.local };
            values.remove(&(area, key.clone()));
            values.extend(text.map(|text| ((area, key), text)));
        }
        if keys.is_empty() { Ok(()) } else { self.dispatch(Action::LocalRefused { keys }) }
    }

    pub fn set(&mut self, setting: Setting) {
        self.act(Action::Set { setting });
    }

    pub fn choose(&mut self, setting: Setting) {
        self.act(Action::Choose { setting });
    }

    /// As the sheet of opponents does.
    pub fn start(&mut self, settings: &[Setting]) {
        self.act(PlayAction::Start { settings: settings.to_vec() });
    }

    #[track_caller]
    pub fn go(&mut self, route: Route) {
        self.act(Action::Go { route });
    }

    pub fn comment(&mut self, text: &str) {
        let replaces = self.view.comment.clone().unwrap_or_default();
        self.act(StudyAction::Comment { text: text.into(), replaces });
    }

    pub fn open_study(&mut self) {
        self.go(Route::Study { id: self.game().game });
    }

    pub fn open_review(&mut self) {
        self.go(Route::Review { id: self.game().game });
        self.settle();
    }

    pub fn open_record(&mut self, record: &str) {
        self.act(Action::Open { game: read_first(record).unwrap(), ply: None });
    }

    pub fn open_link(&mut self, text: &str) {
        self.act(Action::OpenLink { text: text.into() });
    }

    #[track_caller]
    pub fn play(&mut self, line: &str) {
        for square in moves(line).0 {
            self.act(Action::Play { square: square.to_string() });
        }
    }

    pub fn tap(&mut self, square: Square) {
        self.act(Action::Tap { square });
        self.settle();
    }

    pub fn moves(&self) -> String {
        Moves::text(&self.view.state.moves.0)
    }

    pub fn whole(&self) -> Tree {
        read_first(&self.session.export(Format::Sgf, true)).unwrap()
    }

    pub fn said(&self) -> Option<&str> {
        self.view.notice.as_ref().map(|notice| notice.message.key.as_ref())
    }

    #[track_caller]
    pub fn walk(&self) -> Walk {
        let ReviewStage::Walk(walk) = self.review().stage else { panic!("{:?}", self.review()) };
        walk
    }

    pub fn pointed(&self, pointer: Pointer) -> Square {
        self.view.board.marks.iter().find(|mark| mark.pointer == Some(pointer)).unwrap().square
    }

    pub fn errors(&self) -> Vec<String> {
        let message = |event: &Event| {
            if let Event::Error { message } = event { Some(message.to_string()) } else { None }
        };
        self.events.iter().filter_map(message).collect()
    }

    /// Goes to My games, and has it write a file.
    pub fn save_file(&mut self, action: GamesAction) -> String {
        self.go(Route::Games);
        self.events.clear();
        self.act(action);
        let part = |event: &Event| {
            if let Event::File { text, .. } = event { Some(text.clone()) } else { None }
        };
        self.events.iter().filter_map(part).collect()
    }

    /// What it then says, by key and count.
    pub fn restore(&mut self, text: &str) -> Vec<(String, i32)> {
        self.go(Route::Games);
        self.act(GamesAction::Restore { text: text.into() });
        let count = |it: &Message| {
            if let Some(Argument::Number(count)) = it.args.get("count") { *count } else { 0 }
        };
        self.games().report.iter().map(|it| (it.key.replace("restore.", ""), count(it))).collect()
    }

    /// Does the most urgent job, if there is one.
    pub fn work(&mut self) -> bool {
        if let Some(EngineJob { id, request }) = self.jobs.engine.first().cloned() {
            self.act(Action::EngineReplied { id, reply: answer(request) });
        } else if let Some(Timer { id, .. }) = self.jobs.timer {
            self.act(Action::TimerFired { id });
        } else {
            return false;
        }
        true
    }

    pub fn settle(&mut self) {
        assert!((0..5000).any(|_| !self.work()), "the jobs never end");
    }

    /// Plays the first legal move until the game is over.
    pub fn finish(&mut self) {
        self.settle();
        while let Some(square) = self.view.board.playable.first() {
            self.tap(square);
        }
    }

    /// Wins in nine moves, against a strong level whose moves the test supplies.
    pub fn win(&mut self) {
        for square in moves(WIPE_OUT).0.into_iter().skip(self.view.state.ply) {
            match (self.jobs.engine.first().cloned(), self.jobs.timer) {
                (Some(job), Some(timer)) => {
                    self.act(Action::EngineReplied { id: job.id, reply: Reply::Move { square } });
                    self.act(Action::TimerFired { id: timer.id });
                }
                _ => self.act(Action::Tap { square }),
            }
        }
        assert_eq!(self.moves(), WIPE_OUT);
    }
}
