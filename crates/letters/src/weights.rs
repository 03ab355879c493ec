use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{LanguagePack, alphabet::MOST_LETTERS, stock::TICKETS, trie::members};

/// How likely each letter of an alphabet is, from 1 to 5. Vowels are weighed against vowels, and
/// consonants against consonants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
#[ts(type = "number[]")]
pub struct Weights {
    letters: u8,
    /// 0 beyond the last letter.
    steps: [u8; MOST_LETTERS],
}

impl Weights {
    /// For English.
    pub const EQUAL: Self = Self::equal(26);

    /// As near to English letter frequency as five steps allow.
    #[rustfmt::skip]
    pub const ENGLISH: Self = Self::of(&[
    //  a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s  t  u  v  w  x  y  z
        4, 2, 3, 4, 5, 2, 3, 3, 3, 1, 1, 4, 3, 5, 3, 3, 1, 5, 5, 5, 1, 1, 2, 1, 2, 1,
    ]);

    /// `None` unless an alphabet can have that many letters.
    pub fn new(steps: &[u8]) -> Option<Self> {
        (2..=MOST_LETTERS)
            .contains(&steps.len())
            .then(|| Self::of(steps))
    }

    pub const fn equal(letters: usize) -> Self {
        match [1; MOST_LETTERS].split_at_checked(letters) {
            Some((steps, _)) => Self::of(steps),
            None => Self::of(&[1; MOST_LETTERS]),
        }
    }

    /// In the alphabet's order.
    pub fn steps(&self) -> &[u8] {
        &self.steps[..self.letters.into()]
    }

    pub fn steps_mut(&mut self) -> &mut [u8] {
        &mut self.steps[..self.letters.into()]
    }

    const fn of(given: &[u8]) -> Self {
        let mut steps = [0; MOST_LETTERS];
        steps.split_at_mut(given.len()).0.copy_from_slice(given);
        Self {
            letters: given.len() as u8,
            steps,
        }
    }

    /// The commonest vowel and consonant have 5, and each other letter the nearest step.
    pub(crate) fn of_pack(pack: &LanguagePack) -> Self {
        let share = |code: u8| u32::from(pack.shares()[usize::from(code)]);
        let vowels = pack.alphabet().vowel_codes();
        let mut weights = Self::equal(pack.shares().len());
        for kind in [vowels, pack.alphabet().all_codes() ^ vowels] {
            let top = members(kind).map(share).max().unwrap_or(1);
            for code in members(kind) {
                let is_past =
                    |pair: &&[u32]| 2 * TICKETS[4] * share(code) >= (pair[0] + pair[1]) * top;
                weights.steps[usize::from(code)] +=
                    TICKETS.windows(2).filter(is_past).count() as u8;
            }
        }
        weights
    }
}

impl From<Weights> for Vec<u8> {
    fn from(weights: Weights) -> Self {
        weights.steps().to_vec()
    }
}

impl TryFrom<Vec<u8>> for Weights {
    type Error = &'static str;

    fn try_from(steps: Vec<u8>) -> Result<Self, Self::Error> {
        Self::new(&steps).ok_or("there must be one weight for each letter")
    }
}
