//! `outflank probcut`: prints the coefficients that belong in src/engine/search/probcut.rs.

use crate::lab::calibrate::calibrate;
use anyhow::Result;
use engine::Weights;
use fastrand::Rng;
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub struct Arguments {
    /// Self-play games, each of which gives one board
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// Decides the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Arguments { games, seed }: Arguments) -> Result<()> {
    let [midgame, endgame] = calibrate(Weights::shipped(), games, &mut Rng::with_seed(seed));
    Ok(writeln!(stdout(), "MIDGAME_FIT = {midgame:.2?}\nENDGAME_FIT = {endgame:.2?}")?)
}
