//! The themes of a game's mistakes: in the review, in History and in practice.

use crate::host::{Browser, Tab};
use coach::Theme;
use protocol::*;

fn play_and_review(tab: &mut Tab) -> ReviewView {
    tab.finish();
    tab.act(Action::Review);
    tab.settle();
    tab.view.review.clone().unwrap()
}

#[test]
fn a_review_names_its_costliest_theme_and_keeps_it_without_the_engine() {
    let browser = Browser::default();
    let mut tab = browser.open(&[], None);
    let review = play_and_review(&mut tab);
    let (habit, habits) = (review.habit.unwrap(), tab.session.history().habits);
    assert!(habits.len() > 1 && habits.iter().all(|other| other.loss <= habit.loss));
    assert_eq!((&habits[0], habit.examples.len()), (&habit, habit.count.min(2)));
    for Example { ply, square, .. } in habit.examples {
        let it = review.moves[ply];
        assert!(it.square == square && it.color == review.side && it.grade.unwrap().mistake);
    }
    assert_eq!(browser.open(&[], None).session.history().habits, habits);
}

#[test]
fn red_is_for_a_few_mistakes_among_which_are_the_turning_point_and_the_costliest() {
    let mut tab = Browser::default().open(&[], None);
    let review = play_and_review(&mut tab);
    let mistakes: Vec<_> =
        (0..review.moves.len()).filter(|&ply| review.moves[ply].grade.unwrap().mistake).collect();
    let red = review.moves.iter().filter(|it| it.mattered).count();
    assert!(red <= 12 && red < mistakes.len(), "{red} of {}", mistakes.len());
    for side in &review.sides {
        assert!(
            side.costliest.iter().chain(&side.turning_point).all(|&ply| review.moves[ply].mattered)
        );
    }
    for ply in mistakes {
        tab.act(ReviewAction::ReviewMove { ply });
        let tone = if review.moves[ply].mattered { Tone::Bad } else { Tone::Minor };
        assert_eq!(tab.view.advice.as_ref().unwrap().tone, tone);
    }
}

#[test]
fn practice_takes_five_mistakes_of_a_game_and_can_keep_to_a_theme() {
    let mut tab = Browser::default().open(&[], None);
    let review = play_and_review(&mut tab);
    let own = review.moves.iter().filter(|it| it.color == review.side);
    assert!(own.filter(|it| it.grade.unwrap().loss.whole_discs() >= 6).count() > 5);
    let History { to_practise, habits, .. } = tab.session.history();
    assert_eq!(to_practise, 5);
    let habit = habits.iter().find(|it| (1..5).contains(&it.to_practise)).unwrap();
    tab.act(Action::PractiseTheme { theme: habit.theme });
    let puzzle = tab.view.puzzle.unwrap();
    assert_eq!(
        (puzzle.theme, puzzle.more_to_practise),
        (Some(habit.theme), Some(habit.to_practise - 1))
    );
    tab.act(Action::GoBack);
    tab.act(Action::PractiseTheme { theme: Theme::Lookahead });
    assert_eq!(tab.view.puzzle, None, "no mistake has that theme");
}

#[test]
fn history_sums_up_the_last_ten_games() {
    let mut tab = Browser::default().open(&[], None);
    for played in 1..=11 {
        play_and_review(&mut tab);
        assert_eq!(tab.session.history().games_in_habits, played.min(10));
        tab.act(Action::CloseReview);
        tab.act(Action::NewGame);
    }
}
