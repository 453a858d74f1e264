//! Fits the evaluation's network to labeled boards, by stochastic gradient descent.
//!
//! Only sums, products and roots in a fixed order are used, so every machine gets the same result.

use engine::eval::patterns::{CLASSES, CORNER_ROWS, Class, EDGE_ROWS, Features, classes};
use engine::eval::{
    HEADS, Head, Parameters, ROW_SCALE, SLOPE_SCALE, UNITS, access, head_index, swap_colors,
};
use fastrand::Rng;
use indicatif::ProgressBar;
use rules::Board;
use std::array::from_fn;

type Units = [f32; UNITS];

/// Rows learn by AdaGrad: the more gradient one has seen, the smaller its steps.
const ROW_RATE: f32 = 0.45;
const FIRST_GRADIENT: f32 = 30_000.0;
const SLOPE_RATE: f32 = 5e-5;
const BIAS_RATE: f32 = 2e-4;
/// Errors are clamped to this many discs, as in Huber's loss.
const LARGEST_ERROR: f32 = 15.0;
/// Rows and the sums of regions saturate here.
const LARGEST_VALUE: f32 = i8::MAX as f32 / ROW_SCALE as f32;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Units);

/// The classes on a board, for each edge and then the corner at its start.
type Inputs = [[Class; EDGE_ROWS + CORNER_ROWS]; 4];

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
        const BATCH: usize = 16;
        let mut inputs = Vec::new();
        let mut network = Self::new(rng);
        let batches = epochs * samples.len().div_ceil(BATCH);
        let mut paces = (1..=batches).rev().map(|left| left as f32 / batches as f32);
        for _ in 0..epochs {
            rng.shuffle(samples);
            for (batch, pace) in samples.chunks(BATCH).zip(&mut paces) {
                inputs.clear();
                inputs.extend(batch.iter().map(|&(board, _)| network.inputs(board)));
                network.fetch(&inputs);
                for (inputs, &(board, label)) in inputs.iter().zip(batch) {
                    network.learn(inputs, head_index(board.empty_count()), label, pace);
                }
                bar.inc(batch.len() as u64);
            }
        }
        network
    }

    fn new(rng: &mut Rng) -> Self {
        let classes = classes();
        // Rows start with a little noise, so that the units learn different things.
        let rows = (0..CLASSES).map(|_| Row(from_fn(|_| (rng.f32() - 0.5) / 20.0))).collect();
        // Most units start out for their own half's side, and some against it.
        let signs = |size: f32, period: usize| {
            from_fn(|unit| {
                if (unit < UNITS / 2) != (unit / period).is_multiple_of(4) { size } else { -size }
            })
        };
        let slopes = [[0.0; UNITS], signs(1.0, 1), signs(0.4, 2), signs(-0.4, 1)];
        let heads = vec![Head { slopes, ..Head::default() }; HEADS];
        Self { classes, rows, history: vec![(FIRST_GRADIENT, 0); CLASSES], heads }
    }

    fn inputs(&self, board: Board) -> Inputs {
        let features = Features::of(board);
        let access = access::contents([board.legal(), board.pass().legal()]);
        from_fn(|place| {
            from_fn(|nth| {
                self.classes[match nth.checked_sub(EDGE_ROWS) {
                    None => features.edge_row(place, access[place], nth),
                    Some(nth) => features.corner_row(place, access[place], nth),
                }]
            })
        })
    }

    /// Reads all that a batch needs in one tight loop, so that the waits for memory overlap.
    fn fetch(&self, batch: &[Inputs]) {
        let numbers = batch.as_flattened().as_flattened().iter().map(|class| class.number());
        let words = numbers.map(|number| self.rows[number].0[0].to_bits() ^ self.history[number].1);
        std::hint::black_box(words.fold(0, |all, word| all ^ word));
    }

    fn learn(&mut self, inputs: &Inputs, head: usize, label: f32, pace: f32) {
        // Around the board: a1, the top edge, h1, and so on.
        let region = |index: usize| {
            let (edge, corner) = inputs[index / 2].split_at(EDGE_ROWS);
            if index.is_multiple_of(2) { corner } else { edge }
        };
        let sums: [Units; 8] = from_fn(|index| self.sum(region(index)));
        let gradients = learn_head(&mut self.heads[head], &sums, label, pace);
        for (index, (gradient, sum)) in gradients.iter().zip(&sums).enumerate() {
            // A saturated sum gets no gradient that would push it further out.
            let is_stuck =
                |unit: usize| sum[unit].abs() >= LARGEST_VALUE && sum[unit] * gradient[unit] > 0.0;
            let gradient = from_fn(|unit| if is_stuck(unit) { 0.0 } else { gradient[unit] });
            self.nudge(region(index), gradient, pace);
        }
    }

    #[inline(always)]
    fn sum(&self, classes: &[Class]) -> Units {
        let mut sum = [0.0; UNITS];
        for class in classes {
            let (row, _) = self.rows[class.number()].0.as_chunks::<{ UNITS / 2 }>();
            let (sum, _) = sum.as_chunks_mut::<{ UNITS / 2 }>();
            for half in 0..2 {
                add(&mut sum[half], 1.0, &row[half ^ usize::from(class.is_swapped())]);
            }
        }
        sum.map(|sum| sum.clamp(-LARGEST_VALUE, LARGEST_VALUE))
    }

    #[inline(always)]
    fn nudge(&mut self, classes: &[Class], gradient: Units, pace: f32) {
        let square = dot(&gradient, &gradient) / UNITS as f32;
        let by_color = [gradient, swap_colors(&gradient)];
        for class in classes {
            let (seen, uses) = &mut self.history[class.number()];
            (*seen, *uses) = (*seen + square, uses.saturating_add(1));
            let gradient = &by_color[usize::from(class.is_swapped())];
            add(&mut self.rows[class.number()].0, pace * ROW_RATE / seen.sqrt(), gradient);
        }
    }

    pub fn finest(&self) -> Parameters {
        self.rounded(0.0)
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
            let coarseness = (common / uses.max(1) as f32).sqrt().clamp(1.0, 64.0) as u32;
            let step = (1 << coarseness.ilog2()) as f32;
            let most = (i8::MAX as f32 / step).floor();
            row.0.map(|value| {
                ((value * ROW_SCALE as f32 / step).round().clamp(-most, most) * step) as i8
            })
        };
        let scaled =
            |values: Units, scale: i32| values.map(|value| (value * scale as f32).round() as i16);
        let head = |head: &Head<f32>| Head {
            biases: head.biases.map(|bias| scaled(bias, ROW_SCALE)),
            slopes: head.slopes.map(|slope| scaled(slope, SLOPE_SCALE)),
        };
        Parameters {
            rows: self.rows.iter().zip(&self.history).map(row).collect(),
            heads: self.heads.iter().map(head).collect(),
        }
    }
}

/// Takes one step towards `label`, and returns the way in which each region's sum should move.
#[inline(always)]
fn learn_head(head: &mut Head<f32>, regions: &[Units; 8], label: f32, pace: f32) -> [Units; 8] {
    let above_zero =
        |sums: &Units| -> Units { from_fn(|unit| if sums[unit] > 0.0 { sums[unit] } else { 0.0 }) };
    let view_of = |region: usize| 3 - region % 2;
    let around = |region: usize| [(region + 7) % 8, region, (region + 1) % 8];

    let mut views = [head.biases[0], [0.0; UNITS], [0.0; UNITS], [0.0; UNITS]];
    let mut locals = [[0.0; UNITS]; 8];
    for (region, local) in locals.iter_mut().enumerate() {
        *local = head.biases[view_of(region) - 1];
        for near in around(region) {
            add(local, 1.0, &regions[near]);
        }
        add(&mut views[view_of(region)], 1.0, &above_zero(local));
        add(&mut views[0], 1.0, &regions[region]);
    }
    views[1] = above_zero(&views[0]);
    let score: f32 = views.iter().zip(&head.slopes).map(|(view, slope)| dot(view, slope)).sum();
    let error = (label - score).clamp(-LARGEST_ERROR, LARGEST_ERROR);

    let through = |sums: &Units, slopes: &Units| -> Units {
        from_fn(|unit| if sums[unit] > 0.0 { error * slopes[unit] } else { 0.0 })
    };
    let mut whole = through(&views[0], &head.slopes[1]);
    add(&mut whole, error, &head.slopes[0]);
    add(&mut head.biases[0], pace * BIAS_RATE, &whole);
    let mut gradients = [whole; 8];
    for (region, local) in locals.iter().enumerate() {
        let gradient = through(local, &head.slopes[view_of(region)]);
        add(&mut head.biases[view_of(region) - 1], pace * BIAS_RATE, &gradient);
        for near in around(region) {
            add(&mut gradients[near], 1.0, &gradient);
        }
    }
    for (slopes, view) in head.slopes.iter_mut().zip(&views) {
        add(slopes, pace * SLOPE_RATE * error, view);
    }
    gradients
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, values: &[f32; N]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

/// Sums by halves, which unlike a running total can use SIMD.
#[inline(always)]
fn dot(left: &Units, right: &Units) -> f32 {
    let product = |unit: usize| left[unit] * right[unit];
    let eight: [f32; 8] = from_fn(|unit| product(unit) + product(unit + 8));
    let four: [f32; 4] = from_fn(|unit| eight[unit] + eight[unit + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}
