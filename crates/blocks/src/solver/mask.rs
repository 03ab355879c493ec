//! A set of cells as sixteen columns of sixteen bits, which is one AVX2 register or two of NEON's.

use std::ops::{BitAnd, BitOr, BitXor};

/// Bit `y` of element `x` is the cell (x, y).
pub(super) type Columns = [u16; 16];

/// Every method must be inlined, so that it is compiled with the search's target features.
pub(super) trait Mask:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn load(columns: &Columns) -> Self;
    fn columns(self) -> Columns;
    /// The same rows in every column.
    fn rows(bits: u16) -> Self;
    fn without(self, other: Self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    /// Each column as a number, less one: its lowest cell goes, and all below that come in.
    fn borrow(self) -> Self;
    /// The whole of each column that has none of these cells.
    fn vacant_columns(self) -> Self;
    fn is_empty(self) -> bool;
    /// The leftmost column that has a cell. The mask isn't empty.
    fn first_column(self) -> usize;
    fn count(self) -> u32;

    // These treat each column as a signed number.
    fn count_each_column(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn sum(self) -> i32;

    /// The lowest cell of the leftmost column, alone.
    #[inline(always)]
    fn first(self) -> Self {
        self.without(self.borrow()) & Self::load(&WHOLE_COLUMN[self.first_column()])
    }
}

/// Plain arrays, which the compiler turns into whatever vectors the target has.
#[derive(Clone, Copy)]
pub(super) struct Portable(Columns);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, join: impl Fn(u16, u16) -> u16) -> Self {
        for x in 0..16 {
            self.0[x] = join(self.0[x], other.0[x]);
        }
        self
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u16) -> u16) -> Self {
        self.zip(self, |column, _| change(column))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u16::$method)
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Mask for Portable {
    #[inline(always)]
    fn load(columns: &Columns) -> Self {
        Self(*columns)
    }

    #[inline(always)]
    fn columns(self) -> Columns {
        self.0
    }

    #[inline(always)]
    fn rows(bits: u16) -> Self {
        Self([bits; 16])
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
        // Spelt out, since a copy of the slice would go through memory.
        let [_, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.0;
        Self([b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, 0])
    }

    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, _] = self.0;
        Self([0, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o])
    }

    #[inline(always)]
    fn borrow(self) -> Self {
        self.map(|column| column.wrapping_sub(1))
    }

    #[inline(always)]
    fn vacant_columns(self) -> Self {
        self.map(|column| if column == 0 { u16::MAX } else { 0 })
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
        self.map(|column| column.count_ones() as u16)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_mul)
    }

    #[inline(always)]
    fn sum(self) -> i32 {
        self.0.iter().map(|&column| i32::from(column as i16)).sum()
    }
}

static WHOLE_COLUMN: [Columns; 16] = {
    let mut masks = [[0; 16]; 16];
    let mut x = 0;
    while x < 16 {
        masks[x][x] = u16::MAX;
        x += 1;
    }
    masks
};
