//! A race: a playthrough for each player, on one opening and one clock.

mod judge;
mod racer;
mod result;

use std::{cell::OnceCell, cmp::Reverse};

use adjoin_blocks::Blocks;
use adjoin_game::{Control, Game, GameId, Opening};
use adjoin_words::{Grid, Words};

pub use judge::{Raced, Sealed, judge};
use racer::{Racer, Run};

use crate::{
    Entrant, GameResult, LiveRecord, MemberId, Phase, Play, RaceBoard, Refusal, Standing,
    TimedPlay,
    game::{RawEntry, begin},
    limits::{COUNTDOWN_MS, LEADERS, LEADING_BOARDS},
};

pub(crate) struct Race {
    /// The room's time at which the countdown ends.
    zero: u64,
    pub has_begun: bool,
    limit_ms: u64,
    /// As the racers get it.
    opening: String,
    course: Course,
    /// In order of id.
    racers: Vec<Racer>,
    /// Whether the standings have changed since they were last sent.
    pub has_news: bool,
    result: OnceCell<GameResult>,
}

/// What everyone races on.
enum Course {
    Words {
        opening: Box<Opening<Words>>,
        tabletop: bool,
    },
    Blocks {
        rows: Vec<String>,
    },
}

impl Race {
    pub fn of_words(
        opening: Opening<Words>,
        tabletop: bool,
        players: &[Entrant],
        mut plans: Vec<(MemberId, Vec<RawEntry>)>,
        now: u64,
    ) -> Result<Self, Refusal> {
        let mut racers = Vec::new();
        for player in players {
            let run = Run::Words(Box::new(begin(own(&opening, player))?));
            let plan = plans.extract_if(.., |plan| plan.0 == player.id).next();
            racers.push(Racer::new(player.id, run, plan.map(|plan| plan.1)));
        }
        let (sealed, opening) = (Sealed::text(&opening), Box::new(opening));
        let course = Course::Words { opening, tabletop };
        Ok(Self::new(sealed, course, racers, now))
    }

    pub fn of_blocks(
        opening: Opening<Blocks>,
        players: &[Entrant],
        now: u64,
    ) -> Result<Self, Refusal> {
        let mut racers = Vec::new();
        for player in players {
            let mut own = own(&opening, player);
            own.setup.player = Some(player.name.clone()).filter(|name| !name.is_empty());
            let run = Run::Blocks(Box::new(begin(own)?));
            racers.push(Racer::new(player.id, run, None));
        }
        let rows = racers.first().and_then(Racer::rows).unwrap_or_default();
        Ok(Self::new(
            Sealed::text(&opening),
            Course::Blocks { rows },
            racers,
            now,
        ))
    }

    fn new(opening: String, course: Course, racers: Vec<Racer>, now: u64) -> Self {
        Self {
            zero: now + COUNTDOWN_MS,
            has_begun: false,
            limit_ms: racers.first().map_or(0, Racer::limit_ms),
            opening,
            course,
            racers,
            has_news: false,
            result: OnceCell::new(),
        }
    }

    pub fn phase(&self, game: u32, players: Vec<Entrant>, now: u64) -> Phase {
        if !self.has_begun {
            return Phase::Countdown {
                game,
                players,
                remaining_ms: self.zero.saturating_sub(now),
            };
        }
        Phase::Race {
            game,
            players,
            elapsed_ms: self.elapsed_ms(now),
            limit_ms: self.limit_ms,
            board: self.board(),
        }
    }

    fn board(&self) -> RaceBoard {
        let opening = self.opening.clone();
        match &self.course {
            Course::Words { opening: whole, .. } => RaceBoard::Words {
                opening,
                grid: grid(whole),
            },
            Course::Blocks { rows } => RaceBoard::Blocks {
                opening,
                rows: rows.clone(),
            },
        }
    }

    /// When time alone next changes something.
    pub fn due(&self) -> Option<u64> {
        if !self.has_begun {
            return Some(self.zero);
        }
        let first = self.racers.iter().filter_map(Racer::due).min();
        first.map(|due| self.zero + due)
    }

    pub fn advance(&mut self, now: u64) {
        if let Some(elapsed_ms) = now.checked_sub(self.zero) {
            self.has_news |= !std::mem::replace(&mut self.has_begun, true);
            for racer in &mut self.racers {
                self.has_news |= racer.advance(elapsed_ms);
            }
        }
    }

    /// The entry for what a player did. Their own time for it stands, so that a dropped connection
    /// neither makes a run of words nor breaks one.
    pub fn decide(
        &self,
        member: MemberId,
        play: &Play,
        at: u64,
        now: u64,
    ) -> Result<RawEntry, Refusal> {
        let racer = self.racer(member).ok_or(Refusal::NotYours)?;
        if !self.has_begun {
            return Err(Refusal::NotNow);
        }
        racer.decide(play, at.min(self.elapsed_ms(now)))
    }

    pub fn enter(&mut self, member: MemberId, entry: &RawEntry) -> Result<(), Refusal> {
        let racer = self.racers.iter_mut().find(|racer| racer.id == member);
        racer.ok_or(Refusal::NotYours)?.enter(entry)?;
        self.has_news = true;
        Ok(())
    }

    /// Ends one racer's game where it stands, or everyone's.
    pub fn stop(&mut self, member: Option<MemberId>, now: u64) {
        let elapsed_ms = self.elapsed_ms(now);
        for racer in &mut self.racers {
            if member.is_none_or(|member| member == racer.id) {
                racer.control(Control::Quit, elapsed_ms);
            }
        }
        self.has_news = true;
    }

    pub fn remove(&mut self, member: MemberId) {
        self.racers.retain(|racer| racer.id != member);
        self.has_news = true;
        self.result.take();
    }

    pub fn have_people_finished(&self) -> bool {
        (self.racers.iter()).all(|racer| racer.standing.done || racer.plan.is_some())
    }

    pub fn end(&mut self, now: u64) {
        // Nobody waits for a computer, and stopping early takes no time from one.
        if self.have_people_finished() {
            self.advance(u64::MAX);
        }
        self.stop(None, now);
    }

    /// Everyone's, in order.
    fn ranked(&self) -> Vec<Standing> {
        let mut ranked = Vec::from_iter(self.racers.iter().map(|racer| racer.standing.clone()));
        rank(&mut ranked);
        for leader in ranked.iter_mut().take(LEADING_BOARDS) {
            leader.rows = self.racer(leader.id).and_then(Racer::rows);
        }
        ranked
    }

    /// The leaders, and the standing of each other racer who `wants` theirs, given whether it is
    /// news to them.
    pub fn standings(
        &mut self,
        wants: &dyn Fn(MemberId, bool) -> bool,
    ) -> (Vec<Standing>, Vec<Standing>) {
        let mut leaders = self.ranked();
        let mut others = leaders.split_off(leaders.len().min(LEADERS));
        for leader in &leaders {
            if let Some(place) = self.place_of(leader.id) {
                self.racers[place].told = None;
            }
        }
        others.retain(|standing| {
            let Some(place) = self.place_of(standing.id) else {
                return false;
            };
            let told = &mut self.racers[place].told;
            let is_wanted = wants(standing.id, told.as_ref() != Some(standing));
            if is_wanted {
                *told = Some(standing.clone());
            }
            is_wanted
        });
        (leaders, others)
    }

    pub fn plays(&self, member: MemberId) -> Vec<TimedPlay> {
        self.racer(member).map(Racer::plays).unwrap_or_default()
    }

    pub fn record(&self, member: MemberId) -> Option<LiveRecord> {
        self.racer(member)
            .filter(|one| one.plan.is_none())?
            .record()
    }

    fn elapsed_ms(&self, now: u64) -> u64 {
        now.saturating_sub(self.zero)
    }

    fn place_of(&self, member: MemberId) -> Option<usize> {
        (self.racers.binary_search_by_key(&member, |racer| racer.id)).ok()
    }

    fn racer(&self, member: MemberId) -> Option<&Racer> {
        self.place_of(member).map(|place| &self.racers[place])
    }
}

/// Made when it is sent: its alphabet is the pack's, which may be closed while a room is restored.
fn grid(opening: &Opening<Words>) -> Grid {
    Grid::of(&opening.board.board, opening.setup.lexicon)
}

/// Sorts by score, and gives out places. Equal scores share one.
fn rank(standings: &mut [Standing]) {
    standings.sort_unstable_by_key(|standing| (Reverse(standing.score), standing.id));
    let mut above = (0, None);
    for (place, standing) in (1..).zip(standings) {
        if above.1 != Some(standing.score) {
            above = (place, Some(standing.score));
        }
        standing.place = above.0;
    }
}

/// Each player's record has an id of its own, since two of them may meet in one device's data.
fn own<G: Game>(opening: &Opening<G>, player: &Entrant) -> Opening<G> {
    Opening {
        id: GameId(opening.id.0 ^ u128::from(player.id.0)),
        ..opening.clone()
    }
}
