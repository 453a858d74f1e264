//! Reloads, other tabs, limits, backups, and what version 1 stored.

use crate::games::{WIPE_OUT, win};
use crate::host::{Browser, Tab, Values, moves};
use app::KEPT_OF_EACH_KIND;
use engine::Level;
use protocol::*;
use rules::Color;

const MASTER: Setting = Setting::Level { value: LevelChoice::Fixed(Level::Master) };

fn sample(text: &str) -> Values {
    let sample: serde_json::Value = serde_json::from_str(text).unwrap();
    let values = sample["localStorage"].as_object().unwrap().iter();
    values.map(|(key, value)| (key.replace("outflank:outflank:", ""), value.to_string())).collect()
}

fn version1() -> Values {
    sample(include_str!("../stored/v1.json"))
}

fn wins(tab: &Tab) -> u32 {
    tab.session.history().tally.iter().map(|row| row.won).sum()
}

#[test]
fn an_idle_tab_catches_up_and_its_settings_cost_no_moves() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.for_two(), browser.for_two());
    first.play("f5d6c3d3c4f4");
    second.choose(Setting::Markers { value: Markers::Cells });
    for tab in [second, browser.for_two()] {
        assert_eq!(
            (tab.moves().as_str(), tab.view.settings.markers),
            ("f5d6c3d3c4f4", Markers::Cells)
        );
    }
}

#[test]
fn a_watching_tab_leaves_the_reply_to_the_one_that_moved_but_not_for_ever() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(&[MASTER], None), browser.open(&[MASTER], None));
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
fn a_replay_under_the_same_key_leaves_the_game_alone() {
    let browser = Browser::default();
    browser.for_two().play("f5d6c3");
    for record in [Some(WIPE_OUT), None] {
        browser.open(&[Setting::Mode { value: Mode::Replay }], record).act(Action::GoTo { ply: 1 });
        assert_eq!(browser.for_two().moves(), "f5d6c3");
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
        (tab.moves(), tab.standings(), tab.view.settings.markers),
        (String::new(), vec![], Markers::Dots)
    );
    tab.change_key(&alice);
    assert_eq!((tab.moves().as_str(), tab.view.settings.markers), ("f5d6c3", Markers::None));
}

#[test]
fn unfinished_games_push_out_no_finished_one_and_every_result_stays_counted() {
    let browser = Browser::default();
    let mut tab = browser.open(&[MASTER], None);
    for _ in 0..KEPT_OF_EACH_KIND + 3 {
        win(&mut tab);
        tab.act(Action::NewGame);
        tab.play("f5");
        tab.act(Action::NewGame);
    }
    let tab = browser.open(&[], None);
    let finished =
        tab.standings().iter().filter(|(it, _)| matches!(it, Standing::Finished { .. })).count();
    assert_eq!((finished, tab.standings().len()), (KEPT_OF_EACH_KIND, 2 * KEPT_OF_EACH_KIND));
    assert_eq!(wins(&tab) as usize, KEPT_OF_EACH_KIND + 3);

    let mut elsewhere = Browser::default().open(&[], None);
    for _ in 0..2 {
        elsewhere.act(Action::Restore { text: tab.session.backup() });
        let [restored, saved] = [&elsewhere, &tab].map(|tab| tab.session.history());
        assert_eq!((restored.games, restored.tally), (saved.games, saved.tally));
    }
    assert!(
        elsewhere
            .try_act(Action::Restore { text: WIPE_OUT.into() })
            .unwrap_err()
            .to_string()
            .contains("not a saved History")
    );
}

#[test]
fn version_1_opens_whole_once() {
    let browser = Browser::default();
    browser.storage.replace(version1());
    for _ in 0..2 {
        let tab = browser.open(&[], None);
        let Settings { opponent, side, think_ms, scores, .. } = tab.view.settings;
        assert_eq!((opponent, side, think_ms, scores), (Opponent::Human, Color::White, 3000, true));
        assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("c4", 2));
        assert_eq!(tab.view.sides[1].player, Player::Named { name: "Wanda".into() });
        let History { games, tally, .. } = tab.session.history();
        let mut lengths: Vec<_> = games.iter().map(|game| game.moves).collect();
        lengths.sort_unstable();
        assert_eq!(
            (lengths, [tally[0].won, tally[0].lost, tally[0].drawn]),
            (vec![2, 4, 9], [5, 2, 1])
        );
        let won = games.iter().find(|game| game.moves == 9).unwrap();
        assert_eq!(
            (&won.black, &won.white),
            (&Player::You, &Player::Computer { level: Level::Easy })
        );
    }
    let mut tab = browser.open(&[], None);
    tab.act(Action::GoBack);
    assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("f5d6", 4));
}

#[test]
fn a_tab_that_still_writes_version_1_destroys_nothing() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.play("e6f4e3");
    browser.storage.borrow_mut().extend(version1());
    tab.play("f6");
    let tab = browser.for_two();
    assert_eq!((tab.moves().as_str(), tab.standings().len(), wins(&tab)), ("e6f4e3f6", 4, 5));
    assert_eq!(browser.storage.borrow()["game"], version1()["game"]);
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside() {
    for key in [
        "game",
        "tally",
        "finished:1-a",
        "settings",
        "results",
        "open:play",
        "played:7",
        "chosen",
        "tallied",
        "place:play",
        "saved:7",
        "drafts",
    ] {
        for (text, notice) in [("{\"vers", "storage.damaged"), ("{\"version\":4}", "storage.newer")]
        {
            let browser = Browser::default();
            browser.storage.borrow_mut().insert(key.into(), text.into());
            assert_eq!(browser.for_two().view.notice.unwrap().message.key, notice, "{key}");
            assert!(
                browser
                    .storage
                    .borrow()
                    .iter()
                    .any(|(key, kept)| key.starts_with("aside:") && kept == text)
            );
            assert_eq!(browser.for_two().view.notice, None);
        }
    }
}

#[test]
fn what_a_later_release_adds_is_kept_and_a_number_out_of_range_is_not_used() {
    let browser = Browser::default();
    browser.for_two().play("f5d6");
    let settings = r#"{"version":3,"value":[{"type":"clock","value":5},
        {"type":"thinkMs","value":4000000000},{"type":"markers","value":"cells"}]}"#;
    for (key, text) in browser.storage.borrow_mut().iter_mut() {
        if key.starts_with("saved:") {
            *text = text.replace(r#""helped":false,"#, r#""venue":"Lyon","#);
        }
    }
    browser.storage.borrow_mut().insert("chosen".into(), settings.into());
    let mut tab = browser.for_two();
    let Settings { markers, think_ms, .. } = tab.view.settings;
    assert_eq!((markers, think_ms, &tab.view.notice), (Markers::Cells, 300, &None));
    assert!(tab.try_act(Action::Choose { setting: Setting::ThinkMs { value: 60_001 } }).is_err());
    tab.play("c3");
    tab.choose(Setting::Sound { value: Sound::On });
    let stored: String = browser.storage.borrow().values().cloned().collect();
    assert!(stored.contains(r#""type":"clock""#) && stored.contains(r#""venue":"Lyon""#));
    assert_eq!(browser.for_two().moves(), "f5d6c3");
}

#[test]
fn a_tab_that_still_runs_version_2_destroys_nothing() {
    let (browser, old) = (Browser::default(), sample(include_str!("../stored/v2.json")));
    browser.storage.replace(old.clone());
    let mut tab = browser.open(&[], None);
    tab.act(Action::GoBack);
    tab.act(Action::GoBack);
    let (before, games) = (tab.moves(), tab.standings().len());
    tab.act(Action::Tap { square: tab.view.board.playable.first().unwrap() });
    let after = tab.moves();
    // That tab knows only its own keys. It stores all its games again, one with a move of its own.
    let own_move = format!(
        "{before}{}",
        moves(&before).replay(Default::default()).unwrap().end().legal().iter().last().unwrap()
    );
    for _ in 0..2 {
        let moved = old.iter().map(|(key, text)| {
            (key.clone(), text.replace(&before, &own_move).replace("\"ply\":4", "\"ply\":5"))
        });
        browser.storage.borrow_mut().extend(moved);
        let tab = browser.open(&[], None);
        let all = tab.session.export_history(records::Format::Moves);
        assert!(after != own_move && all.contains(&after) && all.contains(&own_move));
        assert_eq!((tab.moves(), tab.standings().len()), (after.clone(), games + 1));
        assert!(browser.storage.borrow().keys().all(|key| !key.starts_with("played:")));
    }
}
