//! Help during play: the words left, the tiles that none of them needs, and hints.

use std::collections::BTreeMap;

use adjoin_letters::{Found, Tier, Tile, length};
use serde::Serialize;
use ts_rs::TS;

use crate::{Move, Occasion, Words, WordsError, game::Round, require};

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub word: String,
    pub path: Vec<Tile>,
    /// How many of its tiles.
    pub shown: usize,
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
    /// With those that have been found.
    pub total: u32,
}

impl Hint {
    pub fn view(&self) -> HintView {
        HintView {
            start: self.path[..self.shown].to_vec(),
            length: length(&self.word) as u32,
        }
    }
}

impl Words {
    /// The move that gives a hint: more of the current one, or the start of a new word. With
    /// `letters`, it is of a word with that many.
    pub fn hint(&self, letters: Option<u32>) -> Result<Move, WordsError> {
        require(self.rules.lexicon)?;
        let fits = |word: &str| letters.is_none_or(|letters| length(word) as u32 == letters);
        if let Some(hint) = self.hints.iter().rfind(|hint| fits(&hint.word)) {
            return Ok(Move::Hint(hint.path.clone()));
        }
        let practised = |word: &String| match &self.setup.occasion {
            Occasion::Practice { words } => words.contains(word),
            _ => false,
        };
        let left = self.unfound().into_iter().filter(|left| fits(&left.word));
        // Five letters are worth finding, and within reach of a hint or two.
        let best = left.min_by_key(|left| {
            let word = &left.word;
            (
                !practised(word),
                !self.is_common(word),
                length(word).abs_diff(5),
                !self.rules.lexicon.contains(Tier::Everyday, word),
            )
        });
        best.map(|found| Move::Hint(found.path))
            .ok_or(WordsError::NothingToHint)
    }

    /// Shows one more tile of `word`, which becomes the current hint.
    pub(crate) fn show_hint(&mut self, word: String, path: &[Tile]) {
        let before = self.take_hint(&word).map_or(0, |hint| hint.shown);
        let shown = (before + 1).min(path.len());
        self.hinted_tiles += u32::from(shown > before);
        let path = path.to_vec();
        self.hints.push(Hint { word, path, shown });
    }

    pub(crate) fn take_hint(&mut self, word: &str) -> Option<Hint> {
        let at = self.hints.iter().position(|hint| hint.word == word)?;
        Some(self.hints.remove(at))
    }

    /// The words that would end an untimed game on the current board, found or not.
    pub(crate) fn wanted(&self) -> Vec<Found> {
        let Round { deal, .. } = &self.round;
        if !self.is_hunt() {
            return self.rules.targets(&deal.board);
        }
        let traced = deal.targets.iter().filter_map(|word| {
            let (path, word) = (deal.board.trace(word)?, word.clone());
            Some(Found { word, path })
        });
        traced.collect()
    }

    pub(crate) fn unfound(&self) -> Vec<Found> {
        let mut words = self.wanted();
        words.retain(|found| !self.round.has(&found.word));
        words
    }
}

pub(crate) fn count_by_length(words: &[Found], round: &Round) -> Vec<WordsLeft> {
    let mut rows = BTreeMap::new();
    for Found { word, .. } in words {
        let length = length(word) as u32;
        let row = rows.entry(length).or_insert(WordsLeft {
            length,
            count: 0,
            total: 0,
        });
        row.total += 1;
        row.count += u32::from(!round.has(word));
    }
    rows.into_values().collect()
}
