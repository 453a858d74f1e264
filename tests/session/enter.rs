//! A game is entered from a score sheet, and one from elsewhere can be corrected.

use crate::browser::Browser;
use crate::tab::{Tab, WIPE_OUT, moves};
use protocol::screens::*;
use protocol::*;
use records::Format;
use records::tree::{Ending, EndingCause};
use rules::Color;

const NEW: Route = Route::Enter { id: None };

fn typed(text: &str) -> EnterAction {
    EnterAction::Type { text: text.into() }
}

fn named(black: &str) -> EnterAction {
    let (black, round) = (black.into(), "3".into());
    EnterAction::SetDetails { details: GameDetails { black, round, ..Default::default() } }
}

/// On the study board, after the review of the record.
fn reviewed(browser: &Browser, record: &str) -> Tab {
    let mut tab = browser.open(&[], None);
    tab.open_record(record);
    tab.act(StudyAction::Review { deeper: false });
    tab.settle();
    tab.act(Action::Back);
    tab
}

#[test]
fn tapped_and_typed_moves_wait_through_back_and_a_reload_and_become_a_game() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.go(NEW);
    tab.play("e6f4");
    tab.act(typed("E3, f6  g5"));
    tab.act(named(" Ada "));
    tab.act(Action::Back);
    tab.reload();
    tab.go(NEW);
    assert_eq!(tab.try_act(typed("d6 oops")).unwrap_err().key, "enter.notSquares");
    tab.act(typed("d6e7f5c5"));
    tab.act(EnterAction::Save);
    assert!(tab.study().can_review && tab.view.routes.len() == 2);
    assert!(tab.session.export(Format::Pgn, true).contains("[Round \"3\"]"));
    let library = browser.library();
    assert_eq!(
        (library.games.len(), library.studies.len(), tab.moves().as_str()),
        (1, 0, WIPE_OUT)
    );
    assert_eq!(library.games[0].black, Player::Named { name: "Ada".into() });
    tab.go(NEW);
    assert_eq!(tab.enter().moves, []);
}

#[test]
fn moves_that_no_longer_play_come_back_with_a_further_correction() {
    let mut tab = Browser::default().open(&[], None);
    tab.go(NEW);
    tab.act(typed("f5d6c3d3c4"));
    tab.act(EnterAction::Select { index: 1 });
    tab.act(typed("f6"));
    assert_eq!(
        (tab.view.last_ply, tab.enter().moves.len(), tab.enter().problem.is_some()),
        (2, 5, true)
    );
    tab.act(Action::Undo);
    tab.play("d6");
    assert_eq!((tab.view.last_ply, tab.enter().problem), (5, None));
    tab.act(EnterAction::Reset);
    assert_eq!(tab.enter().moves, []);
    tab.act(Action::AnswerNotice);
    assert_eq!(tab.moves(), "f5d6c3d3c4");
}

#[test]
fn a_correction_keeps_the_later_moves_and_the_notes_and_discards_the_review() {
    let (browser, record) = (Browser::default(), "f5 d6 c3 d3 {Forced} c4 f4");
    let mut tab = reviewed(&browser, record);
    tab.act(Action::GoTo { ply: 3 });
    tab.act(StudyAction::EditGame);
    tab.play("c4");
    tab.act(typed("d3 c3"));
    assert!(tab.enter().discards_review);
    tab.act(EnterAction::Save);
    assert_eq!(tab.moves(), "f5d6c4d3c3f4");
    assert_eq!(tab.whole().comment(&moves("f5d6c3d3").0), Some("Forced"));
    assert_eq!((browser.library().games.len(), browser.stored("review").len()), (1, 0));

    // The corrected game is not found in place of the record that it came from.
    reviewed(&browser, record);
    assert_eq!(browser.stored("review")[0]["cursor"]["moves"], "f5d6c3d3c4f4");
    assert_eq!(browser.library().games.len(), 2);
}

#[test]
fn new_names_keep_the_review_and_a_new_result_does_not() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser, "f5d6c3d3c4");
    tab.act(StudyAction::EditGame);
    tab.act(named("Ada"));
    tab.act(EnterAction::Save);
    assert!(browser.library().games[0].reviewed);
    tab.act(StudyAction::EditGame);
    let ending = Some(Ending { winner: Some(Color::White), cause: EndingCause::Timeout });
    tab.act(EnterAction::SetDetails { details: GameDetails { ending, ..tab.enter().details } });
    tab.act(EnterAction::Save);
    let games = browser.library().games;
    assert!(matches!(games[0].standing, Standing::Finished { winner: Some(Color::White), .. }));
    assert_eq!((games.len(), browser.stored("review").len()), (1, 0));
}

#[test]
fn a_game_that_was_played_here_cannot_be_corrected() {
    let browser = Browser::default();
    let mut tab = browser.for_two();
    tab.play(WIPE_OUT);
    tab.act(Action::NewGame);
    let id = browser.library().games[0].id;
    let route = Route::Enter { id: Some(id) };
    assert!(tab.try_act(Action::Go { route }).is_err() || tab.said() == Some("enter.played"));
    tab.go(Route::Study { id });
    assert!(!tab.study().can_edit_game);
}

#[test]
fn a_slip_is_offered_and_not_mended_unasked() {
    let mut tab = Browser::default().open(&[], None);
    tab.go(NEW);
    tab.act(typed("e6 f4 e3 f6 h5 d6 e7 f5 c5"));
    assert!(tab.enter().problem.is_some());
    tab.act(EnterAction::Mend { index: 0 });
    tab.act(EnterAction::Save);
    assert_eq!(tab.moves(), WIPE_OUT);
}
