//! All of a room that is stored, and the changes that it is stored as.
//!
//! Playing and restoring both go through [`State::apply`], so they can't come out differently.

use adjoin_game::GameId;
use adjoin_ice::CharacterId;
use serde::{Deserialize, Serialize};

use crate::{
    Entrant, LiveRecord, MemberId, Refusal, Role, Seat, Settings, Strength, Tally,
    game::{Game, Kind, RawEntry, Start},
    limits::{MOST_MEMBERS, MOST_RECORD_BYTES, MOST_RECORDS},
};

/// Of the stored entries.
pub(super) const FORMAT: u32 = 1;

pub(super) struct State {
    pub roster: Roster,
    /// The one in play, or whose result is on show.
    pub game: Option<Game>,
}

/// What lasts from one game to the next. It is a room's first entry.
#[derive(Serialize, Deserialize)]
pub(super) struct Roster {
    pub format: u32,
    pub code: String,
    /// What every deal follows from.
    pub key: [u64; 2],
    pub settings: Settings,
    pub locked: bool,
    pub host: Option<MemberId>,
    pub arrivals: u32,
    pub games: u32,
    /// In order of arrival.
    pub people: Vec<Person>,
    /// The secrets of the last who were removed.
    pub removed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub id: MemberId,
    pub secret: String,
    pub name: String,
    pub role: Role,
    pub computer: Option<Strength>,
    pub tally: Tally,
    /// Finished games that they haven't said they have.
    pub records: Vec<LiveRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Change {
    /// With their secret and name.
    Joined(String, String, Role),
    ComputerJoined(Strength),
    Renamed(MemberId, String),
    Became(MemberId, Role),
    Left(MemberId),
    Removed(MemberId),
    Host(MemberId),
    Configured(Settings),
    Locked(bool),
    Started(Box<Start>),
    /// With no member, by the computer in Ice Field.
    Moved(Option<MemberId>, RawEntry),
    /// A numbered move that doesn't count.
    Refused(MemberId),
    Reseated(CharacterId, MemberId),
    /// Time has passed in a race.
    Clock,
    Ended,
    Cleared,
    Kept(MemberId, GameId),
}

impl Roster {
    pub fn person(&self, id: MemberId) -> Option<&Person> {
        self.place(id).ok().map(|place| &self.people[place])
    }

    /// The size of the records that wait for their players.
    pub fn held_bytes(&self) -> usize {
        held_bytes(&self.people)
    }

    fn person_mut(&mut self, id: MemberId) -> Result<&mut Person, Refusal> {
        self.place(id).map(|place| &mut self.people[place])
    }

    fn place(&self, id: MemberId) -> Result<usize, Refusal> {
        let place = self.people.binary_search_by_key(&id, |person| person.id);
        place.map_err(|_| Refusal::NoSuchMember)
    }

    fn add(&mut self, secret: String, name: String, role: Role, computer: Option<Strength>) {
        self.arrivals += 1;
        let person = Person {
            id: MemberId(self.arrivals),
            secret,
            name,
            role,
            computer,
            tally: Tally::default(),
            records: Vec::new(),
        };
        if self.host.is_none() && person.may_host() {
            self.host = Some(person.id);
        }
        if person.may_sit() {
            self.seat(person.id);
        }
        self.people.push(person);
    }

    /// With Ice Field chosen, a new player takes a computer's place, or joins the team.
    fn seat(&mut self, id: MemberId) {
        let Settings::Ice { seats, .. } = &mut self.settings else {
            return;
        };
        if let Some(free) = seats.iter_mut().find(|seat| seat.holder.is_none()) {
            free.holder = Some(id);
        } else if adjoin_ice::TEAM_SIZES.contains(&(seats.len() + 1)) {
            seats.push(Seat {
                role: adjoin_ice::Role::usual(seats.len()),
                holder: Some(id),
            });
        }
    }

    fn unseat(&mut self, id: MemberId) {
        if let Settings::Ice { seats, .. } = &mut self.settings {
            for seat in seats {
                seat.holder.take_if(|holder| *holder == id);
            }
        }
    }
}

impl Person {
    pub fn may_host(&self) -> bool {
        self.computer.is_none() && self.role != Role::Screen
    }

    /// In Ice Field, which has computers of its own.
    pub fn may_sit(&self) -> bool {
        self.computer.is_none() && self.role == Role::Player
    }

    fn held_bytes(&self) -> usize {
        self.records.iter().map(|held| held.record.len()).sum()
    }

    pub fn entrant(&self) -> Entrant {
        Entrant {
            id: self.id,
            name: self.name.clone(),
            computer: self.computer,
        }
    }
}

impl State {
    pub fn playing(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over)
    }

    /// After an error, nothing has changed.
    pub fn apply(&mut self, change: Change, now: u64) -> Result<(), Refusal> {
        let roster = &mut self.roster;
        let playing = self.game.as_mut().filter(|game| !game.is_over);
        let playing = playing.ok_or(Refusal::NotNow);
        match change {
            Change::Joined(secret, name, role) => roster.add(secret, name, role, None),
            Change::ComputerJoined(strength) => {
                roster.add(String::new(), String::new(), Role::Player, Some(strength));
            }
            Change::Renamed(id, name) => roster.person_mut(id)?.name = name,
            Change::Became(id, role) => {
                roster.person_mut(id)?.role = role;
                match role {
                    Role::Player => roster.seat(id),
                    Role::Watcher | Role::Screen => roster.unseat(id),
                }
            }
            Change::Left(id) => self.drop_member(id, false, now)?,
            Change::Removed(id) => self.drop_member(id, true, now)?,
            Change::Host(id) => roster.host = Some(id),
            Change::Configured(settings) => roster.settings = settings,
            Change::Locked(locked) => roster.locked = locked,
            Change::Started(start) => {
                let mut game = Game::new(roster.games + 1, start, now)?;
                // Some may have gone during the deal.
                for id in Vec::from_iter(game.players.iter().map(|player| player.id)) {
                    if roster.person(id).is_none() {
                        game.leave(id, true, now);
                    }
                }
                roster.games += 1;
                self.game = Some(game);
            }
            Change::Moved(member, entry) => playing?.enter(member, &entry)?,
            Change::Refused(member) => {
                let answers = playing?.answers.get_mut(&member);
                answers.ok_or(Refusal::NotYours)?.push(None);
            }
            Change::Reseated(who, holder) => {
                let (game, entrant) = (playing?, roster.person_mut(holder)?.entrant());
                if let Kind::Ice(table) = &mut game.kind {
                    table.reseat(who, holder);
                    game.answers.entry(holder).or_default();
                    if game.players.iter().all(|player| player.id != holder) {
                        game.players.push(entrant);
                    }
                }
            }
            Change::Clock => {
                if let Kind::Race(race) = &mut playing?.kind {
                    race.advance(now);
                }
            }
            Change::Ended => conclude(playing?, roster, now),
            Change::Cleared => self.game = None,
            Change::Kept(member, id) => {
                (roster.person_mut(member)?.records).retain(|record| record.id != id);
            }
        }
        Ok(())
    }

    fn drop_member(&mut self, id: MemberId, was_removed: bool, now: u64) -> Result<(), Refusal> {
        let roster = &mut self.roster;
        let person = roster.people.remove(roster.place(id)?);
        roster.unseat(id);
        if roster.host == Some(id) {
            let heir = roster.people.iter().find(|person| person.may_host());
            roster.host = heir.map(|heir| heir.id);
        }
        // Or nobody could ever unlock it.
        roster.locked &= roster.host.is_some();
        if was_removed && person.computer.is_none() {
            push_capped(&mut roster.removed, person.secret, MOST_MEMBERS as usize);
        }
        // A result stands when a computer is sent away after it.
        let is_struck_out = |game: &Game| !game.is_over || person.computer.is_none();
        if let Some(game) = &mut self.game {
            game.leave(id, was_removed && is_struck_out(game), now);
        }
        Ok(())
    }
}

fn conclude(game: &mut Game, roster: &mut Roster, now: u64) {
    game.end(now);
    for (id, points, has_won) in game.outcomes() {
        let Ok(person) = roster.person_mut(id) else {
            continue;
        };
        person.tally.games += 1;
        person.tally.wins += u32::from(has_won);
        person.tally.points = person.tally.points.saturating_add(points);
        if let Some(record) = game.record(id) {
            push_capped(&mut person.records, record, MOST_RECORDS);
        }
    }
    // The roster is written whole, and every room's moves wait for that.
    shed_records(&mut roster.people, MOST_RECORD_BYTES);
}

fn held_bytes(people: &[Person]) -> usize {
    people.iter().map(Person::held_bytes).sum()
}

fn shed_records(people: &mut [Person], most_bytes: usize) {
    let mut held = held_bytes(people);
    while held > most_bytes
        && let Some(person) = people.iter_mut().max_by_key(|one| one.held_bytes())
    {
        held -= person.records.remove(0).record.len();
    }
}

fn push_capped<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    if list.len() > most {
        list.remove(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(sizes: &[usize]) -> Person {
        let record = |&size| LiveRecord {
            id: GameId(1),
            game: "words".into(),
            lexicon: None,
            record: "x".repeat(size),
        };
        Person {
            id: MemberId(1),
            secret: String::new(),
            name: String::new(),
            role: Role::Player,
            computer: None,
            tally: Tally::default(),
            records: sizes.iter().map(record).collect(),
        }
    }

    #[test]
    fn whoever_has_most_held_loses_their_oldest_until_the_rest_fit() {
        for (most_bytes, left) in [
            (100, [60, 40, 0]),
            (99, [50, 40, 0]),
            (69, [30, 15, 0]),
            (0, [0, 0, 0]),
        ] {
            let mut people = [holding(&[10, 20, 30]), holding(&[25, 15]), holding(&[])];
            shed_records(&mut people, most_bytes);
            assert_eq!(people.map(|person| person.held_bytes()), left);
        }
    }
}
