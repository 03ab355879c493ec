//! The boards and rooms, in SQLite or PostgreSQL. Both run the same statements, and in both one
//! writer works on the boards at a time, so there is one behaviour to reason about.
//!
//! `sqlx` can't replace this layer: its `sslrootcert` adds to the public authorities, where the
//! documented one replaces them.

mod health;
mod moderation;
mod players;
mod postgres;
mod ranks;
mod rooms;
mod schema;
mod scores;
mod sql;
mod sqlite;
mod writer;

pub use health::trial;
pub use moderation::{remove_entry, remove_name};
pub use players::delete_player;
pub use ranks::{around, page};
pub use scores::{accept, earlier_receipt};
pub use sql::Sql;
pub use sqlite::{back_up, restore};
pub use writer::Writer;

use std::{
    convert::Infallible,
    io,
    sync::{Arc, mpsc},
    time::Duration,
};

use adjoin_rooms::Rooms;
use anyhow::{Context, Result};
use r2d2::Pool;
use tokio::sync::watch;

use sql::{Backend, transact};

const READERS: u32 = 8;
/// One for the rooms' moves, and one for making, claiming and deleting them.
const ROOM_WRITERS: u32 = 2;
/// How long a request waits for a connection while the database is away.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
/// Starting waits longer, since to give up then is to exit.
const START_TIMEOUT: Duration = Duration::from_secs(30);
/// How long closing waits for work that is still under way.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(10);

/// Its calls block. So does dropping it, which must happen outside the async runtime.
#[derive(Clone)]
pub struct Database {
    backend: Arc<dyn Backend>,
    readers: Pool<Manager>,
    /// Apart from the readers, so that a crowd of them can't starve it.
    writer: Pool<Manager>,
    shared: Option<Shared>,
}

/// What only a database that several copies of the server can use has.
#[derive(Clone)]
struct Shared {
    server: Arc<postgres::Server>,
    rooms: Pool<Manager>,
}

pub fn is_url(location: &str) -> bool {
    location.contains("://")
}

/// Connects, brings the schema up to date, and runs `work`. Once that has dropped every copy of
/// the database, closes it.
pub fn using(location: &str, work: impl FnOnce(Database) -> Result<()>) -> Result<()> {
    let unopened = "the database can't be opened";
    let server = is_url(location).then(|| postgres::Server::new(location).map(Arc::new));
    let server = server.transpose()?;
    let backend: Arc<dyn Backend> = match server.clone() {
        Some(server) => server,
        None => Arc::new(sqlite::File::open(location).context(unopened)?),
    };
    let mut first = backend.connect().context(unopened)?;
    transact(&mut *first, backend.begin_write(), |sql| {
        schema::migrate(sql, backend.migrations())
    })
    .and_then(|()| backend.after_migrating())
    .context("the database can't be brought up to date")?;
    drop(first);

    let (in_use, all_closed) = mpsc::channel();
    let pool = |size| {
        let (backend, in_use) = (Arc::clone(&backend), in_use.clone());
        let pool = Pool::builder()
            .max_size(size)
            .min_idle(Some(1))
            .connection_timeout(CONNECT_TIMEOUT)
            .build_unchecked(Manager { backend, in_use });
        pool.get_timeout(START_TIMEOUT).context(unopened)?;
        anyhow::Ok(pool)
    };
    let shared = server.map(|server| pool(ROOM_WRITERS).map(|rooms| Shared { server, rooms }));
    let done = work(Database {
        shared: shared.transpose()?,
        readers: pool(READERS)?,
        writer: pool(1)?,
        backend: Arc::clone(&backend),
    });
    drop(in_use);
    let _ = all_closed.recv_timeout(CLOSE_TIMEOUT);
    done.and(
        backend
            .close()
            .context("the database was not closed cleanly"),
    )
}

impl Database {
    /// Runs `work` on one consistent state.
    pub fn read<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T> {
        let mut reader = self.readers.get()?;
        transact(&mut *reader.sql, self.backend.begin_read(), work)
            .inspect_err(|error| self.backend.note(error))
    }

    /// Runs `work` alone among all copies of the server, and returns once it is on disk.
    pub fn write<T>(&self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T> {
        self.check()?;
        let mut writer = self.writer.get()?;
        let value = transact(&mut *writer.sql, self.backend.begin_write(), work)
            .inspect_err(|error| self.backend.note(error))?;
        self.scrub();
        Ok(value)
    }

    /// Shares the rooms with any other copies of the server, until `stopping` changes.
    pub async fn share(&self, rooms: &Rooms, stopping: watch::Receiver<()>) -> Result<()> {
        if let Some(Shared { server, .. }) = &self.shared {
            tokio::spawn(Arc::clone(server).join(rooms.clone(), stopping).await?);
        }
        Ok(())
    }

    /// Fails if what is written now would be lost. It is quick enough for the async runtime.
    pub fn check(&self) -> Result<()> {
        self.backend.check()
    }

    fn scrub(&self) {
        if let Err(error) = self.backend.scrub() {
            self.backend.note(&error);
            tracing::warn!(error = format!("{error:#}"), "the log was not emptied");
        }
    }
}

/// Held by whatever has a connection or may make one. Its channel closes with the last of them.
type InUse = mpsc::Sender<Infallible>;

struct Manager {
    backend: Arc<dyn Backend>,
    in_use: InUse,
}

struct Pooled {
    sql: Box<dyn Sql>,
    _in_use: InUse,
}

impl r2d2::ManageConnection for Manager {
    type Connection = Pooled;
    type Error = io::Error;

    fn connect(&self) -> io::Result<Pooled> {
        Ok(Pooled {
            sql: self.backend.connect().map_err(with_causes)?,
            _in_use: self.in_use.clone(),
        })
    }

    /// Asked before each use, so that no request fails for a restart that is already over.
    fn is_valid(&self, pooled: &mut Pooled) -> io::Result<()> {
        pooled.sql.batch("").map_err(with_causes)
    }

    fn has_broken(&self, pooled: &mut Pooled) -> bool {
        pooled.sql.is_broken()
    }
}

/// The pool and the rooms log only an error's own words.
fn with_causes(error: anyhow::Error) -> io::Error {
    io::Error::other(format!("{error:#}"))
}
