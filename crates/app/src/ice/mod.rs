//! Ice Field, for a player: games, computer teammates, results and replays.

pub(crate) mod requests;

use adjoin_game::{Game, GameId, Playthrough, Version};
use adjoin_ice::{
    Act, CharacterId, Code, Event, IceError, IceField, LosingStep, Moment, Move, Occasion, Outcome,
    RulesVersion, Setup, choose, deal,
    expedition::{self, Briefing, Medal},
    losing_step, review,
};
use adjoin_store::{
    Db, GameKey, GameProgress, Page, PageRequest, StoreError,
    ice::{Fate, IceResult, Standings},
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    AppGame, Error, FrameOf, Section, Turn,
    daily::{self, DailyGame, DailyKind, DailyOutcome},
    live, preferences,
};

area!(IceApp, ice, IceError, IceField);

/// The settings of Ice Field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct IcePreferences {
    /// The one that Play starts.
    pub setup: Setup,
    pub pace: Pace,
    /// Whether the tutorial has been offered.
    pub introduced: bool,
}

/// How fast computer teammates move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Quick,
}

impl Section for IcePreferences {
    const NAME: &'static str = IceField::NAME;

    fn is_valid(&self) -> bool {
        self.setup.check().is_ok() && self.setup.is_free_play()
    }
}

impl AppGame for IceField {
    fn mode(setup: &Setup) -> Option<&'static str> {
        (!setup.is_tutorial()).then_some(match setup.occasion() {
            None if setup.is_live() => live::MODE,
            // The first release stored free play under this name.
            None => "expedition",
            Some(Occasion::Expedition { .. }) => "setField",
            Some(Occasion::Daily { late: false, .. }) => "daily",
            Some(Occasion::Daily { late: true, .. }) => "lateDaily",
        })
    }

    fn daily(setup: &Setup) -> Option<DailyGame> {
        let kind = DailyKind::Ice;
        adjoin_ice::daily::day(setup).map(|(date, late)| DailyGame::new(kind, date, late))
    }

    fn progress(&self) -> GameProgress {
        GameProgress {
            score: None,
            stage: Some(self.round()),
        }
    }

    fn counts(ended: &Playthrough<Self>) -> bool {
        ended.state().has_begun() || Self::daily(&ended.record().opening.setup).is_some()
    }

    fn conclude(
        db: Db<'_>,
        key: GameKey,
        ended: &Playthrough<Self>,
        ended_at: i64,
    ) -> Result<(), StoreError> {
        let (opening, game) = (&ended.record().opening, ended.state());
        let result = IceResult {
            id: opening.id,
            ended_at,
            difficulty: opening.setup.difficulty(),
            team_size: opening.setup.team_size() as u32,
            watched: opening.setup.is_watched(),
            fate: match game.outcome() {
                Some(Outcome::Won) => Fate::Won,
                Some(Outcome::Drowned { .. } | Outcome::OutOfReach { .. }) => Fate::Drowned,
                Some(Outcome::Froze { .. }) => Fate::Froze,
                Some(Outcome::PolarNight) => Fate::PolarNight,
                None => Fate::GaveUp,
            },
            rounds: game.round(),
            rules: opening.rules,
            expedition: opening.setup.expedition(),
            day: Self::daily(&opening.setup).map(|daily| daily.date.to_string()),
            assisted: game.is_assisted(),
            live: opening.setup.is_live(),
        };
        let outcome = DailyOutcome::Ice {
            won: result.fate == Fate::Won,
            rounds: result.rounds,
            lives: game.lives_left(),
            assisted: result.assisted,
        };
        daily::conclude(db, key, ended, outcome)?;
        db.ice().add_result(key, &result)
    }

    fn computer_wait_ms(
        db: Db<'_>,
        game: &Playthrough<Self>,
        events: &[Event],
    ) -> Result<Option<u64>, StoreError> {
        if !game.view().is_computers_turn() {
            return Ok(None);
        }
        let pace = match game.record().opening.setup.is_tutorial() {
            true => Pace::Slow,
            false => preferences::read::<IcePreferences>(db)?.pace,
        };
        let pause_ms = match pace {
            Pace::Slow => 1300,
            Pace::Steady => 700,
            Pace::Quick => 300,
        };
        Ok(Some(pause_ms + Event::linger_ms(events)))
    }

    fn computer_move(game: &Playthrough<Self>) -> Option<Move> {
        choose(&game.view())
    }
}

/// A step of a finished game, and how much longer than usual to show it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReplayStep {
    #[serde(flatten)]
    moment: Moment,
    linger_ms: u64,
}

impl ReplayStep {
    fn of(game: &Playthrough<IceField>, step: usize) -> Reply<Self> {
        let moment = review(game, step)?;
        let linger_ms = Event::linger_ms(&moment.events);
        Ok(Self { moment, linger_ms })
    }
}

/// An Expedition, and how the player has done on it.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Expedition {
    #[serde(flatten)]
    pub briefing: Briefing,
    pub tries: u32,
    pub fewest_rounds: Option<u32>,
    pub medal: Option<Medal>,
}

impl IceApp<'_> {
    /// Starts a game on a fresh field. If one is in progress, `replace` quits that; without it the
    /// answer is [`AppError::SavedGame`](crate::AppError::SavedGame). The tutorial leaves it alone.
    pub fn start(self, setup: Setup, replace: bool) -> Reply<FrameOf<IceField>> {
        if setup.occasion().is_some() || setup.is_live() {
            return Err(Error::Rule(IceError::GivenTeam));
        }
        let seed = Code::shorten(RulesVersion::LATEST, self.app.new_seed()?);
        let opening = deal(self.app.new_id()?, setup, seed)?;
        self.games().start(opening, replace)
    }

    pub fn start_expedition(self, number: u8, replace: bool) -> Reply<FrameOf<IceField>> {
        let opening = expedition::opening(self.app.new_id()?, number)?;
        self.games().start(opening, replace)
    }

    /// Uses the one try at the field of `day`, or of today.
    pub fn start_daily(self, day: Option<Date>, replace: bool) -> Reply<FrameOf<IceField>> {
        let DailyGame { date, late, .. } = self.app.daily().open(DailyKind::Ice, day)?;
        let opening = adjoin_ice::daily::opening(self.app.new_id()?, date, late);
        self.games().start(opening?, replace)
    }

    /// Starts a game on the field that a code names, with its team and under its rules.
    pub fn start_code(self, code: &str, replace: bool) -> Reply<FrameOf<IceField>> {
        let code: Code = code.parse()?;
        let opening = code.opening(self.app.new_id()?)?;
        self.games().start_shared(opening, replace, |one, other| {
            (one.rules, one.seed, &one.setup) == (other.rules, other.seed, &other.setup)
        })
    }

    /// Every Expedition, in order.
    pub fn expeditions(self) -> Reply<Vec<Expedition>> {
        let attempts = self.app.read(|db| db.ice().attempts())?;
        let with_results = |briefing: Briefing| {
            let own = attempts.iter().find(|a| a.expedition == briefing.number);
            let fewest_rounds = own.and_then(|own| own.fewest_rounds);
            Expedition {
                tries: own.map_or(0, |own| own.tries),
                fewest_rounds,
                medal: fewest_rounds.map(|rounds| briefing.targets.medal(rounds)),
                briefing,
            }
        };
        Ok(expedition::briefings().map(with_results).collect())
    }

    /// Makes a person's move.
    pub fn act(self, turn: Turn, who: CharacterId, act: Act) -> Reply<FrameOf<IceField>> {
        self.games().play(turn, |_| Ok(Move::new(who, act)))
    }

    /// What the computer would do now. Nothing changes.
    pub fn suggest(self, turn: Turn) -> Reply<Move> {
        let game = self.games().snapshot(turn)?;
        if game.state().notes_suggestions() {
            return Err(Error::Rule(IceError::NotNoted));
        }
        choose(&game.view()).ok_or(Error::Rule(IceError::Ended))
    }

    /// A finished game after `step` moves, with the field uncovered.
    pub fn review(self, id: GameId, step: usize) -> Reply<ReplayStep> {
        ReplayStep::of(&self.games().replay(id)?, step)
    }

    /// A game that earns an Expedition's gold medal, after `step` moves.
    pub fn gold_line(self, number: u8, step: usize) -> Reply<ReplayStep> {
        ReplayStep::of(&expedition::gold_line(number)?, step)
    }

    pub fn losing_step(self, id: GameId) -> Reply<Option<LosingStep>> {
        losing_step(&self.games().replay(id)?).map_err(Error::Rule)
    }

    pub fn standings(self) -> Reply<Vec<Standings>> {
        Ok(self.app.read(|db| db.ice().standings())?)
    }

    /// How many finished games computers played alone. The standings leave them out.
    pub fn watched(self) -> Reply<u32> {
        Ok(self.app.read(|db| db.ice().watched())?)
    }

    pub fn history(self, page: PageRequest) -> Reply<Page<IceResult>> {
        Ok(self.app.read(|db| db.ice().history(page))?)
    }

    /// Deletes every finished game.
    pub fn reset(self) -> Reply<()> {
        Ok(self.app.write(|db| db.ice().reset())?)
    }
}
