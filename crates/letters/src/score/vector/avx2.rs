//! Vectors on x86-64, for the processors that have AVX2.

#![allow(unsafe_code, reason = "intrinsics; the benchmark shows the gain")]

use std::arch::x86_64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{Vector, kernel::Kernel, members_by_set};
use crate::{grid::Grid, score::ledger::Ledger, trie::Node};

/// Exists only where the processor has the instructions.
pub struct Vectors(Kernel);

impl Vectors {
    pub fn detect() -> Option<Self> {
        let able = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        able.then(|| Self(Kernel::new()))
    }

    pub fn search<const COVER: bool>(
        &mut self,
        board: &Grid,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        // SAFETY: `detect` found the instructions.
        unsafe { self.search_with_avx2::<COVER>(board, ledger, worth) }
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn search_with_avx2<const COVER: bool>(
        &mut self,
        board: &Grid,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        self.0.search::<Avx2, COVER>(board, ledger, worth);
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Runs intrinsics that take no pointer.
macro_rules! avx2 {
    ($work:expr) => {
        // SAFETY: the type is private, and only `search_with_avx2` uses it.
        unsafe { $work }
    };
}

static KEPT: [[u32; 8]; 256] = members_by_set();

impl Vector for Avx2 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(cast([value; 8]))
    }

    #[inline(always)]
    fn load(items: &[u32]) -> Self {
        Self(pod_read_unaligned(cast_slice(&items[..8])))
    }

    #[inline(always)]
    fn store(self, items: &mut [u32]) {
        items[..8].copy_from_slice(&cast::<_, [u32; 8]>(self.0));
    }

    #[inline(always)]
    fn split(nodes: &[Node]) -> [Self; 2] {
        let [a, b, c, d]: [__m128; 4] = pod_read_unaligned(cast_slice(&nodes[..8]));
        avx2!({
            let (first, second) = (_mm256_setr_m128(a, c), _mm256_setr_m128(b, d));
            [
                Self(cast(_mm256_shuffle_ps::<0b10_00_10_00>(first, second))),
                Self(cast(_mm256_shuffle_ps::<0b11_01_11_01>(first, second))),
            ]
        })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(avx2!(_mm256_xor_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        Self(avx2!(_mm256_sllv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srlv_epi32(self.0, Self::splat(bits).0)))
    }

    #[inline(always)]
    fn to_float(self) -> Self {
        Self(cast(avx2!(_mm256_cvtepi32_ps(self.0))))
    }

    #[inline(always)]
    fn signs(self) -> usize {
        avx2!(_mm256_movemask_ps(cast(self.0))) as usize
    }

    #[inline(always)]
    fn count(lanes: usize) -> usize {
        lanes.count_ones() as usize
    }

    #[inline(always)]
    fn keep(self, lanes: usize) -> Self {
        let order = Self::load(&KEPT[lanes]);
        Self(avx2!(_mm256_permutevar8x32_epi32(self.0, order.0)))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        let table = avx2!(_mm256_broadcastsi128_si256(cast(*table)));
        Self(avx2!(_mm256_shuffle_epi8(table, self.0)))
    }

    /// A shuffle gives 0 only for a byte whose top bit is set.
    #[inline(always)]
    fn look_up_or_zero(self, table: &[u8; 16]) -> Self {
        Self(avx2!(_mm256_adds_epu8(self.0, _mm256_set1_epi8(0x70)))).look_up(table)
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            Self(avx2!(_mm256_unpacklo_epi8(self.0, other.0))),
            Self(avx2!(_mm256_unpackhi_epi8(self.0, other.0))),
        ]
    }
}
