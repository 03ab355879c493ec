//! A set of cells, as a vector with a lane for each column. The search is written once, on this.

use std::ops::{BitAnd, BitOr, BitXor};

use super::shape::Shape;

pub(super) type Columns<M> = <<M as Mask>::Shape as Shape>::Columns;

/// One number, repeated so that a plain load puts it in every lane.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Repeated(pub [i16; 16]);

impl Repeated {
    pub(super) const fn new(number: i16) -> Self {
        Self([number; 16])
    }
}

/// Every method must be inlined, so that it is compiled with the search's target features.
pub(super) trait Mask:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    type Shape: Shape;

    fn load(columns: &Columns<Self>) -> Self;
    fn columns(self) -> Columns<Self>;
    /// The same number in every column.
    fn each(number: i16) -> Self;
    fn without(self, other: Self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    /// The whole of each column that has none of these cells.
    fn vacant_columns(self) -> Self;
    fn is_empty(self) -> bool;
    /// The leftmost column that has a cell. The mask isn't empty.
    fn first_column(self) -> usize;
    fn count(self) -> u32;

    // These treat each column as a signed number.
    fn count_each_column(self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Nothing in place of each negative number.
    fn positive(self) -> Self;
    fn sum(self) -> i32;

    /// Numbers that add up to the count, each from one column or two.
    #[inline(always)]
    fn tally(self) -> Self {
        self.count_each_column()
    }

    /// The same as [`each`](Self::each).
    #[inline(always)]
    fn repeat(number: &Repeated) -> Self {
        Self::each(number.0[0])
    }

    /// Each column as a number, less one: its lowest cell goes, and all below that come in.
    #[inline(always)]
    fn borrow(self) -> Self {
        self.plus(Self::each(-1))
    }

    /// What is under each column's lowest cell, which is the whole of a column with none.
    #[inline(always)]
    fn beneath(self) -> Self {
        self.borrow().without(self)
    }

    /// The lowest cell of the leftmost column, alone.
    #[inline(always)]
    fn first(self) -> Self {
        self.without(self.borrow()) & Self::load(Self::Shape::column(self.first_column()))
    }
}
