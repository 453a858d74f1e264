//! `outflank match`: plays two levels or programs against each other.

use crate::lab::duel::{Entrant, balanced_openings, play_match};
use crate::lab::player;
use crate::rules::{Position, Square};
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level with the options of `gtp`, such as "max --think-ms 100", or a command that speaks GTP
    first: String,
    /// The opponent, in the same form
    second: String,
    /// Openings to play, each twice with the colors swapped
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pairs: u32,
    /// A file with one opening a line, such as f5d6c3 [default: random even ones of eight moves]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Decides the random openings, and the levels' choices between equal moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(Arguments { first, second, pairs, openings, seed }: Arguments) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let openings = match openings {
        Some(path) => read_openings(&path, pairs as usize)
            .with_context(|| format!("cannot use the openings in {}", path.display()))?,
        None => balanced_openings(pairs as usize, &mut rng),
    };
    let mut enter = |name: String| -> Result<Entrant> {
        let player = player::from_description(&name, rng.u64(..))
            .with_context(|| format!("cannot start the player \"{name}\""))?;
        Ok(Entrant::new(name, player))
    };
    let mut entrants = [enter(first)?, enter(second)?];
    let outcome = play_match(&mut entrants, &openings)?;
    println!("{}\n{}\nThe first scored {outcome}", entrants[0], entrants[1]);
    Ok(())
}

fn read_openings(path: &Path, count: usize) -> Result<Vec<Vec<Square>>> {
    let openings: Vec<_> = ((1..).zip(fs::read_to_string(path)?.lines()))
        .filter(|(_, text)| !text.trim().is_empty())
        .take(count)
        .map(|(line, text)| parse_opening(text.trim()).with_context(|| format!("line {line}")))
        .collect::<Result<_>>()?;
    ensure!(openings.len() == count, "it has {}, but --pairs is {count}", openings.len());
    Ok(openings)
}

fn parse_opening(text: &str) -> Result<Vec<Square>> {
    let squares = text.as_bytes().chunks(2).map(|name| String::from_utf8_lossy(name).parse());
    let squares: Vec<Square> = squares.collect::<Result<_, _>>()?;
    squares.iter().try_fold(Position::START, |position, &square| position.play(square))?;
    Ok(squares)
}
