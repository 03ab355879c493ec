//! Eight columns in a WebAssembly vector.

use std::arch::wasm32::*;

pub(super) type Half = v128;

macro_rules! inlined {
    ($($function:item)*) => {$(
        #[inline(always)]
        $function
    )*};
}

inlined! {
    pub(super) fn each(number: i16) -> Half { i16x8_splat(number) }
    pub(super) fn and(a: Half, b: Half) -> Half { v128_and(a, b) }
    pub(super) fn or(a: Half, b: Half) -> Half { v128_or(a, b) }
    pub(super) fn xor(a: Half, b: Half) -> Half { v128_xor(a, b) }
    pub(super) fn without(a: Half, b: Half) -> Half { v128_andnot(a, b) }
    pub(super) fn plus(a: Half, b: Half) -> Half { i16x8_add(a, b) }
    pub(super) fn minus(a: Half, b: Half) -> Half { i16x8_sub(a, b) }
    pub(super) fn times(a: Half, b: Half) -> Half { i16x8_mul(a, b) }
    pub(super) fn positive(a: Half) -> Half { i16x8_max(a, each(0)) }
    pub(super) fn up(a: Half) -> Half { u16x8_shl(a, 1) }
    pub(super) fn down(a: Half) -> Half { u16x8_shr(a, 1) }
    pub(super) fn vacant_columns(a: Half) -> Half { u16x8_eq(a, each(0)) }
    /// Eight of the sixteen columns, from the second of `a`.
    pub(super) fn from_second(a: Half, b: Half) -> Half { u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(a, b) }
    /// Eight of the sixteen columns, from the last of `a`.
    pub(super) fn from_last(a: Half, b: Half) -> Half { u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(a, b) }
    pub(super) fn count_each_byte(a: Half) -> Half { u8x16_popcnt(a) }
    pub(super) fn add_byte_pairs(a: Half) -> Half { u16x8_extadd_pairwise_u8x16(a) }
    pub(super) fn is_empty(a: Half) -> bool { !v128_any_true(a) }

    pub(super) fn count(a: Half, b: Half) -> u32 {
        let [a, b, c, d]: [u64; 4] = bytemuck::cast([a, b]);
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    pub(super) fn sum(a: Half, b: Half) -> i32 {
        let four = i32x4_add(i32x4_extadd_pairwise_i16x8(a), i32x4_extadd_pairwise_i16x8(b));
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
    }

    pub(super) fn first_column(a: Half, b: Half) -> usize {
        let vacant = u8x16_eq(i8x16_narrow_i16x8(a, b), each(0));
        u8x16_bitmask(vacant).trailing_ones() as usize % 16
    }
}
