//! `outflank convert`: records in any format, written in one.

use crate::record::{self, Format, MAX_BYTES, Record, RecordError, wthor};
use anyhow::Result;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Move lists, positions, GGF, SGF, PGN, Othello Quest JSON or WTHOR; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The format to write: moves, position, ggf, sgf or pgn
    #[arg(long, value_name = "FORMAT", default_value = "moves")]
    to: Format,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut failed = false;
    match convert(arguments, &mut failed) {
        // A reader such as `head` may leave once it has enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        outcome => outcome?,
    }
    if failed {
        // Each failure has had its message.
        std::process::exit(1);
    }
    Ok(())
}

fn convert(arguments: &Arguments, failed: &mut bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for path in &arguments.files {
        let name =
            if path == Path::new("-") { Path::new("standard input") } else { path }.display();
        let mut report = |error: &dyn std::fmt::Display| {
            *failed = true;
            io::stderr().write_all(format!("{name}: {error}\n").as_bytes())
        };
        match read(path) {
            Ok(entries) => {
                for (number, entry) in (1..).zip(entries) {
                    match entry {
                        Ok(record) => writeln!(out, "{}", record::write(&record, arguments.to))?,
                        Err(error) => report(&error.in_game(number))?,
                    }
                }
            }
            Err(error) => report(&error)?,
        }
    }
    out.flush()
}

fn read(path: &Path) -> Result<Vec<Result<Record, RecordError>>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte too many is enough for the readers to refuse it.
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(if wthor::is_wthor(&bytes) {
        wthor::read_each(&bytes)?
    } else {
        record::read_each(&record::decode(&bytes)?)?
    })
}
