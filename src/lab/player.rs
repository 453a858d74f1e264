//! Those who can play a match: the built-in levels, and GTP programs.

use super::{clock, train::read_weights};
use crate::engine::{Engine, Level, Limit, Weights};
use crate::rules::{Color, Position, Square};
use anyhow::{Context, Result, bail};
use fastrand::Rng;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub trait Player {
    fn new_game(&mut self) -> Result<()>;
    /// Learns of a move that it did not choose.
    fn observe(&mut self, color: Color, square: Square) -> Result<()>;
    /// Chooses a move in an unfinished game, and takes it as played.
    fn choose(&mut self, position: Position) -> Result<Square>;
}

/// How the built-in player plays.
#[derive(clap::Parser)]
pub struct Settings {
    /// beginner, easy, medium, hard, expert, master or max
    #[arg(default_value = "max", value_parser = str::parse::<Level>)]
    level: Level,
    /// The most that max thinks per move
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    think_ms: u32,
    /// Limit max by the boards it visits, not by time, so that games repeat
    #[arg(long, conflicts_with = "think_ms")]
    nodes: Option<u64>,
    /// A weights file to use in place of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
}

pub struct BuiltIn {
    settings: Settings,
    engine: Engine,
    rng: Rng,
}

impl BuiltIn {
    pub fn new(settings: Settings, seed: u64) -> Result<Self> {
        let weights =
            settings.weights.as_deref().map_or_else(|| Ok(Weights::shipped()), read_weights)?;
        Ok(Self { settings, engine: Engine::new(weights, clock), rng: Rng::with_seed(seed) })
    }
}

impl Player for BuiltIn {
    fn new_game(&mut self) -> Result<()> {
        // The second game from an opening must not profit from the first.
        if self.settings.level == Level::Max {
            self.engine.clear();
        }
        Ok(())
    }

    fn observe(&mut self, _: Color, _: Square) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, position: Position) -> Result<Square> {
        let Settings { level, think_ms, nodes, .. } = self.settings;
        let limit = nodes.map_or(self.engine.deadline_in(think_ms.into()), Limit::Nodes);
        let square = self.engine.choose(level, position.board(), limit, &mut self.rng);
        square.context("the game is over")
    }
}

/// A running GTP program. It is never told of passes, which some programs refuse.
pub struct Program {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(program: &str, arguments: &[String]) -> Result<Self> {
        let mut command = Command::new(program);
        let mut child = (command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()))
            .spawn()
            .with_context(|| {
                format!("\"{program}\" is neither a level nor a program that starts")
            })?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        Ok(Self { child, input, output: BufReader::new(output) })
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        let ended = || format!("it ended before answering \"{request}\"");
        self.input.write_all(format!("{request}\n").as_bytes()).with_context(ended)?;
        for line in (&mut self.output).lines() {
            match line?.split_at_checked(1) {
                Some(("=", reply)) => return Ok(reply.trim().to_owned()),
                Some(("?", cause)) => bail!("it refused \"{request}\": {}", cause.trim()),
                _ => {}
            }
        }
        bail!(ended())
    }
}

impl Player for Program {
    fn new_game(&mut self) -> Result<()> {
        self.ask("boardsize 8")?;
        self.ask("clear_board").map(drop)
    }

    fn observe(&mut self, color: Color, square: Square) -> Result<()> {
        self.ask(&format!("play {} {square}", color.keyword())).map(drop)
    }

    fn choose(&mut self, position: Position) -> Result<Square> {
        Ok(self.ask(&format!("genmove {}", position.side().keyword()))?.parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may be gone already, and a program that hangs must not hold up the result.
        let _ = self.input.write_all(b"quit\n");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The player that a line names: a level with its options, or else a command that speaks GTP.
pub fn from_description(description: &str, seed: u64) -> Result<Box<dyn Player>> {
    use clap::Parser;
    let words = shlex::split(description).context("a quotation mark is not closed")?;
    let (first, rest) = words.split_first().context("it names no level or program")?;
    if first.parse::<Level>().is_err() {
        return Ok(Box::new(Program::start(first, rest)?));
    }
    let settings = Settings::try_parse_from([first].into_iter().chain(&words))?;
    Ok(Box::new(BuiltIn::new(settings, seed)?))
}
