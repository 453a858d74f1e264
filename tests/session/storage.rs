//! Reloads, other tabs, and storage that fails.

use crate::browser::Browser;
use crate::tab::{WIPE_OUT, level};
use engine::Level;
use protocol::screens::*;
use protocol::*;

const FULL: Option<StoreFault> = Some(StoreFault::Full);
const BLOCKED: Option<StoreFault> = Some(StoreFault::Unavailable);

#[test]
fn a_visit_without_a_move_writes_nothing() {
    let browser = Browser::default();
    browser.open(&[Setting::Site { value: true }], None).reload();
    browser.replay(WIPE_OUT);
    assert_eq!(browser.profile().writes, 0);
}

#[test]
fn a_reloaded_tab_gets_its_own_game_and_a_new_tab_the_latest() {
    let browser = Browser::default();
    let mut first = browser.for_two();
    first.play("f5d6");
    let mut second = browser.for_two();
    second.play("c3");
    first.catch_up();
    assert_eq!(first.moves(), "f5d6c3", "tabs on one game follow each other");
    second.act(Action::NewGame);
    second.play("e6");
    first.reload();
    assert_eq!((first.moves(), browser.for_two().moves()), ("f5d6c3".into(), "e6".into()));
}

#[test]
fn a_tab_that_only_opened_a_game_gets_it_back_too() {
    let browser = Browser::default();
    let mut first = browser.for_two();
    first.play("f5d6");
    let mut second = browser.for_two();
    first.act(Action::NewGame);
    first.play("e6");
    second.reload();
    assert_eq!(second.moves(), "f5d6");
}

#[test]
fn an_idle_tab_catches_up_and_its_settings_cost_no_moves() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.for_two(), browser.for_two());
    first.play("f5d6c3d3c4f4");
    second.choose(Setting::Markers { value: Markers::Cells });
    first.catch_up();
    for tab in [first, second, browser.for_two()] {
        assert_eq!(
            (tab.moves().as_str(), tab.view.settings.markers),
            ("f5d6c3d3c4f4", Markers::Cells)
        );
    }
}

#[test]
fn a_watching_tab_leaves_the_reply_to_the_one_that_moved_but_not_for_ever() {
    let (browser, master) = (Browser::default(), [level(Level::Master)]);
    let (mut first, mut second) = (browser.open(&master, None), browser.open(&master, None));
    first.play("f5");
    second.catch_up();
    assert!(
        second.jobs.engine.is_empty()
            && second.jobs.timer.unwrap().ms > first.jobs.timer.unwrap().ms
    );
    second.settle();
    assert_eq!(second.view.state.ply, 2);
}

#[test]
fn when_two_tabs_change_one_thing_at_once_both_copies_are_kept() {
    let browser = Browser::default();
    browser.for_two().play("f5");
    let (mut first, mut second) = (browser.for_two(), browser.for_two());
    second.lags = true;
    first.play("d6");
    second.play("f6");
    second.lags = false;
    second.play("e6");
    first.catch_up();
    assert_eq!(
        (first.moves(), second.moves(), browser.standings().len()),
        ("f5d6".into(), "f5f6e6".into(), 2)
    );

    first.open_study();
    first.comment("Old");
    second.go(Route::Study { id: first.study().id });
    second.lags = true;
    first.comment("Here");
    second.comment("There");
    second.lags = false;
    second.catch_up();
    assert_eq!(
        (second.view.comment.as_deref(), browser.library().studies.len()),
        (Some("There"), 2)
    );
}

#[test]
fn a_killed_tab_keeps_its_game_and_its_draft_whether_or_not_its_write_was_made() {
    for is_made in [false, true] {
        let browser = Browser::default();
        let mut tab = browser.for_two();
        tab.play("f5");
        tab.open_study();
        tab.comment("A note");
        tab.lags = true;
        for text in ["ha", "half"] {
            tab.comment(text);
            tab.act(StudyAction::Draft { text: Some(text.into()) });
        }
        tab.act(Action::Call { action: Box::new(Action::Redo) });
        tab.jobs.store.iter().filter(|_| is_made).for_each(|job| drop(browser.run(job)));
        tab.reload();
        assert_eq!(
            (tab.study().draft.as_deref(), tab.view.comment.as_deref()),
            (Some("half"), Some("half"))
        );
        tab.act(Action::Back);
        tab.lags = true;
        tab.play("d6c3");
        tab.reload();
        assert_eq!((tab.moves().as_str(), browser.library().studies.len()), ("f5d6c3", 1));
        assert!(browser.profile().local.keys().all(|(_, key)| !key.starts_with("unsaved:")));
    }
}

#[test]
fn a_refusal_is_told_until_it_is_over_and_loses_nothing() {
    for (fault, key) in [(FULL, "storage.full"), (BLOCKED, "storage.notSaved")] {
        let browser = Browser::default();
        let mut tab = browser.for_two();
        browser.profile().write_fault = fault;
        tab.play("f5d6");
        assert_eq!(tab.said(), Some(key));
        tab.reload();
        assert_eq!((tab.moves().as_str(), tab.said()), ("f5d6", Some(key)));
        browser.profile().write_fault = None;
        tab.act(Action::AnswerNotice);
        assert_eq!((tab.said(), browser.stored("game").len()), (None, 1));
    }
    let mut tab = Browser::default().for_two();
    tab.browser.profile().refuses_local = true;
    tab.choose(Setting::Sound { value: Sound::On });
    assert_eq!(
        (tab.said(), tab.view.settings.sound),
        (Some("storage.settingsNotSaved"), Sound::On)
    );
    tab.browser.profile().refuses_local = false;
    tab.play("f5");
    assert_eq!((tab.said(), tab.browser.for_two().view.settings.sound), (None, Sound::On));
}

#[test]
fn deleting_makes_room_on_a_full_disk() {
    let mut tab = Browser::default().for_two();
    tab.play(WIPE_OUT);
    let old = tab.game().game;
    tab.browser.profile().room = Some(0);
    tab.act(Action::NewGame);
    tab.play("f5");
    tab.go(Route::Games);
    assert_eq!((tab.said(), tab.games().games.len()), (Some("storage.full"), 2));
    tab.act(GamesAction::DeleteGame { id: old });
    tab.act(Action::CloseNotice);
    assert_eq!((tab.said(), tab.browser.standings()), (None, vec![(Standing::Unfinished, 1)]));
}

#[test]
fn a_database_that_cannot_be_read_is_not_shown_as_empty_and_its_game_comes_back() {
    let browser = Browser::default();
    browser.for_two().play("f5d6");
    browser.profile().read_fault = BLOCKED;
    let mut tab = browser.for_two();
    assert_eq!(tab.said(), Some("storage.notRead"));
    assert_eq!(tab.save_file(GamesAction::BackUp), "");
    assert_eq!((tab.games().listing, tab.games().report.len()), (Listing::Failed, 1));
    browser.profile().read_fault = None;
    tab.act(Action::AnswerNotice);
    assert_eq!(
        (tab.said(), tab.games().listing, tab.games().games.len()),
        (None, Listing::Complete, 1)
    );
    assert_eq!(tab.moves(), "f5d6");
}

#[test]
fn a_replay_under_the_same_key_leaves_the_game_alone() {
    let browser = Browser::default();
    browser.for_two().play("f5d6c3");
    for (record, shown) in [(Some(WIPE_OUT), "e6"), (None, "f5")] {
        let mut replay = browser.open(&[Setting::Mode { value: Mode::Replay }], record);
        replay.act(Action::GoTo { ply: 1 });
        assert_eq!(
            (replay.moves().as_str(), browser.for_two().moves().as_str()),
            (shown, "f5d6c3")
        );
    }
}

#[test]
fn nothing_passes_from_one_key_to_another() {
    let (alice, bob) = (Browser::default(), Browser::default());
    let mut tab = alice.for_two();
    tab.play("f5d6c3");
    tab.choose(Setting::Markers { value: Markers::None });
    tab.change_key(&bob);
    assert_eq!(
        (tab.moves().as_str(), bob.standings(), tab.view.settings.markers),
        ("", vec![], Markers::Dots)
    );
    tab.change_key(&alice);
    assert_eq!((tab.moves().as_str(), tab.view.settings.markers), ("f5d6c3", Markers::None));
}

#[test]
fn a_key_that_comes_late_keeps_the_game() {
    let browser = Browser::default();
    let mut tab = browser.without_key(&[Setting::Opponent { value: Opponent::Human }]);
    tab.play("f5d6");
    tab.change_key(&browser);
    assert_eq!(browser.for_two().moves(), "f5d6");
}

#[test]
fn no_game_is_dropped_and_a_visit_reads_only_what_it_shows() {
    let browser = Browser::default();
    let mut tab = browser.open(&[level(Level::Master)], None);
    for _ in 0..210 {
        tab.win();
        tab.act(Action::NewGame);
    }
    assert_eq!((browser.standings().len(), browser.progress().tally[0].won), (210, 210));
    browser.profile().entries_read = 0;
    browser.open(&[], None);
    assert!(
        browser.profile().entries_read < 105,
        "the results that auto needs, a tick and the game"
    );
}

#[test]
fn a_deleted_game_can_be_brought_back_with_its_review_and_its_result_stays() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.tap(rules::Square::from_index(37));
    tab.act(Action::NewGame);
    tab.finish();
    tab.open_review();
    let library = browser.library();
    tab.go(Route::Games);
    library.games.iter().for_each(|game| tab.act(GamesAction::DeleteGame { id: game.id }));
    assert_eq!((tab.games().games, tab.games().abandoned, tab.view.state.ply), (vec![], vec![], 0));
    assert_eq!((browser.stored("review").len(), browser.progress().tally.len()), (0, 1));
    tab.act(Action::AnswerNotice);
    tab.act(Action::AnswerNotice);
    assert_eq!(browser.library(), library);
    assert_eq!(tab.games().games.len() + tab.games().abandoned.len(), 2);
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside_and_goes_into_the_backup() {
    let browser = Browser::default();
    browser.for_two().play("f5");
    browser.profile().database.values_mut().for_each(|entry| entry.text = "{\"gam".into());
    let mut tab = browser.for_two();
    assert_eq!((tab.said(), browser.for_two().said()), (Some("storage.damaged"), None));
    assert!(tab.save_file(GamesAction::BackUp).contains(r#""text":"{\"gam""#));
}

#[test]
fn on_the_site_a_game_that_was_finished_yesterday_gives_way_to_a_fresh_board() {
    for (value, shown) in [(true, ""), (false, WIPE_OUT)] {
        let mut tab =
            Browser::default().open(&[Setting::Site { value }, level(Level::Master)], None);
        tab.win();
        tab.reload();
        assert_eq!(tab.moves(), WIPE_OUT);
        tab.browser.profile().clock += 24 * 3_600_000;
        tab.reload();
        assert_eq!((tab.moves().as_str(), tab.browser.standings().len()), (shown, 1));
    }
}

#[test]
fn games_are_searched_and_those_left_early_are_folded() {
    let mut tab = Browser::default().open(&[level(Level::Master)], None);
    tab.win();
    tab.start(&[Setting::Opponent { value: Opponent::Human }]);
    tab.set(Setting::WhiteName { value: "Émile Roy".into() });
    tab.play("f5d6");
    tab.act(Action::NewGame);
    tab.go(Route::Games);
    for (text, levels, found) in
        [("", vec![], [1, 1]), ("roy ÉMI", vec![], [0, 1]), ("ma", vec![Level::Master], [1, 0])]
    {
        tab.act(GamesAction::Search { text: text.into(), levels });
        assert_eq!([tab.games().games.len(), tab.games().abandoned.len()], found, "{text}");
    }
}
