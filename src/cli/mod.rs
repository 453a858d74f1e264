//! The `outflank` program.

mod convert;

use crate::rules::{Board, perft};
use clap::{Parser, Subcommand};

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
}

pub fn run() -> anyhow::Result<()> {
    match Arguments::parse().command {
        Command::Convert(arguments) => convert::run(&arguments)?,
        Command::Perft { depth } => println!("{}", perft(Board::START, depth)),
    }
    Ok(())
}
