use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use postgres::{
    Client, Config, Statement,
    config::SslMode,
    types::{ToSql, Type},
};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::sql::{Backend, Param, Row, Sql, Value};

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
        // The driver knows neither `sslrootcert` nor the `verify-` modes, so both are read here.
        let (base, query) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut roots, mut others) = (SslMode::Disable, None, Vec::new());
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = form_urlencoded::parse(pair.as_bytes())
                .next()
                .unwrap_or_default();
            match (&*key, &*value) {
                ("sslmode", "disable") => mode = SslMode::Disable,
                ("sslmode", "require" | "verify-ca" | "verify-full") => mode = SslMode::Require,
                ("sslmode", _) => {
                    bail!("sslmode must be disable, require, verify-ca or verify-full")
                }
                ("sslrootcert", path) => roots = Some(path.to_owned()),
                _ => others.push(pair),
            }
        }
        let mut config: Config = format!("{base}?{}", others.join("&"))
            .parse()
            .context("the database's URL is not a valid postgres:// URL")?;
        config
            .ssl_mode(mode)
            .application_name("adjoin-server")
            .connect_timeout(Duration::from_secs(5))
            .keepalives_idle(Duration::from_secs(10))
            .tcp_user_timeout(Duration::from_secs(15));
        let tls = tls(roots.as_deref())?;
        Ok(Self { config, tls })
    }
}

/// Checks the server's certificate and name: against the file `roots`, or the public authorities.
fn tls(roots: Option<&str>) -> Result<MakeRustlsConnect> {
    let mut store = RootCertStore::empty();
    match roots {
        None | Some("system") => store.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
        Some(path) => {
            let unreadable = || format!("sslrootcert {path} can't be read");
            for certificate in CertificateDer::pem_file_iter(path).with_context(unreadable)? {
                store.add(certificate.with_context(unreadable)?)?;
            }
        }
    }
    #[allow(deprecated, reason = "the app uses ring, and one build serves both")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(ring)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(store)
        .with_no_client_auth();
    Ok(MakeRustlsConnect::new(config))
}

impl Backend for Server {
    fn connect(&self) -> Result<Box<dyn Sql>> {
        let mut client = self.config.connect(self.tls.clone())?;
        client.batch_execute(SESSION)?;
        let prepared = HashMap::new();
        Ok(Box::new(Connection { client, prepared }))
    }

    fn begin_read(&self) -> &'static str {
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    }

    /// Each statement after the lock then sees all that its last holder wrote.
    fn begin_write(&self) -> &'static str {
        "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(x'61646a6f696e'::BIGINT)"
    }

    fn migrations(&self) -> &'static [&'static str] {
        &[include_str!("../../migrations/postgres/1.sql")]
    }
}

struct Connection {
    client: Client,
    prepared: HashMap<&'static str, Statement>,
}

impl Sql for Connection {
    fn rows(&mut self, statement: &'static str, params: &[Param<'_>]) -> Result<Vec<Row>> {
        let (values, types): (Vec<_>, Vec<_>) = params
            .iter()
            .map(|param| match param {
                Param::Int(int) => (int as &(dyn ToSql + Sync), Type::INT8),
                Param::Text(text) => (text as &(dyn ToSql + Sync), Type::TEXT),
            })
            .unzip();
        let prepared = match self.prepared.entry(statement) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(self.client.prepare_typed(statement, &types)?),
        };
        self.client
            .query(prepared, &values)?
            .iter()
            .map(read)
            .collect()
    }

    fn batch(&mut self, statements: &str) -> Result<()> {
        Ok(self.client.batch_execute(statements)?)
    }

    fn is_broken(&self) -> bool {
        self.client.is_closed()
    }
}

fn read(row: &postgres::Row) -> Result<Row> {
    let values = row.columns().iter().enumerate().map(|(at, column)| {
        Ok(match *column.type_() {
            Type::INT8 => Value::Int(row.try_get(at)?),
            _ => Value::Text(row.try_get(at)?),
        })
    });
    values.collect::<Result<_>>().map(Row)
}
