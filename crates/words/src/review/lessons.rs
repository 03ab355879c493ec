//! Picks, from all that was missed on a board, the little that is worth a player's attention.

use std::cmp::Reverse;

use adjoin_letters::{Lexicon, length};
use serde::Serialize;
use ts_rs::TS;

use super::{BoardReview, Listed, grouped};
use crate::Role;

/// Of each of the two sorts.
const LESSONS: usize = 3;
const MOST_ANAGRAMS: usize = 4;
/// The letters that English boards hold most often.
const USUAL_LETTERS: &str = "adeilnorst";
/// In a pack, a usual letter is at least this many of 10,000 tiles.
const USUAL_SHARE: u16 = 400;
/// Shorter words are worth little, and longer ones seldom come round again.
const STAPLE_LENGTHS: std::ops::RangeInclusive<usize> = 4..=5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Lesson {
    pub kind: LessonKind,
    /// In a near miss, the word that the player came close with.
    pub found: Option<usize>,
    /// Common words, and at least one.
    pub missed: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LessonKind {
    /// The one that a Hunt or Rush hides.
    LongWord,
    Theme,
    /// The missed word that scores most.
    Biggest,
    /// Several words on one stem, none of them found.
    Family,
    /// A word of usual letters, which will be on other boards.
    Staple,
    /// Others of a found word's family.
    Endings,
    /// A found word's letters in another order.
    Anagrams,
}

pub(super) fn teach(review: &mut BoardReview, lexicon: Lexicon) {
    let (words, families) = (&review.words[..], &review.families[..]);
    let is_missed = |listed: &Listed| listed.common && !listed.found;
    let mut teacher = Teacher {
        words,
        lexicon: lexicon.pack().map_or(Lexicon::LATEST, Lexicon::Pack),
        untaught: words.iter().map(is_missed).collect(),
    };
    // What the game asked for comes first. Then near misses take their words, as the easier to learn.
    let mut worth_learning = Vec::from_iter(teacher.hidden());
    review.near_misses = teacher.near_misses(families);
    if worth_learning.is_empty() {
        worth_learning.extend(teacher.biggest(families));
    }
    worth_learning.extend(teacher.family(families));
    worth_learning.extend(teacher.staple(families));
    let more = std::iter::from_fn(|| teacher.family(families));
    worth_learning.extend(more.take(LESSONS - worth_learning.len()));
    review.worth_learning = worth_learning;
}

struct Teacher<'a> {
    words: &'a [Listed],
    lexicon: Lexicon,
    /// For each word, whether it was missed and is in no lesson yet.
    untaught: Vec<bool>,
}

impl Teacher<'_> {
    fn untaught_of(&self, places: &[usize]) -> Vec<usize> {
        let places = places.iter().copied();
        places.filter(|&place| self.untaught[place]).collect()
    }

    /// Of the `groups`, teaches the untaught words that score most. Ties go to the first.
    fn best<'g>(
        &mut self,
        kind: LessonKind,
        groups: impl Iterator<Item = (Option<usize>, &'g Vec<usize>)>,
    ) -> Option<Lesson> {
        let points = |missed: &[usize]| missed.iter().map(|&at| self.words[at].points).sum::<u32>();
        let (found, mut missed) = groups
            .map(|(found, group)| (found, self.untaught_of(group)))
            .filter(|(_, missed)| match kind {
                LessonKind::Family => missed.len() > 1,
                _ => !missed.is_empty(),
            })
            .min_by_key(|(_, missed)| Reverse((points(missed), missed.len())))?;
        if kind == LessonKind::Anagrams {
            missed.truncate(MOST_ANAGRAMS);
        }
        for &place in &missed {
            self.untaught[place] = false;
        }
        Some(Lesson {
            kind,
            found,
            missed,
        })
    }

    /// The first word of `group` that was found, unless it is one not to quote.
    fn found_in(&self, group: &[usize]) -> Option<usize> {
        group.iter().copied().find(|&place| {
            let Listed { key, found, .. } = &self.words[place];
            *found && !self.lexicon.is_never_shown(key)
        })
    }

    fn near_miss(&mut self, kind: LessonKind, groups: &[Vec<usize>]) -> Option<Lesson> {
        let touched = groups
            .iter()
            .filter_map(|group| Some((Some(self.found_in(group)?), group)));
        let touched: Vec<_> = touched.collect();
        self.best(kind, touched.into_iter())
    }

    /// Endings lead, but leave room for an anagram.
    fn near_misses(&mut self, families: &[Vec<usize>]) -> Vec<Lesson> {
        let anagrams = grouped(self.words, &|word| {
            let mut letters: Vec<_> = word.chars().collect();
            letters.sort_unstable();
            String::from_iter(letters)
        });
        let endings = (LessonKind::Endings, families);
        let anagrams = (LessonKind::Anagrams, &anagrams[..]);
        let turns = [endings, endings, anagrams, endings, anagrams, anagrams].into_iter();
        let lessons = turns.filter_map(|(kind, groups)| self.near_miss(kind, groups));
        lessons.take(LESSONS).collect()
    }

    /// A board has a long word or a theme, and never both.
    fn hidden(&mut self) -> Option<Lesson> {
        let kinds = [
            (LessonKind::LongWord, Role::LongWord),
            (LessonKind::Theme, Role::Theme),
        ];
        kinds.into_iter().find_map(|(kind, role)| {
            let places = (0..self.words.len()).filter(|&place| self.words[place].role == role);
            let places = places.collect();
            self.best(kind, [(None, &places)].into_iter())
        })
    }

    /// Teaches the first untaught word that `fits`, with the rest of its family.
    fn first(
        &mut self,
        kind: LessonKind,
        families: &[Vec<usize>],
        fits: impl Fn(&Listed) -> bool,
    ) -> Option<Lesson> {
        let place = (0..self.words.len()).find(|&at| self.untaught[at] && fits(&self.words[at]))?;
        let family = families.iter().filter(|family| family.contains(&place));
        let mut lesson = self.best(kind, family.map(|family| (None, family)))?;
        lesson.missed.sort_by_key(|&other| other != place);
        Some(lesson)
    }

    /// Nothing, if a near miss has shown every word that scores as much.
    fn biggest(&mut self, families: &[Vec<usize>]) -> Option<Lesson> {
        let most = self.words.iter().find(|one| one.common && !one.found)?;
        let most = most.points;
        self.first(LessonKind::Biggest, families, |one| one.points == most)
    }

    fn staple(&mut self, families: &[Vec<usize>]) -> Option<Lesson> {
        let lexicon = self.lexicon;
        let is_usual = |letter| match lexicon.share(letter) {
            Some(share) => share >= USUAL_SHARE,
            None => USUAL_LETTERS.contains(letter),
        };
        self.first(LessonKind::Staple, families, |Listed { key, .. }| {
            STAPLE_LENGTHS.contains(&length(key)) && key.chars().all(is_usual)
        })
    }

    fn family(&mut self, families: &[Vec<usize>]) -> Option<Lesson> {
        let words = self.words;
        let unseen = families
            .iter()
            .filter(|family| family.iter().all(|&place| !words[place].found));
        self.best(LessonKind::Family, unseen.map(|family| (None, family)))
    }
}
