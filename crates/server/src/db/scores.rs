//! What a player can write: a verified game.

use std::collections::HashMap;

use adjoin_online::{LeaderboardId, Name, Placing, Receipt};
use anyhow::{Context, Result};

use super::{
    Sql,
    players::save_player,
    ranks::{Place, place_of, rank},
};
use crate::{digest::Digest, referee::Verified};

/// A game that has been accepted: whose it is, its score, and its week or day.
type Known = (Digest, i32, LeaderboardId);

/// Counts a game, unless it has been counted already. `None` if it was sent before by another
/// player, or with another ending.
pub fn accept(
    sql: &mut dyn Sql,
    player: &Digest,
    name: &Name,
    game: &Verified,
) -> Result<Option<Receipt>> {
    let ([first, second], score) = (&game.marks, game.score);
    if let Some(known) = known(sql, first, second)? {
        let is_same = known.0 == *player && known.1 == score;
        return is_same.then(|| receipt(sql, known)).transpose();
    }

    let id = save_player(sql, player, name)?;
    sql.execute(
        "INSERT INTO games VALUES ($1, $3, $4, $5), ($2, $3, $4, $5) ON CONFLICT DO NOTHING",
        (first, second, id, score, game.board),
    )?;
    // Writes take turns, so each statement serves both boards, where there are two.
    let select = "SELECT board, place FROM entries WHERE player = $1 AND board IN ($2, $3)";
    let places = sql.rows(select, (id, boards(game.board).next(), game.board))?;
    let mut best = HashMap::<LeaderboardId, Place>::from_iter(places);
    for (board, beaten) in best.extract_if(|_, place| place.score() < score) {
        delete_entry(sql, board, beaten)?;
    }
    let open = Vec::from_iter(boards(game.board).filter(|board| !best.contains_key(board)));
    if !open.is_empty() {
        best.extend(add_entries(sql, id, &open, score)?);
    }
    let placings = boards(game.board).map(|board| {
        placing(
            sql,
            board,
            *best.get(&board).context("an entry is missing")?,
        )
    });
    let placings = placings.collect::<Result<_>>()?;
    Ok(Some(Receipt { score, placings }))
}

/// The receipt for a game that this player has had accepted.
pub fn earlier_receipt(
    sql: &mut dyn Sql,
    player: &Digest,
    mark: &Digest,
) -> Result<Option<Receipt>> {
    let own = known(sql, mark, mark)?.filter(|(owner, ..)| owner == player);
    own.map(|known| receipt(sql, known)).transpose()
}

pub fn delete_entry(sql: &mut dyn Sql, board: LeaderboardId, place: Place) -> Result<()> {
    let delete = "DELETE FROM entries WHERE board = $1 AND place = $2";
    sql.execute(delete, (board, place))
}

/// Every board that a game goes on, given its week or day.
fn boards(dated: LeaderboardId) -> impl Iterator<Item = LeaderboardId> {
    let all_time =
        matches!(dated, LeaderboardId::BlocksWeek { .. }).then_some(LeaderboardId::Blocks);
    all_time.into_iter().chain([dated])
}

fn known(sql: &mut dyn Sql, first: &Digest, second: &Digest) -> Result<Option<Known>> {
    sql.row(
        "SELECT (SELECT secret_hash FROM players WHERE id = player), score, board
         FROM games WHERE mark IN ($1, $2)",
        [first, second],
    )
}

fn add_entries(
    sql: &mut dyn Sql,
    player: i64,
    boards: &[LeaderboardId],
    score: i32,
) -> Result<Vec<(LeaderboardId, Place)>> {
    sql.rows(
        "INSERT INTO entries
         SELECT name, coalesce(
             (SELECT place + 1 FROM entries
              WHERE board = name AND place BETWEEN $1 AND $1 + 4294967295
              ORDER BY place DESC LIMIT 1),
             $1), $2
         FROM (SELECT $3 AS name UNION ALL SELECT $4 WHERE $4 <> $3) AS boards
         RETURNING board, place",
        (
            Place::first_with(score),
            player,
            boards.first(),
            boards.last(),
        ),
    )
}

fn receipt(sql: &mut dyn Sql, (player, score, dated): Known) -> Result<Receipt> {
    let mut placings = Vec::new();
    for board in boards(dated) {
        // The operator may have removed it, and sending it again doesn't bring it back.
        if let Some(place) = place_of(sql, board, &player)? {
            placings.push(placing(sql, board, place)?);
        }
    }
    Ok(Receipt { score, placings })
}

fn placing(sql: &mut dyn Sql, board: LeaderboardId, place: Place) -> Result<Placing> {
    Ok(Placing {
        board,
        rank: rank(sql, board, place)?,
        score: place.score(),
    })
}
