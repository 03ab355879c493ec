//! The rules. What is allowed is decided on the [`Scene`]; what then happens, on the [`World`].

mod actions;
mod allowed;
mod blizzard;
mod learning;
mod reach;
mod turn;
mod water;

use std::sync::Arc;

use adjoin_game::{Opening, Seed};

pub(crate) use allowed::Caution;
pub(crate) use reach::Peril;

use crate::{
    CharacterId, Event, IceError, IceField, Outcome, Setup,
    character::Character,
    difficulty::Conditions,
    field::{Field, Item},
    scene::{ACTION_POINTS, Footing, Hazards, KnownFloe, Scene},
    setup::Role,
};

// Version 2 changes the numbers in `Conditions`, and tells the team the `Hazards`.
adjoin_game::versions!(RulesVersion: V1, V2);

impl RulesVersion {
    /// As a record names it.
    pub fn number(self) -> u32 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }
}

/// The scene, and the secrets behind it.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub scene: Scene,
    pub field: Arc<Field>,
    conditions: Conditions,
    pub rules: RulesVersion,
    seed: Seed,
    /// What the move being made has caused so far.
    events: Vec<Event>,
}

impl World {
    pub fn new(opening: &Opening<IceField>, rules: RulesVersion) -> Result<Self, IceError> {
        let (setup, field) = (&opening.setup, &opening.board);
        let conditions = Conditions::of(rules, setup)?;
        let unknown = |snow| KnownFloe {
            snow,
            igloo: false,
            footing: Footing::Unknown,
            searched: false,
            item: None,
            trodden: false,
        };
        let mut world = Self {
            scene: Scene {
                chart: Arc::clone(&field.chart),
                difficulty: setup.difficulty,
                thin_walls: conditions.thin_walls,
                polar_night: conditions.polar_night,
                hazards: (rules != RulesVersion::V1).then(|| Hazards::of(field)),
                floes: field.floes.iter().map(|floe| unknown(floe.snow)).collect(),
                team: muster(setup, field, &conditions),
                round: 1,
                current: CharacterId(0),
                action_points: ACTION_POINTS,
                blizzard: field.blizzard,
                meeting_place: None,
                outcome: None,
            },
            field: Arc::new(field.clone()),
            conditions,
            rules,
            seed: opening.seed,
            events: Vec::new(),
        };
        world.learn_weight(field.chart.start);
        for floe in field.chart.floes() {
            if field.floe(floe).snow == 0 {
                world.lay_bare(floe);
            }
        }
        world.events.clear();
        Ok(world)
    }

    fn end(&mut self, outcome: Outcome) {
        self.scene.outcome = Some(outcome);
        self.events.push(Event::Ended { outcome });
    }
}

fn muster(setup: &Setup, field: &Field, conditions: &Conditions) -> Vec<Character> {
    let mut team: Vec<_> = (0..)
        .zip(&setup.team)
        .map(|(place, member)| Character {
            id: CharacterId(place),
            role: member.role,
            control: member.control,
            lives: member.role.lives(),
            full_lives: member.role.lives(),
            bag: vec![Item::Food; usize::from(conditions.food_each)],
            floe: field.chart.start,
            swimming: false,
            deadline: None,
        })
        .collect();
    // Explorers get the ropes first, since they are the least likely to step blind.
    let mut holders: Vec<_> = team.iter_mut().collect();
    holders.sort_by_key(|character| character.role != Role::Explorer);
    for holder in holders.into_iter().take(conditions.ropes) {
        holder.bag.push(Item::Rope);
    }
    team
}
