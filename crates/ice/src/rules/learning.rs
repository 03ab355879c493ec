//! How secrets become known. What is learned is never forgotten, and never undone.

use super::World;
use crate::{
    Event, FloeId,
    field::Ice,
    scene::{Footing, KnownFloe, Scene},
};

impl World {
    /// Takes all the snow off a floe, which shows its item, and whether it has a hole.
    pub(super) fn lay_bare(&mut self, floe: FloeId) {
        let secret = self.field.floe(floe);
        let known = self.scene.floe_mut(floe);
        known.snow = 0;
        if known.footing == Footing::Unknown {
            known.footing = match secret.ice {
                Ice::Hole => Footing::Hole,
                Ice::Stable | Ice::Unstable(_) => Footing::Solid { held: 0 },
            };
        }
        if !known.searched {
            known.searched = true;
            known.item = secret.item;
            self.events
                .extend(secret.item.map(|item| Event::Uncovered { floe, item }));
        }
    }

    pub(super) fn learn_footing(&mut self, floe: FloeId) -> Footing {
        let footing = self.field.floe(floe).ice.into();
        self.scene.floe_mut(floe).footing = footing;
        footing
    }

    /// Notes that a floe bears those who stand on it.
    pub(super) fn learn_weight(&mut self, floe: FloeId) {
        let (weight, everyone) = (self.scene.weight(floe), self.scene.team_size());
        let known = self.scene.floe_mut(floe);
        known.trodden = true;
        known.footing = match known.footing {
            // No unstable floe holds the whole team.
            _ if weight == everyone => Footing::Stable,
            Footing::Unknown => Footing::Solid { held: weight },
            Footing::Solid { held } => Footing::Solid {
                held: held.max(weight),
            },
            settled => settled,
        };
    }
}

impl Scene {
    /// Whether undo may go back to `earlier`: it is the same turn, and nothing has been learned.
    pub fn can_return_to(&self, earlier: &Self) -> bool {
        let nothing_new = |(now, then): (&KnownFloe, &KnownFloe)| {
            now.footing == then.footing
                && now.trodden == then.trodden
                && (now.snow == 0) == (then.snow == 0)
        };
        self.outcome.is_none()
            && self.turn() == earlier.turn()
            && self.floes.iter().zip(&earlier.floes).all(nothing_new)
    }
}
