//! A tiny training run: it learns, it resumes, and it depends only on its seed.

use engine::{Depth, Engine, Limit, Weights};
use fastrand::Rng;
use outflank::lab::clock;
use outflank::lab::train::{Round, Training, read_weights};
use rules::Board;
use std::{fs, path::Path};

const ROUND: Round = Round {
    shards: 2,
    games_per_shard: 400,
    depth: 1,
    solve_from: 8,
    trust: 1.0,
    fit_from: 0,
    epochs: 2,
};

/// The squared error on new random endgames, as a share of that of always guessing a draw.
fn unexplained_share(weights: Weights) -> f64 {
    let (mut engine, mut rng) =
        (Engine::with_table_size(weights, clock, 1 << 16), Rng::with_seed(1));
    let (mut error, mut total) = (0.0, 0.0);
    for _ in 0..200 {
        let board = (0..52).fold(Board::START, |board, _| {
            let square = rng.choice(board.legal().iter().collect::<Vec<_>>());
            square.map_or(board.pass(), |square| board.play(square))
        });
        let [guess, exact] = [Depth::Plies(0), Depth::ToEnd]
            .map(|depth| engine.score(board, depth, Limit::None).unwrap());
        error += (guess - exact).in_discs().powi(2);
        total += exact.in_discs().powi(2);
    }
    error / total
}

#[test]
fn training_learns_and_resumes_to_the_same_weights() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("training");
    let _ = fs::remove_dir_all(&folder);
    let training = Training { recipe: &[ROUND], folder: &folder, seed: 7 };
    let path = training.run().unwrap();

    let share = unexplained_share(read_weights(&path).unwrap());
    assert!(share < 0.6, "{share}");

    let (first, shard) = (fs::read(&path).unwrap(), folder.join("seed7-round0-0001.games"));
    fs::remove_file(&path).unwrap();
    fs::write(&shard, [0, 0, 0]).unwrap();
    let message = format!("{:#}", training.run().unwrap_err());
    assert!(message.contains("0001.games") && message.contains("illegal move"), "{message}");

    fs::remove_file(&shard).unwrap();
    assert!(fs::read(training.run().unwrap()).unwrap() == first);
}
