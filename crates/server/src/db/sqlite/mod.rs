//! One SQLite file, from opening it to leaving it whole.

mod backup;
mod connection;
mod files;

pub use backup::{back_up, restore};

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use rusqlite::Connection;

use super::sql::{Backend, Sql};
use connection::{LOCK_WAIT, check_integrity, int, is_busy, is_damage};

const MIGRATIONS: &[&str] = &[
    include_str!("../../../migrations/sqlite/1.sql"),
    include_str!("../../../migrations/sqlite/2.sql"),
    include_str!("../../../migrations/sqlite/3.sql"),
];

/// Emptying the log waits for readers while writers wait for it. A request's read is soon over,
/// but a backup's may not be, so later tries are brief.
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LATER_WAIT: Duration = Duration::from_millis(50);
const BETWEEN_TRIES: Duration = Duration::from_millis(500);
const CLOSING_TRIES: usize = 20;

const MOVED: &str = "the database or its log has been moved, deleted or replaced";

pub struct File {
    path: PathBuf,
    /// Of the file and its log, as they were opened.
    identities: [(u64, u64); 2],
    damaged: AtomicBool,
    main: Mutex<MainConnection>,
}

/// The first connection to open and the last to close. Its lock shows that the file is in use.
struct MainConnection {
    connection: Connection,
    /// The count of erasures when the log was last emptied.
    scrubbed: Option<i64>,
    /// When a try to empty it last failed, unless one has succeeded since.
    last_failure: Option<Instant>,
}

impl File {
    /// Makes the file if it is missing, and refuses one that is damaged.
    pub fn open(path: &str) -> Result<Self> {
        let path = files::resolve(Path::new(path))?;
        files::remove_foreign_log(&path)?;
        // Only this may make the file.
        drop(Connection::open(&path)?);
        check_integrity(&connection::open(&path)?)?;
        let connection = open_log(&path)?;
        Ok(Self {
            identities: identities(&path)?,
            path,
            damaged: AtomicBool::new(false),
            main: Mutex::new(MainConnection {
                connection,
                scrubbed: None,
                last_failure: None,
            }),
        })
    }

    fn is_in_place(&self) -> bool {
        identities(&self.path).is_ok_and(|now| now == self.identities)
    }

    fn main(&self) -> MutexGuard<'_, MainConnection> {
        self.main.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let mut connection = connection::open(path)?;
    let read_only = connection.is_readonly(rusqlite::MAIN_DB)?;
    ensure!(!read_only, "it is read-only");
    connection.batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
    Ok(connection)
}

/// Connects to a file that may have no log yet. SQLite doesn't wait for another program that is
/// starting or ending one at the same moment, so this does.
fn open_log(path: &Path) -> Result<Connection> {
    let started = Instant::now();
    loop {
        let opened = connect(path).and_then(|connection| {
            // From its first read on, a connection keeps the log from being ended.
            int(&connection, "PRAGMA user_version")?;
            let mode: String = connection.query_row("PRAGMA journal_mode", [], |row| row.get(0))?;
            Ok((mode == "wal").then_some(connection))
        });
        match opened {
            Ok(Some(connection)) => return Ok(connection),
            Err(error) if !error.downcast_ref().is_some_and(is_busy) => return Err(error),
            _ => ensure!(
                started.elapsed() < LOCK_WAIT,
                "another program has it locked"
            ),
        }
        std::thread::sleep(LATER_WAIT);
    }
}

fn identities(path: &Path) -> std::io::Result<[(u64, u64); 2]> {
    let log = files::beside(path, files::LOG);
    Ok([files::identity(path)?, files::identity(&log)?])
}

impl MainConnection {
    /// Moves the log into the file and cuts it to nothing, unless a reader outlasts `wait`.
    fn empty_log(&mut self, wait: Duration) -> Result<bool> {
        self.connection.busy_timeout(wait)?;
        Ok(int(&self.connection, "PRAGMA wal_checkpoint(TRUNCATE)")? == 0)
    }
}

impl Backend for File {
    fn connect(&self) -> Result<Box<dyn Sql>> {
        ensure!(self.is_in_place(), "{MOVED}");
        Ok(Box::new(connect(&self.path)?))
    }

    fn begin_read(&self) -> &'static str {
        "BEGIN"
    }

    fn begin_write(&self) -> &'static str {
        "BEGIN IMMEDIATE"
    }

    fn migrations(&self) -> &'static [&'static str] {
        MIGRATIONS
    }

    /// A file from before `secure_delete` has old names in its free space, so it is rebuilt once.
    fn after_migrating(&self) -> Result<()> {
        let connection = &mut self.main().connection;
        if int(connection, "PRAGMA user_version")? == 0 {
            connection.batch("VACUUM; PRAGMA user_version = 1")?;
        }
        Ok(())
    }

    fn note(&self, error: &anyhow::Error) {
        let is_damage = error.downcast_ref().is_some_and(is_damage);
        self.damaged.fetch_or(is_damage, Relaxed);
    }

    /// SQLite would go on writing to a file that has been deleted, or around damage.
    fn check(&self) -> Result<()> {
        ensure!(self.is_in_place(), "{MOVED}");
        ensure!(!self.damaged.load(Relaxed), "the database is damaged");
        Ok(())
    }

    fn scrub(&self) -> Result<()> {
        let mut main = self.main();
        let wait = match main.last_failure {
            None => FIRST_WAIT,
            Some(tried) if tried.elapsed() < BETWEEN_TRIES => return Ok(()),
            Some(_) => LATER_WAIT,
        };
        let erasures = Some(int(&main.connection, "SELECT erasures FROM upkeep")?);
        if erasures != main.scrubbed {
            let emptied = main.empty_log(wait);
            main.last_failure = Some(Instant::now());
            if emptied? {
                (main.scrubbed, main.last_failure) = (erasures, None);
            }
        }
        Ok(())
    }

    fn close(&self) -> Result<()> {
        let mut main = self.main();
        for _ in 0..CLOSING_TRIES {
            if main.empty_log(LATER_WAIT)? {
                if self.is_in_place() {
                    // This removes the log and says so in the header. It fails, harmlessly, while
                    // another program has the file.
                    let _ = main.connection.batch("PRAGMA journal_mode = DELETE");
                }
                return Ok(());
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        bail!("another program is still reading it, so its log is kept until that ends")
    }
}
