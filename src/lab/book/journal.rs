//! The searches made for a book, kept in a file so that a stopped run loses none.

use anyhow::{Context, Result};
use engine::{Depth, Engine, Limit, Score};
use rules::Board;
use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

/// The deepest search of a board.
#[derive(Clone, Copy)]
pub struct Searched {
    pub plies: u32,
    pub score: Score,
}

/// The file has a line for each search: both sides' discs in hexadecimal, the plies and the ticks.
pub struct Journal {
    file: File,
    known: HashMap<Board, Searched>,
    engine: Engine,
}

impl Journal {
    pub fn open(path: &Path, engine: Engine) -> Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        // A run that was killed may have left half a line.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let lines = (1..).zip(text[..whole].lines());
        let known: HashMap<_, _> = lines
            .map(|(number, line)| {
                parse(line).with_context(|| format!("line {number} is no search"))
            })
            .collect::<Result<_>>()?;
        let is_ours = !known.is_empty() || text.is_empty();
        anyhow::ensure!(is_ours, "line 1 is no search");
        file.set_len(whole as u64)?;
        Ok(Self { file, known, engine })
    }

    /// A search of at least `plies`, which is made now unless the journal has one.
    pub fn search(&mut self, board: Board, plies: u32) -> Result<Searched> {
        if let Some(&known) = self.known.get(&board).filter(|known| known.plies >= plies) {
            return Ok(known);
        }
        let score = self.engine.score(board, Depth::Plies(plies), Limit::None).unwrap_or_default();
        let [own, other] = [board.own.bits(), board.other.bits()];
        let line = format!("{own:016x} {other:016x} {plies} {}\n", score.ticks());
        self.file.write_all(line.as_bytes()).context("cannot add to the journal")?;
        self.known.insert(board, Searched { plies, score });
        Ok(Searched { plies, score })
    }
}

fn parse(line: &str) -> Option<(Board, Searched)> {
    let [own, other, plies, ticks] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let [own, other] = [own, other].map(|bits| u64::from_str_radix(bits, 16).ok());
    let score = Score::from_ticks(ticks.parse::<i16>().ok()?.into());
    Some((Board::from_bits(own?, other?), Searched { plies: plies.parse().ok()?, score }))
}
