//! x86-64 with AVX2, BMI2 and POPCNT. A vector holds one board for each of the four axes.

use super::cpu::Cpu;
use bytemuck::cast;
use rules::bits::{INNER_COLUMNS, rays};
use rules::{Board, Square, SquareSet};
use std::arch::x86_64::*;

/// Proof that the processor has these instructions: only [`detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

pub fn detect() -> Option<Avx2> {
    let found = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    found.then_some(Avx2(()))
}

/// The step between neighbors along each axis, in the order of [`rays`].
const STEPS: [u64; 4] = [1, 8, 9, 7];

#[repr(align(64))]
struct Rays([[u64; 4]; 2]);

/// For each square, the rays that go up and those that go down.
static RAYS: [Rays; 64] = {
    let mut table = [const { Rays([[0; 4]; 2]) }; 64];
    let mut index = 0;
    while index < 64 {
        let square = Square::from_index(index as u32);
        table[index] = Rays([rays(square, 1), rays(square, -1)]);
        index += 1;
    }
    table
};

// SAFETY, for every block below: `self` proves that the processor has the instructions.
impl Avx2 {
    #[inline(always)]
    fn on_each_axis(self, squares: SquareSet) -> __m256i {
        unsafe { _mm256_set1_epi64x(squares.bits() as i64) }
    }

    #[inline(always)]
    fn on_any_axis(self, axes: __m256i) -> SquareSet {
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(axes), _mm256_extracti128_si256::<1>(axes));
            let one = _mm_or_si128(two, _mm_unpackhi_epi64(two, two));
            SquareSet::from_bits(_mm_cvtsi128_si64(one) as u64)
        }
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        let (own, other) = (self.on_each_axis(board.own), self.on_each_axis(board.other));
        let [up, down]: [__m256i; 2] = cast(RAYS[square.index()].0);
        self.on_any_axis(unsafe {
            let zero = _mm256_setzero_si256();
            let stops = _mm256_andnot_si256(other, up);
            let end = _mm256_and_si256(_mm256_and_si256(stops, own), _mm256_sub_epi64(zero, stops));
            // All the bits from the end upwards, or every bit if there is no end.
            let not_below = _mm256_sub_epi64(_mm256_cmpeq_epi64(end, zero), end);
            let upwards = _mm256_andnot_si256(not_below, up);

            // On a ray that goes down, the squares beyond the nearest stop are masked out.
            let mut hidden = _mm256_andnot_si256(other, down);
            for distance in [1, 2, 4] {
                let by = cast(STEPS.map(|step| distance * step));
                hidden = _mm256_or_si256(hidden, _mm256_srlv_epi64(hidden, by));
            }
            let run = _mm256_andnot_si256(hidden, down);
            let end =
                _mm256_and_si256(_mm256_srlv_epi64(run, cast(STEPS)), _mm256_and_si256(own, down));
            _mm256_or_si256(upwards, _mm256_andnot_si256(_mm256_cmpeq_epi64(end, zero), run))
        })
    }

    #[inline(always)]
    fn legal(self, board: Board) -> SquareSet {
        const PASSABLE: [u64; 4] = [INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS];
        let (own, other) = (self.on_each_axis(board.own), self.on_each_axis(board.other));
        let (one, two) = (cast(STEPS), cast(STEPS.map(|step| 2 * step)));
        let ends = unsafe {
            let through = _mm256_and_si256(other, cast(PASSABLE));
            let pairs_up = _mm256_and_si256(through, _mm256_sllv_epi64(through, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            let mut up = _mm256_and_si256(through, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(through, _mm256_srlv_epi64(own, one));
            up = _mm256_or_si256(up, _mm256_and_si256(through, _mm256_sllv_epi64(up, one)));
            down = _mm256_or_si256(down, _mm256_and_si256(through, _mm256_srlv_epi64(down, one)));
            for _ in 0..2 {
                up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, two)));
                down = _mm256_or_si256(
                    down,
                    _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, two)),
                );
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        self.on_any_axis(ends) & board.empty()
    }

    #[inline(always)]
    fn legal_on_both(self, [a, b]: [Board; 2]) -> [SquareSet; 2] {
        [self.legal(a), self.legal(b)]
    }
}
