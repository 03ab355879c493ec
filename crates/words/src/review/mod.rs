//! Looking back: every word on a board, found and missed, and what can be learned from them.

mod lessons;
mod missed;

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use adjoin_letters::{Board, Lexicon, Tier, Tile, family, length};
use serde::Serialize;
use ts_rs::TS;

use crate::{Grid, Role, Rules, Words, game::Round};
pub use lessons::{Lesson, LessonKind};
pub use missed::most_missed;

/// Outside English, a word's family is that of a shorter one of at least this many letters,
const SHORTEST_STEM: usize = 4;
/// to which it adds no more than this many.
const LONGEST_ENDING: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardReview {
    pub grid: Grid,
    /// Common words first, then by points, length and alphabet. The other fields give places in it.
    pub words: Vec<Listed>,
    /// Each word, with the others of its stem, shortest first. The most valuable family leads.
    pub families: Vec<Vec<usize>>,
    /// The few missed words that are most worth learning. No word is in two lessons.
    pub worth_learning: Vec<Lesson>,
    /// Missed words that lay closest to found ones.
    pub near_misses: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Listed {
    /// In its true spelling.
    pub word: String,
    /// As its tiles spell it.
    pub key: String,
    /// The player's own path, where they found the word.
    pub path: Vec<Tile>,
    pub points: u32,
    pub found: bool,
    /// Whether a player is expected to find it. In a Hunt, only the targets are.
    pub common: bool,
    pub role: Role,
}

impl BoardReview {
    /// Of a board from outside any game, on which nothing was missed.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let words = rules.targets(board).into_iter().map(|found| Listed {
            points: rules.points(&found.word),
            common: rules.lexicon.contains(Tier::Common, &found.word),
            word: rules.lexicon.spelling(&found.word),
            key: found.word,
            path: found.path,
            found: false,
            role: Role::Plain,
        });
        Self::sorted(board, rules.lexicon, words.collect())
    }

    fn sorted(board: &Board, lexicon: Lexicon, mut words: Vec<Listed>) -> Self {
        words.sort_by(|a, b| {
            let rank =
                |listed: &Listed| Reverse((listed.common, listed.points, length(&listed.key)));
            (rank(a), &a.key).cmp(&(rank(b), &b.key))
        });
        Self {
            grid: Grid::of(board, lexicon),
            families: families(&words, lexicon),
            words,
            worth_learning: Vec::new(),
            near_misses: Vec::new(),
        }
    }
}

/// The word among `keys` that `key` comes from by short endings, or else itself.
fn stem<'a>(key: &'a str, keys: &HashSet<&str>) -> &'a str {
    let cuts = key.char_indices().rev().take(LONGEST_ENDING);
    let mut starts = cuts.map(|(at, _)| &key[..at]);
    let shorter = starts.find(|start| length(start) >= SHORTEST_STEM && keys.contains(start));
    shorter.map_or(key, |shorter| stem(shorter, keys))
}

fn families(words: &[Listed], lexicon: Lexicon) -> Vec<Vec<usize>> {
    let mut families = if lexicon.pack().is_some() {
        let keys = words.iter().map(|listed| listed.key.as_str()).collect();
        grouped(words, &|key| stem(key, &keys).into())
    } else {
        grouped(words, &family)
    };
    for family in &mut families {
        family.sort_by_key(|&place| (length(&words[place].key), &words[place].key));
    }
    families.sort_by_cached_key(|family| {
        let common = family.iter().map(|&at| &words[at]).filter(|one| one.common);
        let points: u32 = common.clone().map(|one| one.points).sum();
        Reverse((points, common.count()))
    });
    families
}

/// The places of the words that share each name, in the order of the words.
fn grouped(words: &[Listed], name: &dyn Fn(&str) -> String) -> Vec<Vec<usize>> {
    let (mut groups, mut numbers) = (Vec::new(), HashMap::new());
    for (place, listed) in words.iter().enumerate() {
        let number = *numbers.entry(name(&listed.key)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[number].push(place);
    }
    groups
}

impl Words {
    /// Each board that was dealt, in order. A played word is listed even if it is never otherwise shown.
    /// While its pack is closed, only the played words are.
    pub fn review(&self) -> Vec<BoardReview> {
        self.rounds().map(|round| self.reviewed(round)).collect()
    }

    fn reviewed(&self, round: &Round) -> BoardReview {
        let lexicon = self.rules.lexicon;
        let found = round.played.iter().map(|played| Listed {
            word: played.word.clone(),
            key: played.key.clone(),
            path: played.path.clone(),
            points: played.points,
            found: true,
            common: self.was_common(played),
            role: played.role,
        });
        let prizes = self.prizes(round).into_iter();
        let missed = prizes
            .filter(|prize| !round.has(&prize.word))
            .map(|prize| Listed {
                role: self.worth(round, &prize.word, &prize.path).role,
                word: lexicon.spelling(&prize.word),
                key: prize.word,
                path: prize.path,
                points: prize.points,
                found: false,
                common: prize.common,
            });
        let mut review =
            BoardReview::sorted(&round.deal.board, lexicon, found.chain(missed).collect());
        lessons::teach(&mut review, lexicon);
        review
    }
}
