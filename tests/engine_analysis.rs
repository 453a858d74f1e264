//! The analysis of every move: its lines, its slices, and sharing it between engines.

mod engine_common;

use engine::{AnalyzedMove, Depth, Limit, Score, Share, SharedAnalysis};
use engine_common::{engine, random_board};
use rules::{Board, Color, MoveLine, Position, SquareSet};

fn replay(board: Board, found: &AnalyzedMove) -> Position {
    assert_eq!(found.line[0], found.square);
    let mut game = MoveLine::new(Position::new(board, Color::Black));
    found.line.iter().for_each(|&square| _ = game.play(square).unwrap());
    game.end()
}

/// Every legal move is there, best first, with the solver's score and a line that ends in it.
fn assert_solved(board: Board, moves: &[AnalyzedMove]) {
    assert_eq!(moves.iter().map(|found| found.square).collect::<SquareSet>(), board.legal());
    assert!(moves.is_sorted_by_key(|found| -found.score));
    for found in moves {
        assert!(found.is_exact() && !found.book);
        assert_eq!(found.score, -engine().solve(board.play(found.square)).1);
        let end = replay(board, found);
        let for_black = if end.side() == Color::Black { 1 } else { -1 };
        assert!(end.is_over());
        assert_eq!(Score::discs(for_black * end.board().final_score()), found.score);
    }
}

#[test]
fn an_exact_line_ends_the_game_with_its_score() {
    for seed in 0..150 {
        let board = random_board(1 + seed as u32 % 15, seed);
        assert_solved(board, &engine().analyze_moves(board, SquareSet::ALL, Limit::None));
    }
}

#[test]
fn slices_deepen_all_moves_together_with_legal_lines() {
    let (board, mut engine) = (random_board(40, 1), engine());
    let slices =
        [(); 12].map(|()| engine.analyze_moves(board, board.legal(), Limit::Nodes(20_000)));
    for moves in &slices {
        assert_eq!(moves.len() as u32, board.legal().len());
        for found in moves {
            assert_eq!(found.depth, moves[0].depth);
            assert!(found.line.len() >= 3 && Depth::Plies(found.line.len() as u32) <= found.depth);
            replay(board, found);
        }
    }
    assert!(slices.is_sorted_by_key(|moves| moves[0].depth));
    assert!(slices[0][0].depth < slices[11][0].depth);
}

#[test]
fn another_search_between_slices_loses_no_depth() {
    let (board, mut engine) = (random_board(40, 1), engine());
    let deep = engine.analyze_moves(board, board.legal(), Limit::Nodes(200_000));
    engine.solve(random_board(12, 2));
    assert_eq!(engine.analyze_moves(board, board.legal(), Limit::Nodes(1)), deep);
}

#[test]
fn slices_cost_little_more_than_one_search() {
    let (mut whole_nodes, mut sliced_nodes) = (0, 0);
    for board in (0..4).map(|seed| random_board(16, seed)) {
        let (mut whole, mut sliced) = (engine(), engine());
        whole.analyze_moves(board, board.legal(), Limit::None);
        whole_nodes += whole.nodes();
        loop {
            let moves = sliced.analyze_moves(board, board.legal(), Limit::Nodes(20_000));
            sliced_nodes += sliced.nodes();
            if moves.iter().all(AnalyzedMove::is_exact) {
                break assert_solved(board, &moves);
            }
        }
    }
    assert!(
        whole_nodes > 400_000 && sliced_nodes < whole_nodes * 5 / 4,
        "{sliced_nodes} {whole_nodes}"
    );
}

fn board_with_many_moves() -> Board {
    (0..).map(|seed| random_board(16, seed)).find(|board| board.legal().len() >= 8).unwrap()
}

/// Runs two engines side by side until every move is exact. Time is counted in nodes, times each
/// engine's `slowness`. Gives the time taken, and the moves that each engine was asked about.
fn share_out(board: Board, slowness: [u64; 2]) -> (u64, [SquareSet; 2]) {
    let (mut shared, mut engines) = (SharedAnalysis::new(board, 2), [engine(), engine()]);
    let (mut now, mut asked) = (0, [SquareSet::EMPTY; 2]);
    let mut running: Vec<(u64, usize, Share, Vec<AnalyzedMove>)> = Vec::new();
    while !shared.is_finished() {
        for (index, engine) in engines.iter_mut().enumerate() {
            let is_idle = running.iter().all(|slice| slice.1 != index);
            let open = shared.shares().find(|&share| running.iter().all(|slice| slice.2 != share));
            if let Some(share) = open.filter(|_| is_idle) {
                let answer = engine.analyze_moves(board, share.moves, Limit::Nodes(10_000));
                running.push((now + slowness[index] * engine.nodes(), index, share, answer));
                asked[index] |= share.moves;
            }
        }
        running.sort_by_key(|slice| slice.0);
        let (end, _, share, answer) = running.remove(0);
        assert!(shared.shares().any(|it| it == share), "a running slice is never changed");
        shared.learn(share, answer);
        now = end;
    }
    assert_solved(board, shared.moves());
    (now, asked)
}

#[test]
fn a_fast_engine_takes_over_the_moves_of_a_slow_one() {
    let board = board_with_many_moves();
    let dealt: Vec<_> = SharedAnalysis::new(board, 2).shares().collect();
    assert!(dealt[0].moves ^ dealt[1].moves == board.legal() && dealt[0].book);
    let (_, [fast, _]) = share_out(board, [1, 40]);
    assert!(fast.intersects(dealt[1].moves));
}

#[test]
fn two_engines_take_little_more_than_half_the_nodes_of_one() {
    let (mut alone, mut together) = (0, 0);
    for board in (0..6).map(|seed| random_board(16, seed)) {
        let mut single = engine();
        single.analyze_moves(board, board.legal(), Limit::None);
        alone += single.nodes();
        together += share_out(board, [1, 1]).0;
    }
    assert!(together < alone * 2 / 3, "{together} {alone}");
}

#[test]
fn one_engine_serves_two_shares_in_turn() {
    let (board, mut engine) = (board_with_many_moves(), engine());
    let mut shared = SharedAnalysis::new(board, 2);
    for slice in 1.. {
        let Some(share) = shared.shares().next() else { break };
        shared.learn(share, engine.analyze_moves(board, share.moves, Limit::Nodes(5_000)));
        assert_eq!(shared.moves().len() as u32 == board.legal().len(), slice >= 2);
    }
    assert_solved(board, shared.moves());
}

#[test]
fn the_books_scores_give_way_to_a_searchs_all_at_once() {
    let board = Board::START;
    let answer = |share: Share, plies, book| {
        let (score, depth) = (Score::ZERO, Depth::Plies(plies));
        let found = |square| AnalyzedMove { square, score, depth, line: vec![square], book };
        share.moves.iter().map(found).collect()
    };
    let mut shared = SharedAnalysis::new(board, 2);
    let mut booked_after = |plies, book| {
        let share = shared.shares().next().unwrap();
        shared.learn(share, answer(share, plies, book));
        shared.moves().iter().filter(|it| it.book).count()
    };
    booked_after(24, true);
    assert_eq!(booked_after(24, true), 4);
    assert_eq!([30, 23, 30, 24].map(|plies| booked_after(plies, false)), [4, 4, 4, 0]);
}
