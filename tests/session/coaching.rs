//! Hints, scores, second tries and puzzles.

use crate::browser::Browser;
use crate::review::on_a_mistake;
use crate::tab::{Tab, moves, square};
use engine::Score;
use protocol::screens::*;
use protocol::*;
use rules::{Color, Square, SquareSet};

fn rings(tab: &Tab) -> [Square; 2] {
    [Pointer::Mistake, Pointer::Best].map(|pointer| tab.pointed(pointer))
}

fn stage_after(tab: &mut Tab, square: Square) -> PuzzleStage {
    tab.tap(square);
    tab.puzzle().stage
}

#[test]
fn a_second_try_and_a_shared_puzzle_agree_with_the_review() {
    let (mut tab, mut mistakes) = (on_a_mistake(), 0);
    for ply in 0..tab.view.last_ply {
        tab.act(Action::GoTo { ply });
        tab.settle();
        if !tab.study().grades.unwrap().is_on_mistake {
            continue;
        }
        mistakes += 1;
        let ([played, best], mut friend) = (rings(&tab), Browser::default().open(&[], None));
        friend.open_link(&tab.session.link(true).fragment);
        assert_eq!(stage_after(&mut friend, played), PuzzleStage::Failed);
        friend.act(Action::Undo);
        assert_ne!(stage_after(&mut friend, best), PuzzleStage::Failed);
        tab.act(StudyAction::TryAgain);
        for (square, stage) in [(played, QuestionStage::Asking), (best, QuestionStage::Found)] {
            tab.tap(square);
            assert_eq!(tab.practice().stage, Some(stage));
        }
        tab.act(PracticeAction::Next);
    }
    assert!(mistakes > 5);
}

#[test]
fn a_failed_try_names_the_answer_only_when_asked() {
    let study = on_a_mistake();
    let [played, best] = rings(&study);
    let told =
        |tab: &Tab| (tab.view.advice.as_ref().unwrap().reason.is_some(), tab.puzzle().can_explain);
    for value in [SquareSet::EMPTY, best.into()] {
        let posed = [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value }];
        let mut tab = Browser::default().open(&posed, Some(&study.moves()));
        for _ in 0..2 {
            assert_eq!(stage_after(&mut tab, played), PuzzleStage::Failed);
            assert_eq!((told(&tab), tab.view.board.marks.len()), ((false, true), 1));
            tab.act(PuzzleAction::Explain);
            tab.settle();
            assert_eq!((told(&tab), tab.pointed(Pointer::Best)), ((true, false), best));
            assert_ne!(tab.view.advice.take().unwrap().reason.unwrap().key, "coach.answerIs");
            tab.act(Action::Undo);
        }
    }
}

#[test]
fn an_answer_that_the_engine_does_not_share_is_given_without_a_reason() {
    let tab = on_a_mistake();
    let [played, best] = rings(&tab);
    let posed = [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value: played.into() }];
    let mut tab = Browser::default().open(&posed, Some(&tab.moves()));
    stage_after(&mut tab, best);
    tab.act(PuzzleAction::Explain);
    tab.settle();
    let reason = tab.view.advice.unwrap().reason.unwrap();
    assert_eq!(reason.to_string(), format!("The answer is {played}."));
}

#[test]
fn a_hint_never_rings_a_move_that_is_scored_below_another() {
    let mut tab = Browser::default()
        .open(&[Setting::Opponent { value: Opponent::Human }], Some("f5d6c3d3c4f4"));
    tab.choose(Setting::Scores { value: true });
    tab.work();
    tab.act(Action::Hint);
    let mut rings = 0;
    while tab.work() {
        let marks = &tab.view.board.marks;
        let top: Option<Score> = marks.iter().filter_map(|mark| Some(mark.score?.score)).max();
        for mark in marks.iter().filter(|mark| mark.pointer == Some(Pointer::Best)) {
            assert_eq!(mark.score.map(|it| it.score), top);
            rings += 1;
        }
    }
    assert!(rings > 1);
}

#[test]
fn a_puzzle_shows_its_authors_prompt_and_explanation() {
    let record = "[Event \"Club\"]\n\n1. f5 d6 {Find the Tiger.} 2. c3 {That is it.} (2. c5 {That is another.}) *";
    let settings = [
        Setting::Mode { value: Mode::Puzzle },
        Setting::Ply { value: Some(2) },
        Setting::Answer { value: moves("c3").0[0].into() },
    ];
    let mut tab = Browser::default().open(&settings, Some(record));
    for (line, comment) in
        [("", "Find the Tiger."), ("c5", "That is another."), ("c3", "That is it.")]
    {
        tab.act(Action::NewGame);
        tab.play(line);
        assert_eq!((tab.view.comment.as_deref(), &tab.jobs.engine[..]), (Some(comment), &[][..]));
    }
    assert_eq!(tab.puzzle().stage, PuzzleStage::Solved);
}

#[test]
fn a_line_plays_out_on_the_board_and_leaves_the_game_as_it_is() {
    let mut tab = Browser::default().for_two();
    tab.act(Action::Hint);
    tab.act(Action::ShowLine { moves: moves("f5d6c3") });
    tab.settle();
    assert_eq!(
        (
            tab.view.board.marks.len(),
            tab.view.board.position.count(Color::Black),
            tab.view.state.ply
        ),
        (3, 5, 0)
    );
    assert_eq!(tab.view.sides[0].count, Some(5));
    tab.act(Action::Tap { square: moves("f5").0[0] });
    assert_eq!((tab.view.board.position, tab.view.state.ply), (tab.view.state.position, 0));
}

#[test]
fn a_failed_engine_is_asked_again_only_on_retry() {
    let mut tab = Browser::default()
        .open(&[Setting::Level { value: LevelChoice::Fixed(engine::Level::Max) }], None);
    tab.play("f5");
    let failed = tab.jobs.engine[0].id;
    tab.act(Action::EngineFailed { id: failed, cause: Message::new("game.badReply") });
    tab.settle();
    assert_eq!(
        (tab.view.state.thinking, tab.view.notice.as_ref().unwrap().offer),
        (false, Some(Offer::Retry))
    );
    tab.act(Action::AnswerNotice);
    assert_ne!(tab.jobs.engine[0].id, failed);
    tab.settle();
    assert_eq!((tab.view.state.ply, tab.view.notice), (2, None));
}

#[test]
fn the_page_hears_of_each_failed_try_and_of_the_solution() {
    let answer = Setting::Answer { value: moves("c3").0[0].into() };
    let mut tab =
        Browser::default().open(&[Setting::Mode { value: Mode::Puzzle }, answer], Some("f5d6"));
    for (name, solved) in [("c5", false), ("c3", true)] {
        tab.act(Action::NewGame);
        tab.play(name);
        assert_eq!(tab.events.last(), Some(&Event::Attempt { solved, square: moves(name).0[0] }));
    }
}

#[test]
fn a_hint_names_the_pages_answer() {
    for name in ["c3", "c7"] {
        let posed =
            [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value: square(name).into() }];
        let mut tab = Browser::default().open(&posed, Some("f5d6"));
        tab.act(Action::Hint);
        tab.settle();
        assert_eq!(tab.pointed(Pointer::Best), square(name));
    }
}

#[test]
fn a_tap_on_a_square_with_no_move_only_says_what_a_move_must_do() {
    let mut tab = Browser::default().for_two();
    let before = tab.view.clone();
    for (taps, name) in [(1, "a1"), (2, "d4")] {
        tab.tap(square(name));
        assert_eq!((&tab.view.state, tab.view.board.missed_taps), (&before.state, taps));
        assert_eq!(tab.view.status, Some(Message::new("status.mustTrap")));
    }
    tab.act(Action::CloseNotice);
    assert_eq!(tab.view, before);
    tab.tap(square("a1"));
    tab.tap(square("f5"));
    assert_eq!((tab.view.state.ply, tab.view.board.missed_taps), (1, 0));
}

#[test]
fn a_right_move_in_an_ending_is_confirmed_before_the_reply() {
    let ending = "OXXXXXXOOXXXXXXOOXXXOOXOOXOXOXXOOXXOXXOOOOOOOXXO--OXXXXO-OOOOOOO X";
    let mut said = ["a7", "b7"].map(|name| {
        let mut tab =
            Browser::default().open(&[Setting::Mode { value: Mode::Puzzle }], Some(ending));
        tab.act(Action::Tap { square: square(name) });
        while tab.puzzle().stage == PuzzleStage::Grading {
            tab.work();
        }
        assert_eq!(tab.view.state.ply, 1);
        tab.view.status.unwrap().key
    });
    said.sort();
    assert_eq!(said, ["status.failed", "status.right"]);
}

#[test]
fn a_hint_counts_only_until_the_exercise_is_solved() {
    let mut tab = Browser::default().open(&[Setting::Site { value: true }], None);
    let (early, late) = ("puzzle/1", "puzzle/2");
    tab.act(Action::RecordHint { id: early.into() });
    for id in [early, late] {
        tab.act(Action::RecordTry { id: id.into(), solved: true });
    }
    tab.act(Action::RecordHint { id: late.into() });
    tab.reload();
    let exercises = tab.view.overview.unwrap().exercises;
    let kept: Vec<_> = exercises.iter().map(|it| (&*it.id, it.tries, it.hinted)).collect();
    assert_eq!(kept, [(early, 1, true), (late, 1, false)]);
}
