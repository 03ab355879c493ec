use std::fs;

use serde_json::json;

use crate::TestApp;

#[test]
fn the_pages_types_match_the_requests() {
    for (area, typescript) in adjoin_app::bindings() {
        let committed = fs::read_to_string(format!("../../ui/src/bindings/{area}.ts")).ok();
        assert!(
            committed == Some(typescript),
            "{area}.ts is out of date: run `npm run bindings`"
        );
    }
}

#[test]
fn a_preference_outlives_the_app() {
    let mut app = TestApp::default();
    app.ok("set_preferences", json!({ "changes": { "theme": "dark" } }));
    app.restart();
    assert_eq!(app.ok("preferences", json!({}))["theme"], "dark");
}

#[test]
fn a_bad_setting_is_refused_with_those_sent_beside_it() {
    let app = TestApp::default();
    let before = app.ok("preferences", json!({}));
    for changes in [
        json!({ "muted": true, "musicVolume": 101 }),
        json!({ "muted": true, "theme": "plaid" }),
        json!({ "muted": true, "loudness": 11 }),
    ] {
        let error = app.error("set_preferences", json!({ "changes": changes }));
        assert_eq!(error["kind"], "invalidPreference");
    }
    assert_eq!(app.ok("preferences", json!({})), before);
}

#[test]
fn a_malformed_call_gets_a_typed_error() {
    let app = TestApp::default();
    for arguments in [
        json!({}),
        json!({ "id": 7 }),
        json!({ "id": "+1" }),
        json!([]),
    ] {
        assert_eq!(app.error("look", arguments)["kind"], "badRequest");
    }
}

#[test]
fn a_desktop_answers_a_phones_requests_and_does_nothing() {
    let app = TestApp::default();
    assert!(app.ok("vibrate", json!({ "kind": "tap" })).is_null());
    assert!(app.ok("lock_portrait", json!({ "locked": true })).is_null());
    assert_eq!(app.ok("version", json!({})), env!("CARGO_PKG_VERSION"));
}

#[test]
fn every_request_is_made_by_a_test_here() {
    let folders =
        ["tests/requests", "tests/requests/words"].map(|folder| fs::read_dir(folder).unwrap());
    let files = folders
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path());
    let tests: String = files
        .filter_map(|file| fs::read_to_string(file).ok())
        .collect();
    let unmade = adjoin_app::request_names().filter(|name| !tests.contains(&format!("\"{name}\"")));
    assert_eq!(unmade.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_request_is_in_one_part_of_a_browsers_core() {
    use adjoin_app::Request;

    for name in adjoin_app::request_names() {
        let parts = [Request::early(name), Request::late(name).ok()];
        assert_eq!(parts.iter().flatten().count(), 1, "{name}");
    }
    for name in ["preferences", "data_notice", "words_start", "packs_list"] {
        assert!(Request::early(name).is_some(), "{name}");
    }
    for name in ["data_import", "ice_act", "words_list_add", "packs_add_file"] {
        assert!(Request::late(name).is_ok(), "{name}");
    }
    for name in ["words_load", "live_load"] {
        assert_eq!(TestApp::default().ok(name, json!({})), json!(null));
    }
}

#[test]
fn a_tutorial_is_carried_from_one_core_to_the_next() {
    let mut app = TestApp::default();
    let start =
        |mode| json!({ "start": { "kind": "fresh", "setup": { "mode": mode } }, "replace": false });
    app.ok("blocks_start", start("levels"));
    assert_eq!(app.core.unstored_game(), None);

    let frame = app.ok("blocks_start", start("tutorial"));
    let cell = &frame["view"]["hint"]["cell"];
    let moved = app.ok(
        "blocks_tap",
        json!({ "turn": crate::turn(&frame), "cell": cell }),
    );
    let (id, text) = (
        json!({ "id": frame["id"] }),
        app.core.unstored_game().unwrap(),
    );
    app.restart();
    for spoilt in ["", "chess {}", &text[..text.len() - 1]] {
        let error = app.error("restore_unstored_game", json!({ "text": spoilt }));
        assert_eq!(error["kind"], "unreadable");
    }
    assert_eq!(app.error("look", id.clone())["kind"], "noSuchGame");

    app.ok("restore_unstored_game", json!({ "text": text }));
    assert_eq!(app.ok("look", id.clone())["status"]["kind"], "paused");
    assert_eq!(app.ok("resume", id)["view"], moved["view"]);
    assert_eq!(
        app.ok("saved_games", json!({})).as_array().unwrap().len(),
        1
    );
}
