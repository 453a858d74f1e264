//! The evaluation's inner loop, which is most of a search's time, with and without SIMD.

use super::weights::{Head, UNITS};

pub use vector::Sums;

/// Plain loops, which native compilers turn into SIMD.
#[cfg(not(target_arch = "wasm32"))]
mod vector {
    use super::{Head, UNITS};

    #[derive(Default)]
    pub struct Sums([i16; UNITS]);

    impl Sums {
        #[inline(always)]
        pub fn add(&mut self, row: &[u8; UNITS]) {
            self.0 = std::array::from_fn(|unit| self.0[unit] + i16::from(row[unit]));
        }

        #[inline(always)]
        pub fn score(&self, head: &Head<i16>) -> i32 {
            super::score(|unit| self.0[unit], head)
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod vector {
    use super::{Head, UNITS};
    use bytemuck::cast;
    use std::arch::wasm32::*;

    pub struct Sums([v128; 2]);

    impl Default for Sums {
        fn default() -> Self {
            Self([i16x8_splat(0); 2])
        }
    }

    impl Sums {
        #[inline(always)]
        pub fn add(&mut self, row: &[u8; UNITS]) {
            let row: v128 = cast(*row);
            self.0[0] = i16x8_add(self.0[0], u16x8_extend_low_u8x16(row));
            self.0[1] = i16x8_add(self.0[1], u16x8_extend_high_u8x16(row));
        }

        #[inline(always)]
        pub fn score(&self, head: &Head<i16>) -> i32 {
            let [bias, above, below]: [[v128; 2]; 3] = cast([head.bias, head.above, head.below]);
            let zero = i16x8_splat(0);
            let half = |half: usize| {
                let sum = i16x8_add(self.0[half], bias[half]);
                let slope = v128_bitselect(above[half], below[half], i16x8_gt(sum, zero));
                i32x4_dot_i16x8(sum, slope)
            };
            cast::<_, [i32; 4]>(i32x4_add(half(0), half(1))).into_iter().fold(0, i32::wrapping_add)
        }
    }
}

/// Four sums to a word: those of the even bytes of each half of a row, and those of the odd.
#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
mod vector {
    use super::{Head, UNITS};

    #[derive(Default)]
    pub struct Sums([[u64; 2]; 2]);

    impl Sums {
        #[inline(always)]
        pub fn add(&mut self, row: &[u8; UNITS]) {
            const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
            for (sums, bytes) in self.0.iter_mut().zip(bytemuck::cast::<_, [u64; 2]>(*row)) {
                *sums = [sums[0] + (bytes & EVEN_BYTES), sums[1] + (bytes >> 8 & EVEN_BYTES)];
            }
        }

        #[inline(always)]
        pub fn score(&self, head: &Head<i16>) -> i32 {
            super::score(|unit| (self.0[unit / 8][unit % 2] >> (unit % 8 / 2 * 16)) as i16, head)
        }
    }
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn score(sum: impl Fn(usize) -> i16, head: &Head<i16>) -> i32 {
    (0..UNITS).fold(0, |total, unit| {
        let sum = sum(unit).wrapping_add(head.bias[unit]);
        let slope = if sum > 0 { head.above[unit] } else { head.below[unit] };
        total.wrapping_add(i32::from(sum) * i32::from(slope))
    })
}
