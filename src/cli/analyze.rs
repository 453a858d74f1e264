//! `outflank analyze`: prints the score and the line of every move in a record's last position.

use super::input;
use crate::lab::clock;
use anyhow::{Context, Result};
use engine::{AnalyzedMove, Book, Depth, Engine, Weights};
use protocol::Message;
use rules::Position;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A position or a game in any format; - is standard input. Of several games, the first counts
    file: PathBuf,
    /// The most that it thinks; it stops sooner once every score is exact
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..))]
    think_ms: u32,
    /// Print the opening book's scores in place of a search, if it holds the position
    #[arg(long)]
    book: bool,
}

pub fn run(Arguments { file, think_ms, book }: Arguments) -> Result<()> {
    let position =
        last_position(&file).with_context(|| format!("cannot read {}", input::name(&file)))?;
    let (board, mut out) = (position.board(), stdout());
    let Some(turn) = position.turn() else {
        let (side, margin) = (position.side().keyword(), board.final_score());
        return Ok(writeln!(out, "The game is over: {margin:+} for {side}")?);
    };
    let mut engine = Engine::new(Weights::shipped(), clock);
    if book {
        engine.use_book(Book::shipped());
    }
    let mut moves = engine.book_moves(board);
    if moves.is_empty() {
        moves = engine.analyze(board, think_ms.into());
    }
    writeln!(out, "Scores for {}, with {} empty squares", turn.keyword(), board.empty_count())?;
    writeln!(out, "move  score  depth  line")?;
    for AnalyzedMove { square, score, depth, line, book } in moves {
        let (decimals, depth) = match depth {
            Depth::ToEnd => (0, "exact".into()),
            Depth::Plies(_) if book => (1, "book".into()),
            Depth::Plies(plies) => (1, plies.to_string()),
        };
        let line: String = line.iter().map(ToString::to_string).collect();
        writeln!(out, "  {square}  {:+5.decimals$}  {depth:>5}  {line}", score.in_discs())?;
    }
    Ok(())
}

fn last_position(file: &Path) -> Result<Position> {
    Ok(input::read_games(file)?
        .into_iter()
        .next()
        .context("it holds no game")?
        .map_err(Message::from)?
        .end())
}
