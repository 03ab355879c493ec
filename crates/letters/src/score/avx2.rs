//! The kernel for x86-64 with AVX2. A vector's eight lanes are a tile's eight neighbours, so some
//! thirty instructions test them all and write out those that pass.

#![allow(
    unsafe_code,
    reason = "vector loads and stores; the benchmark shows the gain"
)]

use std::arch::x86_64::*;

use bytemuck::{Zeroable, cast};

use super::batch::{BATCH, Batch, Counts, Kernel, LOOK_AHEAD, Level};
use crate::{
    board::MOST_TILES,
    grid::Grid,
    reach::Reach,
    trie::{Node, PLACE, members},
};

/// Stands for the neighbours that a tile on the edge lacks.
const NO_TILE: u32 = MOST_TILES as u32;

/// All that the kernel knows of a tile.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(256))]
struct Surroundings {
    /// Each neighbour's bit among a node's letters.
    letter_bits: __m256i,
    /// A pair of bytes for each neighbour, its letter and its tile, in both halves.
    steps: __m256i,
    /// For each half of a set of tiles: each neighbour's bit, and all but this tile's own.
    tile_bits: [__m256i; 2],
    other_bits: [__m256i; 2],
    neighbours: __m256i,
}

/// Exists only where the processor has the instructions.
pub struct Avx2 {
    reach: Reach,
    tiles: [Surroundings; MOST_TILES],
}

/// For each set of neighbours, the shuffle that brings their `steps` to the front, each widened to
/// what it adds to a node's base to make a [`Level::ends`].
static CHOSEN: [__m256i; 256] = {
    const ZERO: u8 = 0x80;
    let mut table = [[[ZERO; 4]; 8]; 256];
    let mut lanes: usize = 1;
    while lanes < 256 {
        let last = lanes.ilog2() as u8;
        table[lanes] = table[lanes ^ 1 << last];
        table[lanes][lanes.count_ones() as usize - 1] = [2 * last, ZERO, ZERO, 2 * last + 1];
        lanes += 1;
    }
    // SAFETY: the types have one size, and any bits are a valid vector.
    unsafe { std::mem::transmute(table) }
};

impl Avx2 {
    pub fn detect() -> Option<Box<Self>> {
        let able = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        able.then(|| {
            Box::new(Self {
                reach: Reach::default(),
                tiles: [Zeroable::zeroed(); _],
            })
        })
    }

    fn reshape(&mut self, reach: Reach) {
        self.reach = reach;
        let bit = |tile: u32, half: u32| (1_u128 << tile >> half) as u32;
        for (tile, surroundings) in (0..).zip(&mut self.tiles) {
            let mut around = members(reach.around(1 << tile));
            let neighbours = [(); 8].map(|()| around.next().map_or(NO_TILE, u32::from));
            surroundings.neighbours = cast(neighbours);
            surroundings.tile_bits =
                [0, 32].map(|half| cast(neighbours.map(|other| bit(other, half))));
            surroundings.other_bits = [0, 32].map(|half| cast([!bit(tile, half); 8]));
        }
    }

    #[target_feature(enable = "avx2")]
    fn spread_letters(&mut self, letters: &[u8]) {
        let mut codes = [0; MOST_TILES + 1];
        for (code, &letter) in codes.iter_mut().zip(letters) {
            *code = letter.into();
        }
        for tile in &mut self.tiles[..letters.len()] {
            // SAFETY: no neighbour is above `NO_TILE`, the last index of `codes`.
            let codes = unsafe { _mm256_i32gather_epi32::<4>(codes.as_ptr(), tile.neighbours) };
            tile.letter_bits = _mm256_sllv_epi32(_mm256_set1_epi32(1), codes);
            let pairs = _mm256_or_si256(_mm256_slli_epi32::<8>(tile.neighbours), codes);
            tile.steps =
                _mm256_permute4x64_epi64::<0b10_00_10_00>(_mm256_packus_epi32(pairs, pairs));
        }
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn extend_batch<const WIDE: bool>(
        &self,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        words: &mut [u8; BATCH],
    ) -> Counts {
        let splat = |value: u32| _mm256_set1_epi32(value as i32);
        let (mut count, mut word_count) = (0, 0);
        let prefetch = |index| {
            let node = nodes.as_ptr().wrapping_add(batch.path(index).place());
            _mm_prefetch::<_MM_HINT_T0>(node.cast());
        };
        (0..LOOK_AHEAD).for_each(prefetch);
        for index in batch.indices() {
            prefetch(index + LOOK_AHEAD);
            let path = batch.path(index);
            let node = &nodes[path.place()];
            // SAFETY: `word_count` is at most `index`, which is below `BATCH`.
            unsafe { *words.get_unchecked_mut(word_count) = index as u8 };
            // As a byte, so that the whole of `letters` can go straight from memory to a vector.
            word_count += usize::from(bytemuck::bytes_of(node)[3] >> 7);

            let tile = &self.tiles[path.tile()];
            let mut free = _mm256_setzero_si256();
            for half in 0..=usize::from(WIDE) {
                let tiles = splat(path.free[half]);
                free = _mm256_or_si256(free, _mm256_and_si256(tiles, tile.tile_bits[half]));
                let left = _mm256_and_si256(tiles, tile.other_bits[half]);
                // SAFETY: `count` grows by at most 8 for each of at most `BATCH` paths.
                unsafe { store(&mut next.free[half], count, left) };
            }
            let wanted = _mm256_and_si256(splat(node.letters), tile.letter_bits);
            // A neighbour is open if neither of its lanes is 0.
            let open = _mm256_cmpgt_epi32(_mm256_min_epu32(wanted, free), _mm256_setzero_si256());
            let lanes = _mm256_movemask_ps(_mm256_castsi256_ps(open)) as u8;
            let steps = _mm256_shuffle_epi8(tile.steps, CHOSEN[usize::from(lanes)]);
            let base = _mm256_and_si256(splat(node.link), splat(PLACE));
            // SAFETY: as above.
            unsafe { store(&mut next.ends, count, _mm256_add_epi32(base, steps)) };
            count += lanes.count_ones() as usize;
        }
        Counts {
            extensions: count,
            words: word_count,
        }
    }
}

/// # Safety
/// `column` has eight items from `at` on.
#[target_feature(enable = "avx2")]
unsafe fn store(column: &mut [u32], at: usize, items: __m256i) {
    debug_assert!(at + 8 <= column.len());
    // SAFETY: the caller's promise.
    unsafe { _mm256_storeu_si256(column.as_mut_ptr().add(at).cast(), items) }
}

impl Kernel for Avx2 {
    fn load(&mut self, board: &Grid) {
        if self.reach != board.reach() {
            self.reshape(board.reach());
        }
        // SAFETY: `detect` found the instructions.
        unsafe { self.spread_letters(board.codes()) }
    }

    fn extend<const WIDE: bool>(
        &mut self,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        words: &mut [u8; BATCH],
    ) -> Counts {
        // SAFETY: `detect` found the instructions.
        unsafe { self.extend_batch::<WIDE>(nodes, batch, next, words) }
    }
}
