//! The rooms that are open here, and finding the others.

use std::{
    collections::HashMap,
    net::IpAddr,
    num::NonZero,
    ops::Deref,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};

use adjoin_live::{ClientMessage, ConnectionId, Output, Room, ServerMessage};
use tokio::sync::{OnceCell, Semaphore, watch};

use crate::{
    Claim, Code, Limits, Packs, Storage, StorageError,
    journal::Journal,
    limits::Addresses,
    line::{Door, Ending, Line},
    lock,
    metrics::{Metrics, Report},
    relay::Post,
    room,
};

const SWEEP: Duration = Duration::from_secs(10 * 60);

/// All of a server's rooms. It is cheap to clone.
#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

pub struct Shared {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) journal: Journal,
    pub(crate) packs: Packs,
    pub(crate) addresses: Addresses,
    pub(crate) metrics: Arc<Metrics>,
    /// One for each core, so that searches leave threads for storage.
    pub(crate) searches: Semaphore,
    /// Every open room closes when this changes.
    pub(crate) tenure: watch::Sender<Tenure>,
    open: Mutex<HashMap<Code, Arc<Search>>>,
    sockets_ever: AtomicU64,
}

/// On what terms this copy may own rooms.
#[derive(Clone)]
pub enum Tenure {
    Alone,
    Leased(Arc<Post>),
    /// It has lost its lease, or is stopping.
    None,
}

/// Sockets that ask for a room at the same moment share one claim.
type Search = OnceCell<Result<Door, Ending>>;

/// A room's place among the open ones, until it is dropped.
pub struct Listing {
    pub rooms: Rooms,
    code: Code,
    search: Arc<Search>,
}

impl Deref for Rooms {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Rooms {
    /// Call it inside the runtime.
    pub fn start(storage: Arc<dyn Storage>, limits: Limits, packs: Packs) -> Self {
        let metrics = Arc::<Metrics>::default();
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let rooms = Self(Arc::new(Shared {
            journal: Journal::start(Arc::clone(&storage), Arc::clone(&metrics)),
            storage,
            packs,
            addresses: Addresses::new(limits),
            metrics,
            searches: Semaphore::new(cores.min(16)),
            tenure: watch::Sender::new(Tenure::Alone),
            open: Mutex::default(),
            sockets_ever: AtomicU64::new(0),
        }));
        tokio::spawn(rooms.clone().sweep());
        rooms
    }

    /// Tells every page to come back, and waits for their sockets to close. All that was
    /// acknowledged is stored already.
    pub async fn stop(&self, patience: Duration) {
        self.tenure.send_replace(Tenure::None);
        let started = Instant::now();
        while self.addresses.sockets() > 0 && started.elapsed() < patience {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// In Prometheus's text format.
    pub fn metrics(&self) -> String {
        let report = Report {
            metrics: &self.metrics,
            rooms: lock(&self.open).len(),
            sockets: self.addresses.sockets(),
        };
        report.to_string()
    }

    /// Makes a room, and gives its answers to its host's `hello`. It is left with no owner, so
    /// that a proxy can choose one by its code.
    pub(crate) async fn make(
        &self,
        address: IpAddr,
        hello: Option<ClientMessage>,
    ) -> Result<(Code, Vec<ServerMessage>), Ending> {
        if !self.addresses.make_room(address, Instant::now()) {
            return Err(Ending::TooManyRooms);
        }
        let made = self.with_storage(move |storage| {
            loop {
                let code = Code::from_random(random()? as u64);
                let mut room = Room::new(&code.to_string(), random()?, 0);
                if let Some(hello) = hello.clone() {
                    room.receive(ConnectionId(0), hello, 0);
                }
                let Output { entries, sends, .. } = room.take_output(0);
                let expires = unix_seconds(Duration::from_millis(room.keep_ms()));
                if storage.create(code, &entries, expires)? {
                    return Ok((code, sends.into_iter().map(|sent| sent.message).collect()));
                }
            }
        });
        let (code, answers) = made.await?;
        self.addresses.note_right(address, code, Instant::now());
        self.metrics.made.add(1);
        Ok((code, answers))
    }

    /// Checks a code as it was typed, and counts a wrong one against the address.
    pub(crate) async fn look_up(&self, address: IpAddr, typed: &str) -> Result<Code, Ending> {
        let code = typed.parse().ok();
        let may_try = || {
            let may = self.addresses.may_try(address, code, Instant::now());
            may.then_some(()).ok_or(Ending::TooManyWrongCodes)
        };
        may_try()?;
        let exists = match code {
            Some(code) if self.is_open(code) => true,
            Some(code) => self.with_storage(move |all| all.exists(code)).await?,
            None => false,
        };
        // Again, or guesses that were made all at once would all be answered.
        may_try()?;
        match code.filter(|_| exists) {
            Some(code) => self.addresses.note_right(address, code, Instant::now()),
            None => self.addresses.note_wrong(address, Instant::now()),
        }
        code.filter(|_| exists).ok_or(Ending::NoSuchRoom)
    }

    /// Opens the room here, unless it is open here or elsewhere.
    pub(crate) async fn find(&self, code: Code) -> Result<Door, Ending> {
        let search = Arc::clone(lock(&self.open).entry(code).or_default());
        let claim = || {
            self.claim(Listing {
                rooms: self.clone(),
                code,
                search: Arc::clone(&search),
            })
        };
        search.get_or_init(claim).await.clone()
    }

    pub(crate) fn line(&self, door: Door) -> Line {
        Line::open(door, self.sockets_ever.fetch_add(1, Relaxed))
    }

    /// The cause of a failure goes to the log, and not to the player.
    pub(crate) async fn with_storage<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Storage) -> Result<T, StorageError> + Send + 'static,
    ) -> Result<T, Ending> {
        let storage = Arc::clone(&self.storage);
        let done = tokio::task::spawn_blocking(move || work(&*storage)).await;
        let done = done.unwrap_or_else(|panic| Err(panic.into()));
        done.map_err(|error| {
            tracing::error!(%error, "the rooms' storage failed");
            Ending::Unavailable
        })
    }

    fn is_open(&self, code: Code) -> bool {
        let open = lock(&self.open);
        let found = open.get(&code).and_then(|search| search.get());
        matches!(found, Some(Ok(Door::Here(_))))
    }

    async fn claim(&self, listing: Listing) -> Result<Door, Ending> {
        let (code, mut tenure) = (listing.code, self.tenure.subscribe());
        let post = match &*tenure.borrow_and_update() {
            Tenure::Alone => None,
            Tenure::Leased(post) => Some(Arc::clone(post)),
            Tenure::None => return Err(Ending::Unavailable),
        };
        let copy = post.as_ref().map(|post| post.copy);
        match self.with_storage(move |all| all.claim(code, copy)).await? {
            Claim::Won { fence, entries } => room::open(listing, tenure, fence, entries).await,
            Claim::HeldBy(owner) => {
                let post = post.ok_or(Ending::Unavailable)?;
                Ok(Door::Elsewhere(post, owner, code))
            }
            Claim::NoSuchRoom => Err(Ending::NoSuchRoom),
        }
    }

    async fn sweep(self) {
        loop {
            let deleted = self.with_storage(|all| all.delete_expired(unix_seconds(Duration::ZERO)));
            self.metrics.deleted.add(deleted.await.unwrap_or(0));
            self.addresses.forget_quiet(Instant::now());
            tokio::time::sleep(SWEEP).await;
        }
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        let mut open = lock(&self.rooms.open);
        if (open.get(&self.code)).is_some_and(|search| Arc::ptr_eq(search, &self.search)) {
            open.remove(&self.code);
        }
    }
}

/// The time that is so far from now.
pub fn unix_seconds(ahead: Duration) -> i64 {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (now + ahead).as_secs().cast_signed()
}

fn random() -> Result<u128, StorageError> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| error.to_string())?;
    Ok(u128::from_le_bytes(bytes))
}
