//! A player's page: a socket, and the moves that it sends again after a drop.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::TcpStream,
    sync::atomic::{AtomicU32, Ordering::SeqCst},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Error, Message, WebSocket, client::IntoClientRequest};

use crate::rig::live;

pub const NAME: &str = "Zoë <b>'\"\\";
const PATIENCE: Duration = Duration::from_secs(30);

/// A connection that keeps every byte that it receives.
pub struct Tapped {
    pub stream: TcpStream,
    pub bytes: Vec<u8>,
}

impl Read for Tapped {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.bytes.extend(&buffer[..count]);
        Ok(count)
    }
}

impl Write for Tapped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

#[derive(Debug, PartialEq)]
pub enum Gone {
    Closed(u16),
    Cut,
    Silent,
}

pub struct Socket {
    pub stream: WebSocket<Tapped>,
    pub heard: Vec<Value>,
}

impl Socket {
    pub fn open(address: &str, code: &str) -> Self {
        Self::try_open(address, code, None, PATIENCE).unwrap()
    }

    /// As a proxy would for the client `forwarded`.
    pub fn try_open(
        address: &str,
        code: &str,
        forwarded: Option<&str>,
        patience: Duration,
    ) -> Result<Self, Gone> {
        let stream = TcpStream::connect(address).map_err(|_| Gone::Cut)?;
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(patience)).unwrap();
        let url = format!("ws://{address}/v1/rooms/{code}/socket");
        let mut request = url.into_client_request().unwrap();
        if let Some(client) = forwarded {
            (request.headers_mut()).insert("x-forwarded-for", client.parse().unwrap());
        }
        let (bytes, heard) = (Vec::new(), Vec::new());
        let opened = tungstenite::client(request, Tapped { stream, bytes });
        let (stream, _) = opened.map_err(|_| Gone::Cut)?;
        Ok(Self { stream, heard })
    }

    pub fn wait_at_most(&self, patience: Duration) {
        let stream = &self.stream.get_ref().stream;
        stream.set_read_timeout(Some(patience)).unwrap();
    }

    /// A failure shows at the next read.
    pub fn send(&mut self, message: &Value) {
        let _ = self.stream.send(Message::text(message.to_string()));
    }

    pub fn next(&mut self) -> Result<Value, Gone> {
        let started = Instant::now();
        loop {
            match self.stream.read() {
                Ok(Message::Text(text)) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    self.heard.push(message.clone());
                    return Ok(message);
                }
                Ok(Message::Close(frame)) => {
                    let _ = self.stream.flush();
                    return Err(Gone::Closed(frame.unwrap().code.into()));
                }
                // The server's pings would keep a read from ever timing out.
                Ok(_) if started.elapsed() > PATIENCE => return Err(Gone::Silent),
                Ok(_) => {}
                Err(Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
                {
                    return Err(Gone::Silent);
                }
                Err(_) => return Err(Gone::Cut),
            }
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            match self.next() {
                Ok(message) if is_it(&message) => return message,
                Ok(_) => {}
                Err(gone) => panic!("{gone:?} after {:?}", self.heard.last()),
            }
        }
    }

    #[track_caller]
    pub fn hear(&mut self, kind: &str) -> Value {
        self.until(|message| message["kind"] == kind)
    }

    pub fn drain(&mut self) -> Gone {
        loop {
            if let Err(gone) = self.next() {
                return gone;
            }
        }
    }

    /// Reads to the end, and checks that the last message gave this reason.
    #[track_caller]
    pub fn expect_closed(&mut self, code: u16, reason: &str) {
        let gone = self.drain();
        let last = json!({ "kind": "closed", "refusal": { "kind": reason } });
        assert_eq!((gone, self.heard.last()), (Gone::Closed(code), Some(&last)));
    }
}

pub struct Page {
    pub socket: Socket,
    pub code: String,
    pub secret: String,
    pub welcome: Value,
    /// The moves that it has made in the room's first game, and how many are acknowledged.
    pub moves: Vec<Value>,
    pub acknowledged: usize,
    role: &'static str,
}

pub fn new_secret() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("the-secret-of-{:08}", NEXT.fetch_add(1, SeqCst))
}

impl Page {
    #[track_caller]
    pub fn join(address: &str, code: &str, role: &'static str) -> Self {
        let (mut socket, secret) = (Socket::open(address, code), new_secret());
        socket.send(&live::hello(&secret, NAME, role));
        let welcome = socket.hear("welcome");
        Self {
            code: welcome["code"].as_str().unwrap().into(),
            socket,
            secret,
            welcome,
            moves: Vec::new(),
            acknowledged: 0,
            role,
        }
    }

    /// Makes a room as a page does, with no request but for sockets.
    #[track_caller]
    pub fn host(address: &str) -> Self {
        let mut page = Self::join(address, "new", "player");
        assert_eq!(page.socket.drain(), Gone::Closed(1012));
        page.resume(address);
        page
    }

    pub fn id(&self) -> u64 {
        self.welcome["you"].as_u64().unwrap()
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(message);
    }

    /// Waits for a phase of the game.
    #[track_caller]
    pub fn phase(&mut self, kind: &str) -> Value {
        (self.socket).until(|message| message["phase"]["kind"] == kind)["phase"].take()
    }

    /// Sends a move, without waiting.
    pub fn make(&mut self, play: &Value) {
        self.moves.push(play.clone());
        self.send(&live::numbered(self.moves.len(), 0, play));
    }

    /// Reads until every move is acknowledged. None may be rejected.
    #[track_caller]
    pub fn settle(&mut self) -> Result<(), Gone> {
        while self.acknowledged < self.moves.len() {
            let message = self.socket.next()?;
            assert_ne!(message["kind"], "rejected", "{message}");
            if message["kind"] == "accepted" {
                let number = message["number"].as_u64().unwrap() as usize;
                self.acknowledged = self.acknowledged.max(number);
            }
        }
        Ok(())
    }

    /// Comes back to its place, checks that the room has each acknowledged move once, and sends
    /// again all that were not acknowledged, whether the room has them or not.
    #[track_caller]
    pub fn try_resume(&mut self, address: &str, patience: Duration) -> Result<(), Gone> {
        let mut socket = Socket::try_open(address, &self.code, None, patience)?;
        socket.send(&live::hello(&self.secret, NAME, self.role));
        let welcome = loop {
            match socket.next()? {
                message if message["kind"] == "welcome" => break message,
                message => assert_eq!(message["refusal"]["kind"], "unavailable"),
            }
        };
        assert_eq!(welcome["you"], self.welcome["you"]);
        let answered = welcome["answered"].as_u64().unwrap() as usize;
        assert!(answered >= self.acknowledged, "a move was lost");
        if welcome["phase"]["kind"] == "race" {
            let counted = welcome["moves"].as_array().unwrap();
            let counted = Vec::from_iter(counted.iter().map(|timed| timed["play"].clone()));
            assert_eq!(counted, self.moves[..answered]);
        }
        (self.socket, self.welcome) = (socket, welcome);
        for (number, play) in (1..).zip(&self.moves).skip(self.acknowledged) {
            self.socket.send(&live::numbered(number, 0, play));
        }
        Ok(())
    }

    #[track_caller]
    pub fn resume(&mut self, address: &str) {
        let started = Instant::now();
        while let Err(gone) = self.try_resume(address, PATIENCE) {
            assert!(started.elapsed() < PATIENCE, "{gone:?}");
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// Makes its next move of `plays`, and waits for the acknowledgement.
    #[track_caller]
    pub fn play_on(&mut self, plays: &[Value]) {
        self.make(&plays[self.moves.len()]);
        self.settle().unwrap();
    }
}
