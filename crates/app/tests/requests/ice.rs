use serde_json::{Value, json};

use crate::{TestApp, turn};

fn starting(size: usize) -> Value {
    let team = vec![json!({ "role": "inuit", "control": "person" }); size];
    let setup = json!({ "team": team, "difficulty": "easy", "tutorial": false });
    json!({ "setup": setup, "replace": true })
}

#[test]
fn a_broken_rule_is_named_and_changes_nothing() {
    let app = TestApp::default();
    let frame = app.ok("ice_start", starting(3));
    let id = json!({ "id": frame["id"] });
    let chart = &frame["view"]["scene"]["chart"];
    let start = chart["start"].as_u64().unwrap();
    let beside = chart["shapes"][start as usize]["neighbours"]
        .as_array()
        .unwrap();
    let far = (0..).find(|&floe| floe != start && !beside.contains(&json!(floe)));
    let acting = |who, act| json!({ "turn": turn(&frame), "who": who, "act": act });

    for (command, arguments, code) in [
        ("ice_start", starting(2), "teamSize"),
        ("ice_start", starting(11), "teamSize"),
        (
            "ice_act",
            acting(0, json!({ "kind": "move", "floe": far })),
            "notAdjacent",
        ),
        (
            "ice_act",
            acting(1, json!({ "kind": "endTurn" })),
            "outOfTurn",
        ),
        ("ice_act", acting(0, json!({ "kind": "fly" })), "badRequest"),
    ] {
        assert_eq!(app.error(command, arguments)["kind"], code);
    }
    let now = app.ok("look", id.clone());
    assert_eq!(
        (&now["number"], &now["view"]),
        (&frame["number"], &frame["view"])
    );

    app.ok("quit", id);
    let late = acting(0, json!({ "kind": "endTurn" }));
    assert_eq!(app.error("ice_act", late)["kind"], "over");
}

fn act(app: &TestApp, frame: &Value, act: &Value) -> Value {
    let who = &frame["view"]["scene"]["current"];
    app.ok(
        "ice_act",
        json!({ "turn": turn(frame), "who": who, "act": act }),
    )
}

/// Takes every suggestion, in a game with no computer teammates.
fn follow_advice(app: &TestApp, mut frame: Value) -> Value {
    while frame["status"]["kind"] == "playing" {
        let advice = app.ok("ice_suggest", json!({ "turn": turn(&frame) }));
        frame = act(app, &frame, &advice["act"]);
    }
    frame
}

fn history(app: &TestApp) -> Value {
    let page = json!({ "page": { "offset": 0, "limit": 10 } });
    app.ok("ice_history", page)["rows"].take()
}

#[test]
fn an_expedition_keeps_its_best_medal_apart_from_free_play() {
    let app = TestApp::default();
    let free = app.ok("ice_start", starting(3));
    let set_out = |number| json!({ "number": number, "replace": false });
    let won = follow_advice(&app, app.ok("ice_start_expedition", set_out(2)));
    assert_eq!(won["view"]["medal"], "silver");

    let mut lost = app.ok("ice_start_expedition", set_out(2));
    assert_eq!(
        app.error("ice_start_expedition", set_out(1))["kind"],
        "savedGame"
    );
    while lost["status"]["kind"] == "playing" {
        lost = act(&app, &lost, &json!({ "kind": "endTurn" }));
    }
    let losing_step = |frame: &Value| app.ok("ice_losing_step", json!({ "id": frame["id"] }));
    assert_eq!(losing_step(&lost)["mistake"]["kind"], "exposure");
    assert_eq!(losing_step(&won), Value::Null);

    let all = app.ok("ice_expeditions", json!({}));
    assert_eq!(
        (&all[1]["medal"], &all[1]["tries"]),
        (&json!("silver"), &json!(2))
    );
    assert_eq!(all[0]["medal"], Value::Null);
    assert_eq!(history(&app)[0]["expedition"], 2);
    assert_eq!(app.ok("ice_standings", json!({})), json!([]));
    assert_eq!(app.ok("saved_games", json!({}))[0]["id"], free["id"]);

    let end = app.ok("ice_gold_line", json!({ "number": 2, "step": 1000 }));
    assert_eq!(end["view"]["medal"], "gold");
    assert_eq!(
        app.error("ice_start_expedition", set_out(13))["kind"],
        "noSuchExpedition"
    );
}

#[test]
fn a_code_opens_the_same_field_on_another_device_and_a_cut_one_changes_nothing() {
    let (sender, friend) = (TestApp::default(), TestApp::default());
    let earlier = sender.ok("ice_start", starting(3));
    let sent = sender.ok("ice_start", starting(5));
    let code = sent["view"]["code"].as_str().unwrap();
    let setup = friend.ok("ice_read_code", json!({ "code": code }));
    assert_eq!(setup, starting(5)["setup"]);
    let opened = friend.ok("ice_start_code", json!({ "code": code, "replace": false }));
    assert_eq!(opened["view"], sent["view"]);
    let again = friend.ok("ice_start_code", json!({ "code": code, "replace": false }));
    assert_eq!(again["id"], opened["id"]);
    let other = json!({ "code": earlier["view"]["code"], "replace": false });
    assert_eq!(friend.error("ice_start_code", other)["kind"], "savedGame");

    let cut = json!({ "code": code[..code.len() - 2], "replace": true });
    assert_eq!(friend.error("ice_start_code", cut)["kind"], "badCode");
    assert_eq!(friend.ok("saved_games", json!({}))[0]["id"], opened["id"]);
}

#[test]
fn the_daily_field_has_one_try_and_a_suggestion_marks_it_assisted() {
    let app = TestApp::default();
    let today = json!({ "day": null, "replace": true });
    let frame = app.ok("ice_start_daily", today.clone());
    let mut setup = starting(3);
    setup["setup"]["occasion"] = frame["view"]["occasion"].clone();
    assert_eq!(app.error("ice_start", setup)["kind"], "givenTeam");
    let asking = json!({ "turn": turn(&frame) });
    assert_eq!(app.error("ice_suggest", asking)["kind"], "notNoted");

    let ended = follow_advice(&app, act(&app, &frame, &json!({ "kind": "consult" })));
    let result = app.ok("daily_result", json!({ "id": ended["id"] }));
    assert_eq!(result["outcome"]["assisted"], true);
    assert_eq!(result["outcome"]["rounds"], ended["view"]["scene"]["round"]);
    assert_eq!(history(&app)[0]["day"], result["date"]);
    assert_eq!(app.error("ice_start_daily", today)["kind"], "over");
    assert_eq!(app.ok("daily_day", json!({ "day": null }))["streak"], 1);
}

#[test]
fn an_earlier_days_field_is_late_and_spares_todays_even_if_given_up_unplayed() {
    let app = TestApp::default();
    let start = |day: Value| app.ok("ice_start_daily", json!({ "day": day, "replace": false }));
    let (today, late) = (start(Value::Null), start(json!("2026-01-05")));
    app.ok("quit", json!({ "id": late["id"] }));
    assert_eq!(
        app.ok("daily_result", json!({ "id": late["id"] }))["late"],
        true
    );
    assert_eq!(app.ok("saved_games", json!({}))[0]["id"], today["id"]);
    for day in ["9999-01-01", "soon"] {
        let refused = app.error("ice_start_daily", json!({ "day": day, "replace": true }));
        assert_eq!(refused["kind"], "badRequest");
    }
}
