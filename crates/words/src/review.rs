//! Looking back: every word on a board, found and missed.

use std::{cmp::Reverse, collections::HashMap};

use adjoin_letters::{Board, Lexicon, Tier, Tile};
use serde::Serialize;
use ts_rs::TS;

use crate::{Grid, Played, Rules, Words};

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
    /// A played word is listed even if it is never otherwise shown, or has left the list since.
    pub fn new(board: &Board, rules: &Rules, played: &[Played]) -> Self {
        let list = |word: String, path, found| Listed {
            points: rules.points(&word),
            common: rules.recipe.lexicon.contains(Tier::Common, &word),
            word,
            path,
            found,
        };
        let missed = rules
            .targets(board)
            .into_iter()
            .filter(|target| played.iter().all(|played| played.word != target.word))
            .map(|target| list(target.word, target.path, false));
        let found = played
            .iter()
            .map(|played| list(played.word.clone(), played.path.clone(), true));

        let mut words: Vec<_> = found.chain(missed).collect();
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
    /// Each board that was dealt, in order.
    pub fn review(&self) -> Vec<BoardReview> {
        self.rounds()
            .map(|round| BoardReview::new(&round.board, &self.rules, &round.played))
            .collect()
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
            for target in game.rules.targets(&round.board) {
                if target.word.len() >= 4
                    && game
                        .rules
                        .recipe
                        .lexicon
                        .contains(Tier::Common, &target.word)
                {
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
