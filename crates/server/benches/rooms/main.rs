//! Prints the table in docs/performance/rooms.md. It starts its own servers on loopback, and needs
//! Linux, Node, PostgreSQL's programs and a hard limit of 16,384 open files.
//!
//! `SCALE=0.02` runs it with a fiftieth of the players. `ONLY=TEXT` runs the rows that have the text.
#![allow(clippy::unwrap_used)]

mod bare;
mod crowd;
#[allow(dead_code)]
#[path = "../../tests/server/rig/mod.rs"]
mod rig;
#[path = "../shared/usage.rs"]
mod usage;

use std::{
    env, fs,
    process::Command,
    time::{Duration, Instant},
};

use crowd::{Crowd, Load};
use rig::{
    Server,
    database::{Cluster, Database},
};

const AIM_MS: f64 = 50.0;
/// Players, and the milliseconds between one's words.
const RAMP: [(usize, u64); 6] = [
    (7500, 3000),
    (10_000, 3000),
    (15_000, 3000),
    (15_000, 2000),
    (15_000, 1000),
    (15_000, 500),
];

#[derive(Clone, Copy)]
enum Subject<'a> {
    Bare,
    Sqlite,
    /// With so many copies, which take each room's players in turn.
    Postgres(&'a Cluster, usize),
}

fn main() {
    if env::args().any(|argument| argument == "--bare") {
        return bare::serve();
    }
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut limit = getrlimit(Resource::Nofile);
        limit.current = limit.maximum;
        setrlimit(Resource::Nofile, limit).unwrap();
    }
    println!(
        "| Server | Players | In rooms of | Words a second | Median ms | p99 ms | Unanswered \
         | Messages a word | Server MB | Server CPU | Players' CPU | Mean commit ms |"
    );
    println!("{}|", "|---".repeat(12));
    let cluster = Cluster::start();
    run(Subject::Sqlite, 5000, 10, 3000, 12);
    run(Subject::Bare, 5000, 10, 3000, 6);
    run(Subject::Sqlite, 5000, 100, 3000, 6);
    run(Subject::Bare, 5000, 100, 3000, 3);
    run(Subject::Postgres(&cluster, 1), 5000, 10, 3000, 6);
    run(Subject::Postgres(&cluster, 2), 5000, 10, 3000, 6);
    drop(cluster);
    let breaks = |&(players, every_ms): &_| !run(Subject::Sqlite, players, 10, every_ms, 6);
    if let Some((players, every_ms)) = RAMP.into_iter().find(breaks) {
        run(Subject::Bare, players, 10, every_ms, 6);
    }
}

/// Prints a row, and says whether it met the aim.
fn run(subject: Subject, players: usize, size: usize, every_ms: u64, seconds: u64) -> bool {
    let name = match subject {
        Subject::Bare => "Baseline",
        Subject::Sqlite => "SQLite",
        Subject::Postgres(_, 1) => "PostgreSQL",
        Subject::Postgres(..) => "PostgreSQL, two copies",
    };
    if env::var("ONLY").is_ok_and(|only| !format!("{name} | {players} | {size} |").contains(&only))
    {
        return true;
    }
    let scale = env::var("SCALE").map_or(1.0, |scale| scale.parse().unwrap());
    let load = Load {
        rooms: (((players / size) as f64 * scale) as usize).max(1),
        size,
        every: Duration::from_millis(every_ms),
        length: Duration::from_secs(seconds),
    };
    let (database, postgres, copies) = match subject {
        Subject::Postgres(cluster, copies) => {
            (cluster.database(), cluster.facts["pid"].as_u64(), copies)
        }
        _ => (Database::sqlite(), None, 1),
    };
    let servers = Vec::from_iter((0..copies).map(|_| start(subject, &database)));
    let ids = Vec::from_iter(
        servers
            .iter()
            .map(|server| server.process.lock().unwrap().id()),
    );
    let addresses = Vec::from_iter(servers.iter().map(|server| server.address.clone()));
    let crowd = Crowd::gather(&addresses, load, matches!(subject, Subject::Bare));

    let readings = || {
        let others: f64 = ids[1..].iter().map(|&id| usage::cpu_ms(id, None)).sum();
        let commits = |part| match subject {
            Subject::Bare => 0.0,
            _ => servers[0].metric(&format!("commit_seconds_{part}")),
        };
        let served = usage::cpu_ms(ids[0], postgres) + others;
        let played = usage::cpu_ms(std::process::id(), None);
        [served, played, commits("sum"), commits("count")]
    };
    let (before, started) = (readings(), Instant::now());
    crowd.play();
    let (after, wall_ms) = (readings(), started.elapsed().as_secs_f64() * 1e3);
    let [served, played, commit_seconds, commits] = [0, 1, 2, 3].map(|at| after[at] - before[at]);
    let outcome = crowd.finish();

    let words = outcome.delays.len() + outcome.unanswered;
    let ms = |percent: usize| match outcome.delays.get(words * percent / 100) {
        Some(delay) => delay.as_secs_f64() * 1e3,
        None => f64::INFINITY,
    };
    let commit = match subject {
        Subject::Bare => String::new(),
        _ => format!("{:.1}", commit_seconds / commits * 1e3),
    };
    println!(
        "| {name} | {} | {size} | {:.0} | {:.1} | {:.1} | {} | {:.1} | {} | {:.0}% | {:.0}% | {commit} |",
        load.rooms * size,
        words as f64 / seconds as f64,
        ms(50),
        ms(99),
        outcome.unanswered,
        outcome.messages as f64 / words as f64,
        ids.iter().map(|&id| peak_mb(id)).sum::<u64>(),
        served / wall_ms * 100.0,
        played / wall_ms * 100.0,
    );
    ms(99) < AIM_MS && outcome.unanswered == 0
}

fn start(subject: Subject, database: &Database) -> Server {
    if let Subject::Bare = subject {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg("--bare");
        return Server::launch(command).unwrap();
    }
    let unlimited = ["--sockets=0", "--address-sockets=0", "--address-rooms=0"];
    Server::start_with(&database.place, &unlimited)
}

/// The most memory that the process has had resident.
fn peak_mb(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mut fields = status
        .split_whitespace()
        .skip_while(|&field| field != "VmHWM:");
    fields.nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}
