//! The evaluation, the search and the solver, each against a plain twin.

mod engine_common;

use engine::eval::patterns::Features;
use engine::{Depth, Engine, Level, Limit, Rated, Score, Weights, WeightsError};
use engine_common::{engine, random_board, ticking};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::{Board, Square, SquareSet, Symmetry};
use std::collections::{HashMap, HashSet};

fn evaluate(board: Board) -> Score {
    Weights::shipped().evaluate(board)
}

fn minimax(board: Board, depth: u32) -> Score {
    if depth == 0 {
        return evaluate(board);
    }
    if board.is_over() {
        return Score::discs(board.final_score());
    }
    let scores = board.legal().iter().map(|square| -minimax(board.play(square), depth - 1));
    scores.max().unwrap_or_else(|| -minimax(board.pass(), depth))
}

/// Whether perfect play scores at least `goal` discs: minimax for endgames too large to list.
fn reaches(board: Board, goal: i32) -> bool {
    match board.legal() {
        SquareSet::EMPTY if board.is_over() => board.final_score() >= goal,
        SquareSet::EMPTY => !reaches(board.pass(), 1 - goal),
        moves => moves.iter().any(|square| !reaches(board.play(square), 1 - goal)),
    }
}

fn is_exact_score(board: Board, score: Score) -> bool {
    score == Score::discs(score.whole_discs())
        && reaches(board, score.whole_discs())
        && !reaches(board, score.whole_discs() + 1)
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, failure_persistence: None, rng_seed, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn small_endgames_match_minimax(empties in 0..=8_u32, seed: u64) {
        let board = random_board(empties, seed);
        let (square, score) = engine().solve(board);
        prop_assert_eq!(score, minimax(board, 64));
        prop_assert_eq!(square.is_some(), !board.legal().is_empty());
        prop_assert_eq!(square.map_or(score, |square| -minimax(board.play(square), 64)), score);
    }

    #[test]
    fn boards_that_no_game_reaches_are_solved_too(
        colors: [u64; 2],
        lopsided: bool,
        holes in prop::collection::vec(0..64_u32, 0..10),
    ) {
        let empty = holes.iter().fold(0, |empty, hole| empty | 1_u64 << hole);
        let own = colors[0] & if lopsided { colors[1] & colors[1] >> 9 } else { u64::MAX };
        let board = Board::from_bits(own & !empty, !own & !empty);
        prop_assert!(is_exact_score(board, engine().solve(board).1));
    }

    #[test]
    fn updated_features_equal_fresh_ones(empties in 1..=60_u32, seed: u64) {
        let board = random_board(empties, seed);
        let features = Features::of(board);
        prop_assert_eq!(features.pass(), Features::of(board.pass()));
        for square in board.legal() {
            let updated = features.with_move(square, board.flips(square));
            prop_assert_eq!(updated, Features::of(board.play(square)));
        }
    }

    #[test]
    fn the_evaluation_is_symmetric(empties in 0..=60_u32, seed: u64, symmetry in 1..8_u32) {
        let board = random_board(empties, seed);
        let image = |discs| Symmetry::from_index(symmetry).of_set(discs);
        let reflected = Board { own: image(board.own), other: image(board.other) };
        prop_assert_eq!(evaluate(reflected), evaluate(board));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn larger_endgames_are_exact(empties in 9..=14_u32, seed: u64) {
        let board = random_board(empties, seed);
        let (square, score) = engine().solve(board);
        prop_assert!(is_exact_score(board, score));
        prop_assert!(square.is_none_or(|square| !reaches(board.play(square), 1 - score.whole_discs())));
    }

    #[test]
    fn every_processor_visits_the_same_nodes(empties in 1..=58_u32, seed: u64) {
        let board = random_board(empties, seed);
        let depth = if empties <= 16 { Depth::ToEnd } else { Depth::Plies(8) };
        let [fast, plain] = [engine(), engine().without_acceleration()]
            .map(|mut engine| (engine.best_move(board, depth, Limit::None), engine.nodes()));
        prop_assert_eq!(fast, plain);
    }

    #[test]
    fn without_pruning_the_search_is_minimax(empties in 12..=56_u32, depth in 0..=4_u32, seed: u64) {
        let board = random_board(empties, seed);
        prop_assume!(!board.is_over());
        let score = engine().without_pruning().score(board, Depth::Plies(depth), Limit::None);
        prop_assert_eq!(score, Some(minimax(board, depth)));
    }

    #[test]
    fn analysis_rates_every_move_exactly_given_time(empties in 1..=12_u32, seed: u64) {
        let board = random_board(empties, seed);
        let moves = engine().analyze(board, 60_000.0);
        prop_assert_eq!(moves.iter().map(|rated| rated.square).collect::<SquareSet>(), board.legal());
        prop_assert!(moves.is_sorted_by_key(|rated| -rated.score));
        for rated in moves {
            prop_assert!(rated.is_exact() && is_exact_score(board.play(rated.square), -rated.score));
        }
    }

    #[test]
    fn a_seed_repeats_its_choice_whatever_came_before(empties in 5..=58_u32, seed: u64) {
        let board = random_board(empties, seed);
        let mut used = engine();
        used.analyze(board, 20.0);
        for level in Level::NAMED.into_iter().filter(|&level| level < Level::Max) {
            let choose = |engine: &mut Engine| {
                engine.choose(level, board, Limit::None, &mut Rng::with_seed(seed))
            };
            prop_assert_eq!(choose(&mut used), choose(&mut engine()));
        }
    }
}

/// Endgames large enough for selective passes, each with the exact score of every move. Those
/// come from the boards after the moves, which are too small for any.
fn selective_endgames() -> impl Iterator<Item = (Board, HashMap<Square, Score>)> {
    let boards = (0..).map(|seed| random_board(16, seed)).filter(|board| board.legal().len() > 1);
    boards.take(12).map(|board| {
        let scored = |square| (square, -engine().solve(board.play(square)).1);
        (board, board.legal().iter().map(scored).collect())
    })
}

fn is_perfect(best: Rated, scores: &HashMap<Square, Score>) -> bool {
    scores[&best.square] == best.score && scores.values().max() == Some(&best.score)
}

#[test]
fn a_stopped_search_claims_only_what_it_proved_and_misleads_no_later_one() {
    let mut wrong_selective_results = 0;
    for (board, scores) in selective_endgames() {
        for nodes in [2_000, 8_000, 30_000, 120_000] {
            let mut engine = engine();
            let stopped = engine.best_move(board, Depth::ToEnd, Limit::Nodes(nodes)).unwrap();
            assert!(!stopped.exact || is_perfect(stopped, &scores));
            wrong_selective_results +=
                u32::from(stopped.depth == 16 && !is_perfect(stopped, &scores));

            let solved = engine.best_move(board, Depth::ToEnd, Limit::None).unwrap();
            assert!(solved.exact && is_perfect(solved, &scores));
        }
    }
    assert!(wrong_selective_results > 0, "no selective pass left anything to correct");
}

#[test]
fn a_search_in_slices_ends_in_the_exact_result() {
    let mut selective_slices = 0;
    for (board, scores) in selective_endgames() {
        let mut engine = engine();
        let mut best = engine.best_move(board, Depth::ToEnd, Limit::Nodes(5_000)).unwrap();
        while let Some(better) = engine.think_on(Limit::Nodes(engine.nodes() + 5_000)) {
            selective_slices += u32::from(better.depth == 16 && !better.exact);
            best = better;
        }
        assert!(best.exact && is_perfect(best, &scores));
    }
    assert!(selective_slices > 12, "{selective_slices}");
}

#[test]
fn asked_moves_are_rated_with_the_best_one() {
    for (board, scores) in selective_endgames() {
        let asked: SquareSet = board.legal().iter().step_by(3).collect();
        let rated = engine().rate_together(board, asked, Depth::ToEnd, Limit::None, |_| true);
        assert!(is_perfect(rated[0], &scores));
        assert!(rated.iter().all(|rated| rated.exact && rated.score == scores[&rated.square]));
        let squares: SquareSet = rated.iter().map(|rated| rated.square).collect();
        assert_eq!(squares, asked.with(rated[0].square));
    }
}

#[test]
fn a_search_uses_its_time_and_no_more() {
    let mut engine = engine();
    let started = engine.now();
    let best =
        engine.best_move(random_board(40, 1), Depth::ToEnd, engine.deadline_in(50.0)).unwrap();
    assert!((45.0..=50.0).contains(&(engine.now() - started)));
    assert!(best.depth > 4 && !best.exact);
}

#[test]
fn only_the_latest_search_goes_on_and_only_if_it_has_a_choice() {
    let (mut engine, limit) = (engine(), Limit::Nodes(1000));
    let shallow = engine.best_move(random_board(40, 1), Depth::ToEnd, limit).unwrap();
    assert!(engine.think_on(Limit::Nodes(100_000)).unwrap().depth > shallow.depth);
    engine.analyze(random_board(40, 2), 5.0);
    assert_eq!(engine.think_on(limit), None);

    let mut boards = (0..).map(|seed| random_board(30, seed));
    let forced = boards.find(|board| board.legal().len() == 1).unwrap();
    assert!(!engine.best_move(forced, Depth::ToEnd, limit).unwrap().exact);
    assert_eq!(engine.think_on(limit), None);
}

#[test]
fn a_deep_search_for_a_move_goes_two_plies_at_a_time_and_ends_at_the_asked_depth() {
    for empties in [40, 41] {
        let (mut engine, board) = (engine(), random_board(empties, 1));
        engine.best_move(board, Depth::ToEnd, Limit::Nodes(1)).unwrap();
        let slices = (1..=40).map(|slice| engine.think_on(Limit::Nodes(25_000 * slice)).unwrap());
        let mut depths: Vec<_> = slices.map(|it| it.depth).filter(|&depth| depth >= 14).collect();
        depths.dedup();
        assert!(depths.len() >= 2, "{depths:?}");
        assert!(depths.iter().all(|depth| (board.empty_count() - depth) % 2 == 1), "{depths:?}");

        for plies in [15, 16] {
            let best = engine.best_move(board, Depth::Plies(plies), Limit::None).unwrap();
            assert_eq!(best.depth, plies);
        }
    }
}

#[test]
fn analysis_keeps_all_moves_at_one_depth_and_deepens_when_repeated() {
    let (board, mut engine) = (random_board(40, 1), engine());
    let depths = [20.0; 6].map(|think_ms| {
        let moves = engine.analyze(board, think_ms);
        assert!(moves.iter().all(|rated| rated.depth == moves[0].depth && !rated.is_exact()));
        moves[0].depth
    });
    assert!(depths[0] < depths[5], "{depths:?}");
}

#[test]
fn a_limit_that_comes_first_gives_no_score() {
    let (board, limit) = (random_board(40, 1), Limit::Nodes(1000));
    assert_eq!(engine().score(board, Depth::Plies(12), limit), None);
    assert_eq!(engine().score_moves(board, Depth::Plies(12), limit), None);
}

#[test]
fn the_strong_levels_vary_their_openings() {
    for level in [Level::Expert, Level::Master, Level::Max] {
        let opening = |seed| {
            let (mut engine, mut rng) = (engine(), Rng::with_seed(seed));
            // The first move is fixed, since its four choices are one and the same.
            let first = Board::START.play("f5".parse::<Square>().unwrap());
            (0..7).fold(first, |board, _| {
                board.play(engine.choose(level, board, Limit::Nodes(5000), &mut rng).unwrap())
            })
        };
        let count = (0..20).map(opening).collect::<HashSet<_>>().len();
        assert!(count >= 5, "{level:?} has {count}");
    }
}

#[test]
fn damaged_weights_are_refused_with_the_cause() {
    let sound = include_bytes!("../www/weights.bin");
    let error = |file: &[u8]| Weights::from_bytes(file).err();
    let with_bit_flipped = |index: usize| {
        let mut file = sound.to_vec();
        file[index] ^= 4;
        file
    };
    assert_eq!(error(sound), None);
    assert_eq!(error(b""), Some(WeightsError::NotWeights));
    assert_eq!(error(b"<!doctype html><title>404</title>"), Some(WeightsError::NotWeights));
    assert_eq!(error(&with_bit_flipped(8)), Some(WeightsError::Version(7)));
    for index in (9..sound.len()).step_by(20_011).chain([sound.len() - 1]) {
        assert_eq!(error(&with_bit_flipped(index)), Some(WeightsError::Damaged), "byte {index}");
        assert_eq!(error(&sound[..index]), Some(WeightsError::Damaged), "cut at {index}");
    }
    assert!(WeightsError::Damaged.to_string().contains("damaged"));
}

/// A change that is not meant to alter the search must leave these as they are.
#[test]
fn the_search_has_its_signature() {
    let signature = [(50, 10), (36, 10), (26, 10), (18, 18)].map(|(empties, plies)| {
        let mut engine = Engine::new(Weights::shipped(), ticking);
        let board = random_board(empties, 1);
        engine.best_move(board, Depth::Plies(plies), Limit::None);
        engine.nodes()
    });
    assert_eq!(signature, [9_870, 5_241, 2_824, 1_354_121]);
}
