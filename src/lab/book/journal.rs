//! The searches made for a book, kept in a file so that a stopped run loses none.

use crate::lab::progress;
use anyhow::{Context, Result};
use engine::{Depth, Engine, Limit, Score};
use rules::Board;
use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::iter::from_fn;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread;

/// A thread takes this many boards at a time, since neighbors share entries of its table.
const BATCH: usize = 16;

/// The deepest search of a board.
#[derive(Clone, Copy, Default)]
pub struct Searched {
    pub plies: u32,
    pub score: Score,
}

/// The file has a line for each search: both sides' discs in hexadecimal, the plies and the ticks.
pub struct Journal {
    file: File,
    known: HashMap<Board, Searched>,
    /// One for each thread.
    engines: Vec<Engine>,
}

impl Journal {
    pub fn open(path: &Path, engines: Vec<Engine>) -> Result<Self> {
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
        Ok(Self { file, known, engines })
    }

    /// The deepest search of `board`. One that has had none counts as even, at no plies.
    pub fn get(&self, board: Board) -> Searched {
        self.known.get(&board).copied().unwrap_or_default()
    }

    /// Searches each board to its plies, unless that has been done.
    pub fn search(&mut self, mut wanted: Vec<(Board, u32)>) -> Result<()> {
        // Of two requests for one board, the deeper is kept.
        let mut deepest = HashMap::new();
        for &(board, plies) in &wanted {
            let most = deepest.entry(board).or_insert(plies);
            *most = plies.max(*most);
        }
        wanted.retain(|&(board, plies)| {
            plies > self.get(board).plies
                && deepest.get(&board) == Some(&plies)
                && deepest.remove(&board).is_some()
        });
        let bar = progress("searches".into(), wanted.len());
        let batches = &Mutex::new(wanted.chunks(BATCH));
        let next_batch = || batches.lock().ok()?.next();
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for engine in &mut self.engines {
                let sender = sender.clone();
                scope.spawn(move || {
                    from_fn(next_batch).flatten().try_for_each(|&(board, plies)| {
                        let score = engine.score(board, Depth::Plies(plies), Limit::None);
                        sender.send((board, Searched { plies, score: score.unwrap_or_default() }))
                    })
                });
            }
            drop(sender);
            for (board, searched) in bar.wrap_iter(results.into_iter()) {
                let ([own, other], Searched { plies, score }) = (discs(board), searched);
                let line = format!("{own:016x} {other:016x} {plies} {}\n", score.ticks());
                self.file.write_all(line.as_bytes()).context("cannot add to the journal")?;
                self.known.insert(board, searched);
            }
            bar.finish_and_clear();
            Ok(())
        })
    }
}

pub fn discs(board: Board) -> [u64; 2] {
    [board.own.bits(), board.other.bits()]
}

fn parse(line: &str) -> Option<(Board, Searched)> {
    let [own, other, plies, ticks] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let [own, other] = [own, other].map(|bits| u64::from_str_radix(bits, 16).ok());
    let score = Score::from_ticks(ticks.parse::<i16>().ok()?.into());
    Some((Board::from_bits(own?, other?), Searched { plies: plies.parse().ok()?, score }))
}
