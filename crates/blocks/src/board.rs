//! The board as the rules describe it. The solver has a faster one, tested against this.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Kind;

/// The most columns or rows that a board may have.
pub(crate) const MAX_SIDE: usize = 15;
pub(crate) const MAX_COLOURS: u8 = 6;

/// A place on the board: `x` from the left and `y` from the bottom, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(rename = "BlocksCell")]
pub struct Cell {
    pub x: u8,
    pub y: u8,
}

impl Cell {
    /// A step off the left or the bottom wraps to a cell that no board has.
    fn offset(self, dx: i8, dy: i8) -> Self {
        Self {
            x: self.x.wrapping_add_signed(dx),
            y: self.y.wrapping_add_signed(dy),
        }
    }

    pub(crate) fn sides(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(dx, dy)| self.offset(dx, dy))
    }

    pub(crate) fn three_by_three(self) -> impl Iterator<Item = Self> {
        (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| self.offset(dx, dy)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    /// Stays with the block as it falls and slides.
    pub id: u8,
    pub kind: Kind,
}

/// From the bottom up. It is an array so that a search can copy a board with one allocation.
type Column = [Option<Block>; MAX_SIDE];

/// A settled board. It is stored as its rows of text, top row first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Board {
    width: u8,
    height: u8,
    /// Left to right. None is empty.
    columns: Vec<Column>,
}

impl Board {
    /// The caller keeps to [`MAX_SIDE`] and [`MAX_COLOURS`].
    pub(crate) fn new(width: u8, height: u8, columns: Vec<Vec<Kind>>) -> Self {
        let mut ids = 0..=u8::MAX;
        let mut number = |column: Vec<Kind>| -> Column {
            let mut numbered = column.into_iter().zip(&mut ids);
            std::array::from_fn(|_| numbered.next().map(|(kind, id)| Block { id, kind }))
        };
        let filled = columns.into_iter().filter(|column| !column.is_empty());
        Self {
            width,
            height,
            columns: filled.map(&mut number).collect(),
        }
    }

    /// A full board, from its blocks column by column.
    pub(crate) fn full(width: u8, height: u8, kinds: &[Kind]) -> Self {
        let columns = kinds.chunks(height.into()).map(<[Kind]>::to_vec);
        Self::new(width, height, columns.collect())
    }

    pub(crate) fn width(&self) -> u8 {
        self.width
    }

    pub(crate) fn height(&self) -> u8 {
        self.height
    }

    /// How many blocks are left, specials included.
    pub(crate) fn count(&self) -> u32 {
        let height = |column: &Column| column.partition_point(Option::is_some) as u32;
        self.columns.iter().map(height).sum()
    }

    pub(crate) fn count_of(&self, is_counted: impl Fn(Kind) -> bool) -> u32 {
        let counted = self.blocks().filter(|(_, block)| is_counted(block.kind));
        counted.count() as u32
    }

    /// Whether it has only what the first rules had, which is all that the bitboards can hold.
    pub(crate) fn is_classic(&self) -> bool {
        let bombs = self.count_of(|kind| kind == Kind::Bomb);
        let eliminators = self.count_of(|kind| matches!(kind, Kind::Eliminator(_)));
        let plain = self.count_of(|kind| matches!(kind, Kind::Plain(_)));
        bombs <= 1 && eliminators <= 1 && plain + bombs + eliminators == self.count()
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<Block> {
        let column = self.columns.get(usize::from(cell.x))?;
        *column.get(usize::from(cell.y))?
    }

    pub(crate) fn kind(&self, cell: Cell) -> Option<Kind> {
        self.get(cell).map(|block| block.kind)
    }

    pub(crate) fn ids(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
        let blocks = cells.into_iter().filter_map(|cell| self.get(cell));
        blocks.map(|block| block.id).collect()
    }

    /// Column by column, from the bottom up.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        self.columns.iter().zip(0..).flat_map(|(column, x)| {
            let rows = column.iter().zip(0..);
            rows.map_while(move |(&block, y)| Some((Cell { x, y }, block?)))
        })
    }

    /// The same blocks from right to left. It plays the same, tap for [mirrored](Self::mirror) tap.
    pub(crate) fn mirrored(&self) -> Self {
        let mut board = self.clone();
        board.columns.reverse();
        board
    }

    /// Where a block is on the mirrored board.
    pub(crate) fn mirror(&self, Cell { x, y }: Cell) -> Cell {
        let x = (self.columns.len() as u8).saturating_sub(x + 1);
        Cell { x, y }
    }

    fn place(&mut self, cell: Cell) -> Option<&mut Option<Block>> {
        let column = self.columns.get_mut(usize::from(cell.x))?;
        column.get_mut(usize::from(cell.y))
    }

    pub(crate) fn change(&mut self, cell: Cell, kind: Kind) {
        if let Some(Some(block)) = self.place(cell) {
            block.kind = kind;
        }
    }

    /// Destroys blocks. Those above fall, a gem that reaches the floor leaves, and then columns
    /// slide left into wholly empty ones. Returns the ids of the gems that left.
    pub(crate) fn destroy(&mut self, cells: &[Cell]) -> Vec<u8> {
        let mut touched = [false; MAX_SIDE];
        for &cell in cells {
            if self.place(cell).and_then(Option::take).is_some() {
                touched[usize::from(cell.x)] = true;
            }
        }
        let mut gems = Vec::new();
        let columns = self.columns.iter_mut().zip(touched);
        for (column, _) in columns.filter(|&(_, touched)| touched) {
            let mut height = 0;
            for block in std::mem::take(column).into_iter().flatten() {
                if height == 0 && block.kind == Kind::Gem {
                    gems.push(block.id);
                } else {
                    column[height] = Some(block);
                    height += 1;
                }
            }
        }
        self.columns.retain(|column| column[0].is_some());
        gems
    }
}
