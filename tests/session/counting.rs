//! Counting: where its endings come from, how an answer is judged, and the count that follows.

use crate::browser::Browser;
use crate::tab::Tab;
use engine::{AnalyzedMove, Depth, Score};
use protocol::screens::{CountingAction, EndingSource};
use protocol::{Action, EngineJob, Moves, Reply, Request, Route};
use rules::{Color, Position, Square};

/// Every move by plain minimax, the best first.
fn solve(position: Position) -> Vec<AnalyzedMove> {
    let analyzed = |square: Square| {
        let after = position.play(square).unwrap();
        let (score, rest) = match solve(after).into_iter().next() {
            Some(reply) => (reply.score, reply.line),
            None => (Score::discs(after.board().final_score()), Vec::new()),
        };
        let score = if after.side() == position.side() { score } else { -score };
        let line = [vec![square], rest].concat();
        AnalyzedMove { square, score, depth: Depth::ToEnd, line, book: false }
    };
    let mut moves: Vec<_> = position.legal().iter().map(analyzed).collect();
    moves.sort_by_key(|it| -it.score);
    moves
}

fn discs(analyzed: &AnalyzedMove) -> i32 {
    (64 + analyzed.score.whole_discs()) / 2
}

fn counting() -> Tab {
    let mut tab = Browser::default().for_two();
    tab.go(Route::Counting);
    tab
}

/// Poses endings until one's moves fit.
fn pose(tab: &mut Tab, fits: fn(&[AnalyzedMove]) -> bool) -> Vec<AnalyzedMove> {
    let mut endings = (0..200).map(|_| {
        tab.act(CountingAction::Pose { empties: 3 });
        solve(tab.view.state.position)
    });
    endings.find(|moves| fits(moves)).unwrap()
}

fn answer(tab: &mut Tab, square: Square, discs: i32) -> String {
    tab.act(Action::Tap { square });
    tab.act(CountingAction::Answer { discs });
    while let Some(EngineJob { id, request }) = tab.jobs.engine.first().cloned() {
        let Request::AnalyzeMoves { position, moves, .. } = request else { panic!("{request:?}") };
        let moves = solve(position).into_iter().filter(|it| moves.contains(it.square)).collect();
        tab.act(Action::EngineReplied { id, reply: Reply::Analysis { moves } });
    }
    tab.view.advice.clone().unwrap().title.unwrap().key.into()
}

#[test]
fn every_ending_has_the_chosen_empty_squares_and_a_choice_and_none_comes_twice() {
    let (mut tab, mut seen) = (counting(), Vec::new());
    for empties in (0..=12).chain([2; 20]) {
        tab.act(CountingAction::Pose { empties });
        let position = tab.view.state.position;
        assert_eq!(position.board().empty_count(), empties.clamp(2, 10));
        assert!(position.legal().len() > 1 && !seen.contains(&position));
        seen.push(position);
    }
    tab.reload();
    assert_eq!(tab.counting().empties, 2);
}

#[test]
fn the_move_and_the_count_are_judged_and_any_best_move_is_right() {
    let mut tab = counting();
    let moves = pose(&mut tab, |it| it[0].score > it[1].score);
    assert_eq!(answer(&mut tab, moves[1].square, discs(&moves[0])), "counting.wrongMove");
    let moves = pose(&mut tab, |_| true);
    assert_eq!(answer(&mut tab, moves[0].square, discs(&moves[0]) + 1), "counting.wrongCount");
    for which in 0..2 {
        let moves = pose(&mut tab, |it| it[0].score == it[1].score);
        assert_eq!(answer(&mut tab, moves[which].square, discs(&moves[0])), "counting.right");
        tab.act(CountingAction::Step);
        assert_eq!(tab.view.board.last_move, Some(moves[which].square));
    }
}

#[test]
fn where_a_game_ends_early_the_winner_may_count_the_empty_squares_or_not() {
    let mut tab = counting();
    for left_out in 0..2 {
        let moves = pose(&mut tab, |it| it[0].line.len() == 2 && it[0].score > Score::ZERO);
        assert_eq!(
            answer(&mut tab, moves[0].square, discs(&moves[0]) - left_out),
            "counting.right"
        );
    }
}

#[test]
fn the_counts_are_hidden_until_the_answer_and_then_follow_each_move() {
    let mut tab = counting();
    let best = pose(&mut tab, |it| it[0].line.len() == 3).remove(0);
    let mut position = tab.view.state.position;
    tab.act(CountingAction::Answer { discs: 32 });
    tab.act(Action::Tap { square: best.square });
    assert_eq!(tab.view.state.position, position);
    assert!(tab.view.sides.iter().all(|side| side.count.is_none()));

    answer(&mut tab, best.square, 0);
    for &square in &best.line {
        assert!(tab.counting().is_running);
        tab.act(CountingAction::Step);
        position = position.play(square).unwrap();
        assert_eq!(tab.view.sides[0].count, Some(position.count(Color::Black)));
    }
    assert!(tab.view.state.over && !tab.counting().is_running);
    tab.act(Action::Undo);
    tab.act(CountingAction::Step);
    assert_eq!((tab.view.state.ply, tab.counting().is_running), (2, false));
}

#[test]
fn an_ending_from_self_play_gives_way_only_to_one_from_the_archive() {
    let mut tab = counting();
    let position = tab.view.state.position;
    tab.act(CountingAction::AddGames { games: Vec::new() });
    assert_eq!(tab.view.state.position, position);
}

#[test]
fn endings_come_from_finished_games_and_the_archive_before_self_play() {
    let mut tab = Browser::default().for_two();
    tab.finish();
    let moves = tab.view.state.moves.clone();
    let line = moves.replay(Position::START).unwrap();
    let ending = line.history().skip(50).map(|it| it.before).find(|it| it.legal().len() > 1);
    let pose = CountingAction::Pose { empties: ending.unwrap().board().empty_count() };

    let mut other = counting();
    other.act(Action::Tap { square: other.view.state.legal.first().unwrap() });
    let position = other.view.state.position;
    let illegal = Moves(moves.0[1..].to_vec());
    other.act(CountingAction::AddGames { games: vec![illegal, moves.clone(), moves] });
    assert_eq!(other.view.state.position, position);

    tab.go(Route::Counting);
    for (mut tab, source) in [(tab, EndingSource::Games), (other, EndingSource::Archive)] {
        tab.act(pose.clone());
        assert_eq!((Some(tab.view.state.position), tab.counting().source), (ending, source));
        tab.act(pose.clone());
        assert_eq!(tab.counting().source, EndingSource::SelfPlay);
    }
}
