//! Who can get to a swimmer in time, as far as the team knows.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    CharacterId, FloeId,
    character::Character,
    chart::UNREACHABLE,
    field::Item,
    scene::{ACTION_POINTS, Footing, Scene},
    setup::Role,
};

/// A swimmer who will drown unless someone pulls them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Peril {
    pub swimmer: CharacterId,
    /// The turns that will be played before time is up, this one included.
    pub turns_left: usize,
    /// Those with a rope who are near enough to a floe that may bear them both, in turn order.
    pub rescuers: Vec<Rescuer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rescuer {
    pub who: CharacterId,
    /// By the shortest way, the rescue included.
    pub action_points: u8,
}

impl Scene {
    pub fn perils(&self) -> Vec<Peril> {
        let peril = |swimmer: &Character| {
            let deadline = swimmer.deadline?;
            let causer = self.character_at(deadline);
            let turns: Vec<_> = self
                .turns_until(deadline)
                .filter(|(c, _)| !c.swimming || (!c.is_drowning() && c.id != causer.id))
                .collect();
            let rescuer = |&(helper, budget): &(&Character, u8)| {
                let mut walk = self.walk(helper, false);
                for stand in self.chart.around(swimmer.floe) {
                    let weight = self.weight(stand) + u8::from(!helper.stands_on(stand)) + 1;
                    if self.floe(stand).footing.bears(weight) == Some(false) {
                        walk[stand.index()] = UNREACHABLE;
                    }
                }
                let action_points = self.haul(&walk, swimmer.floe);
                (helper.has(Item::Rope) && action_points <= budget).then_some(Rescuer {
                    who: helper.id,
                    action_points,
                })
            };
            Some(Peril {
                swimmer: swimmer.id,
                turns_left: turns.len(),
                rescuers: turns.iter().filter_map(rescuer).collect(),
            })
        };
        self.team.iter().filter_map(peril).collect()
    }

    /// A swimmer whom no luck could save. Every doubt counts in their favour: an unsearched floe
    /// may hold a rope, a teammate may clear it first, and whoever is pulled out may help in turn.
    pub fn beyond_help(&self) -> Option<CharacterId> {
        let last_deadline = self.team.iter().filter_map(|c| c.deadline).max()?;
        let mut may_be_out = vec![false; self.team.len()];
        let mut may_be_cleared = vec![false; self.floes.len()];
        for (turn, (helper, budget)) in (self.turn()..).zip(self.turns_until(last_deadline)) {
            let pulled_out = may_be_out[helper.id.index()];
            if helper.is_drowning() && !pulled_out {
                continue;
            }
            let walk = self.walk(helper, pulled_out);
            let roped = self.walk_with_a_rope(helper, &walk, &may_be_cleared);
            for swimmer in self.team.iter().filter(|c| c.swimming && c.id != helper.id) {
                let too_late = swimmer.deadline.is_some_and(|deadline| {
                    turn > deadline || (turn == deadline && helper.swimming && !pulled_out)
                });
                may_be_out[swimmer.id.index()] |=
                    !too_late && self.haul(&roped, swimmer.floe) <= budget;
            }
            for (cleared, &steps) in may_be_cleared.iter_mut().zip(&walk) {
                *cleared |= steps <= budget;
            }
        }
        let lost = |c: &&Character| c.is_drowning() && !may_be_out[c.id.index()];
        self.team.iter().find(lost).map(|swimmer| swimmer.id)
    }

    /// Whose turns come up to and including `last`, each with the action points that it has.
    fn turns_until(&self, last: u32) -> impl Iterator<Item = (&Character, u8)> {
        let budget = |turn| match turn == self.turn() {
            true => self.action_points,
            false => ACTION_POINTS,
        };
        (self.turn()..=last).map(move |turn| (self.character_at(turn), budget(turn)))
    }

    /// The action points that it takes a character to stand on each floe.
    fn walk(&self, character: &Character, pulled_out: bool) -> Vec<u8> {
        let mut steps = self.steps(character.floe);
        if pulled_out {
            steps.iter_mut().for_each(|n| *n = n.saturating_sub(1));
        } else if character.swimming {
            steps[character.floe.index()] = 1;
        }
        steps
    }

    /// As `walk`, by way of a floe that may hold a rope if the character has none.
    fn walk_with_a_rope(&self, helper: &Character, walk: &[u8], cleared: &[bool]) -> Vec<u8> {
        if helper.has(Item::Rope) {
            return walk.to_vec();
        }
        let igloos_fall = self.thin_walls && self.blizzard == 1;
        let mut best = vec![UNREACHABLE; walk.len()];
        for floe in self.chart.floes() {
            let known = self.floe(floe);
            let may_hold_a_rope = known.may_hide_something() || known.item == Some(Item::Rope);
            if !may_hold_a_rope || walk[floe.index()] >= ACTION_POINTS {
                continue;
            }
            let uncover = match helper.role {
                _ if cleared[floe.index()] => 0,
                Role::Explorer if known.igloo && !igloos_fall => continue,
                Role::Explorer => known.snow.div_ceil(helper.clears()),
                Role::Inuit => known.snow.div_ceil(helper.clears()).min(2) + u8::from(known.igloo),
            };
            let in_hand = walk[floe.index()] + uncover + 1;
            for (best, steps) in best.iter_mut().zip(self.steps(floe)) {
                *best = (*best).min(in_hand + steps);
            }
        }
        best
    }

    /// The action points to get beside a swimmer at `floe`, and pull.
    fn haul(&self, walk: &[u8], floe: FloeId) -> u8 {
        self.chart
            .around(floe)
            .filter(|&stand| self.floe(stand).footing != Footing::Hole)
            .map(|stand| walk[stand.index()] + 1)
            .min()
            .unwrap_or(UNREACHABLE)
    }
}
