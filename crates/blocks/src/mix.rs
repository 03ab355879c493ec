//! Random boards with the blocks of Adventure. Endless replays by this, so it is frozen.

use adjoin_game::Rng;

use crate::{Board, Kind};

/// A board's size and colours, and how many it has of each other kind of block.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mix {
    pub width: u8,
    pub height: u8,
    pub colours: u8,
    pub bombs: u32,
    pub eliminators: u32,
    /// Rows and columns by turns.
    pub blasts: u32,
    pub wilds: u32,
    pub multipliers: u32,
    pub stones: u32,
    pub ice: u32,
    pub paints: u32,
    /// No more than there are columns.
    pub gems: u32,
}

impl Mix {
    pub(crate) fn board(&self, rng: &mut Rng) -> Board {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        let mut colour = || rng.below(self.colours.into()) as u8;
        let mut kinds = Vec::new();
        kinds.extend((0..self.bombs).map(|_| Kind::Bomb));
        kinds.extend((0..self.eliminators).map(|_| Kind::Eliminator(colour())));
        kinds.extend(
            [Kind::RowBlast, Kind::ColumnBlast]
                .iter()
                .cycle()
                .take(self.blasts as usize),
        );
        kinds.extend((0..self.wilds).map(|_| Kind::Wild));
        // Each of its own colour, since two in a group would dwarf every other tap.
        let first = u32::from(colour());
        let own = |n| ((first + n) % u32::from(self.colours)) as u8;
        kinds.extend((0..self.multipliers).map(|n| Kind::Multiplier(own(n))));
        kinds.extend((0..self.stones).map(|_| Kind::Stone));
        kinds.extend((0..self.ice).map(|_| Kind::Ice(colour())));
        kinds.extend((0..self.paints).map(|_| Kind::Paint(colour())));
        kinds.resize_with(
            width * height - self.gems as usize,
            || Kind::Plain(colour()),
        );
        rng.shuffle(&mut kinds);

        // Each gem has a column to itself, and starts in the upper half.
        let mut columns = Vec::from_iter(0..width);
        rng.shuffle(&mut columns);
        columns.truncate(self.gems as usize);
        columns.sort_unstable();
        for x in columns {
            let y = height - 1 - rng.index(height / 2);
            kinds.insert(x * height + y, Kind::Gem);
        }
        Board::full(self.width, self.height, &kinds)
    }
}
