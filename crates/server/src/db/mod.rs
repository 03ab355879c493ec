//! The boards, in SQLite or PostgreSQL. Both run the same statements, and in both one writer
//! works at a time, so there is one behaviour to reason about.

mod moderation;
mod postgres;
mod ranks;
mod scores;
mod sql;
mod sqlite;
mod writer;

pub use moderation::{remove_entry, remove_name};
pub use ranks::{around, page};
pub use scores::{accept, delete_player, earlier_receipt};
pub use sql::Sql;
pub use writer::Writer;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use r2d2::Pool;

use sql::{Backend, transact};

const READERS: u32 = 8;
/// How long a request waits for a connection while the database is away.
const PATIENCE: Duration = Duration::from_secs(2);

/// Its calls block. So does dropping it, which must happen outside the async runtime.
#[derive(Clone)]
pub struct Database {
    backend: Arc<dyn Backend>,
    readers: Pool<Manager>,
    /// Apart from the readers, so that a crowd of them can't starve it.
    writer: Pool<Manager>,
}

pub fn is_url(place: &str) -> bool {
    place.contains("://")
}

impl Database {
    /// Connects, and brings the schema up to date.
    pub fn open(place: &str) -> Result<Self> {
        let backend: Arc<dyn Backend> = if is_url(place) {
            Arc::new(postgres::Server::new(place)?)
        } else {
            Arc::new(sqlite::File::new(place)?)
        };
        let mut first = backend.connect().context("the database can't be opened")?;
        transact(&mut *first, backend.begin_write(), |sql| {
            migrate(sql, backend.migrations())
        })
        .context("the database can't be brought up to date")?;
        let pool = |size| {
            Pool::builder()
                .max_size(size)
                .min_idle(Some(1))
                .connection_timeout(PATIENCE)
                .build_unchecked(Manager(Arc::clone(&backend)))
        };
        Ok(Self {
            readers: pool(READERS),
            writer: pool(1),
            backend,
        })
    }

    /// Runs `work` on one consistent state.
    pub fn read<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T> {
        transact(&mut **self.readers.get()?, self.backend.begin_read(), work)
    }

    /// Runs `work` alone among all copies of the server, and returns once it is on disk.
    pub fn write<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T> {
        transact(&mut **self.writer.get()?, self.backend.begin_write(), work)
    }
}

fn migrate(sql: &mut dyn Sql, migrations: &[&str]) -> Result<()> {
    sql.batch("CREATE TABLE IF NOT EXISTS migrations (number BIGINT PRIMARY KEY)")?;
    let done = usize::try_from(sql.int("SELECT count(*) FROM migrations", &[])?)?;
    ensure!(
        done <= migrations.len(),
        "it was written by a newer adjoin-server"
    );
    for (number, migration) in (1_i64..).zip(migrations).skip(done) {
        sql.batch(migration)?;
        sql.rows("INSERT INTO migrations VALUES ($1)", &[number.into()])?;
    }
    Ok(())
}

struct Manager(Arc<dyn Backend>);

#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
struct ConnectionError(anyhow::Error);

impl r2d2::ManageConnection for Manager {
    type Connection = Box<dyn Sql>;
    type Error = ConnectionError;

    fn connect(&self) -> Result<Box<dyn Sql>, ConnectionError> {
        self.0.connect().map_err(ConnectionError)
    }

    /// Asked before each use, so that no request fails for a restart that is already over.
    fn is_valid(&self, sql: &mut Box<dyn Sql>) -> Result<(), ConnectionError> {
        sql.batch("").map_err(ConnectionError)
    }

    fn has_broken(&self, sql: &mut Box<dyn Sql>) -> bool {
        sql.is_broken()
    }
}
