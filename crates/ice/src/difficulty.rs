use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    IceError, RulesVersion, expedition,
    field::Item,
    setup::{Occasion, Role, Setup},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// What a difficulty means for one team.
#[derive(Clone, Debug)]
pub(crate) struct Conditions {
    pub floes: usize,
    pub hole_percent: usize,
    pub unstable_percent: usize,
    /// The chance of each depth from 0 to 5, in percent.
    pub snow_percent: [u32; 6],
    pub buried: [(Item, usize); 4],
    pub ropes: usize,
    pub food_each: u8,
    pub blizzard_counter: RangeInclusive<u8>,
    pub snowfall_percent: u32,
    pub snowfall_layers: RangeInclusive<u8>,
    /// Igloos collapse after each blizzard.
    pub thin_walls: bool,
    /// The team loses when this round ends.
    pub polar_night: Option<u32>,
}

impl Conditions {
    pub fn of(rules: RulesVersion, setup: &Setup) -> Result<Self, IceError> {
        match (rules, setup.occasion) {
            (RulesVersion::V1, None) => Ok(Self::first(setup)),
            (RulesVersion::V1, Some(_)) => Err(IceError::GivenTeam),
            (RulesVersion::V2, None | Some(Occasion::Daily { .. })) => Ok(Self::second(setup)),
            (RulesVersion::V2, Some(Occasion::Expedition { number })) => {
                Ok(expedition::plan(number)?.conditions(Self::first(setup)))
            }
        }
    }

    /// Above Easy there is too little time to survey every step, and too little strong ice and new
    /// snow to shelter everyone. The sizes make the computer win about as often with any team.
    fn second(setup: &Setup) -> Self {
        let (first, n) = (Self::first(setup), setup.team.len());
        let buried = |ropes, food| {
            [
                (Item::Shovel, n.div_ceil(2)),
                (Item::Rope, ropes),
                (Item::Wetsuit, 1),
                (Item::Food, food),
            ]
        };
        let harsh = Self {
            unstable_percent: 65,
            blizzard_counter: if is_short_of_builders(setup) {
                2..=4
            } else {
                1..=2
            },
            snowfall_percent: 10,
            thin_walls: true,
            polar_night: Some(12),
            ..first.clone()
        };
        match setup.difficulty {
            Difficulty::Easy => Self {
                hole_percent: 15,
                unstable_percent: 35,
                blizzard_counter: 2..=4,
                ..first
            },
            Difficulty::Normal => Self {
                floes: [42, 53, 64, 72, 82, 90, 98, 106][n - 3],
                hole_percent: 20,
                buried: buried(1, n.div_ceil(6)),
                ropes: if n == 3 { 3 } else { 2 },
                ..harsh
            },
            Difficulty::Hard => {
                let ropes = if (4..=6).contains(&n) { 1 } else { 2 };
                Self {
                    floes: [48, 60, 74, 84, 96, 108, 116, 120][n - 3],
                    hole_percent: 26,
                    buried: buried(3 - ropes, 0),
                    ropes,
                    ..harsh
                }
            }
        }
    }

    fn first(setup: &Setup) -> Self {
        let n = setup.team.len();
        let spare_rope = usize::from(n >= 6);
        let buried = |wetsuits, food| {
            [
                (Item::Shovel, n.div_ceil(2)),
                (Item::Rope, n.div_ceil(3)),
                (Item::Wetsuit, wetsuits),
                (Item::Food, food),
            ]
        };
        match setup.difficulty {
            Difficulty::Easy => Self {
                floes: 12 + 7 * n,
                hole_percent: 10,
                unstable_percent: 20,
                snow_percent: [20, 40, 30, 10, 0, 0],
                buried: buried(n.div_ceil(3), n),
                ropes: 2 + spare_rope,
                food_each: 1,
                blizzard_counter: 3..=5,
                snowfall_percent: 20,
                snowfall_layers: 1..=1,
                thin_walls: false,
                polar_night: None,
            },
            Difficulty::Normal => Self {
                floes: 12 + 7 * n,
                hole_percent: 15,
                unstable_percent: 30,
                snow_percent: [10, 30, 30, 20, 10, 0],
                buried: buried(n.div_ceil(3), n),
                ropes: 1 + spare_rope,
                food_each: 0,
                blizzard_counter: 2..=4,
                snowfall_percent: 30,
                snowfall_layers: 1..=2,
                thin_walls: false,
                polar_night: None,
            },
            Difficulty::Hard => Self {
                floes: 15 + 10 * n,
                hole_percent: 22,
                unstable_percent: 50,
                snow_percent: [0, 20, 30, 20, 20, 10],
                buried: buried(1, n.div_ceil(3)),
                ropes: 1 + spare_rope,
                food_each: 0,
                blizzard_counter: if is_short_of_builders(setup) {
                    2..=4
                } else {
                    1..=2
                },
                snowfall_percent: 40,
                snowfall_layers: 1..=2,
                thin_walls: true,
                polar_night: Some(12),
            },
        }
    }
}

fn is_short_of_builders(setup: &Setup) -> bool {
    let inuit = setup.team.iter().filter(|m| m.role == Role::Inuit).count();
    2 * inuit < setup.team.len()
}
