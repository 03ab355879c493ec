mod cluster;
mod tls;

use std::{
    collections::{HashMap, hash_map::Entry},
    time::Duration,
};

use anyhow::Result;
use postgres::{
    Client, Statement,
    error::SqlState,
    types::{ToSql, Type},
};
use serde_json::Value;
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::sql::{Backend, Sql};

/// Every statement has one good plan, an index scan, so planning it once is enough. The timeouts
/// keep a frozen copy of the server from holding the write lock against the others.
const SESSION: &str = "SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_bitmapscan = off;
    SET statement_timeout = '30s'; SET idle_in_transaction_session_timeout = '5s'";

pub struct Server {
    config: Config,
    tls: MakeRustlsConnect,
}

impl Server {
    pub fn new(url: &str) -> Result<Self> {
        let (mut config, roots) = tls::read_url(url)?;
        config
            .application_name("adjoin-server")
            .connect_timeout(Duration::from_secs(5))
            .keepalives_idle(Duration::from_secs(10))
            .tcp_user_timeout(Duration::from_secs(15));
        let tls = tls::verifier(roots.as_deref())?;
        Ok(Self { config, tls })
    }
}

impl Backend for Server {
    fn connect(&self) -> Result<Box<dyn Sql>> {
        let mut client = postgres::Config::from(self.config.clone())
            .connect(self.tls.clone())
            .map_err(tls::explain)?;
        client.batch_execute(SESSION)?;
        Ok(Box::new(Connection {
            client,
            prepared: HashMap::new(),
            read_only: false,
        }))
    }

    fn begin_read(&self) -> &'static str {
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    }

    /// Each statement after the lock then sees all that its last holder wrote.
    fn begin_write(&self) -> &'static str {
        "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(x'61646a6f696e'::BIGINT)"
    }

    fn migrations(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../migrations/postgres/1.sql"),
            include_str!("../../../migrations/postgres/2.sql"),
            include_str!("../../../migrations/postgres/3.sql"),
        ]
    }
}

struct Connection {
    client: Client,
    prepared: HashMap<&'static str, Statement>,
    /// It was refused a write, and may stay so after the database takes writes again.
    read_only: bool,
}

impl Sql for Connection {
    fn query(&mut self, statement: &'static str, params: &[Value]) -> Result<Vec<Vec<Value>>> {
        let (values, types): (Vec<Box<dyn ToSql + Sync>>, Vec<_>) = params
            .iter()
            .map(|param| match param {
                Value::String(text) => (Box::new(text) as _, Type::TEXT),
                int => (Box::new(int.as_i64()) as _, Type::INT8),
            })
            .unzip();
        let values = Vec::from_iter(values.iter().map(Box::as_ref));
        let prepared = match self.prepared.entry(statement) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.client.prepare_typed(statement, &types)?),
        };
        let rows = self.client.query(prepared, &values).inspect_err(|error| {
            self.read_only |= error.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION);
        })?;
        rows.iter().map(read).collect()
    }

    fn batch(&mut self, statements: &str) -> Result<()> {
        Ok(self.client.batch_execute(statements)?)
    }

    fn is_broken(&self) -> bool {
        self.read_only || self.client.is_closed()
    }
}

fn read(row: &postgres::Row) -> Result<Vec<Value>> {
    let value = |at: usize| match *row.columns()[at].type_() {
        Type::INT8 => Ok(row.try_get::<_, i64>(at)?.into()),
        _ => Ok(row.try_get::<_, String>(at)?.into()),
    };
    (0..row.len()).map(value).collect()
}
