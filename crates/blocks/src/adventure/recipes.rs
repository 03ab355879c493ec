//! What each level of Adventure is made of, and how hard it is meant to be.

use crate::{Kind, Task, mix::Mix};

/// A world's first level, and the share of random games that should pass its second and its last.
pub(super) struct World {
    /// `x` is any of `fillers`.
    pub lesson: &'static [&'static str],
    pub fillers: &'static [u8],
    pub task: Task,
    /// Whether a block is the new thing.
    pub brings: fn(Kind) -> bool,
    pub passes: (f64, f64),
}

const RED: Task = Task::Colour { colour: 0 };

pub(super) const WORLDS: [World; 6] = [
    World {
        lesson: &["xx0xx", "xx3xx", "xx0xx", "xx3xx", "01|2-"],
        fillers: &[1, 2],
        task: RED,
        brings: |kind| matches!(kind, Kind::RowBlast | Kind::ColumnBlast),
        passes: (0.92, 0.30),
    },
    World {
        lesson: &["xx...xx", "xx...xx", "xx0.xxx", "xx0.xxx", "x00?0xx"],
        fillers: &[1, 2, 3],
        task: RED,
        brings: |kind| kind == Kind::Wild,
        passes: (0.80, 0.14),
    },
    World {
        lesson: &["xxx2xx", "xxx2xx", "00020x", "0A020x", "00020x"],
        fillers: &[1, 3],
        task: Task::Score { points: 220 },
        brings: |kind| matches!(kind, Kind::Multiplier(_)),
        passes: (0.68, 0.08),
    },
    World {
        lesson: &["xxx.xxx", "xxx$xxx", "xxx#xxx", "xxx*xxx", "xx###xx"],
        fillers: &[0, 1, 2],
        task: Task::Gems,
        brings: |kind| kind == Kind::Stone,
        passes: (0.58, 0.05),
    },
    World {
        lesson: &["xxxxxx", "xxxxxx", "xxxxxx", "xxxxxx", "00kk11"],
        fillers: &[0, 1, 3],
        task: Task::Colour { colour: 2 },
        brings: |kind| matches!(kind, Kind::Ice(_)),
        passes: (0.48, 0.03),
    },
    World {
        lesson: &["xxxxxxx", "xxxxxxx", "xxxxxxx", "xxx3xxx", "xx0q0xx"],
        fillers: &[1, 2, 3],
        task: RED,
        brings: |kind| matches!(kind, Kind::Paint(_)),
        passes: (0.40, 0.015),
    },
];

/// The kind of goal. Its numbers are fitted to the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Quota,
    QuotaInTaps(u32),
    Score,
    ScoreInTaps(u32),
    Colour,
    Gems(u32),
}

/// Levels 2 to 10 of each world.
pub(super) const AIMS: [[Aim; 9]; 6] = {
    use Aim::{Colour, Gems, Quota, QuotaInTaps, Score, ScoreInTaps};
    [
        [
            Quota,
            Score,
            Gems(1),
            Colour,
            Quota,
            ScoreInTaps(14),
            Gems(2),
            Colour,
            QuotaInTaps(18),
        ],
        [
            Quota,
            Colour,
            Score,
            Gems(1),
            QuotaInTaps(15),
            Colour,
            ScoreInTaps(14),
            Gems(2),
            Quota,
        ],
        [
            Score,
            Quota,
            ScoreInTaps(12),
            Gems(2),
            Score,
            Colour,
            QuotaInTaps(17),
            Gems(2),
            ScoreInTaps(18),
        ],
        [
            Quota,
            Gems(1),
            Score,
            Colour,
            QuotaInTaps(16),
            Gems(2),
            ScoreInTaps(15),
            Quota,
            Gems(3),
        ],
        [
            Quota,
            Score,
            Gems(1),
            Colour,
            ScoreInTaps(15),
            QuotaInTaps(18),
            Gems(2),
            Score,
            Colour,
        ],
        [
            Score,
            Colour,
            Quota,
            Gems(2),
            ScoreInTaps(14),
            Colour,
            QuotaInTaps(20),
            Gems(3),
            ScoreInTaps(22),
        ],
    ]
};

/// The blocks of a world's level, both from 0. The world's own come thicker, and earlier ones return.
pub(super) fn mix(world: u32, step: u32, aim: Aim) -> Mix {
    let share = |of: u32, own: u32, later: u32| match world {
        _ if world == of => own,
        _ if world > of && (step == 9 || !(step + of).is_multiple_of(3)) => later,
        _ => 0,
    };
    let has_stones = share(3, 1, 1);
    Mix {
        width: if world == 0 && step < 3 {
            6
        } else {
            7 + u8::from(world >= 2 && step >= 7)
        },
        height: (7 + (step + world.min(2)) / 3) as u8,
        colours: 3 + u8::from(step + 2 * world >= 4) + u8::from(world >= 2 && step + world >= 11),
        bombs: u32::from(step >= 5).max(has_stones) + u32::from(world == 3 && step >= 5),
        eliminators: u32::from(step % 4 == 3 && aim != Aim::Colour),
        blasts: share(0, 2 + step / 4, 2).max(2 * has_stones),
        wilds: share(1, 2 + step / 4, 1),
        multipliers: share(2, 1 + step / 4, 1),
        stones: share(3, 4 + step / 2, 3),
        ice: share(4, 7 + step, 6),
        paints: share(5, 2 + step / 4, 0),
        gems: if let Aim::Gems(gems) = aim { gems } else { 0 },
    }
}
