//! Measures the ladder: its steps, the named levels' places on it, and "Match my level".

use super::duel::{Match, balanced_openings};
use super::{clock, player::Entrant, tally::Tally};
use anyhow::Result;
use engine::ladder::match_level;
use engine::{Engine, Level, Limit, Rung, Weights};
use fastrand::Rng;
use rules::{Color, MoveLine};
use std::cmp::Ordering;

/// The games of a simulated player that count, after the first ones have found the rung.
pub const SETTLED_GAMES: std::ops::RangeInclusive<usize> = 7..=20;

/// Plays levels below max against each other.
pub struct Arena {
    weights: Weights,
    engine: Engine,
    rng: Rng,
}

impl Arena {
    pub fn new(weights: Weights, seed: u64) -> Self {
        let engine = Engine::with_table_size(weights.clone(), clock, 1 << 10);
        Self { weights, engine, rng: Rng::with_seed(seed) }
    }

    /// A match from `pairs` even openings, as `outflank match` plays it.
    pub fn duel(&mut self, levels: [Level; 2], pairs: usize) -> Result<Tally> {
        let entrants = levels.map(|level| Entrant::level(level, self.weights.clone()));
        let seed = self.rng.u64(..);
        let duel = Match { entrants: entrants.each_ref(), pairs, jobs: 1, sprt: None, seed };
        let report = duel.play(balanced_openings(self.rng.fork()));
        report.failure.map_or(Ok(report.tally), Err)
    }

    /// One game from the standard start.
    pub fn game(&mut self, black: Level, white: Level) -> MoveLine {
        let mut game = MoveLine::default();
        loop {
            let level = if game.end().side() == Color::Black { black } else { white };
            let square = self.engine.choose(level, game.end().board(), Limit::None, &mut self.rng);
            if square.is_none_or(|square| game.play(square).is_err()) {
                return game;
            }
        }
    }

    /// The opponents and results of a new player who plays like `player`, always as Black, against
    /// "Match my level".
    pub fn career(&mut self, player: Level) -> Vec<(Level, Ordering)> {
        let mut results = Vec::new();
        for _ in 0..*SETTLED_GAMES.end() {
            let opponent = Level::Rung(match_level(results.iter().copied()));
            let end = self.game(player, opponent).end();
            results.push((opponent, end.count(Color::Black).cmp(&end.count(Color::White))));
        }
        results
    }
}

/// The two rungs next to a named level's recorded strength.
pub fn neighbors(level: Level) -> [Rung; 2] {
    let below = (level.strength() / 10).clamp(1, Rung::COUNT - 1);
    [below, below + 1].map(Rung::nearest)
}

/// The place, in rungs, at which a level would score half, from its shares against two rungs in a
/// row. The odds are taken to change by a constant factor from rung to rung.
pub fn even_point(below: Rung, shares: [f64; 2]) -> f64 {
    let [low, high] = shares.map(|share| (share / (1.0 - share)).ln());
    f64::from(below.number()) + low / (low - high)
}
