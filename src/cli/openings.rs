//! `outflank openings`: lists the dealt openings, or finds them anew.

use crate::lab::clock;
use crate::lab::openings::{encode, find};
use anyhow::{Context, Result, ensure};
use engine::{Engine, Weights, openings};
use fastrand::Rng;
use std::io::{Write, stdout};
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Find new ones and write them to this file, in the form of src/engine/openings.bin
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Openings to find
    #[arg(long, requires = "out", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The plies that the deepest search of each looks ahead
    #[arg(long, requires = "out", default_value_t = 16, value_parser = clap::value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Decides which lines are tried
    #[arg(long, requires = "out", default_value_t = 1)]
    seed: u64,
}

pub fn run(Arguments { out, count, depth, seed }: Arguments) -> Result<()> {
    let Some(out) = out else {
        return openings::all()
            .try_for_each(|game| Ok(writeln!(stdout(), "{}", game.transcript())?));
    };
    let cannot_write = || format!("cannot write {}", out.display());
    // A bad path is reported before the search, and an old file survives an interrupted run.
    fs::File::options().append(true).create(true).open(&out).with_context(cannot_write)?;
    let ranks = find(
        &mut Engine::new(Weights::shipped(), clock),
        count as usize,
        depth,
        &mut Rng::with_seed(seed),
    );
    ensure!(ranks.len() == count as usize, "only {} openings are even", ranks.len());
    fs::write(&out, encode(&ranks)).with_context(cannot_write)
}
