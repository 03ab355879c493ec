//! A room: messages and the time go in, and what to store and what to send come out.

mod host;
mod members;
mod news;
mod play;
mod state;

use std::{collections::BTreeMap, mem};

use adjoin_letters::Lexicon;
use serde::{Deserialize, Serialize};

use crate::{
    ClientMessage, Done, Job, MemberId, Refusal, ServerMessage, Settings,
    job::Answer,
    limits::{KEEP_MS, KEEP_UNFINISHED_MS, MOST_CHANGES},
};
use members::Presence;
use news::News;
use state::{Change, FORMAT, Roster, State};

/// With no game on, this many entries are replaced by one.
const COMPACT_AFTER: u32 = 100;
/// And one more for each of this many bytes that it would write again.
const BYTES_A_CHANGE: usize = 1000;

/// The caller's name for a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// Store the entries first, and only then send. If storing fails, drop the room and restore it.
#[derive(Default)]
pub struct Output {
    /// Whether the entries take the place of all that is stored, or follow it.
    pub replace: bool,
    /// Each is one line of JSON.
    pub entries: Vec<String>,
    /// In order. [`ServerMessage::Closed`] ends its connections.
    pub sends: Vec<Delivery>,
    pub job: Option<Job>,
}

#[derive(Debug)]
pub struct Delivery {
    pub to: Vec<ConnectionId>,
    pub message: ServerMessage,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("the room was stored by a newer version of Adjoin")]
    TooNew,
    #[error("entry {index} of the room can't be read")]
    Unreadable { index: usize },
}

/// `now_ms` is any monotonic clock of the caller's. The room keeps a time of its own, which goes on
/// from its last entry when it is restored, so no clock runs while it is out of memory.
pub struct Room {
    state: State,
    now: u64,
    /// The room's time and the caller's, when it was made or restored.
    origin: (u64, u64),
    /// The time of the last entry.
    stored_at: u64,
    /// How many entries since the first aren't a game's moves or clock.
    changes: u32,
    connections: BTreeMap<ConnectionId, MemberId>,
    presence: BTreeMap<MemberId, Presence>,
    is_dealing: bool,
    news: News,
    output: Output,
}

impl Room {
    /// Every board that it deals follows from `random`.
    pub fn new(code: &str, random: u128, now_ms: u64) -> Self {
        let roster = Roster {
            format: FORMAT,
            code: code.into(),
            key: [random as u64, (random >> 64) as u64],
            settings: Settings::default(),
            locked: false,
            host: None,
            arrivals: 0,
            games: 0,
            people: Vec::new(),
            removed: Vec::new(),
        };
        let mut room = Self::of(State { roster, game: None }, 0, 0, now_ms);
        room.compact();
        room
    }

    /// From all that is stored, in order. It needs no word list. Everyone starts as away.
    pub fn restore(entries: &[String], now_ms: u64) -> Result<Self, RestoreError> {
        #[derive(Deserialize)]
        struct Format {
            format: u32,
        }
        let unreadable = |index| RestoreError::Unreadable { index };
        let first = entries.first().ok_or(unreadable(0))?;
        let (_, Format { format }): (u64, _) =
            serde_json::from_str(first).map_err(|_| unreadable(0))?;
        if format > FORMAT {
            return Err(RestoreError::TooNew);
        }
        let (mut now, roster) = serde_json::from_str(first).map_err(|_| unreadable(0))?;
        let (mut state, mut changes) = (State { roster, game: None }, 0);
        for (index, entry) in entries.iter().enumerate().skip(1) {
            let (at, change): (u64, Change) =
                serde_json::from_str(entry).map_err(|_| unreadable(index))?;
            now = at.max(now);
            changes += u32::from(!is_play(&change));
            state.apply(change, now).map_err(|_| unreadable(index))?;
        }
        let mut room = Self::of(state, now, changes, now_ms);
        room.take_events();
        Ok(room)
    }

    fn of(state: State, now: u64, changes: u32, now_ms: u64) -> Self {
        let people = state.roster.people.iter();
        Self {
            presence: people.map(|one| (one.id, Presence::away(now))).collect(),
            state,
            now,
            origin: (now, now_ms),
            stored_at: now,
            changes,
            connections: BTreeMap::new(),
            is_dealing: false,
            news: News::default(),
            output: Output::default(),
        }
    }

    pub fn receive(&mut self, connection: ConnectionId, message: ClientMessage, now_ms: u64) {
        self.tick(now_ms);
        let member = self.connections.get(&connection).copied();
        match (member, message) {
            (_, ClientMessage::Ping) => self.send(vec![connection], ServerMessage::Pong),
            (None, hello) => {
                if let Err(refusal) = self.greet(connection, hello) {
                    self.send(vec![connection], ServerMessage::Closed { refusal });
                }
            }
            (Some(member), message) => {
                if let Err(refusal) = self.obey(member, message) {
                    self.send(vec![connection], ServerMessage::Refused { refusal });
                }
            }
        }
        self.settle();
    }

    pub fn disconnect(&mut self, connection: ConnectionId, now_ms: u64) {
        self.tick(now_ms);
        self.forget(connection);
        self.settle();
    }

    /// Does whatever is due. It is harmless at any time.
    pub fn tick(&mut self, now_ms: u64) {
        let (then, then_ms) = self.origin;
        self.now = self.now.max(then + now_ms.saturating_sub(then_ms));
        self.run_clock();
        self.settle();
    }

    /// Takes the answer of an [`Output::job`].
    pub fn finish(&mut self, done: Done, now_ms: u64) {
        self.tick(now_ms);
        match done.0 {
            Answer::Dealt(start) => self.begin(start),
            Answer::Chosen {
                game,
                frame,
                choice,
            } => self.move_computer(game, frame, choice),
        }
        self.settle();
    }

    /// All that has come of the calls since the last time. News is gathered here, so one call after
    /// many messages costs less than one after each.
    pub fn take_output(&mut self, now_ms: u64) -> Output {
        self.tick(now_ms);
        self.tell_lobby();
        if self.news_due().is_some_and(|due| due <= self.now) {
            self.tell_news();
        }
        if self.state.game.is_none()
            && let Some(more) = self.changes.checked_sub(COMPACT_AFTER)
            && more as usize >= self.state.roster.held_bytes() / BYTES_A_CHANGE
        {
            self.compact();
        }
        mem::take(&mut self.output)
    }

    /// When to [`tick`](Self::tick). With none, no connection and no job, it can leave memory.
    pub fn next_wake(&self) -> Option<u64> {
        let dues = [
            self.clock_due(),
            self.table_due(),
            self.succession().map(|(due, _)| due),
            self.news_due(),
        ];
        let (then, then_ms) = self.origin;
        let due = dues.into_iter().flatten().min()?;
        Some(then_ms + due.saturating_sub(then))
    }

    /// The word list that must be open for the next call, and for a job.
    pub fn lexicon(&self) -> Option<Lexicon> {
        match self.is_dealing {
            true => self.state.roster.settings.lexicon(),
            false => self.state.game.as_ref()?.settings.lexicon(),
        }
    }

    /// Whether a game has started and not ended.
    pub fn is_playing(&self) -> bool {
        self.state.playing().is_some()
    }

    /// How long to keep the room after its last use.
    pub fn keep_ms(&self) -> u64 {
        match self.state.playing().and_then(|game| game.table()) {
            Some(_) => KEEP_UNFINISHED_MS,
            None => KEEP_MS,
        }
    }

    fn obey(&mut self, member: MemberId, message: ClientMessage) -> Result<(), Refusal> {
        use ClientMessage::*;
        match message {
            Hello { .. } | Ping => return Err(Refusal::Malformed),
            Move {
                game,
                number,
                at,
                play,
            } => self.answer_move(member, game, number, at, play),
            React { reaction } => self.react(member, reaction),
            Ready { lexicon } => self.set_ready(member, lexicon),
            Watch { watching } => self.watch(member, watching)?,
            Kept { id } => self.note_kept(member, id)?,
            Leave => self.dismiss(member, Refusal::Left)?,
            _ if self.state.roster.host != Some(member) => return Err(Refusal::NotHost),
            Configure { settings } => self.configure(settings)?,
            Start => self.start()?,
            End => self.end()?,
            ToLobby => self.return_to_lobby()?,
            AddComputer { strength } => self.add_computer(strength)?,
            Remove { member: other } if other == member => self.dismiss(member, Refusal::Left)?,
            Remove { member } => self.dismiss(member, Refusal::Removed)?,
            Lock { locked } => self.lock(locked)?,
            Reseat { who, holder } => self.reseat(who, holder)?,
        }
        Ok(())
    }

    /// Does what follows from the last change, or from the time.
    fn settle(&mut self) {
        if let Some((_, heir)) = self.succession().filter(|&(due, _)| due <= self.now) {
            self.commit(Change::Host(heir)).ok();
        }
        if self
            .state
            .playing()
            .is_some_and(|game| game.is_played_out())
        {
            self.end().ok();
        }
        self.mind_table();
    }

    /// Makes a change and has it stored.
    fn commit(&mut self, change: Change) -> Result<(), Refusal> {
        let (entry, is_play) = (line(self.now, &change), is_play(&change));
        self.state.apply(change, self.now)?;
        self.output.entries.push(entry);
        self.stored_at = self.now;
        if !is_play {
            self.changes += 1;
            self.news.note_members();
        }
        Ok(())
    }

    /// The same for a change that could be asked for without end, and fill the store.
    fn commit_optional(&mut self, change: Change) -> Result<(), Refusal> {
        if self.changes >= MOST_CHANGES {
            return Err(Refusal::TooFast);
        }
        self.commit(change)
    }

    /// Stores the roster alone, so only for when no game need be kept.
    fn compact(&mut self) {
        self.output.replace = true;
        self.output.entries = vec![line(self.now, &self.state.roster)];
        (self.stored_at, self.changes) = (self.now, 0);
    }

    fn send(&mut self, to: Vec<ConnectionId>, message: ServerMessage) {
        if !to.is_empty() {
            self.output.sends.push(Delivery { to, message });
        }
    }

    fn tell(&mut self, member: MemberId, message: ServerMessage) {
        self.send(Vec::from_iter(self.connection_of(member)), message);
    }

    fn broadcast(&mut self, message: ServerMessage) {
        self.send(self.connections.keys().copied().collect(), message);
    }
}

fn is_play(change: &Change) -> bool {
    matches!(
        change,
        Change::Moved(..) | Change::Refused(_) | Change::Clock
    )
}

fn line(now: u64, value: &impl Serialize) -> String {
    // Only a map with keys that aren't strings can fail, and there is none.
    serde_json::to_string(&(now, value)).unwrap_or_default()
}
