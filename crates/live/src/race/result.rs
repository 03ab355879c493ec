//! How a race came out.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use adjoin_words::{Grid, Played, Words};

use super::{Race, rank};
use crate::{BestWord, GameResult, MemberId, RaceBoard, RaceWord, Standing, WordsScore};

/// Who found each word, in order of id.
type Finders<'a> = BTreeMap<&'a str, Vec<MemberId>>;

impl Race {
    /// Each racer's final points, and whether they won. This needs no word list.
    pub fn outcomes(&self) -> Vec<(MemberId, u32, bool)> {
        let outcome = |one: Standing| {
            let points = one.score.try_into().unwrap_or(0);
            (one.id, points, one.place == 1 && points > 0)
        };
        let standings = self.final_standings(&self.finders());
        standings.into_iter().map(outcome).collect()
    }

    pub fn result(&self) -> GameResult {
        let result = self.result.get_or_init(|| match &self.board {
            RaceBoard::Words { grid, .. } => self.words_result(grid.clone()),
            RaceBoard::Blocks { .. } => GameResult::Blocks {
                standings: self.ranked(),
            },
        });
        result.clone()
    }

    fn words_result(&self, grid: Grid) -> GameResult {
        let finders = self.finders();
        let words = self.race_words(&finders);
        let shown = BTreeSet::from_iter(words.iter().map(|one| one.word.as_str()));
        let score = |standing: Standing| {
            let racer = self.racer(standing.id)?;
            let played = || racer.words().into_iter().flat_map(Words::played);
            let is_unique = |played: &&Played| !is_shared(&finders, played);
            let best = played()
                .filter(|played| !self.tabletop || is_unique(played))
                .filter(|played| shown.contains(played.word.as_str()))
                .min_by_key(|played| Reverse((played.points, played.path.len())));
            Some(WordsScore {
                id: standing.id,
                place: standing.place,
                score: standing.score,
                struck: racer.standing.score.abs_diff(standing.score),
                found: standing.count,
                unique: played().filter(is_unique).count() as u32,
                best: best.map(|best| BestWord {
                    word: best.word.clone(),
                    points: best.points,
                }),
            })
        };
        let standings = self.final_standings(&finders).into_iter();
        GameResult::Words {
            grid,
            tabletop: self.tabletop,
            scores: standings.filter_map(score).collect(),
            words,
        }
    }

    /// From the board's own list, so that a word which is never shown scores for whoever played it
    /// and appears on nobody else's screen.
    fn race_words(&self, finders: &Finders<'_>) -> Vec<RaceWord> {
        let unplayed = self.racers.first().and_then(|racer| racer.unplayed());
        let listed = unplayed.iter().flat_map(Words::review);
        let mut words = Vec::new();
        for listed in listed.flat_map(|board| board.words) {
            let finders = finders.get(listed.word.as_str());
            if listed.common || finders.is_some() {
                words.push(RaceWord {
                    finders: finders.cloned().unwrap_or_default(),
                    word: listed.word,
                    path: listed.path,
                    points: listed.points,
                    common: listed.common,
                });
            }
        }
        words.sort_by_key(|word| Reverse((word.points, word.path.len())));
        words
    }

    fn finders(&self) -> Finders<'_> {
        let mut finders = Finders::new();
        for racer in &self.racers {
            for played in racer.words().into_iter().flat_map(Words::played) {
                finders.entry(&played.word).or_default().push(racer.id);
            }
        }
        finders
    }

    /// The table-top rule comes in only now: a score that fell in play would give a word away.
    fn final_standings(&self, finders: &Finders<'_>) -> Vec<Standing> {
        let mut standings = Vec::new();
        for racer in &self.racers {
            let played = racer.words().into_iter().flat_map(Words::played);
            let struck = played.filter(|played| self.tabletop && is_shared(finders, played));
            let struck: u32 = struck.map(|played| played.points).sum();
            standings.push(Standing {
                score: racer.standing.score.saturating_sub_unsigned(struck),
                ..racer.standing.clone()
            });
        }
        rank(&mut standings);
        standings
    }
}

fn is_shared(finders: &Finders<'_>, played: &Played) -> bool {
    (finders.get(played.word.as_str())).is_some_and(|finders| finders.len() > 1)
}
