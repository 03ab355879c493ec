use adjoin_game::{Game, GameId, Opening, Rng, Seed, Status, Versions};
use serde::Serialize;

use crate::{
    Act, Event, IceError, IceField, Move, Outcome, RulesVersion, Setup, View, choose,
    deal::{DealerVersion, Stream},
    deal_under,
};

/// A game still going after this many rounds counts as unfinished.
const ROUND_LIMIT: u32 = 200;

/// Who plays every character in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Computer,
    /// The computer as it plays the first rules: it steps blind only to save a life.
    Careful,
    /// Takes any allowed action, each equally likely.
    Random,
}

/// How a run of games went.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub(crate) games: u32,
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) unfinished: u32,
    pub(crate) losses: Losses,
    /// Of the games that ended.
    pub(crate) median_rounds: Option<f64>,
    /// None under the first rules, whose tally is printed as it was released.
    #[serde(flatten)]
    pub(crate) water: Option<Water>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Water {
    pub games_with_fall: u32,
    pub games_with_rescue: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Losses {
    pub drowned: u32,
    pub froze: u32,
    pub polar_night: u32,
}

/// Plays `games` games, on fields that follow from `seed`, calling `progress` after each.
pub fn simulate(
    rules: RulesVersion,
    setup: &Setup,
    player: Player,
    games: u32,
    seed: Seed,
    mut progress: impl FnMut(),
) -> Result<Tally, IceError> {
    let mut tally = Tally {
        games,
        ..Tally::default()
    };
    let (mut rounds, mut water) = (Vec::new(), Water::default());
    for number in 0..games {
        let mut rng = Stream::Simulation.rng(rules, seed, number);
        let opening = deal_under(rules, GameId(0), setup.clone(), Seed(rng.next_u64()))?;
        let game = play_out(&opening, rules, |view| match player {
            Player::Computer => choose(view),
            Player::Careful => choose_carefully(view),
            Player::Random => any_action(view, &mut rng),
        })?;
        let saw = |wanted: fn(&Event) -> bool| game.log.iter().any(|line| wanted(&line.event));
        water.games_with_fall += u32::from(saw(|event| matches!(event, Event::Fell { .. })));
        water.games_with_rescue += u32::from(saw(|event| matches!(event, Event::Rescued { .. })));
        *match game.outcome() {
            None => &mut tally.unfinished,
            Some(Outcome::Won) => &mut tally.won,
            Some(Outcome::Drowned { .. } | Outcome::OutOfReach { .. }) => &mut tally.losses.drowned,
            Some(Outcome::Froze { .. }) => &mut tally.losses.froze,
            Some(Outcome::PolarNight) => &mut tally.losses.polar_night,
        } += 1;
        rounds.extend(game.outcome().map(|_| game.round()));
        progress();
    }
    tally.lost = games - tally.won - tally.unfinished;
    tally.median_rounds = median(&mut rounds);
    tally.water = (rules != RulesVersion::V1).then_some(water);
    Ok(tally)
}

/// Lets `player` make every move, until the game ends or has gone on too long.
pub(crate) fn play_out(
    opening: &Opening<IceField>,
    rules: RulesVersion,
    mut player: impl FnMut(&View) -> Option<Move>,
) -> Result<IceField, IceError> {
    let dealer = DealerVersion::V1;
    let mut game = IceField::start(opening, &Versions { rules, dealer })?;
    while game.round() <= ROUND_LIMIT
        && let Some(choice) = player(&game.view(Status::Playing))
    {
        game.play(&choice)?;
    }
    Ok(game)
}

/// Without the count of hazards, the computer has no odds to take a risk by.
fn choose_carefully(view: &View) -> Option<Move> {
    let mut view = view.clone();
    view.scene.hazards = None;
    choose(&view)
}

pub(crate) fn any_action(view: &View, rng: &mut Rng) -> Option<Move> {
    let allowed: Vec<_> = (view.offers.iter())
        .filter(|offer| offer.refusal.is_none() && offer.act != Act::Undo)
        .collect();
    let pick = (!allowed.is_empty()).then(|| allowed[rng.index(allowed.len())])?;
    Some(Move::new(view.scene.current, pick.act))
}

fn median(values: &mut [u32]) -> Option<f64> {
    values.sort_unstable();
    let upper = *values.get(values.len() / 2)?;
    Some(f64::from(values[(values.len() - 1) / 2] + upper) / 2.0)
}
