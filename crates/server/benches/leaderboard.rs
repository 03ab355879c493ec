//! Prints the table in docs/performance/leaderboard.md. It starts its own servers on loopback, and
//! needs Linux, Node and PostgreSQL's programs.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/server/rig/mod.rs"]
mod rig;
#[path = "shared/usage.rs"]
mod usage;

use std::{
    fs,
    time::{Duration, Instant},
};

use rig::{
    Server,
    database::{Cluster, Database},
    games::{blocks, submission},
    secret,
};

const SIZES: [u32; 2] = [100_000, 1_000_000];
const ROUNDS: usize = 8;
const READS_A_ROUND: usize = 250;
const GAMES: usize = 2000;
const CONNECTIONS: usize = 40;
const MID_TABLE_PLAYERS: usize = 50;

/// A bell of 203 scores, so that at a million the middle one has some 10,000 ties.
const SCORE: &str = "(n % 101 + n % 103) * 50";

fn is_mid_table(n: &u32) -> bool {
    n % 101 + n % 103 == 101
}

/// A server on a full board.
struct Subject {
    server: Server,
    database: Database,
    postgres: Option<u64>,
}

impl Subject {
    fn new(cluster: Option<&Cluster>, size: u32) -> Self {
        let database = cluster.map_or_else(Database::sqlite, Cluster::database);
        let server = Server::start(&database);
        database.seed("blocks", 1, size, SCORE);
        let middle: Vec<_> = (1..=size).filter(is_mid_table).collect();
        let spread = middle.iter().step_by(middle.len() / MID_TABLE_PLAYERS);
        let give_secret = |(player, n)| {
            let hash = ring::digest::digest(&ring::digest::SHA256, secret(player).as_bytes());
            let hex = data_encoding::HEXLOWER.encode(hash.as_ref());
            format!("UPDATE players SET secret_hash = '{hex}' WHERE id = -{n};")
        };
        database.execute(&spread.enumerate().map(give_secret).collect::<String>());
        if cluster.is_some() {
            // What PostgreSQL would soon do by itself, in the middle of the measurement.
            database.execute("VACUUM ANALYZE");
            database.execute("CHECKPOINT");
        }
        let own = server.call_as(MID_TABLE_PLAYERS / 2, "GET /v1/boards/blocks/me?reach=0");
        let share = own.body["rows"][0]["rank"].as_f64().unwrap() / f64::from(size);
        assert!((0.49..0.51).contains(&share) && own.body["total"] == size);
        let postgres = cluster.and_then(|cluster| cluster.facts["pid"].as_u64());
        Self {
            server,
            database,
            postgres,
        }
    }

    /// The CPU time that the server and PostgreSQL have used.
    fn cpu_ms(&self) -> f64 {
        usage::cpu_ms(self.server.process.lock().unwrap().id(), self.postgres)
    }
}

#[derive(Default)]
struct Timing {
    walls: Vec<Duration>,
    cpu_ms: f64,
}

impl Timing {
    fn percentile(&self, percent: usize) -> f64 {
        let mut walls = self.walls.clone();
        walls.sort();
        walls[walls.len() * percent / 100].as_secs_f64() * 1000.0
    }

    fn figures(&self) -> [f64; 3] {
        let cpu = self.cpu_ms / self.walls.len() as f64;
        [self.percentile(50), self.percentile(99), cpu]
    }
}

/// The sizes take turns, so that other load on the machine falls on both alike.
fn time_reads(subjects: &[Subject; 2], line: &str) -> [Timing; 2] {
    let mut timings = [Timing::default(), Timing::default()];
    for _ in 0..ROUNDS {
        for (subject, timing) in subjects.iter().zip(&mut timings) {
            let before = subject.cpu_ms();
            for read in 0..READS_A_ROUND {
                let started = Instant::now();
                let answer = subject.server.call_as(read % MID_TABLE_PLAYERS, line);
                timing.walls.push(started.elapsed());
                assert_eq!(answer.status, 200);
            }
            timing.cpu_ms += subject.cpu_ms() - before;
        }
    }
    timings
}

/// The baseline: a mid-table rank by counting the index's rows, with no tallies and no HTTP.
fn counting_ms(subject: &Subject) -> f64 {
    let count =
        "SELECT count(*) FROM entries WHERE board = 'blocks' AND place < -5050 * 4294967296;";
    let run = |times: usize| {
        let started = Instant::now();
        subject.database.execute(&count.repeat(times));
        started.elapsed().as_secs_f64() * 1000.0 / times as f64
    };
    (0..3).map(|_| run(10)).fold(f64::INFINITY, f64::min)
}

/// Submissions a second, and the CPU time of each.
fn time_submissions(subject: &Subject, games: &[String]) -> (f64, f64) {
    let (server, before, started) = (&subject.server, subject.cpu_ms(), Instant::now());
    std::thread::scope(|threads| {
        for first in 0..CONNECTIONS {
            threads.spawn(move || {
                for (n, game) in games.iter().enumerate().skip(first).step_by(CONNECTIONS) {
                    let answer = server.try_as(1000 + n, "POST /v1/scores", game).unwrap();
                    assert_eq!(answer.status, 200, "{}", answer.body);
                }
            });
        }
    });
    let (seconds, count) = (started.elapsed().as_secs_f64(), games.len() as f64);
    assert_eq!(
        server.get("/v1/boards/blocks").body["total"],
        SIZES[1] as usize + games.len()
    );
    (count / seconds, (subject.cpu_ms() - before) / count)
}

fn load() -> String {
    let load = fs::read_to_string("/proc/loadavg").unwrap();
    load.split(' ').next().unwrap().into()
}

fn main() {
    eprintln!("Playing {GAMES} games…");
    let long = (0..).map(blocks).filter(|game| game.state().level() > 5);
    let games: Vec<_> = long
        .take(GAMES)
        .map(|game| submission(&game, "Player").to_string())
        .collect();
    let kilobytes = games.iter().map(String::len).sum::<usize>() / GAMES / 1000;

    let cluster = Cluster::start();
    let (mut reads, mut writes) = (String::new(), String::new());
    for (name, cluster) in [("SQLite", None), ("PostgreSQL", Some(&cluster))] {
        eprintln!("Seeding and timing {name}…");
        let subjects = SIZES.map(|size| Subject::new(cluster, size));
        for (read, line) in [
            ("`/healthz` (the floor)", "GET /healthz"),
            ("Top page", "GET /v1/boards/blocks"),
            ("Mid-table rank", "GET /v1/boards/blocks/me"),
        ] {
            let [small, large] = time_reads(&subjects, line).map(|timing| timing.figures());
            let cell = |[median, p99, cpu]: [f64; 3]| format!("{median:.2} / {p99:.2} / {cpu:.2}");
            let ratios = std::array::from_fn(|at| large[at] / small[at]);
            let [small, large, ratios] = [small, large, ratios].map(cell);
            reads += &format!("| {name} | {read} | {small} | {large} | {ratios} |\n");
        }
        let [small, large] = subjects.each_ref().map(counting_ms);
        let ratio = large / small;
        reads += &format!(
            "| {name} | Baseline: rank by `count(*)` | {small:.1} | {large:.1} | {ratio:.1} |\n"
        );
        let (rate, cpu) = time_submissions(&subjects[1], &games);
        let (a_core, load) = (1000.0 / cpu, load());
        writes += &format!("| {name} | {rate:.0} | {cpu:.2} | {a_core:.0} | {load} |\n");
    }
    println!(
        "Milliseconds a read, as median / p99 / CPU:\n\n\
         | Database | Read | 100,000 entries | 1,000,000 entries | Ratio |\n|---|---|---|---|---|\n{reads}\n\
         Verified submissions, of {kilobytes} kB each:\n\n\
         | Database | A second | CPU ms each | A CPU second | Load average |\n|---|---|---|---|---|\n{writes}"
    );
}
