//! Endless: levels with every kind of block. Each is a frozen function of its seed, its number and
//! an attempt.

use adjoin_game::{Rng, Seed};

use crate::{Board, Mission, Task, mix::Mix};

/// From here on, a level is as hard as the planner can prove.
const STEEPEST: u32 = 80;

/// How hard a level is, from 0. It eases with failed attempts, so that one always passes.
fn grade(level: u32, attempt: u32) -> u32 {
    level.clamp(1, STEEPEST).saturating_sub(1 + attempt / 3)
}

pub(crate) fn mission(level: u32, attempt: u32) -> Mission {
    let grade = grade(level, attempt);
    let task = match level % 4 {
        1 => Task::Quota {
            spare: 22_u32.saturating_sub(grade / 2).max(4),
        },
        2 => Task::Gems,
        3 => Task::Score {
            points: 260 + 12 * grade,
        },
        _ => Task::Colour {
            colour: (level / 4 % 3) as u8,
        },
    };
    let taps = (grade >= 8).then(|| 34 - grade / 4);
    Mission { task, taps }
}

pub(crate) fn board(seed: Seed, level: u32, attempt: u32) -> Board {
    let grade = grade(level, attempt);
    let from = |first: u32| u32::from(grade >= first);
    let mix = Mix {
        width: 7,
        height: 11,
        colours: (3 + from(4) + from(16) + from(40)) as u8,
        bombs: 1,
        eliminators: from(3),
        blasts: 2,
        wilds: from(1) + from(5),
        multipliers: from(2) + from(10),
        stones: (grade / 4).min(7),
        ice: (grade.saturating_sub(4) / 2).min(14),
        paints: from(7) + from(20),
        gems: match mission(level, attempt).task {
            Task::Gems => 1 + from(8) + from(24) + from(48),
            _ => 0,
        },
    };
    mix.board(&mut Rng::new(seed, [1, level.into(), attempt.into()]))
}

#[cfg(test)]
mod tests {
    use adjoin_game::Version;

    use super::*;
    use crate::{Player, Setup, Steps, deal::first_passable};

    /// Of 1,000 games on the four levels from `first`, which have one goal of each kind.
    fn random_passes(first: u32) -> usize {
        let dealt =
            (first..first + 4).flat_map(|level| (0..5).map(move |seed| (level, Seed(seed))));
        let passes = dealt.map(|(level, seed)| {
            let deal = first_passable(Version::LATEST, Setup::Endless, seed, level);
            let deal = Steps::of(deal).finish().unwrap();
            let mission = mission(level, deal.attempt);
            let games =
                (0..50).filter_map(|game| Player::Random.attempt(&deal.board, mission, game));
            games.count()
        });
        passes.sum()
    }

    #[test]
    fn it_keeps_getting_harder_and_never_runs_out() {
        let passes = [1, 9, 21, 41, 100_001].map(random_passes);
        assert!(
            passes.is_sorted_by(|easier, harder| easier > harder),
            "{passes:?}"
        );
    }
}
