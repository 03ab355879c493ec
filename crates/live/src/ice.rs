//! Ice Field around a table: one playthrough, whose characters are held by different people.

use std::mem;

use adjoin_game::{
    Action, Author, Control, Entry, Game, Match, Opening, Owner, PlayerId, Status, Viewer,
};
use adjoin_ice::{Act, CharacterId, Event, IceField, Move, Outcome, View};

use crate::{
    IceFrame, IceSeat, LiveRecord, MemberId, Play, Refusal, Seat,
    game::{self, RawEntry},
};

/// Between a computer's moves.
const PACE_MS: u64 = 700;

pub(crate) struct Table {
    play: Match<IceField>,
    pub seats: Vec<IceSeat>,
    /// As everyone last heard of them.
    pub told_seats: Vec<IceSeat>,
    began: u64,
    /// What the last move caused.
    events: Vec<Event>,
    /// The frame after the last move that changed more than the flag.
    settled: u32,
    /// The computer doesn't move before the last move has been taken in.
    calm_at: u64,
    /// The frame for which its move has been asked.
    pub asked: Option<u32>,
    /// Since when someone who holds a character has been here. Nothing moves while nobody is.
    pub attended_since: Option<u64>,
}

impl Table {
    pub fn new(opening: Opening<IceField>, seats: &[Seat], now: u64) -> Result<Self, Refusal> {
        if seats.len() != opening.setup.team_size() {
            return Err(Refusal::Malformed);
        }
        let seat = |seat: &Seat| IceSeat {
            holder: seat.holder,
            stand_in: false,
        };
        let mut table = Self {
            play: game::begin(opening)?,
            seats: seats.iter().map(seat).collect(),
            told_seats: Vec::new(),
            began: now,
            events: Vec::new(),
            settled: 0,
            calm_at: now,
            asked: None,
            attended_since: None,
        };
        table.assign();
        Ok(table)
    }

    pub fn number(&self) -> u32 {
        self.play.number()
    }

    /// The entry for what a player does.
    pub fn decide(&self, member: MemberId, play: Play, now: u64) -> Result<RawEntry, Refusal> {
        let Play::Ice { frame, who, act } = play else {
            return Err(Refusal::Malformed);
        };
        let first = self.player(member).ok_or(Refusal::NotYours)?;
        let who = match act {
            // The flag belongs to no turn, and the log must name whoever did set it.
            Act::Mark { .. } if !self.holds(member, who.0.into()) => CharacterId(first.0),
            Act::Mark { .. } => who,
            _ => {
                // A teammate's flag may have crossed it on the way.
                let is_fresh = (self.settled..=self.number()).contains(&frame);
                let frame = if is_fresh { self.number() } else { frame };
                self.play.check_turn(frame, now - self.began)?;
                who
            }
        };
        self.entry(&Move::new(who, act), now)
    }

    pub fn entry(&self, mv: &Move, now: u64) -> Result<RawEntry, Refusal> {
        Ok(Entry {
            at: now - self.began,
            action: Action::Move(game::raw(mv)?),
        })
    }

    pub fn enter(&mut self, member: Option<MemberId>, entry: &RawEntry) -> Result<(), Refusal> {
        let mv: Move = game::parse(entry)?.ok_or(Refusal::Malformed)?;
        let author = match (member, self.play.game().state().owner(&mv)) {
            (Some(member), _) => Author::Player(self.player(member).ok_or(Refusal::NotYours)?),
            // It stands in, so it moves in the holder's name.
            (None, Owner::Part(seat)) => Author::Player(self.player_at(seat)),
            (None, Owner::Computer | Owner::Anyone) => Author::Computer,
        };
        let is_flag = member.is_some() && matches!(mv.act, Act::Mark { .. });
        self.events = game::enter(&mut self.play, author, Some(mv), entry.at)?;
        if !is_flag {
            self.settled = self.number();
            self.calm_at = self.began + entry.at + PACE_MS + Event::linger_ms(&self.events);
        }
        Ok(())
    }

    /// When the computer is to move, if it is.
    pub fn computer_due(&self) -> Option<u64> {
        let waits = self.is_computers_turn() && self.asked != Some(self.number());
        // Whoever has just come has a moment to take the field in.
        waits.then_some(self.calm_at.max(self.attended_since? + 2 * PACE_MS))
    }

    pub fn is_computers_turn(&self) -> bool {
        let seat = self.seats.get(self.current());
        self.attended_since.is_some()
            && self.play.game().status() == Status::Playing
            && seat.is_some_and(|seat| seat.holder.is_none() || seat.stand_in)
    }

    /// No more than a player knows.
    pub fn computer_view(&self) -> View {
        self.play.game().view()
    }

    /// Members with the same viewer get the same frame. There are three at most.
    pub fn viewer(&self, member: MemberId) -> Viewer {
        let waiting = |seat: &IceSeat| seat.holder.filter(|&one| !self.holds(one, self.current()));
        let like = match self.holds_any(member) && !self.holds(member, self.current()) {
            true => self.seats.iter().find_map(waiting),
            false => Some(member),
        };
        (like.and_then(|member| self.player(member))).map_or(Viewer::Spectator, Viewer::Player)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.events)
    }

    pub fn frame(&self, viewer: Viewer, events: &[Event], now: u64) -> Box<IceFrame> {
        Box::new(IceFrame {
            id: self.play.game().record().opening.id,
            number: self.number(),
            status: self.play.game().status(),
            elapsed_ms: self.play.elapsed_ms(now - self.began),
            limit_ms: None,
            view: self.play.view(viewer),
            events: events.to_vec(),
        })
    }

    pub fn vacate(&mut self, member: MemberId) {
        for seat in &mut self.seats {
            if seat.holder == Some(member) {
                (seat.holder, seat.stand_in) = (None, true);
            }
        }
        self.assign();
    }

    pub fn reseat(&mut self, who: CharacterId, holder: MemberId) {
        if let Some(seat) = self.seats.get_mut(usize::from(who.0)) {
            (seat.holder, seat.stand_in) = (Some(holder), false);
        }
        self.assign();
    }

    pub fn is_played_out(&self) -> bool {
        self.play.game().status() != Status::Playing
            || self.seats.iter().all(|seat| seat.holder.is_none())
    }

    pub fn end(&mut self, now: u64) {
        game::control(&mut self.play, Control::Quit, now - self.began);
        for seat in self.seats.iter_mut().filter(|seat| seat.holder.is_some()) {
            seat.stand_in = false;
        }
    }

    pub fn is_won(&self) -> bool {
        self.play.game().state().outcome() == Some(Outcome::Won)
    }

    pub fn record(&self, member: MemberId) -> Option<LiveRecord> {
        self.holds_any(member).then(|| game::record(&self.play))?
    }

    pub fn holds_any(&self, member: MemberId) -> bool {
        self.player(member).is_some()
    }

    /// Whose turn it is.
    fn current(&self) -> usize {
        self.play.game().state().current().0.into()
    }

    fn holds(&self, member: MemberId, seat: usize) -> bool {
        (self.seats.get(seat)).is_some_and(|seat| seat.holder == Some(member))
    }

    /// To the match, a member is the number of their first seat.
    fn player(&self, member: MemberId) -> Option<PlayerId> {
        let first = (0..self.seats.len()).find(|&seat| self.holds(member, seat));
        first.map(|seat| PlayerId(seat as u8))
    }

    fn player_at(&self, seat: usize) -> PlayerId {
        let holder = self.seats.get(seat).and_then(|seat| seat.holder);
        (holder.and_then(|holder| self.player(holder))).unwrap_or(PlayerId(seat as u8))
    }

    fn assign(&mut self) {
        for seat in 0..self.seats.len() {
            self.play.assign(seat, self.player_at(seat));
        }
    }
}
