//! Fits ProbCut's model of how far a shallow search strays from a deep one.

use super::selfplay::{Effort, play_game};
use super::teacher::Teacher;
use super::{clock, progress, shard};
use engine::probcut::{TERMS, shallow_depth, terms};
use engine::{Depth, Engine, Limit, Weights};
use fastrand::Rng;
use rules::Board;
use std::array::from_fn;

/// Up to this depth nothing is pruned, so that the model is not measured against its own cuts.
const UNPRUNED: u32 = 6;
const DEEPEST: u32 = 13;
const SOLVED: std::ops::RangeInclusive<u32> = 14..=20;
/// Boards with a larger lead are left out: their errors are large, and change no result.
const DECIDED_DISCS: f64 = 24.0;

/// The sums for a least-squares fit: each row is a term's products with all terms and the target.
#[derive(Default)]
struct Regression([[f64; TERMS + 1]; TERMS]);

impl Regression {
    fn add(&mut self, terms: [f32; TERMS], error: f64) {
        // For normal errors this has the standard deviation as its mean, and heeds outliers less.
        let target = error.abs() * std::f64::consts::FRAC_PI_2.sqrt();
        for (row, &term) in self.0.iter_mut().zip(&terms) {
            for (sum, other) in row.iter_mut().zip(terms.map(f64::from).iter().chain([&target])) {
                *sum += f64::from(term) * other;
            }
        }
    }

    /// Gauss-Jordan elimination. A term that is always zero gets the coefficient zero.
    fn solve(mut self) -> [f64; TERMS] {
        for pivot in 0..TERMS {
            let unit = self.0[pivot].map(|sum| sum / self.0[pivot][pivot].max(1e-9));
            self.0 = self.0.map(|row| from_fn(|column| row[column] - row[pivot] * unit[column]));
            self.0[pivot] = unit;
        }
        self.0.map(|row| row[TERMS])
    }
}

/// The midgame's and the endgame's coefficients, from one board of each of so many self-play games.
pub fn calibrate(weights: Weights, games: usize, rng: &mut Rng) -> [[f64; TERMS]; 2] {
    let mut pruning = Engine::with_table_size(weights.clone(), clock, 1 << 21);
    let mut thorough = pruning.fresh(1 << 19).without_pruning();
    let teacher = Teacher(weights);
    let (mut midgame, mut endgame) = (Regression::default(), Regression::default());
    let bar = progress("boards".into(), games);
    for _ in bar.wrap_iter(0..games) {
        let game = play_game(&teacher, &mut pruning, Effort { depth: 2, solve_from: 0 }, rng);
        let Some(plies) = game.get(..rng.usize(6..47)) else { continue };
        let board =
            plies.iter().fold(Board::START, |board, ply| shard::advance(board, ply.square).0);
        let empties = board.empty_count();
        pruning.clear();
        thorough.clear();
        let mut score = |depth| {
            let engine = if depth <= UNPRUNED { &mut thorough } else { &mut pruning };
            engine.score(board, Depth::Plies(depth), Limit::None).unwrap_or_default().in_discs()
        };
        if score(0).abs() > DECIDED_DISCS {
            continue;
        }
        let scores: Vec<_> = (0..=DEEPEST.min(empties - 1)).map(&mut score).collect();
        for depth in 1..scores.len() as u32 {
            for shallow in
                [0, shallow_depth(empties, depth)].into_iter().filter(|&shallow| shallow < depth)
            {
                let error = scores[depth as usize] - scores[shallow as usize];
                midgame.add(terms(empties, depth, shallow), error);
            }
        }
        if SOLVED.contains(&empties) {
            let exact = score(empties);
            for shallow in (0..=7).filter(|shallow| *shallow == 0 || shallow % 2 == empties % 2) {
                endgame.add(terms(empties, empties, shallow), exact - scores[shallow as usize]);
            }
        }
    }
    bar.finish_and_clear();
    [midgame.solve(), endgame.solve()]
}
