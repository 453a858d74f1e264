//! The recipe for the weights: rounds of self-play, each with the weights fitted after the last.

use super::fit::Network;
use super::selfplay::{Effort, play_game};
use super::teacher::Teacher;
use super::{clock, progress, shard, write_whole};
use anyhow::{Context, Result};
use engine::eval::Parameters;
use engine::{Engine, Weights};
use fastrand::Rng;
use rules::Board;
use std::fs;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

pub struct Round {
    pub shards: usize,
    pub games_per_shard: usize,
    pub depth: u32,
    pub solve_from: u32,
    /// The share of each label that comes from later in the game: the λ of TD(λ).
    pub trust: f32,
    /// The earliest round whose games are still good enough to fit on.
    pub fit_from: usize,
    pub epochs: usize,
}

const fn round(
    shards: usize,
    depth: u32,
    solve_from: u32,
    trust: f32,
    fit_from: usize,
    epochs: usize,
) -> Round {
    Round { shards, games_per_shard: 2000, depth, solve_from, trust, fit_from, epochs }
}

/// Many cheap rounds spread the solver's scores back to the opening, and large ones refine them.
pub const RECIPE: [Round; 9] = [
    round(5, 1, 10, 1.0, 0, 2),
    round(8, 1, 10, 1.0, 1, 2),
    round(10, 1, 10, 0.95, 2, 2),
    round(12, 2, 10, 0.92, 3, 2),
    round(16, 2, 10, 0.9, 4, 2),
    round(20, 2, 10, 0.9, 5, 2),
    round(30, 3, 11, 0.88, 5, 2),
    round(144, 5, 12, 0.88, 7, 1),
    round(236, 7, 14, 0.8, 7, 3),
];

/// One game in this many is kept out of the fit, to measure it.
const HOLD_OUT_EVERY: usize = 50;

/// Rounding to this size costs the evaluation almost nothing.
const MOST_FILE_BYTES: usize = 230_000;
/// Stands in for a shard's number in the seed of a round's fit.
const FITTING: usize = (1 << 24) - 1;

/// A training run. Whatever its folder already holds is kept, so it resumes where it stopped.
pub struct Training<'a> {
    pub recipe: &'a [Round],
    pub folder: &'a Path,
    pub seed: u32,
}

impl Training<'_> {
    /// Runs every round, and returns the path of the last weights.
    pub fn run(&self) -> Result<PathBuf> {
        for round in 0..self.recipe.len() {
            if !self.weights_path(round).exists() {
                self.play(round, 0..self.recipe[round].shards)?;
                self.fit(round)?;
            }
        }
        Ok(self.weights_path(self.recipe.len() - 1))
    }

    /// Plays those of a round's shards that are missing. Each depends only on the seed, its number
    /// and the weights of the round before, so other machines can make some.
    pub fn play(&self, round: usize, shards: std::ops::Range<usize>) -> Result<()> {
        let Round { games_per_shard, depth, solve_from, .. } = self.recipe[round];
        fs::create_dir_all(self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        let weights = match round.checked_sub(1) {
            Some(before) => read_weights(&self.weights_path(before))?,
            None => Weights::new(&Parameters::zero()),
        };
        let mut solver = Engine::with_table_size(weights.clone(), clock, 1 << 20);
        let teacher = Teacher(weights);
        let bar = progress(format!("round {round}: playing"), shards.len() * games_per_shard);
        for number in shards {
            let path = self.shard_path(round, number);
            if path.exists() {
                bar.inc(games_per_shard as u64);
                continue;
            }
            let mut rng = self.rng(round, number);
            let games: Vec<_> = (0..games_per_shard)
                .map(|_| play_game(&teacher, &mut solver, Effort { depth, solve_from }, &mut rng))
                .inspect(|_| bar.inc(1))
                .collect();
            write_whole(&path, &shard::encode(&games))?;
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn fit(&self, round: usize) -> Result<()> {
        let Round { fit_from, epochs, .. } = self.recipe[round];
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for source in fit_from..=round {
            for number in 0..self.recipe[source].shards {
                let path = self.shard_path(source, number);
                let games = (fs::read(&path).map_err(Into::into).and_then(|b| shard::decode(&b)))
                    .with_context(|| format!("cannot read {}", path.display()))?;
                for (index, game) in games.iter().enumerate() {
                    let Round { trust, solve_from, .. } = self.recipe[source];
                    let labels = shard::labels(game, trust, solve_from);
                    if index % HOLD_OUT_EVERY != 0 {
                        samples.extend(labels);
                    } else if source == round {
                        held_out.extend(labels);
                    }
                }
            }
        }
        let bar = progress(format!("round {round}: fitting"), epochs * samples.len());
        let network = Network::fit(&mut samples, epochs, &mut self.rng(round, FITTING), &bar);
        let is_last = round + 1 == self.recipe.len();
        let file =
            if is_last { network.to_file(MOST_FILE_BYTES) } else { network.finest().to_bytes() };
        bar.finish_and_clear();
        writeln!(
            stderr(),
            "round {round}: {} boards, {} bytes, held-out error {:.3} discs",
            samples.len(),
            file.len(),
            root_mean_square_error(&Weights::from_bytes(&file)?, &held_out),
        )?;
        write_whole(&self.weights_path(round), &file)
    }

    fn rng(&self, round: usize, shard: usize) -> Rng {
        Rng::with_seed(u64::from(self.seed) << 32 | (round << 24 | shard) as u64).fork()
    }

    fn shard_path(&self, round: usize, number: usize) -> PathBuf {
        self.folder.join(format!("seed{}-round{round}-{number:04}.games", self.seed))
    }

    fn weights_path(&self, round: usize) -> PathBuf {
        self.folder.join(format!("seed{}-round{round}.weights", self.seed))
    }
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    let read = || Ok::<_, anyhow::Error>(Weights::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn root_mean_square_error(weights: &Weights, labeled: &[(Board, f32)]) -> f64 {
    let error = |&(board, label): &(Board, f32)| {
        (weights.evaluate(board).in_discs() - f64::from(label)).powi(2)
    };
    (labeled.iter().map(error).sum::<f64>() / labeled.len() as f64).sqrt()
}
