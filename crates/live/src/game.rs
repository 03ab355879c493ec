//! One of a room's games, from its deal to its result.

use std::collections::BTreeMap;

use adjoin_blocks::Blocks;
use adjoin_game::{
    Action, Author, Control, Entry, Match, MatchError, Opening, PlayError, Playthrough,
};
use adjoin_ice::IceField;
use adjoin_words::Words;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    Entrant, GameResult, LiveRecord, MemberId, Phase, Refusal, Settings, ice::Table, race::Race,
};

/// An entry of any game's record, with its move as JSON.
pub(crate) type RawEntry = Entry<Box<RawValue>>;

/// All that a deal decided.
#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    pub settings: Settings,
    pub players: Vec<Entrant>,
    pub opening: Dealt,
    /// Each computer's words, so that a stored race needs no word list to go on the same way.
    pub plans: Vec<(MemberId, Vec<RawEntry>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Dealt {
    Words(Box<Opening<Words>>),
    Blocks(Opening<Blocks>),
    Ice(Opening<IceField>),
}

pub(crate) struct Game {
    pub number: u32,
    pub settings: Settings,
    pub players: Vec<Entrant>,
    /// For each of a player's numbered moves, its time if it counted.
    pub answers: BTreeMap<MemberId, Vec<Option<u64>>>,
    pub kind: Kind,
    pub is_over: bool,
}

pub(crate) enum Kind {
    Race(Box<Race>),
    Ice(Box<Table>),
}

impl Game {
    /// `now` is the room's time, here and below.
    pub fn new(number: u32, start: Box<Start>, now: u64) -> Result<Self, Refusal> {
        let Start {
            settings,
            players,
            opening,
            plans,
        } = *start;
        let kind = match opening {
            Dealt::Words(opening) => {
                let tabletop = matches!(settings, Settings::Words { tabletop: true, .. });
                let race = Race::of_words(*opening, tabletop, &players, plans, now)?;
                Kind::Race(Box::new(race))
            }
            Dealt::Blocks(opening) => {
                Kind::Race(Box::new(Race::of_blocks(opening, &players, now)?))
            }
            Dealt::Ice(opening) => Kind::Ice(Box::new(Table::new(opening, settings.seats(), now)?)),
        };
        Ok(Self {
            number,
            settings,
            answers: players.iter().map(|one| (one.id, Vec::new())).collect(),
            players,
            kind,
            is_over: false,
        })
    }

    pub fn race(&self) -> Option<&Race> {
        match &self.kind {
            Kind::Race(race) => Some(race),
            Kind::Ice(_) => None,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.kind {
            Kind::Ice(table) => Some(table),
            Kind::Race(_) => None,
        }
    }

    /// With no `member`, it is the computer's in Ice Field.
    pub fn enter(&mut self, member: Option<MemberId>, entry: &RawEntry) -> Result<(), Refusal> {
        match &mut self.kind {
            Kind::Race(race) => race.enter(member.ok_or(Refusal::NotYours)?, entry)?,
            Kind::Ice(table) => table.enter(member, entry)?,
        }
        if let Some(answers) = member.and_then(|member| self.answers.get_mut(&member)) {
            answers.push(Some(entry.at));
        }
        Ok(())
    }

    /// Someone who was removed takes their name and their words with them.
    pub fn leave(&mut self, member: MemberId, was_removed: bool, now: u64) {
        self.answers.remove(&member);
        self.players.retain(|one| !was_removed || one.id != member);
        match &mut self.kind {
            Kind::Race(race) if was_removed => race.remove(member),
            Kind::Race(race) => race.stop(Some(member), now),
            Kind::Ice(table) if !self.is_over => table.vacate(member),
            Kind::Ice(_) => {}
        }
    }

    /// Whether the countdown is over, or a move has been made in Ice Field.
    pub fn has_begun(&self) -> bool {
        match &self.kind {
            Kind::Race(race) => race.has_begun,
            Kind::Ice(table) => table.number() > 0,
        }
    }

    /// Whether nothing is left to wait for.
    pub fn is_played_out(&self) -> bool {
        match &self.kind {
            Kind::Race(race) => race.have_people_finished(),
            Kind::Ice(table) => table.is_played_out(),
        }
    }

    pub fn end(&mut self, now: u64) {
        self.is_over = true;
        match &mut self.kind {
            Kind::Race(race) => race.end(now),
            Kind::Ice(table) => table.end(now),
        }
    }

    /// Each player's points, and whether they won.
    pub fn outcomes(&self) -> Vec<(MemberId, u32, bool)> {
        match &self.kind {
            Kind::Race(race) => race.outcomes(),
            Kind::Ice(table) => {
                let holders = self.players.iter().filter(|one| table.holds_any(one.id));
                holders.map(|one| (one.id, 0, table.is_won())).collect()
            }
        }
    }

    /// Only once the game is over, since it holds the seed.
    pub fn record(&self, member: MemberId) -> Option<LiveRecord> {
        match &self.kind {
            _ if !self.is_over => None,
            Kind::Race(race) => race.record(member),
            Kind::Ice(table) => table.record(member),
        }
    }

    pub fn phase(&self, now: u64) -> Phase {
        let (game, players) = (self.number, self.players.clone());
        let result = match &self.kind {
            Kind::Race(race) if self.is_over => race.result(),
            Kind::Race(race) => return race.phase(game, players, now),
            Kind::Ice(table) if self.is_over => GameResult::Ice {
                won: table.is_won(),
                seats: table.seats.clone(),
            },
            Kind::Ice(table) => {
                let seats = table.seats.clone();
                return Phase::Ice { game, seats };
            }
        };
        Phase::Result {
            game,
            players,
            result,
        }
    }
}

/// A match whose clock reads whatever time it is given.
pub(crate) fn begin<G: adjoin_game::Game>(opening: Opening<G>) -> Result<Match<G>, Refusal> {
    let game = Playthrough::start(opening).map_err(|_| Refusal::Malformed)?;
    Ok(Match::start(game, 0))
}

/// Makes a move, or quits, at `at`.
pub(crate) fn enter<G: adjoin_game::Game>(
    game: &mut Match<G>,
    author: Author,
    mv: Option<G::Move>,
    at: u64,
) -> Result<Vec<G::Event>, MatchError<G::Error>> {
    let step = match mv {
        Some(mv) => game.prepare_move(author, game.number(), mv, at)?,
        None => game.prepare(Control::Quit, at)?.ok_or(PlayError::Over)?,
    };
    Ok(game.commit(step, at))
}

/// Acts on a game that is still in play.
pub(crate) fn control<G: adjoin_game::Game>(game: &mut Match<G>, control: Control, at: u64) {
    let at = at.max(game.game().elapsed_ms());
    if let Ok(Some(step)) = game.prepare(control, at) {
        game.commit(step, at);
    }
}

/// An entry's move. A room stores only moves and, with none, quitting.
pub(crate) fn parse<M: DeserializeOwned>(entry: &RawEntry) -> Result<Option<M>, Refusal> {
    match &entry.action {
        Action::Move(mv) => {
            (serde_json::from_str(mv.get()).map(Some)).map_err(|_| Refusal::Malformed)
        }
        Action::Quit => Ok(None),
        Action::Pause | Action::Resume | Action::TimeUp => Err(Refusal::Malformed),
    }
}

pub(crate) fn raw(mv: &impl Serialize) -> Result<Box<RawValue>, Refusal> {
    to_raw_value(mv).map_err(|_| Refusal::Malformed)
}

pub(crate) fn record<G: adjoin_game::Game>(game: &Match<G>) -> Option<LiveRecord> {
    let record = game.game().record();
    Some(LiveRecord {
        id: record.opening.id,
        game: G::NAME.into(),
        lexicon: None,
        record: serde_json::to_string(record).ok()?,
    })
}
