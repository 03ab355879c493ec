//! Eight columns in a NEON register.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use bytemuck::cast;

pub(super) type Half = uint16x8_t;

macro_rules! neon {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),*) -> $out:ty $body:block)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name($($arg: $type),*) -> $out {
            // SAFETY: every arm64 system has NEON, and nothing here takes a pointer.
            unsafe { $body }
        }
    )*};
}

neon! {
    fn each(number: i16) -> Half { vdupq_n_u16(number as u16) }
    fn and(a: Half, b: Half) -> Half { vandq_u16(a, b) }
    fn or(a: Half, b: Half) -> Half { vorrq_u16(a, b) }
    fn xor(a: Half, b: Half) -> Half { veorq_u16(a, b) }
    fn without(a: Half, b: Half) -> Half { vbicq_u16(a, b) }
    fn plus(a: Half, b: Half) -> Half { vaddq_u16(a, b) }
    fn minus(a: Half, b: Half) -> Half { vsubq_u16(a, b) }
    fn times(a: Half, b: Half) -> Half { vmulq_u16(a, b) }
    fn positive(a: Half) -> Half { cast(vmaxq_s16(cast(a), vdupq_n_s16(0))) }
    fn up(a: Half) -> Half { vshlq_n_u16::<1>(a) }
    fn down(a: Half) -> Half { vshrq_n_u16::<1>(a) }
    fn vacant_columns(a: Half) -> Half { vceqzq_u16(a) }
    /// Eight of the sixteen columns, from the second of `a`.
    fn from_second(a: Half, b: Half) -> Half { vextq_u16::<1>(a, b) }
    /// Eight of the sixteen columns, from the last of `a`.
    fn from_last(a: Half, b: Half) -> Half { vextq_u16::<7>(a, b) }
    fn count_each_byte(a: Half) -> Half { cast(vcntq_u8(cast(a))) }
    fn add_byte_pairs(a: Half) -> Half { vpaddlq_u8(cast(a)) }
    fn is_empty(a: Half) -> bool { cast::<_, u64>(vqmovn_u16(a)) == 0 }

    fn count(a: Half, b: Half) -> u32 {
        vaddlvq_u8(vaddq_u8(vcntq_u8(cast(a)), vcntq_u8(cast(b)))).into()
    }

    fn sum(a: Half, b: Half) -> i32 {
        vaddvq_s32(vpadalq_s16(vpaddlq_s16(cast(a)), cast(b)))
    }

    fn first_column(a: Half, b: Half) -> usize {
        // A byte for each column, and then four bits.
        let bytes = vqmovn_high_u16(vqmovn_u16(a), b);
        let nibbles = vshrn_n_u16::<4>(cast(vtstq_u8(bytes, bytes)));
        cast::<_, u64>(nibbles).trailing_zeros() as usize / 4 % 16
    }
}
