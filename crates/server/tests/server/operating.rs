use std::{
    collections::HashSet,
    io::{Read, Write},
    net::TcpStream,
    sync::{Barrier, Mutex},
    time::Duration,
};

use serde_json::Value;

use crate::{
    CLUSTER,
    limits::{begin_submission, status},
    rig::{
        Server,
        database::{Cluster, Database},
        games::{Day, submission},
        program, secret,
    },
};

on_both_databases! {
    a_kill_during_1000_submissions_loses_none_that_was_acknowledged,
    stopping_finishes_the_request_in_hand,
    the_operator_removes_an_entry_or_a_name,
    a_newer_database_is_refused,
    two_copies_agree,
}

/// Runs the program to its end, and gives its error if it fails.
fn run(place: &str, arguments: &[&str]) -> Result<(), String> {
    let output = program()
        .args(arguments)
        .env("ADJOIN_DATABASE", place)
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    output.status.success().then_some(()).ok_or(error)
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        holds()
    });
    assert!(held, "{what}");
}

fn all_names(server: &Server, board: &str) -> Vec<Value> {
    let page = |offset| server.get(&format!("/v1/boards/{board}?limit=100&offset={offset}"));
    let pages = (0..).step_by(100).map(|offset| page(offset).column("name"));
    pages
        .take_while(|names| !names.is_empty())
        .flatten()
        .collect()
}

fn a_kill_during_1000_submissions_loses_none_that_was_acknowledged(database: &Database) {
    let (server, day) = (Server::start(database), Day::new(0));
    let games: Vec<_> = (0..1000)
        .map(|n| submission(&day.play(n % 2, 0), &n.to_string()))
        .collect();
    let (all_ready, acknowledged) = (Barrier::new(games.len()), Mutex::new(HashSet::new()));
    std::thread::scope(|threads| {
        for (player, game) in games.iter().enumerate() {
            let (server, all_ready, acknowledged) = (&server, &all_ready, &acknowledged);
            threads.spawn(move || {
                all_ready.wait();
                let answer = server.try_as(player, "POST /v1/scores", &game.to_string());
                if answer.is_ok_and(|answer| answer.status == 200) {
                    let mut acknowledged = acknowledged.lock().unwrap();
                    acknowledged.insert(game["name"].clone());
                    if acknowledged.len() == 100 {
                        server.kill();
                    }
                }
            });
        }
    });
    let acknowledged = acknowledged.into_inner().unwrap();
    assert!(acknowledged.len() >= 100);

    let server = Server::start(database);
    let kept: HashSet<_> = all_names(&server, &day.name()).into_iter().collect();
    println!("{} acknowledged, {} kept", acknowledged.len(), kept.len());
    assert_eq!(acknowledged.difference(&kept).count(), 0);
}

fn stopping_finishes_the_request_in_hand(database: &Database) {
    if !cfg!(unix) {
        return;
    }
    let (server, day) = (Server::start(database), Day::new(0));
    let body = submission(&day.play(1, 0), "Ada").to_string();
    let headers = format!("expect: 100-continue\r\ncontent-length: {}", body.len());
    let mut stream = begin_submission(&server, &headers);
    assert_eq!(status(&mut stream), "100");
    stream
        .read_exact(&mut [0; b" Continue\r\n\r\n".len()])
        .unwrap();

    let kill = format!("kill -TERM {}", server.process.lock().unwrap().id());
    std::process::Command::new("sh")
        .args(["-c", &kill])
        .status()
        .unwrap();
    eventually("it stops listening", || {
        TcpStream::connect(&server.address).is_err()
    });
    stream.write_all(body.as_bytes()).unwrap();
    assert_eq!(status(&mut stream), "200");
    assert!(server.process.lock().unwrap().wait().unwrap().success());

    eventually("it logs its end", || {
        server.log.lock().unwrap().contains("stopped")
    });
    let log = server.log.lock().unwrap().clone();
    let mut lines = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert!(lines.any(|line| line["path"] == "/v1/scores" && line["status"] == 200));
    assert!(!log.contains(&secret(1)));
    assert_eq!(Server::start(database).names(&day.name()), ["Ada"]);
}

fn the_operator_removes_an_entry_or_a_name(database: &Database) {
    let (server, day) = (Server::start(database), Day::new(0));
    let (board, cheat) = (day.name(), submission(&day.play(0, 1), "Cheat"));
    server.submit(1, &submission(&day.play(1, 0), "RÜDE")).ok();
    server.submit(2, &cheat).ok();
    let run = |arguments: &[&str]| run(&database.place, arguments);

    assert!(
        run(&["remove-entry", &board, "1", "-5"])
            .unwrap_err()
            .contains("nothing was removed")
    );
    assert!(
        run(&["remove-entry", &board, "3", "-5"])
            .unwrap_err()
            .contains("no rank 3")
    );
    run(&["remove-entry", &board, "2", "-5"]).unwrap();
    server.submit(2, &cheat).ok();
    assert_eq!(server.names(&board), ["RÜDE"]);

    run(&["remove-name", "rüde"]).unwrap();
    server.submit(3, &submission(&day.play(1, 0), "Rüde")).ok();
    assert_eq!(server.names(&board), ["", ""]);
}

fn a_newer_database_is_refused(database: &Database) {
    drop(Server::start(database));
    database.execute("INSERT INTO migrations VALUES (1000)");
    assert!(
        run(&database.place, &["remove-name", "x"])
            .unwrap_err()
            .contains("newer")
    );
}

fn two_copies_agree(database: &Database) {
    let first = Server::start(database);
    let (copies, day) = ([first, Server::start(database)], Day::new(0));
    let games: Vec<_> = (0..40)
        .map(|n| submission(&day.play(n % 3, 0), &n.to_string()))
        .collect();
    // Each game goes to both copies at once, from different players. One of them must lose.
    let accepted: usize = std::thread::scope(|threads| {
        let race = |copy: usize| {
            let (server, games) = (&copies[copy], &games);
            let send = move |(n, game)| server.submit(n * 2 + copy, game).status;
            threads.spawn(move || {
                games
                    .iter()
                    .enumerate()
                    .map(send)
                    .filter(|&status| status == 200)
                    .count()
            })
        };
        [race(0), race(1)]
            .map(|thread| thread.join().unwrap())
            .iter()
            .sum()
    });
    let [one, other] = copies.each_ref().map(|server| server.names(&day.name()));
    assert_eq!((accepted, one.len()), (40, 40));
    assert_eq!(one, other);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn two_copies_recover_when_postgres_restarts() {
    let mut cluster = Cluster::start();
    let (database, day) = (cluster.database(), Day::new(0));
    let copies = std::thread::scope(|threads| {
        let starting = [(); 2].map(|()| threads.spawn(|| Server::start(&database)));
        starting.map(|thread| thread.join().unwrap())
    });
    let later = submission(&day.play(1, 0), "after");
    copies[0]
        .submit(1, &submission(&day.play(2, 0), "before"))
        .ok();

    cluster.order("crash");
    copies[0].get("/healthz").expect(503, "unavailable");
    copies[1].submit(2, &later).expect(503, "unavailable");
    cluster.order("start");
    for server in &copies {
        eventually("it recovers", || server.submit(2, &later).status == 200);
        assert_eq!(server.names(&day.name()), ["before", "after"]);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_is_reached_by_verified_tls_where_the_url_asks() {
    let database = CLUSTER.database();
    let certificate = CLUSTER.facts["certificate"].as_str().unwrap();
    let url = format!(
        "{}?sslmode=verify-full&sslrootcert={certificate}",
        database.place
    );
    let server = Server::start_with(&url, &[]);
    server.get("/healthz").ok();
    let mut client = ::postgres::Client::connect(&database.place, ::postgres::NoTls).unwrap();
    let encrypted = "SELECT bool_and(ssl) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
                     WHERE datname = current_database() AND application_name = 'adjoin-server'";
    assert!(client.query_one(encrypted, &[]).unwrap().get::<_, bool>(0));

    let untrusted = run(
        &format!("{}?sslmode=require", database.place),
        &["remove-name", "x"],
    );
    assert!(untrusted.unwrap_err().contains("certificate"));
}

#[test]
fn only_the_hash_of_a_secret_is_kept() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    server
        .submit(77, &submission(&Day::new(0).play(0, 0), "Findable"))
        .ok();
    let files = ["", "-wal"].map(|end| std::fs::read(format!("{}{end}", database.place)).unwrap());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(stored.contains("Findable") && !stored.contains(&secret(77)));
}

#[test]
fn a_database_that_cant_be_used_is_a_clear_error() {
    let database = Database::sqlite();
    let error = |place: &str| run(place, &["remove-name", "x"]).unwrap_err();
    assert!(error(&database.place).contains("no database at"));
    std::fs::write(
        &database.place,
        "Not a database, and not to be overwritten.",
    )
    .unwrap();
    assert!(error(&database.place).contains("not a database"));
    let wrong_scheme = error("mysql://user:hunter2@127.0.0.1/boards");
    assert!(wrong_scheme.contains("postgres://") && !wrong_scheme.contains("hunter2"));
}

#[test]
fn the_openapi_document_describes_every_route_and_type() {
    let database = Database::sqlite();
    let document = Server::start(&database).get("/v1/openapi.json").ok();
    let paths = document["paths"].as_object().unwrap();
    let methods = |(path, item): (&String, &Value)| {
        let methods = item.as_object().unwrap().keys();
        methods
            .map(|method| format!("{method} {path}"))
            .collect::<Vec<_>>()
    };
    let mut routes: Vec<_> = paths.iter().flat_map(methods).collect();
    routes.sort();
    let expected = [
        "delete /v1/scores",
        "get /v1/boards/{board}",
        "get /v1/boards/{board}/me",
        "post /v1/scores",
    ];
    assert_eq!(routes, expected);
    for reference in document.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
