//! What the daily games share. Travel and wrong clocks are tried on the timed board, in `words`.

use serde_json::{Value, json};

use crate::TestApp;

/// Today is 10 March 2027.
const YESTERDAY: &str = "2027-03-09";

/// The request that starts each daily game of a day.
fn starts(day: Option<&str>) -> [(&'static str, &'static str, Value); 4] {
    let start =
        |hunt| json!({ "start": { "kind": "daily", "hunt": hunt, "day": day }, "replace": false });
    let blocks = json!({ "start": { "kind": "daily", "day": day }, "replace": false });
    [
        ("hunt", "words_start", start(true)),
        ("words", "words_start", start(false)),
        ("blocks", "blocks_start", blocks),
        (
            "ice",
            "ice_start_daily",
            json!({ "day": day, "replace": false }),
        ),
    ]
}

fn id(frame: &Value) -> Value {
    json!({ "id": frame["id"] })
}

#[test]
fn any_daily_game_keeps_the_one_streak_and_has_one_try_and_its_own_leaderboard() {
    let app = TestApp::default();
    let boards = [
        "hunt-2027-03-10",
        "daily-2027-03-11",
        "blocks-2027-03-12",
        "ice-2027-03-13",
    ];
    for (days, ((kind, request, start), board)) in (1..).zip(starts(None).into_iter().zip(boards)) {
        let game = id(&app.ok(request, start.clone()));
        app.ok("quit", game.clone());
        assert_eq!(app.ok("daily_day", json!({}))["streak"], days);
        assert_eq!(
            app.ok("daily_result", game.clone())["outcome"]["kind"],
            kind
        );
        assert_eq!(app.ok("online_submission", game)["board"], board);
        app.error(request, start);
        app.shift_date(86_400_000);
    }
}

#[test]
fn a_late_game_leaves_todays_alone_and_counts_for_no_streak_or_leaderboard() {
    let app = TestApp::default();
    for (today, late) in starts(None).into_iter().zip(starts(Some(YESTERDAY))) {
        let (kind, request, start) = today;
        app.ok(request, start);
        let game = id(&app.ok(request, late.2));
        app.ok("quit", game.clone());
        assert_eq!(app.ok("daily_result", game.clone())["late"], true, "{kind}");
        assert_eq!(app.error("online_submission", game)["reason"], "notRanked");
        let today = app.ok("daily_day", json!({}));
        assert_eq!(today["tries"][kind]["state"]["kind"], "inProgress");
        assert_eq!((&today["streak"], &today["best"]), (&json!(1), &json!(1)));
    }
}

#[test]
fn no_game_starts_for_a_day_to_come_or_before_the_first() {
    let app = TestApp::default();
    for day in ["2027-03-11", "2025-12-31"] {
        for (_, request, start) in starts(Some(day)) {
            app.error(request, start);
        }
    }
    assert_eq!(app.ok("saved_games", json!({})), json!([]));
    for day in ["", "2027-03", "20270309", "2027-02-30", "2025-12-31"] {
        assert_eq!(
            app.error("daily_day", json!({ "day": day }))["kind"],
            "noSuchDay"
        );
    }
}
