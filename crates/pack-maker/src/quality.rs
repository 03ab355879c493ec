//! Measures a finished pack, through the same calls as a game.

use std::num::{NonZeroU64, NonZeroUsize};

use adjoin_game::Seed;
use adjoin_letters::{
    LanguagePack, Lexicon, Recipe as Deal, Source, Tier, length, solve, unneeded_tiles,
};
use anyhow::{Context, Result};

use crate::{
    affixes::is_lower_case,
    dictionary::Dictionary,
    frequencies::{Frequencies, folded, spellings},
    recipe::Recipe,
    sources::Sources,
};

/// How much is measured.
#[derive(Clone, Copy, clap::Args)]
pub struct Sample {
    /// How many boards the quality table deals in each language.
    #[arg(long, default_value = "500")]
    boards: NonZeroU64,
    /// How many of the most frequent words it tries.
    #[arg(long, default_value = "2000")]
    frequent: NonZeroUsize,
}

pub const HEADING: &str = "\
| Code | Language | Full | Common | Everyday | KB | Words' licence | Accepted | Unchecked | Median | 5th | Idle tiles |
|---|---|--:|--:|--:|--:|---|--:|--:|--:|--:|--:|";

pub struct Quality {
    frequent: usize,
    /// Of the most frequent words that the checker passes, those that the pack refuses.
    pub refused: Vec<String>,
    /// The same count for the most frequent words of all, with their names and slips.
    refused_unchecked: usize,
    /// Each board's common words, fewest first.
    common_words: Vec<usize>,
    /// Tiles in no common word, on all the boards.
    idle_tiles: usize,
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

fn with_commas(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

impl Quality {
    /// The pack must be open.
    pub fn measure(
        sources: &Sources,
        recipe: &Recipe,
        lexicon: Lexicon,
        sample: Sample,
    ) -> Result<Self> {
        let frequencies = Frequencies::read(sources, recipe)?;
        let dictionaries = Dictionary::read_all(sources, recipe, &frequencies)?;
        let candidates = || {
            let words = frequencies.ranked.iter();
            let words = words.map(|(word, _)| spellings(word, recipe.capitalises_nouns()));
            words.filter(|all| length(&all[0]) >= 2 && is_lower_case(&all[0]))
        };
        let is_refused = |spelling: &String| {
            let tiles = recipe.alphabet.fold(spelling);
            !tiles.is_some_and(|tiles| lexicon.contains(Tier::Full, &tiles))
        };
        let is_correct = |spelling: &String| dictionaries.iter().any(|one| one.accepts(spelling));
        // Elsewhere, asking in lower case is enough to keep names out.
        let names: Vec<_> = dictionaries
            .iter()
            .flat_map(|one| one.names(recipe))
            .collect();
        let is_name = |spelling: &String| {
            !is_lower_case(spelling) && names.iter().any(|name| *name == folded(spelling))
        };
        let correct = (candidates().filter_map(|all| all.into_iter().find(is_correct)))
            .filter(|spelling| !(is_refused(spelling) && is_name(spelling)));
        let frequent = sample.frequent.get();
        let mut quality = Self {
            frequent,
            refused: correct.take(frequent).filter(is_refused).collect(),
            refused_unchecked: candidates()
                .take(frequent)
                .filter(|all| is_refused(&all[0]))
                .count(),
            common_words: Vec::new(),
            idle_tiles: 0,
        };
        let weights = lexicon.weights().context("the pack is not open")?;
        let deal = Deal::new(lexicon, Source::Draw { size: 4, weights }, true);
        for seed in 0..sample.boards.get() {
            let board = deal.deal(Seed(seed), 0)?;
            let found = solve(&board, lexicon, Tier::Common, 3);
            quality.common_words.push(found.len());
            quality.idle_tiles += unneeded_tiles(&board, &found).len();
        }
        quality.common_words.sort_unstable();
        Ok(quality)
    }

    fn accepted(&self) -> f64 {
        percent(self.frequent - self.refused.len(), self.frequent)
    }

    fn percentile(&self, percent: usize) -> usize {
        self.common_words[(self.common_words.len() - 1) * percent / 100]
    }

    fn idle(&self) -> f64 {
        percent(self.idle_tiles, 16 * self.common_words.len())
    }

    pub fn is_enough(&self, pack: &LanguagePack) -> bool {
        self.accepted() >= 97.0
            && self.percentile(50) >= 50
            && self.percentile(5) >= 20
            && self.idle() < 2.0
            && pack.bytes().len() < 6_000_000
    }

    pub fn row(&self, pack: &LanguagePack) -> String {
        let listing = pack.listing();
        let about = &listing.about;
        let [full, common, everyday] = listing.words.map(with_commas);
        format!(
            "| {} | {}{} | {full} | {common} | {everyday} | {} | {} | {:.2}% | {:.0}% | {} | {} | {:.2}% |",
            about.language,
            about.name,
            if about.attested_only { " †" } else { "" },
            with_commas(listing.bytes.div_ceil(1000)),
            about.sources.first().map_or("", |credit| &credit.licence),
            self.accepted(),
            percent(self.frequent - self.refused_unchecked, self.frequent),
            self.percentile(50),
            self.percentile(5),
            self.idle(),
        )
    }
}
