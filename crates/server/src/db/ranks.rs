//! Ranks, in a time that doesn't grow with the board.
//!
//! Triggers tally a board's entries by ever finer prefixes of their place: by 256 scores, by
//! score, and by 256 ties. A rank is three short sums, and a count of under 256 entries.

use adjoin_online::{LeaderboardId, Name, Row, Standings};
use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::Sql;
use crate::digest::Digest;

/// The low bits that each tier of tallies drops from a place. The migrations have them too.
const SHIFTS: [i64; 3] = [40, 32, 8];

/// Orders a board, lowest first: the score negated, then the order of arrival among its ties.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Place(pub i64);

impl Place {
    pub fn first_with(score: i32) -> Self {
        Self(-i64::from(score) << 32)
    }

    pub fn score(self) -> i32 {
        -(self.0 >> 32) as i32
    }
}

pub fn page(
    sql: &mut dyn Sql,
    board: LeaderboardId,
    offset: u32,
    limit: u32,
    you: Option<&Digest>,
) -> Result<Standings> {
    let total = sql.int(
        "SELECT CAST(coalesce(sum(tally), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = 40",
        [board],
    )?;
    let mut rows = Vec::new();
    if i64::from(offset) < total {
        let (from, skip) = seek(sql, board, offset)?;
        let found: Vec<(Place, String, Digest)> = sql.rows(
            "SELECT place,
                    (SELECT name FROM players WHERE id = player),
                    (SELECT secret_hash FROM players WHERE id = player)
             FROM (SELECT place, player FROM entries WHERE board = $1 AND place >= $2
                   ORDER BY place LIMIT $3 OFFSET $4) AS page
             ORDER BY place",
            (board, from, limit, skip),
        )?;
        for (rank, (place, name, player)) in (offset + 1..).zip(found) {
            rows.push(Row {
                rank,
                name: Name::try_from(name).unwrap_or_default(),
                score: place.score(),
                you: you == Some(&player),
            });
        }
    }
    let total = total.try_into()?;
    Ok(Standings { board, total, rows })
}

/// A player's row, and `reach` rows on each side. No rows if they aren't on the board.
pub fn around(
    sql: &mut dyn Sql,
    board: LeaderboardId,
    reach: u32,
    you: &Digest,
) -> Result<Standings> {
    let Some(place) = place_of(sql, board, you)? else {
        return page(sql, board, 0, 0, None);
    };
    let ahead = rank(sql, board, place)? - 1;
    let above = ahead.min(reach);
    page(sql, board, ahead - above, above + 1 + reach, Some(you))
}

pub fn place_of(sql: &mut dyn Sql, board: LeaderboardId, player: &Digest) -> Result<Option<Place>> {
    let row = sql.row(
        "SELECT place FROM entries
         WHERE board = $1 AND player = (SELECT id FROM players WHERE secret_hash = $2)",
        (board, player),
    )?;
    Ok(row.map(|(place,)| place))
}

pub fn rank(sql: &mut dyn Sql, board: LeaderboardId, place: Place) -> Result<u32> {
    let rank = sql.int(
        "SELECT CAST(1
           + (SELECT coalesce(sum(tally), 0) FROM tallies
              WHERE board = $1 AND shift = 40 AND bucket < ($2 >> 40))
           + (SELECT coalesce(sum(tally), 0) FROM tallies
              WHERE board = $1 AND shift = 32 AND bucket >= ($2 >> 40 << 8) AND bucket < ($2 >> 32))
           + (SELECT coalesce(sum(tally), 0) FROM tallies
              WHERE board = $1 AND shift = 8 AND bucket >= ($2 >> 32 << 24) AND bucket < ($2 >> 8))
           + (SELECT count(*) FROM entries
              WHERE board = $1 AND place >= ($2 >> 8 << 8) AND place < $2)
         AS BIGINT)",
        (board, place),
    )?;
    Ok(rank.try_into()?)
}

/// Where to read from, and how many entries to skip there, to reach the one with `ahead` before it.
pub fn seek(sql: &mut dyn Sql, board: LeaderboardId, ahead: u32) -> Result<(Place, i64)> {
    let (mut low, mut high, mut skip) = (i64::MIN, i64::MAX, i64::from(ahead));
    for shift in SHIFTS {
        if skip < 256 {
            break;
        }
        let tallies: Vec<(i64, i64)> = sql.rows(
            "SELECT bucket, tally FROM tallies
             WHERE board = $1 AND shift = $2 AND bucket BETWEEN $3 AND $4 ORDER BY bucket",
            (board, shift, low >> shift, high >> shift),
        )?;
        for (bucket, tally) in tallies {
            low = bucket << shift;
            high = low + ((1 << shift) - 1);
            if skip < tally {
                break;
            }
            skip -= tally;
            low = high.saturating_add(1);
        }
    }
    Ok((Place(low), skip))
}
