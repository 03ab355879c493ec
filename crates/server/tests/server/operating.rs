use std::{
    collections::HashSet,
    io::{Read, Write},
    net::TcpStream,
    sync::{Barrier, Mutex},
};

use serde_json::Value;

use crate::{
    eventually,
    limits::{begin_submission, status},
    rig::{
        Server,
        database::{Cluster, Database},
        games::{Day, submission},
        secret,
    },
    run,
};

on_both_databases! {
    a_kill_during_1000_submissions_loses_none_that_was_acknowledged,
    #[cfg_attr(not(unix), ignore = "needs signals")]
    stopping_finishes_the_request_in_hand,
    the_operator_removes_an_entry_or_a_name,
    a_removed_name_is_matched_however_it_is_spelt,
    a_database_of_the_first_release_opens_whole,
    a_newer_database_is_refused,
    two_copies_agree,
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
    let (server, day) = (Server::start(database), Day::new(0));
    let body = submission(&day.play(1, 0), "Ada").to_string();
    let headers = format!("expect: 100-continue\r\ncontent-length: {}", body.len());
    let mut stream = begin_submission(&server, &headers);
    assert_eq!(status(&mut stream), "100");
    stream
        .read_exact(&mut [0; b" Continue\r\n\r\n".len()])
        .unwrap();

    server.signal("TERM");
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

fn a_removed_name_is_matched_however_it_is_spelt(database: &Database) {
    let (server, day) = (Server::start(database), Day::new(0));
    let send = |player, name| {
        server
            .submit(player, &submission(&day.play(0, 0), name))
            .ok()
    };
    let names = ["B\u{200B}ad", "b\u{FE0F}ad", "Zoe\u{308}", "Zoe", "Badger"];
    for (player, name) in names.into_iter().enumerate() {
        send(player, name);
    }
    let remove = |name| run(&database.place, &["remove-name", name]);
    assert!(remove("bad").unwrap().contains("had it: 2"));
    assert!(remove("zoë").unwrap().contains("had it: 1"));
    assert!(remove("\u{200B}").unwrap_err().contains("invisible"));
    send(5, "ＢＡＤ");
    send(4, "ZOË");
    assert_eq!(server.names(&day.name()), ["", "", "", "Zoe", "", ""]);
}

fn a_database_of_the_first_release_opens_whole(database: &Database) {
    let schema = if database.is_postgres() {
        include_str!("../../migrations/postgres/1.sql")
    } else {
        include_str!("../../migrations/sqlite/1.sql")
    };
    database.execute(schema);
    database.seed("blocks", 1, 2500, "-n");
    database.execute(
        "CREATE TABLE migrations (number BIGINT PRIMARY KEY); INSERT INTO migrations VALUES (1);
         INSERT INTO banned_names VALUES ('rude'), ('\u{200B}');
         UPDATE players SET name = 'Zoe\u{308}', folded = 'zoe\u{308}' WHERE id = -1;
         UPDATE players SET name = '\u{202E}A\u{2028}B', folded = '\u{202E}a\u{2028}b' WHERE id = -2;
         UPDATE players SET name = '\u{3164}', folded = '\u{3164}' WHERE id = -3;
         UPDATE players SET name = 'Ru\u{200B}de', folded = 'ru\u{200B}de' WHERE id = -4;
         UPDATE players SET name = '', folded = 'rude' WHERE id = -5;
         INSERT INTO players VALUES (-9000, 'a', 'Unlisted', 'unlisted');
         INSERT INTO players SELECT id - 10000, 'b' || id, 'Deleted', 'deleted' FROM players;
         DELETE FROM players WHERE name = 'Deleted'",
    );

    let server = Server::start(database);
    let names = all_names(&server, "blocks");
    assert_eq!(names[..5], ["Zoe\u{308}", "A B", "", "", ""]);
    let seeded: Vec<_> = (6..=2500).map(|n| format!("p{n}")).collect();
    assert_eq!(names[5..], seeded);
    if !database.is_postgres() {
        let stored = database.on_disk().to_lowercase();
        for gone in ["rude", "unlisted", "deleted"] {
            assert!(!stored.contains(gone), "{gone}");
        }
    }

    run(&database.place, &["remove-name", "zoë"]).unwrap();
    assert_eq!(server.names("blocks")[0], "");
    let day = Day::new(0);
    server.submit(1, &submission(&day.play(0, 0), "RUDE")).ok();
    assert_eq!(server.names(&day.name()), [""]);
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
fn it_starts_on_a_database_that_is_slow_to_let_it_in() {
    let database = crate::CLUSTER.database();
    let url = format!("{}?options=-c%20post_auth_delay%3D3", database.place);
    Server::start_with(&url, &[]).get("/healthz").ok();
}

#[test]
fn only_the_hash_of_a_secret_is_kept() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    server
        .submit(77, &submission(&Day::new(0).play(0, 0), "Findable"))
        .ok();
    let stored = database.on_disk();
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
        "get /v1/rooms/{code}",
        "get /v1/rooms/{code}/socket",
        "post /v1/rooms",
        "post /v1/scores",
    ];
    assert_eq!(routes, expected);
    for reference in document.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer}");
    }
}
