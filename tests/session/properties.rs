//! Whatever two tabs do, and whenever they lag, fail to write or are killed, nothing is lost and what
//! happened stays as it happened.

use crate::actions::{Dice, RECORDS, pick};
use crate::browser::Browser;
use crate::mock_engine::answer;
use crate::tab::Tab;
use fastrand::Rng;
use protocol::screens::{EnterAction, GamesAction, ReviewStage, StudyAction};
use protocol::*;
use records::tree::Tree;
use records::{Format, read_first};
use rules::{Position, Square, SquareSet};
use serde_json::Value;

/// What the players have done, as seen from outside the sessions.
#[derive(Default)]
struct Witness {
    /// Each line in which a human has just moved, in a game.
    played: Vec<(Position, Vec<Square>)>,
    /// Each comment that was saved and has not been replaced or deleted, with its study and move.
    notes: Vec<(Id, Moves, String)>,
    /// The games and studies that the player has deleted.
    deleted: Vec<Id>,
    /// The games from elsewhere that the player has corrected.
    corrected: Vec<Id>,
}

fn tree(json: &Value) -> Tree {
    from_value(json).unwrap()
}

impl Witness {
    fn act(&mut self, tab: &mut Tab, action: Action) {
        let deletes = matches!(
            action,
            Action::OnScreen(
                ScreenAction::InGames {
                    action: GamesAction::DeleteGame { .. } | GamesAction::DeleteStudy { .. }
                } | ScreenAction::InStudy { action: StudyAction::Discard }
            )
        );
        // A deletion is taken back at once, and a tab that changes its key has to be done with the old.
        tab.lags &= !deletes && !matches!(action, Action::UseStorage { .. });
        tab.catch_up();
        tab.events.clear();

        let before = tab.view.clone();
        if let (Some(&Route::Enter { id }), true) =
            (before.routes.last(), action == EnterAction::Save.into())
        {
            self.corrected.extend(id);
        }
        if tab.try_act(action.clone()).is_err() {
            tab.act(Action::AttributesSettled);
            assert_eq!(
                (&tab.view.state, &tab.view.routes),
                (&before.state, &before.routes),
                "{action:?}"
            );
        } else if deletes {
            let ids = tab
                .browser
                .profile()
                .changes
                .iter()
                .filter(|it| it.1.is_none())
                .map(|it| it.0.key.clone())
                .collect::<Vec<_>>();
            self.deleted
                .extend(ids.iter().filter_map(|key| key.split_once('/')?.1.parse::<Id>().ok()));
            while tab.view.notice.as_ref().is_some_and(|it| it.offer == Some(Offer::Undelete)) {
                tab.act(Action::AnswerNotice);
            }
        } else {
            self.note(&before, &action, tab);
        }
        let view = to_value(&tab.view);
        assert_eq!(view["state"]["moves"], tab.moves(), "a view crosses the boundary");
        self.check_writes(&tab.browser, &action);
    }

    fn note(&mut self, before: &View, action: &Action, tab: &Tab) {
        let by_human = |event: &Event| matches!(event, Event::Move { by: Mover::Human, .. });
        if before.mode == Mode::Play
            && tab.view.mode == Mode::Play
            && tab.events.iter().any(by_human)
        {
            let line = read_first(&tab.session.export(Format::Sgf, false)).unwrap().main_line();
            self.played.push((line.start(), line.moves().to_vec()));
        }
        match (action, &before.screen, &tab.view.screen) {
            (Action::Open { game, .. }, ..) if !tab.lags => {
                assert_eq!(
                    tab.session.export_shown(Format::Moves, true),
                    game.main_line().transcript()
                );
            }
            (Action::OnScreen(ScreenAction::InStudy { action }), ScreenView::Study(study), _) => {
                // A conflict may have given the study another id, and its notes go by their moves.
                let path = &study.current;
                match action {
                    StudyAction::Comment { text, .. } => {
                        self.notes.retain(|(_, at, _)| at != path);
                        self.notes.push((study.id, path.clone(), text.clone()));
                    }
                    StudyAction::Delete => {
                        self.notes.retain(|(_, at, _)| !at.0.starts_with(&path.0))
                    }
                    // The notes stay, but their moves have other names.
                    StudyAction::Turn if study.can_turn => {
                        let ScreenView::Study(turned) = &tab.view.screen else { return };
                        let (tree, json) = (tab.whole(), to_json(&tab.whole()));
                        self.notes.retain(|(.., text)| !json.contains(&to_json(text)));
                        assert!(
                            tab.lags
                                || !turned.can_turn
                                    && tree.main_line().transcript().starts_with("f5")
                        );
                    }
                    _ => {}
                }
            }
            (_, ScreenView::Review(old), ScreenView::Review(new)) if old.game == new.game => {
                if let (ReviewStage::Walk(old), ReviewStage::Walk(new)) = (&old.stage, &new.stage)
                    && old.side == new.side
                {
                    let plies = |walk: &screens::Walk| {
                        walk.moments.iter().map(|it| it.ply).collect::<Vec<_>>()
                    };
                    assert_eq!(
                        (&old.leads, plies(old)),
                        (&new.leads, plies(new)),
                        "a review changed as it was read"
                    );
                }
            }
            _ => {}
        }
    }

    fn check_writes(&self, browser: &Browser, action: &Action) {
        let changes = std::mem::take(&mut browser.profile().changes);
        for (old, new) in changes {
            let (kind, name) = old.key.split_once('/').unwrap();
            let value = |entry: &Entry| {
                parse(&entry.text).unwrap().as_object().unwrap().values().next().cloned().unwrap()
            };
            let (old, new) = (value(&old), new.as_ref().map(value));
            match (kind, new) {
                ("draft" | "score-sheet", _) => {}
                ("game", Some(_)) | ("review", _)
                    if self.corrected.contains(&name.parse().unwrap()) => {}
                ("game", None) if old["stage"] == "untouched" => {}
                (_, None) => assert!(
                    self.deleted.contains(&name.parse().unwrap()),
                    "{action:?} dropped a {kind}"
                ),
                ("game", Some(new)) if old["stage"] == "finished" => {
                    let facts = |game: &Value| {
                        let record = tree(&game["record"]);
                        (
                            record.main_line(),
                            record.tags.ending,
                            game["stage"].clone(),
                            game["ranking"].clone(),
                        )
                    };
                    assert_eq!(facts(&old), facts(&new), "{action:?} changed a finished game");
                }
                ("review", Some(new))
                    if old["isFinished"] == true && old["thinkMs"] == new["thinkMs"] =>
                {
                    assert_eq!(
                        (&old["moves"], &old["stories"]),
                        (&new["moves"], &new["stories"]),
                        "{action:?}"
                    );
                }
                ("result", Some(new)) => assert_eq!(old, new, "{action:?} changed a result"),
                _ => {}
            }
        }
        let local: usize =
            browser.profile().local.iter().map(|((_, key), text)| key.len() + text.len()).sum();
        assert!(local < 50_000, "{local} bytes are in localStorage");
    }

    /// Returns how many results there are.
    fn check_library(&self, browser: &Browser) -> usize {
        let games: Vec<_> =
            browser.stored("game").iter().map(|game| tree(&game["record"])).collect();
        for (start, line) in &self.played {
            let kept = games.iter().any(|game| game.start() == *start && game.node(line).is_some());
            assert!(kept, "{} was lost", Moves::text(line));
        }
        let studies = to_json(&browser.stored("study"));
        for (_, _, text) in &self.notes {
            assert!(studies.contains(&to_json(text)), "{text} was lost");
        }
        let results = browser.stored("result");
        for game in browser.stored("game").iter().filter(|game| game["stage"] == "finished") {
            // Of two endings of one game, the second has the next id and does not count.
            let counts = |result: &Value| {
                (0..4).any(|copy| result["id"] == game["id"].as_u64().unwrap() - copy)
            };
            assert!(
                game["ranking"].get("ranked").is_none() || results.iter().any(counts),
                "{game} is not counted"
            );
        }
        let tally = browser.progress().tally;
        assert_eq!(
            tally.iter().map(|row| row.won + row.lost + row.drawn).sum::<u32>(),
            results.len() as u32
        );
        results.len()
    }
}

/// Does a job, and now and then answers one that was called off.
fn work(rng: &mut Rng, witness: &mut Witness, tab: &mut Tab, old_jobs: &mut Vec<EngineJob>) {
    tab.catch_up();
    if let Some(stale) = old_jobs.pop().filter(|job| !tab.jobs.engine.contains(job)) {
        let before = (tab.view.state.clone(), tab.view.advice.clone());
        witness.act(tab, Action::EngineReplied { id: stale.id, reply: answer(stale.request) });
        assert_eq!(
            (tab.view.state.clone(), tab.view.advice.clone()),
            before,
            "a stale answer changes nothing"
        );
    }
    old_jobs.extend(tab.jobs.engine.last().cloned());
    match (tab.jobs.engine.first().cloned(), tab.jobs.timer) {
        (Some(EngineJob { id, request }), timer) if timer.is_none() || rng.bool() => {
            witness.act(tab, Action::EngineReplied { id, reply: answer(request) });
        }
        (_, Some(Timer { id, .. })) => witness.act(tab, Action::TimerFired { id }),
        _ => {}
    }
}

/// Returns how many results and reviews there are at the end.
fn run(seed: u64) -> [usize; 2] {
    let (mut rng, browser, mut witness) =
        (Rng::with_seed(seed), Browser::default(), Witness::default());
    let mut tabs = [(); 2].map(|()| (browser.open(&[], None), Vec::new()));
    for _ in 0..200 {
        let (tab, old_jobs) = &mut tabs[usize::from(rng.u32(..3) == 0)];
        match rng.u32(..60) {
            0 => {
                // The transaction under way may or may not be made.
                tab.jobs.store.iter().filter(|_| rng.bool()).for_each(|job| drop(browser.run(job)));
                tab.reload();
                old_jobs.clear();
            }
            1 => {
                let mode = Setting::Mode {
                    value: pick(&mut rng, &[Mode::Play, Mode::Play, Mode::Replay]),
                };
                *tab = browser.open(&[mode], rng.bool().then(|| pick(&mut rng, &RECORDS)));
                old_jobs.clear();
            }
            2 | 3 => tab.lags = !tab.lags && rng.bool(),
            4 => _ = tab.run_store_job(),
            5 | 6 => {
                let faults =
                    [None, None, None, Some(StoreFault::Full), Some(StoreFault::Unavailable)];
                let fault = pick(&mut rng, &faults);
                browser.profile().write_fault = fault;
                browser.profile().read_fault = fault.filter(|&it| it == StoreFault::Unavailable);
            }
            // Far enough to finish games and reviews.
            7 | 8 => {
                for _ in 0..130 {
                    match tab.view.board.playable.first().filter(|_| tab.view.mode == Mode::Play) {
                        Some(square) => witness.act(tab, Action::Tap { square }),
                        None => work(&mut rng, &mut witness, tab, old_jobs),
                    }
                }
            }
            9..=19 => work(&mut rng, &mut witness, tab, old_jobs),
            _ => {
                let action = Dice { rng: &mut rng, tab }.action();
                witness.act(tab, action);
            }
        }
        let View { state, board, notice, ready, .. } = &tab.view;
        let waits = !tab.jobs.engine.is_empty() || tab.jobs.timer.is_some() || notice.is_some();
        let is_covered = matches!(
            tab.view.routes.last(),
            Some(Route::Games | Route::Open | Route::ReviewAll | Route::Learn | Route::Puzzles)
        );
        assert!(
            !state.thinking || waits || !ready || is_covered,
            "thinking always waits for something"
        );
        assert!(
            !state.thinking || board.playable == SquareSet::EMPTY || board.shown_line.is_some()
        );
    }
    (browser.profile().write_fault, browser.profile().read_fault) = (None, None);
    for _ in 0..2 {
        for (tab, _) in &mut tabs {
            tab.lags = false;
            witness.act(tab, Action::ShowSheet { sheet: None });
        }
    }
    // A new tab takes over the journals of those that were killed.
    witness.act(&mut browser.open(&[], None), Action::AttributesSettled);
    [witness.check_library(&browser), browser.stored("review").len()]
}

#[test]
fn nothing_is_lost_and_nothing_changes_after_the_event() {
    let seeds = std::env::var("SEEDS").map_or(40, |count| count.parse().unwrap());
    let (mut results, mut reviews) = (0, 0);
    for seed in std::env::var("FROM").map_or(0, |first| first.parse().unwrap())..seeds {
        println!("seed {seed}");
        let found = run(seed);
        (results, reviews) = (results + found[0], reviews + found[1]);
    }
    assert!(results >= 10 && reviews >= 10, "only {results} results and {reviews} reviews");
}
