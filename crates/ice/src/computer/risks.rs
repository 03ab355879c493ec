//! The actions that put weight on a floe, where a plan must reckon with the water.

use super::{
    Reason,
    outlook::{DEATH, Outlook, frostbite},
    plan::{EFFORT, Plan},
    sketch::Sketch,
};
use crate::{Act, FloeId, field::Item, setup::Role};

impl Outlook<'_> {
    pub(super) fn try_steps(&self, at: Sketch, best: &mut Plan) {
        let here = best.value;
        let can_survey = self.me.role == Role::Inuit && !at.swimming;
        // What is left if a survey brings bad news.
        let mut thwarted = None;
        let floes = self
            .scene
            .chart
            .around(at.floe)
            .skip(usize::from(!at.swimming));
        for floe in floes.filter(|&floe| at.came_from != Some(floe)) {
            let step = Act::Move { floe };
            let odds = if floe == self.me.floe && !self.me.swimming {
                1.0
            } else {
                self.chance_it_bears(floe, 0)
            };
            if odds == 0.0 {
                continue;
            }
            if odds == 1.0 || at.surveyed.has(floe) {
                let onward = self.plan(at.stepped(floe));
                let value = odds * onward.value + (1.0 - odds) * here.min(onward.value);
                best.consider(value - EFFORT, step, onward.reason);
                continue;
            }
            if let Some((cost, reason)) = self.cost_of_falling(at, floe) {
                let onward = self.plan(at.stepped(floe).with_survey_of(floe));
                let value = odds * onward.value + (1.0 - odds) * (self.stop(at).value - cost);
                best.consider(value - EFFORT, step, reason);
            }
            if can_survey {
                let informed = at.next().with_survey_of(floe);
                let value = if informed.action_points == 0 {
                    // Next turn's step is then a safe one.
                    let gain = self.prospects[floe.index()].0 - self.prospects[at.floe.index()].0;
                    self.stop(informed).value + 0.4 * gain.clamp(0.0, 4.0)
                } else {
                    let otherwise = *thwarted.get_or_insert_with(|| self.plan(at.next()).value);
                    let onward = self.plan(informed.stepped(floe)).value - EFFORT;
                    odds * onward + (1.0 - odds) * otherwise.min(onward)
                };
                let value = value + 0.3 * self.survey_worth(floe) - EFFORT;
                best.consider(value, Act::Survey { floe }, Reason::CheckFooting);
            }
        }
    }

    /// What a blind step costs if it goes wrong, where one is thinkable at all.
    fn cost_of_falling(&self, at: Sketch, floe: FloeId) -> Option<(f32, Reason)> {
        let alone = self.crowd[floe.index()] == 0;
        if self.me.has(Item::Wetsuit) && alone {
            let exposure = if self.storm {
                frostbite(self.me.lives, 0)
            } else {
                0.0
            };
            Some((4.0 + exposure, Reason::TrustWetsuit))
        } else {
            let freezing = self.storm && self.me.lives + at.meals == 1;
            let calculated = self.falls.get(floe.index()).copied().flatten();
            match calculated.filter(|_| self.perils.is_empty()) {
                Some(cost) => Some((cost, Reason::TrustRope)),
                None => (freezing || !self.perils.is_empty()).then_some((DEATH, Reason::Chance)),
            }
        }
    }

    pub(super) fn try_rescues(&self, at: Sketch, best: &mut Plan) {
        if !at.has_rope {
            return;
        }
        for swimmer in self.teammates().filter(|other| other.swimming) {
            let bit = 1 << swimmer.id.0;
            let near = self
                .scene
                .chart
                .around(at.floe)
                .any(|floe| floe == swimmer.floe);
            let odds = self.chance_it_bears(at.floe, at.passengers + 1);
            if !near || at.rescued & bit != 0 || odds == 0.0 {
                continue;
            }
            let (act, reason) = (
                Act::Rescue {
                    swimmer: swimmer.id,
                },
                Reason::Rescue {
                    swimmer: swimmer.id,
                },
            );
            let worth = self.rescue_worth(swimmer);
            let pulled = |from: Sketch| Sketch {
                rescued: at.rescued | bit,
                passengers: at.passengers + 1,
                ..from.next()
            };
            if odds == 1.0 {
                best.consider(self.then(worth, pulled(at)), act, reason);
            } else if at.surveyed.has(at.floe) {
                best.consider(self.then(0.9 * worth, pulled(at)), act, reason);
            } else if swimmer.is_drowning() {
                let nerve = if self.has_another_rescuer(swimmer) {
                    0.3
                } else {
                    0.7
                };
                best.consider(self.then(nerve * worth, pulled(at)), act, reason);
                if at.action_points >= 2 {
                    let sure = pulled(at.next().with_survey_of(at.floe));
                    best.consider(
                        self.then(0.9 * worth, sure),
                        Act::Survey { floe: at.floe },
                        reason,
                    );
                }
            }
        }
    }
}
