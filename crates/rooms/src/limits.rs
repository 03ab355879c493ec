//! What one socket, and one address, may ask for.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use crate::{Code, lock};

pub const MOST_MESSAGE_BYTES: usize = 4096;
pub const MESSAGES: Rate = Rate::new(100, Duration::from_secs(5));
const WRONG_CODES: Rate = Rate::new(60, Duration::from_secs(10 * 60));
const HOUR: Duration = Duration::from_secs(60 * 60);
/// How many of the rooms that an address has been in are remembered.
const MOST_KNOWN: usize = 64;

/// The limits that an operator can set. 0 is no limit.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub sockets: u32,
    pub sockets_for_address: u32,
    /// New ones, in an hour.
    pub rooms_for_address: u32,
}

impl Limits {
    /// A whole school may share one address, and a dropped socket lingers beside its successor.
    pub const DEFAULT: Self = Self {
        sockets: 10_000,
        sockets_for_address: 500,
        rooms_for_address: 100,
    };
}

/// So many at once, and so many again in each period.
#[derive(Clone, Copy)]
pub struct Rate {
    most: u32,
    period: Duration,
}

impl Rate {
    const fn new(most: u32, period: Duration) -> Self {
        Self { most, period }
    }
}

/// What is left of a [`Rate`], as the time at which it is whole again. Unlike `governor`'s, it can
/// be looked at without being spent.
#[derive(Default)]
pub struct Allowance(Option<Instant>);

impl Allowance {
    pub fn spend(&mut self, rate: Rate, now: Instant) -> bool {
        let after = self.after_one(rate, now);
        self.0 = after.or(self.0);
        after.is_some()
    }

    fn after_one(&self, rate: Rate, now: Instant) -> Option<Instant> {
        let cost = rate.period.checked_div(rate.most).unwrap_or_default();
        let whole = self.0.unwrap_or(now).max(now) + cost;
        (whole <= now + rate.period).then_some(whole)
    }
}

#[derive(Clone)]
pub struct Addresses {
    limits: Limits,
    all: Arc<Mutex<All>>,
}

#[derive(Default)]
struct All {
    sockets: u32,
    each: HashMap<IpAddr, Usage>,
}

#[derive(Default)]
struct Usage {
    sockets: u32,
    rooms: Allowance,
    wrong_codes: Allowance,
    /// These stay open to it, so that one pupil's guessing can't shut a class out of its room.
    known: VecDeque<Code>,
    seen: Option<Instant>,
}

/// One socket's share of the limits, until it is dropped.
pub struct Permit(Addresses, IpAddr);

impl Addresses {
    pub fn new(limits: Limits) -> Self {
        let all = Arc::default();
        Self { limits, all }
    }

    pub fn open_socket(&self, address: IpAddr) -> Option<Permit> {
        let is_under = |count, most| most == 0 || count < most;
        let all = &mut *lock(&self.all);
        let usage = all.each.entry(address).or_default();
        let has_room = is_under(all.sockets, self.limits.sockets)
            && is_under(usage.sockets, self.limits.sockets_for_address);
        has_room.then(|| {
            all.sockets += 1;
            usage.sockets += 1;
            Permit(self.clone(), address)
        })
    }

    pub fn sockets(&self) -> u32 {
        lock(&self.all).sockets
    }

    pub fn make_room(&self, address: IpAddr, now: Instant) -> bool {
        let rate = Rate::new(self.limits.rooms_for_address, HOUR);
        self.with(address, now, |usage| usage.rooms.spend(rate, now))
    }

    /// Whether the address may be told if there is such a room.
    pub fn may_try(&self, address: IpAddr, code: Option<Code>, now: Instant) -> bool {
        self.with(address, now, |usage| {
            code.is_some_and(|code| usage.known.contains(&code))
                || usage.wrong_codes.after_one(WRONG_CODES, now).is_some()
        })
    }

    pub fn note_wrong(&self, address: IpAddr, now: Instant) {
        self.with(address, now, |usage| {
            usage.wrong_codes.spend(WRONG_CODES, now)
        });
    }

    pub fn note_right(&self, address: IpAddr, code: Code, now: Instant) {
        self.with(address, now, |usage| {
            usage.known.retain(|known| *known != code);
            usage.known.truncate(MOST_KNOWN - 1);
            usage.known.push_front(code);
        });
    }

    /// Every allowance is whole again after an hour.
    pub fn forget_quiet(&self, now: Instant) {
        let is_recent = |seen| now.duration_since(seen) < HOUR;
        let each = &mut lock(&self.all).each;
        each.retain(|_, usage| usage.sockets > 0 || usage.seen.is_some_and(is_recent));
    }

    fn with<T>(&self, address: IpAddr, now: Instant, act: impl FnOnce(&mut Usage) -> T) -> T {
        let mut all = lock(&self.all);
        let usage = all.each.entry(address).or_default();
        usage.seen = Some(now);
        act(usage)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let all = &mut *lock(&self.0.all);
        all.sockets -= 1;
        if let Some(usage) = all.each.get_mut(&self.1) {
            usage.sockets -= 1;
            usage.seen = Some(Instant::now());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_comes_back_at_its_rate() {
        let (mut allowance, start) = (Allowance::default(), Instant::now());
        let mut spent = |ms| {
            let now = start + Duration::from_millis(ms);
            (0..1000).filter(|_| allowance.spend(MESSAGES, now)).count()
        };
        assert_eq!([0, 49, 1000, 60_000].map(&mut spent), [100, 0, 20, 100]);
    }

    #[test]
    fn an_address_is_forgotten_only_once_it_is_quiet() {
        let (addresses, now) = (Addresses::new(Limits::DEFAULT), Instant::now());
        let permit = addresses.open_socket([192, 0, 2, 1].into());
        addresses.note_wrong([192, 0, 2, 2].into(), now);
        let left = |hours| {
            addresses.forget_quiet(now + HOUR * hours);
            lock(&addresses.all).each.len()
        };
        assert_eq!([left(0), left(2)], [2, 1]);
        drop(permit);
        assert_eq!((left(2), addresses.sockets()), (0, 0));
    }
}
