//! `outflank solve`: solves the endgames in a file, and checks the answers that it gives.

use super::input;
use super::listing::{self, Listed};
use crate::lab::clock;
use anyhow::{Context, Result, ensure};
use engine::{Engine, Weights};
use rules::{Position, Square, excerpt};
use std::io::{Write, stderr, stdout};
use std::path::PathBuf;

/// With more empty squares than this, an even position can take hours.
const SLOW_ABOVE_EMPTIES: u32 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Positions or games in any format; - is standard input. Known scores may follow on the line:
    /// `POSITION; G8:+18; H1:+12;`
    file: PathBuf,
    /// Solve only this many, from the top
    #[arg(long)]
    count: Option<usize>,
}

struct Problem {
    line: usize,
    position: Position,
    /// Moves with their exact scores, a best one among them. May be empty.
    published: Vec<(Square, i32)>,
}

impl Problem {
    fn new(Listed { number: line, game, answers }: Listed) -> Result<Self> {
        let fields = answers.split(';').map(str::trim);
        let answer = |field: &str| -> Option<(Square, i32)> {
            let (square, score) = field.split_once(':')?;
            Some((square.trim().parse().ok()?, score.trim().parse().ok()?))
        };
        let published = (fields.filter(|field| !is_prose(field)))
            .map(|field| {
                answer(field).with_context(|| {
                    format!("line {line}: \"{}\" is not like G8:+18", excerpt(field))
                })
            })
            .collect::<Result<_>>()?;
        Ok(Self { line, position: game.end(), published })
    }

    /// Whether the file agrees with this answer. `None` if it gives none.
    fn accepts(&self, square: Option<Square>, score: i32) -> Option<bool> {
        let best = self.published.iter().map(|&(_, score)| score).max()?;
        let listed = self.published.iter().find(|&&(known, _)| Some(known) == square);
        let legal = self.published.iter().all(|&(known, _)| self.position.legal().contains(known));
        // A file that lists only some moves may leave out one that is just as good.
        Some(legal && score == best && listed.is_none_or(|&(_, score)| score == best))
    }
}

/// Anything else is taken for a known score, so that a mistyped one is an error.
fn is_prose(field: &str) -> bool {
    let starts_with_word = field.chars().take(2).all(|it| it.is_alphabetic() || it == '/');
    !field.contains(|it: char| it.is_ascii_digit()) || starts_with_word && !field.contains(':')
}

pub fn run(Arguments { file, count }: Arguments) -> Result<()> {
    let name = input::name(&file);
    let problems: Vec<_> = listing::read(&file, count.unwrap_or(usize::MAX))
        .and_then(|listed| listed.into_iter().map(Problem::new).collect())
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(!problems.is_empty(), "{name} holds no position to solve");

    let mut engine = Engine::new(Weights::shipped(), clock);
    let mut out = stdout();
    let (mut wrong, mut all_nodes, started) = (0, 0, clock());
    writeln!(out, "line  empty  move  score         nodes   seconds  check")?;
    for problem in &problems {
        let (board, before) = (problem.position.board(), clock());
        if board.empty_count() > SLOW_ABOVE_EMPTIES && !board.is_over() {
            let (line, empties) = (problem.line, board.empty_count());
            writeln!(
                stderr(),
                "Line {line} has {empties} empty squares, and may take hours or never end."
            )?;
        }
        let (square, score) = engine.solve(board);
        let verdict = problem.accepts(square, score.whole_discs());
        wrong += usize::from(verdict == Some(false));
        all_nodes += engine.nodes();
        writeln!(
            out,
            "{:4}  {:5}  {:>4}  {:+5}  {:12}  {:8.3}  {}",
            problem.line,
            board.empty_count(),
            square.map_or("-".into(), |square| square.to_string()),
            score.whole_discs(),
            engine.nodes(),
            (clock() - before) / 1000.0,
            verdict.map_or("-", |right| if right { "ok" } else { "WRONG" }),
        )?;
    }
    writeln!(out, "total {all_nodes:32}  {:8.3}", (clock() - started) / 1000.0)?;
    ensure!(wrong == 0, "{wrong} of {} answers differ from those in {name}", problems.len());
    Ok(())
}
