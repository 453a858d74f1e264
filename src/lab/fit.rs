//! Least-squares fitting of the weights, by preconditioned conjugate gradients.
//!
//! Most ways to fill a pattern are rare. So each weight is fitted as a sum of parts, most of which
//! it shares: with the same discs in swapped colors, and with all that agree on a window of
//! squares. A penalty keeps each part small, and smooth over the game.

use crate::engine::patterns::{
    Features, GROUPS, OFFSETS, PATTERNS, TABLE_SIZE, TEMPO_OFFSET, TEMPO_SIZE,
};
use crate::engine::weights::{self, KNOTS, STAGES, STEPS_PER_DISC};
use crate::rules::Board;
use std::array::from_fn;

/// One value for each knot.
type Curve = [f32; KNOTS];

/// The price of a part's size and of its change between knots, in squared discs of error.
#[derive(Clone, Copy)]
struct Penalty {
    size: f32,
    change: f32,
}

const WINDOW_SQUARES: usize = 6;

struct Sample {
    contents: [u16; GROUPS],
    tempo: u8,
    label: f32,
}

impl Sample {
    #[inline(always)]
    fn for_each_index(&self, mut visit: impl FnMut(usize)) {
        for (offset, &contents) in OFFSETS.iter().zip(&self.contents) {
            visit(offset + usize::from(contents));
        }
        visit(TEMPO_OFFSET + usize::from(self.tempo));
    }
}

/// Labelled boards, by stage.
#[derive(Default)]
pub struct Samples([Vec<Sample>; STAGES]);

impl Samples {
    pub fn add(&mut self, board: Board, label: f32) {
        let (features, empties) = (Features::of(board), board.empty_count());
        let contents = from_fn(|group| features.contents(group) as u16);
        let tempo = (empties as usize % TEMPO_SIZE) as u8;
        self.0[weights::stage(empties)].push(Sample { contents, tempo, label });
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// Says that a class of weights includes a part, with this sign.
struct Link {
    class: u32,
    part: u32,
    sign: f32,
}

pub struct Model {
    classes: Vec<u32>,
    class_count: usize,
    links: Vec<Link>,
    penalties: Vec<Penalty>,
}

impl Model {
    pub fn new() -> Self {
        let own = Penalty { size: 40.0, change: 200.0 };
        let color = Penalty { size: 10.0, change: 200.0 };
        let window = Penalty { size: 20.0, change: 400.0 };
        let (classes, class_count) = weights::classes();
        // The first parts are each class's own, and then those it shares with its swapped colors.
        let mut penalties = [vec![own; class_count], vec![color; class_count]].concat();
        let mut links: Vec<_> =
            (0..class_count as u32).map(|class| Link { class, part: class, sign: 1.0 }).collect();
        let mut offset = 0;
        for pattern in &PATTERNS {
            let (size, images) = (pattern.size(), pattern.mirror_images());
            let starts: Vec<_> = match pattern.squares.len().saturating_sub(WINDOW_SQUARES) {
                0 => vec![],
                last @ 1..=2 => vec![0, last],
                last => vec![0, last / 2, last],
            };
            let (first_window, window_size) = (penalties.len(), 3_usize.pow(WINDOW_SQUARES as u32));
            penalties.resize(first_window + starts.len() * window_size, window);
            for (index, &image) in images.iter().enumerate().filter(|(index, image)| index <= image)
            {
                let (class, swapped) =
                    (classes[offset + index], classes[offset + size - 1 - index]);
                if class != swapped {
                    let sign = if class < swapped { 1.0 } else { -1.0 };
                    links.push(Link { class, part: class_count as u32 + class.min(swapped), sign });
                }
                for (number, &start) in starts.iter().enumerate() {
                    for contents in [index, image] {
                        let seen = contents / 3_usize.pow(start as u32) % window_size;
                        let part = (first_window + number * window_size + seen) as u32;
                        links.push(Link { class, part, sign: 0.5 });
                    }
                }
            }
            offset += size;
        }
        Self { classes, class_count, links, penalties }
    }

    /// The weights that fit `samples` best, by class and knot, rounded for the file.
    pub fn fit(&self, samples: &Samples, iterations: usize, tick: impl Fn()) -> Vec<[i16; KNOTS]> {
        let nothing = vec![[0.0; KNOTS]; self.class_count];
        let counts = self.spread(samples, &nothing, |_, _| 1.0);
        let part_counts = self.to_parts(&counts, f32::abs);
        let precondition = |residual: &[Curve]| -> Vec<Curve> {
            let rows = residual.iter().zip(&part_counts).zip(&self.penalties);
            rows.map(|((row, counts), penalty)| penalty.solve(counts, row)).collect()
        };

        let mut parts = vec![[0.0; KNOTS]; self.penalties.len()];
        let labels = self.spread(samples, &nothing, |sample, _| sample.label);
        let mut residual = self.to_parts(&labels, |sign| sign);
        let mut direction = precondition(&residual);
        let mut progress = dot(&residual, &direction);
        for _ in 0..iterations {
            let pull = self.spread(samples, &self.to_classes(&direction), |_, sum| sum);
            let mut pull = self.to_parts(&pull, |sign| sign);
            for ((pull, curve), penalty) in pull.iter_mut().zip(&direction).zip(&self.penalties) {
                add(pull, 1.0, &penalty.gradient(curve));
            }
            let step = (progress / dot(&direction, &pull)) as f32;
            if !step.is_finite() {
                break;
            }
            add(parts.as_flattened_mut(), step, direction.as_flattened());
            add(residual.as_flattened_mut(), -step, pull.as_flattened());
            let mut next = precondition(&residual);
            let before = std::mem::replace(&mut progress, dot(&residual, &next));
            add(next.as_flattened_mut(), (progress / before) as f32, direction.as_flattened());
            direction = next;
            tick();
        }
        let scale = 1e-4 * samples.count() as f32;
        self.to_classes(&parts)
            .iter()
            .zip(&counts)
            .map(|(curve, uses)| round(curve, uses, scale))
            .collect()
    }

    fn to_classes(&self, parts: &[Curve]) -> Vec<Curve> {
        let mut classes = vec![[0.0; KNOTS]; self.class_count];
        for link in &self.links {
            add(&mut classes[link.class as usize], link.sign, &parts[link.part as usize]);
        }
        classes
    }

    fn to_parts(&self, classes: &[Curve], factor: impl Fn(f32) -> f32) -> Vec<Curve> {
        let mut parts = vec![[0.0; KNOTS]; self.penalties.len()];
        for link in &self.links {
            add(&mut parts[link.part as usize], factor(link.sign), &classes[link.class as usize]);
        }
        parts
    }

    /// Evaluates each sample with `weights`, and adds `amount` of that to every weight it uses.
    fn spread(
        &self,
        samples: &Samples,
        weights: &[Curve],
        amount: impl Fn(&Sample, f32) -> f32,
    ) -> Vec<Curve> {
        let mut totals = vec![[0.0; KNOTS]; self.class_count];
        // A weight lies beside its total, to share a cache line. The slack spares bounds checks.
        let mut table = vec![[0.0_f32; 2]; TABLE_SIZE + (1 << 16)];
        let table = &mut table[..TABLE_SIZE + (1 << 16)];
        for (stage, samples) in samples.0.iter().enumerate() {
            let knots = [stage / 2, stage.div_ceil(2)];
            for (cell, &class) in table.iter_mut().zip(&self.classes) {
                let curve = &weights[class as usize];
                *cell = [(curve[knots[0]] + curve[knots[1]]) / 2.0, 0.0];
            }
            for sample in samples {
                let mut sums = [0.0; 4];
                sample.for_each_index(|index| {
                    sums = [sums[1], sums[2], sums[3], sums[0] + table[index][0]];
                });
                let amount = amount(sample, sums.iter().sum());
                sample.for_each_index(|index| table[index][1] += amount);
            }
            for (cell, &class) in table.iter().zip(&self.classes) {
                knots.iter().for_each(|&knot| totals[class as usize][knot] += cell[1] / 2.0);
            }
        }
        totals
    }
}

impl Penalty {
    fn gradient(self, curve: &Curve) -> Curve {
        from_fn(|knot| {
            let neighbours = curve[knot.saturating_sub(1)] + curve[(knot + 1).min(KNOTS - 1)];
            self.size * curve[knot] + self.change * (2.0 * curve[knot] - neighbours)
        })
    }

    /// Solves one part's own tridiagonal system, as if no other part moved.
    fn solve(self, counts: &Curve, target: &Curve) -> Curve {
        let (mut ratios, mut solution) = ([0.0; KNOTS], [0.0; KNOTS]);
        let (mut ratio, mut value) = (0.0, 0.0);
        for knot in 0..KNOTS {
            let neighbours = if knot == 0 || knot == KNOTS - 1 { 1.0 } else { 2.0 };
            let pivot = counts[knot] + self.size + self.change * (neighbours - ratio);
            (ratio, value) = (self.change / pivot, (target[knot] + self.change * value) / pivot);
            (ratios[knot], solution[knot]) = (ratio, value);
        }
        for knot in (0..KNOTS - 1).rev() {
            solution[knot] += ratios[knot] * solution[knot + 1];
        }
        solution
    }
}

/// Rounds a weight's changes from knot to knot, more coarsely the less it is used, so that the file
/// spends its bytes where they count. A weight used `scale` times gets the finest step.
fn round(curve: &Curve, uses: &Curve, scale: f32) -> [i16; KNOTS] {
    const COARSEST: f32 = 32.0;
    let mut rounded = 0.0;
    from_fn(|knot| {
        let step = (scale / uses[knot]).sqrt().clamp(1.0, COARSEST);
        let step = (1 << (step as u32).ilog2()) as f32;
        rounded += ((curve[knot] * STEPS_PER_DISC as f32 - rounded) / step).round() * step;
        rounded as i16
    })
}

fn add(sum: &mut [f32], factor: f32, values: &[f32]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

fn dot(left: &[Curve], right: &[Curve]) -> f64 {
    left.as_flattened().iter().zip(right.as_flattened()).map(|(a, b)| f64::from(a * b)).sum()
}
