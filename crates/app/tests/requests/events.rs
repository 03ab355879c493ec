//! What the core says unasked.

use serde_json::{Value, json};

use crate::{TestApp, turn};

fn timed_game(app: &TestApp) -> Value {
    let start = json!({ "start": { "kind": "daily" }, "replace": false });
    app.ok("words_start", start)
}

/// A game of Ice Field in which the first computer is to move.
fn computers_turn(app: &TestApp) -> Value {
    let member = |control| json!({ "role": "inuit", "control": control });
    let team = [member("person"), member("computer"), member("computer")];
    let setup = json!({ "team": team, "difficulty": "easy", "tutorial": false });
    let frame = app.ok("ice_start", json!({ "setup": setup, "replace": false }));
    let act = json!({ "kind": "endTurn" });
    app.ok(
        "ice_act",
        json!({ "turn": turn(&frame), "who": 0, "act": act }),
    )
}

fn set_computers(app: &TestApp, frame: &Value, computers: &str) {
    app.ok(
        "set_computers",
        json!({ "id": frame["id"], "computers": computers }),
    );
}

/// Every write to a game fails, until the function that this gives is called.
fn refuse_writes(app: &TestApp) -> impl FnOnce() {
    let writer = app.sql();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    || drop(writer)
}

#[test]
fn a_running_clock_is_saved_and_its_end_is_announced() {
    let mut app = TestApp::default();
    let id = json!({ "id": timed_game(&app)["id"] });
    app.pass_time(60_000);
    assert_eq!(app.events(), [""; 0]);
    app.restart();
    assert!(app.ok("resume", id)["elapsedMs"].as_u64() >= Some(60_000));

    app.pass_time(120_000);
    let [event] = &app.events()[..] else {
        panic!("not one event")
    };
    assert_eq!(
        event["frame"]["status"],
        json!({ "kind": "ended", "ending": "timeUp" })
    );
    assert_eq!(
        app.ok("daily_day", json!({}))["tries"]["words"]["state"]["kind"],
        "played"
    );
}

#[test]
fn computers_move_at_their_pace_unless_held_or_paused() {
    let app = TestApp::default();
    app.ok(
        "ice_set_preferences",
        json!({ "changes": { "pace": "slow" } }),
    );
    let frame = computers_turn(&app);
    let moves_in = |ms| {
        app.pass_time(ms);
        app.events().len()
    };
    assert_eq!(moves_in(9000), 0);
    set_computers(&app, &frame, "playing");
    assert_eq!((moves_in(0), moves_in(1300), moves_in(0)), (0, 1, 0));
    app.ok("pause", json!({ "id": frame["id"] }));
    assert_eq!(moves_in(9000), 0);
    app.ok("resume", json!({ "id": frame["id"] }));
    assert_eq!(moves_in(1300), 1);
    set_computers(&app, &frame, "held");
    assert_eq!(moves_in(9000), 0);
}

#[test]
fn hurried_computers_play_up_to_a_persons_turn_and_nobody_moves_for_them() {
    let app = TestApp::default();
    let frame = computers_turn(&app);
    let theirs = json!({ "turn": turn(&frame), "who": 1, "act": { "kind": "endTurn" } });
    assert_eq!(app.error("ice_act", theirs)["kind"], "notYours");

    set_computers(&app, &frame, "hurried");
    app.pass_time(0);
    let frames: Vec<_> = app
        .events()
        .iter()
        .map(|event| event["frame"].clone())
        .collect();
    let numbers = frames.iter().map(|frame| frame["number"].as_u64().unwrap());
    assert!(frames.len() >= 2 && numbers.eq((2..).take(frames.len())));
    let last = frames.last().unwrap();
    assert_eq!(last["view"]["scene"]["current"], 0);

    let advice = app.ok("ice_suggest", json!({ "turn": turn(last) }));
    assert_eq!(advice["who"], 0);
    app.ok(
        "ice_act",
        json!({ "turn": turn(last), "who": 0, "act": { "kind": "endTurn" } }),
    );
    app.pass_time(0);
    assert_eq!(app.events(), [""; 0], "the hurry is over");
}

#[test]
fn a_computers_move_that_cannot_be_saved_is_reported_and_tried_again() {
    let app = TestApp::default();
    let frame = computers_turn(&app);
    set_computers(&app, &frame, "playing");
    let allow_writes = refuse_writes(&app);
    app.pass_time(700);
    assert_eq!(app.events()[0]["kind"], "moveFailed");
    allow_writes();
    app.pass_time(2000);
    assert!(
        app.events()
            .iter()
            .any(|event| event["frame"]["number"] == 2)
    );
}

#[test]
fn a_clock_that_cannot_be_saved_runs_on_in_silence() {
    let app = TestApp::default();
    let id = json!({ "id": timed_game(&app)["id"] });
    let allow_writes = refuse_writes(&app);
    app.pass_time(2000);
    assert_eq!(app.events(), [""; 0]);
    allow_writes();
    assert!(app.ok("look", id)["elapsedMs"].as_u64() >= Some(2000));
}

#[test]
fn a_pause_that_cannot_be_saved_holds_until_it_can() {
    let mut app = TestApp::default();
    let playing = timed_game(&app);
    let id = json!({ "id": playing["id"] });
    let allow_writes = refuse_writes(&app);
    let paused = app.ok("pause", id.clone());
    assert_eq!(paused["status"]["kind"], "paused");
    let word = json!({ "turn": turn(&paused), "path": [0, 1] });
    assert_eq!(app.error("words_submit", word)["kind"], "paused");
    assert_eq!(app.error("resume", id.clone())["kind"], "storage");
    allow_writes();
    app.pass_time(600_000);
    assert_eq!(app.ok("look", id.clone()), paused);

    let resumed = app.ok("resume", id.clone());
    assert_eq!(resumed["status"]["kind"], "playing");
    assert_eq!(resumed["number"], 2, "the pause is in the record");
    assert!(resumed["elapsedMs"].as_u64() < Some(60_000));
    app.restart();
    assert_eq!(app.ok("look", id)["view"], paused["view"]);
    assert_ne!(playing["view"], paused["view"]);
}

#[test]
fn a_new_date_and_another_copys_move_are_announced() {
    let app = TestApp::default();
    let frame = timed_game(&app);
    app.ok("pause", json!({ "id": frame["id"] }));
    app.shift_date(86_400_000);
    app.pass_time(2000);
    assert_eq!(app.events(), [json!({ "kind": "dateChanged" })]);

    let other = crate::rig::Rig::open(app.folder.path(), false, Box::new(drop));
    let resumed = other.call("resume", json!({ "id": frame["id"] })).unwrap();
    let moved = other
        .call("words_reroll", json!({ "turn": turn(&resumed) }))
        .unwrap();
    app.pass_time(2000);
    let events = app.events();
    assert_eq!(
        (&events[0]["frame"]["view"], &events[1]["kind"]),
        (&moved["view"], &json!("dataChanged"))
    );
}

#[test]
fn a_backup_is_taken_unasked_and_a_repair_is_announced() {
    let app = TestApp::default();
    timed_game(&app);
    app.pass_time(5000);
    assert!(app.ok("data_status", json!({}))["backedUpAt"].is_number());

    app.sql()
        .execute_batch("UPDATE games SET score = 9")
        .unwrap();
    app.ok("saved_games", json!({}));
    assert_eq!(app.events(), [json!({ "kind": "repaired" })]);
    assert!(app.ok("data_notice", json!({}))["setAside"].is_string());
    app.ok("data_dismiss_notice", json!({}));
    assert_eq!(app.ok("data_notice", json!({})), Value::Null);
}
