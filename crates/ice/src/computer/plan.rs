//! Tries every way to spend the rest of a turn, weighing each doubt by its odds.

use super::{
    Reason,
    outlook::{DEATH, Outlook, food},
    sketch::Sketch,
};
use crate::{Act, FloeId, field::Item, setup::Role};

/// Makes resting better than an action that achieves nothing.
pub(super) const EFFORT: f32 = 0.15;
/// Makes a gain better now than an action later.
const HASTE: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub value: f32,
    first: Act,
    pub reason: Reason,
}

impl Plan {
    pub(super) fn consider(&mut self, value: f32, first: Act, reason: Reason) {
        if value > self.value {
            *self = Self {
                value,
                first,
                reason,
            };
        }
    }
}

pub(super) fn best(outlook: &Outlook) -> (Act, Reason) {
    let me = outlook.me;
    let plan = outlook.plan(Sketch::of(outlook.scene));
    // Nothing but a rescue is worth so much, whatever the plan does on the way to it.
    let errand = outlook
        .swimmer_in_my_reach()
        .filter(|_| plan.value > DEATH / 4.0);
    let reason = match (plan.first, plan.reason) {
        (
            Act::Move { .. } | Act::Survey { .. },
            Reason::Scout
            | Reason::CheckFooting
            | Reason::Chance
            | Reason::TrustWetsuit
            | Reason::TrustRope,
        ) if errand.is_some() => errand.map_or(plan.reason, |swimmer| Reason::Rescue { swimmer }),
        (Act::EndTurn, Reason::Shelter) => Reason::StaySheltered,
        (Act::EndTurn, _) if outlook.scene.meeting_place == Some(me.floe) => Reason::AwaitTeam,
        (Act::EndTurn, _) => Reason::Rest,
        (Act::Move { .. }, _) if me.swimming => Reason::ClimbOut,
        (Act::Move { .. }, Reason::Uncover) => Reason::Search,
        // These are done on the way to something else.
        (Act::Move { floe }, Reason::CheckFooting | Reason::Heal) => {
            outlook.prospects[floe.index()].1
        }
        (_, reason) => reason,
    };
    (plan.first, reason)
}

impl Outlook<'_> {
    pub(super) fn plan(&self, at: Sketch) -> Plan {
        let mut best = self.stop(at);
        if at.action_points > 0 {
            if !at.swimming {
                self.try_rescues(at, &mut best);
                self.try_work(at, &mut best);
                self.try_scouting(at, &mut best);
            }
            self.try_steps(at, &mut best);
        }
        best
    }

    /// The value of gaining `gain` with one action, and going on from `next`.
    pub(super) fn then(&self, gain: f32, next: Sketch) -> f32 {
        gain * (1.0 + HASTE * f32::from(next.action_points)) - EFFORT + self.plan(next).value
    }

    fn has_igloo(&self, at: Sketch) -> bool {
        self.scene.floe(at.floe).igloo != at.altered.has(at.floe)
    }

    pub(super) fn stop(&self, at: Sketch) -> Plan {
        let (mut value, mut reason) = self.prospects[at.floe.index()];
        if at.cleared > 0 {
            let share = f32::from(at.cleared) / f32::from(self.scene.floe(at.floe).snow);
            value += 0.7 * share * self.snow_worth(at.floe);
        }
        if at.swimming {
            value -= 8.0;
        }
        if self.storm {
            if self.has_igloo(at) && !at.swimming {
                reason = Reason::Shelter;
            } else {
                value -= self.frostbite(
                    self.me.lives + at.meals,
                    food(self.me).saturating_sub(at.meals),
                );
            }
        }
        Plan {
            value,
            first: Act::EndTurn,
            reason,
        }
    }

    /// What it is worth to have a floe's snow off.
    fn snow_worth(&self, floe: FloeId) -> f32 {
        let item = self.scene.floe(floe).item;
        self.curiosity(floe) + item.map_or(0.0, |item| 0.2 * self.item_worth(item))
    }

    fn try_work(&self, at: Sketch, best: &mut Plan) {
        let (floe, known) = (at.floe, self.scene.floe(at.floe));
        let snow = if at.bared.has(floe) {
            0
        } else {
            known.snow - at.cleared
        };
        let item = known.item.filter(|_| !at.dug.has(floe));
        let for_item = item.map(|item| Reason::Fetch { item });
        let is_inuit = self.me.role == Role::Inuit;
        let (hospitality, for_guests) = self.hospitality[floe.index()];
        let mut next = at.next();

        if at.meals < food(self.me) && self.me.lives + at.meals < self.me.full_lives {
            let hunger = if self.me.lives + at.meals <= 2 {
                5.0
            } else {
                1.0
            };
            let meals = at.meals + 1;
            best.consider(
                self.then(hunger, Sketch { meals, ..next }),
                Act::Eat,
                Reason::Heal,
            );
        }
        if snow > 0 {
            let worth = self.snow_worth(floe);
            let bare = Sketch {
                bared: at.bared.toggled(floe),
                cleared: 0,
                ..next
            };
            if is_inuit {
                let altered = at.altered.toggled(floe);
                let lasting = if self.scene.thin_walls && !self.storm {
                    0.2
                } else {
                    0.5
                };
                let camp = if self.scene.meeting_place == Some(floe) {
                    1.0
                } else {
                    0.0
                };
                let reason = match for_item {
                    _ if self.storm && (worth < hospitality || at.action_points == 1) => for_guests,
                    Some(reason) if worth > 0.0 => reason,
                    _ if worth > 0.0 => Reason::Uncover,
                    _ => for_guests,
                };
                let gain = worth + hospitality + camp + if worth > 0.0 { lasting } else { 0.0 };
                let value = self.then(gain, Sketch { altered, ..bare });
                best.consider(value, Act::BuildIgloo, reason);
            }
            if worth > 0.0 {
                next.cleared += self.me.clears();
                let value = match snow <= self.me.clears() {
                    // On bare ice, whatever turns up can be dug at once.
                    true => self.then(1.1 * worth, bare),
                    false => self.then(0.0, next),
                };
                best.consider(value, Act::ClearSnow, for_item.unwrap_or(Reason::Uncover));
            }
        } else if let Some(item) = item.filter(|&item| self.item_worth(item) > 0.0) {
            let reason = Reason::Fetch { item };
            if !self.has_igloo(at) {
                next.dug = at.dug.toggled(floe);
                next.has_rope |= item == Item::Rope;
                best.consider(self.then(self.item_worth(item), next), Act::Dig, reason);
            } else if is_inuit {
                next.altered = at.altered.toggled(floe);
                best.consider(
                    self.then(-hospitality - 1.0, next),
                    Act::RemoveIgloo,
                    reason,
                );
            }
        }
    }

    fn try_scouting(&self, at: Sketch, best: &mut Plan) {
        if self.me.role != Role::Explorer {
            return;
        }
        let (mut next, mut gain) = (at.next(), 0.0);
        for floe in self.scene.chart.around(at.floe) {
            if !at.surveyed.has(floe) {
                gain += self.survey_worth(floe);
                next = next.with_survey_of(floe);
            }
        }
        if gain > 0.0 {
            let reason = if gain > 2.0 {
                Reason::Scout
            } else {
                Reason::CheckFooting
            };
            best.consider(self.then(gain, next), Act::Survey { floe: at.floe }, reason);
        }
    }
}
