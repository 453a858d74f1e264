//! A review is written once, whole, and its mistakes become cards.

use crate::browser::Browser;
use crate::tab::{Tab, moves};
use protocol::screens::*;
use protocol::*;
use records::Format;
use rules::{Color, Square};

pub fn reviewed(browser: &Browser) -> Tab {
    let mut tab = browser.open(&[], None);
    tab.finish();
    tab.open_review();
    tab
}

/// On the study board, at the first mistake that the walk tells of.
pub fn on_a_mistake() -> Tab {
    let mut tab = reviewed(&Browser::default());
    tab.act(ReviewAction::Step { step: first_mistake(&tab) });
    tab.act(ReviewAction::Study);
    tab.settle();
    tab
}

fn first_mistake(tab: &Tab) -> usize {
    tab.walk().moments.iter().position(|moment| moment.is_mistake).unwrap() + 1
}

const PRACTICE: Route = Route::Practice { theme: None };

#[test]
fn nothing_is_shown_or_concluded_until_the_review_is_whole() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.finish();
    tab.go(Route::Review { id: tab.game().game });
    let mut shown = Vec::new();
    while let ReviewStage::Grading { percent } = tab.review().stage {
        assert!(browser.stored("review").is_empty() && browser.stored("card").is_empty());
        shown.push(percent);
        assert!(tab.work());
    }
    assert!(shown.is_sorted() && shown.len() > 60 && tab.jobs.engine.is_empty());
    assert_eq!(browser.progress().good_moves.len(), 1);
}

#[test]
fn a_review_that_is_closed_early_is_finished_and_counts() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    tab.finish();
    tab.go(Route::Review { id: tab.game().game });
    tab.work();
    tab.act(Action::Back);
    tab.settle();
    let progress = browser.progress();
    assert!(
        progress.good_moves.len() == 1 && !progress.habits.is_empty() && progress.cards_due > 0
    );
}

#[test]
fn the_walk_has_up_to_four_moments_in_order_and_is_the_same_after_a_reload() {
    let mut tab = reviewed(&Browser::default());
    let walk = tab.walk();
    let mistakes = walk.moments.iter().filter(|moment| moment.is_mistake).count();
    assert!(
        walk.side == Color::Black
            && (1..=3).contains(&mistakes)
            && walk.moments.len() <= mistakes + 1
    );
    assert!(walk.moments.iter().map(|moment| moment.ply).is_sorted());
    assert_eq!(tab.browser.progress().cards_due, mistakes);
    tab.act(ReviewAction::Step { step: 1 });
    let (walk, advice) = (tab.walk(), tab.view.advice.clone());
    tab.reload();
    assert_eq!((tab.walk(), &tab.view.advice, tab.jobs.engine.len()), (walk, &advice, 0));
}

#[test]
fn a_mistake_asks_first_and_then_says_why() {
    let mut tab = reviewed(&Browser::default());
    tab.act(ReviewAction::Step { step: first_mistake(&tab) });
    let (played, position) = (tab.pointed(Pointer::Mistake), tab.view.state.position);
    tab.events.clear();
    tab.tap(played);
    assert_eq!((tab.walk().question, tab.view.board.marks.len()), (Some(QuestionStage::Asking), 1));
    let mut legal = position.legal().iter();
    while tab.walk().question == Some(QuestionStage::Asking) {
        tab.tap(legal.next().unwrap());
    }
    assert_eq!(
        (tab.walk().question, tab.view.state.position),
        (Some(QuestionStage::Found), position)
    );
    assert!(tab.pointed(Pointer::Best) != played && tab.events.is_empty());
    assert!(tab.view.advice.unwrap().reason.unwrap().to_string().ends_with("only move for you."));
}

#[test]
fn a_review_changes_only_when_a_deeper_one_takes_its_place() {
    let mut tab = on_a_mistake();
    let (browser, grades) = (tab.browser.clone(), tab.study().grades.unwrap().moves);
    let saved = browser.stored("review");
    tab.act(StudyAction::ShowScores { on: true });
    for ply in 0..40 {
        tab.act(Action::GoTo { ply });
        (0..6).take_while(|_| tab.work()).count();
    }
    assert_eq!((tab.study().grades.unwrap().moves, &browser.stored("review")), (grades, &saved));
    tab.act(StudyAction::Review { deeper: true });
    while let ReviewStage::Grading { .. } = tab.review().stage {
        assert_eq!(browser.stored("review"), saved);
        assert!(tab.work());
    }
    assert_eq!(
        (browser.stored("review").len(), &browser.stored("review")[0]["thinkMs"]),
        (1, &500.into())
    );
}

#[test]
fn inherited_moves_count_against_nobody() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    let (last, mistakes) = (tab.view.last_ply, |it: ProgressView| {
        it.habits.iter().map(|it| it.mistakes).sum::<usize>()
    });
    let before = mistakes(browser.progress());
    tab.act(ReviewAction::Study);
    tab.act(Action::GoTo { ply: last - 1 });
    tab.act(StudyAction::PlayFromHere);
    tab.finish();
    tab.open_review();
    assert_eq!(tab.walk().leads.iter().flatten().count(), 2);
    assert_eq!((browser.stored("review").len(), mistakes(browser.progress())), (2, before));
}

#[test]
fn only_the_visitors_finished_games_are_charted_and_practiced() {
    let mut begun = Browser::default().open(&[], None);
    begun.tap(moves("f5").0[0]);
    begun.open_review();
    let mut friends = Browser::default().for_two();
    friends.finish();
    friends.open_review();
    assert_eq!(friends.review().stage, ReviewStage::AskingSide);
    friends.act(ReviewAction::ChooseSide { color: Color::White, own: false });
    for tab in [&begun, &friends] {
        let progress = tab.browser.progress();
        assert_eq!((tab.walk().step, progress.good_moves.len(), progress.cards_due), (0, 0, 0));
    }
    friends.act(ReviewAction::ChooseSide { color: Color::Black, own: true });
    let claimed = friends.browser.progress();
    assert!(claimed.good_moves.len() == 1 && claimed.cards_due > 0);
    friends.act(ReviewAction::ChooseSide { color: Color::White, own: true });
    assert_eq!(friends.browser.progress(), claimed);
}

pub fn answer_of(tab: &Tab) -> Square {
    let position = tab.view.state.position;
    let is_it = |card: &&serde_json::Value| {
        from_value::<records::tree::Cursor>(&card["cursor"]).unwrap().position() == position
    };
    from_value(&tab.browser.stored("card").iter().find(is_it).unwrap()["mistake"]["best"]).unwrap()
}

#[test]
fn a_missed_card_outlives_a_deeper_review_and_its_game_and_rests_once_it_is_solved() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    let game = tab.review().game;
    tab.go(PRACTICE);
    let missed = tab.view.state.position;
    tab.tap(tab.pointed(Pointer::Mistake));
    tab.tap(answer_of(&tab));
    assert_eq!((tab.practice().stage, tab.practice().solved), (Some(QuestionStage::Found), 0));
    tab.go(Route::Study { id: game });
    tab.act(StudyAction::Review { deeper: true });
    tab.settle();
    tab.go(Route::Games);
    tab.act(GamesAction::DeleteGame { id: game });

    tab.go(PRACTICE);
    for left in (0..tab.practice().total).rev() {
        assert_eq!(tab.view.state.position == missed, left == 0, "it comes after the others");
        tab.tap(answer_of(&tab));
        assert_eq!(browser.progress().cards_due, left);
        tab.act(PracticeAction::Next);
    }
    assert!(tab.practice().stage.is_none() && tab.practice().solved > 1);
}

#[test]
fn practice_can_keep_to_a_theme_and_progress_to_the_last_ten_games() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    for played in 1..=11 {
        tab.act(Action::NewGame);
        tab.finish();
        tab.open_review();
        assert_eq!(browser.progress().good_moves.len(), played.min(10));
    }
    let habit = browser.progress().habits[0];
    tab.go(Route::Practice { theme: Some(habit.theme) });
    assert!(habit.games == 10 && habit.cards > 0 && tab.practice().total == habit.cards.min(10));
    tab.go(Route::Practice { theme: Some(coach::Theme::Lookahead) });
    assert_eq!(tab.practice().total, 0, "no mistake has that theme");
}

#[test]
fn the_study_marks_the_walks_mistakes_only_on_the_reviewed_line() {
    fn marked(nodes: &[MoveNode]) -> usize {
        nodes.iter().map(|node| usize::from(node.mistake) + marked(&node.next)).sum()
    }
    let mut tab = on_a_mistake();
    let (grades, record) =
        (tab.study().grades.unwrap().moves, tab.session.export(Format::Moves, true));
    let mattered = grades.iter().filter(|it| it.mattered).count();
    assert!((2..=6).contains(&mattered) && marked(&tab.study().moves) == mattered);
    for (ply, graded) in grades.iter().enumerate().filter(|(_, it)| it.grade.unwrap().mistake) {
        tab.act(Action::GoTo { ply });
        assert_eq!(
            tab.view.advice.as_ref().unwrap().tone,
            if graded.mattered { Tone::Bad } else { Tone::Minor }
        );
    }
    tab.act(Action::GoTo { ply: 0 });
    tab.tap(tab.view.state.legal.without(moves(&record).0[0]).first().unwrap());
    tab.act(StudyAction::Promote);
    assert_eq!((marked(&tab.study().moves), tab.study().grades), (0, None));
}

#[test]
fn back_from_a_lesson_returns_to_the_same_step_and_a_notice_stays_behind() {
    let mut tab = reviewed(&Browser::default());
    tab.act(ReviewAction::Step { step: 9 });
    let (walk, game) = (tab.walk(), tab.review().game);
    tab.go(Route::Learn);
    tab.go(Route::Review { id: game });
    assert_eq!((tab.walk(), tab.view.routes.len()), (walk, 2));
    tab.go(Route::Games);
    tab.act(GamesAction::DeleteGame { id: game });
    tab.act(Action::Back);
    assert_eq!(tab.said(), None);
}

fn review_of(record: &str, color: Color) -> Tab {
    let mut tab = Browser::default().open(&[], None);
    tab.open_record(record);
    tab.act(StudyAction::Review { deeper: false });
    tab.act(ReviewAction::ChooseSide { color, own: true });
    tab.settle();
    tab
}

#[test]
fn a_game_that_ended_early_is_told_as_its_record_says() {
    for (result, said) in [
        ("B+", "Cy won"),
        ("W+R", "Di won by resignation"),
        ("B+T", "Cy won on time"),
        ("0", "Drawn"),
    ] {
        let tab =
            review_of(&format!("(;GM[2]PB[Cy]PW[Di]RE[{result}];B[fe];W[df];B[cc])"), Color::Black);
        assert_eq!(tab.walk().headline.to_string(), "The game ended early");
        assert_eq!(tab.walk().summary[0].to_string(), format!("{said}."));
        assert_eq!(tab.view.status.unwrap().to_string(), said);
    }
}
