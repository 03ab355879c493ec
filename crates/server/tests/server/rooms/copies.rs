//! Several copies of the server, on one PostgreSQL.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    gather,
    page::{Gone, Page},
    plays, start,
};
use crate::{
    CLUSTER,
    rig::{Server, database::Database, live},
};

/// A race that the first copy owns, with a player on each.
struct Shared {
    owner: Server,
    other: Server,
    pages: [Page; 2],
    plays: Vec<Value>,
    database: Database,
}

impl Shared {
    fn new() -> Self {
        let database = CLUSTER.database();
        let (owner, other) = (Server::start(&database), Server::start(&database));
        let mut pages = gather([&owner, &other]);
        start(&mut pages[0], live::words());
        let [race, relayed] = pages.each_mut().map(|page| page.phase("race"));
        assert_eq!(race, relayed);
        let plays = plays(&race);
        pages.iter_mut().for_each(|page| page.play_on(&plays));
        let counts =
            |server: &Server| ["open", "relayed_sockets_total"].map(|name| server.metric(name));
        assert_eq!([&owner, &other].map(counts), [[1.0, 0.0], [0.0, 1.0]]);
        Self {
            owner,
            other,
            pages,
            plays,
            database,
        }
    }
}

fn carry_on(pages: &mut [Page], server: &Server, plays: &[Value]) {
    for page in pages {
        page.resume(&server.address);
        page.play_on(plays);
    }
}

/// Waits for it too, since on a busy machine its threads run on for a moment after the signal.
#[cfg(unix)]
fn freeze(server: &Server) {
    use rustix::process::{Pid, WaitOptions, waitpid};

    server.signal("STOP");
    let process = Pid::from_child(&server.process.lock().unwrap());
    let (_, status) = (waitpid(Some(process), WaitOptions::UNTRACED).unwrap()).unwrap();
    assert!(status.stopped());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn play_goes_on_within_ten_seconds_of_the_owners_death() {
    let mut room = Shared::new();
    room.owner.kill();
    let killed = Instant::now();
    room.pages[1].make(&room.plays[1]);
    assert_eq!(room.pages[1].settle(), Err(Gone::Closed(1012)));
    carry_on(&mut room.pages, &room.other, &room.plays);
    println!("play went on after {:?}", killed.elapsed());
    assert!(killed.elapsed() < Duration::from_secs(10));

    // A result is several notifications long.
    let newcomer = Server::start(&room.database);
    room.pages[1].resume(&newcomer.address);
    room.pages[0].send(&json!({ "kind": "end" }));
    let [result, relayed] = room.pages.each_mut().map(|page| page.phase("result"));
    assert_eq!(result, relayed);
    let scores = result["result"]["scores"].as_array().unwrap();
    let of = |page: &Page| scores.iter().find(|it| it["id"] == page.id()).unwrap();
    assert_eq!(room.pages.each_ref().map(|page| &of(page)["found"]), [2, 3]);
    assert_eq!(newcomer.metric("relayed_sockets_total"), 1.0);
}

#[test]
#[cfg(unix)]
#[ignore = "needs PostgreSQL"]
fn an_owner_that_froze_is_replaced_and_wakes_to_no_power() {
    let mut room = Shared::new();
    freeze(&room.owner);
    let [stranded, moved] = &mut room.pages;
    stranded.make(&room.plays[1]);
    moved.resume(&room.other.address);
    moved.play_on(&room.plays);

    room.owner.signal("CONT");
    assert_eq!(stranded.settle(), Err(Gone::Closed(1012)));
    stranded.resume(&room.owner.address);
    assert_eq!(stranded.welcome["answered"], 1);
    stranded.settle().unwrap();
    assert_eq!(room.owner.metric("open"), 0.0);
}

#[test]
#[cfg(unix)]
#[ignore = "needs PostgreSQL"]
fn rooms_outlast_lost_connections_and_a_copy_that_stops_hands_them_over() {
    let mut room = Shared::new();
    room.database.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'adjoin-server'",
    );
    for page in &mut room.pages {
        assert_eq!(page.socket.drain(), Gone::Closed(1012));
    }
    carry_on(&mut room.pages, &room.owner, &room.plays);

    room.owner.stop("TERM");
    let held = "SELECT count(*) FROM rooms JOIN leases ON copy = owner";
    assert_eq!(room.database.count(held), 0);
    carry_on(&mut room.pages, &room.other, &room.plays);
}
