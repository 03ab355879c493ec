//! Live rooms' storage. A batch is a few statements however many rooms are in it, since its rows
//! travel as one JSON parameter.

use std::collections::{BTreeMap, HashSet};

use adjoin_rooms::{Claim, Code, CopyId, Fence, Storage, StorageError, Write};
use anyhow::Result;
use serde::Serialize;

use super::{Database, Sql, transact, with_causes};

const NOBODY: i64 = 0;
const BEGIN_SHARED: &str = "BEGIN ISOLATION LEVEL READ COMMITTED";

impl Storage for Database {
    fn create(&self, code: Code, entries: &[String], expires: i64) -> Result<bool, StorageError> {
        // Fences start from the time, so that none outlives its room to fit the code's next one.
        let insert = "INSERT INTO rooms VALUES ($1, $2, $3 * 1000, $3)
                      ON CONFLICT DO NOTHING RETURNING fence";
        self.change(|sql| {
            let Some((number,)) = sql.row(insert, (code, NOBODY, expires))? else {
                return Ok(false);
            };
            let first = Write {
                fence: Fence { code, number },
                after: 0,
                entries: entries.to_vec(),
                expires,
            };
            write(sql, &[first]).map(|_| true)
        })
    }

    fn exists(&self, code: Code) -> Result<bool, StorageError> {
        let count = "SELECT count(*) FROM rooms WHERE code = $1";
        Ok(self.look(|sql| sql.int(count, [code]))? > 0)
    }

    fn claim(&self, code: Code, copy: Option<CopyId>) -> Result<Claim, StorageError> {
        let take = "UPDATE rooms SET owner = $3, fence = fence + 1
                    WHERE code = $1 AND fence = $2 RETURNING fence";
        let entries = "SELECT entry FROM room_entries WHERE code = $1 ORDER BY number";
        let owner = copy.map_or(NOBODY, |copy| copy.0);
        // It goes round again only if another claim came between the read and the write.
        loop {
            let fence = match self.look(|sql| free_fence(sql, code, copy))? {
                Ok(fence) => fence,
                Err(lost) => return Ok(lost),
            };
            let taken = self.change(|sql| sql.row(take, (code, fence, owner)))?;
            if let Some((number,)) = taken {
                let entries = self.look(|sql| sql.rows::<(String,)>(entries, [code]))?;
                return Ok(Claim::Won {
                    fence: Fence { code, number },
                    entries: entries.into_iter().map(|(entry,)| entry).collect(),
                });
            }
        }
    }

    fn write(&self, writes: &[Write]) -> Result<HashSet<Fence>, StorageError> {
        self.change(|sql| write(sql, writes))
    }

    fn release(&self, fence: Fence) -> Result<(), StorageError> {
        let release = "UPDATE rooms SET owner = $3 WHERE code = $1 AND fence = $2";
        let params = (fence.code, fence.number, NOBODY);
        self.change(|sql| sql.execute(release, params))
    }

    fn delete_expired(&self, now: i64) -> Result<usize, StorageError> {
        // A few at a time, since rooms in play wait meanwhile.
        let delete = "DELETE FROM rooms WHERE expires < $1
                      AND code IN (SELECT code FROM rooms WHERE expires < $1 LIMIT 20) RETURNING fence";
        let mut deleted = 0;
        loop {
            let rows = self.change(|sql| sql.rows::<(i64,)>(delete, [now]))?;
            if rows.is_empty() {
                return Ok(deleted);
            }
            deleted += rows.len();
        }
    }
}

impl Database {
    fn look<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T, StorageError> {
        Ok(self.read(work).map_err(with_causes)?)
    }

    /// With PostgreSQL it takes no turn among the copies, since each writes only to its own rooms.
    fn change<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T, StorageError> {
        let done = match &self.shared {
            Some(shared) => (shared.rooms.get().map_err(Into::into))
                .and_then(|mut writer| transact(&mut *writer.sql, BEGIN_SHARED, work)),
            None => self.write(work),
        };
        Ok(done.map_err(with_causes)?)
    }
}

/// The room's fence, or why `copy` can't have it.
fn free_fence(sql: &mut dyn Sql, code: Code, copy: Option<CopyId>) -> Result<Result<i64, Claim>> {
    let room = "SELECT owner, fence FROM rooms WHERE code = $1";
    let Some((owner, fence)) = sql.row(room, [code])? else {
        return Ok(Err(Claim::NoSuchRoom));
    };
    let running = "SELECT count(*) FROM leases WHERE copy = $1 AND expires > now()";
    if copy.is_some_and(|copy| copy.0 != owner) && sql.int(running, [owner])? > 0 {
        return Ok(Err(Claim::HeldBy(CopyId(owner))));
    }
    Ok(Ok(fence))
}

fn write(sql: &mut dyn Sql, writes: &[Write]) -> Result<HashSet<Fence>> {
    // This locks the rooms' rows, so a claim comes wholly before the write or wholly after.
    let rooms = writes.iter().map(|write| {
        let Fence { code, number } = write.fence;
        (code, number, write.expires)
    });
    let standing = sql.rows(
        "UPDATE rooms SET expires = CAST(value ->> 2 AS BIGINT) FROM json_each(json($1))
         WHERE code = value ->> 0 AND fence = CAST(value ->> 1 AS BIGINT)
         RETURNING code, fence",
        [table(rooms)?],
    )?;
    let fence = |(code, number)| Fence { code, number };
    let standing: HashSet<_> = standing.into_iter().map(fence).collect();
    let made = || (writes.iter()).filter(|write| standing.contains(&write.fence));

    for write in made().filter(|write| write.after == 0) {
        let clear = "DELETE FROM room_entries WHERE code = $1";
        sql.execute(clear, [write.fence.code])?;
    }
    let entries = made().flat_map(|write| {
        let numbered = (write.after..).zip(&write.entries);
        numbered.map(|(number, entry)| (write.fence.code, number, entry))
    });
    sql.execute(
        "INSERT INTO room_entries
         SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2 FROM json_each(json($1))",
        [table(entries)?],
    )?;
    Ok(standing)
}

/// Rows as an object, which is what both databases' `json_each` takes.
fn table(rows: impl Iterator<Item = impl Serialize>) -> Result<String> {
    let rows: BTreeMap<_, _> = rows.enumerate().collect();
    Ok(serde_json::to_string(&rows)?)
}
