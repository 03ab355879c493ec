//! Listening, and shutting down.

mod api;
mod connection;
mod error;
mod health;
mod middleware;
mod page;
mod player;
mod web;

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use axum::serve::Listener;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{Semaphore, watch},
};

use crate::{
    db::{self, Database, Sql, Writer},
    referee::Referee,
};
use error::ApiError;

/// Each may hold a body in memory. More wait their turn in the listener's backlog.
const MOST_CONNECTIONS: usize = 2048;
const LONGEST_QUEUING: Duration = Duration::from_secs(5);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(15);

#[derive(clap::Args)]
pub struct Options {
    /// The IP address and port to serve on
    #[arg(long, env = "ADJOIN_LISTEN", value_name = "ADDRESS")]
    #[arg(default_value = "127.0.0.1:8737")]
    listen: SocketAddr,

    /// Takes a client's address from the end of X-Forwarded-For, which a proxy must then set
    #[arg(long, env = "ADJOIN_BEHIND_PROXY", value_parser = clap::builder::BoolishValueParser::new())]
    behind_proxy: bool,

    /// Requests a minute from one address, where a write counts as ten. 0 is no limit
    #[arg(long, env = "ADJOIN_RATE_LIMIT", value_name = "REQUESTS")]
    #[arg(default_value_t = 1200)]
    rate_limit: u32,

    /// How long a client may take over a request's headers, over its body, and before it reads on
    #[arg(long, env = "ADJOIN_REQUEST_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=3600))]
    request_timeout: u64,

    /// The web build, to serve at /play/ [default: `web` beside this program, if it is there]
    #[arg(long, env = "ADJOIN_WEB", value_name = "FOLDER")]
    web: Option<PathBuf>,

    /// Other languages' word lists [default: `packs` in the web build, or near this program]
    #[arg(long, env = "ADJOIN_PACKS", value_name = "FOLDER")]
    packs: Option<PathBuf>,
}

/// What every request shares.
struct Service {
    database: Database,
    writer: Writer,
    referee: Referee,
    last_trial: health::LastTrial,
    request_timeout: Duration,
    web: Option<PathBuf>,
    packs: PathBuf,
}

impl Service {
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (database, queued) = (self.database.clone(), Instant::now());
        let read = tokio::task::spawn_blocking(move || {
            // While the database is away, this drains the queue instead of letting it grow.
            ensure!(
                queued.elapsed() < LONGEST_QUEUING,
                "too many reads are waiting"
            );
            database.read(work)
        });
        Ok(read.await??)
    }
}

/// Serves until the process is told to stop, then finishes the requests in hand.
pub fn serve(database: Database, options: &Options) -> Result<()> {
    database
        .write(db::trial)
        .context("the database can't take a score")?;
    let web = web::folder(options.web.as_deref())?;
    let packs = packs_folder(options.packs.as_deref(), web.as_deref());
    let service = Arc::new(Service {
        writer: Writer::start(database.clone()),
        database,
        referee: Referee::default(),
        last_trial: health::LastTrial::default(),
        request_timeout: Duration::from_secs(options.request_timeout),
        web,
        packs,
    });
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(32)
        .enable_all()
        .build()?;
    let served = runtime.block_on(listen(Arc::clone(&service), options));
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

fn packs_folder(chosen: Option<&Path>, web: Option<&Path>) -> PathBuf {
    let in_build = web.map(|web| web.join("packs"));
    (chosen.map(Path::to_owned))
        .or(in_build.filter(|folder| folder.is_dir()))
        .unwrap_or_else(adjoin_letters::packs_folder)
}

async fn listen(service: Arc<Service>, options: &Options) -> Result<()> {
    let address = options.listen;
    let mut listener = bind(address).with_context(|| format!("can't listen on {address}"))?;
    let mut stop = pin!(stop_signal()?);
    let web = service.web.as_deref();
    let folder = web.map(|folder| tracing::field::display(folder.display()));
    tracing::info!(address = %listener.local_addr()?, web = folder, "listening");

    let timeout = service.request_timeout;
    let rate_limit = middleware::RateLimit::new(options.rate_limit, options.behind_proxy);
    let router = web::router(web)
        .merge(api::router(Arc::clone(&service), rate_limit).layer(middleware::cors()));
    let (stopping, _) = watch::channel(());
    let permits = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let next = async {
            let permit = Arc::clone(&permits).acquire_owned().await;
            (permit, Listener::accept(&mut listener).await)
        };
        let (permit, (stream, peer)) = tokio::select! {
            next = next => next,
            () = &mut stop => break,
        };
        let served = connection::serve(stream, peer, router.clone(), timeout, stopping.subscribe());
        tokio::spawn(async move {
            served.await;
            drop(permit);
        });
    }

    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    let finished = tokio::time::timeout(SHUTDOWN_GRACE, stopping.closed()).await;
    tracing::info!(all_answered = finished.is_ok(), "stopped");
    Ok(())
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut broken) = (ctrl_c()?, ctrl_break()?);
    let (mut closed, mut shut_down) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = shut_down.recv() => {}
        }
    })
}
