//! Eight columns in an SSE2 register, for an x86-64 without AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

pub(super) type Half = __m128i;

macro_rules! sse2 {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) -> $out:ty $body:block)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name($($arg: $type),*) -> $out {
            // SAFETY: every x86-64 has SSE2, and nothing here takes a pointer.
            unsafe { $body }
        }
    )*};
}

sse2! {
    fn each(number: i16) -> Half { _mm_set1_epi16(number) }
    fn and(a: Half, b: Half) -> Half { _mm_and_si128(a, b) }
    fn or(a: Half, b: Half) -> Half { _mm_or_si128(a, b) }
    fn xor(a: Half, b: Half) -> Half { _mm_xor_si128(a, b) }
    fn without(a: Half, b: Half) -> Half { _mm_andnot_si128(b, a) }
    fn plus(a: Half, b: Half) -> Half { _mm_add_epi16(a, b) }
    fn minus(a: Half, b: Half) -> Half { _mm_sub_epi16(a, b) }
    fn times(a: Half, b: Half) -> Half { _mm_mullo_epi16(a, b) }
    fn positive(a: Half) -> Half { _mm_max_epi16(a, each(0)) }
    fn up(a: Half) -> Half { _mm_slli_epi16::<1>(a) }
    fn down(a: Half) -> Half { _mm_srli_epi16::<1>(a) }
    fn vacant_columns(a: Half) -> Half { _mm_cmpeq_epi16(a, each(0)) }
    /// Eight of the sixteen columns, from the second of `a`.
    fn from_second(a: Half, b: Half) -> Half { or(_mm_srli_si128::<2>(a), _mm_slli_si128::<14>(b)) }
    /// Eight of the sixteen columns, from the last of `a`.
    fn from_last(a: Half, b: Half) -> Half { or(_mm_srli_si128::<14>(a), _mm_slli_si128::<2>(b)) }
    fn add_byte_pairs(a: Half) -> Half { plus(and(a, each(0xff)), _mm_srli_epi16::<8>(a)) }
    fn is_empty(a: Half) -> bool { _mm_movemask_epi8(vacant_columns(a)) == 0xffff }

    fn count_each_byte(a: Half) -> Half {
        let twos = minus(a, and(down(a), each(0x5555)));
        let fours = plus(and(twos, each(0x3333)), and(_mm_srli_epi16::<2>(twos), each(0x3333)));
        and(plus(fours, _mm_srli_epi16::<4>(fours)), each(0x0f0f))
    }

    fn count(a: Half, b: Half) -> u32 {
        let bytes = plus(count_each_byte(a), count_each_byte(b));
        let [low, high]: [u64; 2] = cast(_mm_sad_epu8(bytes, each(0)));
        (low + high) as u32
    }

    fn sum(a: Half, b: Half) -> i32 {
        let four = _mm_add_epi32(_mm_madd_epi16(a, each(1)), _mm_madd_epi16(b, each(1)));
        cast::<_, [i32; 4]>(four).iter().sum()
    }

    fn first_column(a: Half, b: Half) -> usize {
        let vacant = _mm_packs_epi16(vacant_columns(a), vacant_columns(b));
        _mm_movemask_epi8(vacant).trailing_ones() as usize % 16
    }
}
