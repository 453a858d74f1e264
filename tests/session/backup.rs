//! The backup holds all that is the player's, and a restore counts what it wrote.

use crate::browser::Browser;
use crate::review::reviewed;
use crate::tab::{WIPE_OUT, level};
use engine::Level;
use protocol::screens::*;
use protocol::*;

fn said(parts: &[(&str, i32)]) -> Vec<(String, i32)> {
    parts.iter().map(|&(key, count)| (key.into(), count)).collect()
}

#[test]
fn a_backup_restores_everything_once() {
    let (browser, elsewhere) = (Browser::default(), Browser::default());
    let mut tab = reviewed(&browser);
    tab.act(ReviewAction::Study);
    tab.comment("A note");
    tab.act(StudyAction::Draft { text: Some("half".into()) });
    tab.act(Action::RecordTry { id: "lesson/wedge".into(), solved: true });
    tab.choose(Setting::Sound { value: Sound::On });
    let (file, mut other) = (tab.save_file(GamesAction::BackUp), elsewhere.open(&[], None));
    let others = browser.profile().database.len() as i32 - 2;
    assert_eq!(other.restore(&file), said(&[("games", 1), ("studies", 1), ("others", others)]));
    assert_eq!((other.games().games.len(), other.view.settings.sound), (1, Sound::On));
    assert_eq!(other.restore(&file), said(&[("known", 2)]));
    assert_eq!(elsewhere.profile().database, browser.profile().database);
}

#[test]
fn a_restore_that_runs_out_of_room_says_how_far_it_came() {
    let mut tab = Browser::default().open(&[level(Level::Master)], None);
    for _ in 0..150 {
        tab.win();
        tab.act(Action::NewGame);
    }
    let (file, elsewhere) = (tab.save_file(GamesAction::BackUp), Browser::default());
    elsewhere.profile().room = Some(120);
    let mut other = elsewhere.open(&[], None);
    assert_eq!(other.restore(&file), said(&[("games", 100), ("notWritten", 201)]));
    assert_eq!(elsewhere.standings().len(), 100);
    elsewhere.profile().room = None;
    assert_eq!(other.restore(&file), said(&[("games", 50), ("others", 151), ("known", 100)]));
}

#[test]
fn restoring_takes_the_good_games_and_keeps_both_copies_notes() {
    let mut tab = Browser::default().for_two();
    tab.play("d3c3");
    tab.act(Action::NewGame);
    tab.play(WIPE_OUT);
    tab.open_study();
    tab.comment("Old");
    let (id, mut other) = (tab.study().id, Browser::default().for_two());
    let file = tab.save_file(GamesAction::BackUp).replace("d3c3", "d3a1");
    assert_eq!(other.restore(&file), said(&[("games", 1), ("studies", 1), ("damaged", 1)]));
    for (tab, text) in [(&mut tab, "Here"), (&mut other, "There")] {
        tab.go(Route::Study { id });
        tab.comment(text);
    }
    for _ in 0..2 {
        tab.restore(&other.save_file(GamesAction::BackUp));
        let all = tab.save_file(GamesAction::Export { format: "sgf".into() });
        assert_eq!((all.matches("Here").count(), all.matches("There").count()), (1, 1));
    }
}

#[test]
fn another_file_is_refused_by_its_cause() {
    let mut tab = Browser::default().for_two();
    tab.go(Route::Games);
    for (text, key) in [
        (WIPE_OUT, "restore.notBackup"),
        ("{\"version\":4}", "restore.notBackup"),
        ("{\"version\":5}", "restore.newer"),
    ] {
        assert_eq!(tab.try_act(GamesAction::Restore { text: text.into() }).unwrap_err().key, key);
    }
}
