//! Today's board: its one try, its streak, and keeping it unseen.

use adjoin_game::Seed;
use adjoin_words::{Challenge, Choice, Timing, daily};
use jiff::civil::date;
use serde_json::{Value, json};

use super::*;

const NOON: &str = "2027-03-10T12:00[+00:00]";
/// The same moment as [`NOON`], where it is already the next day.
const A_DAY_AHEAD: &str = "2027-03-11T01:00[+13:00]";

fn at(time: &str) -> TestApp {
    let app = TestApp::default();
    app.set_time(time);
    app
}

fn daily() -> Value {
    starting(json!({ "kind": "daily" }))
}

/// The timed board, with the streak.
fn today(app: &TestApp) -> Value {
    let day = app.ok("daily_day", json!({}));
    let mut timed = day["tries"]["words"].clone();
    timed["streak"] = day["streak"].clone();
    timed
}

/// Plays the board of each of these days of March at noon, in one zone.
fn play_days(app: &TestApp, days: impl IntoIterator<Item = u8>, zone: &str) {
    for day in days {
        app.set_time(&format!("2027-03-{day:02}T12:00[{zone}]"));
        finish(app, daily(), 0);
    }
}

fn streak_at(app: &TestApp, time: &str) -> Value {
    app.set_time(time);
    today(app)["streak"].clone()
}

fn code(choice: Choice, seed: Seed) -> Value {
    let score = 10;
    json!(
        Challenge {
            choice,
            lexicon: adjoin_letters::Lexicon::LATEST,
            seed,
            score
        }
        .to_string()
    )
}

/// The code of a day in March.
fn daily_code(day: i8) -> Value {
    let date = date(2027, 3, day);
    code(daily::setup(date).choice, daily::seed(date))
}

/// The letters of a day in March, after some re-rolls.
fn letters(day: i8, rerolls: u32) -> String {
    let date = date(2027, 3, day);
    let rules = daily::setup(date).rules().unwrap();
    rules
        .deal(daily::seed(date), rerolls)
        .unwrap()
        .board
        .to_string()
}

fn waiting(wait: &str) -> Value {
    json!({ "kind": "dailyFirst", "wait": wait })
}

fn admission(app: &TestApp, code: &Value) -> Value {
    app.ok("words_invitation", json!({ "text": code }))["admission"].clone()
}

fn export(app: &TestApp) -> Vec<u8> {
    app.ok("data_export", json!({ "sheet": null }));
    std::fs::read(app.folder.path().join("chosen-file")).unwrap()
}

fn import(app: &TestApp, file: &[u8]) {
    std::fs::write(app.folder.path().join("chosen-file"), file).unwrap();
    app.ok("data_import", json!({}));
}

#[test]
fn todays_board_is_the_same_on_any_device_whatever_its_settings() {
    let [here, there] = [NOON, "2027-03-10T00:30[+13:00]"].map(at);
    let changes = json!({ "size": 8, "minutes": 1, "helpFade": true });
    there.ok("words_set_preferences", json!({ "changes": changes }));
    assert_eq!(
        here.ok("words_start", daily())["view"],
        there.ok("words_start", daily())["view"]
    );
}

#[test]
fn the_attempt_counts_once_the_board_is_shown_even_if_its_record_goes() {
    let mut app = at(NOON);
    let frame = app.ok("words_start", daily());
    app.restart();
    app.set_time(NOON);
    let again = json!({ "start": { "kind": "daily" }, "replace": true });
    assert_eq!(
        app.error("words_start", again.clone())["kind"],
        "dailyPlayed"
    );

    app.ok("quit", id(&frame));
    assert_eq!(today(&app)["state"]["outcome"]["score"], 0);
    app.ok("words_delete", id(&frame));
    app.ok("words_reset", json!({}));
    assert_eq!(app.error("words_start", again)["kind"], "dailyPlayed");
}

#[test]
fn a_streak_grows_by_the_day_and_breaks_on_a_day_missed() {
    let app = at(NOON);
    for day in 0..3 {
        assert_eq!(today(&app)["streak"], day);
        let game = finish(&app, daily(), 0);
        assert_eq!(app.ok("daily_result", id(&game))["late"], false);
        assert_eq!(today(&app)["streak"], day + 1);
        app.shift_date(DAY_MS);
    }
    app.shift_date(DAY_MS);
    assert_eq!(today(&app)["streak"], 0);
    assert_eq!(app.ok("daily_day", json!({}))["best"], 3);
    let month = app.ok("daily_month", json!({ "day": "2027-03-31" }));
    assert_eq!(month["tries"].as_array().unwrap().len(), 3);
}

#[test]
fn flying_west_keeps_the_streak_and_gives_no_second_try() {
    let app = TestApp::default();
    play_days(&app, [9, 10], "+13:00");
    assert_eq!(streak_at(&app, "2027-03-09T23:00[-10:00]"), 2);
    for time in ["2027-03-09T23:30[-10:00]", "2027-03-10T12:00[-10:00]"] {
        assert_eq!(streak_at(&app, time), 2);
        assert_eq!(app.error("words_start", daily())["kind"], "dailyPlayed");
    }
    play_days(&app, [11], "-10:00");
    assert_eq!(today(&app)["streak"], 3);
}

#[test]
fn flying_east_over_a_date_keeps_the_streak_on_a_new_device_too() {
    let app = TestApp::default();
    play_days(&app, 1..=5, "-08:00");
    assert_eq!(streak_at(&app, "2027-03-07T08:00[+11:00]"), 5);
    play_days(&app, [7], "+11:00");
    assert_eq!(today(&app)["streak"], 6);

    let new = at("2027-03-07T13:00[+11:00]");
    import(&new, &export(&app));
    assert_eq!(today(&new)["streak"], 6);

    // Straight back, into the date that was flown over: its try is there.
    app.set_time("2027-03-06T23:00[-08:00]");
    finish(&app, daily(), 0);
    assert_eq!(today(&app)["streak"], 7);
}

#[test]
fn a_day_that_a_traveller_had_and_missed_breaks_the_streak() {
    let journeys: [&[&str]; 4] = [
        &["2027-03-06T09:00[-08:00]", "2027-03-07T20:00[+11:00]"],
        &["2027-03-08T08:00[+11:00]"],
        &["2027-03-07T08:00[-05:00]"],
        &["2027-03-07T08:00[-10:00]"],
    ];
    for journey in journeys {
        let app = TestApp::default();
        play_days(&app, [4, 5], "-08:00");
        let streaks: Vec<_> = journey.iter().map(|time| streak_at(&app, time)).collect();
        assert_eq!(streaks.last().unwrap(), 0, "{journey:?}");
    }
}

#[test]
fn a_clock_set_ahead_leaves_the_real_day_a_try_which_is_a_replay() {
    for (ahead, delete) in [(15, false), (15, true), (11, false)] {
        let app = TestApp::default();
        play_days(&app, [10], "+00:00");
        app.set_time(&format!("2027-03-{ahead}T12:00[+00:00]"));
        let early = finish(&app, daily(), 1);
        if delete {
            app.ok("words_delete", id(&early));
        }
        assert_eq!(streak_at(&app, "2027-03-10T13:00[+00:00]"), 1);

        app.set_time(&format!("2027-03-{ahead}T18:00[+00:00]"));
        assert_eq!(today(&app)["state"]["kind"], "unplayed");
        assert_eq!(today(&app)["seen"], true);
        let real = finish(&app, daily(), 5);
        let state = today(&app)["state"].clone();
        assert_eq!(
            (&state["id"], &state["outcome"]["replay"]),
            (&real["id"], &json!(true))
        );
        assert_eq!(app.error("words_start", daily())["kind"], "dailyPlayed");
        let bests = app.ok("words_trends", json!({ "filter": {} }))["bests"].clone();
        assert_ne!(bests[0]["id"], real["id"]);

        // It is a legal game, but not with the set-up that a leaderboard takes.
        let file = export(&app);
        adjoin_app::data::replay::<adjoin_app::data::DataError>(&file[..], None, |game, _| {
            assert_eq!(game.error, None);
            Ok(())
        })
        .unwrap();
        let setup: adjoin_words::Setup =
            serde_json::from_value(real["view"]["setup"].clone()).unwrap();
        assert_ne!(setup, daily::setup(date(2027, 3, ahead)));
    }
}

#[test]
fn a_look_by_code_with_the_clock_ahead_makes_the_real_try_a_replay() {
    let app = at("2027-03-20T12:00[+00:00]");
    // Quit before any move, it leaves no record.
    finish(&app, accepting(&daily_code(10)), 0);
    app.set_time(NOON);
    assert_eq!(
        app.ok("words_start", daily())["view"]["setup"]["replay"],
        true
    );
}

#[test]
fn a_code_for_a_date_that_can_still_be_tried_waits_under_any_settings() {
    let app = at("2027-03-10T11:00[+00:00]");
    for (date, wait) in [
        (date(2027, 3, 9), "openElsewhere"),
        (date(2027, 3, 10), "today"),
        (date(2027, 3, 11), "toCome"),
        (date(2040, 1, 1), "toCome"),
    ] {
        let mut weights = adjoin_letters::Weights::ENGLISH;
        weights.steps_mut()[25] = 2;
        let disguised = Choice::Classic {
            size: 4,
            timing: Timing::Untimed,
            shortest: 3,
            weights,
            arranged: false,
        };
        for choice in [daily::setup(date).choice, disguised] {
            let code = code(choice, daily::seed(date));
            let expected = json!({ "kind": "daily", "date": date, "hunt": false, "wait": wait });
            assert_eq!(admission(&app, &code), expected);
            assert_eq!(app.error("words_start", accepting(&code)), waiting(wait));
        }
    }

    app.set_time(NOON);
    assert_eq!(admission(&app, &daily_code(9))["kind"], "new");
    finish(&app, daily(), 0);
    assert_eq!(admission(&app, &daily_code(10))["kind"], "replay");
}

#[test]
fn a_board_cant_be_solved_or_rehearsed_until_its_attempt_ends() {
    let app = at(NOON);
    let first = letters(10, 0);
    let bordered: Vec<_> = (0..4)
        .map(|row| format!("{}x", &first[row * 4..][..4]))
        .collect();
    let typed = [
        first.chars().rev().collect(),
        format!("z{}", &first[1..]),
        bordered.join("/"),
        letters(10, 7),
        first,
    ];
    let solving = |letters: &str| json!({ "letters": letters });
    let refused = |wait| {
        for letters in &typed {
            assert_eq!(app.error("words_solve", solving(letters)), waiting(wait));
        }
        let error = app.error("words_start", accepting(&daily_code(10)));
        assert_eq!(error, waiting(wait));
    };
    refused("today");
    for later in [letters(11, 0), letters(15, 2)] {
        assert_eq!(app.error("words_solve", solving(&later)), waiting("toCome"));
    }

    let frame = app.ok("words_start", daily());
    refused("unfinished");
    app.shift_date(5 * DAY_MS);
    app.ok("words_reset", json!({}));
    refused("unfinished");
    let unfinished =
        json!({ "id": frame["id"], "kind": "words", "date": "2027-03-10", "late": false });
    assert_eq!(today(&app)["unfinished"], unfinished);

    app.ok("quit", id(&frame));
    for letters in &typed {
        assert_ne!(app.ok("words_solve", solving(letters))["words"], json!([]));
    }
}

#[test]
fn an_attempt_from_a_device_a_day_ahead_is_that_dates_try() {
    let [app, ahead] = [NOON, A_DAY_AHEAD].map(at);
    let theirs = finish(&ahead, daily(), 2);
    import(&app, &export(&ahead));
    assert_eq!(today(&app)["state"]["kind"], "unplayed");
    app.shift_date(DAY_MS);
    assert_eq!(today(&app)["state"]["id"], theirs["id"]);
    assert_eq!(app.error("words_start", daily())["kind"], "dailyPlayed");
}

#[test]
fn an_imported_game_doesnt_give_the_answers_to_a_paused_one() {
    let [app, other] = [NOON; 2].map(at);
    let paused = app.ok("words_start", daily());
    let theirs = finish(&other, daily(), 2);
    import(&app, &export(&other));
    assert_eq!(
        app.error("words_detail", id(&theirs)),
        waiting("unfinished")
    );
    assert_eq!(app.ok("words_missed", json!({})), json!([]));

    app.ok("quit", id(&paused));
    app.ok("words_detail", id(&theirs));
    assert_ne!(app.ok("words_missed", json!({})), json!([]));
}

#[test]
fn a_dates_attempt_is_its_earliest_game_in_whatever_order_they_arrive() {
    let devices = ["09", "10", "11"].map(|hour| at(&format!("2027-03-10T{hour}:00[+00:00]")));
    let games = devices.each_ref().map(|app| finish(app, daily(), 1));
    let files = devices.each_ref().map(export);
    let attempt = |app: &TestApp| {
        let file: Value = serde_json::from_slice(&export(app)).unwrap();
        file["wordsDays"]["2027-03-10"].clone()
    };
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let app = at(NOON);
        order.iter().for_each(|&from| import(&app, &files[from]));
        for game in &games {
            assert_eq!(today(&app)["state"]["id"], game["id"]);
            assert_eq!(attempt(&app), game["id"]);
            app.ok("words_delete", id(game));
        }
        let smallest = games.iter().filter_map(|game| game["id"].as_str()).min();
        assert_eq!(attempt(&app).as_str(), smallest);
    }
}
