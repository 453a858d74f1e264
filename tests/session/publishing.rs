//! A record's glyphs and marks, and what its author is told.

use crate::browser::Browser;
use crate::tab::{Tab, square};
use protocol::screens::*;
use protocol::*;
use records::Format;

fn open(mode: Mode, record: &str) -> Tab {
    Browser::default().open(&[Setting::Mode { value: mode }], Some(record))
}

fn labels(tab: &Tab) -> Vec<String> {
    let label = |mark: &Mark| Some(format!("{}:{}", mark.square, mark.label.as_ref()?));
    tab.view.board.marks.iter().filter_map(label).collect()
}

#[test]
fn marks_show_at_their_move_under_those_of_the_page() {
    let record = "(;GM[2];B[f5]LB[d6:A][f6:B]TR[d6][f4];W[d6])";
    for mode in [Mode::Replay, Mode::Diagram] {
        let mut tab = open(mode, record);
        assert_eq!(labels(&tab), [""; 0]);
        tab.act(Action::GoTo { ply: 1 });
        assert_eq!(labels(&tab), ["f4:△", "d6:A", "f6:B"]);
        tab.set(Setting::Marks { value: vec![Label { square: square("d6"), text: "1".into() }] });
        assert_eq!(labels(&tab), ["d6:1", "f4:△", "f6:B"]);
    }
}

#[test]
fn a_study_adds_and_removes_glyphs_and_marks() {
    let mut tab = open(Mode::Replay, "f5 $2 $14");
    let mark = |name, text: &str| StudyAction::Mark { square: square(name), text: text.into() };
    for action in [StudyAction::Glyph { glyph: 6 }, mark("d6", "A"), mark("f4", "○")] {
        tab.act(action);
    }
    assert_eq!(tab.study().moves[0].glyph, "?! +=");
    let pgn = tab.session.export(Format::Pgn, true);
    assert!(pgn.contains("1. f5?! $14 {[%csl Gf4] [%mark d6 A]} *"), "{pgn}");
    for action in [StudyAction::Glyph { glyph: 6 }, mark("d6", "B"), mark("f4", "B")] {
        tab.act(action);
    }
    assert!(tab.session.export(Format::Pgn, true).contains("1. f5 $14 *"));
}

#[test]
fn a_loss_is_told_once_to_whoever_gave_the_record() {
    let mut tab = open(Mode::Replay, "f5 d6 (f6 a1)");
    tab.act(Action::GoTo { ply: 1 });
    assert_eq!((tab.errors().len(), &tab.view.notice), (1, &None));
    tab.act(Action::Load { text: "f5 d6 (f6 b1)".into() });
    assert!(tab.view.notice.as_ref().unwrap().message.to_string().contains("played at b1"));
}

#[test]
fn a_puzzle_without_a_sound_record_asks_no_question() {
    let mode = Setting::Mode { value: Mode::Puzzle };
    let answered = [mode.clone(), Setting::Answer { value: square("f5").into() }];
    let is_asked = |tab: &Tab| matches!(tab.view.screen, ScreenView::Puzzle(_));
    // A file that has not arrived leaves the session with no record.
    for (settings, record) in [(&answered[..], Some("f5 a1")), (&[mode][..], None)] {
        let mut tab = Browser::default().open(settings, record);
        assert!(!is_asked(&tab));
        assert_eq!(tab.view.status.as_ref().unwrap().to_string(), "No puzzle to show");
        assert_eq!(tab.view.notice.is_some(), record.is_some());
        tab.act(Action::Load { text: "f5 d6".into() });
        assert!(is_asked(&tab));
    }
    assert!(is_asked(&Browser::default().open(&answered, None)));
}

#[test]
fn a_puzzle_that_cannot_be_solved_is_reported_once() {
    assert!(open(Mode::Puzzle, "e6f4e3f6g5d6e7f5c5").errors()[0].contains("nothing to solve"));
    let mut tab = open(Mode::Puzzle, "f5");
    tab.set(Setting::Answer { value: [square("a1"), square("d6")].into_iter().collect() });
    tab.act(Action::AttributesSettled);
    tab.act(Action::AttributesSettled);
    assert_eq!(
        tab.errors(),
        ["answer has a1, which cannot be played in this puzzle: use f4, d6, f6."]
    );
}

#[test]
fn a_link_says_all_that_it_leaves_out() {
    let left_out = |record| {
        let nouns = open(Mode::Replay, record).session.link(false).leaves_out;
        nouns.iter().map(|it| it.key.replace("share.leaves.", "")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(left_out("f5d6"), "");
    let all = "(;GM[2]PB[Ada]RE[B+R];B[f5]BM[1]C[Why?]LB[d6:A](;W[d6])(;W[f6]))";
    assert_eq!(left_out(all), "names result comments variations glyphs marks");
}
