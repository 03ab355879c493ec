//! What the host may do.

use adjoin_game::{Rng, Seed};
use adjoin_ice::CharacterId;

use super::{
    Room,
    state::{Change, Person},
};
use crate::{
    Job, MemberId, Refusal, Role, ServerMessage, Settings, Strength,
    game::Start,
    job::Work,
    limits::{LEAST_RACERS, MOST_COMPUTERS, MOST_PLAYERS},
};

impl Room {
    pub(super) fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        self.check_between_games()?;
        settings.setup()?;
        for holder in settings.seats().iter().filter_map(|seat| seat.holder) {
            self.check_may_sit(holder)?;
        }
        if settings != self.state.roster.settings {
            self.commit_optional(Change::Configured(settings))?;
        }
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), Refusal> {
        self.check_between_games()?;
        let roster = &self.state.roster;
        let settings = roster.settings.clone();
        let plays = |person: &&Person| match &settings {
            Settings::Ice { seats, .. } => seats.iter().any(|seat| seat.holder == Some(person.id)),
            Settings::Blocks { .. } => person.may_sit() && self.may_race(person),
            Settings::Words { .. } => person.role == Role::Player && self.may_race(person),
        };
        let players = Vec::from_iter(roster.people.iter().filter(plays).map(Person::entrant));
        let is_race = settings.seats().is_empty();
        let least = if is_race { LEAST_RACERS } else { 1 };
        if players.len() < least as usize || players.iter().all(|one| one.computer.is_some()) {
            return Err(Refusal::TooFewPlayers { least });
        }
        let [seed, rest] = roster.key;
        let rng = Box::new(Rng::new(Seed(seed), [rest, roster.games.into(), 0]));
        self.output.job = Some(Job(Box::new(Work::Deal {
            settings,
            players,
            rng,
        })));
        self.is_dealing = true;
        Ok(())
    }

    pub(super) fn begin(&mut self, dealt: Result<Box<Start>, Refusal>) {
        if !std::mem::take(&mut self.is_dealing) {
            return;
        }
        let started = dealt.and_then(|start| {
            self.compact();
            self.state.game = None;
            self.commit(Change::Started(start))
        });
        match (started, self.state.roster.host) {
            (Ok(()), _) => {
                self.tell_phase();
                self.tell_frames();
            }
            (Err(refusal), Some(host)) => self.tell(host, ServerMessage::Refused { refusal }),
            (Err(_), None) => {}
        }
    }

    /// A game that nobody has played in leaves no result.
    pub(super) fn end(&mut self) -> Result<(), Refusal> {
        let game = self.state.playing().ok_or(Refusal::NotNow)?;
        if !game.has_begun() {
            self.commit(Change::Cleared)?;
            self.tell_phase();
            return Ok(());
        }
        let frame = |room: &Self| Some(room.state.game.as_ref()?.table()?.number());
        let before = frame(self);
        self.commit(Change::Ended)?;
        if frame(self) != before {
            self.tell_frames();
        }
        self.tell_phase();
        for member in Vec::from_iter(self.connections.values().copied()) {
            self.tell_records(member);
        }
        Ok(())
    }

    pub(super) fn return_to_lobby(&mut self) -> Result<(), Refusal> {
        self.check_between_games()?;
        if self.state.game.is_some() {
            self.commit(Change::Cleared)?;
            self.compact();
            self.tell_phase();
        }
        Ok(())
    }

    pub(super) fn add_computer(&mut self, strength: Strength) -> Result<(), Refusal> {
        let people = self.state.roster.people.iter();
        if people.filter(|one| one.computer.is_some()).count() >= MOST_COMPUTERS as usize {
            let most = MOST_COMPUTERS;
            return Err(Refusal::TooManyComputers { most });
        } else if self.is_full() || !self.has_room_to_play() {
            return Err(Refusal::Full { most: MOST_PLAYERS });
        }
        self.commit_optional(Change::ComputerJoined(strength))
    }

    pub(super) fn lock(&mut self, locked: bool) -> Result<(), Refusal> {
        match (self.state.roster.locked, locked) {
            (false, true) => self.commit(Change::Locked(true)),
            (true, false) => self.commit_optional(Change::Locked(false)),
            _ => Ok(()),
        }
    }

    /// Never from someone who is here: that would be moving for them.
    pub(super) fn reseat(&mut self, who: CharacterId, holder: MemberId) -> Result<(), Refusal> {
        self.check_may_sit(holder)?;
        let table = self.state.playing().and_then(|game| game.table());
        let seat = table.ok_or(Refusal::NotNow)?.seats.get(usize::from(who.0));
        if !seat.is_some_and(|seat| seat.stand_in) {
            return Err(Refusal::NotYours);
        }
        self.commit_optional(Change::Reseated(who, holder))?;
        self.tell_phase();
        self.tell_frames();
        Ok(())
    }

    fn check_between_games(&self) -> Result<(), Refusal> {
        match self.is_dealing || self.is_playing() {
            true => Err(Refusal::NotNow),
            false => Ok(()),
        }
    }

    fn check_may_sit(&self, member: MemberId) -> Result<(), Refusal> {
        let person = self.state.roster.person(member);
        let seated = person.filter(|person| person.may_sit());
        seated.map(drop).ok_or(Refusal::NoSuchMember)
    }
}
