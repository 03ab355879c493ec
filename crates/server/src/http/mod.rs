//! Listening, and shutting down.

mod api;
mod connection;
mod error;
mod health;
mod middleware;
mod page;
mod player;

use std::{
    net::SocketAddr,
    path::{Path, PathBuf},
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use adjoin_rooms::{Limits, Packs, Rooms, web};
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
const SOCKETS_GRACE: Duration = Duration::from_secs(2);
/// Left alone, Linux would hold 4 MB for each client that stops reading.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;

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

    /// The web build, to serve at /play/ [default: `web` beside this program, or target/web]
    #[arg(long, env = "ADJOIN_WEB", value_name = "FOLDER")]
    web: Option<PathBuf>,

    /// Other languages' word lists [default: `packs` in the web build, or near this program]
    #[arg(long, env = "ADJOIN_PACKS", value_name = "FOLDER")]
    packs: Option<PathBuf>,

    /// Sockets open to rooms at once. 0 is no limit
    #[arg(long, env = "ADJOIN_SOCKETS", value_name = "COUNT")]
    #[arg(default_value_t = Limits::DEFAULT.sockets)]
    sockets: u32,

    /// Sockets open to rooms at once from one address. 0 is no limit
    #[arg(long, env = "ADJOIN_ADDRESS_SOCKETS", value_name = "COUNT")]
    #[arg(default_value_t = Limits::DEFAULT.sockets_for_address)]
    address_sockets: u32,

    /// Rooms made in an hour from one address. 0 is no limit
    #[arg(long, env = "ADJOIN_ADDRESS_ROOMS", value_name = "COUNT")]
    #[arg(default_value_t = Limits::DEFAULT.rooms_for_address)]
    address_rooms: u32,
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
    let web = web_folder(options.web.as_deref())?;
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
    #[cfg(unix)]
    allow_many_sockets();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(32)
        .enable_all()
        .build()?;
    let served = runtime.block_on(listen(Arc::clone(&service), options));
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

/// The folder that was chosen, or else `web` beside the program, if that has the build. For a
/// program in `target/release`, that is `target/web`.
fn web_folder(chosen: Option<&Path>) -> Result<Option<PathBuf>> {
    let Some(chosen) = chosen else {
        let program = std::env::current_exe().unwrap_or_default();
        let in_target = |folder: &&Path| folder.ends_with("target");
        let target = program.ancestors().nth(2).filter(in_target);
        let near = program.parent().into_iter().chain(target);
        let mut near = near.map(|folder| folder.join("web"));
        return Ok(near.find(|folder| web::is_build(folder)));
    };
    ensure!(
        web::is_build(chosen),
        "{} has no index.html: `npm run web:build` writes the web build to target/web",
        chosen.display()
    );
    Ok(Some(chosen.to_owned()))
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
    let (stopping, _) = watch::channel(());
    let limits = Limits {
        sockets: options.sockets,
        sockets_for_address: options.address_sockets,
        rooms_for_address: options.address_rooms,
    };
    let database = &service.database;
    let packs = Packs::new([service.packs.clone()]);
    let rooms = Rooms::start(Arc::new(database.clone()), limits, packs.clone());
    let shared = database.share(&rooms, stopping.subscribe()).await;
    shared.context("no lease on rooms can be taken")?;
    let web = service.web.as_deref();
    let folder = web.map(|folder| tracing::field::display(folder.display()));
    tracing::info!(address = %listener.local_addr()?, web = folder, "listening");

    let timeout = service.request_timeout;
    let rate_limit = middleware::RateLimit::new(options.rate_limit, options.behind_proxy);
    let api = api::router(Arc::clone(&service), &rooms, rate_limit);
    let router = web::router(web, packs).merge(api.layer(adjoin_rooms::cors()));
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
    rooms.stop(SOCKETS_GRACE).await;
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
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// A shell allows 1,024 open files or fewer, until a program asks for more.
#[cfg(unix)]
fn allow_many_sockets() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    let mut limit = getrlimit(Resource::Nofile);
    // macOS has no stated most, but refuses more than this.
    let most = limit.maximum.unwrap_or(10_240);
    limit.current = limit.current.map(|current| current.max(most));
    let _ = setrlimit(Resource::Nofile, limit);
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
