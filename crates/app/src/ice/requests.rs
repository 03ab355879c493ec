use crate::{
    AppError, Error, FrameOf, Turn,
    ice::{Expedition, IcePreferences, ReplayStep},
};
use adjoin_game::GameId;
use adjoin_ice::{Act, CharacterId, Code, IceError, IceField, LosingStep, Move, Setup};
use adjoin_store::{
    Page, PageRequest,
    ice::{IceResult, Standings},
};
use jiff::civil::Date;

use crate::preferences::Changes;

type Frame = FrameOf<IceField>;

requests! {
    type Error = Error<IceError>;

    fn ice_preferences(app) -> IcePreferences { app.preferences()? }
    fn ice_set_preferences(app, changes: Changes<IcePreferences>) -> IcePreferences {
        app.set_preferences(changes.0)?
    }

    /// With `replace`, a game in progress is given up first.
    fn ice_start(app, setup: Setup, replace: bool) -> Frame { app.ice().start(setup, replace)? }
    fn ice_start_expedition(app, number: u8, replace: bool) -> Frame {
        app.ice().start_expedition(number, replace)?
    }
    /// The field of `day`, or of today.
    fn ice_start_daily(app, day: Option<String>, replace: bool) -> Frame {
        let day = day.map(|day| day.parse::<Date>()).transpose();
        let day = day.map_err(|error| AppError::BadRequest { detail: error.to_string() })?;
        app.ice().start_daily(day, replace)?
    }
    fn ice_start_code(app, code: String, replace: bool) -> Frame {
        app.ice().start_code(&code, replace)?
    }
    /// What a code would start.
    fn ice_read_code(_app, code: String) -> Setup {
        code.parse::<Code>().map_err(Error::Rule)?.setup().clone()
    }
    fn ice_tutorial(app) -> Frame { app.ice().start(Setup::tutorial(), false)? }
    /// A person's move.
    fn ice_act(app, turn: Turn, who: CharacterId, act: Act) -> Frame {
        app.ice().act(turn, who, act)?
    }
    /// On the daily field, the first must follow the act `consult`.
    fn ice_suggest(app, turn: Turn) -> Move { app.ice().suggest(turn)? }

    fn ice_expeditions(app) -> Vec<Expedition> { app.ice().expeditions()? }
    fn ice_standings(app) -> Vec<Standings> { app.ice().standings()? }
    /// How many finished games computers played alone.
    fn ice_watched(app) -> u32 { app.ice().watched()? }
    fn ice_history(app, page: PageRequest) -> Page<IceResult> { app.ice().history(page)? }
    /// A finished game after `step` moves.
    fn ice_review(app, id: GameId, step: usize) -> ReplayStep { app.ice().review(id, step)? }
    /// The step that lost a game, if the rules ended it in a loss.
    fn ice_losing_step(app, id: GameId) -> Option<LosingStep> { app.ice().losing_step(id)? }
    /// A game that earns an Expedition's gold medal, after `step` moves.
    fn ice_gold_line(app, number: u8, step: usize) -> ReplayStep {
        app.ice().gold_line(number, step)?
    }
    fn ice_reset(app) -> () { app.ice().reset()? }
}
