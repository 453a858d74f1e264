//! The `outflank` program.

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
    /// Count the lines of play from the start, to check move generation
    Perft {
        /// Plies to look ahead; a pass counts as one
        depth: u32,
    },
}

pub fn run() -> anyhow::Result<()> {
    match Arguments::parse().command {
        Command::Perft { depth } => println!("{}", perft(Board::START, depth)),
    }
    Ok(())
}
