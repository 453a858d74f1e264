//! `outflank book`: grows the opening book.

use super::input;
use crate::lab::book::{Demand, Journal, STRIDE, WorkingBook};
use crate::lab::{clock, write_whole};
use anyhow::{Context, Result, ensure};
use engine::{Book, Engine, Weights};
use protocol::Message;
use rules::{Board, MoveLine};
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of games in any format, oldest first, whose commonest positions the book is to hold
    /// [default: none, and it follows its own best moves]
    games: Vec<PathBuf>,
    /// Where to write the book, which happens after every stage
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Keeps every search; a stopped, larger or deeper run resumes from it
    #[arg(long, value_name = "FILE", default_value = "book.journal")]
    journal: PathBuf,
    /// Positions to hold; the named openings are held however few this is
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    positions: u32,
    /// Follow the best lines until this many positions are searched, to improve the scores
    #[arg(long, value_name = "POSITIONS", default_value_t = 0)]
    working: u32,
    /// The plies to which the best moves that leave the book are searched
    #[arg(long, default_value_t = 16, value_parser = clap::value_parser!(u32).range(i64::from(STRIDE)..=30))]
    depth: u32,
    /// Search this many of those moves 4 plies deeper: the ones on which the scores rest most
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    deeper: u32,
    /// Searches to run at once
    #[arg(long, short, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// Other games, for which to print how long they stay in the book
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { games, out, journal, positions, working, depth, deeper, jobs, check } =
        arguments;
    let mut demand = Demand::default();
    for path in &games {
        demand.add_newer(sound_games(path)?);
    }
    let check = check.as_deref().map(sound_games).transpose()?;
    let engines = (0..jobs).map(|_| Engine::new(Weights::shipped(), clock)).collect();
    let mut journal = Journal::open(&journal, engines)
        .with_context(|| format!("cannot use the journal {}", journal.display()))?;
    let save = |grown: &WorkingBook, depth| {
        let book = grown.shipped();
        let file = book.to_bytes();
        write_whole(&out, &file)?;
        let (count, start) = (book.position_count(), book.moves(Board::START)[0].score.in_discs());
        let (all, bytes) = (grown.position_count(), file.len());
        writeln!(
            stdout(),
            "depth {depth}: {count} positions of {all}, {bytes} bytes, the start scores {start:+}"
        )?;
        if let Some(games) = &check {
            writeln!(stdout(), "  the median game stays for {} moves", median_stay(&book, games))?;
        }
        anyhow::Ok(())
    };
    // Each depth's scores choose the next one's positions.
    for depth in (STRIDE..depth).step_by(STRIDE as usize) {
        save(&WorkingBook::new(&mut journal, &demand, positions as usize, depth)?, depth)?;
    }
    let mut book = WorkingBook::new(&mut journal, &demand, positions as usize, depth)?;
    save(&book, depth)?;
    if deeper > 0 {
        book.search_deeper(deeper as usize)?;
        save(&book, depth)?;
    }
    while book.extend((working as usize).saturating_sub(book.position_count()))? {
        save(&book, depth)?;
    }
    Ok(())
}

/// Large collections have a few faulty games, which do not matter to a count.
fn sound_games(path: &Path) -> Result<Vec<MoveLine>> {
    let read = || {
        let games = input::read_games(path)?;
        if let Some(Err(error)) = games.first().filter(|_| games.iter().all(Result::is_err)) {
            return Err(Message::from(error).into());
        }
        ensure!(!games.is_empty(), "it holds no game");
        Ok(games.into_iter().flatten().collect())
    };
    read().with_context(|| format!("cannot read {}", input::name(path)))
}

/// The moves after which the position is still in the book.
fn median_stay(book: &Book, games: &[MoveLine]) -> usize {
    let stay =
        |game: &MoveLine| game.history().take_while(|it| book.holds(it.after.board())).count();
    let mut stays: Vec<_> = games.iter().map(stay).collect();
    stays.sort_unstable();
    stays[stays.len() / 2]
}
