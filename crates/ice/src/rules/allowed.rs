//! Which actions are allowed, and which deserve a second thought.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Act, CharacterId, FloeId, IceError,
    field::Item,
    scene::{Footing, Scene},
    setup::Role,
};

/// Why an action that is allowed may put someone in the water.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Caution {
    /// Nobody knows whether the floe will bear it. Alone of these, it doesn't ask first.
    Blind,
    /// A blind step by the only character on the ice with a rope.
    LastRope,
    Hole,
    Overload,
}

fn require(condition: bool, otherwise: IceError) -> Result<(), IceError> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Scene {
    pub fn check(&self, who: CharacterId, act: Act) -> Result<(), IceError> {
        require(self.outcome.is_none(), IceError::Ended)?;
        self.check_character(who)?;
        let (current, actor) = (self.current, self.actor());
        let here = self.floe(actor.floe);
        match act {
            Act::Mark { floe: None } => Ok(()),
            Act::Mark { floe: Some(floe) } => {
                self.check_floe(floe)?;
                require(self.may_hold_everyone(floe), IceError::UnfitToMeet)
            }
            _ if who != current => Err(IceError::OutOfTurn { current }),
            Act::EndTurn | Act::Undo | Act::Consult => Ok(()),
            Act::Move { floe } => {
                self.check_floe(floe)?;
                let righted = actor.swimming && floe == actor.floe && here.footing != Footing::Hole;
                let adjacent = self.chart.adjacent(actor.floe, floe);
                require(adjacent || righted, IceError::NotAdjacent)
            }
            _ if actor.swimming => Err(IceError::InTheWater),
            Act::ClearSnow => require(here.snow > 0, IceError::NoSnow),
            Act::Dig => {
                require(here.snow == 0, IceError::SnowHere)?;
                require(!here.igloo, IceError::IglooHere)?;
                require(here.item.is_some(), IceError::NothingToDig)
            }
            Act::Rescue { swimmer } => {
                self.check_character(swimmer)?;
                let swimmer = self.character(swimmer);
                require(swimmer.swimming, IceError::NotSwimming)?;
                require(actor.has(Item::Rope), IceError::NoRope)?;
                self.check_within_reach(swimmer.floe)
            }
            Act::BuildIgloo => {
                require(actor.role == Role::Inuit, IceError::NotInuit)?;
                require(!here.igloo, IceError::IglooHere)?;
                require(here.snow > 0, IceError::NoSnow)
            }
            Act::RemoveIgloo => {
                require(actor.role == Role::Inuit, IceError::NotInuit)?;
                require(here.igloo, IceError::NoIgloo)
            }
            Act::Survey { floe } => {
                self.check_floe(floe)?;
                self.check_within_reach(floe)?;
                let is_news = |floe| !self.floe(floe).footing.is_settled();
                require(self.surveyed(floe).any(is_news), IceError::AlreadySurveyed)
            }
            Act::Eat => {
                require(actor.has(Item::Food), IceError::NoFood)?;
                require(actor.lives < actor.full_lives, IceError::FullLives)
            }
            Act::Assemble => {
                let equipped = Item::PARTS.into_iter().all(|part| self.carries(part));
                require(equipped, IceError::PartsMissing)?;
                let dry = self.team.iter().all(|character| !character.swimming);
                require(dry, IceError::SomeoneSwimming)?;
                let together = self.weight(actor.floe) == self.team_size();
                require(together, IceError::TeamApart)
            }
        }
    }

    /// The floes that the actor's survey of `target` covers.
    pub fn surveyed(&self, target: FloeId) -> impl Iterator<Item = FloeId> {
        let actor = self.actor();
        self.chart
            .around(actor.floe)
            .filter(move |&floe| floe == target || actor.role == Role::Explorer)
    }

    /// The risk in an action that is allowed.
    pub fn caution(&self, act: Act) -> Option<Caution> {
        let (floe, stepping) = match act {
            Act::Move { floe } => (floe, true),
            Act::Rescue { .. } => (self.actor().floe, false),
            _ => return None,
        };
        match self.bears_one_more(floe) {
            Some(true) => None,
            Some(false) if self.floe(floe).footing == Footing::Hole => Some(Caution::Hole),
            Some(false) => Some(Caution::Overload),
            None if stepping && self.actor_holds_the_last_rope() => Some(Caution::LastRope),
            None => Some(Caution::Blind),
        }
    }

    fn actor_holds_the_last_rope(&self) -> bool {
        let holders = self.team.iter().filter(|character| {
            character.has(Item::Rope) && (!character.swimming || character.id == self.current)
        });
        holders.map(|character| character.id).eq([self.current])
    }

    fn check_floe(&self, floe: FloeId) -> Result<(), IceError> {
        require(floe.index() < self.floes.len(), IceError::NoSuchFloe)
    }

    fn check_character(&self, who: CharacterId) -> Result<(), IceError> {
        require(who.index() < self.team.len(), IceError::NoSuchCharacter)
    }

    fn check_within_reach(&self, floe: FloeId) -> Result<(), IceError> {
        let mut within_reach = self.chart.around(self.actor().floe);
        require(within_reach.any(|near| near == floe), IceError::NotAdjacent)
    }
}
