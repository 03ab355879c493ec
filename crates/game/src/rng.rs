use std::num::ParseIntError;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng as _, SeedableRng},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a deal is made from. It travels as a decimal string, since JSON loses large integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct Seed(pub u64);

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// Randomness that is the same on every platform and in every version.
///
/// Only ChaCha8's words come from a library: `rand`'s ranges and shuffles have changed between
/// its versions, and a shared board must not.
///
/// ```
/// use adjoin_game::{Rng, Seed};
///
/// let roll = |board| Rng::new(Seed(7), [board, 0, 0]).below(1_000_000);
/// assert_eq!(roll(1), roll(1));
/// assert_ne!(roll(1), roll(2));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Each `stream` (a level and an attempt, say) gives the seed an unrelated sequence.
    pub fn new(seed: Seed, stream: [u64; 3]) -> Self {
        let mut key = [0; 32];
        let words = std::iter::once(seed.0).chain(stream);
        for (bytes, word) in key.chunks_exact_mut(8).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: drop the few products that would favour some results.
        let uneven = bound.wrapping_neg() % bound;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= uneven {
                return (product >> 32) as u32;
            }
        }
    }

    /// A position in a list of `len` items.
    ///
    /// # Panics
    /// If `len` is 0.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(u32::try_from(len).unwrap_or(u32::MAX)) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
