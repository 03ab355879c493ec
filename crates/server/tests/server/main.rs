//! The real server, over HTTP. Tests that need PostgreSQL are ignored by plain `cargo test`, and
//! run by `npm test` or `cargo test -p adjoin-server -- --include-ignored`.
#![cfg(test)]

/// Makes two tests of each function that takes a database.
macro_rules! on_both_databases {
    ($($test:ident,)*) => {
        mod sqlite {
            $(#[test]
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

mod boards;
mod limits;
mod operating;
mod refusals;
mod rig;

use std::sync::LazyLock;

use rig::{Answer, Server, database::Cluster};

static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::start);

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
}
