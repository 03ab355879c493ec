//! The step that lost a game: the last one before which the loss could still have been avoided.

use adjoin_game::{Game, Playthrough};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Act, CharacterId, IceError, IceField, Move, Outcome,
    character::Character,
    field::{Field, Ice, Item},
    scene::{ACTION_POINTS, Scene},
    setup::Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Mistake {
    /// It put them in the water, where nobody with a rope could reach them.
    Fall { victim: CharacterId },
    /// Until then, someone could have pulled them out.
    MissedRescue { victim: CharacterId },
    /// It left them on their last life, with no shelter or food to be had.
    Exposure { victim: CharacterId },
    /// After it, even a team that knew the field couldn't have finished before the polar night.
    TooLate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LosingStep {
    /// The moves made once it has been, as [`review`](crate::review) counts them.
    pub(crate) step: usize,
    pub(crate) mistake: Mistake,
}

/// `None` unless the rules ended the game in a loss.
pub fn losing_step(finished: &Playthrough<IceField>) -> Result<Option<LosingStep>, IceError> {
    let Some(outcome) = finished.state().outcome().filter(|&o| o != Outcome::Won) else {
        return Ok(None);
    };
    let record = finished.record();
    let mut game = IceField::start(&record.opening, finished.versions())?;
    // Each move, with the scene that it was made in.
    let mut moves: Vec<(Scene, &Move)> = Vec::new();
    for mv in record.moves() {
        moves.push((game.world.scene.clone(), mv));
        game.play(mv)?;
    }
    let last = |was: &dyn Fn(&Scene, &Move) -> bool| {
        let spends = |mv: &Move| !matches!(mv.act, Act::Mark { .. } | Act::Consult);
        (moves.iter()).rposition(|(scene, mv)| spends(mv) && was(scene, mv))
    };
    let found = match outcome {
        Outcome::Drowned { who: victim } | Outcome::OutOfReach { who: victim } => {
            last(&|scene, _| may_be_rescued(scene, victim)).map(|index| {
                match moves[index].0.character(victim).swimming {
                    true => (index, Mistake::MissedRescue { victim }),
                    false => (index, Mistake::Fall { victim }),
                }
            })
        }
        Outcome::Froze { who: victim } => {
            let in_time = |scene: &Scene, _: &Move| {
                scene.round == game.round() && may_be_sheltered(scene, scene.character(victim))
            };
            // If the last round began with no hope, it was their own last move that left them so.
            let before = |scene: &Scene, mv: &Move| scene.round < game.round() && mv.who == victim;
            let index = last(&in_time).or_else(|| last(&before));
            index.map(|index| (index, Mistake::Exposure { victim }))
        }
        Outcome::PolarNight | Outcome::Won => {
            let routes = Routes::of(&record.opening.board);
            last(&|scene, _| routes.leave_time(scene)).map(|index| (index, Mistake::TooLate))
        }
    };
    Ok(found.map(|(index, mistake)| LosingStep {
        step: index + 1,
        mistake,
    }))
}

fn may_be_rescued(scene: &Scene, victim: CharacterId) -> bool {
    let mut perils = scene.perils().into_iter();
    perils.all(|peril| peril.swimmer != victim || !peril.rescuers.is_empty())
}

/// The action points that a character has left in this round.
fn budget(scene: &Scene, character: &Character) -> u8 {
    match character.id.0.cmp(&scene.current.0) {
        _ if character.is_drowning() => 0,
        std::cmp::Ordering::Less => 0,
        std::cmp::Ordering::Equal => scene.action_points,
        std::cmp::Ordering::Greater => ACTION_POINTS,
    }
}

/// Whether the victim could still eat, reach an igloo, or reach snow that an Inuit could build on.
fn may_be_sheltered(scene: &Scene, victim: &Character) -> bool {
    let (reach, steps) = (budget(scene, victim), scene.steps(victim.floe));
    let builders: Vec<_> = (scene.team.iter())
        .filter(|character| character.role == Role::Inuit)
        .map(|builder| (scene.steps(builder.floe), budget(scene, builder)))
        .collect();
    let shelters = |floe: crate::FloeId| {
        let known = scene.floe(floe);
        let may_build = |(steps, budget): &(Vec<u8>, u8)| steps[floe.index()] < *budget;
        let has_room = victim.stands_on(floe) || scene.bears_one_more(floe) != Some(false);
        has_room && (known.igloo || (known.snow > 0 && builders.iter().any(may_build)))
    };
    let within_reach = |floe: &crate::FloeId| steps[floe.index()] <= reach;
    victim.lives > 1
        || (victim.has(Item::Food) && reach > 0)
        || (!victim.is_drowning() && scene.chart.floes().filter(within_reach).any(shelters))
}

/// The shortest ways across a field whose holes are all known.
struct Routes<'a> {
    field: &'a Field,
    steps: Vec<Vec<u8>>,
}

impl<'a> Routes<'a> {
    fn of(field: &'a Field) -> Self {
        let from = |floe| (field.chart).steps(floe, |next| field.floe(next).ice != Ice::Hole);
        let steps = field.chart.floes().map(from).collect();
        Self { field, steps }
    }

    /// Whether there is a stable floe that everyone could reach in time, and each part be brought to.
    fn leave_time(&self, scene: &Scene) -> bool {
        let rounds = scene.polar_night.unwrap_or(0).saturating_sub(scene.round);
        let left = |c: &Character| u32::from(budget(scene, c)) + rounds * u32::from(ACTION_POINTS);
        let steps = |from: usize, to: usize| u32::from(self.steps[from][to]);
        let floes = || self.field.floes.iter().enumerate();
        let buried: Vec<_> = floes()
            .filter(|(_, floe)| floe.item.is_some_and(|i| i.is_part() && !scene.carries(i)))
            .map(|(at, _)| at)
            .collect();
        let can_fetch = |c: &Character, part: usize, camp: usize| {
            // Digging takes one. A teammate might have cleared the snow.
            steps(c.floe.index(), part) + 1 + steps(part, camp) <= left(c)
        };
        floes().any(|(camp, floe)| {
            floe.ice == Ice::Stable
                && (scene.team.iter()).all(|c| steps(c.floe.index(), camp) <= left(c))
                && (buried.iter()).all(|&part| scene.team.iter().any(|c| can_fetch(c, part, camp)))
        })
    }
}
