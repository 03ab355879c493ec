//! What the operator can remove.

use adjoin_online::LeaderboardId;
use anyhow::{Context, Result, ensure};

use super::{
    Sql,
    players::fold,
    ranks::{Place, seek},
    scores::delete_entry,
};
use crate::digest::Digest;

/// Removes the row at `rank` if it has `score`, and gives its name.
pub fn remove_entry(
    sql: &mut dyn Sql,
    board: LeaderboardId,
    rank: u32,
    score: i32,
) -> Result<String> {
    let ahead = rank.checked_sub(1).context("ranks start at 1")?;
    let (from, skip) = seek(sql, board, ahead)?;
    let row = sql.row(
        "SELECT place, (SELECT name FROM players WHERE id = player), player FROM entries
         WHERE board = $1 AND place >= $2 ORDER BY place LIMIT 1 OFFSET $3",
        (board, from, skip),
    )?;
    let (place, name, player): (Place, String, i64) =
        row.with_context(|| format!("{board} has no rank {rank}"))?;
    let found = place.score();
    ensure!(
        found == score,
        "rank {rank} is {name:?}, with {found}: nothing was removed"
    );
    delete_entry(sql, board, place)?;
    // A name that is on no board has no more use.
    sql.execute(
        "UPDATE players SET name = '', folded = ''
         WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM entries WHERE player = $1)",
        [player],
    )?;
    Ok(name)
}

/// Bans a name, and gives the number of players who had it.
pub fn remove_name(sql: &mut dyn Sql, name: &str) -> Result<usize> {
    let folded = fold(name);
    ensure!(!folded.is_empty(), "the name is empty, or invisible");
    let ban = "INSERT INTO bans VALUES ($1) ON CONFLICT DO NOTHING";
    sql.execute(ban, [Digest::of(&folded)])?;
    let blank = "UPDATE players SET name = '', folded = '' WHERE folded = $1 RETURNING id";
    Ok(sql.rows::<(i64,)>(blank, [folded])?.len())
}
