//! Help during play: the words left, the tiles that none of them needs, and hints.

use std::collections::BTreeMap;

use adjoin_letters::{Found, Tier, Tile};
use serde::Serialize;
use ts_rs::TS;

use crate::{Move, Occasion, Words, WordsError};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub word: String,
    pub path: Vec<Tile>,
    shown: usize,
}

/// As much of a hint as has been given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HintView {
    pub start: Vec<Tile>,
    /// The whole word's number of letters.
    pub length: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WordsLeft {
    pub length: u32,
    pub count: u32,
}

impl Hint {
    pub fn new(word: String, path: &[Tile]) -> Self {
        Self {
            word,
            path: path.to_vec(),
            shown: 1,
        }
    }

    pub fn show_more(&mut self) {
        self.shown = (self.shown + 1).min(self.path.len());
    }

    pub fn view(&self) -> HintView {
        HintView {
            start: self.path[..self.shown].to_vec(),
            length: self.word.len() as u32,
        }
    }
}

impl Words {
    /// The move that gives a hint: more of the current one, or the start of a new word.
    pub fn hint(&self) -> Result<Move, WordsError> {
        if let Some(hint) = &self.hint {
            return Ok(Move::Hint(hint.path.clone()));
        }
        let practised = |word: &String| match &self.setup.occasion {
            Occasion::Practice { words } => words.contains(word),
            _ => false,
        };
        // Five letters are worth finding, and within reach of a hint or two.
        let best = self.unfound().into_iter().min_by_key(|left| {
            let word = &left.word;
            (
                !practised(word),
                !self.rules.recipe.lexicon.contains(Tier::Common, word),
                word.len().abs_diff(5),
                !self.rules.recipe.lexicon.contains(Tier::Everyday, word),
            )
        });
        best.map(|found| Move::Hint(found.path))
            .ok_or(WordsError::NothingToHint)
    }

    /// The words still to be found on the current board.
    pub(crate) fn unfound(&self) -> Vec<Found> {
        let mut targets = self.rules.targets(&self.round.board);
        targets.retain(|target| !self.round.has(&target.word));
        targets
    }
}

pub(crate) fn count_by_length(words: &[Found]) -> Vec<WordsLeft> {
    let mut counts = BTreeMap::new();
    for found in words {
        *counts.entry(found.word.len() as u32).or_insert(0) += 1;
    }
    let rows = counts.into_iter();
    rows.map(|(length, count)| WordsLeft { length, count })
        .collect()
}
