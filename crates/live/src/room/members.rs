//! Coming, going and coming back.

use adjoin_game::GameId;
use adjoin_letters::Lexicon;
use adjoin_online::Name;

use super::{
    ConnectionId, Room,
    state::{Change, Person},
};
use crate::{
    ClientMessage, Member, MemberId, Refusal, Role, ServerMessage, VERSION,
    limits::{AWAY_MS, MOST_MEMBERS, MOST_PLAYERS},
};

const SECRET_BYTES: std::ops::RangeInclusive<usize> = 16..=128;

/// What isn't stored about a member.
pub(super) struct Presence {
    connection: Option<ConnectionId>,
    /// When they last lost their connection.
    left_at: u64,
    /// Whether they have been connected since the room came into memory.
    was_here: bool,
    pack: Option<Lexicon>,
    pub reacted_at: Option<u64>,
}

impl Presence {
    pub fn away(now: u64) -> Self {
        Self {
            connection: None,
            left_at: now,
            was_here: false,
            pack: None,
            reacted_at: None,
        }
    }
}

impl Room {
    pub(super) fn greet(
        &mut self,
        connection: ConnectionId,
        hello: ClientMessage,
    ) -> Result<(), Refusal> {
        let ClientMessage::Hello {
            version,
            secret,
            name,
            role,
        } = hello
        else {
            return Err(Refusal::Malformed);
        };
        if version != VERSION {
            return Err(Refusal::Version { version: VERSION });
        } else if !SECRET_BYTES.contains(&secret.len()) {
            return Err(Refusal::Malformed);
        }
        let name = Name::try_from(name).map_err(|_| Refusal::BadName)?.given();
        let people = &self.state.roster.people;
        let member = match people.iter().find(|person| person.secret == secret) {
            Some(person) => {
                let id = person.id;
                let is_new = |name: &String| *name != person.name && person.role != Role::Screen;
                if let Some(name) = name.filter(is_new) {
                    self.commit_optional(Change::Renamed(id, name)).ok();
                }
                self.close(id, Refusal::Replaced);
                id
            }
            None => self.admit(secret, name.unwrap_or_default(), role)?,
        };

        // The others hear first, so that this connection's first message is its welcome.
        self.tell_lobby();
        self.connections.insert(connection, member);
        let presence = self.presence.entry(member);
        let presence = presence.or_insert(Presence::away(self.now));
        (presence.connection, presence.was_here) = (Some(connection), true);
        self.welcome(member);
        Ok(())
    }

    fn admit(&mut self, secret: String, name: String, role: Role) -> Result<MemberId, Refusal> {
        let roster = &self.state.roster;
        if roster.removed.contains(&secret) {
            return Err(Refusal::Removed);
        } else if roster.locked {
            return Err(Refusal::Locked);
        }
        let wants_to_play = role == Role::Player;
        if wants_to_play && !self.has_room_to_play() {
            self.make_room(|person| person.role == Role::Player);
        }
        if self.is_full() {
            self.make_room(|_| true);
        }
        let change = match role {
            _ if self.is_full() => return Err(Refusal::Full { most: MOST_MEMBERS }),
            Role::Screen => Change::Joined(secret, String::new(), role),
            Role::Player if self.has_room_to_play() => Change::Joined(secret, name, role),
            Role::Player | Role::Watcher => Change::Joined(secret, name, Role::Watcher),
        };
        self.commit_optional(change)?;
        Ok(MemberId(self.state.roster.arrivals))
    }

    /// Lets go of whoever has been away longest, if that is long and no game is waiting for them.
    fn make_room(&mut self, fits: fn(&Person) -> bool) {
        let game = self.state.playing();
        let is_free = |person: &&Person| {
            fits(person)
                && !self.is_around(person)
                && game.is_none_or(|game| !game.answers.contains_key(&person.id))
        };
        let free = self.state.roster.people.iter().filter(is_free);
        if let Some(person) = free.min_by_key(|person| self.away_since(person.id)) {
            self.dismiss(person.id, Refusal::Left).ok();
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.state.roster.people.len() >= MOST_MEMBERS as usize
    }

    pub(super) fn has_room_to_play(&self) -> bool {
        let people = self.state.roster.people.iter();
        people.filter(|one| one.role == Role::Player).count() < MOST_PLAYERS as usize
    }

    /// `why` is `Left` or `Removed`.
    pub(super) fn dismiss(&mut self, member: MemberId, why: Refusal) -> Result<(), Refusal> {
        let was_host = self.state.roster.host == Some(member);
        let players = |room: &Self| room.state.game.as_ref().map(|game| game.players.len());
        let before = players(self);
        self.commit(match why {
            Refusal::Removed => Change::Removed(member),
            _ => Change::Left(member),
        })?;
        self.close(member, why);
        self.presence.remove(&member);
        if was_host && let Some(heir) = self.heir() {
            self.commit(Change::Host(heir))?;
        }
        if players(self) != before {
            self.tell_phase();
        }
        Ok(())
    }

    fn close(&mut self, member: MemberId, refusal: Refusal) {
        if let Some(connection) = self.connection_of(member) {
            self.forget(connection);
            self.send(vec![connection], ServerMessage::Closed { refusal });
        }
    }

    pub(super) fn forget(&mut self, connection: ConnectionId) {
        if let Some(member) = self.connections.remove(&connection)
            && let Some(presence) = self.presence.get_mut(&member)
        {
            (presence.connection, presence.left_at) = (None, self.now);
            self.news.note_members();
        }
    }

    /// If the host is away: when someone here takes over, and who.
    pub(super) fn succession(&self) -> Option<(u64, MemberId)> {
        let since = self.away_since(self.state.roster.host?)?;
        Some((since + AWAY_MS, self.heir()?))
    }

    /// Of those here, the first to have come.
    fn heir(&self) -> Option<MemberId> {
        let mut people = self.state.roster.people.iter();
        let heir = people.find(|one| one.may_host() && self.connection_of(one.id).is_some());
        heir.map(|heir| heir.id)
    }

    pub(super) fn watch(&mut self, member: MemberId, watching: bool) -> Result<(), Refusal> {
        let role = self.state.roster.person(member).map(|person| person.role);
        match (role, watching) {
            (Some(Role::Player), true) => {
                self.commit_optional(Change::Became(member, Role::Watcher))
            }
            (Some(Role::Watcher), false) if !self.has_room_to_play() => {
                Err(Refusal::Full { most: MOST_PLAYERS })
            }
            (Some(Role::Watcher), false) => {
                self.commit_optional(Change::Became(member, Role::Player))
            }
            (Some(Role::Player | Role::Watcher), _) => Ok(()),
            (Some(Role::Screen) | None, _) => Err(Refusal::NotYours),
        }
    }

    pub(super) fn set_ready(&mut self, member: MemberId, lexicon: Lexicon) {
        if let Some(presence) = self.presence.get_mut(&member) {
            presence.pack = Some(lexicon);
            self.news.note_members();
        }
    }

    pub(super) fn note_kept(&mut self, member: MemberId, id: GameId) -> Result<(), Refusal> {
        let person = self.state.roster.person(member);
        if person.is_some_and(|person| person.records.iter().any(|record| record.id == id)) {
            self.commit(Change::Kept(member, id))?;
        }
        Ok(())
    }

    pub(super) fn connection_of(&self, member: MemberId) -> Option<ConnectionId> {
        self.presence.get(&member)?.connection
    }

    /// `None` while they are here.
    pub(super) fn away_since(&self, member: MemberId) -> Option<u64> {
        let presence = self.presence.get(&member)?;
        presence.connection.is_none().then_some(presence.left_at)
    }

    /// Here, or gone so lately that they may only be changing network.
    pub(super) fn is_around(&self, person: &Person) -> bool {
        let is_recent = |since| self.now < since + AWAY_MS;
        person.computer.is_some() || self.away_since(person.id).is_none_or(is_recent)
    }

    /// A restored room can't tell how long ago its people left, so it waits to see them.
    pub(super) fn may_race(&self, person: &Person) -> bool {
        let was_here = (self.presence.get(&person.id)).is_some_and(|one| one.was_here);
        person.computer.is_some() || was_here && self.is_around(person)
    }

    pub(super) fn member(&self, person: &Person) -> Member {
        let (needed, is_computer) = (
            self.state.roster.settings.lexicon(),
            person.computer.is_some(),
        );
        let pack = self.presence.get(&person.id).and_then(|one| one.pack);
        Member {
            id: person.id,
            name: person.name.clone(),
            role: person.role,
            computer: person.computer,
            present: is_computer || self.connection_of(person.id).is_some(),
            ready: is_computer || needed.is_none() || needed == pack,
            tally: person.tally,
        }
    }
}
