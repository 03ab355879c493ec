//! The computer player. It is given a [`View`], and keeps no memory between choices.
//!
//! [`outlook`] puts a price on everything worth doing, and [`plan`] tries every way to spend the
//! turn's remaining action points. The first action of the best plan is the choice.

mod goals;
mod meeting;
mod nerve;
mod outlook;
mod plan;
mod risks;
mod sketch;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Act, CharacterId, Move, View, field::Item};

/// Why the computer chose an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    Rescue {
        swimmer: CharacterId,
    },
    ClimbOut,
    Shelter,
    ShelterTeammate {
        teammate: CharacterId,
    },
    StaySheltered,
    Heal,
    Fetch {
        item: Item,
    },
    /// Heading for snow that nobody has searched.
    Search,
    Uncover,
    CheckFooting,
    /// Surveying for the whole team.
    Scout,
    TrustWetsuit,
    /// A blind step, for want of time.
    Chance,
    /// A blind step, with a rope nearby.
    TrustRope,
    ProposeMeeting,
    Gather,
    AwaitTeam,
    StayNear {
        teammate: CharacterId,
    },
    Rest,
    Finish,
}

/// What the computer would do in the place of the character whose turn it is. `None` once the game
/// has ended, or if the turn is not the viewer's.
pub fn choose(view: &View) -> Option<Move> {
    if view.offers.is_empty() {
        return None;
    }
    let scene = &view.scene;
    let (act, reason) = if let Some(lesson) = view.lesson {
        (lesson.act, lesson.reason)
    } else if scene.check(scene.current, Act::Assemble).is_ok() {
        (Act::Assemble, Reason::Finish)
    } else if let Some(floe) = meeting::proposal(scene) {
        (Act::Mark { floe: Some(floe) }, Reason::ProposeMeeting)
    } else {
        plan::best(&outlook::Outlook::of(view))
    };
    Some(Move {
        who: scene.current,
        act,
        reason: Some(reason),
    })
}
