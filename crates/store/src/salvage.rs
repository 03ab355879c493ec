//! Taking all that is sound from a damaged or older database into a new one.
//!
//! Errors in the old one are expected, and end only the reading that met them.

use std::collections::BTreeMap;

use adjoin_game::GameId;
use rusqlite::{Row, params_from_iter, types::Value};

use crate::{
    Db, Deleted, GameCopy, GameKey, StoreError,
    checksums::{GAME_CHECKSUM, GAME_REVISION, Table},
    games::game_id,
    paths::Path,
};

/// What a repair needs to know of the games.
#[derive(Clone, Copy, Debug)]
pub struct RepairRules {
    /// Merges a game and adds its results. Says whether it could be replayed.
    pub merge_game: fn(Db<'_>, &GameCopy, Deleted) -> Result<bool, StoreError>,
    pub is_leaderboard: fn(&str) -> bool,
}

/// With those that have a `game_key`, the tables that merging games and deletions fills.
const FROM_GAMES: [&str; 4] = ["games", "deleted_games", "words_played", "words_lengths"];
/// Of the rest, those in which a row that a newer copy lacks must go.
const REPLACED: [&str; 3] = ["kept", "live_entries", "online_submissions"];

impl<'a> Db<'a> {
    /// Only a copy that `is_newer` than all before it has a say in what is deleted.
    pub(crate) fn salvage(
        self,
        old: Db<'_>,
        is_newer: bool,
        rules: RepairRules,
    ) -> Result<(), StoreError> {
        let has_checksums = old.has_checksums().unwrap_or(false);
        if !has_checksums {
            old.take_games_on_trust();
        }
        let mut deleted = Deleted::LeaveOut;
        if is_newer {
            deleted = Deleted::BringBack;
            let deletions = "SELECT id, origin, path FROM deleted_games ORDER BY id";
            let deletions = old.surviving_rows(deletions, |row| {
                Ok((game_id(row, 0)?.0, (game_id(row, 1)?, Path(row.get(2)?))))
            });
            for (id, (origin, path)) in deletions {
                self.merge_deletion(GameId(id), origin, &path)?;
            }
        }

        for (key, id, checksum) in old.surviving_games() {
            let same = "SELECT 1 FROM games WHERE id = ?1 AND checksum = ?2";
            if self.row(same, (id, checksum), |_| Ok(()))?.is_none()
                && let Ok(game) = old.game_copy(key)
                && !(rules.merge_game)(self, &game, deleted)?
                && has_checksums
            {
                // It is as it was written, so another version of Adjoin may be able to replay it.
                self.merge_game(&game, deleted)?;
            }
        }

        if is_newer {
            self.online().salvage(old, rules.is_leaderboard)?;
            if has_checksums {
                self.take_sound_tables(old)?;
            } else {
                self.daily().salvage(old)?;
            }
        }
        Ok(())
    }

    fn take_sound_tables(self, old: Db<'_>) -> Result<(), StoreError> {
        for table in Table::all(self.0)? {
            let (name, columns) = (table.name.as_str(), table.columns.join(", "));
            let is_from_games = FROM_GAMES.contains(&name) || columns.contains("game_key");
            if is_from_games || old.check_table(&table).is_err() {
                continue;
            }
            let select = format!("SELECT {columns} FROM {name} NOT INDEXED");
            let values = |row: &Row<'_>| (0..table.columns.len()).map(|at| row.get(at)).collect();
            let Ok(rows) = old.rows::<Vec<Value>>(&select, [], values) else {
                continue;
            };
            if REPLACED.contains(&name) {
                self.execute(&format!("DELETE FROM {name}"), [])?;
            }
            let places = vec!["?"; table.columns.len()].join(", ");
            let add = format!("REPLACE INTO {name} ({columns}) VALUES ({places})");
            for row in rows {
                self.execute(&add, params_from_iter(row))?;
            }
        }
        Ok(())
    }

    /// Gives the first release's games the checksums that they lack. Only a replay can show them wrong.
    fn take_games_on_trust(self) {
        let _ = self.0.execute_batch(&format!(
            "CREATE TEMP VIEW games AS SELECT *, {GAME_CHECKSUM} AS checksum FROM (
                 SELECT key, id, game, mode, standing, opening, started_at, played_at, elapsed_ms,
                        score, stage, NULL AS origin, 0 AS depth, {GAME_REVISION} AS revision
                 FROM main.games)"
        ));
    }

    /// The key, id and checksum of each game that can be reached: from either end of the table, by
    /// way of the index of ids, or by stepping over the holes between them.
    fn surviving_games(self) -> impl Iterator<Item = (GameKey<'a>, String, i64)> {
        const WIDEST_HOLE: i64 = 10_000_000;
        let key = |row: &Row<'_>| Ok((row.get::<_, i64>(0)?, ()));
        let mut keys = self.surviving_rows("SELECT key FROM main.games ORDER BY key", key);
        keys.append(&mut self.surviving_rows("SELECT key FROM main.games ORDER BY id", key));
        let next = "SELECT key FROM main.games WHERE key > ?1 ORDER BY key LIMIT 1";
        let (mut after, mut hole) = (0, 0);
        while hole < WIDEST_HOLE {
            match self.row(next, [after], key) {
                Ok(None) => break,
                Ok(Some((key, ()))) if key > after => {
                    keys.insert(key, ());
                    (after, hole) = (key, 0);
                }
                _ => {
                    // Longer strides in a wide hole, since one at the end has no far side.
                    let stride = 1 + hole / 64;
                    (after, hole) = (after.saturating_add(stride), hole + stride);
                }
            }
        }
        keys.into_keys().filter_map(move |key| {
            let sql = "SELECT id, checksum FROM games WHERE key = ?1";
            let (id, checksum) = self.row(sql, [key], |row| row.try_into()).ok()??;
            Some((GameKey::new(key), id, checksum))
        })
    }

    /// The sound rows of a damaged table, by key. `select` ends with `ORDER BY` that key: a bad
    /// page ends a scan, so the table is read from both ends.
    pub(crate) fn surviving_rows<K: Ord, V>(
        self,
        select: &str,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<(K, V)>,
    ) -> BTreeMap<K, V> {
        let mut survivors = BTreeMap::new();
        for direction in ["ASC", "DESC"] {
            let Ok(mut statement) = self.0.prepare(&format!("{select} {direction}")) else {
                break;
            };
            let mut rows = statement.raw_query();
            while let Ok(Some(row)) = rows.next() {
                survivors.extend(read(row));
            }
        }
        survivors
    }
}
