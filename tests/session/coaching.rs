//! One verdict for hints, scores, the review, second tries, shared puzzles and practice.

use crate::english::English;
use crate::host::{Browser, Tab, moves};
use engine::Score;
use protocol::*;
use rules::{Color, Square, SquareSet};

pub fn reviewed(browser: &Browser) -> Tab {
    let mut tab = browser.open(&[], None);
    tab.finish();
    tab.act(Action::Review);
    tab.settle();
    tab
}

fn pointed(tab: &Tab, pointer: Pointer) -> Square {
    tab.view.board.marks.iter().find(|mark| mark.pointer == Some(pointer)).unwrap().square
}

fn stage_after(tab: &mut Tab, square: Square) -> PuzzleStage {
    tab.act(Action::Tap { square });
    tab.settle();
    tab.view.puzzle.unwrap().stage
}

#[test]
fn a_review_opens_on_the_players_turning_point_ends_and_is_saved() {
    let browser = Browser::default();
    let mut tab = reviewed(&browser);
    let review = tab.view.review.clone().unwrap();
    assert_eq!((review.side, review.refining), (Color::Black, false));
    assert_eq!(review.moves[review.ply.unwrap()].color, Color::Black);
    assert!(tab.view.advice.as_ref().unwrap().can_try_again && review.sides[0].best_move.is_some());
    let losses = review.sides[0].costliest.iter().map(|&ply| review.moves[ply].grade.unwrap().loss);
    assert!(losses.clone().count() == 3 && losses.rev().is_sorted());
    tab.act(Action::CloseReview);
    assert_eq!((tab.view.mode, tab.view.state.over), (Mode::Play, true));

    let mut later = browser.open(&[], None);
    assert_eq!(later.session.history().games[0].mean_loss, review.sides[0].mean_loss);
    later.act(Action::Review);
    assert_eq!(later.view.review.unwrap().moves, review.moves);
}

#[test]
fn done_closes_only_the_review_of_an_open_record() {
    let mut tab = Browser::default().open(&[], None);
    tab.act(Action::Open { game: records::read_first("f5d6c3").unwrap() });
    tab.act(Action::Review);
    tab.settle();
    tab.act(StudyAction::GoToMove { path: moves("f5d6") });
    assert!(tab.view.advice.as_ref().unwrap().title.as_ref().unwrap().english().contains("d6"));
    tab.act(Action::CloseReview);
    assert_eq!((tab.view.mode, tab.view.review, tab.view.last_ply), (Mode::Replay, None, 3));
}

#[test]
fn a_second_try_and_a_shared_puzzle_agree_with_the_review() {
    let mut tab = reviewed(&Browser::default());
    let mut mistakes = 0;
    for ply in 0..tab.view.last_ply {
        tab.act(ReviewAction::ReviewMove { ply });
        tab.settle();
        if !tab.view.advice.as_ref().unwrap().can_try_again {
            continue;
        }
        mistakes += 1;
        let (played, best, link) =
            (pointed(&tab, Pointer::Mistake), pointed(&tab, Pointer::Best), tab.session.link(true));
        let settings =
            [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value: link.answer }];
        tab.act(Action::TryAgain);
        for tab in [&mut tab, &mut Browser::default().open(&settings, Some(&link.game))] {
            assert_eq!(stage_after(tab, played), PuzzleStage::Failed);
            tab.act(Action::Undo);
            assert_ne!(stage_after(tab, best), PuzzleStage::Failed);
        }
    }
    assert!(mistakes > 5);
}

#[test]
fn a_failed_try_names_the_answer_only_when_asked_or_after_the_review_has() {
    let mut tab = reviewed(&Browser::default());
    let [played, best] = [Pointer::Mistake, Pointer::Best].map(|pointer| pointed(&tab, pointer));
    let link = tab.session.link(true);
    let told = |tab: &Tab| {
        let advice = tab.view.advice.as_ref().unwrap();
        (advice.reason.is_some(), advice.can_explain)
    };
    tab.act(Action::TryAgain);
    stage_after(&mut tab, played);
    assert_eq!(told(&tab), (true, false));

    for value in [SquareSet::EMPTY, link.answer] {
        let posed = [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value }];
        let mut tab = Browser::default().open(&posed, Some(&link.game));
        for _ in 0..2 {
            assert_eq!(stage_after(&mut tab, played), PuzzleStage::Failed);
            assert_eq!((told(&tab), tab.view.board.marks.len()), ((false, true), 1));
            tab.act(Action::ExplainTry);
            tab.settle();
            assert_eq!((told(&tab), pointed(&tab, Pointer::Best)), ((true, false), best));
            assert_ne!(tab.view.advice.take().unwrap().reason.unwrap().key, "coach.answerIs");
            tab.act(Action::Undo);
        }
    }
}

#[test]
fn an_answer_that_the_engine_does_not_share_is_given_without_a_reason() {
    let tab = reviewed(&Browser::default());
    let [played, best] = [Pointer::Mistake, Pointer::Best].map(|pointer| pointed(&tab, pointer));
    let posed = [Setting::Mode { value: Mode::Puzzle }, Setting::Answer { value: played.into() }];
    let mut tab = Browser::default().open(&posed, Some(&tab.session.link(true).game));
    stage_after(&mut tab, best);
    tab.act(Action::ExplainTry);
    tab.settle();
    let reason = tab.view.advice.unwrap().reason.unwrap();
    assert_eq!(reason.to_string(), format!("The answer is {played}."));
}

#[test]
fn the_move_list_marks_mistakes_only_on_the_reviewed_line() {
    fn marked(nodes: &[MoveNode]) -> usize {
        nodes.iter().map(|node| usize::from(node.mistake) + marked(&node.next)).sum()
    }
    let record = reviewed(&Browser::default()).moves();
    let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Replay }], Some(&record));
    tab.act(Action::Review);
    tab.settle();
    let mattered = tab.view.review.as_ref().unwrap().moves.iter().filter(|it| it.mattered).count();
    assert!(mattered > 2 && marked(&tab.view.study.as_ref().unwrap().moves) == mattered);
    tab.act(ReviewAction::ReviewMove { ply: 0 });
    let first = moves(&record).0[0];
    tab.act(Action::Tap { square: tab.view.state.legal.without(first).first().unwrap() });
    tab.act(StudyAction::Promote);
    tab.settle();
    assert_eq!(marked(&tab.view.study.unwrap().moves[1..]), 0);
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
fn a_missed_mistake_comes_back_and_a_solved_one_does_not() {
    let browser = Browser::default();
    let waiting = reviewed(&browser).session.history().to_practise;
    let mut tab = browser.open(&[], None);
    tab.act(Action::Practise);
    let (missed, own) = (tab.view.state.clone(), tab.session.export(records::Format::Moves, true));
    assert_eq!(stage_after(&mut tab, moves(&own).0[missed.ply]), PuzzleStage::Failed);
    assert_ne!(browser.open(&[], None).view.state.ply, missed.ply);
    for left in (0..waiting).rev() {
        tab.act(Action::Practise);
        assert_eq!(tab.view.state == missed, left == 0);
        // A hint would keep it in the queue, so the answer comes from a copy of the browser.
        let mut copy = Browser::default().open(&[], None);
        copy.act(Action::Restore { text: tab.session.backup() });
        copy.act(Action::Practise);
        copy.act(Action::Hint);
        copy.settle();
        let best = pointed(&copy, Pointer::Best);
        assert_eq!(
            (stage_after(&mut tab, best), tab.session.history().to_practise),
            (PuzzleStage::Solved, left)
        );
    }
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
    assert_eq!(tab.view.puzzle.unwrap().stage, PuzzleStage::Solved);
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
    assert_eq!(tab.view.sides[0].count, 5);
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
fn a_records_mistakes_are_the_players_only_once_they_claim_a_side() {
    let record = reviewed(&Browser::default()).session.export(records::Format::Moves, true);
    let mut tab = Browser::default().open(&[Setting::Mode { value: Mode::Replay }], Some(&record));
    tab.act(Action::Review);
    tab.settle();
    tab.act(ReviewAction::ReviewSide { color: Color::Black });
    assert_eq!(tab.session.history().to_practise, 0);
    tab.act(ReviewAction::ClaimSide);
    let claimed = tab.session.history();
    assert!(claimed.to_practise > 0 && !tab.view.review.as_ref().unwrap().can_claim);
    tab.act(ReviewAction::ReviewSide { color: Color::White });
    assert_eq!(tab.session.history(), claimed);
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
