//! `outflank puzzles`: mines endgame puzzles, in the form of the page's puzzles.json.

use super::input;
use crate::lab::clock;
use crate::lab::puzzles::{Difficulty, Puzzle, mine};
use anyhow::{Context, Result};
use engine::{Engine, Weights};
use fastrand::Rng;
use protocol::Message;
use rules::Position;
use serde::Deserialize;
use serde_json::json;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::{fs, num::NonZeroU16};

#[derive(clap::Args)]
pub struct Arguments {
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Puzzles to find, a third of each difficulty
    #[arg(long, default_value = "120")]
    count: NonZeroU16,
    /// Earlier puzzles, which come first, keep their numbers and are not found again
    #[arg(long, value_name = "FILE")]
    after: Option<PathBuf>,
    /// The JSON file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(Arguments { seed, count, after, out }: Arguments) -> Result<()> {
    let cannot = |act: &str, path: &Path| format!("cannot {act} {}", path.display());
    let mut puzzles = match after {
        Some(path) => read(&path).with_context(|| cannot("read the puzzles in", &path))?,
        None => Vec::new(),
    };
    let out = out.filter(|path| path != Path::new("-"));
    if let Some(out) = &out {
        // A bad path is reported before the mining, and an old file survives an interrupted run.
        fs::File::options()
            .append(true)
            .create(true)
            .open(out)
            .with_context(|| cannot("write", out))?;
    }
    let mut engine = Engine::new(Weights::shipped(), clock);
    puzzles.extend(mine(&mut engine, count.get().into(), &puzzles, &mut Rng::with_seed(seed)));
    let line = |Puzzle { position, difficulty }| {
        format!(r#"  {{ "position": "{position}", "difficulty": {} }}"#, json!(difficulty))
    };
    let lines: Vec<_> = puzzles.into_iter().map(line).collect();
    let text = format!("[\n{}\n]\n", lines.join(",\n"));
    match out {
        Some(out) => fs::write(&out, text).with_context(|| cannot("write", &out)),
        None => Ok(stdout().write_all(text.as_bytes())?),
    }
}

fn read(path: &Path) -> Result<Vec<Puzzle>> {
    #[derive(Deserialize)]
    struct Entry {
        position: String,
        difficulty: Difficulty,
    }
    let entries: Vec<Entry> = serde_json::from_str(&input::read_text(path)?)?;
    let puzzle = |(number, Entry { position, difficulty })| {
        let position = position
            .parse::<Position>()
            .map_err(Message::from)
            .with_context(|| format!("puzzle {number}"))?;
        Ok(Puzzle { position, difficulty })
    };
    (1..).zip(entries).map(puzzle).collect()
}
