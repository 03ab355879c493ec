//! Whether a score can be taken, found out by taking one.

use adjoin_online::{LeaderboardId, Name};
use anyhow::{Context, Result};

use super::{Sql, accept};
use crate::{digest::Digest, referee::Verified, today};

/// Counts a made-up game and takes it back, leaving a count to commit so that the disk is reached.
pub fn trial(sql: &mut dyn Sql) -> Result<()> {
    sql.drop_cache()?;
    let count = "UPDATE upkeep SET trials = trials + 1 RETURNING trials";
    let number = sql.int(count, ())?;
    // New hashes each time lead to other parts of the tables.
    let digest = |part| Digest::of(&format!("trial {number} {part}"));
    let game = Verified {
        score: 0,
        board: LeaderboardId::BlocksThisWeek.on(today()),
        marks: [digest("seed"), digest("id")],
    };
    sql.batch("SAVEPOINT trial")?;
    accept(sql, &digest("player"), &Name::default(), &game)?.context("the trial was refused")?;
    sql.batch("ROLLBACK TO trial; RELEASE trial")
}
