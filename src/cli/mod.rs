//! The `outflank` program.

mod analyze;
mod ask;
mod book;
mod convert;
mod duel;
mod gtp;
pub mod input;
mod ladder;
mod listing;
mod openings;
mod probcut;
mod puzzles;
mod solve;
mod train;

use crate::lab::text::printable;
use clap::{Parser, Subcommand};
use rules::{Board, perft};
use std::io::{self, ErrorKind, Write, stderr, stdout};
use std::process::ExitCode;

/// Reversi on the command line, with the same engine as in the browser.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Convert game records from any supported format to one
    Convert(convert::Arguments),
    /// Count the lines of play from the start, to check move generation
    Perft {
        /// Plies to look ahead; a pass counts as one
        depth: u32,
    },
    /// Print the score and the line of every move in a record's last position
    Analyze(analyze::Arguments),
    /// Solve the endgames in a file, and check them against any answers that it gives
    Solve(solve::Arguments),
    /// Play as a GTP program, on standard input and output
    Gtp(gtp::Arguments),
    /// Play a match between two levels or GTP programs
    Match(duel::Arguments),
    /// Measure how far shallow searches stray from deep ones, for the search's pruning
    Probcut(probcut::Arguments),
    /// Measure the levels against each other, and against tournament players
    Ladder(ladder::Arguments),
    /// List the even openings that the page deals, or find them anew
    Openings(openings::Arguments),
    /// Grow the opening book
    Book(book::Arguments),
    /// Mine endgame puzzles from self-play
    Puzzles(puzzles::Arguments),
    /// Make the evaluation's weights by self-play
    Train(train::Arguments),
    /// Answer the browser engine's JSON requests, one a line
    #[command(hide = true)]
    Ask,
}

pub fn run() -> ExitCode {
    match execute(Arguments::parse().command) {
        Err(error) if !is_closed_pipe(&error) => {
            // An error may quote a file or another program. A closed standard error is ignored.
            let _ = writeln!(stderr(), "Error: {}", printable(format!("{error:#}").trim_end()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` may leave once it has enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn execute(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Convert(arguments) => convert::run(&arguments)?,
        Command::Perft { depth } => writeln!(stdout(), "{}", perft(Board::START, depth))?,
        Command::Analyze(arguments) => analyze::run(arguments)?,
        Command::Solve(arguments) => solve::run(arguments)?,
        Command::Gtp(arguments) => gtp::run(arguments)?,
        Command::Match(arguments) => duel::run(arguments)?,
        Command::Probcut(arguments) => probcut::run(arguments)?,
        Command::Ladder(arguments) => ladder::run(arguments)?,
        Command::Openings(arguments) => openings::run(arguments)?,
        Command::Book(arguments) => book::run(arguments)?,
        Command::Puzzles(arguments) => puzzles::run(arguments)?,
        Command::Train(arguments) => train::run(arguments)?,
        Command::Ask => ask::run()?,
    }
    Ok(())
}
