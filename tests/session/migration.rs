//! What versions 1 to 3 stored comes in whole, once.

use crate::browser::Browser;
use crate::tab::moves;
use engine::Level;
use protocol::screens::*;
use protocol::*;
use rules::Color;
use serde_json::{Value, json};

const SAMPLES: [&str; 3] = [
    include_str!("../stored/v1.json"),
    include_str!("../stored/v2.json"),
    include_str!("../stored/v3.json"),
];

fn sample(version: usize) -> Value {
    parse(SAMPLES[version - 1]).unwrap()
}

fn put(browser: &Browser, sample: &Value) {
    for (key, value) in sample["localStorage"].as_object().unwrap() {
        browser
            .profile()
            .local
            .insert((Area::Shared, key.replace("outflank:outflank:", "")), value.to_string());
    }
}

fn browser_with(sample: &Value) -> Browser {
    let browser = Browser::default();
    put(&browser, sample);
    browser
}

fn old_keys(browser: &Browser) -> usize {
    browser
        .profile()
        .local
        .keys()
        .filter(|(_, key)| !key.starts_with("setting:") && !key.starts_with("left:"))
        .count()
}

#[test]
fn each_version_is_taken_in_once_however_often_its_keys_come_back() {
    for version in 1..=3 {
        let browser = browser_with(&sample(version));
        assert_eq!(browser.open(&[], None).said().filter(|key| key.starts_with("storage.")), None);
        let (library, count) = (browser.library(), browser.profile().database.len());
        assert_eq!(old_keys(&browser), 0);
        put(&browser, &sample(version));
        browser.open(&[], None);
        let again = browser.library();
        assert_eq!(
            (again.games.len(), again.progress, again.studies),
            (library.games.len(), library.progress, library.studies)
        );
        assert_eq!(browser.profile().database.len(), count, "version {version}");
        assert_eq!(old_keys(&browser), 0);
    }
}

#[test]
fn old_keys_stay_until_the_new_values_are_written() {
    let browser = browser_with(&sample(3));
    let count = old_keys(&browser);
    browser.profile().write_fault = Some(StoreFault::Full);
    let mut tab = browser.open(&[], None);
    tab.go(Route::Games);
    assert!(old_keys(&browser) >= count && tab.games().games.len() >= 3);
    browser.profile().write_fault = None;
    tab.act(Action::AnswerNotice);
    assert_eq!(old_keys(&browser), 0);
}

#[test]
fn version_1_opens_whole() {
    let browser = browser_with(&sample(1));
    let mut tab = browser.open(&[], None);
    let Settings { opponent, side, think_ms, scores, .. } = tab.view.settings;
    assert_eq!((opponent, side, think_ms, scores), (Opponent::Human, Color::White, 3000, true));
    assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("c4", 2));
    assert_eq!(tab.view.sides[1].player, Player::Named { name: "Wanda".into() });
    let (games, tally) = (browser.library().games, browser.progress().tally);
    assert_eq!((games.len(), [tally[0].won, tally[0].lost, tally[0].drawn]), (4, [5, 2, 1]));
    let won = games.iter().find(|game| game.moves == 9).unwrap();
    assert_eq!((&won.black, &won.white), (&Player::You, &Player::Computer { level: Level::Easy }));
    tab.act(Action::Back);
    assert_eq!(
        (tab.moves().as_str(), tab.view.last_ply, &tab.view.beaten[..]),
        ("f5d6", 4, &[Level::Easy][..])
    );
}

#[test]
fn version_2_opens_whole_and_a_game_with_notes_becomes_a_game_and_a_study() {
    let browser = browser_with(&sample(2));
    let mut tab = browser.open(&[], None);
    assert_eq!(
        (tab.moves().as_str(), tab.view.comment.as_deref()),
        ("f5f6", Some("A line of my own"))
    );
    let library = browser.library();
    let lengths: Vec<_> = library.games.iter().map(|game| (game.moves, game.reviewed)).collect();
    assert_eq!(
        (lengths, library.studies.len()),
        (vec![(3, false), (4, false), (2, false), (60, true)], 1)
    );
    tab.go(Route::Study { id: library.games[0].id });
    assert_eq!((tab.whole().node(&moves("f5f6").0), tab.study().earlier.len()), (None, 1));
    tab.go(Route::Home);
    assert_eq!((tab.moves().as_str(), browser.progress().tally.len()), ("f5d6c3g5", 2));
}

#[test]
fn version_3_opens_whole() {
    let (old, browser) = (sample(3), browser_with(&sample(3)));
    let mut tab = browser.open(&[], None);
    assert_eq!(
        (tab.study().draft.as_deref(), tab.study().glyph),
        (Some("Half a thought"), Some(6))
    );
    assert_eq!(
        (tab.view.comment.as_deref(), tab.view.settings.own_name.as_str()),
        (Some("A note of my own"), "Ada")
    );
    tab.go(Route::Home);
    assert_eq!((tab.moves().as_str(), tab.view.last_ply), ("f5d6", 3));
    tab.open_link(old["link"].as_str().unwrap());
    assert_eq!((tab.moves().as_str(), tab.said()), ("f5", Some("game.link.own")));
    assert_eq!(tab.game().link.unwrap().fragment.unwrap(), old["link"]);

    let (library, progress) = (browser.library(), browser.progress());
    assert_eq!((library.games.len(), progress.tally[0].won, progress.good_moves.len()), (4, 1, 1));
    assert!(progress.cards_due >= 4);
    tab.go(Route::Study { id: library.games.iter().find(|game| game.reviewed).unwrap().id });
    let loss = tab.study().grades.unwrap().mean_loss[0].unwrap().in_discs();
    assert_eq!(format!("{loss:.1}"), "10.8", "as version 3 showed it");
}

#[test]
fn history_files_2_and_3_give_what_their_storage_gives() {
    for version in [2, 3] {
        let (stored, mut tab) =
            (browser_with(&sample(version)), Browser::default().open(&[], None));
        stored.open(&[], None);
        let file = to_json(&sample(version)["backup"]);
        tab.restore(&file);
        let (restored, expected) = (tab.browser.library(), stored.library());
        assert_eq!(
            (restored.games, restored.studies, restored.progress),
            (expected.games, expected.studies, expected.progress)
        );
        assert!(
            stored.open(&[], None).restore(&file).iter().all(|(key, _)| key == "known"),
            "version {version}"
        );
    }
}

#[test]
fn tried_mistakes_and_drill_misses_become_cards() {
    let mut old = sample(3);
    let game = &mut old["localStorage"]["outflank:outflank:saved:491585004391846"]["value"];
    game["practised"] = json!([{ "ply": 2, "solved": false, "date": 5 }]);
    let mut miss = game.clone();
    let line = &miss["tree"]["lines"][0].as_str().unwrap()[..4].to_owned();
    (miss["id"], miss["isDrillMiss"], miss["dealt"], miss["result"]) =
        (json!(7), json!(true), json!(1), Value::Null);
    (miss["tree"]["lines"], miss["cursor"]["moves"], miss["cursor"]["ply"]) =
        (json!([line]), json!(line), json!(2));
    old["localStorage"]["saved:7"] = json!({ "version": 3, "value": miss });
    let (before, after) = (browser_with(&sample(3)), browser_with(&old));
    assert_eq!(after.progress().cards_due, before.progress().cards_due + 2);
    assert_eq!(after.standings(), before.standings());
}

#[test]
fn the_sites_progress_and_values_that_were_set_aside_come_in() {
    let browser = Browser::default();
    let site = [
        ("lesson:wedge", "5"),
        ("daily:2026-12-30-easy", "7"),
        ("tries:daily:2026-12-30-easy", "3"),
        ("finished", "1"),
        ("language", "fr"),
    ];
    browser.profile().local.extend(site.map(|(key, text)| ((Area::Site, key.into()), text.into())));
    browser.profile().local.insert((Area::Shared, "aside:game:1".into()), "Precious".into());
    let mut tab = browser.open(&[Setting::Site { value: true }], None);
    let exercise = |id: &str, time, tries| Exercise {
        id: id.into(),
        solved_at: Some(time),
        tries,
        hinted: false,
    };
    let expected = [exercise("lesson/wedge", 5, 0), exercise("daily/2026-12-30-easy", 7, 3)];
    assert_eq!(tab.view.overview.clone().unwrap().exercises, expected);
    assert_eq!(browser.profile().local.values().collect::<Vec<_>>(), ["fr"]);
    assert!(tab.save_file(GamesAction::BackUp).contains("Precious"));
}

#[test]
fn an_old_value_that_cannot_be_read_is_set_aside_and_a_number_out_of_range_is_not_used() {
    let keys = "game tally finished:1-a settings results open:play played:7 chosen tallied place:play saved:7 drafts batch";
    for key in keys.split(' ') {
        let browser = Browser::default();
        browser.profile().local.insert((Area::Shared, key.into()), "{\"vers".into());
        assert_eq!(
            (browser.for_two().said(), browser.for_two().said()),
            (Some("storage.damaged"), None),
            "{key}"
        );
        assert_eq!(browser.stored("setAside"), [json!({ "key": key, "text": "{\"vers" })]);
    }
    let chosen = json!([{ "type": "thinkMs", "value": 4e9 as u32 }, { "type": "markers", "value": "cells" }]);
    let tab =
        browser_with(&json!({ "localStorage": { "chosen": { "version": 3, "value": chosen } } }))
            .for_two();
    assert_eq!((tab.view.settings.markers, tab.view.settings.think_ms), (Markers::Cells, 300));
}
