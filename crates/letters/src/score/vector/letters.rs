//! A board's letters, as tables of 16 bytes, which is what a vector can look things up in.
//!
//! The board lies in the corner of a square of `SIDE` 4, 5 or 8, and its tiles are numbered as the
//! square's, so that a neighbour is a constant shift away. A set of tiles takes `HALVES` lanes.

use bytemuck::Zeroable;

use super::Vector;

/// A node's letters are looked up four at a time.
const GROUPS: usize = 7;

#[derive(Clone, Copy, Zeroable)]
pub struct Letters {
    /// For each byte of a set of tiles, each group of letters and each subset of it, the tiles that
    /// show one of them.
    showing: [[u128; GROUPS]; 8],
    /// By tile.
    codes: [[u8; 16]; 4],
}

/// For each tile in a byte and each letter in a group, what it adds to [`Letters::showing`].
static SHOWN: [[u128; 4]; 8] = {
    let mut table = [[0; 4]; 8];
    let mut index = 0;
    while index < 8 * 4 * 16 {
        let (tile, letter, subset) = (index / 64, index / 16 % 4, index % 16);
        table[tile][letter] |= (subset as u128 >> letter & 1) << (8 * subset + tile);
        index += 1;
    }
    table
};

impl Letters {
    #[inline(always)]
    pub fn clear<const SIDE: usize>(&mut self) {
        self.showing[..(SIDE * SIDE).div_ceil(8)].fill(Zeroable::zeroed());
    }

    #[inline(always)]
    pub fn put(&mut self, tile: usize, code: u8) {
        self.codes.as_flattened_mut()[tile] = code;
        let code = usize::from(code);
        self.showing[tile / 8][code / 4] |= SHOWN[tile % 8][code % 4];
    }

    /// The code on the one tile of each lane's set.
    #[inline(always)]
    pub(super) fn code<V: Vector, const SIDE: usize, const HALVES: usize>(
        &self,
        tile: [V; HALVES],
    ) -> V {
        // A power of two, as a float, has 127 more than its logarithm from bit 23 on.
        let mut number = tile[0].or(tile[HALVES - 1]).to_float().right(23);
        if HALVES == 2 {
            number = number.add(tile[0].equals(V::splat(0)).and(V::splat(32)));
        }
        let mut code = V::splat(0);
        for (sixteen, codes) in (0..).zip(&self.codes[..(SIDE * SIDE).div_ceil(16)]) {
            // The upper bytes are put beyond the table.
            let index = number.add(V::splat(0xc0c0_c000 - 127 - 16 * sixteen));
            code = code.or(index.look_up_or_zero(codes));
        }
        code
    }

    /// For four vectors of nodes' letters, the tiles that show any of each lane's.
    #[inline(always)]
    pub(super) fn showing<V: Vector, const SIDE: usize, const HALVES: usize>(
        &self,
        letters: [V; 4],
    ) -> [[V; 4]; HALVES] {
        // Now the first vector has every lane's first byte, and so on.
        let bytes = riffle(riffle(riffle(riffle(letters))));
        let mut subsets = [V::splat(0); GROUPS];
        for (group, subset) in subsets.iter_mut().enumerate() {
            let shifted = bytes[group / 2].right(group as u32 % 2 * 4);
            *subset = shifted.and(V::splat(0x0f0f_0f0f));
        }
        let mut sets = [[V::splat(0); 4]; HALVES];
        for (byte, groups) in self.showing[..(SIDE * SIDE).div_ceil(8)].iter().enumerate() {
            let tiles = &mut sets[byte / 4][byte % 4];
            for (subset, table) in subsets.iter().zip(groups) {
                *tiles = tiles.or(subset.look_up(&table.to_le_bytes()));
            }
        }
        for half in &mut sets {
            *half = riffle(riffle(*half));
        }
        sets
    }
}

/// A perfect shuffle of 64 bytes. Six of them put the bytes back as they were.
#[inline(always)]
fn riffle<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let ([a, b], [c, d]) = (a.zip(c), b.zip(d));
    [a, b, c, d]
}

/// The one tile of each lane's set and those that touch it, with strays beyond the square.
#[inline(always)]
pub(super) fn around<V: Vector, const SIDE: usize, const HALVES: usize>(
    tile: [V; HALVES],
) -> [V; HALVES] {
    let side = SIDE as u32;
    let inner = V::splat(const { !left_edge(SIDE) });
    // No two of these overlap, and NEON can shift and add at once.
    let mut rows = tile;
    for row in &mut rows {
        *row = row.add(row.left(1).and(inner)).add(row.and(inner).right(1));
    }
    let mut around = rows;
    for half in &mut around {
        *half = half.add(half.left(side)).add(half.right(side));
    }
    if HALVES == 2 {
        around[0] = around[0].add(rows[1].left(32 - side));
        around[1] = around[1].add(rows[0].right(32 - side));
    }
    around
}

const fn left_edge(side: usize) -> u32 {
    let (mut edge, mut tile) = (0, 0);
    while tile < 32 {
        edge |= 1 << tile;
        tile += side;
    }
    edge
}
