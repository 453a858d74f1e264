//! `outflank convert`: records in any format, written in one.

use super::input;
use crate::lab::text::printable;
use anyhow::Result;
use protocol::Message;
use records::{Format, wthor};
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Move lists, positions, GGF, SGF, PGN, Othello Quest JSON, or WTHOR with or without its .JOU
    /// and .TRN files of names; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The format to write: moves, position, ggf, sgf or pgn
    #[arg(long, value_name = "FORMAT", default_value = "moves", value_parser = format_named)]
    to: Format,
    /// Keep the tags, comments and variations that the format can hold
    #[arg(long)]
    whole: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut failed = false;
    let mut report = |path: &Path, error: &dyn Display| {
        failed = true;
        tell(path, error);
    };
    match convert(arguments, &mut report) {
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

fn tell(path: &Path, message: &dyn Display) {
    // With standard error closed, there is nowhere left to say it.
    let _ = writeln!(io::stderr(), "{}", printable(&format!("{}: {message}", input::name(path))));
}

fn is_names_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("jou") || extension.eq_ignore_ascii_case("trn")
}

fn convert(arguments: &Arguments, report: &mut dyn FnMut(&Path, &dyn Display)) -> io::Result<()> {
    let (mut name_files, mut files): (Vec<_>, Vec<_>) =
        arguments.files.iter().partition(|path| is_names_file(path));
    if files.is_empty() {
        // Alone, it gets the message that it holds no games.
        files = std::mem::take(&mut name_files);
    }
    let contents: Vec<_> = name_files.iter().map(|path| input::read_bytes(path)).collect();
    let mut names = wthor::Names::default();
    for (path, content) in name_files.iter().zip(&contents) {
        match content.as_ref().map(|bytes| names.add(bytes)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => report(path, &Message::from(error)),
            Err(error) => report(path, error),
        }
    }
    let write = if arguments.whole { records::write_whole } else { records::write };
    let mut out = BufWriter::new(io::stdout().lock());
    for path in files {
        let (mut number, mut written) = (0, Ok(()));
        let read = input::read_bytes(path).and_then(|bytes| {
            Ok(input::visit_games(&bytes, Some(names), &mut |entry| {
                number += 1;
                match entry {
                    Ok(tree) => {
                        if let Some(loss) = tree.loss.as_ref().filter(|_| arguments.whole) {
                            tell(path, &format_args!("Game {number}: {}", Message::from(loss)));
                        }
                        written = writeln!(out, "{}", write(&tree, arguments.to));
                    }
                    Err(error) => report(path, &Message::from(error.in_game(number))),
                }
                written.is_ok()
            })
            .map_err(Message::from)?)
        });
        written?;
        if let Err(error) = read {
            report(path, &error);
        }
    }
    out.flush()
}

fn format_named(keyword: &str) -> Result<Format, Message> {
    Ok(keyword.parse()?)
}
