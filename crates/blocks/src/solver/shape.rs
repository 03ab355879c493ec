//! The two sizes of board that the solver holds.

use std::fmt::Debug;

/// A size of board, and the types that are just big enough for it.
pub(super) trait Shape: Copy + 'static {
    /// A set of cells: bit `y` of element `x` is the cell (x, y).
    type Columns: Copy + Default + Debug + PartialEq + AsRef<[Self::Bits]> + AsMut<[Self::Bits]>;
    type Bits: Copy + Into<u32> + TryFrom<u32> + Default;
    /// Sets that spell each cell's code in binary. Code 0 is an empty cell, and colours follow.
    type Planes: Copy + Default + AsRef<[Self::Columns]> + AsMut<[Self::Columns]>;
    type Census: Census;

    const PLANES: usize;
    const COLOURS: usize;
    /// Whether the code after the colours' stands for a bomb or an eliminator.
    const HAS_SPECIALS: bool;
    /// Any score fits in this many.
    const SCORE_BITS: u32;
    /// Each column's `x`.
    const PLACES: Self::Columns;

    /// The whole of column `x`.
    fn column(x: usize) -> &'static Self::Columns;
    /// The whole of every column from `x` on.
    fn onwards(x: usize) -> &'static Self::Columns;
    /// The planes, 16 bytes at a time.
    fn words(planes: &Self::Planes) -> &[[u8; 16]];
}

/// How many blocks have each code.
pub(super) trait Census: Copy + Default {
    fn of(&self, code: usize) -> u32;
    fn add_one(&mut self, code: usize);
    fn less(self, code: usize, blocks: u32) -> Self;
    fn total(&self) -> u32;
}

/// Every board of the game: up to 15×15, in six colours.
#[derive(Clone, Copy)]
pub(super) struct Small;

/// Up to 25×25, in ten colours.
#[derive(Clone, Copy)]
pub(super) struct Large;

/// What the shapes do alike, for columns of `$bits` and as many of them.
macro_rules! columns_of {
    ($bits:ident) => {
        type Bits = $bits;
        type Columns = [$bits; $bits::BITS as usize];

        const PLACES: Self::Columns = {
            let (mut places, mut x) = ([0; $bits::BITS as usize], 0);
            while x < places.len() {
                places[x] = x as $bits;
                x += 1;
            }
            places
        };

        #[inline(always)]
        fn column(x: usize) -> &'static Self::Columns {
            columns_of!($bits, x, ==)
        }

        #[inline(always)]
        fn onwards(x: usize) -> &'static Self::Columns {
            columns_of!($bits, x, >=)
        }

        #[inline(always)]
        fn words(planes: &Self::Planes) -> &[[u8; 16]] {
            bytemuck::cast_slice(planes)
        }
    };
    ($bits:ident, $x:ident, $relation:tt) => {{
        const SIDE: usize = $bits::BITS as usize;
        static TABLE: [[$bits; SIDE]; SIDE] = {
            let (mut table, mut at) = ([[0; SIDE]; SIDE], 0);
            while at < SIDE * SIDE {
                if at % SIDE $relation at / SIDE {
                    table[at / SIDE][at % SIDE] = $bits::MAX;
                }
                at += 1;
            }
            table
        };
        &TABLE[$x % SIDE]
    }};
}

impl Shape for Small {
    columns_of!(u16);
    type Planes = [Self::Columns; 3];
    type Census = [u8; 8];

    const PLANES: usize = 3;
    const COLOURS: usize = 6;
    const HAS_SPECIALS: bool = true;
    const SCORE_BITS: u32 = 16;
}

impl Shape for Large {
    columns_of!(u32);
    type Planes = [Self::Columns; 4];
    type Census = [u16; 16];

    const PLANES: usize = 4;
    const COLOURS: usize = 10;
    const HAS_SPECIALS: bool = false;
    const SCORE_BITS: u32 = 20;
}

impl Census for [u8; 8] {
    #[inline(always)]
    fn of(&self, code: usize) -> u32 {
        self[code % 8].into()
    }

    fn add_one(&mut self, code: usize) {
        self[code] += 1;
    }

    #[inline(always)]
    fn less(self, code: usize, blocks: u32) -> Self {
        // One subtraction keeps the census in a register.
        (u64::from_le_bytes(self) - (u64::from(blocks) << (8 * code))).to_le_bytes()
    }

    fn total(&self) -> u32 {
        self.iter().copied().map(u32::from).sum()
    }
}

impl Census for [u16; 16] {
    #[inline(always)]
    fn of(&self, code: usize) -> u32 {
        self[code % 16].into()
    }

    fn add_one(&mut self, code: usize) {
        self[code] += 1;
    }

    #[inline(always)]
    fn less(mut self, code: usize, blocks: u32) -> Self {
        self[code % 16] -= blocks as u16;
        self
    }

    fn total(&self) -> u32 {
        self.iter().copied().map(u32::from).sum()
    }
}
