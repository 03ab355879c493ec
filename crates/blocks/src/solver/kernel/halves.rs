//! [`Mask`] in 128-bit vectors of eight columns each, for NEON, WebAssembly and SSE2 alike.

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::cast;

use super::half::{self, Half};
use crate::solver::{
    mask::{Mask, Repeated},
    shape::Small,
};

/// With `N` = 1, the right half is taken to be empty, and the compiler drops all work on it.
#[derive(Clone, Copy)]
pub(super) struct Halves<const N: usize>(Half, Half);

impl<const N: usize> Halves<N> {
    #[inline(always)]
    fn new(left: Half, right: Half) -> Self {
        Self(left, if N == 1 { half::each(0) } else { right })
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(Half, Half) -> Half) -> Self {
        Self::new(join(self.0, other.0), join(self.1, other.1))
    }

    #[inline(always)]
    fn map(self, change: impl Fn(Half) -> Half) -> Self {
        Self::new(change(self.0), change(self.1))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $join:ident) => {
        impl<const N: usize> $name for Halves<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, half::$join)
            }
        }
    };
}
operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

macro_rules! on_each_half {
    ($($one:ident),*; $($two:ident),*) => {
        $(#[inline(always)]
        fn $one(self) -> Self {
            self.map(half::$one)
        })*
        $(#[inline(always)]
        fn $two(self, other: Self) -> Self {
            self.zip(other, half::$two)
        })*
    };
}

impl<const N: usize> Mask for Halves<N> {
    type Shape = Small;

    on_each_half!(up, down, vacant_columns, positive; without, plus, minus, times);

    #[inline(always)]
    fn load(columns: &[u16; 16]) -> Self {
        let [left, right] = cast(*columns);
        Self::new(left, right)
    }

    #[inline(always)]
    fn columns(self) -> [u16; 16] {
        cast([self.0, self.1])
    }

    #[inline(always)]
    fn each(number: i16) -> Self {
        Self::new(half::each(number), half::each(number))
    }

    #[inline(always)]
    fn repeat(number: &Repeated) -> Self {
        let [half, _] = cast(number.0);
        Self::new(half, half)
    }

    #[inline(always)]
    fn left(self) -> Self {
        let none = half::each(0);
        Self::new(
            half::from_second(self.0, self.1),
            half::from_second(self.1, none),
        )
    }

    #[inline(always)]
    fn right(self) -> Self {
        let none = half::each(0);
        Self::new(
            half::from_last(none, self.0),
            half::from_last(self.0, self.1),
        )
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        half::is_empty(half::or(self.0, self.1))
    }

    #[inline(always)]
    fn first_column(self) -> usize {
        half::first_column(self.0, self.1)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        half::count(self.0, self.1)
    }

    #[inline(always)]
    fn count_each_column(self) -> Self {
        self.map(half::count_each_byte).map(half::add_byte_pairs)
    }

    #[inline(always)]
    fn tally(self) -> Self {
        let counts = self.map(half::count_each_byte);
        let folded = half::plus(counts.0, counts.1);
        Self(half::add_byte_pairs(folded), half::each(0))
    }

    #[inline(always)]
    fn sum(self) -> i32 {
        half::sum(self.0, self.1)
    }
}
