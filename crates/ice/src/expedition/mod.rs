//! Expeditions: twelve set fields, each with a given team and one idea. None ever changes, since
//! records name them by number.

pub(crate) mod line;
mod plans;

use adjoin_game::{GameId, Opening, Playthrough, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Difficulty, IceError, IceField, RulesVersion, Setup, deal_under,
    difficulty::Conditions,
    setup::{Control, Member, Occasion, Role},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "IceMedal")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The last round in which a win earns each medal. Any win earns bronze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Targets {
    pub gold: u32,
    pub silver: u32,
}

impl Targets {
    pub fn medal(self, rounds: u32) -> Medal {
        match rounds {
            _ if rounds <= self.gold => Medal::Gold,
            _ if rounds <= self.silver => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

/// What a player is told before setting out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Briefing {
    pub number: u8,
    pub setup: Setup,
    pub targets: Targets,
    thin_walls: bool,
    polar_night: Option<u32>,
}

pub(crate) struct Plan {
    /// In turn order: `I`nuit and `E`xplorers, in small letters if the computer plays them.
    team: &'static str,
    difficulty: Difficulty,
    ropes: usize,
    food_each: u8,
    /// The least and the most rounds between blizzards.
    blizzards: [u8; 2],
    snowfall_percent: u32,
    thin_walls: bool,
    polar_night: Option<u32>,
    targets: Targets,
    /// See [`crate::deal::map`].
    pub map: &'static [&'static str],
}

impl Plan {
    fn setup(&self, number: u8) -> Setup {
        let member = |letter: char| Member {
            role: match letter {
                'I' | 'i' => Role::Inuit,
                _ => Role::Explorer,
            },
            control: match letter.is_uppercase() {
                true => Control::Person,
                false => Control::Computer,
            },
        };
        Setup {
            team: self.team.chars().map(member).collect(),
            difficulty: self.difficulty,
            tutorial: false,
            live: false,
            occasion: Some(Occasion::Expedition { number }),
        }
    }

    /// What a dealer would read is left as it is in `usual`.
    pub fn conditions(&self, usual: Conditions) -> Conditions {
        Conditions {
            ropes: self.ropes,
            food_each: self.food_each,
            blizzard_counter: self.blizzards[0]..=self.blizzards[1],
            snowfall_percent: self.snowfall_percent,
            thin_walls: self.thin_walls,
            polar_night: self.polar_night,
            ..usual
        }
    }
}

pub(crate) fn plan(number: u8) -> Result<&'static Plan, IceError> {
    let plan = (number.checked_sub(1)).and_then(|index| plans::PLANS.get(usize::from(index)));
    plan.ok_or(IceError::NoSuchExpedition)
}

pub(crate) fn setup(number: u8) -> Result<Setup, IceError> {
    Ok(plan(number)?.setup(number))
}

/// In order.
pub fn briefings() -> impl Iterator<Item = Briefing> {
    (1..).zip(&plans::PLANS).map(|(number, plan)| Briefing {
        number,
        setup: plan.setup(number),
        targets: plan.targets,
        thin_walls: plan.thin_walls,
        polar_night: plan.polar_night,
    })
}

pub(crate) fn targets(number: u8) -> Result<Targets, IceError> {
    Ok(plan(number)?.targets)
}

/// It fixes the weather.
pub(crate) fn seed(number: u8) -> Seed {
    Seed(u64::from(number))
}

pub fn opening(id: GameId, number: u8) -> Result<Opening<IceField>, IceError> {
    deal_under(RulesVersion::V2, id, setup(number)?, seed(number))
}

/// A whole game that earns gold. Computer teammates move in it as they would in play.
pub fn gold_line(number: u8) -> Result<Playthrough<IceField>, IceError> {
    let opening = opening(GameId(0), number)?;
    let mut lines = include_str!("gold.txt").lines();
    let line = lines.nth(usize::from(number) - 1);
    line::play(opening, line.ok_or(IceError::NoSuchExpedition)?)
}
