//! Reviewing many games at once.

use crate::games::WIPE_OUT;
use crate::host::{Browser, Tab};
use protocol::*;
use records::read_first;
use rules::Color;

/// The same moves, each time against another opponent. Ada has Black.
fn review_all(count: usize) -> Action {
    let game =
        |number| read_first(&format!("[Black \"Ada\"]\n[White \"No. {number}\"]\n\n{WIPE_OUT}"));
    let games = (0..count).map(|number| game(number).unwrap()).collect();
    Action::ReviewAll { games, sides: vec![Some(Color::Black); count] }
}

fn two_different_games() -> Action {
    let resigned = "(;GM[2]SZ[8]PB[Bo]PW[Ada]RE[B+R];B[f5];W[f6];B[e6];W[f4])";
    let games = [WIPE_OUT, resigned].map(|text| read_first(text).unwrap()).to_vec();
    Action::ReviewAll { games, sides: vec![Some(Color::Black), Some(Color::White)] }
}

fn left(tab: &Tab) -> usize {
    tab.view.review_all.as_ref().unwrap().left.len()
}

#[test]
fn the_games_go_to_the_history_in_order_with_the_players_losses() {
    let mut tab = Browser::default().open(&[], None);
    tab.act(two_different_games());
    assert!(tab.jobs.parallel);
    tab.settle();
    let history = tab.session.history();
    let games: Vec<_> = history.games.iter().map(|it| (it.moves, it.mean_loss.is_some())).collect();
    assert_eq!((left(&tab), games), (0, vec![(4, true), (9, true)]));

    // Each has the review that a study would have made, so opening it searches for no grade.
    tab.act(Action::OpenSaved { id: history.games[1].id });
    tab.act(Action::Review);
    let review = tab.view.review.clone().unwrap();
    assert_eq!((review.graded, review.side, review.refining), (9, Color::Black, false));
    assert!(tab.view.is_of_batch);
    tab.act(Action::ShowReviewAll { paused: None });
    assert_eq!(left(&tab), 0);
}

#[test]
fn a_pause_and_the_games_that_are_done_outlast_a_reload() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.act(two_different_games());
    while left(&tab) == 2 {
        assert!(tab.work());
    }
    tab.act(Action::ShowReviewAll { paused: Some(true) });
    assert_eq!(tab.jobs.engine, []);

    let mut tab = browser.open(&[], None);
    assert_eq!((left(&tab), tab.jobs.engine.len()), (1, 0));
    tab.act(Action::ShowReviewAll { paused: Some(false) });
    let mut tab = browser.open(&[], None);
    tab.settle();
    assert_eq!(left(&tab), 0);
    tab.act(Action::GoBack);
    assert_eq!(browser.open(&[], None).view.review_all, None);
}

#[test]
fn fifty_games_are_taken_once_and_more_are_refused() {
    let mut tab = Browser::default().open(&[], None);
    assert_eq!(tab.try_act(review_all(51)).unwrap_err().key, "game.tooManyToReview");
    assert_eq!(tab.standings().len(), 0);
    for _ in 0..2 {
        tab.act(review_all(50));
        tab.settle();
        assert_eq!((left(&tab), tab.standings().len()), (0, 50));
    }
}

#[test]
fn a_game_that_is_deleted_meanwhile_is_passed_over() {
    let mut tab = Browser::default().open(&[], None);
    tab.act(two_different_games());
    tab.act(Action::DeleteGame { id: tab.view.review_all.as_ref().unwrap().left[1] });
    tab.settle();
    assert_eq!((left(&tab), tab.standings().len()), (0, 1));
}
