//! Looking back: every word on a board, found and missed.

use std::{cmp::Reverse, collections::HashMap};

use adjoin_letters::{Board, Lexicon, Tier, Tile};
use serde::Serialize;
use ts_rs::TS;

use crate::{Grid, Rules, Words, game::Round};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardReview {
    pub grid: Grid,
    /// Common words first, then by points, length and alphabet.
    pub words: Vec<Listed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Listed {
    pub word: String,
    /// The player's own path, where they found the word.
    pub path: Vec<Tile>,
    pub points: u32,
    pub found: bool,
    pub common: bool,
}

impl BoardReview {
    /// Of a board from outside any game.
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let words = rules.targets(board).into_iter().map(|found| Listed {
            points: rules.points(&found.word),
            common: rules.lexicon.contains(Tier::Common, &found.word),
            word: found.word,
            path: found.path,
            found: false,
        });
        Self::sorted(board, words.collect())
    }

    fn sorted(board: &Board, mut words: Vec<Listed>) -> Self {
        words.sort_by(|a, b| {
            let rank = |listed: &Listed| Reverse((listed.common, listed.points, listed.word.len()));
            (rank(a), &a.word).cmp(&(rank(b), &b.word))
        });
        Self {
            grid: board.into(),
            words,
        }
    }
}

impl Words {
    /// Each board that was dealt, in order. A played word is listed even if it is never otherwise shown.
    pub fn review(&self) -> Vec<BoardReview> {
        let review = |round: &Round| {
            let found = round.played.iter().map(|played| Listed {
                word: played.word.clone(),
                path: played.path.clone(),
                points: played.points,
                found: true,
                common: self.is_common(&played.word),
            });
            let missed = self
                .prizes(round)
                .into_iter()
                .filter(|prize| !round.has(&prize.word));
            let missed = missed.map(|prize| Listed {
                word: prize.word,
                path: prize.path,
                points: prize.points,
                found: false,
                common: prize.common,
            });
            BoardReview::sorted(&round.deal.board, found.chain(missed).collect())
        };
        self.rounds().map(review).collect()
    }
}

/// The common words of four letters or more that were missed most often, with how often.
///
/// A find cancels a miss, so a word leaves the list once it has been learned. A board on which
/// nothing was played says nothing about what the player overlooks, and is left out.
pub fn most_missed<'a>(games: impl IntoIterator<Item = &'a Words>) -> Vec<(String, u32)> {
    let mut tally: HashMap<String, (u32, u32)> = HashMap::new();
    for game in games {
        for round in game.rounds().filter(|round| !round.played.is_empty()) {
            for target in game.rules.targets(&round.deal.board) {
                if target.word.len() >= 4 && game.is_common(&target.word) {
                    let found = round.has(&target.word);
                    let (misses, finds) = tally.entry(target.word).or_default();
                    *(if found { finds } else { misses }) += 1;
                }
            }
        }
    }
    let mut missed: Vec<_> = tally.into_iter().collect();
    missed.retain(|(_, (misses, finds))| misses > finds);
    missed.sort_by_cached_key(|(word, (misses, finds))| {
        let everyday = Lexicon::LATEST.contains(Tier::Everyday, word);
        (Reverse((misses - finds, everyday)), word.clone())
    });
    let rows = missed.into_iter();
    rows.map(|(word, (misses, _))| (word, misses)).collect()
}
