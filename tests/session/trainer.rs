//! Cards come back by the player's own days, and their lines are asked as the studies have them.

use crate::browser::Browser;
use crate::review::{answer_of, reviewed};
use crate::tab::{Tab, moves, square};
use protocol::screens::*;
use protocol::*;
use rules::Color;
use std::collections::BTreeSet;

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// A midnight in UTC, after the test browser's start.
const MIDNIGHT: u64 = 20_840 * DAY;
const PRACTICE: Route = Route::Practice { theme: None };

/// On the site, in a study of these lines that is marked for `color`.
fn with_lines(browser: &Browser, color: Color, lines: &[&str]) -> Tab {
    let mut tab = browser.open(&[Setting::Site { value: true }], None);
    tab.open_record(lines[0]);
    lines.iter().for_each(|line| tab.act(StudyAction::TryLine { path: moves(line) }));
    tab.act(StudyAction::MarkLines { color: Some(color) });
    tab
}

/// What Learn says is due.
fn due(tab: &mut Tab) -> usize {
    tab.go(Route::Learn);
    tab.view.overview.as_ref().unwrap().cards_due
}

fn due_at(tab: &mut Tab, time: u64) -> usize {
    tab.browser.profile().clock = time;
    due(tab)
}

fn practice(tab: &mut Tab, tries: &str) {
    tab.go(PRACTICE);
    moves(tries).0.into_iter().for_each(|square| tab.tap(square));
}

#[test]
fn right_answers_come_back_after_growing_gaps_and_a_miss_starts_over() {
    let mut tab = with_lines(&Browser::default(), Color::White, &["f5d6"]);
    let mut day = MIDNIGHT;
    for gap in [1, 3, 7, 16, 35, 75, 150, 150] {
        assert_eq!(due_at(&mut tab, day + 12 * HOUR), 1);
        practice(&mut tab, "d6");
        tab.reload();
        day += gap * DAY;
        assert_eq!(due_at(&mut tab, day - MINUTE), 0, "the eve of a gap of {gap}");
        assert_eq!(due_at(&mut tab, day), 1);
    }
    practice(&mut tab, "f6d6");
    assert_eq!((tab.practice().missed, due(&mut tab)), (1, 1));
    practice(&mut tab, "d6");
    assert_eq!((due(&mut tab), due_at(&mut tab, day + DAY)), (0, 1));
}

#[test]
fn a_day_ends_at_midnight_where_the_player_is() {
    let mut tab = with_lines(&Browser::default(), Color::White, &["f5d6"]);
    let travel =
        |tab: &mut Tab, hours: i32| tab.act(Action::TimeZoneChanged { utc_offset: 60 * hours });
    travel(&mut tab, -8);
    assert_eq!(due_at(&mut tab, MIDNIGHT - HOUR), 1);
    practice(&mut tab, "d6");
    assert_eq!(due_at(&mut tab, MIDNIGHT + 7 * HOUR), 0, "it is 11 at night");
    travel(&mut tab, -5);
    assert_eq!(due(&mut tab), 1, "it is 2 in the morning there");
    travel(&mut tab, 9);
    assert_eq!(due(&mut tab), 0, "there it was answered this morning");
    assert_eq!(due_at(&mut tab, MIDNIGHT + 15 * HOUR), 1);
}

#[test]
fn a_solved_mistake_comes_back_and_one_that_is_put_away_only_when_asked_for() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    let count = browser.progress().cards_due;
    tab.go(PRACTICE);
    let first = tab.view.state.position;
    for away in [true, false, true] {
        tab.act(PracticeAction::PutAway { away });
        assert_eq!(browser.progress().cards_due, count - usize::from(away));
    }
    for _ in 1..count {
        tab.act(PracticeAction::Next);
        tab.tap(answer_of(&tab));
    }
    tab.act(PracticeAction::Next);
    assert_eq!((tab.practice().put_away, browser.progress().cards_due), (1, 0));
    assert!(browser.progress().habits.iter().all(|habit| habit.cards == 0));
    browser.profile().clock += DAY;
    assert_eq!(browser.progress().cards_due, count - 1);
    tab.act(PracticeAction::BringBack);
    assert_eq!((tab.practice().total, tab.view.state.position), (count, first));
}

#[test]
fn a_sitting_follows_a_line_for_ten_cards_and_ends() {
    let line = "f5d6c3d3c6f4f6e6e3c5c4b5a5b6a6e2f1b3f3g5a3d2e1f7";
    let mut tab = with_lines(&Browser::default(), Color::White, &[line]);
    assert_eq!(due(&mut tab), 12);
    practice(&mut tab, "d6d3f4e6c5b5b6e2b3g5");
    assert_eq!((tab.moves().as_str(), tab.practice().solved), (&line[..40], 10));
    tab.act(PracticeAction::Next);
    assert_eq!((tab.practice().stage, due(&mut tab)), (None, 2));
}

#[test]
fn transpositions_and_mirror_images_are_one_position_across_studies() {
    let browser = Browser::default();
    with_lines(&browser, Color::White, &["f5d6c3d3c4f4", "f5d6c4d3c3f4"]);
    let mut tab = with_lines(&browser, Color::White, &["e6f4c3c4d3d6"]);
    assert_eq!(due(&mut tab), 4);
}

#[test]
fn looking_around_adds_nothing_and_a_deleted_line_is_not_asked() {
    let browser = Browser::default();
    let mut tab = with_lines(&browser, Color::White, &["f5d6c3d3"]);
    let stored = browser.stored("study");
    tab.act(StudyAction::TryLine { path: moves("f5d6c5f4") });
    tab.play("e3c6d3");
    tab.act(StudyAction::Delete);
    tab.act(StudyAction::Mark { square: square("a1"), text: "A".into() });
    tab.reload();
    assert!(tab.study().is_trying && tab.moves() == "f5d6c5f4e3c6d3");
    assert_eq!((browser.stored("study"), browser.progress().cards_due), (stored, 2));

    tab.act(StudyAction::AddToLines);
    assert_eq!((tab.study().is_trying, browser.progress().cards_due), (false, 4));
    tab.act(StudyAction::GoToMove { path: moves("f5d6c5f4e3c6") });
    tab.act(StudyAction::Glyph { glyph: 2 });
    assert_eq!(browser.progress().cards_due, 3, "a move with a ? is a warning");
    tab.act(StudyAction::GoToMove { path: moves("f5d6c5") });
    tab.act(StudyAction::Delete);
    assert_eq!(browser.progress().cards_due, 2);
    tab.act(StudyAction::MarkLines { color: None });
    assert_eq!(browser.progress().cards_due, 0);
}

#[test]
fn the_drill_plays_due_branches_first_and_takes_only_the_lines_move() {
    let browser = Browser::default();
    let mut tab = with_lines(&browser, Color::Black, &["f5d6c5", "f5f6e6", "f5f4e3"]);
    tab.act(Action::GoTo { ply: 0 });
    tab.go(Route::Drill { color: Color::Black });
    let mut replies = BTreeSet::new();
    for left in (0..3).rev() {
        tab.act(Action::GoTo { ply: 0 });
        tab.tap(square("f5"));
        let reply = tab.moves()[2..].to_owned();
        tab.tap(square(match reply.as_str() {
            "d6" => "c5",
            "f6" => "e6",
            _ => "e3",
        }));
        assert_eq!((tab.drill().stage, browser.progress().cards_due), (DrillStage::Ended, left));
        replies.insert(reply);
    }
    assert_eq!(replies.len(), 3);

    // In a mirror image, and with nothing due.
    tab.act(Action::GoTo { ply: 0 });
    tab.tap(square("d3"));
    tab.tap(tab.view.board.playable.iter().last().unwrap());
    assert_eq!((tab.drill().stage, tab.drill().in_lines), (DrillStage::Missed, true));
    let right = tab.pointed(Pointer::Best);
    tab.act(Action::Undo);
    tab.tap(right);
    assert_eq!((tab.drill().stage, browser.progress().cards_due), (DrillStage::Ended, 1));
}

#[test]
fn lines_and_their_schedule_go_into_the_backup() {
    let mut tab = with_lines(&Browser::default(), Color::White, &["f5d6c3d3"]);
    practice(&mut tab, "d6");
    let other = Browser::default();
    other.open(&[], None).restore(&tab.save_file(GamesAction::BackUp));
    assert_eq!(other.progress().cards_due, 1);
}
