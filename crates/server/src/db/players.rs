//! Players and their names.
//!
//! A row is only ever appended, or made shorter. Deleting or lengthening one would have SQLite
//! move its neighbours, and a move can leave a copy of a name that `secure_delete` never clears.

use adjoin_online::Name;
use anyhow::{Context, Result};
use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::Sql;
use crate::digest::Digest;

/// Gives a player's id, adding or renaming them as needed. A banned name is kept as anonymous.
pub fn save_player(sql: &mut dyn Sql, player: &Digest, name: &Name) -> Result<i64> {
    let (id, has_name) = find_or_add(sql, player, name)?;
    if has_name {
        return Ok(id);
    }
    blank_player(sql, player)?;
    let (new_id, _) = find_or_add(sql, player, name)?;
    sql.execute(
        "UPDATE entries SET player = $1 WHERE player = $2",
        [new_id, id],
    )?;
    sql.execute(
        "UPDATE games SET player = $1 WHERE player = $2",
        [new_id, id],
    )?;
    Ok(new_id)
}

/// Leaves no trace of a player.
pub fn delete_player(sql: &mut dyn Sql, player: &Digest) -> Result<()> {
    if let Some(id) = blank_player(sql, player)? {
        sql.execute("DELETE FROM entries WHERE player = $1", [id])?;
        sql.execute("DELETE FROM games WHERE player = $1", [id])?;
    }
    Ok(())
}

/// What all spellings of a name share, whatever their case, normal form and invisible characters.
pub fn fold(name: &str) -> String {
    // Unicode's compatibility caseless match (D146), which needs both passes.
    let visible = Name::visible_part(name);
    let once = visible.nfd().default_case_fold().nfkd();
    let twice: String = once.default_case_fold().nfkc().collect();
    twice.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The player's id, and whether their row has the name that it should.
fn find_or_add(sql: &mut dyn Sql, player: &Digest, name: &Name) -> Result<(i64, bool)> {
    let folded = fold(name.as_str());
    let row = sql.row(
        "INSERT INTO players (secret_hash, name, folded)
         VALUES ($1, coalesce((SELECT '' FROM bans WHERE digest = $4), $2),
                     coalesce((SELECT '' FROM bans WHERE digest = $4), $3))
         ON CONFLICT (secret_hash) DO UPDATE SET name = players.name
         RETURNING id, name, coalesce((SELECT '' FROM bans WHERE digest = $4), $2)",
        (player, name, &folded, Digest::of(&folded)),
    )?;
    let (id, stored, wanted): (i64, String, String) = row.context("a player is missing")?;
    Ok((id, stored == wanted))
}

/// Leaves nothing in a player's row but its id, and gives that.
fn blank_player(sql: &mut dyn Sql, player: &Digest) -> Result<Option<i64>> {
    let row = sql.row(
        "UPDATE players SET secret_hash = CAST(id AS TEXT), name = '', folded = ''
         WHERE secret_hash = $1 RETURNING id",
        [player],
    )?;
    Ok(row.map(|(id,)| id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_fold_alike_and_other_names_dont() {
        let names = [
            "bad|BAD|B\u{200B}ad|b\u{FE0F}a\u{AD}d\u{3164}|\u{202E}Bad|Ｂａｄ|𝐁𝐚𝐝",
            "zoë|ZOE\u{308}|Zoe\u{200D}\u{308}|Zoë\u{200D}",
            "zoe",
            "straße|STRASSE|STRAẞE",
            "οδος|ΟΔΟΣ|οδοσ",
            "a b|A\u{2028}B| a \u{A0}b ",
            "ab",
        ];
        let mut all = std::collections::HashSet::new();
        for spellings in names {
            let folded: Vec<_> = spellings.split('|').map(fold).collect();
            assert!(folded.iter().all(|one| *one == folded[0]), "{folded:?}");
            assert!(all.insert(folded[0].clone()), "{spellings}");
        }
    }
}
