//! A browser for sessions: shared storage, tabs, a clock, and an engine that can be told what to say.

use app::Session;
use coach::verdict::{Scored, Verdict};
use coach::{Diagnosis, Theme};
use engine::{AnalyzedMove, Depth, Score};
use protocol::*;
use rules::{Position, Square, SquareSet};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};
use std::{cell::RefCell, rc::Rc};

pub type Values = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Browser {
    pub storage: Rc<RefCell<Values>>,
    /// The names in all the actions that its tabs have taken.
    pub taken: Rc<RefCell<BTreeSet<String>>>,
    clock: Rc<RefCell<u64>>,
}

pub struct Tab {
    pub session: Session,
    pub view: View,
    pub jobs: Jobs,
    pub events: Vec<Event>,
    browser: Browser,
    seen: Values,
}

pub fn stored(values: &Values) -> Vec<Stored> {
    values.iter().map(|(key, text)| Stored { key: key.clone(), text: Some(text.clone()) }).collect()
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// With the variant's name as the field `type`.
fn as_the_page_writes(action: &Action) -> String {
    let plain = match action {
        Action::InStudy(action) => to_value(action),
        Action::InReview(action) => to_value(action),
        action => to_value(action),
    };
    let first = plain.as_object().and_then(|variant| variant.iter().next());
    let (name, mut fields) =
        first.map_or((plain.clone(), json!({})), |(name, it)| (json!(name), it.clone()));
    fields["type"] = name;
    to_json(&fields)
}

impl Browser {
    fn now(&self) -> u64 {
        *self.clock.borrow_mut() += 1000;
        *self.clock.borrow()
    }

    pub fn open(&self, settings: &[Setting], record: Option<&str>) -> Tab {
        let mut session = Session::new(self.now());
        let Update { view, jobs, .. } =
            session.handle(Action::AttributesSettled, self.now()).unwrap();
        let seen = self.storage.borrow().clone();
        let mut tab = Tab { session, view, jobs, events: Vec::new(), browser: self.clone(), seen };
        for setting in settings {
            tab.set(setting.clone());
        }
        tab.act(Action::SetRecord { text: record.map(String::from) });
        tab.act(Action::UseStorage { values: Some(stored(&tab.seen)) });
        tab.act(Action::AttributesSettled);
        tab
    }

    pub fn for_two(&self) -> Tab {
        self.open(&[Setting::Opponent { value: Opponent::Human }], None)
    }
}

impl Tab {
    /// As the page's host does: other tabs' changes first, then the action, then its writes.
    pub fn try_act(&mut self, action: impl Into<Action>) -> Result<(), Message> {
        self.catch_up();
        self.dispatch(action.into())
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.try_act(action).unwrap();
    }

    pub fn catch_up(&mut self) {
        let now = self.browser.storage.borrow().clone();
        let removed = self.seen.keys().filter(|key| !now.contains_key(*key));
        let changed =
            now.iter().filter(|(key, text)| self.seen.get(*key) != Some(text)).map(|(key, _)| key);
        let values: Vec<_> = changed
            .chain(removed)
            .map(|key| Stored { key: key.clone(), text: now.get(key).cloned() })
            .collect();
        self.seen = now;
        if !values.is_empty() {
            self.dispatch(Action::StorageChanged { values }).unwrap();
        }
    }

    fn dispatch(&mut self, action: Action) -> Result<(), Message> {
        assert_eq!(
            Action::from_json(&as_the_page_writes(&action)).as_ref(),
            Some(&action),
            "an action crosses the boundary whole"
        );
        let text = format!("{action:?}");
        let names = text.split(|letter: char| !letter.is_alphabetic()).filter(|it| !it.is_empty());
        self.browser.taken.borrow_mut().extend(names.take(3).map(String::from));
        let Update { view, jobs, writes, events } =
            self.session.handle(action, self.browser.now())?;
        for Write { key, text, .. } in writes {
            for values in [&mut self.seen, &mut self.browser.storage.borrow_mut()] {
                match &text {
                    Some(text) => values.insert(key.clone(), text.clone()),
                    None => values.remove(&key),
                };
            }
        }
        (self.view, self.jobs) = (view, jobs);
        self.events.extend(events);
        Ok(())
    }

    /// Moves to another storage key, which `browser` stands for.
    pub fn change_key(&mut self, browser: &Browser) {
        (self.browser, self.seen) = (browser.clone(), browser.storage.borrow().clone());
        self.act(Action::UseStorage { values: Some(stored(&self.seen)) });
    }

    pub fn set(&mut self, setting: Setting) {
        self.act(Action::Set { setting });
    }

    pub fn choose(&mut self, setting: Setting) {
        self.act(Action::Choose { setting });
    }

    pub fn play(&mut self, line: &str) {
        for square in moves(line).0 {
            self.act(Action::Play { square: square.to_string() });
        }
    }

    pub fn moves(&self) -> String {
        Moves::text(&self.view.state.moves.0)
    }

    pub fn errors(&self) -> Vec<String> {
        let message = |event: &Event| {
            if let Event::Error { message } = event { Some(message.to_string()) } else { None }
        };
        self.events.iter().filter_map(message).collect()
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
        assert!((0..1000).any(|_| !self.work()), "the jobs never end");
    }

    /// Plays the first legal move until the game is over.
    pub fn finish(&mut self) {
        self.settle();
        while let Some(square) = self.view.board.playable.first() {
            self.act(Action::Tap { square });
            self.settle();
        }
    }

    pub fn standings(&self) -> Vec<(Standing, usize)> {
        self.session.history().games.iter().map(|game| (game.standing, game.moves)).collect()
    }
}

/// An engine that prizes flips, and changes its mind when it is given longer.
pub fn answer(request: Request) -> Reply {
    match request {
        Request::Choose { position, .. } => {
            Reply::Move { square: position.legal().first().unwrap() }
        }
        Request::Judge { position, moves, think_ms } => {
            Reply::Verdict { verdict: judge(position, moves, think_ms) }
        }
        Request::AnalyzeMoves { position, moves, think_ms, book } => {
            let mut found = analyze(position, think_ms, book && is_in_book(position));
            found.retain(|it| moves.contains(it.square));
            Reply::Analysis { moves: found }
        }
        Request::Book { position } if is_in_book(position) => {
            Reply::Analysis { moves: analyze(position, 5, true) }
        }
        Request::Book { .. } => Reply::Analysis { moves: Vec::new() },
        Request::Explain { best, .. } | Request::ExplainHint { best, .. } => Reply::Explanation {
            explanation: Explanation {
                reason: Message::new("coach.thinking"),
                squares: best.into(),
                lines: Vec::new(),
                diagnosis: Some(Diagnosis {
                    theme: Theme::ALL[best.index() % 3],
                    clarity: best.row() as u8 % 3,
                }),
            },
        },
    }
}

/// The book holds every position of the first eight moves.
fn is_in_book(position: Position) -> bool {
    position.board().empty_count() > 52
}

/// Every move, best first, with a line of two.
fn analyze(position: Position, think_ms: u32, book: bool) -> Vec<AnalyzedMove> {
    let analyzed = |Scored { square, score, depth }| {
        let line = [square].into_iter().chain(position.play(square).unwrap().legal().first());
        AnalyzedMove { square, score, depth, line: line.collect(), book }
    };
    let mut moves: Vec<_> =
        judge(position, position.legal(), think_ms).moves().map(analyzed).collect();
    moves.sort_by_key(|it| -it.score);
    moves
}

fn judge(position: Position, moves: SquareSet, think_ms: u32) -> Verdict {
    let exact = position.board().empty_count() <= 16;
    let scored = |square: Square| {
        let whim = if exact { 0 } else { (square.index() as u32 * think_ms / 5) % 3 };
        let score = Score::discs((4 * position.board().flips(square).len() + whim) as i32 - 12);
        Scored {
            square,
            score,
            depth: if exact { Depth::ToEnd } else { Depth::Plies(think_ms.ilog2()) },
        }
    };
    let best = position.legal().iter().map(scored).max_by_key(|it| it.score).unwrap();
    let others = moves.without(best.square).iter().map(scored).collect();
    Verdict { best, others, margin: Score::discs(3), think_ms }
}
