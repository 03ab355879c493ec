//! The real server, over HTTP. Tests that need PostgreSQL are ignored by plain `cargo test`, and
//! run by `npm test` or `cargo test -p adjoin-server -- --include-ignored`.
#![cfg(test)]

/// Makes two tests of each function that takes a database.
macro_rules! on_both_databases {
    ($($(#[$attribute:meta])* $test:ident,)*) => {
        mod sqlite {
            $(#[test]
            $(#[$attribute])*
            fn $test() {
                super::$test(&crate::rig::database::Database::sqlite());
            })*
        }

        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL"]
            fn $test() {
                super::$test(&crate::CLUSTER.database());
            })*
        }
    };
}

mod backups;
mod boards;
mod dailies;
mod erasing;
mod health;
mod languages;
mod limits;
mod operating;
mod refusals;
mod rig;
mod rooms;
mod tls;
mod web;

use std::{sync::LazyLock, time::Duration};

use rig::{Answer, Server, database::Cluster, program};

static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);

/// Runs the program to its end, and gives what it printed: its output, or its error.
fn run(place: &str, arguments: &[&str]) -> Result<String, String> {
    let output = program()
        .args(arguments)
        .env("ADJOIN_DATABASE", place)
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    output.status.success().then_some(said).ok_or(error)
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        holds()
    });
    assert!(held, "{what}");
}

/// What a server says as it fails to start.
#[track_caller]
fn refusal_to_start(place: &str) -> String {
    let mut command = program();
    command.args(["--database", place]);
    Server::launch(command).err().expect("it should not start")
}

impl Answer {
    #[track_caller]
    fn ok(self) -> serde_json::Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }

    #[track_caller]
    fn expect(&self, status: u16, code: &str) {
        let found = (self.status, self.body["code"].as_str());
        assert_eq!(found, (status, Some(code)), "{}", self.body);
    }

    /// A field of each row.
    #[track_caller]
    fn column(self, field: &str) -> Vec<serde_json::Value> {
        let body = self.ok();
        let rows = body["rows"].as_array().unwrap();
        rows.iter().map(|row| row[field].clone()).collect()
    }
}

impl Server {
    #[track_caller]
    fn names(&self, board: &str) -> Vec<serde_json::Value> {
        self.get(&format!("/v1/boards/{board}?limit=100"))
            .column("name")
    }

    #[track_caller]
    fn total(&self, board: &str) -> serde_json::Value {
        self.get(&format!("/v1/boards/{board}")).ok()["total"].take()
    }

    /// Sends a signal, such as "TERM".
    fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process.lock().unwrap().id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &kill])
            .status();
        assert!(sent.unwrap().success());
    }

    #[track_caller]
    fn stop(self, signal: &str) {
        self.signal(signal);
        let status = self.process.lock().unwrap().wait().unwrap();
        assert!(status.success(), "{}", self.log.lock().unwrap());
    }
}
