//! The app against servers that misbehave. The browser tests put it against the real one.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
};

use serde_json::{Value, json};

use crate::TestApp;

/// A server on loopback that the test answers for by hand.
struct Puppet(TcpListener);

struct Request {
    stream: TcpStream,
    line: String,
    secret: Option<String>,
    body: Value,
}

impl Puppet {
    fn serve(app: &TestApp) -> Self {
        let puppet = Self(TcpListener::bind("127.0.0.1:0").unwrap());
        let address = puppet.0.local_addr().unwrap().to_string();
        app.ok("online_set_server", json!({ "address": address }));
        puppet
    }

    fn next(&self) -> Request {
        let mut reader = BufReader::new(self.0.accept().unwrap().0);
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let header = |name| head.iter().find_map(|line| line.strip_prefix(name));
        let mut body = vec![0; header("content-length: ").map_or(0, |n| n.parse().unwrap())];
        reader.read_exact(&mut body).unwrap();
        Request {
            stream: reader.into_inner(),
            line: head[0].clone(),
            secret: header("authorization: Bearer ").map(Into::into),
            body: serde_json::from_slice(&body).unwrap_or_default(),
        }
    }

    /// Runs `call`, and answers its one request with `answer`, byte for byte.
    fn answer(&self, answer: &str, call: impl FnOnce() -> Value) -> (Value, Request) {
        std::thread::scope(|threads| {
            let request = threads.spawn(|| {
                let mut request = self.next();
                // The app may hang up on a long answer.
                let _ = request.stream.write_all(answer.as_bytes());
                let _ = request.stream.shutdown(std::net::Shutdown::Both);
                request
            });
            (call(), request.join().unwrap())
        })
    }

    fn was_left_alone(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        let alone = self.0.accept().is_err();
        self.0.set_nonblocking(false).unwrap();
        alone
    }
}

fn http(status: u16, body: impl ToString) -> String {
    let body = body.to_string();
    format!(
        "HTTP/1.1 {status} X\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn accepted() -> String {
    http(200, json!({ "score": 0, "placings": [] }))
}

/// Ends Today's board with no words, and gives the arguments that name it.
fn daily(app: &TestApp) -> Value {
    let start = json!({ "start": { "kind": "daily" }, "replace": false });
    let game = json!({ "id": app.ok("words_start", start)["id"] });
    app.ok("quit", game.clone());
    game
}

fn send_waiting(app: &TestApp) -> Value {
    app.ok("online_send_waiting", json!({}));
    let waiting = "SELECT count(*) FROM online_submissions WHERE server IS NULL";
    let waiting: u32 = app.sql().query_row(waiting, [], |row| row.get(0)).unwrap();
    json!({ "waiting": waiting, "news": app.ok("online_news", json!({})) })
}

#[test]
fn an_address_is_checked_before_it_is_kept() {
    let app = TestApp::default();
    let set = |address| app.call("online_set_server", json!({ "address": address }));
    assert_eq!(
        set("example.org/").unwrap()["server"],
        "https://example.org"
    );
    let insecure = json!({ "kind": "address", "cause": "insecure" });
    assert_eq!(set("http://example.org"), Err(insecure));
    assert_eq!(
        app.ok("online_settings", json!({}))["server"],
        "https://example.org"
    );
    assert_eq!(set(" ").unwrap()["server"], Value::Null);
}

#[test]
fn the_player_has_one_name() {
    let app = TestApp::default();
    app.ok("set_player_name", json!({ "name": " Ada " }));
    assert_eq!(app.ok("player", json!({}))["name"], "Ada");
    let long = json!({ "name": "seventeen letters" });
    assert_eq!(app.error("set_player_name", long)["kind"], "badName");
    assert_eq!(
        app.ok("set_player_name", json!({ "name": "" }))["name"],
        Value::Null
    );
}

#[test]
fn nothing_is_sent_unasked_nor_a_game_that_no_server_would_take() {
    let app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    assert_eq!(
        app.ok("online_submission", game.clone())["delivery"]["kind"],
        "unsent"
    );
    assert_eq!(send_waiting(&app), json!({ "waiting": 0, "news": [] }));
    app.shift_date(3 * 86_400_000);
    assert_eq!(app.error("online_submit", game)["reason"], "wrongDay");
    assert!(puppet.was_left_alone());
}

#[test]
fn a_replay_of_todays_board_is_not_ranked() {
    let app = TestApp::default();
    let puppet = Puppet::serve(&app);
    app.set_time("2027-03-20T12:00[+00:00]");
    daily(&app);
    app.set_time("2027-03-10T12:00[+00:00]");
    app.ok("daily_day", json!({}));
    app.set_time("2027-03-20T12:00[+00:00]");
    assert_eq!(
        app.ok("daily_day", json!({}))["tries"]["words"]["seen"],
        true
    );
    assert_eq!(
        app.error("online_submit", daily(&app))["reason"],
        "notRanked"
    );
    assert!(puppet.was_left_alone());
}

#[test]
fn a_day_closes_by_the_servers_date_and_not_the_players() {
    let app = TestApp::default();
    app.set_time("2027-03-10T12:00[+13:00]");
    let game = daily(&app);
    let delivery = |time| {
        app.set_time(time);
        app.ok("online_submission", game.clone())["delivery"].take()
    };
    assert_eq!(delivery("2027-03-12T12:59[+13:00]")["kind"], "unsent");
    assert_eq!(delivery("2027-03-12T13:00[+13:00]")["reason"], "wrongDay");
}

#[test]
fn a_score_waits_through_nonsense_a_reset_and_a_restart_and_is_then_sent_once() {
    let mut app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    let (status, first) = puppet.answer("", || app.ok("online_submit", game.clone()));
    assert_eq!(status["delivery"]["kind"], "waiting");
    app.ok("words_reset", json!({}));
    app.restart();

    let here = puppet.0.local_addr().unwrap();
    for answer in [
        "not HTTP\r\n\r\n".into(),
        http(200, "<h1>Welcome to the hotel's Wi-Fi</h1>"),
        http(200, json!({ "score": 5, "placings": [] })),
        http(200, " ".repeat(300_000)),
        http(400, "a proxy's complaint"),
        http(404, json!({ "code": "notFound", "message": "" })),
        http(429, json!({ "code": "tooManyRequests", "message": "" })),
        http(503, ""),
        format!("HTTP/1.1 307 X\r\nlocation: http://{here}/\r\ncontent-length: 0\r\n\r\n"),
    ] {
        let (outbox, _) = puppet.answer(&answer, || send_waiting(&app));
        assert_eq!(outbox, json!({ "waiting": 1, "news": [] }), "{answer:.60}");
    }

    let (outbox, last) = puppet.answer(&accepted(), || send_waiting(&app));
    assert_eq!(outbox["news"][0]["delivery"]["kind"], "accepted");
    assert_eq!((&last.secret, &last.body), (&first.secret, &first.body));
    assert_eq!(last.body["record"]["opening"]["id"], game["id"]);
    assert_eq!(send_waiting(&app)["waiting"], 0);
    assert_eq!(
        app.ok("online_submit", game)["delivery"]["kind"],
        "accepted"
    );
    assert!(puppet.was_left_alone());
}

#[test]
fn a_refusal_is_news_until_the_player_has_been_told() {
    let mut app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    puppet.answer("", || app.ok("online_submit", game.clone()));
    let refusal = http(422, json!({ "code": "fromTheFuture", "message": "" }));
    puppet.answer(&refusal, || send_waiting(&app));
    app.restart();
    let refused = json!({ "kind": "refused", "reason": "other" });
    assert_eq!(send_waiting(&app)["news"][0]["delivery"], refused);
    app.ok("online_mark_told", game);
    assert_eq!(send_waiting(&app), json!({ "waiting": 0, "news": [] }));
    assert!(puppet.was_left_alone());
}

#[test]
fn a_server_that_hangs_holds_up_no_game() {
    let app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    std::thread::scope(|threads| {
        let submitting = threads.spawn(|| app.ok("online_submit", game));
        let mut hanging = puppet.next();
        let start = json!({ "kind": "preferred", "ruleSet": "classic" });
        app.ok("words_start", json!({ "start": start, "replace": false }));
        // Had the game waited for the request to time out, this would come too late.
        hanging.stream.write_all(accepted().as_bytes()).unwrap();
        assert_eq!(submitting.join().unwrap()["delivery"]["kind"], "accepted");
    });
}

#[test]
fn each_server_gets_a_secret_of_its_own_and_only_once_a_game_is_sent() {
    let app = TestApp::default();
    let game = daily(&app);
    let empty = http(200, json!({ "board": "blocks", "total": 0, "rows": [] }));
    let secrets = [(); 2].map(|()| {
        let puppet = Puppet::serve(&app);
        let top = json!({ "board": "blocks", "offset": 0 });
        assert_eq!(
            puppet
                .answer(&empty, || app.ok("online_page", top))
                .1
                .secret,
            None
        );
        let (_, request) = puppet.answer(&accepted(), || app.ok("online_submit", game.clone()));
        (request.secret.unwrap(), puppet)
    });
    assert_ne!(secrets[0].0, secrets[1].0);
}

#[test]
fn deleting_online_scores_drops_those_that_wait() {
    let app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    let (_, sent) = puppet.answer("", || app.ok("online_submit", game));
    let (_, deleted) = puppet.answer(&http(204, ""), || app.ok("online_delete_scores", json!({})));
    assert_eq!(
        (&*deleted.line, deleted.secret),
        ("DELETE /v1/scores HTTP/1.1", sent.secret)
    );
    assert_eq!(send_waiting(&app)["waiting"], 0);
}

#[test]
fn a_board_that_makes_no_sense_never_reaches_the_page() {
    let app = TestApp::default();
    let puppet = Puppet::serve(&app);
    let row = |rank, name: &str| json!({ "rank": rank, "name": name, "score": 1, "you": false });
    for rows in [
        vec![row(1, "a"), row(1, "b")],
        vec![row(9, "a")],
        vec![row(1, &"a".repeat(99))],
    ] {
        let answer = http(200, json!({ "board": "blocks", "total": 2, "rows": rows }));
        let top = json!({ "board": "blocks", "offset": 0 });
        assert_eq!(
            puppet.answer(&answer, || app.error("online_page", top)).0["kind"],
            "nonsense"
        );
    }
}

#[test]
fn a_game_is_sent_again_to_a_server_that_has_lost_it() {
    let app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    let (_, first) = puppet.answer(&accepted(), || app.ok("online_submit", game.clone()));
    let (status, second) = puppet.answer(&accepted(), || app.ok("online_submit_again", game));
    assert_eq!(status["delivery"]["kind"], "accepted");
    assert_eq!((second.secret, second.body), (first.secret, first.body));
}

#[test]
fn a_score_that_waits_is_tried_again_unasked_and_its_answer_is_announced() {
    let app = TestApp::default();
    let (puppet, game) = (Puppet::serve(&app), daily(&app));
    let board = json!({ "board": "blocks" });
    assert_eq!(app.ok("online_around", board), Value::Null);
    puppet.answer("", || app.ok("online_submit", game));
    let after = |ms| json!(app.pass_time(ms));
    puppet.answer("", || after(10_000));
    after(10_000);
    assert!(puppet.was_left_alone(), "the second wait is longer");
    puppet.answer(&accepted(), || after(10_000));
    assert!(app.events().contains(&json!({ "kind": "answered" })));
    after(1_000_000);
    assert!(puppet.was_left_alone());
}
