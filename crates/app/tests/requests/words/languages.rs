//! Words in other languages: what is kept for each, and what is left when a pack is gone.

use std::fs;

use adjoin_app::data::{DataError, replay};

use super::*;

fn with(languages: &[&str]) -> TestApp {
    let app = TestApp::default();
    for language in languages {
        app.add_pack(language);
    }
    app
}

fn speaking(language: &str, mut arguments: Value) -> Value {
    arguments["vocabulary"] = json!(language);
    arguments
}

fn daily(language: &str) -> Value {
    speaking(language, starting(json!({ "kind": "daily" })))
}

fn rows(app: &TestApp, request: &str, arguments: Value) -> Vec<Value> {
    let mut arguments = arguments;
    arguments["page"] = json!({ "offset": 0, "limit": 100 });
    app.ok(request, arguments)["rows"]
        .as_array()
        .unwrap()
        .clone()
}

fn games(app: &TestApp, language: &str) -> Vec<Value> {
    rows(
        app,
        "words_records",
        speaking(language, json!({ "filter": {} })),
    )
}

fn statistics(app: &TestApp, language: &str, search: &str) -> Vec<Value> {
    rows(
        app,
        "words_statistics",
        speaking(language, json!({ "search": search })),
    )
}

/// Plays a French word with an accent, and quits. Gives the last frame, and the word as played.
fn finish_accented(app: &TestApp) -> (Value, Value) {
    let frame = app.ok("words_start", speaking("fr", choosing(classic(4, 3))));
    let solved = app.ok(
        "words_solve",
        speaking("fr", json!({ "letters": board(&frame) })),
    );
    let words = solved["words"].as_array().unwrap();
    let is_accented = |one: &&Value| one["word"].as_str().unwrap().contains('é');
    let Some(word) = words.iter().find(is_accented) else {
        // A game with no move leaves no record.
        app.ok("quit", id(&frame));
        return finish_accented(app);
    };
    let frame = app.ok(
        "words_submit",
        json!({ "turn": turn(&frame), "path": word["path"] }),
    );
    (app.ok("quit", id(&frame)), word.clone())
}

#[test]
fn records_statistics_and_practice_are_kept_for_each_language() {
    let app = with(&["fr", "ru"]);
    let (french, word) = finish_accented(&app);
    finish(&app, choosing(classic(4, 3)), 2);
    finish(&app, speaking("ru", choosing(classic(4, 3))), 3);
    for (language, words) in [("fr", 1), ("en", 2), ("ru", 3)] {
        let games = games(&app, language);
        assert_eq!((games.len(), &games[0]["choice"]["size"]), (1, &json!(4)));
        assert_eq!(statistics(&app, language, "").len(), words);
        assert_eq!(
            app.ok("words_detail", id(&games[0]))["standing"]["kind"],
            "only"
        );
    }

    let (spelling, key) = (
        word["word"].as_str().unwrap(),
        word["key"].as_str().unwrap(),
    );
    for search in [spelling, key, &spelling.to_uppercase()] {
        assert_eq!(
            statistics(&app, "fr", search),
            [json!({ "word": spelling, "count": 1 })]
        );
    }
    let lengths =
        || app.ok("words_trends", speaking("fr", json!({ "filter": {} })))["lengths"].take();
    assert_eq!(lengths(), json!([{ "length": key.len(), "count": 1 }]));

    let missed = app.ok("words_missed", speaking("ru", json!({})));
    let is_cyrillic = |one: &Value| !one["word"].as_str().unwrap().is_ascii();
    assert!(missed[0].is_object() && missed.as_array().unwrap().iter().all(is_cyrillic));
    let practice = app.ok(
        "words_start",
        speaking("ru", starting(json!({ "kind": "practice" }))),
    );
    assert_eq!(practice["view"]["grid"]["language"], "ru");

    app.ok("words_delete", id(&french));
    assert_eq!((statistics(&app, "fr", ""), lengths()), (vec![], json!([])));
    assert_eq!(statistics(&app, "en", "").len(), 2);
}

#[test]
fn the_usual_language_is_the_screens_until_there_is_an_english_game() {
    let app = with(&["de"]);
    let on = |screens: &str| app.ok("words_vocabularies", json!({ "screens": screens }));
    assert_eq!(
        [&on("de")["usual"], &on("ja")["usual"], &on("")["usual"]],
        ["de", "en", "en"]
    );
    finish(&app, speaking("de", choosing(classic(4, 3))), 1);
    assert_eq!(on("de"), json!({ "usual": "de", "played": ["de"] }));
    app.ok("words_start", choosing(classic(4, 3)));
    assert_eq!(on("de"), json!({ "usual": "en", "played": ["de", "en"] }));

    app.ok(
        "words_set_preferences",
        json!({ "changes": { "vocabulary": "de" } }),
    );
    assert_eq!(app.ok("daily_day", json!({}))["language"], "de");
    // Its mode is its own, so the English game isn't in the way.
    let frame = app.ok("words_start", choosing(classic(4, 3)));
    assert_eq!(frame["view"]["grid"]["language"], "de");
    let unknown = app.error("words_start", speaking("xx", choosing(classic(4, 3))));
    assert_eq!(unknown["kind"], "noSuchLanguage");
}

#[test]
fn each_language_has_its_own_daily_try_and_keeps_its_own_board_hidden() {
    let (app, friend) = (with(&["fr"]), with(&["fr"]));
    let theirs = finish(&friend, daily("fr"), 1);
    let code = friend.ok("words_detail", id(&theirs))["challenge"].take();
    let letters = speaking("fr", json!({ "letters": board(&theirs) }));

    finish(&app, daily("en"), 1);
    assert_eq!(app.error("words_start", accepting(&code))["wait"], "today");
    assert_eq!(app.error("words_solve", letters.clone())["wait"], "today");
    let day = |language| app.ok("daily_day", json!({ "language": language }));
    assert_eq!(
        day("fr")["tries"]["words"],
        json!({ "state": { "kind": "unplayed" }, "seen": false, "unfinished": null })
    );

    let ours = finish(&app, daily("fr"), 2);
    assert_eq!(board(&ours), board(&theirs));
    assert_eq!(app.error("words_start", daily("fr"))["kind"], "dailyPlayed");
    assert_eq!(
        (
            &day("fr")["tries"]["words"]["state"]["id"],
            &day("fr")["streak"]
        ),
        (&ours["id"], &json!(1))
    );
    app.ok("words_solve", letters);
    let month = app.ok("daily_month", json!({ "day": "2027-03-10" }));
    assert_eq!(month["tries"].as_array().unwrap().len(), 1);

    // A try travels in an export even when its game is gone.
    friend.ok("words_delete", id(&theirs));
    let other = imported(&export(&friend));
    let state = |language| {
        other.ok("daily_day", json!({ "language": language }))["tries"]["words"]["state"]["kind"]
            .take()
    };
    assert_eq!([state("fr"), state("en")], ["deleted", "unplayed"]);
}

fn export(app: &TestApp) -> String {
    app.ok("data_export", json!({ "sheet": null }));
    fs::read_to_string(app.folder.path().join("chosen-file")).unwrap()
}

fn imported(file: &str) -> TestApp {
    let app = TestApp::default();
    fs::write(app.folder.path().join("chosen-file"), file).unwrap();
    app.ok("data_import", json!({}));
    app
}

fn faults(file: &str) -> Vec<Option<String>> {
    let mut faults = Vec::new();
    let checked = replay::<DataError>(file.as_bytes(), None, |game, _| {
        faults.push(game.error);
        Ok(())
    });
    checked.map(|()| faults).unwrap()
}

#[test]
fn games_keep_their_results_when_their_pack_is_gone() {
    const GONE: &str = "fr-0123456789";
    let app = with(&["fr"]);
    let (ended, word) = finish_accented(&app);
    let saved = app.ok("words_start", speaking("fr", choosing(classic(4, 3))));
    let pack = saved["view"]["setup"]["lexicon"].as_str().unwrap();
    app.ok("words_open", json!({ "lexicon": pack }));
    let (file, orphaned) = (export(&app), export(&app).replace(pack, GONE));
    let other = imported(&orphaned);
    // Only checking a game against its words needs them.
    assert_eq!(faults(&file), [None, None]);
    assert!(faults(&orphaned)[0].as_ref().unwrap().contains(GONE));

    let expected = json!(games(&app, "fr")).to_string().replace(pack, GONE);
    assert_eq!(json!(games(&other, "fr")).to_string(), expected);
    assert_eq!(statistics(&other, "fr", ""), statistics(&app, "fr", ""));
    let [whole, bare] = [&app, &other].map(|app| app.ok("words_detail", id(&ended)));
    assert!(whole["possible"].is_number() && bare["possible"].is_null());
    assert_eq!(
        (&bare["goal"], &bare["bestWord"]["word"]),
        (&whole["goal"], &word["word"])
    );
    assert_eq!(bare["boards"][0]["words"].as_array().unwrap().len(), 1);

    let missing = json!({ "kind": "packMissing", "id": GONE });
    let invitation = other.ok("words_invitation", json!({ "text": bare["challenge"] }));
    assert_eq!(invitation["vocabulary"], "fr");
    assert_eq!(
        other.error("words_start", accepting(&bare["challenge"])),
        missing
    );
    assert_eq!(
        other.error("words_open", json!({ "lexicon": GONE })),
        missing
    );
    assert_eq!(other.error("resume", id(&saved)), missing);
    assert_eq!(other.ok("look", id(&saved))["status"]["kind"], "paused");
    assert_eq!(other.ok("quit", id(&saved))["status"]["kind"], "ended");
}

#[test]
fn only_wiktionary_is_looked_up() {
    let app = TestApp::default();
    let look_up =
        |address| app.error("words_look_up", json!({ "address": address }))["kind"].take();
    // It gets as far as the platform, which in a test has no browser.
    assert_eq!(look_up("https://fr.wiktionary.org/wiki/mot"), "internal");
    for address in [
        "file:///mot",
        "https://example.org/.wiktionary.org/",
        "https://fr.wiktionary.org.example.org/",
    ] {
        assert_eq!(look_up(address), "badRequest");
    }
}
