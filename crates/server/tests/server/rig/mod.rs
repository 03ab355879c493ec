//! The real server as a process, its databases, and games to send it. The benchmark uses it too.

pub mod database;
pub mod games;
pub mod live;

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};
use ureq::{Agent, http::Request};

use database::Database;

pub struct Server {
    pub process: Mutex<Child>,
    pub address: String,
    /// The log's lines so far.
    pub log: Arc<Mutex<String>>,
    agent: Agent,
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub status: u16,
    /// JSON, or else a string.
    pub body: Value,
}

/// The secret of player `number`.
pub fn secret(number: usize) -> String {
    format!("{number:064x}")
}

/// The server's program, with none of the caller's settings.
pub fn program() -> Command {
    for_tests(Command::new(env!("CARGO_BIN_EXE_adjoin-server")))
}

/// Sets up a command that runs the server.
pub fn for_tests(mut command: Command) -> Command {
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("ADJOIN_") {
            command.env_remove(name);
        }
    }
    command
        .env("ADJOIN_LISTEN", "127.0.0.1:0")
        .env("ADJOIN_RATE_LIMIT", "0")
        .env("ADJOIN_TEST_TODAY", games::TODAY.to_string());
    command
}

impl Server {
    pub fn start(database: &Database) -> Self {
        Self::start_with(&database.place, &[])
    }

    /// It has no rate limit, unless `flags` set one.
    pub fn start_with(place: &str, flags: &[&str]) -> Self {
        let mut command = program();
        command.args(["--database", place]).args(flags);
        Self::launch(command).unwrap()
    }

    /// The error is what it said as it failed.
    pub fn launch(mut command: Command) -> Result<Self, String> {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap()).lines();
        let first = lines.next().unwrap().unwrap();
        let Ok(listening) = serde_json::from_str::<Value>(&first) else {
            assert!(!process.wait().unwrap().success());
            return Err(first);
        };
        let log = Arc::new(Mutex::new(String::new()));
        let written = Arc::clone(&log);
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                *written.lock().unwrap() += &(line + "\n");
            }
        });
        let config = Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_idle_connections(64)
            .max_idle_connections_per_host(64)
            .max_idle_age(Duration::from_secs(5))
            .timeout_recv_response(Some(Duration::from_secs(60)));
        Ok(Self {
            process: Mutex::new(process),
            address: listening["address"].as_str().unwrap().into(),
            log,
            agent: config.build().new_agent(),
        })
    }

    /// `line` is a method and a path. An error is the connection's.
    pub fn request(
        &self,
        line: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<Answer, ureq::Error> {
        let (method, path) = line.split_once(' ').unwrap();
        let mut request = Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let mut response = match body {
            "" => self.agent.run(request.body(())?)?,
            body => self.agent.run(request.body(body)?)?,
        };
        let text = response.body_mut().read_to_string()?;
        Ok(Answer {
            status: response.status().as_u16(),
            body: serde_json::from_str(&text).unwrap_or(json!(text)),
        })
    }

    pub fn try_as(&self, player: usize, line: &str, body: &str) -> Result<Answer, ureq::Error> {
        let bearer = format!("Bearer {}", secret(player));
        self.request(line, &[("authorization", &bearer)], body)
    }

    pub fn call_as(&self, player: usize, line: &str) -> Answer {
        self.try_as(player, line, "").unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.request(&format!("GET {path}"), &[], "").unwrap()
    }

    pub fn submit(&self, player: usize, game: &Value) -> Answer {
        self.try_as(player, "POST /v1/scores", &game.to_string())
            .unwrap()
    }

    /// One of the rooms' metrics, or 0 if it has no value yet.
    pub fn metric(&self, name: &str) -> f64 {
        let (text, name) = (self.get("/metrics").body, format!("adjoin_rooms_{name} "));
        let mut lines = text.as_str().unwrap().lines();
        let value = lines.find_map(|line| line.strip_prefix(&name));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    /// With no warning.
    pub fn kill(&self) {
        let mut process = self.process.lock().unwrap();
        process.kill().unwrap();
        process.wait().unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
