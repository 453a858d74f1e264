//! Fits the evaluation's network to labelled boards, by stochastic gradient descent.
//!
//! Only sums, products and roots in a fixed order are used, so every machine gets the same result.

use crate::engine::patterns::{CLASSES, Class, Features, GROUPS, OFFSETS, classes};
use crate::engine::weights::{
    HEADS, Head, Parameters, ROW_SCALE, SLOPE_SCALE, UNITS, head_index, swap_colors,
};
use crate::rules::Board;
use fastrand::Rng;
use indicatif::ProgressBar;
use std::array::from_fn;

type Units = [f32; UNITS];

/// Rows learn by AdaGrad: the more gradient one has seen, the smaller its steps.
const ROW_RATE: f32 = 0.7;
const FIRST_GRADIENT: f32 = 30_000.0;
const SLOPE_RATE: f32 = 1e-4;
const BIAS_RATE: f32 = 2e-4;
/// Beyond this many discs an error pulls no harder, as in Huber's loss.
const LARGEST_ERROR: f32 = 15.0;
const LARGEST_VALUE: f32 = i8::MAX as f32 / ROW_SCALE as f32;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Units);

/// The evaluation in floating point, counting in discs.
pub struct Network {
    classes: Vec<Class>,
    rows: Vec<Row>,
    /// For each row, the sum of its squared gradients, and how often it was used.
    history: Vec<(f32, u32)>,
    heads: Vec<Head<f32>>,
}

impl Network {
    pub fn fit(
        samples: &mut [(Board, f32)],
        epochs: usize,
        rng: &mut Rng,
        bar: &ProgressBar,
    ) -> Self {
        const BATCH: usize = 1000;
        let mut network = Self::new(rng);
        let batches = epochs * samples.len().div_ceil(BATCH);
        let mut paces = (1..=batches).rev().map(|left| left as f32 / batches as f32);
        for _ in 0..epochs {
            rng.shuffle(samples);
            for (batch, pace) in samples.chunks(BATCH).zip(&mut paces) {
                batch.iter().for_each(|&(board, label)| network.learn(board, label, pace));
                bar.inc(batch.len() as u64);
            }
        }
        network
    }

    fn new(rng: &mut Rng) -> Self {
        let classes = classes();
        // A little noise lets the units grow apart.
        let rows = (0..CLASSES).map(|_| Row(from_fn(|_| (rng.f32() - 0.5) / 20.0))).collect();
        let above = from_fn(|unit| if (unit < UNITS / 2) == (unit % 4 != 0) { 1.0 } else { -1.0 });
        let heads = vec![Head { above, ..Head::default() }; HEADS];
        Self { classes, rows, history: vec![(FIRST_GRADIENT, 0); CLASSES], heads }
    }

    fn learn(&mut self, board: Board, label: f32, pace: f32) {
        let features = Features::of(board);
        let classes: [Class; GROUPS] =
            from_fn(|group| self.classes[OFFSETS[group] + features.contents(group)]);
        let head = &mut self.heads[head_index(board.empty_count())];

        let mut by_color = [head.bias, [0.0; UNITS]];
        for class in classes {
            add(&mut by_color[usize::from(class.is_swapped())], 1.0, self.rows[class.number()].0);
        }
        let [mut sums, swapped] = by_color;
        add(&mut sums, 1.0, swap_colors(&swapped));
        let slopes: Units =
            from_fn(|unit| if sums[unit] > 0.0 { head.above[unit] } else { head.below[unit] });
        let score: f32 = sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum();

        let error = (label - score).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let gradient = slopes.map(|slope| error * slope);
        add(&mut head.above, pace * SLOPE_RATE * error, sums.map(|sum| sum.max(0.0)));
        add(&mut head.below, pace * SLOPE_RATE * error, sums.map(|sum| sum.min(0.0)));
        add(&mut head.bias, pace * BIAS_RATE, gradient);

        let square = gradient.iter().map(|part| part * part).sum::<f32>() / UNITS as f32;
        let seen = classes.map(|class| {
            let (seen, uses) = &mut self.history[class.number()];
            (*seen, *uses) = (*seen + square, uses.saturating_add(1));
            *seen
        });
        let rates = seen.map(|seen| pace * ROW_RATE / seen.sqrt());
        let by_color = [gradient, swap_colors(&gradient)];
        for (class, rate) in classes.into_iter().zip(rates) {
            let (row, gradient) =
                (&mut self.rows[class.number()].0, &by_color[usize::from(class.is_swapped())]);
            *row = from_fn(|unit| {
                (row[unit] + rate * gradient[unit]).clamp(-LARGEST_VALUE, LARGEST_VALUE)
            });
        }
    }

    /// The most precise weights file that fits in `most_bytes`.
    pub fn to_file(&self, most_bytes: usize) -> Vec<u8> {
        let (mut too_fine, mut fits) = (1.0_f32, 1e9);
        for _ in 0..10 {
            let middle = (too_fine * fits).sqrt();
            let size = self.rounded(middle).to_bytes().len();
            *(if size > most_bytes { &mut too_fine } else { &mut fits }) = middle;
        }
        self.rounded(fits).to_bytes()
    }

    /// Rounds a row more coarsely the less it is used, so that the file spends its bytes where they
    /// count. One that is used `common` times or more gets the finest step.
    fn rounded(&self, common: f32) -> Parameters {
        let row = |(row, &(_, uses)): (&Row, &(f32, u32))| {
            let coarseness = (common / uses as f32).sqrt().clamp(1.0, 64.0) as u32;
            let step = (1 << coarseness.ilog2()) as f32;
            let most = (i8::MAX as f32 / step).floor();
            row.0.map(|value| {
                ((value * ROW_SCALE as f32 / step).round().clamp(-most, most) * step) as i8
            })
        };
        let scaled =
            |values: Units, scale: i32| values.map(|value| (value * scale as f32).round() as i16);
        let head = |head: &Head<f32>| Head {
            bias: scaled(head.bias, ROW_SCALE),
            above: scaled(head.above, SLOPE_SCALE),
            below: scaled(head.below, SLOPE_SCALE),
        };
        Parameters {
            rows: self.rows.iter().zip(&self.history).map(row).collect(),
            heads: self.heads.iter().map(head).collect(),
        }
    }
}

#[inline(always)]
fn add(sums: &mut Units, factor: f32, values: Units) {
    *sums = from_fn(|unit| sums[unit] + factor * values[unit]);
}
