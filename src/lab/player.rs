//! Those who can play a match: the built-in levels, and GTP programs.

use super::{clock, gtp_client::Program, train::read_weights};
use anyhow::{Context, Result};
use clap::Parser;
use engine::{Book, Engine, Level, Limit, Weights};
use fastrand::Rng;
use rules::{Color, Position, Square};
use std::{path::PathBuf, time::Duration};

pub trait Player {
    fn new_game(&mut self, seed: u64) -> Result<()>;
    /// Learns of a move that it did not choose.
    fn observe(&mut self, color: Color, square: Square) -> Result<()>;
    /// Chooses a move in an unfinished game and takes it as played, or resigns with `None`.
    fn choose(&mut self, position: Position) -> Result<Option<Square>>;
}

const DEFAULT_THINK_MS: f64 = 300.0;

/// How the built-in player plays.
#[derive(Clone, Parser)]
pub struct Settings {
    /// beginner, easy, medium, hard, expert, master, max, or a rung from 1 to 20
    #[arg(default_value = "max", value_parser = parse_level)]
    level: Level,
    /// The most that max thinks per move [default: 300, or its share of a GTP clock]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    think_ms: Option<u32>,
    /// Limit max by the boards it visits, not by time, so that games repeat
    #[arg(long, conflicts_with = "think_ms")]
    nodes: Option<u64>,
    /// A weights file to use in place of the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Make max search from the first move, without the opening book
    #[arg(long)]
    no_book: bool,
}

pub fn parse_level(text: &str) -> Result<Level, String> {
    let names = Level::NAMED.map(Level::keyword).join(", ");
    text.parse().map_err(|_| format!("it is not a level: use {names}, or a rung from 1 to 20"))
}

impl Settings {
    pub fn read_weights(&self) -> Result<Weights> {
        self.weights.as_deref().map_or_else(|| Ok(Weights::shipped()), read_weights)
    }
}

pub struct BuiltIn {
    settings: Settings,
    engine: Engine,
    rng: Rng,
}

impl BuiltIn {
    pub fn new(settings: Settings, weights: Weights, seed: u64) -> Self {
        let mut engine = Engine::new(weights, clock);
        if settings.level == Level::Max && !settings.no_book {
            engine.use_book(Book::shipped());
        }
        Self { settings, engine, rng: Rng::with_seed(seed) }
    }

    /// Forgets earlier games, so that the second game from an opening gains nothing by the first.
    pub fn forget(&mut self) {
        if self.settings.level == Level::Max {
            self.engine.clear();
        }
    }

    /// Its move, given the time that a game clock allows for it.
    pub fn think(&mut self, position: Position, allowed_ms: Option<f64>) -> Result<Square> {
        let Settings { level, think_ms, nodes, .. } = self.settings;
        let think_ms = think_ms.map(f64::from).into_iter().chain(allowed_ms).reduce(f64::min);
        let deadline = self.engine.deadline_in(think_ms.unwrap_or(DEFAULT_THINK_MS));
        let limit = nodes.map_or(deadline, Limit::Nodes);
        let square = self.engine.choose(level, position.board(), limit, &mut self.rng);
        square.context("the game is over")
    }
}

impl Player for BuiltIn {
    fn new_game(&mut self, seed: u64) -> Result<()> {
        self.rng.seed(seed);
        self.forget();
        Ok(())
    }

    fn observe(&mut self, _: Color, _: Square) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, position: Position) -> Result<Option<Square>> {
        self.think(position, None).map(Some)
    }
}

/// One side of a match, from which each job starts a player of its own.
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

enum Kind {
    BuiltIn(Settings, Weights),
    Program { program: String, arguments: Vec<String>, timeout: Duration },
}

impl Entrant {
    /// A level with its options, or else a command that speaks GTP and answers within `timeout`.
    pub fn parse(description: &str, timeout: Duration) -> Result<Self> {
        let kind = Kind::parse(description, timeout).with_context(|| cannot_start(description))?;
        Ok(Self { name: description.into(), kind })
    }

    pub fn level(level: Level, weights: Weights) -> Self {
        let settings =
            Settings { level, think_ms: None, nodes: None, weights: None, no_book: false };
        Self { name: level.keyword().into(), kind: Kind::BuiltIn(settings, weights) }
    }

    pub const fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program { .. })
    }

    pub fn start(&self) -> Result<Box<dyn Player>> {
        Ok(match &self.kind {
            Kind::BuiltIn(settings, weights) => {
                Box::new(BuiltIn::new(settings.clone(), weights.clone(), 0))
            }
            Kind::Program { program, arguments, timeout } => Box::new(
                Program::start(program, arguments, *timeout)
                    .with_context(|| cannot_start(&self.name))?,
            ),
        })
    }
}

impl Kind {
    fn parse(description: &str, timeout: Duration) -> Result<Self> {
        let words = shlex::split(description).context("a quotation mark is not closed")?;
        let (first, rest) = words.split_first().context("it names no level or program")?;
        if first.parse::<Level>().is_err() {
            return Ok(Self::Program { program: first.clone(), arguments: rest.into(), timeout });
        }
        let settings = Settings::try_parse_from([first].into_iter().chain(&words))?;
        let weights = settings.read_weights()?;
        Ok(Self::BuiltIn(settings, weights))
    }
}

fn cannot_start(name: &str) -> String {
    format!("cannot start the player \"{name}\"")
}
