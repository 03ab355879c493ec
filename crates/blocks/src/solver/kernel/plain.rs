//! [`Mask`] in plain arrays, which the compiler turns into vectors as well as it can.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::solver::{
    mask::Mask,
    shape::{Large, Small},
};

#[derive(Clone, Copy)]
pub(in crate::solver) struct Plain<T, const N: usize>([T; N]);

impl<T: Copy, const N: usize> Plain<T, N> {
    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(T, T) -> T) -> Self {
        for x in 0..N {
            self.0[x] = join(self.0[x], other.0[x]);
        }
        self
    }

    #[inline(always)]
    fn map(self, change: impl Fn(T) -> T) -> Self {
        self.zip(self, |column, _| change(column))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<T: Copy + $name<Output = T>, const N: usize> $name for Plain<T, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, T::$method)
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

/// The last list is of every column but the first. A shift is spelt out from it, since a copy of
/// the slice would go through memory.
macro_rules! mask {
    ($shape:ident, $bits:ident, $signed:ident, $side:literal, [$($x:literal)*]) => {
        impl Mask for Plain<$bits, $side> {
            type Shape = $shape;

            #[inline(always)]
            fn load(columns: &[$bits; $side]) -> Self {
                Self(*columns)
            }

            #[inline(always)]
            fn columns(self) -> [$bits; $side] {
                self.0
            }

            #[inline(always)]
            fn each(number: i16) -> Self {
                Self([number as $bits; $side])
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self.zip(other, |a, b| a & !b)
            }

            #[inline(always)]
            fn up(self) -> Self {
                self.map(|column| column << 1)
            }

            #[inline(always)]
            fn down(self) -> Self {
                self.map(|column| column >> 1)
            }

            #[inline(always)]
            fn left(self) -> Self {
                Self([$(self.0[$x],)* 0])
            }

            #[inline(always)]
            fn right(self) -> Self {
                Self([0, $(self.0[$x - 1]),*])
            }

            #[inline(always)]
            fn vacant_columns(self) -> Self {
                self.map(|column| if column == 0 { $bits::MAX } else { 0 })
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.0.iter().fold(0, |any, column| any | column) == 0
            }

            #[inline(always)]
            fn first_column(self) -> usize {
                self.0.iter().position(|&column| column != 0).unwrap_or(0)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_each_column().sum() as u32
            }

            #[inline(always)]
            fn count_each_column(self) -> Self {
                self.map(|column| column.count_ones() as $bits)
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.zip(other, $bits::wrapping_add)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.zip(other, $bits::wrapping_sub)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.zip(other, $bits::wrapping_mul)
            }

            #[inline(always)]
            fn positive(self) -> Self {
                self.map(|column| (column as $signed).max(0) as $bits)
            }

            #[inline(always)]
            fn sum(self) -> i32 {
                self.0.iter().map(|&column| i32::from(column as $signed)).sum()
            }
        }
    };
}
mask!(Small, u16, i16, 16, [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]);
mask!(Large, u32, i32, 32, [
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
]);
