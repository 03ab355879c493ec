//! Each limit gets a clear refusal, and harms nobody else.

use std::time::Duration;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{
    gather, make_room,
    page::{Page, Socket, new_secret},
};
use crate::{
    eventually,
    rig::{Server, database::Database, live},
};

#[track_caller]
fn is_well(page: &mut Page) {
    for locked in [true, false] {
        page.send(&json!({ "kind": "lock", "locked": locked }));
        (page.socket).until(|message| message["lobby"]["locked"] == locked);
    }
}

fn greet(server: &Server, client: &str, code: &str) -> Socket {
    let patience = Duration::from_secs(30);
    let mut socket = Socket::try_open(&server.address, code, Some(client), patience).unwrap();
    socket.send(&live::hello(&new_secret(), "", "player"));
    socket
}

#[test]
fn a_bad_oversized_or_too_frequent_message_is_refused() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let ([mut neighbour, mut page], [mut bystander]) = (gather([&server; 2]), gather([&server]));

    for first in [
        json!({ "kind": "start" }),
        live::hello("short", "", "player"),
        json!(7),
    ] {
        let mut socket = Socket::open(&server.address, &page.code);
        socket.send(&first);
        socket.expect_closed(1008, "malformed");
    }
    for bad in [
        Message::text("not JSON"),
        Message::text(r#"{"kind":"fly"}"#),
        Message::text(r#"{"kind":"move","game":1,"number":-1}"#),
        Message::text("[".repeat(4096)),
        Message::binary(r#"{"kind":"ping"}"#),
    ] {
        page.socket.stream.send(bad).unwrap();
        assert_eq!(page.socket.hear("refused")["refusal"]["kind"], "malformed");
    }
    for bytes in [4097, 50_000] {
        page.send(&json!(" ".repeat(bytes - 2)));
        page.socket.expect_closed(1008, "tooLarge");
        page.resume(&server.address);
    }
    for _ in 0..1000 {
        page.send(&json!({ "kind": "ping" }));
    }
    page.socket.expect_closed(1013, "tooFast");
    let pongs = (page.socket.heard.iter()).filter(|message| message["kind"] == "pong");
    assert!((99..1000).contains(&pongs.count()));
    page.resume(&server.address);

    is_well(&mut neighbour);
    is_well(&mut bystander);
    let refusals = |reason| server.metric(&format!("refusals_total{{reason=\"{reason}\"}}"));
    assert_eq!(
        ["malformed", "tooLarge", "tooFast"].map(refusals),
        [8.0, 2.0, 1.0]
    );
}

#[test]
fn an_address_has_only_so_many_sockets_and_rooms() {
    let database = Database::sqlite();
    let flags = "--behind-proxy --address-sockets 2 --sockets 3 --address-rooms 1";
    let server = Server::start_with(&database.place, &Vec::from_iter(flags.split(' ')));
    let code = make_room(&server);
    let another = server.request("POST /v1/rooms", &[], "").unwrap();
    another.expect(429, "tooManyRequests");
    greet(&server, "127.0.0.1", "new").expect_closed(1008, "tooManyRooms");
    eventually("it closes", || server.metric("sockets") == 0.0);

    let enter = |client, code| {
        let mut socket = greet(&server, client, code);
        socket.hear("welcome");
        socket
    };
    let (first, _second) = (enter("192.0.2.1", &*code), enter("192.0.2.1", &code));
    greet(&server, "192.0.2.1", &code).expect_closed(1013, "tooManySockets");
    let _third = enter("192.0.2.2", &code);
    greet(&server, "192.0.2.3", &code).expect_closed(1013, "tooManySockets");
    drop(first);
    eventually("it closes", || server.metric("sockets") == 2.0);
    enter("192.0.2.1", &code);
}

#[test]
fn a_class_fits_the_usual_limits_and_one_pupils_guesses_dont_shut_it_out() {
    let database = Database::sqlite();
    let server = Server::start_with(&database.place, &["--behind-proxy", "--rate-limit", "1200"]);
    let school = "192.0.2.1";
    let (ours, theirs) = (make_room(&server), make_room(&server));
    let mut class = Vec::from_iter((0..99).map(|_| greet(&server, school, &ours)));
    class
        .iter_mut()
        .for_each(|pupil| drop(pupil.hear("welcome")));

    let ask = |client, code: &str| {
        let headers = [("x-forwarded-for", client)];
        let answer = server.request(&format!("GET /v1/rooms/{code}"), &headers, "");
        answer.unwrap().status
    };
    let wrong = (0..100).take_while(|_| ask(school, "WRONG") == 404).count();
    assert!((60..100).contains(&wrong), "{wrong}");
    // A right guess now gets the same answer as a wrong one.
    greet(&server, school, &theirs).expect_closed(1008, "tooManyWrongCodes");
    greet(&server, school, &ours).hear("welcome");
    assert_eq!(
        [ask(school, &theirs), ask("192.0.2.2", &theirs)],
        [429, 200]
    );
}

#[test]
fn a_page_that_reads_nothing_is_let_go_and_can_come_back() {
    let database = Database::sqlite();
    let server = Server::start(&database);
    let [mut host, mut slow] = gather([&server; 2]);
    let id = slow.id();
    let is_away = |message: &serde_json::Value| {
        let changed = message["changed"].as_array().into_iter().flatten();
        { changed }.any(|member| member["id"] == id && member["present"] == false)
    };
    // Each change of the settings goes to everyone. A new socket has a new allowance.
    let seat = json!({ "role": "explorer", "holder": id });
    let settings =
        |difficulty| json!({ "game": "ice", "difficulty": difficulty, "seats": vec![&seat; 10] });
    let let_go = (0..1000).any(|_| {
        for difficulty in ["easy", "hard"].repeat(40) {
            host.send(&live::configure(settings(difficulty)));
            host.socket.hear("lobby");
        }
        let let_go = host.socket.heard.iter().any(is_away);
        host.resume(&server.address);
        let_go || host.welcome["members"][1]["present"] == false
    });
    assert!(let_go);
    is_well(&mut host);
    slow.socket.expect_closed(1013, "tooSlow");
    slow.resume(&server.address);
}
