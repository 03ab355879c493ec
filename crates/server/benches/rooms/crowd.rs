//! The players: a real socket each, and a real word from their room's board at a steady pace.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use adjoin_game::{Rng, Seed};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    runtime::Runtime,
    sync::{Semaphore, watch},
    task::JoinSet,
    time::{interval_at, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

use crate::rig::live;

/// As a page does.
const PING: Duration = Duration::from_secs(5);
/// A word that takes longer counts as unanswered.
const PATIENCE: Duration = Duration::from_secs(3);
/// Standings have so many rows. In a larger room, a word is timed to its own player's place.
const LEADERS: usize = 12;

type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Copy)]
pub struct Load {
    pub rooms: usize,
    pub size: usize,
    pub every: Duration,
    pub length: Duration,
}

#[derive(Default)]
pub struct Outcome {
    /// Sorted.
    pub delays: Vec<Duration>,
    pub unanswered: usize,
    pub messages: usize,
}

pub struct Crowd {
    runtime: Runtime,
    load: Load,
    start: watch::Sender<Option<Instant>>,
    rooms: Vec<Arc<Mutex<Timings>>>,
}

/// One room's.
#[derive(Default)]
struct Timings {
    /// For each player's each word: when it was due, and how many have seen it.
    words: Vec<Vec<(Instant, usize)>>,
    delays: Vec<Duration>,
    messages: usize,
}

#[derive(Deserialize)]
struct Heard<'a> {
    kind: &'a str,
    #[serde(default)]
    leaders: Vec<Row>,
    standing: Option<Row>,
}

#[derive(Deserialize)]
struct Row {
    id: usize,
    count: usize,
}

pub fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default().read_buffer_size(2048)
}

impl Crowd {
    /// Returns once every room's race is on.
    pub fn gather(servers: &[String], load: Load, is_bare: bool) -> Self {
        let (runtime, start) = (Runtime::new().unwrap(), watch::Sender::new(None));
        let arriving = Arc::new(Semaphore::new(32));
        let gather = |room: usize| {
            let (servers, arriving) = (servers.to_vec(), Arc::clone(&arriving));
            let start = start.subscribe();
            async move {
                let turn = arriving.acquire().await;
                let mut sockets = enter(&servers, room, load.size, is_bare).await;
                drop(turn);
                let words = if is_bare {
                    vec![json!({ "kind": "word", "path": [0, 1, 2, 3] }); 100]
                } else {
                    begin(&mut sockets).await
                };
                let (words, timings) = (Arc::new(words), Arc::<Mutex<Timings>>::default());
                let mut luck = Rng::new(Seed(1), [room as u64, 0, 0]);
                let (length, every) = (load.length.as_micros(), load.every.as_micros());
                assert!(words.len() as u128 >= length / every);
                for (seat, socket) in sockets.into_iter().enumerate() {
                    timings.lock().unwrap().words.push(Vec::new());
                    let player = Player {
                        socket,
                        seat,
                        load,
                        offset: Duration::from_micros(luck.index(every as usize) as u64),
                        words: Arc::clone(&words),
                        timings: Arc::clone(&timings),
                    };
                    tokio::spawn(player.play(start.clone()));
                }
                timings
            }
        };
        let rooms = async {
            JoinSet::from_iter((0..load.rooms).map(gather))
                .join_all()
                .await
        };
        let rooms = runtime.block_on(rooms);
        Self {
            runtime,
            load,
            start,
            rooms,
        }
    }

    pub fn play(&self) {
        // The first standings, and waking every player, are not part of the load.
        let start = Instant::now() + Duration::from_millis(300);
        self.start.send_replace(Some(start));
        std::thread::sleep(start + self.load.length - Instant::now());
    }

    pub fn finish(self) -> Outcome {
        let due = (self.load.length.div_duration_f64(self.load.every)).round() as usize;
        let (due, ended) = (due * self.load.size * self.load.rooms, Instant::now());
        let timings = || self.rooms.iter().map(|room| room.lock().unwrap());
        let answered = || timings().map(|room| room.delays.len()).sum::<usize>();
        while answered() < due && ended.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(50));
        }
        drop(self.runtime);
        let mut outcome = Outcome::default();
        for room in timings() {
            outcome.delays.extend(&room.delays);
            outcome.messages += room.messages;
        }
        outcome.delays.sort();
        outcome.unanswered = due - outcome.delays.len();
        outcome
    }
}

/// One at a time, so that each player's id is one more than their seat.
async fn enter(servers: &[String], room: usize, size: usize, is_bare: bool) -> Vec<Socket> {
    let (mut sockets, mut code) = (Vec::new(), "new".to_owned());
    while sockets.len() < size {
        let (seat, is_new) = (sockets.len(), code == "new" && !is_bare);
        let address = &servers[(room + seat) % servers.len()];
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{address}/v1/rooms/{code}/socket");
        let opened = client_async_with_config(url, stream, Some(small_buffers())).await;
        let (mut socket, _) = opened.unwrap();
        if is_bare {
            send(&mut socket, &json!([room, seat + 1])).await.unwrap();
            socket.next().await;
        } else {
            let hello = live::hello(&format!("{seat:032}"), &format!("Player {seat}"), "player");
            send(&mut socket, &hello).await.unwrap();
            let welcome = until(&mut socket, r#""kind":"welcome""#).await;
            code = welcome["code"].as_str().unwrap().into();
        }
        // The host comes back by the room's code.
        sockets.extend((!is_new).then_some(socket));
    }
    sockets
}

/// Starts the race, and gives its words.
async fn begin(sockets: &mut [Socket]) -> Vec<Value> {
    for order in [live::configure(live::words()), json!({ "kind": "start" })] {
        send(&mut sockets[0], &order).await.unwrap();
    }
    let mut race = Value::Null;
    for socket in sockets {
        race = until(socket, r#""kind":"race""#).await;
    }
    let words = live::words_in(&race["phase"]);
    words.iter().take(100).map(live::word).collect()
}

async fn send(socket: &mut Socket, message: &Value) -> Option<()> {
    socket.send(Message::text(message.to_string())).await.ok()
}

async fn until(socket: &mut Socket, part: &str) -> Value {
    loop {
        let text = socket.next().await.unwrap().unwrap().into_text().unwrap();
        assert!(!text.contains("refusal"), "{text}");
        if text.contains(part) {
            return serde_json::from_str(&text).unwrap();
        }
    }
}

struct Player {
    socket: Socket,
    seat: usize,
    load: Load,
    /// When in each period it sends its word.
    offset: Duration,
    words: Arc<Vec<Value>>,
    timings: Arc<Mutex<Timings>>,
}

impl Player {
    /// If its socket is closed, its words go unanswered.
    async fn play(mut self, mut start: watch::Receiver<Option<Instant>>) -> Option<()> {
        let start = loop {
            tokio::select! {
                _ = start.changed() => break (*start.borrow())?,
                heard = self.socket.next() => drop(heard?.ok()?),
            }
        };
        let ping_offset = PING.mul_f64(1.0 - self.offset.div_duration_f64(self.load.every));
        let mut pings = interval_at((start + ping_offset).into(), PING);
        let (mut sent, mut seen) = (0, vec![0; self.load.size]);
        let mut next = std::pin::pin!(sleep_until((start + self.offset).into()));
        loop {
            // A word is timed from when it was due, so that a stalled player hides no delay.
            let due = next.deadline().into_std();
            tokio::select! {
                () = &mut next, if due < start + self.load.length => {
                    self.timings.lock().ok()?.words[self.seat].push((due, 0));
                    let at = (due - start).as_millis();
                    send(&mut self.socket, &live::numbered(sent + 1, at, &self.words[sent])).await?;
                    next.as_mut().reset((due + self.load.every).into());
                    sent += 1;
                }
                _ = pings.tick() => send(&mut self.socket, &json!({ "kind": "ping" })).await?,
                heard = self.socket.next() => if let Message::Text(text) = heard?.ok()? {
                    self.note(&serde_json::from_str(&text).unwrap(), &mut seen);
                },
            }
        }
    }

    fn note(&self, heard: &Heard, seen: &mut [usize]) {
        assert_ne!(heard.kind, "rejected");
        let is_small = self.load.size <= LEADERS;
        let timings = &mut *self.timings.lock().unwrap();
        timings.messages += usize::from(heard.kind != "pong");
        for row in heard.leaders.iter().chain(&heard.standing) {
            let seat = row.id - 1;
            if !is_small && seat != self.seat {
                continue;
            }
            for (due, viewers) in &mut timings.words[seat][seen[seat]..row.count] {
                *viewers += 1;
                if !is_small || *viewers == self.load.size {
                    timings.delays.push(due.elapsed());
                }
            }
            seen[seat] = row.count;
        }
    }
}
