//! Proves the page's puzzles again, and tries the command that makes them.

use engine::{Depth, Engine, Limit, Score, Weights};
use outflank::lab::clock;
use rules::Position;
use serde::Deserialize;
use std::collections::HashSet;
use std::process::{Command, Output};
use std::{fs, path::Path};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Puzzle {
    position: String,
    difficulty: Difficulty,
}

/// Proves every puzzle of a set, and counts those of each difficulty.
fn prove(puzzles: &[Puzzle]) -> [usize; 3] {
    let mut engine = Engine::with_table_size(Weights::shipped(), clock, 1 << 20);
    let (mut counts, mut seen, mut order) = ([0; 3], HashSet::new(), Vec::new());
    for &Puzzle { ref position, difficulty } in puzzles {
        let board = position.parse::<Position>().unwrap().board();
        let wins = |&square: &_| {
            engine.score(board.play(square), Depth::ToEnd, Limit::None).unwrap() < Score::ZERO
        };
        let winners: Vec<_> = board.legal().iter().filter(wins).collect();
        assert_eq!(winners.len(), 1, "{position}");
        assert!(board.legal().len() >= 3 + difficulty as u32, "{position}");
        assert!((4..=14).contains(&board.empty_count()), "{position}");
        let flips = |square| board.flips(square).len();
        let greedy_misses = board.legal().iter().map(flips).max() > Some(flips(winners[0]));
        assert!(greedy_misses || difficulty == Difficulty::Easy, "{position}");
        assert!(seen.insert(board), "{position}");
        order.push((difficulty, board.empty_count()));
        counts[difficulty as usize] += 1;
    }
    assert!(order.is_sorted());
    counts
}

const SHIPPED: &str = include_str!("../www/site/puzzles.json");

fn read(file: &str) -> Vec<Puzzle> {
    serde_json::from_str(file).unwrap()
}

fn mine(count: &str, out: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.args(["puzzles", "--seed", "7", "--count", count, "--out"]).arg(out).output().unwrap()
}

#[test]
fn every_shipped_puzzle_has_a_single_winning_move() {
    let puzzles = read(SHIPPED);
    assert_eq!(prove(&puzzles[..120]), [40; 3]);
    assert_eq!(prove(&puzzles[120..]), [100; 3]);
    let positions: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.position).collect();
    assert_eq!(positions.len(), 420);
}

/// Players' progress is stored by number.
#[test]
fn the_first_120_keep_their_numbers() {
    let puzzles = read(SHIPPED);
    let bytes = puzzles[..120].iter().flat_map(|puzzle| puzzle.position.bytes());
    let checksum = bytes.fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 13_386_395_054_715_922_718);
}

#[test]
fn puzzles_are_mined_in_any_folder() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.args(["puzzles", "--count", "1"]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let output = command.output().unwrap();
    assert_eq!(read(str::from_utf8(&output.stdout).unwrap()), read(SHIPPED)[..1]);
}

#[test]
fn new_puzzles_come_after_earlier_ones_and_repeat_none() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("earlier.json");
    assert!(mine("3", &file).status.success());
    let earlier = read(&fs::read_to_string(&file).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
    command.args(["puzzles", "--seed", "7", "--count", "3", "--after"]).arg(&file);
    let all = read(str::from_utf8(&command.output().unwrap().stdout).unwrap());
    assert_eq!(all[..3], earlier);
    assert_eq!(prove(&all[3..]), [1; 3]);
    assert!(all[3..].iter().all(|puzzle| !earlier.contains(puzzle)));
}

#[test]
fn a_seed_gives_the_same_sound_puzzles_again() {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("puzzles.json");
    let [first, second] = [(); 2].map(|()| {
        assert!(mine("4", &out).status.success());
        fs::read_to_string(&out).unwrap()
    });
    assert_eq!(first, second);
    assert_eq!(prove(&read(&first)), [2, 1, 1]);
}

#[test]
fn bad_arguments_are_named_before_any_mining() {
    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-such-folder/puzzles.json");
    for (count, cause) in [("0", "--count"), ("60000", "no-such-folder")] {
        let output = mine(count, &out);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
