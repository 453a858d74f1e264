//! Reviewing many games at once.

use crate::browser::Browser;
use crate::tab::{Tab, WIPE_OUT};
use protocol::screens::*;
use protocol::*;
use records::read_first;
use rules::Color;

const RESIGNED: &str = "(;GM[2]SZ[8]PB[Bo]PW[Ada]RE[B+R];B[f5];W[f6];B[e6];W[f4])";

fn review_all(tab: &mut Tab, records: &[&str], side: Option<Color>) -> Result<(), Message> {
    let games = records.iter().map(|text| GameToReview { game: read_first(text).unwrap(), side });
    tab.go(Route::Open);
    tab.try_act(OpenAction::ReviewAll { games: games.collect() })
}

fn left(tab: &Tab) -> usize {
    tab.review_all().total - tab.review_all().done.len()
}

#[test]
fn the_games_are_filed_in_order_each_with_the_review_that_it_would_get_alone() {
    let mut tab = Browser::default().open(&[], None);
    review_all(&mut tab, &[WIPE_OUT, RESIGNED], Some(Color::Black)).unwrap();
    assert!(tab.jobs.parallel);
    tab.settle();
    let rows = tab.browser.library().games;
    let games: Vec<_> = rows.iter().map(|it| (it.moves, it.good_moves.is_some())).collect();
    assert_eq!((left(&tab), games), (0, vec![(4, false), (9, true)]));
    tab.reload();
    tab.go(Route::Review { id: rows[1].id });
    assert_eq!((tab.walk().side, tab.jobs.engine.len()), (Color::Black, 0));
}

#[test]
fn a_second_review_all_joins_the_first_and_a_pause_outlasts_a_reload() {
    let mut tab = Browser::default().open(&[], None);
    review_all(&mut tab, &[WIPE_OUT, "f5d6c3"], None).unwrap();
    while left(&tab) == 2 {
        assert!(tab.work());
    }
    review_all(&mut tab, &[RESIGNED, WIPE_OUT], None).unwrap();
    tab.act(ReviewAllAction::Pause { paused: true });
    tab.reload();
    assert_eq!((tab.review_all().total, left(&tab), tab.jobs.engine.len()), (3, 2, 0));
    tab.act(ReviewAllAction::Pause { paused: false });
    tab.reload();
    tab.settle();
    assert_eq!((tab.review_all().done.len(), tab.review_all().good_moves), (3, None));
}

#[test]
fn only_the_players_own_games_reach_their_progress_and_cards() {
    let mut tab = Browser::default().open(&[], None);
    for (side, counted) in [(None, 0), (Some(Color::White), 1)] {
        review_all(&mut tab, &[WIPE_OUT], side).unwrap();
        tab.settle();
        assert_eq!(tab.browser.progress().good_moves.len(), counted);
        assert_eq!(tab.browser.stored("card").len().min(1), counted);
    }
}

#[test]
fn fifty_games_are_taken_once_and_more_are_refused() {
    let records: Vec<_> = (0..51).map(|it| format!("[White \"No. {it}\"]\n\n{WIPE_OUT}")).collect();
    let (records, mut tab) =
        (records.iter().map(String::as_str).collect::<Vec<_>>(), Browser::default().for_two());
    assert_eq!(review_all(&mut tab, &records, None).unwrap_err().key, "game.tooManyToReview");
    assert_eq!(tab.browser.standings().len(), 0);
    for _ in 0..2 {
        review_all(&mut tab, &records[1..], None).unwrap();
        tab.settle();
        assert_eq!((left(&tab), tab.browser.standings().len()), (0, 50));
    }
}

#[test]
fn a_game_that_is_deleted_meanwhile_is_passed_over() {
    let mut tab = Browser::default().open(&[], None);
    review_all(&mut tab, &[WIPE_OUT, RESIGNED], None).unwrap();
    tab.go(Route::Games);
    tab.act(GamesAction::DeleteGame { id: tab.games().games[0].id });
    tab.go(Route::ReviewAll);
    tab.settle();
    assert_eq!((left(&tab), tab.browser.standings().len()), (0, 1));
}

#[test]
fn a_name_is_one_player_in_any_case_and_takes_their_last_fifty_games() {
    let game = |number: usize| {
        let mut names =
            [Some(["Mia", " mia"][number % 2].to_owned()), Some(format!("No. {number}"))];
        names.rotate_left(number % 2);
        let [black, white] = names;
        [black, white, None]
    };
    let choices = review_choices(&(0..60).map(game).collect::<Vec<_>>());
    assert_eq!((choices[0].games.len(), choices[0].about.key.as_ref()), (50, "reviewAll.tooMany"));
    assert_eq!(choices[0].games[48..], [(58, Some(Color::Black)), (59, Some(Color::White))]);
    assert_eq!(choices.last().unwrap().games[49], (59, None));
}

#[test]
fn games_are_taken_in_the_order_of_their_dates() {
    let dates = ["2024-03-07", "2024-01", "", "1 May 2023", "2024-01", "2019"];
    let game = |date: &str| [Some("Mia".to_owned()), None, Some(date.to_owned())];
    for choice in review_choices(&dates.map(game)) {
        assert_eq!(choice.games.iter().map(|it| it.0).collect::<Vec<_>>(), [2, 5, 3, 1, 4, 0]);
    }
}

fn review_choices(tags: &[[Option<String>; 3]]) -> Vec<protocol::screens::ReviewChoice> {
    app::review_choices(tags, &(Box::new(str::to_lowercase) as app::Fold))
}
