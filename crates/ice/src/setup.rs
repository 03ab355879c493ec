use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Difficulty, IceError, daily, expedition};

pub const TEAM_SIZES: RangeInclusive<usize> = 3..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Inuit,
    Explorer,
}

impl Role {
    /// The roles alternate, so that each Explorer moves just after someone who can shelter them.
    pub fn usual(place: usize) -> Self {
        [Self::Inuit, Self::Explorer][place % 2]
    }

    pub(crate) fn lives(self) -> u8 {
        match self {
            Self::Inuit => 5,
            Self::Explorer => 4,
        }
    }
}

/// Who decides a character's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Person,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Member {
    pub(crate) role: Role,
    pub(crate) control: Control,
}

/// A field that is the same for everyone, and comes with its team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Occasion {
    Expedition {
        /// From 1.
        number: u8,
    },
    Daily {
        #[ts(type = "string")]
        date: Date,
        /// It was begun after its day.
        late: bool,
    },
}

/// What is chosen before the deal. The default is one person and two computer teammates on Easy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Setup {
    /// In turn order.
    pub(crate) team: Vec<Member>,
    pub(crate) difficulty: Difficulty,
    pub(crate) tutorial: bool,
    /// None in free play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) occasion: Option<Occasion>,
    /// Whether it is played in a room.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub(crate) live: bool,
}

impl Setup {
    /// A team of computers in the default mix: half Inuit, rounded up.
    pub fn computers(size: usize, difficulty: Difficulty) -> Result<Self, IceError> {
        check_size(size)?;
        Ok(Self::mixed(size, 0, difficulty))
    }

    /// For a room: each character's role, and whether a person has them.
    pub fn live(
        team: impl Iterator<Item = (Role, bool)>,
        difficulty: Difficulty,
    ) -> Result<Self, IceError> {
        let member = |(role, is_person)| Member {
            role,
            control: match is_person {
                true => Control::Person,
                false => Control::Computer,
            },
        };
        let setup = Self {
            team: team.map(member).collect(),
            live: true,
            ..Self::mixed(0, 0, difficulty)
        };
        setup.check().map(|()| setup)
    }

    pub fn is_live(&self) -> bool {
        self.live
    }

    pub fn tutorial() -> Self {
        Self {
            tutorial: true,
            ..Self::mixed(3, 2, Difficulty::Easy)
        }
    }

    pub fn team_size(&self) -> usize {
        self.team.len()
    }

    /// Whether computers play every character.
    pub fn is_watched(&self) -> bool {
        self.team.iter().all(|m| m.control == Control::Computer)
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn is_tutorial(&self) -> bool {
        self.tutorial
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.occasion
    }

    /// Its number, if this is an Expedition.
    pub fn expedition(&self) -> Option<u8> {
        match self.occasion? {
            Occasion::Expedition { number } => Some(number),
            Occasion::Daily { .. } => None,
        }
    }

    /// Whether the player chose the team and the difficulty.
    pub fn is_free_play(&self) -> bool {
        !self.tutorial && !self.live && self.occasion.is_none()
    }

    pub(crate) fn mixed(size: usize, people: usize, difficulty: Difficulty) -> Self {
        let member = |place: usize| Member {
            role: Role::usual(place),
            control: if place < people {
                Control::Person
            } else {
                Control::Computer
            },
        };
        Self {
            team: (0..size).map(member).collect(),
            difficulty,
            tutorial: false,
            occasion: None,
            live: false,
        }
    }

    pub fn check(&self) -> Result<(), IceError> {
        check_size(self.team.len())?;
        if self.tutorial && *self != Self::tutorial() {
            return Err(IceError::FollowTheLesson);
        }
        let given = match self.occasion {
            None => return Ok(()),
            Some(Occasion::Expedition { number }) => expedition::setup(number)?,
            Some(Occasion::Daily { date, late }) => daily::setup(date, late),
        };
        (*self == given).then_some(()).ok_or(IceError::GivenTeam)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::mixed(3, 1, Difficulty::Easy)
    }
}

fn check_size(size: usize) -> Result<(), IceError> {
    if TEAM_SIZES.contains(&size) {
        Ok(())
    } else {
        Err(IceError::TeamSize { size })
    }
}
