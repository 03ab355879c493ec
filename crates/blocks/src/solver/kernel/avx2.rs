//! [`Mask`] in one AVX2 register. `docs/performance/blocks.md` has its gain over the portable one.
#![allow(unsafe_code)]

use std::{
    arch::x86_64::*,
    ops::{BitAnd, BitOr, BitXor},
};

use bytemuck::cast;

use super::{Plain, Work};
use crate::solver::{
    mask::{Mask, Repeated},
    shape::{Large, Small},
};

/// Does the work if this processor has AVX2, and says whether it did.
pub(super) fn small(work: &mut impl Work<Small>) -> bool {
    run::<Avx2>(work)
}

/// Likewise. The compiler makes the vectors.
pub(super) fn large(work: &mut impl Work<Large>) -> bool {
    run::<Plain<u32, 32>>(work)
}

fn run<M: Mask>(work: &mut impl Work<M::Shape>) -> bool {
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn run_detected<M: Mask>(work: &mut impl Work<M::Shape>) {
        work.with::<M>();
    }

    let detected = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    if detected {
        // SAFETY: the processor has just reported each feature that the function enables.
        unsafe { run_detected::<M>(work) };
    }
    detected
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: `Avx2` is private, and only `run` uses it, once AVX2 is detected. Nothing here
        // takes a pointer.
        unsafe { $intrinsics }
    };
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
}
operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Mask for Avx2 {
    type Shape = Small;

    #[inline(always)]
    fn load(columns: &[u16; 16]) -> Self {
        Self(cast(*columns))
    }

    #[inline(always)]
    fn columns(self) -> [u16; 16] {
        cast(self.0)
    }

    #[inline(always)]
    fn each(number: i16) -> Self {
        Self(avx2!(_mm256_set1_epi16(number)))
    }

    #[inline(always)]
    fn repeat(number: &Repeated) -> Self {
        Self(cast(number.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn up(self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, self.0)))
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self(avx2!(_mm256_srli_epi16::<1>(self.0)))
    }

    #[inline(always)]
    fn left(self) -> Self {
        Self(avx2!({
            let upper_half = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            _mm256_alignr_epi8::<2>(upper_half, self.0)
        }))
    }

    #[inline(always)]
    fn right(self) -> Self {
        Self(avx2!({
            let lower_half = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            _mm256_alignr_epi8::<14>(self.0, lower_half)
        }))
    }

    #[inline(always)]
    fn vacant_columns(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn first_column(self) -> usize {
        let vacant = avx2!(_mm256_movemask_epi8(self.vacant_columns().0));
        (vacant.trailing_ones() / 2 % 16) as usize
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [a, b, c, d]: [u64; 4] = cast(self.0);
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn count_each_column(self) -> Self {
        Self(avx2!({
            let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let table = _mm256_broadcastsi128_si256(table);
            let nibble = Self::each(0x0f0f);
            let high = Self(_mm256_srli_epi16::<4>(self.0));
            let low = _mm256_shuffle_epi8(table, (self & nibble).0);
            let high = _mm256_shuffle_epi8(table, (high & nibble).0);
            _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1))
        }))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn positive(self) -> Self {
        Self(avx2!(_mm256_max_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(avx2!(_mm256_mullo_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn sum(self) -> i32 {
        avx2!({
            let eight = _mm256_madd_epi16(self.0, Self::each(1).0);
            let upper = _mm256_extracti128_si256::<1>(eight);
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), upper);
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        })
    }
}
