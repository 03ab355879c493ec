//! When a blind step is worth it. Where the field's hazards are counted, the odds of a fall are known,
//! and the rest is whether a rope would come in time, and how much there is to lose.

use super::outlook::{DEATH, Outlook, SEARCH, food, is_person};
use crate::{
    FloeId,
    character::Character,
    field::Item,
    scene::{ACTION_POINTS, Footing, Hazards, Scene},
};

/// What a game is still worth when there is no time left to search in.
const LAST_HOPE: f32 = 4.0;

/// The chances for a floe that hasn't been surveyed.
#[derive(Clone, Copy)]
pub(super) struct Odds {
    hole: f32,
    /// If it has no hole.
    unstable: f32,
    strongest: u8,
}

impl Odds {
    pub fn of(scene: &Scene, hazards: Hazards) -> Self {
        let count = |wanted: fn(Footing) -> bool| {
            let floes = scene.floes.iter();
            floes.filter(|floe| wanted(floe.footing)).count() as f32
        };
        let holes = f32::from(hazards.holes) - count(|footing| footing == Footing::Hole);
        let unstable = f32::from(hazards.unstable)
            - count(|footing| matches!(footing, Footing::Unstable { .. }));
        let solid = count(|footing| !footing.is_settled()) - holes;
        Self {
            hole: holes / count(|footing| footing == Footing::Unknown).max(1.0),
            unstable: (unstable / solid.max(1.0)).clamp(0.0, 0.95),
            strongest: hazards.strongest,
        }
    }

    pub fn it_bears(self, footing: Footing, weight: u8) -> f32 {
        let holds = |weight: u8| {
            let weaker = weight.saturating_sub(1).min(self.strongest);
            1.0 - self.unstable * f32::from(weaker) / f32::from(self.strongest)
        };
        match (footing.bears(weight), footing) {
            (Some(sure), _) => f32::from(u8::from(sure)),
            (None, Footing::Solid { held }) => holds(weight) / holds(held),
            (None, _) => (1.0 - self.hole) * holds(weight),
        }
    }
}

impl Outlook<'_> {
    /// For each floe that I could reach, what it would cost to fall in there. `None` rules it out.
    pub(super) fn price_falls(&self, odds: Odds) -> Vec<Option<f32>> {
        let scene = self.scene;
        // A person's game is not the computer's to gamble with, nor their turn its to spend.
        let is_guest = !is_person(self.me) && scene.team.iter().any(is_person);
        let helpers: Vec<_> = (self.teammates())
            .filter(|other| other.has(Item::Rope) && !other.swimming)
            .filter(|other| !(is_guest && is_person(other)))
            .map(|helper| {
                let is_safe =
                    |floe| scene.bears_one_more(floe) == Some(true) || floe == self.me.floe;
                (helper, scene.chart.steps(helper.floe, is_safe))
            })
            .collect();
        let stake = self.stake();
        let price = |floe: FloeId| {
            let is_doubtful = scene.bears_one_more(floe).is_none();
            if !is_doubtful || self.distance(self.me, floe) > scene.action_points {
                return None;
            }
            let swimmers = self.crowd[floe.index()] + 1;
            let (chance, effort) = self.rescue_at(floe, swimmers, &helpers, odds);
            let on_it = scene
                .team
                .iter()
                .filter(|c| c.id == self.me.id || c.stands_on(floe));
            let exposure: f32 = (on_it.filter(|_| self.storm))
                .map(|swimmer| self.frostbite(swimmer.lives, food(swimmer)))
                .sum();
            let is_rash = is_guest && (chance < 1.0 || swimmers > 1);
            (!is_rash).then_some((1.0 - chance) * stake + effort + exposure)
        };
        scene.chart.floes().map(price).collect()
    }

    /// The best chance that `swimmers` at a floe would be pulled out, and the action points it takes.
    fn rescue_at(
        &self,
        floe: FloeId,
        swimmers: u8,
        helpers: &[(&Character, Vec<u8>)],
        odds: Odds,
    ) -> (f32, f32) {
        let mut best = (0.0, 0.0);
        for (helper, steps) in helpers.iter().filter(|(helper, _)| helper.floe != floe) {
            for &stand in self.scene.chart.neighbours(floe) {
                let effort = steps[stand.index()].saturating_add(swimmers);
                if effort > ACTION_POINTS {
                    continue;
                }
                let weight = self.crowd[stand.index()] + u8::from(helper.floe != stand) + swimmers;
                let chance = odds.it_bears(self.scene.floe(stand).footing, weight);
                if (chance, -f32::from(effort)) > (best.0, -best.1) {
                    best = (chance, f32::from(effort));
                }
            }
        }
        best
    }

    /// What there is to lose. The fewer rounds are left to find the parts in, the less likely a win is
    /// anyway, and the more a saved action is worth beside it.
    fn stake(&self) -> f32 {
        let scene = self.scene;
        let Some(night) = scene.polar_night.filter(|_| self.searching) else {
            return DEATH;
        };
        let is_seen = |part| scene.floes.iter().any(|floe| floe.item == Some(part));
        let missing = (Item::PARTS.into_iter()).filter(|&p| !scene.carries(p) && !is_seen(p));
        let to_gather = 2 + u32::from(scene.team_size() >= 7);
        let rounds = night.saturating_sub(scene.round + to_gather) as f32;
        let a_round = 0.8 * SEARCH + f32::from(scene.team_size());
        (a_round * rounds / missing.count().max(1) as f32).max(LAST_HOPE)
    }
}
