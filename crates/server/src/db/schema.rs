//! Bringing a database up to date.

use anyhow::{Result, ensure};

use super::{Sql, moderation::remove_name, players::fold};

pub fn migrate(sql: &mut dyn Sql, migrations: &[&str]) -> Result<()> {
    sql.batch("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")?;
    let done = version(sql, migrations)?;
    for (number, statements) in (1..).zip(migrations).skip(done) {
        sql.batch(statements)?;
        // What SQL alone can't do.
        if number == 2 {
            refold_names(sql)?;
        }
        sql.execute("INSERT INTO migrations VALUES ($1)", [number])?;
    }
    Ok(())
}

/// How many of `migrations` the database has had.
pub fn version(sql: &mut dyn Sql, migrations: &[&str]) -> Result<usize> {
    let done = usize::try_from(sql.int("SELECT count(*) FROM migrations", ())?)?;
    ensure!(
        done <= migrations.len(),
        "it was written by a newer adjoin-server"
    );
    Ok(done)
}

/// The first schema folded names by case alone, kept banned ones as text, and kept the name of a
/// player whose last entry had been removed.
fn refold_names(sql: &mut dyn Sql) -> Result<()> {
    let next = "SELECT id, name, folded FROM players WHERE id > $1 ORDER BY id LIMIT 1000";
    let mut after = i64::MIN;
    while let players @ [.., (last, _, _)] = &sql.rows::<(i64, String, String)>(next, [after])?[..]
    {
        for (id, name, folded) in players {
            let refolded = fold(name);
            if refolded != *folded {
                sql.execute(
                    "UPDATE players SET folded = $1 WHERE id = $2",
                    (refolded, id),
                )?;
            }
        }
        after = *last;
    }
    for (banned,) in sql.rows::<(String,)>("SELECT folded FROM banned_names", ())? {
        if !fold(&banned).is_empty() {
            remove_name(sql, &banned)?;
        }
    }
    sql.batch(
        "DROP TABLE banned_names;
         UPDATE players SET name = '', folded = ''
         WHERE NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)",
    )
}
