use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{CharacterId, FloeId, computer::Reason};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Act {
    /// A step, or a climb out of the water in a wetsuit.
    Move {
        floe: FloeId,
    },
    ClearSnow,
    Dig,
    Rescue {
        swimmer: CharacterId,
    },
    BuildIgloo,
    RemoveIgloo,
    /// An Explorer's covers their own floe and all adjacent ones, whichever of them is named.
    Survey {
        floe: FloeId,
    },
    Eat,
    Assemble,
    EndTurn,
    Undo,
    /// Sets or takes down the meeting place. It is free, and anyone may do it at any time.
    Mark {
        floe: Option<FloeId>,
    },
    /// Notes that a suggestion was asked for, which makes a daily field assisted. It is free.
    Consult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Move {
    pub who: CharacterId,
    pub act: Act,
    /// Why the computer chose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) reason: Option<Reason>,
}

impl Move {
    pub fn new(who: CharacterId, act: Act) -> Self {
        Self {
            who,
            act,
            reason: None,
        }
    }
}
