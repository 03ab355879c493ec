//! What the operator can remove.

use adjoin_online::Board;
use anyhow::{Context, Result, ensure};

use super::{
    Sql,
    ranks::{Place, seek},
    scores::{delete_entry, fold},
};

/// Removes the row at `rank` if it has `score`, and gives its name.
pub fn remove_entry(sql: &mut dyn Sql, board: Board, rank: u32, score: i32) -> Result<String> {
    let board = board.to_string();
    let (from, skip) = seek(
        sql,
        &board,
        rank.checked_sub(1).context("ranks start at 1")?,
    )?;
    let row = sql.row(
        "SELECT place, (SELECT name FROM players WHERE id = player) FROM entries
         WHERE board = $1 AND place >= $2 ORDER BY place LIMIT 1 OFFSET $3",
        &[board.as_str().into(), from.0.into(), skip.into()],
    )?;
    let row = row.with_context(|| format!("{board} has no rank {rank}"))?;
    let (place, name) = (Place(row.int(0)?), row.text(1)?);
    let found = place.score();
    ensure!(
        found == score,
        "rank {rank} is {name:?}, with {found}: nothing was removed"
    );
    delete_entry(sql, &board, place)?;
    Ok(name.into())
}

/// Bans a name, and gives the number of players who had it.
pub fn remove_name(sql: &mut dyn Sql, name: &str) -> Result<usize> {
    let folded = fold(name);
    ensure!(!folded.is_empty(), "the name is empty");
    let folded = [folded.as_str().into()];
    sql.rows(
        "INSERT INTO banned_names VALUES ($1) ON CONFLICT DO NOTHING",
        &folded,
    )?;
    let blank = "UPDATE players SET name = '', folded = '' WHERE folded = $1 RETURNING id";
    Ok(sql.rows(blank, &folded)?.len())
}
