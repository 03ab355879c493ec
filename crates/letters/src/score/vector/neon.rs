//! Vectors on arm64.

#![allow(unsafe_code, reason = "intrinsics; the benchmark shows the gain")]

use std::arch::aarch64::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{KEPT_BYTES, Vector};
use crate::trie::Node;

pub type Native = uint32x4_t;

/// Runs intrinsics that take no pointer.
macro_rules! neon {
    ($work:expr) => {
        // SAFETY: this file is compiled only for targets that have NEON.
        unsafe { $work }
    };
}

impl Vector for Native {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        cast([value; 4])
    }

    #[inline(always)]
    fn load(items: &[u32]) -> Self {
        pod_read_unaligned(cast_slice(&items[..4]))
    }

    #[inline(always)]
    fn store(self, items: &mut [u32]) {
        items[..4].copy_from_slice(&cast::<_, [u32; 4]>(self));
    }

    #[inline(always)]
    fn split(nodes: &[Node]) -> [Self; 2] {
        let [first, second] = pod_read_unaligned(cast_slice(&nodes[..4]));
        neon!([vuzp1q_u32(first, second), vuzp2q_u32(first, second)])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        neon!(vandq_u32(self, other))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        neon!(vorrq_u32(self, other))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        neon!(veorq_u32(self, other))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        neon!(vaddq_u32(self, other))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        neon!(vceqq_u32(self, other))
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        neon!(vshlq_u32(self, vdupq_n_s32(bits as i32)))
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        neon!(vshlq_u32(self, vdupq_n_s32(-(bits as i32))))
    }

    #[inline(always)]
    fn to_float(self) -> Self {
        cast(neon!(vcvtq_f32_s32(cast(self))))
    }

    #[inline(always)]
    fn signs(self) -> usize {
        let bits = neon!(vcltzq_s32(cast(self))).and(cast([1_u32, 2, 4, 8]));
        neon!(vaddvq_u32(bits)) as usize % 16
    }

    #[inline(always)]
    fn count(lanes: usize) -> usize {
        // Counting bits would take a trip to a vector and back.
        static COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        usize::from(COUNTS[lanes]) % 8
    }

    #[inline(always)]
    fn keep(self, lanes: usize) -> Self {
        Self::load(&KEPT_BYTES[lanes]).look_up(&cast(self))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        cast(neon!(vqtbl1q_u8(cast(*table), cast(self))))
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        let (a, b) = (cast(self), cast(other));
        cast(neon!([vzip1q_u8(a, b), vzip2q_u8(a, b)]))
    }
}
