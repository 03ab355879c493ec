//! What a word is worth, and how big it should feel.

use adjoin_letters::{Found, Tier, Tile, length};
use serde::Serialize;
use ts_rs::TS;

use crate::{Boards, Played, Words, game::Round, hunt, rush};

/// What a word is to the game that it is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Plain,
    /// One that a Hunt asks for.
    Target,
    /// One that a Hunt doesn't.
    Bonus,
    Theme,
    /// The one that is hidden in a Hunt, or in Rush.
    LongWord,
}

/// How much to make of a word: more for a long one, a rare one or a hidden one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Feel {
    pub size: Splash,
    /// Whether it is outside the common words.
    pub rare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Splash {
    Small,
    Medium,
    Large,
    Huge,
}

/// What a word gives with no hint and no run.
pub(crate) struct Worth {
    pub role: Role,
    pub points: u32,
    /// Added to the clock.
    pub seconds: u32,
}

/// A word that a board offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub word: String,
    /// One on which it scores most.
    pub path: Vec<Tile>,
    pub points: u32,
    /// Whether it counts as missed until it is found.
    pub common: bool,
}

impl Words {
    pub(crate) fn worth(&self, round: &Round, word: &str, path: &[Tile]) -> Worth {
        let rules = &self.rules;
        let (role, (points, seconds)) = match rules.boards {
            Boards::Rolled(_) => (
                Role::Plain,
                (rules.points(word), rules.timing.seconds_gained(word)),
            ),
            Boards::Hunt(..) => match self.hunt_role(word) {
                Role::Bonus => (Role::Bonus, (hunt::BONUS_POINTS, 0)),
                role => (role, (rules.points(word), 0)),
            },
            Boards::Rush(_) => (
                rush::role(&round.deal, word),
                rush::worth(&round.deal, word, path),
            ),
        };
        Worth {
            role,
            points,
            seconds,
        }
    }

    /// Whether a player is expected to find `word`.
    pub(crate) fn is_common(&self, word: &str) -> bool {
        self.round.deal.is_target(word)
            || !self.is_hunt() && self.rules.lexicon.contains(Tier::Common, word)
    }

    /// The same of a word that has been played, which needs no pack.
    pub(crate) fn was_common(&self, played: &Played) -> bool {
        played.common.unwrap_or_else(|| self.is_common(&played.key))
    }

    /// The words of a board that the rules accept, less those that are never shown.
    pub(crate) fn prizes(&self, round: &Round) -> Vec<Prize> {
        let prize = |Found { word, mut path }| {
            if self.is_rush() {
                path = rush::best_path(&round.deal, &word, path);
            }
            Prize {
                points: self.worth(round, &word, &path).points,
                common: self.is_common(&word),
                word,
                path,
            }
        };
        let words = self.rules.targets(&round.deal.board);
        words.into_iter().map(prize).collect()
    }

    /// How many common words were found, and how many there were, on all the boards.
    pub fn common_words(&self) -> (u32, u32) {
        if let Some(targets) = self.hunted() {
            return targets;
        }
        let found = self.played().filter(|played| self.was_common(played));
        let missed = self.rounds().map(|round| {
            if let Some(survey) = round.deal.survey {
                let found = round.played.iter().filter(|played| self.was_common(played));
                return (survey.common as usize).saturating_sub(found.count());
            }
            let words = self.rules.targets(&round.deal.board).into_iter();
            let missed = words.filter(|left| !round.has(&left.word));
            missed.filter(|left| self.is_common(&left.word)).count()
        });
        let found = found.count() as u32;
        (
            found,
            missed.fold(found, |all, missed| all.saturating_add(missed as u32)),
        )
    }

    /// Of the last word played on this board. Nothing is made of one that is never shown.
    pub(crate) fn feel(&self) -> Option<Feel> {
        let Played { key, role, .. } = self.round.played.last()?;
        let lexicon = self.rules.lexicon;
        let is_shown = !lexicon.is_never_shown(key);
        let rare = is_shown && !lexicon.contains(Tier::Common, key);
        let size = match (role, length(key) + usize::from(rare)) {
            _ if !is_shown => Splash::Small,
            (Role::LongWord, _) | (_, 8..) => Splash::Huge,
            (Role::Theme, _) | (_, 6 | 7) => Splash::Large,
            (_, 5) => Splash::Medium,
            _ => Splash::Small,
        };
        Some(Feel { size, rare })
    }
}
