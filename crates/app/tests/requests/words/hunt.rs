//! Hunt and Rush, through the app: saving, dailies, records, codes and export.

use std::fs;

use adjoin_letters::Found;
use serde_json::{Value, json};

use super::*;

fn targets(frame: &Value) -> Vec<Found> {
    let mut words = words(frame);
    words.retain(|found| found.word.len() >= 4);
    words
}

fn find_all(app: &TestApp, frame: &Value, words: &[Found]) -> Value {
    words.iter().fold(frame.clone(), |frame, found| {
        app.ok(
            "words_submit",
            json!({ "turn": turn(&frame), "path": found.path }),
        )
    })
}

fn preferred(rule_set: &str) -> Value {
    starting(json!({ "kind": "preferred", "ruleSet": rule_set }))
}

fn daily(hunt: bool, day: Option<&str>) -> Value {
    starting(json!({ "kind": "daily", "hunt": hunt, "day": day }))
}

#[test]
fn a_hunt_is_left_resumed_and_finished() {
    let mut app = TestApp::default();
    let frame = app.ok("words_start", preferred("hunt"));
    let targets = targets(&frame);
    let frame = find_all(&app, &frame, &targets[..5]);
    let left = app.ok(
        "words_hint",
        json!({ "turn": turn(&frame), "length": null }),
    );

    app.restart();
    let saved = &app.ok("saved_games", json!({}))[0];
    assert_eq!(
        saved["progress"],
        json!({ "score": 5, "stage": targets.len() })
    );
    let resumed = app.ok("resume", id(&frame));
    assert_eq!(resumed["view"], left["view"]);

    let ended = find_all(&app, &resumed, &targets[5..]);
    assert_eq!(ended["status"]["ending"], "finished");
    let row = &records(&app, json!({ "ruleSet": "hunt", "size": 3 }))[0];
    assert_eq!(
        json!([
            row["rank"],
            row["list"],
            row["commonFound"],
            row["commonTotal"]
        ]),
        json!(["master", "en-2", targets.len(), targets.len()])
    );
}

#[test]
fn the_daily_hunt_has_one_try_stays_hidden_and_can_be_played_late() {
    let [app, friend] = [(); 2].map(|()| TestApp::default());
    app.set_time("2027-03-10T12:00[+00:00]");
    friend.set_time("2027-03-10T12:00[+00:00]");
    let frame = app.ok("words_start", daily(true, None));
    let letters = json!({ "letters": board(&frame) });
    assert_eq!(
        app.error("words_solve", letters.clone())["wait"],
        "unfinished"
    );
    assert_eq!(
        friend.error("words_solve", letters.clone())["wait"],
        "today"
    );

    // None of the other three is in its way.
    for (hunt, day) in [
        (false, None),
        (true, Some("2027-03-01")),
        (false, Some("2027-03-01")),
    ] {
        app.ok("words_start", daily(hunt, day));
    }
    let targets = targets(&frame);
    find_all(&app, &app.ok("resume", id(&frame)), &targets);
    let total = targets.len();
    assert_eq!(
        app.ok("daily_result", id(&frame))["outcome"],
        json!({ "kind": "hunt", "found": total, "total": total, "hints": 0 })
    );
    assert_eq!(
        app.error("words_start", daily(true, None))["kind"],
        "dailyPlayed"
    );
    app.ok("words_solve", letters);

    let code = json!({ "text": app.ok("words_detail", id(&frame))["challenge"] });
    assert_eq!(
        friend.ok("words_invitation", code)["admission"],
        json!({ "kind": "daily", "date": "2027-03-10", "hunt": true, "wait": "today" })
    );
    friend.set_time("2027-03-20T12:00[+00:00]");
    let late = finish(&friend, daily(true, Some("2027-03-10")), 0);
    assert_eq!(board(&late), board(&frame));
    assert_eq!(friend.ok("daily_result", id(&late))["late"], true);
}

#[test]
fn a_challenge_is_known_while_it_is_in_progress_and_no_other_is_taken_for_it() {
    let [app, friend] = [(); 2].map(|()| TestApp::default());
    let [first, second] = [(); 2].map(|()| {
        let game = app.ok("words_start", preferred("hunt"));
        find_all(&app, &game, &targets(&game)[..1]);
        app.ok("quit", id(&game));
        app.ok("words_detail", id(&game))["challenge"].clone()
    });
    let admission =
        |code: &Value| friend.ok("words_invitation", json!({ "text": code }))["admission"].clone();
    friend.ok("quit", id(&friend.ok("words_start", accepting(&first))));
    let game = friend.ok("words_start", accepting(&second));
    assert_eq!(admission(&first)["kind"], "replay");
    assert_eq!(
        admission(&second),
        json!({ "kind": "inProgress", "id": game["id"] })
    );
    friend.ok("quit", id(&game));
    assert_eq!(admission(&second)["kind"], "replay");
}

#[test]
fn hunt_and_rush_travel_by_code_and_by_export() {
    let [app, friend, other] = [(); 3].map(|()| TestApp::default());
    for rule_set in ["hunt", "rush"] {
        let first = app.ok("words_start", preferred(rule_set));
        find_all(&app, &first, &targets(&first)[..4]);
        app.ok("quit", id(&first));
        let theirs = friend.ok("words_start", rematch(&app, &first));
        for part in ["grid", "hunt", "rush", "goal"] {
            assert_eq!(theirs["view"][part], first["view"][part]);
        }
        friend.ok("quit", id(&theirs));
    }
    let file = |app: &TestApp| app.folder.path().join("chosen-file");
    app.ok("data_export", json!({ "sheet": null }));
    fs::copy(file(&app), file(&other)).unwrap();
    assert_eq!(other.ok("data_import", json!({}))["added"], 2);
    assert_eq!(records(&other, json!({})), records(&app, json!({})));

    other.ok("data_export", json!({ "sheet": "wordsRecords" }));
    let sheet = fs::read_to_string(file(&other)).unwrap();
    for cell in [
        "\"Hunt\"",
        "\"Rush\"",
        "\"Rank\",\"List version\"",
        ",2,\"en\"\r\n",
    ] {
        assert!(sheet.contains(cell), "{sheet}");
    }
}

#[test]
fn a_released_code_is_played_with_the_first_list_and_passed_on_with_it() {
    let app = TestApp::default();
    let game = finish(&app, accepting(&json!("ADJ1-01J3J-Z9J6G-M03J3-PPA")), 1);
    let detail = app.ok("words_detail", id(&game));
    assert_eq!(detail["summary"]["list"], "en-1");
    assert!(detail["challenge"].as_str().unwrap().starts_with("ADJ1-"));
}
