//! Today's board, challenges and practice.

use serde_json::{Value, json};

use super::*;

fn daily() -> Value {
    starting(json!({ "kind": "daily" }))
}

#[test]
fn todays_board_is_the_same_on_any_device_whatever_its_settings() {
    let [here, there] = [(); 2].map(|()| TestApp::default());
    let changes = json!({ "size": 8, "minutes": 1, "helpFade": true });
    there.ok("words_set_preferences", json!({ "changes": changes }));
    assert_eq!(
        here.ok("words_start", daily())["view"],
        there.ok("words_start", daily())["view"]
    );
}

#[test]
fn the_daily_attempt_counts_once_the_board_is_shown_even_if_its_record_goes() {
    let mut app = TestApp::default();
    let frame = app.ok("words_start", daily());
    app.restart();
    let again = json!({ "start": { "kind": "daily" }, "replace": true });
    assert_eq!(
        app.error("words_start", again.clone())["code"],
        "dailyPlayed"
    );

    app.ok("words_quit", id(&frame));
    assert_eq!(app.ok("daily", json!({}))["state"]["score"], 0);
    app.ok("words_delete", id(&frame));
    app.ok("words_reset", json!({}));
    assert_eq!(app.error("words_start", again)["code"], "dailyPlayed");
}

#[test]
fn a_streak_grows_by_the_day_and_breaks_on_a_day_missed() {
    let app = TestApp::default();
    let streak = || app.ok("daily", json!({}))["streak"].clone();
    for day in 0..3 {
        assert_eq!(streak(), day);
        finish(&app, daily(), 0);
        assert_eq!(streak(), day + 1);
        app.shift_date(DAY_MS);
    }
    app.shift_date(DAY_MS);
    assert_eq!(streak(), 0);
}

#[test]
fn todays_board_cant_be_solved_or_rehearsed_until_its_attempt_ends() {
    let friend = TestApp::default();
    let theirs = finish(&friend, daily(), 1);
    let code = friend.ok("words_detail", id(&theirs))["challenge"].clone();
    let letters = board(&theirs).to_string();
    let turned: String = letters.chars().rev().collect();

    let app = TestApp::default();
    let refused = || {
        for letters in [&letters, &turned] {
            let error = app.error("words_solve", json!({ "letters": letters }));
            assert_eq!(error["code"], "dailyFirst");
        }
        let challenge = starting(json!({ "kind": "challenge", "text": code }));
        assert_eq!(app.error("words_start", challenge)["code"], "dailyFirst");
    };
    refused();
    let frame = app.ok("words_start", daily());
    refused();
    app.shift_date(DAY_MS);
    refused();
    app.ok("words_quit", id(&frame));
    assert_ne!(
        app.ok("words_solve", json!({ "letters": letters }))["words"],
        json!([])
    );
}

#[test]
fn a_challenge_deals_a_friend_the_same_game_re_rolls_too() {
    let [app, friend] = [(); 2].map(|()| TestApp::default());
    let first = play(&app, &app.ok("words_start", choosing(classic(5, 2))), 4);
    let second = app.ok("words_reroll", json!({ "turn": turn(&first) }));
    app.ok("words_quit", id(&first));
    let code = app.ok("words_detail", id(&first))["challenge"].clone();
    let text = format!("Beat this in Adjoin: {} good luck", code.as_str().unwrap());

    let theirs = friend.ok(
        "words_start",
        starting(json!({ "kind": "challenge", "text": text })),
    );
    assert_eq!(board(&theirs), board(&first));
    assert_eq!(theirs["view"]["rules"], first["view"]["rules"]);
    assert_eq!(
        theirs["view"]["setup"]["occasion"]["score"],
        second["view"]["score"]
    );
    let rolled = friend.ok("words_reroll", json!({ "turn": turn(&theirs) }));
    assert_eq!(board(&rolled), board(&second));
}

#[test]
fn practice_deals_a_board_that_holds_several_of_the_most_missed_words() {
    let app = TestApp::default();
    let practice = starting(json!({ "kind": "practice" }));
    assert_eq!(
        app.error("words_start", practice.clone())["code"],
        "nothingToPractise"
    );
    finish(&app, choosing(classic(5, 3)), 1);

    let missed = app.ok("words_missed", json!({}));
    let frame = app.ok("words_start", practice);
    let missed = missed.as_array().unwrap().iter();
    let held = missed.filter(|row| board(&frame).trace(row["word"].as_str().unwrap()).is_some());
    let targets = frame["view"]["toPractise"].as_u64().unwrap();
    assert!((3..=held.count() as u64).contains(&targets));
}
