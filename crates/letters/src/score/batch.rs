//! How the portable kernel keeps its paths.

use std::ops::Range;

use bytemuck::Zeroable;

use crate::{board::MOST_TILES, trie::PLACE};

/// The most paths that are taken at once. Finishing a batch's descendants before the next
/// batch is what bounds memory, at one [`Level`] for each length of path.
pub const BATCH: usize = 256;
/// A path has at most eight extensions.
pub const ROOM: usize = BATCH * 8;
/// Columns a multiple of 4 kB apart would compete for the same few cache lines.
const COLUMN: usize = ROOM + 80;

/// Paths of one length, a column for each of their parts.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Level {
    /// The place of the path's node, under a byte with its last tile.
    pub ends: [u32; COLUMN],
    /// The tiles that were free before the last step, as a set in two halves. The second is kept
    /// only if the board is `WIDE`, with more than 32 tiles.
    pub free: [[u32; COLUMN]; 2],
}

/// Up to [`BATCH`] paths of a level.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    size: usize,
    ends: &'a [u32; BATCH],
    free: [&'a [u32; BATCH]; 2],
}

#[derive(Clone, Copy)]
pub struct Path {
    end: u32,
    free: [u32; 2],
}

impl Level {
    /// The first `count` paths.
    pub fn batches(&self, count: usize) -> impl Iterator<Item = Batch<'_>> {
        (0..count).step_by(BATCH).map_while(move |start| {
            let [low, high] = &self.free;
            Some(Batch {
                size: BATCH.min(count - start),
                ends: self.ends[start..].first_chunk()?,
                free: [low[start..].first_chunk()?, high[start..].first_chunk()?],
            })
        })
    }
}

impl Batch<'_> {
    pub fn indices(self) -> Range<usize> {
        0..self.size.min(BATCH)
    }

    pub fn path(self, index: usize) -> Path {
        Path {
            end: self.ends[index],
            free: [self.free[0][index], self.free[1][index]],
        }
    }
}

impl Path {
    pub fn place(self) -> usize {
        (self.end & PLACE) as usize
    }

    pub fn tile(self) -> usize {
        (self.end >> 24) as usize % MOST_TILES
    }

    /// The tiles that are not in the path. Bits beyond the board mean nothing.
    pub fn untouched<const WIDE: bool>(self) -> u64 {
        let high = if WIDE { self.free[1] } else { 0 };
        (u64::from(high) << 32 | u64::from(self.free[0])) & !(1 << self.tile())
    }
}
