//! The study's move list, its running analysis, and openings.

use crate::browser::Browser;
use crate::mock_engine::answer;
use crate::tab::{Tab, moves};
use engine::{Depth, Score};
use fastrand::Rng;
use protocol::screens::*;
use protocol::*;
use records::tree::Tree;
use records::{Format, write_whole};
use rules::{Color, MoveLine, Square};
use std::collections::BTreeSet;

/// A record of random lines, and the last of them.
fn record_with_lines(count: usize) -> (String, Vec<Square>) {
    let (mut rng, mut tree, mut line) = (Rng::with_seed(1), Tree::default(), MoveLine::default());
    for _ in 0..count {
        line = MoveLine::default();
        while line.moves().len() < 14
            && let Some(square) = rng.choice(line.end().legal().iter().collect::<Vec<_>>())
        {
            line.play(square).unwrap();
        }
        tree.add(&line);
    }
    (write_whole(&tree, Format::Sgf), line.moves().to_vec())
}

/// Every move in the list, by its path, and whether it is folded.
fn listed(tab: &Tab) -> Vec<(Vec<Square>, bool)> {
    fn collect(nodes: &[MoveNode], before: &[Square], found: &mut Vec<(Vec<Square>, bool)>) {
        for node in nodes {
            let path = [before, &[node.square]].concat();
            found.push((path.clone(), node.folded));
            collect(&node.next, &path, found);
        }
    }
    let mut found = Vec::new();
    collect(&tab.study().moves, &[], &mut found);
    found
}

#[test]
fn a_small_tree_is_listed_whole() {
    let (record, last) = record_with_lines(20);
    let list = listed(&Browser::default().replay(&record));
    assert!(list.contains(&(last, false)) && list.iter().all(|(_, folded)| !folded));
}

#[test]
fn a_large_tree_is_folded_and_any_move_is_reached_by_opening_its_folds() {
    let (record, last) = record_with_lines(2000);
    let mut tab = Browser::default().replay(&record);
    let mut opened = 0;
    while !listed(&tab).contains(&(last.clone(), false)) {
        let list = listed(&tab);
        assert!(list.len() < 600, "{} moves are listed", list.len());
        let fold = list.into_iter().find(|(path, folded)| *folded && last.starts_with(path));
        tab.act(StudyAction::GoToMove { path: Moves(fold.unwrap().0) });
        opened += 1;
    }
    assert!(opened > 0);
}

#[test]
fn a_step_in_a_large_record_stores_only_the_place() {
    let (browser, (record, _)) = (Browser::default(), record_with_lines(200));
    let mut tab = browser.replay(&record);
    let step = tab.session.handle(Action::GoTo { ply: 3 }, 0).unwrap();
    assert!(step.jobs.store.is_none() && step.local.iter().all(|it| it.key == "left:replay"));
    tab.act(Action::GoTo { ply: 5 });
    assert_eq!(browser.replay(&record).view.state.moves, moves(&tab.moves()));
    assert_eq!(tab.view.state.ply, 5);
}

const ROSE: &str = "f5d6c5f4e3c6d3f6e6d7";

fn study_of(browser: &Browser, line: &str) -> Tab {
    let mut tab = browser.for_two();
    tab.play(line);
    tab.open_study();
    tab
}

fn scored(line: &str) -> Tab {
    let mut tab = study_of(&Browser::default(), line);
    tab.act(StudyAction::ShowScores { on: true });
    tab
}

fn analysis(tab: &Tab) -> AnalysisView {
    tab.study().analysis.unwrap()
}

fn table(tab: &Tab) -> Vec<MoveRow> {
    tab.study().table
}

#[test]
fn the_analysis_deepens_on_two_workers_and_the_board_shows_the_tables_scores() {
    let mut tab = scored(ROSE);
    assert!(tab.jobs.parallel && tab.jobs.engine.len() == 2);
    let mut depths = vec![analysis(&tab).depth];
    for _ in 0..4 {
        tab.work();
        depths.push(analysis(&tab).depth);
    }
    depths.dedup();
    assert_eq!(depths, [None, Some(Depth::Plies(4)), Some(Depth::Plies(6))]);
    let scores: Vec<_> = table(&tab).into_iter().map(|row| row.found.unwrap().score).collect();
    let on_board: Vec<_> = tab.view.board.marks.iter().map(|it| it.score.unwrap().score).collect();
    assert_eq!(scores, on_board);
    assert!(scores.len() == tab.view.state.legal.iter().count() && scores.iter().rev().is_sorted());

    let seen = table(&tab);
    tab.act(Action::Undo);
    tab.act(Action::Redo);
    assert_eq!(table(&tab), seen, "a position that was seen has its scores at once");
}

#[test]
fn the_analysis_rests_after_two_minutes_until_it_is_asked_to_go_on() {
    let mut tab = scored(ROSE);
    for _ in 0..2 {
        // An answer takes a second of the test's clock.
        assert_eq!((0..1000).take_while(|_| tab.work()).count(), 120);
        assert!(analysis(&tab).paused);
        tab.act(StudyAction::PauseAnalysis { paused: false });
    }
    tab.settle();
    tab.act(Action::Undo);
    assert!(!analysis(&tab).paused);
}

#[test]
fn while_paused_a_position_gets_only_its_first_scores_which_may_be_the_books() {
    let mut tab = scored("f5d6");
    tab.act(StudyAction::PauseAnalysis { paused: true });
    tab.act(Action::Undo);
    assert_eq!((0..9).take_while(|_| tab.work()).count(), 2);
    assert!(table(&tab).into_iter().all(|row| row.found.unwrap().book));
    assert!(tab.view.board.marks.iter().all(|mark| mark.book));
}

#[test]
fn an_exact_analysis_ends() {
    let mut tab = Browser::default().for_two();
    while tab.view.state.ply < 46 {
        tab.act(Action::Tap { square: tab.view.state.legal.first().unwrap() });
    }
    let mut tab = scored(&tab.moves());
    tab.settle();
    assert_eq!(analysis(&tab), AnalysisView { depth: Some(Depth::ToEnd), paused: false });
}

#[test]
fn a_line_becomes_a_variation_and_an_illegal_one_changes_nothing() {
    let mut tab = Browser::default().replay("f5d6c3");
    tab.act(StudyAction::TryLine { path: moves("f5f6e6f4") });
    tab.act(StudyAction::TryLine { path: moves("f5f4a1") });
    assert_eq!((tab.moves().as_str(), listed(&tab).len()), ("f5f6e6f4", 6));
    assert_eq!(tab.session.export(Format::Moves, true), "f5d6c3");
}

#[test]
fn an_opening_is_reached_in_the_orientation_on_screen() {
    let mut tab = study_of(&Browser::default(), "d3c5f6f5");
    let named = [("tiger", "f5d6c3d3c4"), ("diagonal", "f5f6")];
    let openings = named.map(|(id, line)| NamedOpening { id: id.into(), moves: moves(line) });
    tab.act(Action::NameOpenings { openings: openings.into() });
    let routes = tab.session.openings().into_iter().map(|it| (it.path, it.reachable, it.ahead));
    let expected = [(moves("d3c5f6f5e6"), true, true), (moves("d3c3"), true, false)];
    assert_eq!(routes.collect::<Vec<_>>(), expected);
    let names = table(&tab).into_iter().filter_map(|row| Some((row.square, row.opening?)));
    assert_eq!(names.collect::<Vec<_>>(), [(moves("e6").0[0], "tiger".into())]);

    tab.go(Route::Edit);
    tab.act(Action::Tap { square: moves("a1").0[0] });
    tab.act(EditorAction::Analyze);
    assert!(tab.session.openings().iter().all(|it| !it.reachable && !it.ahead));
}

fn drill(browser: &Browser, line: &str, color: Color) -> Tab {
    let mut tab = study_of(browser, line);
    tab.go(Route::Drill { color });
    tab.settle();
    tab
}

fn stage(tab: &Tab) -> DrillStage {
    tab.drill().stage
}

/// The book's best and worst moves on screen.
fn extremes(tab: &Tab) -> [Square; 2] {
    let request = Request::Book { position: tab.view.state.position };
    let Reply::Analysis { moves } = answer(request) else { unreachable!() };
    [moves[0].square, moves[moves.len() - 1].square]
}

#[test]
fn a_drill_ends_where_the_book_does_and_the_game_goes_on_with_the_same_side() {
    let mut tab = drill(&Browser::default(), "f5d6", Color::White);
    while stage(&tab) == DrillStage::Going {
        tab.act(Action::Tap { square: extremes(&tab)[0] });
        tab.settle();
    }
    let line = tab.moves();
    assert_eq!(
        tab.drill(),
        DrillView { stage: DrillStage::Ended, can_play_on: true, in_lines: false }
    );
    assert_eq!((tab.view.state.ply, tab.browser.progress().cards_due), (8, 0));
    tab.act(DrillAction::PlayOn);
    tab.choose(Setting::Opponent { value: Opponent::Computer });
    assert_eq!((tab.view.mode, tab.moves(), tab.view.sides[0].computer), (Mode::Play, line, true));
}

#[test]
fn a_miss_stops_the_drill_shows_the_better_move_and_is_practiced_once() {
    let browser = Browser::default();
    let mut tab = drill(&browser, "f5d6c3d3c4", Color::White);
    let ([best, worst], position) = (extremes(&tab), tab.view.state.position);
    for _ in 0..2 {
        tab.act(Action::Tap { square: worst });
        tab.settle();
        assert_eq!((stage(&tab), tab.view.state.ply), (DrillStage::Missed, 6));
        let ringed = tab.view.board.marks.iter().find(|it| it.pointer == Some(Pointer::Best));
        assert_eq!(ringed.unwrap().square, best);
        tab.act(Action::Undo);
    }
    tab.act(Action::Back);
    assert_eq!(listed(&tab).len(), 5, "the study is as it was");

    let mut tab = browser.open(&[], None);
    assert_eq!((tab.browser.progress().cards_due, tab.browser.standings().len()), (1, 1));
    tab.go(Route::Practice { theme: None });
    assert_eq!(tab.view.state.position, position);
    tab.act(Action::Tap { square: best });
    tab.settle();
    assert_eq!(tab.browser.progress().cards_due, 0);
}

#[test]
fn the_drills_answers_vary_and_follow_the_archive() {
    let mut tab = drill(&Browser::default(), "f5", Color::Black);
    let mut answers = |games: &[u32]| -> BTreeSet<String> {
        let draw = |_| {
            tab.act(Action::GoTo { ply: 1 });
            tab.act(DrillAction::WeighMoves { games: games.into() });
            tab.settle();
            tab.moves()
        };
        (0..30).map(draw).collect()
    };
    assert_eq!(answers(&[]).len(), 3);
    assert_eq!(answers(&[0, 7, 9]), ["f5d6".into(), "f5f6".into()].into());
}

#[test]
fn a_drill_stops_only_beyond_the_books_error() {
    for (loss, missed) in [(Score::discs(1), false), (Score::discs(7) / 2, true)] {
        let mut tab = study_of(&Browser::default(), "f5");
        tab.go(Route::Drill { color: Color::White });
        let EngineJob { id, request } = tab.jobs.engine[0].clone();
        let Reply::Analysis { mut moves } = answer(request) else { unreachable!() };
        moves.iter_mut().for_each(|it| it.score = -loss);
        moves[0].score = Score::ZERO;
        let square = moves[1].square;
        tab.act(Action::EngineReplied { id, reply: Reply::Analysis { moves } });
        tab.act(Action::Tap { square });
        assert_eq!(stage(&tab) == DrillStage::Missed, missed);
        assert_eq!(tab.browser.progress().cards_due, usize::from(missed));
    }
}
