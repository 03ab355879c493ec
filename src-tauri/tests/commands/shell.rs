use std::fs;

use serde_json::{Value, json};

use crate::TestApp;

#[test]
fn the_pages_types_match_the_commands() {
    for (area, typescript) in adjoin_lib::bindings() {
        let committed = fs::read_to_string(format!("../ui/src/bindings/{area}.ts")).ok();
        assert!(
            committed == Some(typescript),
            "{area}.ts is out of date: run `npm run bindings`"
        );
    }
}

#[test]
fn a_preference_is_in_its_file_when_the_command_answers() {
    let mut app = TestApp::default();
    app.ok("set_preferences", json!({ "changes": { "theme": "dark" } }));
    let file = fs::read(app.folder.path().join("preferences.json")).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(file["app"]["theme"], "dark");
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
        assert_eq!(error["code"], "invalidPreference");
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
        assert_eq!(app.error("words_look", arguments)["code"], "badRequest");
    }
}
