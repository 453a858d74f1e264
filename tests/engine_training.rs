//! A tiny training run: it learns, it resumes, and it depends only on its seed.

use outflank::engine::patterns::Features;
use outflank::lab::train::{Round, Training, read_weights};
use outflank::rules::{Board, Squares};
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

#[test]
fn training_learns_and_resumes_to_the_same_weights() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("training");
    let _ = fs::remove_dir_all(&folder);
    let training = Training { recipe: &[ROUND], folder: &folder, seed: 7 };
    let path = training.run().unwrap();

    let centre = Board::START;
    let corners = Board { own: centre.own | Squares::CORNERS, ..centre };
    let weights = read_weights(&path).unwrap();
    let evaluate = |board| weights.evaluate(board, &Features::of(board));
    assert!(evaluate(corners) > evaluate(centre) && evaluate(centre) > evaluate(corners.pass()));

    let (first, shard) = (fs::read(&path).unwrap(), folder.join("seed7-round0-0001.games"));
    fs::remove_file(&path).unwrap();
    fs::write(&shard, [0, 0, 0]).unwrap();
    let message = format!("{:#}", training.run().unwrap_err());
    assert!(message.contains("0001.games") && message.contains("illegal move"), "{message}");

    fs::remove_file(&shard).unwrap();
    assert!(fs::read(training.run().unwrap()).unwrap() == first);
}
