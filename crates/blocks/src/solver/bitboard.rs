//! The solver's board: masks which spell each cell's code in binary.

use super::{
    mask::{Mask, Repeated},
    shape::Shape,
};
use crate::{Cell, Kind};

/// On a small board, codes 1 to 6 are the colours, and this is either special.
pub(super) const SPECIAL: usize = 7;

pub(super) fn code(kind: Kind) -> usize {
    match kind {
        Kind::Plain(colour) => usize::from(colour) + 1,
        // A classic board has only a bomb and an eliminator besides.
        _ => SPECIAL,
    }
}

#[inline(always)]
pub(super) fn first_cell(cells: impl Mask) -> Cell {
    let columns = cells.columns();
    let x = cells.first_column();
    let column: u32 = columns.as_ref()[x].into();
    let y = column.trailing_zeros() as u8;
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

/// A shape with three planes leaves the last empty, and the compiler drops it.
#[derive(Clone, Copy)]
pub(super) struct Bitboard<M>(M, M, M, M);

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

impl<M: Mask> Bonds<M> {
    /// The foot of each upright run of one colour.
    #[inline(always)]
    pub(super) fn runs(self) -> M {
        self.plain.without(self.with_below)
    }

    /// A cell for each two runs that touch. Runs, less links, count the groups and lone blocks.
    #[inline(always)]
    pub(super) fn links(self) -> M {
        self.with_left
            .without(self.with_left.up() & self.with_below)
    }

    #[inline(always)]
    pub(super) fn lone(self) -> M {
        self.plain.without(self.grouped)
    }
}

/// Makes a board from an expression of each plane.
macro_rules! each_plane {
    ($board:expr, |$plane:ident| $changed:expr) => {{
        let Bitboard(a, b, c, d) = $board;
        Bitboard(
            {
                let $plane = a;
                $changed
            },
            {
                let $plane = b;
                $changed
            },
            {
                let $plane = c;
                $changed
            },
            if M::Shape::PLANES == 4 {
                let $plane = d;
                $changed
            } else {
                d
            },
        )
    }};
}

macro_rules! shift {
    ($($direction:ident),*) => {$(
        #[inline(always)]
        pub(super) fn $direction(self) -> Self {
            each_plane!(self, |plane| plane.$direction())
        }
    )*};
}

impl<M: Mask> Bitboard<M> {
    shift!(up, down, right);

    #[inline(always)]
    pub(super) fn load(planes: &<M::Shape as Shape>::Planes) -> Self {
        let planes = planes.as_ref();
        let last = match planes.get(3) {
            Some(plane) => M::load(plane),
            None => M::each(0),
        };
        Self(
            M::load(&planes[0]),
            M::load(&planes[1]),
            M::load(&planes[2]),
            last,
        )
    }

    #[inline(always)]
    pub(super) fn planes(self) -> <M::Shape as Shape>::Planes {
        let mut planes = <M::Shape as Shape>::Planes::default();
        let places = planes.as_mut();
        places[0] = self.0.columns();
        places[1] = self.1.columns();
        places[2] = self.2.columns();
        if let Some(place) = places.get_mut(3) {
            *place = self.3.columns();
        }
        planes
    }

    #[inline(always)]
    pub(super) fn occupied(self) -> M {
        self.0 | self.1 | self.2 | self.3
    }

    /// The blocks with a code other than 0.
    #[inline(always)]
    pub(super) fn with_code(self, code: usize) -> M {
        static CLEAR_BITS: [[Repeated; 4]; 16] = {
            let mut table = [[Repeated::new(0); 4]; 16];
            let mut entry = 0;
            while entry < 64 {
                let (code, bit) = (entry / 4, entry % 4);
                table[code][bit] = Repeated::new((code >> bit & 1) as i16 - 1);
                entry += 1;
            }
            table
        };
        let [a, b, c, d] = &CLEAR_BITS[code % 16];
        let cells = (self.0 ^ M::repeat(a)) & (self.1 ^ M::repeat(b)) & (self.2 ^ M::repeat(c));
        match M::Shape::PLANES {
            4 => cells & (self.3 ^ M::repeat(d)),
            _ => cells,
        }
    }

    /// The cells whose codes differ between the two boards.
    #[inline(always)]
    pub(super) fn unlike(self, other: Self) -> M {
        (self.0 ^ other.0) | (self.1 ^ other.1) | (self.2 ^ other.2) | (self.3 ^ other.3)
    }

    #[inline(always)]
    pub(super) fn bonds(self) -> Bonds<M> {
        let plain = match M::Shape::HAS_SPECIALS {
            true => (self.0 ^ self.1) | (self.1 ^ self.2),
            false => self.occupied(),
        };
        let with_below = plain.without(self.unlike(self.up()));
        let with_left = plain.without(self.unlike(self.right()));
        Bonds {
            plain,
            with_below,
            with_left,
            grouped: with_below | with_below.down() | with_left | with_left.left(),
        }
    }

    /// Those of `cells` that a fall of one cell could give a partner.
    #[inline(always)]
    pub(super) fn near_a_partner(self, cells: M) -> M {
        let shifted = self.right();
        let rising = cells.without(self.unlike(shifted.up()));
        let sinking = cells.without(self.unlike(shifted.down()));
        let split = cells.without(self.unlike(self.up().up()));
        rising | sinking | (rising.down() | sinking.up()).left() | split | split.down().down()
    }

    #[inline(always)]
    pub(super) fn tappable(self) -> M {
        let bonds = self.bonds();
        bonds.grouped | self.occupied().without(bonds.plain)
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
        loop {
            let floor = self.occupied() & M::each(1);
            let gaps = floor.left().without(floor);
            if gaps.is_empty() {
                return self;
            }
            let moved = M::load(M::Shape::onwards(gaps.first_column()));
            self = each_plane!(self, |plane| plane.without(moved) | (plane.left() & moved));
        }
    }

    /// Destroys the lowest of `cells` in every column at once. The rest of them fall too.
    #[inline(always)]
    fn destroy_lowest(self, cells: M) -> (Self, M) {
        let unmoved = cells.beneath();
        let board = each_plane!(self, |plane| (plane & unmoved)
            | plane.down().without(unmoved));
        (board, (cells & cells.borrow()).down())
    }
}
