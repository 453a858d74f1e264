//! `outflank puzzles`: writes the page's endgame puzzles.

use crate::engine::{Engine, Weights};
use crate::lab::clock;
use crate::lab::puzzles::{Puzzle, mine};
use anyhow::{Context, Result};
use fastrand::Rng;
use serde_json::json;
use std::{fs, num::NonZeroU16, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Puzzles to find, a third of each difficulty
    #[arg(long, default_value = "120")]
    count: NonZeroU16,
    /// The JSON file to write
    #[arg(long, default_value = "www/page/puzzles.json")]
    out: PathBuf,
}

pub fn run(Arguments { seed, count, out }: Arguments) -> Result<()> {
    let cannot_write = || format!("cannot write {}", out.display());
    // A bad path is reported before the mining, and an old file survives an interrupted run.
    fs::File::options().append(true).create(true).open(&out).with_context(cannot_write)?;
    let mut engine = Engine::new(Weights::shipped(), clock);
    let puzzles = mine(&mut engine, count.get().into(), &mut Rng::with_seed(seed));
    let line = |Puzzle { position, difficulty }| {
        format!(r#"  {{ "position": "{position}", "difficulty": {} }}"#, json!(difficulty))
    };
    let lines: Vec<_> = puzzles.into_iter().map(line).collect();
    fs::write(&out, format!("[\n{}\n]\n", lines.join(",\n"))).with_context(cannot_write)
}
