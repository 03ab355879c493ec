//! The field generator. A deal is a frozen function of its seed and set-up: to change one, add a
//! version beside this.

pub(crate) mod map;
pub(crate) mod shapes;

use std::{ops::RangeInclusive, sync::Arc};

use adjoin_game::{GameId, Opening, Rng, Seed, Version, Versions};

use crate::{
    FloeId, IceError, IceField, Setup,
    chart::Chart,
    difficulty::Conditions,
    expedition,
    field::{Field, Floe, Ice, Item},
    rules::RulesVersion,
    setup::Occasion,
    tutorial,
};

adjoin_game::versions!(DealerVersion: V1);

/// The unrelated sequences that one seed gives.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Field = 0,
    Weather = 1,
    Simulation = 2,
}

impl Stream {
    pub fn rng(self, rules: RulesVersion, seed: Seed, number: u32) -> Rng {
        let version = u64::from(rules.number() - 1);
        Rng::new(seed, [self as u64, u64::from(number), version])
    }
}

pub(crate) fn between(rng: &mut Rng, range: &RangeInclusive<u8>) -> u8 {
    range.start() + rng.below(u32::from(range.end() - range.start()) + 1) as u8
}

/// Deals a field that this team can win, under the latest rules. A seed gives the same one on every
/// platform.
pub fn deal(id: GameId, setup: Setup, seed: Seed) -> Result<Opening<IceField>, IceError> {
    // The tutorial's script counts on the first version's weather and ropes.
    let rules = match setup.tutorial {
        true => RulesVersion::V1,
        false => RulesVersion::LATEST,
    };
    deal_under(rules, id, setup, seed)
}

/// As [`deal`], under any version of the rules.
pub fn deal_under(
    rules: RulesVersion,
    id: GameId,
    setup: Setup,
    seed: Seed,
) -> Result<Opening<IceField>, IceError> {
    let dealer = DealerVersion::V1;
    Ok(Opening {
        id,
        rules: rules.number(),
        dealer: 1,
        board: field(&Versions { rules, dealer }, &setup, seed)?,
        setup,
        seed,
    })
}

pub(crate) fn field(
    versions: &Versions<IceField>,
    setup: &Setup,
    seed: Seed,
) -> Result<Field, IceError> {
    let DealerVersion::V1 = versions.dealer;
    setup.check()?;
    let conditions = Conditions::of(versions.rules, setup)?;
    let mut attempts = (0..1000).map(|attempt| Stream::Field.rng(versions.rules, seed, attempt));
    let field = match setup.occasion {
        _ if setup.tutorial => tutorial::field(),
        Some(Occasion::Expedition { number }) => {
            let map = expedition::plan(number)?.map;
            attempts.find_map(|mut rng| map::field(map, &conditions, &mut rng))
        }
        _ => attempts.find_map(|mut rng| try_field(setup, &conditions, &mut rng)),
    };
    field.ok_or(IceError::BrokenField)
}

fn try_field(setup: &Setup, conditions: &Conditions, rng: &mut Rng) -> Option<Field> {
    let shapes = shapes::scatter(conditions.floes, rng)?;
    let mut chart = Chart {
        shapes,
        start: FloeId(0),
    };
    let mut others: Vec<_> = chart.floes().collect();
    rng.shuffle(&mut others);
    // The team starts with room to spread out.
    let roomy = |&floe: &FloeId| chart.neighbours(floe).len() >= 4;
    chart.start = others.remove(others.iter().position(roomy)?);

    let mut floes: Vec<_> = (chart.floes())
        .map(|_| Floe {
            ice: Ice::Stable,
            snow: snow_depth(conditions, rng),
            item: None,
        })
        .collect();
    let start = &mut floes[chart.start.index()];
    start.snow = start.snow.max(1);

    let share = |percent: usize| (conditions.floes * percent).div_ceil(100);
    cut_holes(&chart, &mut floes, &others, share(conditions.hole_percent))?;
    others.retain(|floe| floes[floe.index()].ice != Ice::Hole);
    rng.shuffle(&mut others);
    let capacities = 1..=setup.team_size() as u8 - 1;
    for floe in others.get(..share(conditions.unstable_percent))? {
        floes[floe.index()].ice = Ice::Unstable(between(rng, &capacities));
    }
    rng.shuffle(&mut others);
    bury(&chart, &mut floes, others, conditions, rng)?;

    let field = Field {
        chart: Arc::new(chart),
        floes,
        blizzard: between(rng, &conditions.blizzard_counter),
    };
    field.check(setup.team_size()).is_ok().then_some(field)
}

fn snow_depth(conditions: &Conditions, rng: &mut Rng) -> u8 {
    let roll = rng.below(100);
    let mut total = 0;
    let is_shallower = |&percent: &u32| {
        total += percent;
        total <= roll
    };
    conditions
        .snow_percent
        .into_iter()
        .take_while(is_shallower)
        .count() as u8
}

/// Passes over any floe whose hole would cut the field in two.
fn cut_holes(chart: &Chart, floes: &mut [Floe], order: &[FloeId], holes: usize) -> Option<()> {
    let mut order = order.iter();
    for _ in 0..holes {
        let spare = order.find(|&&hole| {
            chart.connects(|floe| floe != hole && floes[floe.index()].ice != Ice::Hole)
        })?;
        floes[spare.index()].ice = Ice::Hole;
    }
    Some(())
}

fn bury(
    chart: &Chart,
    floes: &mut [Floe],
    mut empty: Vec<FloeId>,
    conditions: &Conditions,
    rng: &mut Rng,
) -> Option<()> {
    for part in Item::PARTS {
        let hides_a_part =
            |&floe: &FloeId| floes[floe.index()].snow > 0 && !chart.adjacent(chart.start, floe);
        let floe = empty.remove(empty.iter().position(hides_a_part)?);
        floes[floe.index()].item = Some(part);
    }
    rng.shuffle(&mut empty);
    for (item, count) in conditions.buried {
        for _ in 0..count {
            floes[empty.pop()?.index()].item = Some(item);
        }
    }
    Some(())
}
