//! `outflank match`: plays two levels or programs against each other.

use super::input;
use super::listing::{self, Listed};
use crate::lab::duel::{Match, Report, balanced_openings};
use crate::lab::player::Entrant;
use crate::lab::tally::{Sprt, mean};
use crate::lab::text::printable;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rules::{MoveLine, Position};
use std::io::{self, Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_PAIRS: u32 = 50;
const DEFAULT_PAIRS_WITH_SPRT: u32 = 20_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level with the options of `gtp`, such as "max --think-ms 100", or a command that speaks GTP
    first: String,
    /// The opponent, in the same form
    second: String,
    /// Openings to play, each twice with the colors swapped [default: up to 50, or 20000 with --sprt]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pairs: Option<u32>,
    /// Games to start from, such as f5d6c3 on each line; - is standard input [default: random even ones of eight moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Decides the random openings, and the levels' choices between equal moves
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Games to play at once; with time limits, at most one for each free core
    #[arg(long, short, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Stop as soon as the games show whether the first player leads by LOW or by HIGH Elo
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    #[arg(action = clap::ArgAction::Set, value_parser = clap::value_parser!(i16).range(-1000..=1000))]
    sprt: Option<Vec<i16>>,
    /// The most that a GTP program may take over a move, or any other command
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { first, second, pairs, openings, seed, jobs, sprt, timeout } = arguments;
    let sprt = sprt.map(|elo| Sprt { low: elo[0].into(), high: elo[1].into() });
    ensure!(sprt.is_none_or(|sprt| sprt.low < sprt.high), "--sprt needs LOW below HIGH");
    let default_pairs = if sprt.is_some() { DEFAULT_PAIRS_WITH_SPRT } else { DEFAULT_PAIRS };
    let (needed, pairs) = (pairs.unwrap_or(1) as usize, pairs.unwrap_or(default_pairs) as usize);
    let timeout = Duration::from_secs(timeout.into());
    let entrants = [&Entrant::parse(&first, timeout)?, &Entrant::parse(&second, timeout)?];
    let by_gtp = entrants.iter().any(|entrant| entrant.is_program());
    let mut rng = Rng::with_seed(seed);
    let openings: Box<dyn Iterator<Item = MoveLine> + Send> = match openings {
        Some(path) => Box::new(
            read_openings(&path, needed, pairs, by_gtp)
                .with_context(|| format!("cannot use the openings in {}", input::name(&path)))?
                .into_iter(),
        ),
        None => Box::new(balanced_openings(rng.fork())),
    };
    let duel = Match { entrants, pairs, jobs: jobs.into(), sprt, seed: rng.u64(..) };
    let report = duel.play(openings);
    let printed = print(&duel, &report);
    report.failure.map_or(printed.map_err(Into::into), Err)
}

fn print(duel: &Match, Report { tally, thinking_ms, failure }: &Report) -> io::Result<()> {
    let mut out = stdout();
    if tally.games.is_empty() {
        return writeln!(out, "No game was finished, so there is no score");
    }
    for (entrant, times) in duel.entrants.iter().zip(thinking_ms) {
        let times = times.iter().copied();
        let (mean, longest) = (mean(times.clone()), times.fold(0.0, f64::max));
        writeln!(
            out,
            "{}: {mean:.1} ms a move, at most {longest:.1} ms",
            printable(&entrant.name)
        )?;
    }
    let opening = if failure.is_some() { "So far the first" } else { "The first" };
    writeln!(out, "{opening} scored {tally}")?;
    let Some(sprt) = duel.sprt else { return Ok(()) };
    let verdict = match sprt.accepted(tally) {
        Some(elo) if elo == sprt.high => format!("passed: {elo:+} Elo, not {:+}", sprt.low),
        Some(elo) => format!("failed: {elo:+} Elo, not {:+}", sprt.high),
        None => "is undecided".into(),
    };
    let (evidence, bound) = (sprt.evidence(tally), Sprt::BOUND);
    writeln!(out, "The test {verdict} (log-likelihood ratio {evidence:+.2} of ±{bound:.2})")
}

fn read_openings(path: &Path, needed: usize, most: usize, by_gtp: bool) -> Result<Vec<MoveLine>> {
    let openings = listing::read(path, most)?;
    ensure!(!openings.is_empty(), "it has none");
    ensure!(openings.len() >= needed, "it has {}, but --pairs is {needed}", openings.len());
    for (number, Listed { game, .. }) in (1..).zip(&openings) {
        ensure!(!game.end().is_over(), "opening {number} is a finished game");
        ensure!(
            !by_gtp || game.start() == Position::START,
            "opening {number} is not from the standard start, and GTP cannot set up another"
        );
    }
    Ok(openings.into_iter().map(|listed| listed.game).collect())
}
