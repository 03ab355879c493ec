//! A room's limits and times. `docs/live-protocol.md` states them.

use std::ops::RangeInclusive;

/// Computers included. Whoever comes later watches.
pub const MOST_PLAYERS: u32 = 100;
/// Watchers and screens included.
pub const MOST_MEMBERS: u32 = 150;
pub const MOST_COMPUTERS: u32 = 9;
pub const LEAST_RACERS: u32 = 2;
pub const MINUTES: RangeInclusive<u8> = 1..=5;
/// For each player in a game, refused ones included.
pub const MOST_RACE_MOVES: u32 = 2000;
pub const MOST_ICE_MOVES: u32 = 5000;

pub const COUNTDOWN_MS: u64 = 3000;
/// How long after a race's clock a move that was made inside it may still arrive.
pub const GRACE_MS: u64 = 2000;
/// After this, a host is succeeded, the computer stands in, and a new game starts without you.
pub const AWAY_MS: u64 = 60_000;
/// A running clock is stored this often, so a restart gives back at most this much.
pub const CLOCK_MS: u64 = 1000;

pub const LEADERS: usize = 12;
/// How many leaders' boards of blocks are shown.
pub const LEADING_BOARDS: usize = 4;
/// With more connections than this, news is gathered for [`GATHER_MS`] for each of them.
pub const SMALL_ROOM: usize = 16;
pub const GATHER_MS: u64 = 3;
pub const REACTION_MS: u64 = 500;
/// In one message. Any more are dropped.
pub const MOST_REACTIONS: usize = 12;

/// Finished games held for a player who hasn't said that they have them.
pub const MOST_RECORDS: usize = 3;
/// For all of a room's. Past this, whoever has the most held loses their oldest.
pub const MOST_RECORD_BYTES: usize = 4_000_000;
/// Arrivals and changes of settings between one game's start and the next.
pub const MOST_CHANGES: u32 = 5000;

/// After a room's last use.
pub const KEEP_MS: u64 = 24 * 60 * 60 * 1000;
pub const KEEP_UNFINISHED_MS: u64 = 30 * KEEP_MS;
