use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use adjoin_blocks::Stage;
use serde_json::{Value, json};

use crate::{TestApp, turn};

fn start(app: &TestApp, start: Value) -> Value {
    app.ok("blocks_start", json!({ "start": start, "replace": false }))
}

fn levels() -> Value {
    json!({ "kind": "fresh", "setup": { "mode": "levels" } })
}

fn puzzle() -> Value {
    json!({ "mode": "puzzle", "size": 5, "colours": 3 })
}

fn first_tap(frame: &Value) -> Value {
    let mut blocks = frame["view"]["board"]["blocks"].as_array().unwrap().iter();
    let block = blocks.find(|block| !block["target"].is_null()).unwrap();
    json!({ "turn": turn(frame), "cell": { "x": block["x"], "y": block["y"] } })
}

/// Plays a puzzle to its end, always in the same way.
fn finish(app: &TestApp, mut frame: Value) -> Value {
    while frame["view"]["phase"] == "playing" {
        frame = app.ok("blocks_tap", first_tap(&frame));
    }
    if frame["view"]["phase"] == "stuck" {
        frame = app.ok(
            "blocks_act",
            json!({ "turn": turn(&frame), "act": "finish" }),
        );
    }
    frame
}

fn scores(app: &TestApp, setup: Value) -> Vec<Value> {
    let page = json!({ "setup": setup, "page": { "offset": 0, "limit": 50 } });
    app.ok("blocks_scores", page)["rows"]
        .as_array()
        .unwrap()
        .clone()
}

fn name(app: &TestApp, name: &str) -> Result<Value, Value> {
    app.call("set_player_name", json!({ "name": name }))
}

#[test]
fn a_tap_sent_twice_counts_once() {
    let app = TestApp::default();
    let tap = first_tap(&start(&app, levels()));
    app.ok("blocks_tap", tap.clone());
    assert_eq!(app.call("blocks_tap", tap).unwrap_err()["kind"], "stale");
}

#[test]
fn a_prepared_puzzle_starts_at_once_and_only_once() {
    let app = TestApp::default();
    let setup = json!({ "mode": "puzzle", "size": 10, "colours": 4 });
    let first_step = |replace: bool| {
        let start = json!({ "start": { "kind": "fresh", "setup": setup }, "replace": replace });
        pin!(app.core.call("blocks_start", start)).poll(&mut Context::from_waker(Waker::noop()))
    };
    app.ok("blocks_prepare", json!({ "setup": setup }));
    app.pass_time(0);

    let other = start(&app, json!({ "kind": "fresh", "setup": puzzle() }));
    assert_eq!(other["view"]["setup"], puzzle());
    app.ok("blocks_tap", first_tap(&other));
    // It outlasts the question about that game.
    assert!(matches!(first_step(false), Poll::Ready(Err(error)) if error["kind"] == "savedGame"));
    assert!(matches!(first_step(true), Poll::Ready(Ok(_))));
    assert!(first_step(true).is_pending());
}

#[test]
fn a_new_game_never_replaces_a_saved_one_unasked() {
    let mut app = TestApp::default();
    let played = app.ok("blocks_tap", first_tap(&start(&app, levels())));
    app.restart();
    let again = app.call(
        "blocks_start",
        json!({ "start": levels(), "replace": false }),
    );
    assert_eq!(again.unwrap_err()["kind"], "savedGame");
    start(&app, json!({ "kind": "fresh", "setup": puzzle() }));
    start(
        &app,
        json!({ "kind": "fresh", "setup": { "mode": "tutorial" } }),
    );
    assert_eq!(
        app.ok("resume", json!({ "id": played["id"] }))["view"],
        played["view"]
    );

    app.ok(
        "blocks_start",
        json!({ "start": levels(), "replace": true }),
    );
    assert!(scores(&app, json!({ "mode": "levels" })).is_empty());
}

#[test]
fn ties_go_to_the_earlier_score_and_each_keeps_its_name() {
    let mut app = TestApp::default();
    name(&app, "'; --<b>").unwrap();
    let first = finish(
        &app,
        start(&app, json!({ "kind": "fresh", "setup": puzzle() })),
    );
    name(&app, "Später").unwrap();
    let second = finish(
        &app,
        start(
            &app,
            json!({ "kind": "code", "code": first["view"]["code"] }),
        ),
    );
    app.restart();
    app.ok("resume", json!({ "id": second["id"] }));

    let rows = scores(&app, puzzle());
    let listed = Vec::from_iter(rows.iter().map(|row| json!([row["player"], row["score"]])));
    let score = &first["view"]["score"];
    assert_eq!(
        listed,
        [json!(["'; --<b>", score]), json!(["Später", score])]
    );
    let place = app.ok("blocks_place", json!({ "id": second["id"] }));
    assert_eq!(place, json!({ "rank": 2, "of": 2, "best": score }));
    assert!(rows.iter().all(|row| row["code"] == first["view"]["code"]));
    assert!(scores(&app, json!({ "mode": "puzzle", "size": 5, "colours": 4 })).is_empty());
}

#[test]
fn a_code_goes_on_with_its_own_puzzle_and_asks_before_it_replaces_another() {
    let mut app = TestApp::default();
    let starting =
        |code, replace| json!({ "start": { "kind": "code", "code": code }, "replace": replace });
    let (own, other) = ("06Y3-E7ZG-020T", "1DXB-DYXW-0FTQ");
    let first = app.ok("blocks_start", starting(own, false));
    let moved = app.ok("blocks_tap", first_tap(&first));
    app.restart();
    assert_eq!(
        app.error("blocks_start", starting(other, false))["kind"],
        "savedGame"
    );
    let again = app.ok("blocks_start", starting(own, false));
    for part in ["id", "status", "view"] {
        assert_eq!(again[part], moved[part]);
    }
    assert_eq!(
        app.ok("blocks_start", starting(own, true))["view"],
        first["view"]
    );
}

#[test]
fn reset_clears_the_scores_and_nothing_else() {
    let app = TestApp::default();
    name(&app, "Kept").unwrap();
    finish(
        &app,
        start(&app, json!({ "kind": "fresh", "setup": puzzle() })),
    );
    let saved = start(&app, levels());
    app.ok("blocks_reset", json!({}));
    assert!(scores(&app, puzzle()).is_empty());
    assert_eq!(app.ok("saved_games", json!({}))[0]["id"], saved["id"]);
    assert_eq!(app.ok("player", json!({}))["name"], "Kept");
}

#[test]
fn a_cancel_before_a_hint_leaves_it_alone_and_the_score_is_marked_assisted() {
    let app = TestApp::default();
    let frame = start(&app, json!({ "kind": "fresh", "setup": puzzle() }));
    app.ok("blocks_cancel", json!({}));
    finish(&app, app.ok("blocks_hint", json!({ "turn": turn(&frame) })));
    assert_eq!(scores(&app, puzzle())[0]["assisted"], true);
}

#[test]
fn a_name_is_cleaned_of_what_cant_be_seen() {
    let app = TestApp::default();
    let cleaned = name(&app, "\u{202E}A\u{200B}da\u{2028}L").unwrap();
    assert_eq!(cleaned["name"], "Ada L");
    for unseen in ["\u{200B}", "\u{3164}"] {
        assert_eq!(name(&app, unseen).unwrap_err()["kind"], "badName");
    }
    assert_eq!(app.ok("player", json!({}))["name"], "Ada L");
}

#[test]
fn a_name_is_one_to_sixteen_characters_as_a_reader_counts_them() {
    let app = TestApp::default();
    for good in [
        "李",
        "👩‍👩‍👧".repeat(16).as_str(),
        "مريم",
        "e\u{301}".repeat(16).as_str(),
    ] {
        assert_eq!(name(&app, good).unwrap()["name"], good);
    }
    for blank in ["", " "] {
        assert_eq!(name(&app, blank).unwrap()["name"], Value::Null);
    }
    for bad in [
        "a\nb",
        &"x".repeat(17),
        &format!("e{}", "\u{301}".repeat(999)),
    ] {
        assert_eq!(name(&app, bad).unwrap_err()["kind"], "badName");
    }
}

/// Plays the levels to game over, always on the first group.
pub fn finish_levels(app: &TestApp) -> Value {
    let mut frame = start(app, levels());
    while frame["view"]["phase"] != "over" {
        frame = if frame["view"]["phase"] == "passed" {
            app.ok(
                "blocks_act",
                json!({ "turn": turn(&frame), "act": "nextLevel" }),
            )
        } else {
            app.ok("blocks_tap", first_tap(&frame))
        };
    }
    frame
}

#[test]
fn the_totals_keep_puzzles_and_levels_apart() {
    let app = TestApp::default();
    let puzzle = finish(
        &app,
        start(&app, json!({ "kind": "fresh", "setup": puzzle() })),
    );
    let at_par = u8::from(puzzle["view"]["score"].as_u64() >= puzzle["view"]["par"].as_u64());
    let totals = |score: Value, level: Value| json!({ "bestScore": score, "furthestLevel": level, "puzzles": 1, "puzzlesAtPar": at_par, "stars": 0, "bestEndless": null, "furthestEndless": null });
    assert_eq!(
        app.ok("blocks_totals", json!({})),
        totals(Value::Null, Value::Null)
    );

    let levels = &finish_levels(&app)["view"];
    let both = totals(levels["score"].clone(), levels["level"].clone());
    assert_eq!(app.ok("blocks_totals", json!({})), both);
}

#[test]
fn other_requests_are_answered_during_a_hint_and_one_of_them_cancels_it() {
    let app = TestApp::default();
    let frame = start(&app, levels());
    let mut hint = pin!(
        app.core
            .call("blocks_hint", json!({ "turn": turn(&frame) }))
    );
    let mut step = || hint.as_mut().poll(&mut Context::from_waker(Waker::noop()));
    assert!(step().is_pending());
    app.ok("blocks_totals", json!({}));
    assert!(step().is_pending());
    app.ok("blocks_cancel", json!({}));
    assert_eq!(step(), Poll::Ready(Err(json!({ "kind": "cancelled" }))));
}

/// Plays the first `taps` of a level's stored line.
fn adventure(app: &TestApp, level: usize, taps: usize) -> Value {
    let setup = json!({ "mode": "adventure", "level": level });
    let mut frame = start(app, json!({ "kind": "fresh", "setup": setup }));
    for cell in Stage::all()[level - 1].line.iter().take(taps) {
        frame = app.ok("blocks_tap", json!({ "turn": turn(&frame), "cell": cell }));
    }
    frame
}

#[test]
fn stars_open_the_map_and_outlast_a_reset_and_a_restart() {
    let mut app = TestApp::default();
    let open = |app: &TestApp| {
        let map = app.ok("blocks_map", json!({}));
        let open = map
            .as_array()
            .unwrap()
            .iter()
            .filter(|level| level["open"] == true);
        Vec::from_iter(open.map(|level| {
            (
                level["level"].as_u64().unwrap(),
                level["best"]["stars"].as_u64(),
            )
        }))
    };
    assert_eq!(open(&app), [(1, None), (2, None)]);
    app.ok("quit", json!({ "id": adventure(&app, 2, 0)["id"] }));
    assert_eq!(open(&app), [(1, None), (2, None)]);

    adventure(&app, 2, usize::MAX);
    adventure(&app, 40, usize::MAX);
    app.ok("blocks_reset", json!({}));
    app.restart();
    assert_eq!(
        open(&app),
        [(1, None), (2, Some(3)), (3, None), (40, Some(3))]
    );
    let totals = app.ok("blocks_totals", json!({}));
    assert_eq!(
        (&totals["stars"], &totals["bestScore"]),
        (&json!(6), &Value::Null)
    );
}

#[test]
fn a_boost_is_saved_with_its_game() {
    let mut app = TestApp::default();
    let mut frame = adventure(&app, 21, 0);
    let mut line = Stage::all()[20].line.iter();
    while frame["view"]["boosts"]["drop"] == 0 {
        frame = app.ok(
            "blocks_tap",
            json!({ "turn": turn(&frame), "cell": line.next().unwrap() }),
        );
    }
    let boost =
        json!({ "turn": turn(&frame), "cell": { "x": 0, "y": 0 }, "boost": { "kind": "drop" } });
    let dropped = app.ok("blocks_boost", boost);
    assert_eq!(dropped["view"]["boosts"]["drop"], 0);
    app.restart();
    assert_eq!(
        app.ok("resume", json!({ "id": frame["id"] }))["view"],
        dropped["view"]
    );
}

#[test]
fn the_daily_board_has_one_try_and_its_result_outlasts_a_reset() {
    let app = TestApp::default();
    let today = json!({ "kind": "daily", "day": null });
    let ended = finish(&app, start(&app, today.clone()));
    app.ok("blocks_reset", json!({}));
    let result = app.ok("daily_result", json!({ "id": ended["id"] }));
    assert_eq!(result["outcome"]["score"], ended["view"]["score"]);
    assert_eq!(app.ok("daily_day", json!({ "day": null }))["streak"], 1);
    for again in [
        today,
        json!({ "kind": "fresh", "setup": ended["view"]["setup"] }),
    ] {
        assert!(
            app.call("blocks_start", json!({ "start": again, "replace": true }))
                .is_err()
        );
    }
}

#[test]
fn an_export_carries_stars_a_daily_result_and_a_saved_run() {
    let (here, there) = (TestApp::default(), TestApp::default());
    adventure(&here, 60, usize::MAX);
    finish(&here, start(&here, json!({ "kind": "daily", "day": null })));
    let run = start(
        &here,
        json!({ "kind": "fresh", "setup": { "mode": "endless" } }),
    );
    let run = here.ok("blocks_tap", first_tap(&run));

    here.ok("data_export", json!({ "sheet": null }));
    let [from, to] = [&here, &there].map(|app| app.folder.path().join("chosen-file"));
    std::fs::copy(from, to).unwrap();
    assert_eq!(there.ok("data_import", json!({}))["added"], 3);
    for (request, arguments) in [
        ("blocks_map", json!({})),
        ("daily_day", json!({ "day": null })),
    ] {
        assert_eq!(
            there.ok(request, arguments.clone()),
            here.ok(request, arguments)
        );
    }
    assert_eq!(
        there.ok("resume", json!({ "id": run["id"] }))["view"],
        run["view"]
    );
}
