//! The ranks of a game, set for its board and its clock.
//!
//! Each rank is the score that a modelled player of one pace would expect. `benches/goals.rs`
//! checks them against simulated players. Results store their rank, so the figures here are frozen.

use adjoin_letters::{Tier, length};
use serde::Serialize;
use ts_rs::TS;

use crate::{Choice, Role, Words, game::Round, rush::Run, worth::Prize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Rank {
    Beginner,
    Spotter,
    Seeker,
    Wordsmith,
    Master,
    Legend,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Goal {
    /// The score, less a Hunt's bonus words.
    pub points: i32,
    pub rank: Rank,
    /// Every rank, rising from 0 points.
    pub ladder: Vec<Rung>,
    /// The seconds a word that the last rank allows, if the points are there and came too slowly.
    pub pace: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Rung {
    pub rank: Rank,
    pub points: i32,
}

/// The points for each rank above the first.
pub(crate) type Marks = [i32; 5];

/// A Hunt's marks, in hundredths of its targets' points.
const HUNT_SHARES: Marks = [4, 25, 50, 75, 100];

struct Pace {
    /// The chance, in a second of looking at 4×4, of seeing any one short everyday word.
    sight: f64,
    /// How readily they see a rare word, beside an everyday one.
    rare: f64,
    seconds_a_tile: f64,
    /// How long they play with no clock.
    minutes: f64,
}

#[rustfmt::skip]
const PACES: [Pace; 5] = [
    Pace { sight: 0.0003, rare: 0.00, seconds_a_tile: 0.6, minutes: 4.0 },
    Pace { sight: 0.0017, rare: 0.01, seconds_a_tile: 0.5, minutes: 6.0 },
    Pace { sight: 0.0045, rare: 0.02, seconds_a_tile: 0.4, minutes: 9.0 },
    Pace { sight: 0.0130, rare: 0.03, seconds_a_tile: 0.3, minutes: 14.0 },
    Pace { sight: 0.0800, rare: 0.05, seconds_a_tile: 0.25, minutes: 25.0 },
];

/// How readily a word is seen, by its letters: 2, 3, and so on to 8 or more.
const EASE: [f64; 7] = [1.0, 1.0, 0.55, 0.27, 0.14, 0.08, 0.05];

/// The words of a board that are equally easy to see, with their sums.
#[derive(Clone, Copy, Default)]
struct Group {
    ease: f64,
    is_rare: bool,
    words: f64,
    letters: f64,
    points: f64,
    seconds: f64,
}

impl Rank {
    pub const ALL: [Self; 6] = [
        Self::Beginner,
        Self::Spotter,
        Self::Seeker,
        Self::Wordsmith,
        Self::Master,
        Self::Legend,
    ];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Spotter => "spotter",
            Self::Seeker => "seeker",
            Self::Wordsmith => "wordsmith",
            Self::Master => "master",
            Self::Legend => "legend",
        }
    }
}

impl Words {
    /// After re-rolls it goes by the richest board, so that a poor first one makes no rank cheap.
    pub fn goal(&self) -> Goal {
        let marks = (self.rounds()).map(|round| *round.marks.get_or_init(|| self.marks(round)));
        let marks = marks.max_by_key(|marks| marks[4]).unwrap_or_default();
        let mut least = 0;
        let rungs = Rank::ALL.into_iter().zip([0].into_iter().chain(marks));
        let ladder = Vec::from_iter(rungs.map(|(rank, mark)| {
            let points = mark.max(least);
            least = points + 1;
            Rung { rank, points }
        }));

        let (points, mark) = (self.ranked_points(), least - 1);
        let is_slow = points >= mark && self.brisk_points < mark;
        let reached = ladder.iter().rfind(|rung| rung.points <= points);
        let highest = if is_slow { Rank::Master } else { Rank::Legend };
        Goal {
            points,
            rank: reached.map_or(Rank::Beginner, |rung| rung.rank.min(highest)),
            ladder,
            pace: self.legend_pace().filter(|_| is_slow),
        }
    }

    /// Call once a word has been played, `at` milliseconds into the game.
    pub(crate) fn note_pace(&mut self, at: u64) {
        let words = self.played().count() as u64;
        if (self.legend_pace()).is_none_or(|seconds| at <= words * u64::from(seconds) * 1000) {
            self.brisk_points = self.brisk_points.max(self.ranked_points());
        }
    }

    /// In seconds a word. With no clock, anyone patient can clear a small board.
    fn legend_pace(&self) -> Option<u32> {
        match self.setup.choice {
            _ if self.rules.timing.minutes().is_some() => None,
            Choice::BigDice { .. } => Some(5),
            _ => Some(10),
        }
    }

    fn ranked_points(&self) -> i32 {
        let bonus = self.played().filter(|played| played.role == Role::Bonus);
        self.score() - bonus.map(|played| played.points as i32).sum::<i32>()
    }

    fn marks(&self, round: &Round) -> Marks {
        if self.is_hunt() {
            let targets = round.deal.targets.iter();
            let all: u32 = targets.map(|word| self.rules.points(word)).sum();
            return HUNT_SHARES.map(|share| all as i32 * share / 100);
        }
        self.paced_marks(round, &self.prizes(round))
    }

    pub(crate) fn paced_marks(&self, round: &Round, prizes: &[Prize]) -> Marks {
        let groups = self.groups(round, prizes);
        PACES
            .each_ref()
            .map(|pace| self.expected(&groups, pace) as i32)
    }

    fn groups(&self, round: &Round, prizes: &[Prize]) -> Vec<Group> {
        // The eye has more ground to cover on a larger board.
        let spread = 4.0 / f64::from(round.deal.board.width());
        let mut groups = [[Group::default(); EASE.len()]; 4];
        for prize in prizes {
            let word = &prize.word;
            let worth = self.worth(round, word, &prize.path);
            let (row, fame) = if worth.role != Role::Plain {
                (0, 2.0)
            } else if self.rules.lexicon.contains(Tier::Everyday, word) {
                (1, 1.0)
            } else if prize.common {
                (2, 0.45)
            } else {
                (3, 1.0)
            };
            let column = length(word).clamp(2, 8) - 2;
            let group = &mut groups[row][column];
            group.ease = fame * EASE[column] * spread;
            group.is_rare = row == 3;
            group.words += 1.0;
            group.letters += length(word) as f64;
            group.points += f64::from(worth.points);
            group.seconds += f64::from(worth.seconds);
        }
        let groups = groups.into_iter().flatten();
        groups.filter(|group| group.words > 0.0).collect()
    }

    /// The clock is shared between looking for words and entering them.
    fn expected(&self, groups: &[Group], pace: &Pace) -> f64 {
        let sum = |looking: f64, of: &dyn Fn(&Group) -> f64| -> f64 {
            let found = |group: &Group| {
                let known = if group.is_rare { pace.rare } else { 1.0 };
                let odds = pace.sight * known * group.ease * looking;
                of(group) * odds / (1.0 + odds)
            };
            groups.iter().map(found).sum()
        };
        let entering = |group: &Group| pace.seconds_a_tile * (group.letters + 2.0 * group.words);
        let clock = 60.0 * self.rules.timing.minutes().map_or(pace.minutes, f64::from);

        let gains: f64 = groups.iter().map(|group| group.seconds).sum();
        let (mut looking, mut too_long) = (0.0, clock + gains);
        for _ in 0..16 {
            let middle = (looking + too_long) / 2.0;
            if middle + sum(middle, &|group| entering(group) - group.seconds) < clock {
                looking = middle;
            } else {
                too_long = middle;
            }
        }

        let points = sum(looking, &|group| group.points);
        if !self.is_rush() {
            return points;
        }
        let seconds = looking + sum(looking, &entering);
        points * mean_multiplier(sum(looking, &|group| group.words) / seconds)
    }
}

/// What a run multiplies by, on the whole, when words come at random at this rate.
fn mean_multiplier(words_a_second: f64) -> f64 {
    let due = words_a_second * Run::WINDOW_MS as f64 / 1000.0;
    // The chance of a word within the window is 1 - e^-due. `exp` differs between platforms.
    let in_time = 1.0 - 1.0 / (1.0 + due + due * due / 2.0 + due * due * due / 6.0);
    let reaching = |words| (1..words).map(|_| in_time).product::<f64>();
    1.0 + Run::STEPS.map(reaching).iter().sum::<f64>()
}
