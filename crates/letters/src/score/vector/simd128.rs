//! Vectors in WebAssembly.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_slice, pod_read_unaligned};

use super::{KEPT_BYTES, Vector};
use crate::trie::Node;

pub type Native = v128;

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
        [
            u32x4_shuffle::<0, 2, 4, 6>(first, second),
            u32x4_shuffle::<1, 3, 5, 7>(first, second),
        ]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        v128_and(self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        v128_or(self, other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        v128_xor(self, other)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        u32x4_add(self, other)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        u32x4_eq(self, other)
    }

    #[inline(always)]
    fn left(self, bits: u32) -> Self {
        u32x4_shl(self, bits)
    }

    #[inline(always)]
    fn right(self, bits: u32) -> Self {
        u32x4_shr(self, bits)
    }

    #[inline(always)]
    fn to_float(self) -> Self {
        f32x4_convert_i32x4(self)
    }

    #[inline(always)]
    fn signs(self) -> usize {
        usize::from(u32x4_bitmask(self)) % 16
    }

    #[inline(always)]
    fn count(lanes: usize) -> usize {
        lanes.count_ones() as usize
    }

    #[inline(always)]
    fn keep(self, lanes: usize) -> Self {
        u8x16_swizzle(self, Self::load(&KEPT_BYTES[lanes]))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        u8x16_swizzle(cast(*table), self)
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        [
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self, other),
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                self, other,
            ),
        ]
    }
}
