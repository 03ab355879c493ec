//! The kernel for processors with vectors. It is written once, over [`Vector`], which each
//! instruction set supplies.

mod kernel;
mod letters;

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod native;

#[cfg(target_arch = "x86_64")]
pub use native::Vectors;

use crate::trie::Node;

/// The kernel, on a target that always has the instructions.
#[cfg(not(target_arch = "x86_64"))]
pub struct Vectors(kernel::Kernel);

#[cfg(not(target_arch = "x86_64"))]
impl Vectors {
    pub fn detect() -> Option<Self> {
        Some(Self(kernel::Kernel::new()))
    }

    pub fn search<const COVER: bool>(
        &mut self,
        board: &crate::grid::Grid,
        ledger: &mut super::ledger::Ledger,
        worth: &impl Fn(Node) -> u64,
    ) {
        self.0.search::<native::Native, COVER>(board, ledger, worth);
    }
}

/// Lanes of 32 bits, a path to each.
///
/// On x86-64, all that is generic over it must be inlined, and so have no closures, to be compiled
/// inside the one function that enables AVX2.
trait Vector: Copy {
    /// 4 or 8.
    const LANES: usize;

    fn splat(value: u32) -> Self;
    /// The first of `items`.
    fn load(items: &[u32]) -> Self;
    fn store(self, items: &mut [u32]);
    /// The letters and the links of the first of `nodes`.
    fn split(nodes: &[Node]) -> [Self; 2];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// All ones where the lanes are equal.
    fn equals(self, other: Self) -> Self;
    fn left(self, bits: u32) -> Self;
    fn right(self, bits: u32) -> Self;
    /// Each lane as a signed number, in the bits of an `f32`.
    fn to_float(self) -> Self;

    /// A bit for each lane whose top bit is set.
    fn signs(self) -> usize;
    /// How many lanes are in a set.
    fn count(lanes: usize) -> usize;
    /// Brings a set of lanes to the front, in order. The rest then mean nothing.
    fn keep(self, lanes: usize) -> Self;

    /// Replaces each byte, which is below 16, with that entry of `table`.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// The same, with 0 for a larger byte, as NEON and WebAssembly give anyway.
    #[inline(always)]
    fn look_up_or_zero(self, table: &[u8; 16]) -> Self {
        self.look_up(table)
    }
    /// Takes bytes from the two in turn, within each 16.
    fn zip(self, other: Self) -> [Self; 2];
}

/// For each set of `N` lanes, its members in order.
const fn members_by_set<const N: usize, const SETS: usize>() -> [[u32; N]; SETS] {
    let mut table = [[0; N]; SETS];
    let mut set: usize = 1;
    while set < SETS {
        table[set] = table[set ^ 1 << set.ilog2()];
        table[set][set.count_ones() as usize - 1] = set.ilog2();
        set += 1;
    }
    table
}

/// For each set of four lanes, the bytes that [`Vector::keep`] takes.
#[cfg(not(target_arch = "x86_64"))]
static KEPT_BYTES: [[u32; 4]; 16] = {
    let mut table = members_by_set();
    let mut index = 0;
    while index < 64 {
        let lane = &mut table[index / 4][index % 4];
        *lane = *lane * 0x0404_0404 + 0x0302_0100;
        index += 1;
    }
    table
};
