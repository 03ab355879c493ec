//! Nothing is lost or counted twice, whatever happens to the network, the server or the disk.

use std::{
    sync::atomic::Ordering::SeqCst,
    thread,
    time::{Duration, Instant},
};

use adjoin_game::{Rng, Seed};
use serde_json::json;

use super::{
    blocks, gather, ice, make_room,
    page::{Gone, Page, Socket, new_secret},
    plays,
    proxy::Proxy,
    start,
};
use crate::rig::{Server, database::Database, live};

on_both_databases! {
    a_move_is_acknowledged_only_once_it_is_stored,
    a_room_that_cannot_be_read_is_left_as_it_is,
    an_owner_that_has_been_fenced_out_stores_and_acknowledges_nothing,
}

/// Two players in a race of Words, and two in one of Destructo-Block.
fn races(server: &Server) -> [Page; 4] {
    let ([mut first, second], [mut third, fourth]) = (gather([server; 2]), gather([server; 2]));
    start(&mut first, live::words());
    start(&mut third, blocks());
    [first, second, third, fourth]
}

#[test]
fn a_network_that_delays_drops_and_cuts_loses_nothing_and_repeats_nothing() {
    const MOVES: usize = 30;
    let database = Database::sqlite();
    let server = Server::start(&database);
    let proxy = Proxy::to(&server.address);
    let mut pages = races(&server);
    let play = |page: &mut Page| {
        let (plays, started) = (plays(&page.phase("race")), Instant::now());
        let mut is_connected = false;
        while page.acknowledged < MOVES {
            assert!(started.elapsed() < Duration::from_secs(120));
            if !is_connected {
                is_connected =
                    (page.try_resume(&proxy.address, Duration::from_millis(300))).is_ok();
                continue;
            }
            for play in plays[page.moves.len()..MOVES].iter().take(2) {
                page.make(play);
            }
            is_connected = page.settle().is_ok();
        }
        page.resume(&server.address);
        assert_eq!(page.welcome["moves"].as_array().unwrap().len(), MOVES);
    };
    thread::scope(|scope| {
        for page in &mut pages {
            scope.spawn(|| play(page));
        }
    });
    assert!(proxy.faults.cuts.load(SeqCst) > 0 && proxy.faults.drops.load(SeqCst) > 0);

    let [first, second, ..] = &mut pages;
    for page in [&mut *first, second] {
        page.send(&live::numbered(MOVES + 1, 0, &json!({ "kind": "quit" })));
    }
    let scores = first.phase("result")["result"]["scores"].take();
    assert_eq!([&scores[0]["found"], &scores[1]["found"]], [MOVES; 2]);
    assert_eq!(scores[0]["score"], scores[1]["score"]);
}

/// `KILLS=100` is the long run.
#[test]
fn killing_the_server_in_mid_game_loses_no_acknowledged_move() {
    let kills = std::env::var("KILLS").map_or(10, |kills| kills.parse().unwrap());
    let database = Database::sqlite();
    let mut server = Server::start(&database);
    let mut pages = races(&server).map(|mut page| (plays(&page.phase("race")), page));
    let (mut luck, mut unanswered) = (Rng::new(Seed(1), [0; 3]), 0);
    for kill in 0..kills {
        // One page's move is answered, and the others' are somewhere on their way.
        for turn in 0..pages.len() {
            let (plays, page) = &mut pages[(kill + turn) % 4];
            if let Some(play) = plays.get(page.moves.len()) {
                page.make(play);
            }
        }
        pages[kill % 4].1.settle().unwrap();
        for (plays, page) in &mut pages[2..] {
            page.make(&plays[page.moves.len()]);
        }
        thread::sleep(Duration::from_micros(luck.index(3000) as u64));
        server.kill();
        server = Server::start(&database);
        for (_, page) in &mut pages {
            // Acknowledgements that got out before the end count too.
            unanswered += usize::from(page.settle().is_err());
            page.resume(&server.address);
            page.settle().unwrap();
        }
    }
    let moves: usize = pages.iter().map(|(_, page)| page.acknowledged).sum();
    println!("{kills} kills, {moves} moves, {unanswered} pages left with a move unanswered");
    for (_, page) in &mut pages {
        page.resume(&server.address);
        assert_eq!(page.welcome["answered"], page.moves.len());
        assert!(page.moves.len() >= kills.min(30));
    }
}

#[test]
fn ice_field_and_a_races_clock_wait_for_the_server() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let ([mut walker], [mut racer, _rival]) = (gather([&server]), gather([&server; 2]));
    let settings = ice([Some(&walker); 3]);
    start(&mut walker, settings);
    start(&mut racer, blocks());
    let number = walker.socket.hear("ice")["frame"]["number"].take();
    walker.make(&json!({ "kind": "ice", "frame": number, "who": 0, "act": { "kind": "endTurn" } }));
    let before = walker.socket.hear("ice")["frame"].take();
    racer.phase("race");
    let started = Instant::now();
    server.stop("TERM");
    assert_eq!(racer.socket.drain(), Gone::Closed(1012));
    let (stopped, down) = (Instant::now(), Duration::from_secs(2));
    thread::sleep(down);

    let server = Server::start(&database);
    racer.resume(&server.address);
    let elapsed = Duration::from_millis(racer.welcome["phase"]["elapsedMs"].as_u64().unwrap());
    assert!(elapsed < stopped - started + down / 2, "{elapsed:?}");
    walker.resume(&server.address);
    let after = walker.socket.hear("ice")["frame"].take();
    assert_eq!(after["view"], before["view"]);
    assert_eq!(after["view"]["scene"]["current"], 1);
    walker.settle().unwrap();
}

fn a_move_is_acknowledged_only_once_it_is_stored(database: &Database) {
    let server = Server::start(database);
    let [mut page, mut rival] = gather([&server; 2]);
    start(&mut page, blocks());
    let plays = plays(&page.phase("race"));
    let heard = rival.socket.hear("standings");
    database.while_locked("room_entries", || {
        page.make(&plays[0]);
        page.socket.wait_at_most(Duration::from_millis(400));
        assert_eq!(page.settle(), Err(Gone::Silent));
        rival.socket.wait_at_most(Duration::from_millis(10));
        assert_eq!(rival.socket.next(), Err(Gone::Silent));
    });
    for page in [&page, &rival] {
        page.socket.wait_at_most(Duration::from_secs(30));
    }
    page.settle().unwrap();
    assert_ne!(rival.socket.hear("standings"), heard);
}

fn an_owner_that_has_been_fenced_out_stores_and_acknowledges_nothing(database: &Database) {
    let server = Server::start(database);
    let ([mut page], [mut bystander]) = (gather([&server]), gather([&server]));
    let settings = ice([Some(&page); 3]);
    start(&mut page, settings);
    let number = page.socket.hear("ice")["frame"]["number"].take();
    let mine = format!("WHERE code = '{}'", page.code);
    database.execute(&format!("UPDATE rooms SET fence = fence + 1 {mine}"));
    let stored = || database.count(&format!("SELECT count(*) FROM room_entries {mine}"));
    let before = stored();

    page.make(&json!({ "kind": "ice", "frame": number, "who": 0, "act": { "kind": "endTurn" } }));
    assert_eq!((page.settle(), stored()), (Err(Gone::Closed(1012)), before));
    page.resume(&server.address);
    assert_eq!(page.welcome["answered"], 0);
    page.settle().unwrap();
    bystander.send(&json!({ "kind": "lock", "locked": true }));
    (bystander.socket).until(|message| message["lobby"]["locked"] == true);
}

fn a_room_that_cannot_be_read_is_left_as_it_is(database: &Database) {
    let server = Server::start(database);
    let code = make_room(&server);
    database.execute(r#"UPDATE room_entries SET entry = '[0,{"format":1000}]'"#);
    let mut socket = Socket::open(&server.address, &code);
    socket.send(&live::hello(&new_secret(), "", "player"));
    socket.expect_closed(1013, "unavailable");
    let kept = "SELECT count(*) FROM room_entries, rooms WHERE owner = 0 AND entry LIKE '%1000%'";
    assert_eq!(database.count(kept), 1);
    gather([&server; 2]);
}
