//! Where to gather, when nobody has said.

use crate::{
    FloeId,
    field::Item,
    scene::{Footing, Scene},
};

/// Whether every part is in a bag or has been seen.
pub(super) fn search_is_over(scene: &Scene) -> bool {
    let is_seen = |part| scene.floes.iter().any(|floe| floe.item == Some(part));
    (Item::PARTS.into_iter()).all(|part| scene.carries(part) || is_seen(part))
}

/// Once the search is over, the stable floe that the team can reach soonest.
pub(super) fn proposal(scene: &Scene) -> Option<FloeId> {
    if scene.meeting_place.is_some() || !search_is_over(scene) {
        return None;
    }
    let characters = scene.team.iter().map(|character| (character.floe, 0));
    let unfetched = scene.chart.floes().filter_map(|floe| {
        let known = scene.floe(floe);
        let work = 1 + u32::from(known.igloo) + u32::from(known.snow);
        known
            .item
            .is_some_and(Item::is_part)
            .then_some((floe, work))
    });
    let journeys: Vec<_> = (characters.chain(unfetched))
        .map(|(from, delay)| (scene.steps(from), delay))
        .collect();
    let cost = |&floe: &FloeId| {
        let lengths =
            (journeys.iter()).map(|(steps, delay)| u32::from(steps[floe.index()]) + delay);
        let known = scene.floe(floe);
        let exposed = u32::from(!known.igloo && known.snow == 0);
        let longest = lengths.clone().max().unwrap_or(0);
        (2 * longest + exposed) * journeys.len() as u32 + lengths.sum::<u32>()
    };
    (scene.chart.floes())
        .filter(|&floe| scene.floe(floe).footing == Footing::Stable)
        .min_by_key(cost)
}
