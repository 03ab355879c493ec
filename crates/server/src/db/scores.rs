//! What a player can write: a verified game, and their own removal.

use adjoin_online::{Board, Name, Placing, Receipt};
use anyhow::Result;

use super::{
    Sql,
    ranks::{Place, place_of, rank},
};
use crate::{digest::Digest, referee::Verified};

/// A game that has been accepted.
struct Known {
    is_own: bool,
    score: i32,
    board: Board,
}

/// Counts a game, unless it has been counted already. `None` if it was sent before by another
/// player, or with another ending.
pub fn accept(
    sql: &mut dyn Sql,
    player: &Digest,
    name: &Name,
    game: &Verified,
) -> Result<Option<Receipt>> {
    let [first, second] = &game.marks;
    if let Some(known) = known(sql, player, first, second)? {
        if !known.is_own || known.score != game.score {
            return Ok(None);
        }
        return receipt(sql, player, &known).map(Some);
    }

    let id = sql.int(
        "INSERT INTO players (secret_hash, name, folded)
         VALUES ($1, CASE WHEN $3 IN (SELECT folded FROM banned_names WHERE folded = $3)
                          THEN '' ELSE $2 END, $3)
         ON CONFLICT (secret_hash) DO UPDATE SET name = excluded.name, folded = excluded.folded
         RETURNING id",
        &[
            player.as_str().into(),
            name.as_str().into(),
            fold(name.as_str()).as_str().into(),
        ],
    )?;
    sql.rows(
        "INSERT INTO games VALUES ($1, $3, $4, $5), ($2, $3, $4, $5) ON CONFLICT DO NOTHING",
        &[
            first.as_str().into(),
            second.as_str().into(),
            id.into(),
            i64::from(game.score).into(),
            game.board.to_string().as_str().into(),
        ],
    )?;
    let mut placings = Vec::new();
    for board in boards(game.board) {
        let name = board.to_string();
        let place = match place_of(sql, &name, player)? {
            Some(best) if best.score() >= game.score => best,
            beaten => {
                if let Some(beaten) = beaten {
                    delete_entry(sql, &name, beaten)?;
                }
                add_entry(sql, &name, id, game.score)?
            }
        };
        placings.push(placing(sql, board, place)?);
    }
    let score = game.score;
    Ok(Some(Receipt { score, placings }))
}

/// The receipt for a game that this player has had accepted.
pub fn earlier_receipt(
    sql: &mut dyn Sql,
    player: &Digest,
    mark: &Digest,
) -> Result<Option<Receipt>> {
    let own = known(sql, player, mark, mark)?.filter(|known| known.is_own);
    own.map(|known| receipt(sql, player, &known)).transpose()
}

/// Leaves no trace of a player.
pub fn delete_player(sql: &mut dyn Sql, player: &Digest) -> Result<()> {
    let delete = "DELETE FROM players WHERE secret_hash = $1 RETURNING id";
    if let Some(row) = sql.row(delete, &[player.as_str().into()])? {
        let id = [row.int(0)?.into()];
        sql.rows("DELETE FROM entries WHERE player = $1", &id)?;
        sql.rows("DELETE FROM games WHERE player = $1", &id)?;
    }
    Ok(())
}

pub fn delete_entry(sql: &mut dyn Sql, board: &str, place: Place) -> Result<()> {
    let delete = "DELETE FROM entries WHERE board = $1 AND place = $2";
    sql.rows(delete, &[board.into(), place.0.into()]).map(drop)
}

pub fn fold(name: &str) -> String {
    name.trim().to_lowercase()
}

/// Every board that a game goes on, given its week or day.
fn boards(dated: Board) -> impl Iterator<Item = Board> {
    let all_time = matches!(dated, Board::BlocksWeek { .. }).then_some(Board::Blocks);
    all_time.into_iter().chain([dated])
}

fn known(
    sql: &mut dyn Sql,
    player: &Digest,
    first: &Digest,
    second: &Digest,
) -> Result<Option<Known>> {
    let row = sql.row(
        "SELECT (SELECT secret_hash FROM players WHERE id = player), score, board
         FROM games WHERE mark IN ($1, $2)",
        &[first.as_str().into(), second.as_str().into()],
    )?;
    let Some(row) = row else { return Ok(None) };
    Ok(Some(Known {
        is_own: row.text(0)? == player.as_str(),
        score: row.int(1)?.try_into()?,
        board: row.text(2)?.parse()?,
    }))
}

fn add_entry(sql: &mut dyn Sql, board: &str, player: i64, score: i32) -> Result<Place> {
    let place = sql.int(
        "INSERT INTO entries VALUES ($1, coalesce(
             (SELECT place + 1 FROM entries
              WHERE board = $1 AND place BETWEEN $2 AND $2 + 4294967295 ORDER BY place DESC LIMIT 1),
             $2), $3)
         RETURNING place",
        &[board.into(), Place::first_with(score).0.into(), player.into()],
    );
    place.map(Place)
}

fn receipt(sql: &mut dyn Sql, player: &Digest, game: &Known) -> Result<Receipt> {
    let mut placings = Vec::new();
    for board in boards(game.board) {
        // The operator may have removed it, and sending it again doesn't bring it back.
        if let Some(place) = place_of(sql, &board.to_string(), player)? {
            placings.push(placing(sql, board, place)?);
        }
    }
    let score = game.score;
    Ok(Receipt { score, placings })
}

fn placing(sql: &mut dyn Sql, board: Board, place: Place) -> Result<Placing> {
    Ok(Placing {
        board,
        rank: rank(sql, &board.to_string(), place)?,
        score: place.score(),
    })
}
