//! The solver's board: three masks, which spell each cell's code in binary.

use super::mask::{Columns, Mask};
use crate::{Board, Cell, Kind};

/// Code 0 is an empty cell, codes 1 to 6 are the colours, and this is either special.
pub(super) const SPECIAL: usize = 7;

/// How many blocks have each code.
pub(super) type Census = [u8; 8];

pub(super) fn code(kind: Kind) -> usize {
    match kind {
        Kind::Plain(colour) => usize::from(colour) + 1,
        // A classic board has only a bomb and an eliminator besides.
        _ => SPECIAL,
    }
}

pub(super) fn pack(board: &Board) -> ([Columns; 3], Census) {
    let (mut planes, mut census) = ([[0; 16]; 3], [0; 8]);
    for (cell, block) in board.blocks() {
        let code = code(block.kind);
        census[code] += 1;
        for (bit, plane) in planes.iter_mut().enumerate() {
            plane[usize::from(cell.x)] |= ((code >> bit & 1) as u16) << cell.y;
        }
    }
    (planes, census)
}

#[inline(always)]
pub(super) fn first_cell(cells: impl Mask) -> Cell {
    let columns = cells.columns();
    let x = cells.first_column();
    let y = columns[x].trailing_zeros() as u8;
    Cell { x: x as u8, y }
}

/// The group that `seed` belongs to, among the blocks of one colour.
#[inline(always)]
pub(super) fn flood<M: Mask>(seed: M, colour: M) -> M {
    #[inline(always)]
    fn grow<M: Mask>(group: M, colour: M) -> M {
        let tall = (group | group.up() | group.down()) & colour;
        (tall | tall.left() | tall.right()) & colour
    }

    // Most groups are whole after two steps, and a spare step costs less than a missed branch.
    let mut group = grow(grow(seed, colour), colour);
    loop {
        let grown = grow(group, colour);
        if (grown ^ group).is_empty() {
            return group;
        }
        group = grow(grown, colour);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Bitboard<M>(M, M, M);

/// Which blocks match a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Bonds<M> {
    /// Every block but the specials.
    pub plain: M,
    pub with_below: M,
    pub with_left: M,
    /// Every block that is in a group.
    pub grouped: M,
}

macro_rules! shift {
    ($($direction:ident),*) => {$(
        #[inline(always)]
        pub(super) fn $direction(self) -> Self {
            Self(self.0.$direction(), self.1.$direction(), self.2.$direction())
        }
    )*};
}

impl<M: Mask> Bitboard<M> {
    shift!(up, down, right);

    #[inline(always)]
    pub(super) fn load([a, b, c]: &[Columns; 3]) -> Self {
        Self(M::load(a), M::load(b), M::load(c))
    }

    #[inline(always)]
    pub(super) fn planes(self) -> [Columns; 3] {
        [self.0.columns(), self.1.columns(), self.2.columns()]
    }

    #[inline(always)]
    pub(super) fn occupied(self) -> M {
        self.0 | self.1 | self.2
    }

    /// The blocks with a code from 1 to [`SPECIAL`].
    #[inline(always)]
    pub(super) fn with_code(self, code: usize) -> M {
        static CLEAR_BITS: [[Columns; 3]; 8] = {
            let mut table = [[[0; 16]; 3]; 8];
            let mut entry = 0;
            while entry < 24 {
                let (code, bit) = (entry / 3, entry % 3);
                table[code][bit] = [if code >> bit & 1 == 0 { u16::MAX } else { 0 }; 16];
                entry += 1;
            }
            table
        };
        let flip = Self::load(&CLEAR_BITS[code % 8]);
        (self.0 ^ flip.0) & (self.1 ^ flip.1) & (self.2 ^ flip.2)
    }

    /// The cells whose codes differ between the two boards.
    #[inline(always)]
    pub(super) fn unlike(self, other: Self) -> M {
        (self.0 ^ other.0) | (self.1 ^ other.1) | (self.2 ^ other.2)
    }

    #[inline(always)]
    pub(super) fn bonds(self) -> Bonds<M> {
        let plain = (self.0 ^ self.1) | (self.1 ^ self.2);
        let with_below = plain.without(self.unlike(self.up()));
        let with_left = plain.without(self.unlike(self.right()));
        Bonds {
            plain,
            with_below,
            with_left,
            grouped: with_below | with_below.down() | with_left | with_left.left(),
        }
    }

    #[inline(always)]
    pub(super) fn tappable(self) -> M {
        self.bonds().grouped | self.with_code(SPECIAL)
    }

    /// Destroys blocks, and settles the board.
    #[inline(always)]
    pub(super) fn destroy(mut self, mut cells: M) -> Self {
        loop {
            // Twice a turn, for the same reason as in `flood`.
            (self, cells) = self.destroy_lowest(cells);
            (self, cells) = self.destroy_lowest(cells);
            if cells.is_empty() {
                break;
            }
        }
        let floor = self.occupied() & M::rows(1);
        if floor.left().without(floor).is_empty() {
            self
        } else {
            Self::load(&slide(self.planes()))
        }
    }

    /// Destroys the lowest of `cells` in every column at once. The rest of them fall too.
    #[inline(always)]
    fn destroy_lowest(self, cells: M) -> (Self, M) {
        #[inline(always)]
        fn fall<M: Mask>(plane: M, unmoved: M) -> M {
            (plane & unmoved) | plane.down().without(unmoved)
        }

        let unmoved = cells.borrow().without(cells);
        let board = Self(
            fall(self.0, unmoved),
            fall(self.1, unmoved),
            fall(self.2, unmoved),
        );
        (board, (cells & cells.borrow()).down())
    }
}

fn slide(planes: [Columns; 3]) -> [Columns; 3] {
    let mut slid = [[0; 16]; 3];
    let mut to = 0;
    for from in 0..16 {
        for (slid, plane) in slid.iter_mut().zip(&planes) {
            slid[to % 16] = plane[from];
        }
        to += usize::from(planes[0][from] | planes[1][from] | planes[2][from] != 0);
    }
    slid
}
