use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    sync::atomic::{AtomicU32, Ordering::SeqCst},
};

use serde_json::Value;
use tempfile::TempDir;

/// An empty database of a test's own.
pub struct Database {
    /// What `--database` takes.
    pub place: String,
    folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            place: folder.path().join("boards.sqlite").display().to_string(),
            folder: Some(folder),
        }
    }

    pub fn is_postgres(&self) -> bool {
        self.folder.is_none()
    }

    /// The names of the files in a SQLite database's folder, sorted.
    pub fn files(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder.as_ref().unwrap()).unwrap();
        let mut names: Vec<_> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// The bytes of all those files, as text.
    pub fn on_disk(&self) -> String {
        let folder = self.folder.as_ref().unwrap().path();
        let read = |name| fs::read(folder.join(name)).unwrap();
        let bytes: Vec<_> = self.files().into_iter().map(read).collect();
        String::from_utf8_lossy(&bytes.concat()).into_owned()
    }

    /// Zeroes a SQLite file in place, but for its first bytes.
    pub fn zero_after(&self, spared: usize) {
        let mut bytes = fs::read(&self.place).unwrap();
        bytes[spared..].fill(0);
        let mut file = fs::File::options().write(true).open(&self.place).unwrap();
        file.write_all(&bytes).unwrap();
    }

    /// Runs statements behind the server's back.
    pub fn execute(&self, sql: &str) {
        if self.is_postgres() {
            let mut client = postgres::Client::connect(&self.place, postgres::NoTls).unwrap();
            client.batch_execute(sql).unwrap();
        } else {
            let connection = rusqlite::Connection::open(&self.place).unwrap();
            connection.execute_batch(sql).unwrap();
        }
    }

    /// Keeps the server from writing to `table` while `work` runs.
    pub fn while_locked(&self, table: &str, work: impl FnOnce()) {
        if self.is_postgres() {
            let mut client = postgres::Client::connect(&self.place, postgres::NoTls).unwrap();
            let lock = format!("BEGIN; LOCK {table}");
            client.batch_execute(&lock).unwrap();
            work();
        } else {
            let connection = rusqlite::Connection::open(&self.place).unwrap();
            connection.execute_batch("BEGIN IMMEDIATE").unwrap();
            work();
        }
    }

    /// The one number that a query gives.
    pub fn count(&self, sql: &str) -> u64 {
        let count: i64 = if self.is_postgres() {
            let mut client = postgres::Client::connect(&self.place, postgres::NoTls).unwrap();
            client.query_one(sql, &[]).unwrap().get(0)
        } else {
            let connection = rusqlite::Connection::open(&self.place).unwrap();
            connection.query_row(sql, [], |row| row.get(0)).unwrap()
        };
        count.try_into().unwrap()
    }

    /// Puts players `first..=last` on a board in bulk, each named after their number. `score` is
    /// SQL over that number, `n`, and ties go to the lower.
    pub fn seed(&self, board: &str, first: u32, last: u32, score: &str) {
        let numbers = format!(
            "WITH RECURSIVE numbers (n) AS
             (SELECT CAST({first} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
        );
        // Negative ids keep clear of those that the server gives out.
        self.execute(&format!(
            "{numbers} INSERT INTO players SELECT -n, 'seeded ' || n, 'p' || n, 'p' || n FROM numbers;
             {numbers} INSERT INTO entries
             SELECT '{board}',
                    row_number() OVER (PARTITION BY score ORDER BY n) - 1 - score * 4294967296, -n
             FROM (SELECT n, {score} AS score FROM numbers) AS scored ORDER BY 2"
        ));
    }
}

/// A throw-away PostgreSQL. It goes when this is dropped, or the process ends.
pub struct Cluster {
    script: Child,
    output: BufReader<ChildStdout>,
    /// Its `url`, `certificate` and `pid`.
    pub facts: Value,
    databases: AtomicU32,
}

impl Cluster {
    pub fn start() -> Self {
        let mut script = Command::new("node")
            .arg(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../scripts/throw-away-postgres.js"
            ))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node should be installed");
        let mut cluster = Self {
            output: BufReader::new(script.stdout.take().unwrap()),
            script,
            facts: Value::Null,
            databases: AtomicU32::new(0),
        };
        cluster.wait();
        cluster
    }

    /// "crash" or "start".
    pub fn order(&mut self, order: &str) {
        writeln!(self.script.stdin.as_mut().unwrap(), "{order}").unwrap();
        self.wait();
    }

    pub fn database(&self) -> Database {
        let named = |name: &str| Database {
            place: format!("{}/{name}", self.facts["url"].as_str().unwrap()),
            folder: None,
        };
        let name = format!("boards{}", self.databases.fetch_add(1, SeqCst));
        named("postgres").execute(&format!("CREATE DATABASE {name}"));
        named(&name)
    }

    fn wait(&mut self) {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.facts = serde_json::from_str(&line).expect("PostgreSQL should start");
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.script.wait().unwrap();
    }
}
