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
