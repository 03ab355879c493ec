//! Follows a board's paths, a lane for each. Two steps take turns: `meet` fetches the nodes of new
//! paths and finds where each may go, and `extend` makes a new path of each of those options.

use bytemuck::Zeroable;

use super::{
    Vector,
    letters::{Letters, around},
};
use crate::{
    grid::Grid,
    score::ledger::Ledger,
    trie::{Node, PLACE},
};

/// The most open paths that are extended at once.
const BATCH: usize = 512;
/// A path has at most eight extensions, and the last vectors overhang.
const ROOM: usize = BATCH * 8 + 80;
/// The last index at which four vectors fit. One check against it spares one for each column.
const LAST: usize = ROOM - 32;
/// No node is laid out here, so a path to it is no word and leads nowhere.
const NOWHERE: u32 = 1;

/// One part of each of some paths.
type Column<const N: usize = ROOM> = [u32; N];

/// Paths that have just been made.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Fresh {
    place: Column,
    /// Filled in by `meet`.
    node: [Node; ROOM],
    /// The tiles that are not in the path, and those of them that touch its end.
    free: [Column; 2],
    near: [Column; 2],
}

/// Paths with somewhere to go.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Open {
    /// Of its node.
    link: Column,
    free: [Column; 2],
    /// The tiles that it has yet to be extended to.
    options: [Column; 2],
}

/// Paths that spell words, and have yet to be counted.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Words {
    place: Column<{ 2 * ROOM }>,
    free: [Column<{ 2 * ROOM }>; 2],
}

#[derive(Zeroable)]
#[repr(C)]
struct Paths {
    fresh: Fresh,
    open: Open,
    words: Words,
    letters: Letters,
}

pub struct Kernel {
    paths: Box<Paths>,
    /// Batches of open paths. The newest is finished first, which keeps them few.
    waiting: Vec<u32>,
}

impl Kernel {
    pub fn new() -> Self {
        Self {
            paths: bytemuck::zeroed_box(),
            waiting: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn search<V: Vector, const COVER: bool>(
        &mut self,
        board: &Grid,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        match board.width().max(board.height()) {
            ..=4 => self.search_square::<V, 4, 1, COVER>(board, ledger, worth),
            5 => self.search_square::<V, 5, 1, COVER>(board, ledger, worth),
            _ => self.search_square::<V, 8, 2, COVER>(board, ledger, worth),
        }
    }

    #[inline(always)]
    fn search_square<V: Vector, const SIDE: usize, const HALVES: usize, const COVER: bool>(
        &mut self,
        board: &Grid,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        let Self { paths, waiting } = self;
        waiting.clear();
        let mut fresh = paths.start::<V, SIDE, HALVES>(board, ledger.nodes[0]);
        let (mut open, mut words) = (0, 0);
        loop {
            ledger.paths += fresh;
            if ledger.is_swamped() {
                return;
            }
            (open, words) = paths.meet::<V, SIDE, HALVES, COVER>(ledger.nodes, fresh, open, words);
            if open == 0 || open > BATCH {
                open = paths.open.make_batch(open, HALVES, waiting);
            }
            if open == 0 || words > ROOM {
                paths.words.count::<HALVES, COVER>(words, ledger, worth);
                words = 0;
            }
            if open == 0 {
                break;
            }
            (fresh, open) = paths.extend::<V, SIDE, HALVES>(open);
        }
        if COVER {
            ledger.tally.covered = as_on_board(ledger.tally.covered, SIDE, board);
        }
    }
}

// Except on x86-64, where they must be inlined, the steps are functions of their own. Each then has
// all the registers, and a browser, which optimises a function only for its next call, soon does so.
impl Paths {
    /// Makes the paths of one tile, and returns how many.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    #[cfg_attr(not(target_arch = "x86_64"), inline(never))]
    fn start<V: Vector, const SIDE: usize, const HALVES: usize>(
        &mut self,
        board: &Grid,
        root: Node,
    ) -> usize {
        let Self { fresh, letters, .. } = self;
        letters.clear::<SIDE>();
        let mut count = 0;
        for (row, codes) in board.codes().chunks(board.width().into()).enumerate() {
            for (tile, &code) in (row * SIDE..).zip(codes) {
                letters.put(tile, code);
                fresh.place[count] = root.base() + u32::from(code);
                for half in 0..HALVES {
                    fresh.near[half][count] = (1_u64 << tile >> (32 * half)) as u32;
                }
                count += usize::from(root.has(1 << code));
            }
        }
        for at in (0..count).step_by(V::LANES) {
            let tile = load::<V, HALVES>(&fresh.near, at);
            fresh.step_to::<V, SIDE, HALVES>(at, [V::splat(u32::MAX); _], tile);
        }
        count
    }

    /// Adds each of the first `count` fresh paths to the `open` paths and the `words`, if it belongs
    /// there, and returns how many of those there then are.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    #[cfg_attr(not(target_arch = "x86_64"), inline(never))]
    fn meet<V: Vector, const SIDE: usize, const HALVES: usize, const COVER: bool>(
        &mut self,
        nodes: &[Node],
        count: usize,
        mut open: usize,
        mut words: usize,
    ) -> (usize, usize) {
        let fresh = &mut self.fresh;
        fresh.place[count..][..4 * V::LANES].fill(NOWHERE);
        // In a loop of their own, many fetches wait for memory at once.
        let padded = count.next_multiple_of(4 * V::LANES);
        let places = fresh.place[..padded].as_chunks::<16>().0;
        for (fetched, places) in fresh.node.as_chunks_mut::<16>().0.iter_mut().zip(places) {
            for (node, &place) in fetched.iter_mut().zip(places) {
                *node = nodes[place as usize];
            }
        }
        for first in (0..count).step_by(4 * V::LANES) {
            assert!(first <= LAST && words <= ROOM + LAST && open <= LAST);
            let (mut letters, mut links) = ([V::splat(0); 4], [V::splat(0); 4]);
            for part in 0..4 {
                let at = first + part * V::LANES;
                [letters[part], links[part]] = V::split(&fresh.node[at..]);
                let lanes = letters[part].signs();
                let places = V::load(&fresh.place[at..]);
                places.keep(lanes).store(&mut self.words.place[words..]);
                for half in 0..if COVER { HALVES } else { 0 } {
                    let free = V::load(&fresh.free[half][at..]);
                    free.keep(lanes).store(&mut self.words.free[half][words..]);
                }
                words += V::count(lanes);
            }
            let wanted = self.letters.showing::<V, SIDE, HALVES>(letters);
            for part in 0..4 {
                let at = first + part * V::LANES;
                let mut options = load::<V, HALVES>(&fresh.near, at);
                for half in 0..HALVES {
                    options[half] = options[half].and(wanted[half][part]);
                }
                open +=
                    (self.open).put(open, links[part], load(&fresh.free, at), options, V::LANES);
            }
        }
        (open, words)
    }

    /// Extends the first `count` open paths. Returns how many paths are fresh, and how many are
    /// still open.
    ///
    /// They are a queue: each takes one option, and goes to the back if it has another. The last
    /// few are left for the next turn, where they will have company in their vector.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    #[cfg_attr(not(target_arch = "x86_64"), inline(never))]
    fn extend<V: Vector, const SIDE: usize, const HALVES: usize>(
        &mut self,
        count: usize,
    ) -> (usize, usize) {
        let (mut front, mut back) = (0, count);
        while front + V::LANES < back {
            assert!(front.max(back) <= LAST);
            back += self.take_options::<V, SIDE, HALVES>(front, back, V::LANES);
            front += V::LANES;
        }
        let open = self.take_options::<V, SIDE, HALVES>(front, 0, back - front);
        (back, open)
    }

    /// Makes a fresh path from each of `size` open ones, at the same index. Those with options left
    /// are put at `back`, and counted.
    #[inline(always)]
    fn take_options<V: Vector, const SIDE: usize, const HALVES: usize>(
        &mut self,
        at: usize,
        back: usize,
        size: usize,
    ) -> usize {
        let link = V::load(&self.open.link[at..]);
        let free = load::<V, HALVES>(&self.open.free, at);
        let options = load::<V, HALVES>(&self.open.options, at);
        let (mut others, mut tile) = (options, options);
        // Taking 1 from the whole set clears its lowest bit.
        let mut borrow = V::splat(u32::MAX);
        for half in 0..HALVES {
            others[half] = options[half].and(options[half].add(borrow));
            tile[half] = options[half].xor(others[half]);
            borrow = options[half].equals(V::splat(0));
        }
        let kept = self.open.put(back, link, free, others, size);
        let code = self.letters.code::<V, SIDE, HALVES>(tile);
        let place = link.add(code).and(V::splat(PLACE));
        place.store(&mut self.fresh.place[at..]);
        self.fresh.step_to::<V, SIDE, HALVES>(at, free, tile);
        kept
    }
}

impl Fresh {
    #[inline(always)]
    fn step_to<V: Vector, const SIDE: usize, const HALVES: usize>(
        &mut self,
        at: usize,
        free: [V; HALVES],
        tile: [V; HALVES],
    ) {
        let around = around::<V, SIDE, HALVES>(tile);
        for half in 0..HALVES {
            let free = free[half].xor(tile[half]);
            free.store(&mut self.free[half][at..]);
            free.and(around[half]).store(&mut self.near[half][at..]);
        }
    }
}

impl Open {
    /// Writes those of the first `size` lanes that have options, and returns how many.
    #[inline(always)]
    fn put<V: Vector, const HALVES: usize>(
        &mut self,
        at: usize,
        link: V,
        free: [V; HALVES],
        options: [V; HALVES],
        size: usize,
    ) -> usize {
        let stuck = (options[0].or(options[HALVES - 1])).equals(V::splat(0));
        let lanes = stuck.xor(V::splat(u32::MAX)).signs() & ((1 << size) - 1);
        link.keep(lanes).store(&mut self.link[at..]);
        for half in 0..HALVES {
            free[half].keep(lanes).store(&mut self.free[half][at..]);
            (options[half].keep(lanes)).store(&mut self.options[half][at..]);
        }
        V::count(lanes)
    }

    /// Sets paths aside if `count` is more than a batch, or takes some back if it is 0. Returns how
    /// many there then are.
    fn make_batch(&mut self, mut count: usize, halves: usize, waiting: &mut Vec<u32>) -> usize {
        if count == 0 && !waiting.is_empty() {
            let start = waiting.len() - (1 + 2 * halves) * BATCH;
            for (column, kept) in self.columns(halves).zip(waiting[start..].chunks(BATCH)) {
                column[..BATCH].copy_from_slice(kept);
            }
            waiting.truncate(start);
            return BATCH;
        }
        while count > BATCH {
            count -= BATCH;
            for column in self.columns(halves) {
                waiting.extend_from_slice(&column[count..][..BATCH]);
            }
        }
        count
    }

    fn columns(&mut self, halves: usize) -> impl Iterator<Item = &mut Column> {
        let sets = (self.free[..halves].iter_mut()).chain(&mut self.options[..halves]);
        sets.chain([&mut self.link])
    }
}

impl Words {
    #[inline(never)]
    fn count<const HALVES: usize, const COVER: bool>(
        &self,
        count: usize,
        ledger: &mut Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        let [low, high] = &self.free;
        let paths = self.place[..count].iter().zip(low).zip(high);
        let words = paths.map(|((&place, &low), &high)| {
            let high = if HALVES == 2 { high } else { u32::MAX };
            (place as usize, u64::from(high) << 32 | u64::from(low))
        });
        ledger.count::<COVER>(words, worth);
    }
}

#[inline(always)]
fn load<V: Vector, const HALVES: usize>(columns: &[Column; 2], at: usize) -> [V; HALVES] {
    let mut sets = [V::splat(0); HALVES];
    for (set, column) in sets.iter_mut().zip(columns) {
        *set = V::load(&column[at..]);
    }
    sets
}

/// A set of the square's tiles, as the board numbers them.
fn as_on_board(tiles: u64, side: usize, board: &Grid) -> u64 {
    let width = usize::from(board.width());
    let row = |row: usize| (tiles >> (row * side) & ((1 << width) - 1)) << (row * width);
    (0..board.height().into()).fold(0, |set, index| set | row(index))
}
