//! How a race came out.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use adjoin_game::{Opening, Playthrough};
use adjoin_words::{Played, Words};

use super::{Course, Race, grid, rank};
use crate::{BestWord, GameResult, MemberId, RaceWord, Standing, WordsScore};

/// Who found each word, by its key, in order of id.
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
        let Course::Words { opening, tabletop } = &self.course else {
            let standings = self.ranked();
            return GameResult::Blocks { standings };
        };
        let result = || self.words_result(opening, *tabletop);
        // With its pack closed it lists no words, so it isn't one to keep.
        match opening.setup.lexicon.is_open() {
            true => self.result.get_or_init(result).clone(),
            false => result(),
        }
    }

    fn words_result(&self, opening: &Opening<Words>, tabletop: bool) -> GameResult {
        let finders = self.finders();
        let words = race_words(opening, &finders);
        let shown = BTreeSet::from_iter(words.iter().map(|one| one.word.as_str()));
        let score = |standing: Standing| {
            let racer = self.racer(standing.id)?;
            let played = || racer.words().into_iter().flat_map(Words::played);
            let is_unique = |played: &&Played| !is_shared(&finders, played);
            let best = played()
                .filter(|played| !tabletop || is_unique(played))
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
            grid: grid(opening),
            tabletop,
            scores: standings.filter_map(score).collect(),
            words,
        }
    }

    fn finders(&self) -> Finders<'_> {
        let mut finders = Finders::new();
        for racer in &self.racers {
            for played in racer.words().into_iter().flat_map(Words::played) {
                finders.entry(&played.key).or_default().push(racer.id);
            }
        }
        finders
    }

    /// The table-top rule comes in only now: a score that fell in play would give a word away.
    fn final_standings(&self, finders: &Finders<'_>) -> Vec<Standing> {
        let tabletop = matches!(self.course, Course::Words { tabletop: true, .. });
        let mut standings = Vec::new();
        for racer in &self.racers {
            let played = racer.words().into_iter().flat_map(Words::played);
            let struck = played.filter(|played| tabletop && is_shared(finders, played));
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

/// From the board's own list, so that a word which is never shown scores for whoever played it
/// and appears on nobody else's screen.
fn race_words(opening: &Opening<Words>, finders: &Finders<'_>) -> Vec<RaceWord> {
    let unplayed = Playthrough::start(opening.clone());
    let listed = unplayed.iter().flat_map(|game| game.state().review());
    let mut words = Vec::new();
    for listed in listed.flat_map(|board| board.words) {
        let finders = finders.get(listed.key.as_str());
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

fn is_shared(finders: &Finders<'_>, played: &Played) -> bool {
    (finders.get(played.key.as_str())).is_some_and(|finders| finders.len() > 1)
}
