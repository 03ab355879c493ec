//! Finds a path that takes one tile from each of some sets in turn.
//!
//! That is NP-hard. Real words yield to a few steps of trial; the rest get a search that reasons
//! before each guess, and an [`Effort`] that ends it.

use crate::{Tile, board::MOST_TILES, reach::Reach, trie::members};

/// The steps of plain trial before a word is taken to be hard.
const TRIAL_STEPS: u32 = 4096;
/// The guesses for all of a board's hard words: under a second's work.
const GUESSES: u64 = 100_000;
/// What each hard word adds, so that a long list isn't refused for its length.
const GUESSES_A_WORD: u64 = 64;
/// The steps for one board in a pack, whose few bytes can hold any number of near misses.
const STEPS_IN_A_PACK: u64 = 30_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the search is too long: a word of the list has too many near misses on this board; \
     leave out long words that repeat a few letters"
)]
pub struct TooHard;

/// The work that is left. Once it runs out, no hard word is found.
pub(crate) struct Effort {
    guesses: u64,
    steps: u64,
}

impl Effort {
    /// For words that may be any letters at all.
    pub fn limited() -> Self {
        Self::of(GUESSES)
    }

    /// For one word of a record, which may name any number of them.
    pub fn brief() -> Self {
        Self::of(GUESSES / 50)
    }

    /// For the built-in lists, whose words are too short and varied to need many guesses.
    pub fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    pub fn for_pack() -> Self {
        Self {
            steps: STEPS_IN_A_PACK,
            ..Self::limited()
        }
    }

    fn of(guesses: u64) -> Self {
        let steps = u64::MAX;
        Self { guesses, steps }
    }

    /// Whether every search so far ran to its end.
    pub fn check(&self) -> Result<(), TooHard> {
        (self.guesses > 0 && self.steps > 0)
            .then_some(())
            .ok_or(TooHard)
    }

    /// Returns whether any are left.
    pub fn take_steps(&mut self, steps: u32) -> bool {
        self.steps = self.steps.saturating_sub(steps.into());
        self.steps > 0
    }

    fn spend(&mut self) -> bool {
        self.guesses = self.guesses.saturating_sub(1);
        self.guesses > 0
    }
}

/// The first such path in tile order, or any one if the word is hard.
pub(crate) fn path_through(
    reach: Reach,
    choices: &[u64],
    effort: &mut Effort,
) -> Option<Vec<Tile>> {
    // Working backwards leaves only the tiles from which the rest is within reach.
    let mut sets = [0; MOST_TILES];
    let sets = sets
        .get_mut(..choices.len())
        .filter(|sets| !sets.is_empty())?;
    let mut touching = reach.all();
    for (set, choice) in sets.iter_mut().zip(choices).rev() {
        *set = choice & touching;
        touching = reach.around(*set);
    }
    let mut path = vec![Tile(0); choices.len()];
    let mut steps = TRIAL_STEPS;
    let is_found = follow(reach, sets, reach.all(), 0, &mut path, &mut steps);
    effort.take_steps(TRIAL_STEPS - steps);
    if is_found {
        return Some(path);
    }
    if steps > 0 || effort.check().is_err() {
        return None;
    }
    effort.guesses = effort.guesses.saturating_add(GUESSES_A_WORD);
    settle(reach, sets, effort)
}

fn follow(
    reach: Reach,
    sets: &[u64],
    touching: u64,
    used: u64,
    path: &mut [Tile],
    steps: &mut u32,
) -> bool {
    let Some((set, later)) = sets.split_first() else {
        return true;
    };
    members(set & touching & !used).any(|tile| {
        *steps = steps.saturating_sub(1);
        path[0] = Tile(tile);
        let bit = 1 << tile;
        *steps > 0
            && follow(
                reach,
                later,
                reach.around(bit),
                used | bit,
                &mut path[1..],
                steps,
            )
    })
}

/// Guesses where there is least choice, so that a word fails at its tight spot, wherever that is.
#[cold]
fn settle(reach: Reach, sets: &mut [u64], effort: &mut Effort) -> Option<Vec<Tile>> {
    if !(effort.spend() && narrow(reach, sets) && can_all_differ(sets)) {
        return None;
    }
    let open = (0..sets.len()).filter(|&place| !sets[place].is_power_of_two());
    let Some(place) = open.clone().min_by_key(|&place| sets[place].count_ones()) else {
        return Some(
            sets.iter()
                .flat_map(|&set| members(set))
                .map(Tile)
                .collect(),
        );
    };
    // The most hemmed-in tile first, or a long word would leave it stranded.
    let free = open.fold(0, |free, place| free | sets[place]);
    let mut tiles: Vec<u8> = members(sets[place]).collect();
    tiles.sort_by_key(|tile| (reach.around(1 << tile) & free).count_ones());
    tiles.into_iter().find_map(|tile| {
        let mut guess = sets.to_vec();
        guess[place] = 1 << tile;
        settle(reach, &mut guess, effort)
    })
}

/// Strikes out each tile that another place must have, or that lacks a way in and another way out.
/// Returns whether every place still has a tile.
fn narrow(reach: Reach, sets: &mut [u64]) -> bool {
    let size = |sets: &[u64]| sets.iter().map(|set| set.count_ones()).sum::<u32>();
    loop {
        let before = size(sets);
        let settled = sets.iter().filter(|set| set.is_power_of_two());
        let taken = settled.fold(0, |taken, set| taken | set);
        for set in sets.iter_mut().filter(|set| !set.is_power_of_two()) {
            *set &= !taken;
        }
        for place in 1..sets.len() {
            sets[place] &= reach.around(sets[place - 1]);
        }
        for place in (1..sets.len()).rev() {
            sets[place - 1] &= reach.around(sets[place]);
        }
        for place in 2..sets.len() {
            sets[place - 1] &= reach.around_two(sets[place - 2] | sets[place]);
        }
        if sets.contains(&0) || size(sets) == before {
            return !sets.contains(&0);
        }
    }
}

/// Whether each place can have a tile to itself, touching or not: a bipartite matching.
fn can_all_differ(sets: &[u64]) -> bool {
    let mut matching = Matching {
        sets,
        holders: [0; _],
        taken: 0,
    };
    (0..sets.len()).all(|place| matching.give_tile(place, &mut 0))
}

struct Matching<'a> {
    sets: &'a [u64],
    /// The place that has each `taken` tile.
    holders: [usize; MOST_TILES],
    taken: u64,
}

impl Matching<'_> {
    /// Gives `place` a free tile, or one whose holder can move to another.
    fn give_tile(&mut self, place: usize, asked: &mut u64) -> bool {
        let (free, held) = (self.sets[place] & !self.taken, self.sets[place] & !*asked);
        *asked |= held;
        let tile = members(free).next().or_else(|| {
            members(held).find(|&tile| self.give_tile(self.holders[usize::from(tile)], asked))
        });
        let Some(tile) = tile else { return false };
        self.holders[usize::from(tile)] = place;
        self.taken |= 1 << tile;
        true
    }
}

#[cfg(test)]
mod tests {
    use adjoin_game::{Rng, Seed};

    use super::*;
    use crate::Board;

    #[test]
    fn reasoning_finds_a_path_exactly_when_trial_does() {
        let mut rng = Rng::new(Seed(1), [0; 3]);
        let mut found = 0;
        for _ in 0..3000 {
            let (width, height) = (1 + rng.index(5), 1 + rng.index(4));
            let length = 1 + rng.index((width * height).min(12));
            let mut letters =
                |count| -> Vec<u8> { (0..count).map(|_| b'a' + rng.index(2) as u8).collect() };
            let (board, word) = (Board::new(width, &letters(width * height)), letters(length));
            let mut sets: Vec<_> = word
                .iter()
                .map(|&code| board.showing(code.into()))
                .collect();
            let (reach, mut path) = (board.reach(), vec![Tile(0); length]);
            let exists = follow(reach, &sets, reach.all(), 0, &mut path, &mut { u32::MAX });

            let path = settle(reach, &mut sets, &mut Effort::unlimited());
            let word = String::from_iter(word.iter().map(|&code| char::from(code)));
            let spelled = path.map(|path| board.spell(&path).unwrap());
            assert_eq!(spelled, exists.then_some(word), "{board}");
            found += u32::from(exists);
        }
        assert!((1000..2500).contains(&found), "{found}");
    }
}
