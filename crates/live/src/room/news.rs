//! Telling everyone. What changes often is gathered and bounded, so that the messages for a move
//! don't grow with the room.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use adjoin_game::Viewer;

use super::{ConnectionId, Room};
use crate::{
    Lobby, Member, MemberId, Phase, Reacted, Reaction, ServerMessage,
    game::Kind,
    limits::{GATHER_MS, MOST_REACTIONS, REACTION_MS, SMALL_ROOM},
};

#[derive(Default)]
pub(super) struct News {
    told_at: u64,
    lobby: Option<Lobby>,
    /// As they were when they were last compared.
    members: BTreeMap<MemberId, Member>,
    /// Those who have come, changed or gone, and of whom not everyone has heard it.
    changed: BTreeSet<MemberId>,
    may_have_changed: bool,
    reactions: Vec<Reacted>,
}

impl News {
    pub fn note_members(&mut self) {
        self.may_have_changed = true;
    }
}

impl Room {
    /// Everything that a page needs, whatever it has missed.
    pub(super) fn welcome(&mut self, you: MemberId) {
        self.compare_members();
        let game = self.state.game.as_ref();
        let answers = game.and_then(|game| game.answers.get(&you));
        let race = game.and_then(|game| game.race());
        let welcome = ServerMessage::Welcome {
            code: self.state.roster.code.clone(),
            you,
            lobby: self.lobby(),
            members: self.news.members.values().cloned().collect(),
            phase: self.phase(),
            answered: answers.map_or(0, |answers| answers.len() as u32),
            moves: race.map(|race| race.plays(you)).unwrap_or_default(),
        };
        self.tell(you, welcome);
        self.tell_standings(Some(you));
        if let Some(table) = self.state.game.as_ref().and_then(|game| game.table()) {
            let frame = table.frame(table.viewer(you), &[], self.now);
            self.tell(you, ServerMessage::Ice { frame });
        }
        self.tell_records(you);
    }

    pub(super) fn react(&mut self, member: MemberId, reaction: Reaction) {
        let Some(presence) = self.presence.get_mut(&member) else {
            return;
        };
        let is_rested = (presence.reacted_at).is_none_or(|at| self.now >= at + REACTION_MS);
        if is_rested && self.news.reactions.len() < MOST_REACTIONS {
            presence.reacted_at = Some(self.now);
            self.news.reactions.push(Reacted { member, reaction });
        }
    }

    /// When what has been gathered is to be sent, if anything has.
    pub(super) fn news_due(&self) -> Option<u64> {
        let (news, race) = (
            &self.news,
            self.state.playing().and_then(|game| game.race()),
        );
        let has_news = news.may_have_changed
            || !news.changed.is_empty()
            || !news.reactions.is_empty()
            || race.is_some_and(|race| race.has_begun && race.has_news);
        let gap = match self.connections.len() {
            ..=SMALL_ROOM => 0,
            many => many as u64 * GATHER_MS,
        };
        has_news.then_some(news.told_at + gap)
    }

    pub(super) fn tell_news(&mut self) {
        self.news.told_at = self.now;
        self.tell_members();
        self.tell_standings(None);
        if !self.news.reactions.is_empty() {
            let reactions = mem::take(&mut self.news.reactions);
            self.broadcast(ServerMessage::Reactions { reactions });
        }
    }

    pub(super) fn tell_lobby(&mut self) {
        let lobby = self.lobby();
        if self.news.lobby.as_ref() != Some(&lobby) {
            // It may name someone new.
            self.tell_members();
            self.news.lobby = Some(lobby.clone());
            self.broadcast(ServerMessage::Lobby { lobby });
        }
    }

    pub(super) fn tell_phase(&mut self) {
        self.tell_members();
        self.tell_lobby();
        if let Some(table) = self.table_mut() {
            table.told_seats.clone_from(&table.seats);
        }
        let phase = self.phase();
        self.broadcast(ServerMessage::Phase { phase });
    }

    /// Ice Field as it now stands, with what the last move caused.
    pub(super) fn tell_frames(&mut self) {
        let events = self.take_events();
        let Some(table) = self.state.game.as_ref().and_then(|game| game.table()) else {
            return;
        };
        let mut groups: Vec<(Viewer, Vec<ConnectionId>)> = Vec::new();
        for (&connection, &member) in &self.connections {
            let viewer = table.viewer(member);
            match groups.iter_mut().find(|group| group.0 == viewer) {
                Some(group) => group.1.push(connection),
                None => groups.push((viewer, vec![connection])),
            }
        }
        let frame = |(viewer, to)| (to, table.frame(viewer, &events, self.now));
        for (to, frame) in Vec::from_iter(groups.into_iter().map(frame)) {
            self.send(to, ServerMessage::Ice { frame });
        }
    }

    /// Those that they lack, and last of all that of the result on show.
    pub(super) fn tell_records(&mut self, member: MemberId) {
        let person = self.state.roster.person(member);
        let mut records = person.map(|one| one.records.clone()).unwrap_or_default();
        let latest = self
            .state
            .game
            .as_ref()
            .and_then(|game| game.record(member));
        records.extend(latest.filter(|latest| records.iter().all(|one| one.id != latest.id)));
        for record in records {
            self.tell(member, ServerMessage::Record { record });
        }
    }

    /// To one member, or else to everyone if they have changed.
    fn tell_standings(&mut self, only: Option<MemberId>) {
        let playing = self.state.game.as_mut().filter(|game| !game.is_over);
        let Some(Kind::Race(race)) = playing.map(|game| &mut game.kind) else {
            return;
        };
        if !race.has_begun || only.is_none() && !mem::take(&mut race.has_news) {
            return;
        }
        let wants = |member, is_news| only.map_or(is_news, |only| only == member);
        let (leaders, others) = race.standings(&wants);
        let message = ServerMessage::Standings { leaders };
        match only {
            Some(member) => self.tell(member, message),
            None => self.broadcast(message),
        }
        for standing in others {
            self.tell(standing.id, ServerMessage::Place { standing });
        }
    }

    fn tell_members(&mut self) {
        if self.news.may_have_changed {
            self.compare_members();
        }
        let (mut changed, mut gone) = (Vec::new(), Vec::new());
        for id in mem::take(&mut self.news.changed) {
            match self.news.members.get(&id) {
                Some(member) => changed.push(member.clone()),
                None => gone.push(id),
            }
        }
        if !changed.is_empty() || !gone.is_empty() {
            self.broadcast(ServerMessage::Members { changed, gone });
        }
    }

    fn compare_members(&mut self) {
        let mut before = mem::take(&mut self.news.members);
        for person in &self.state.roster.people {
            let member = self.member(person);
            if before.remove(&person.id).as_ref() != Some(&member) {
                self.news.changed.insert(person.id);
            }
            self.news.members.insert(person.id, member);
        }
        self.news.changed.extend(before.into_keys());
        self.news.may_have_changed = false;
    }

    fn lobby(&self) -> Lobby {
        let roster = &self.state.roster;
        Lobby {
            host: roster.host,
            locked: roster.locked,
            settings: roster.settings.clone(),
            dealing: self.is_dealing,
        }
    }

    fn phase(&self) -> Phase {
        (self.state.game.as_ref()).map_or(Phase::Lobby, |game| game.phase(self.now))
    }
}
