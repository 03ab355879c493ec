use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::{TestApp, rig::Rig};

#[test]
fn a_released_preferences_file_opens_whole() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/formats");
    let file = fs::read(formats.join("0.1/preferences.json")).unwrap();
    let app = TestApp::default();
    fs::write(app.folder.path().join("preferences.json"), &file).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    for (section, command) in [("app", "preferences"), ("words", "words_preferences")] {
        let read = app.ok(command, json!({}));
        for (name, value) in file[section].as_object().unwrap() {
            assert_eq!(read[name], *value, "{name}");
        }
    }
}

#[test]
fn two_copies_keep_each_others_settings() {
    let mut app = TestApp::default();
    let other = Rig::open(app.folder.path());
    other.call("preferences", json!({})).unwrap();
    app.ok("set_preferences", json!({ "changes": { "muted": true } }));
    let dark = json!({ "changes": { "theme": "dark" } });
    other.call("set_preferences", dark).unwrap();
    app.restart();
    let now = app.ok("preferences", json!({}));
    assert_eq!(
        (&now["muted"], &now["theme"]),
        (&json!(true), &json!("dark"))
    );
}

#[test]
fn an_export_replaces_a_longer_file_and_leaves_no_draft() {
    let app = TestApp::default();
    let chosen = app.folder.path().join("chosen-file");
    fs::write(&chosen, "x".repeat(100_000)).unwrap();
    assert_eq!(app.ok("data_export", json!({ "sheet": null }))["count"], 0);
    assert_eq!(app.ok("data_import", json!({}))["added"], 0);
    let mut files = app.folder.path().read_dir().unwrap();
    assert!(files.all(|file| file.unwrap().path().extension() != Some("part".as_ref())));
}

#[test]
fn a_place_that_cannot_be_read_or_written_gives_a_message() {
    let app = TestApp::default();
    assert_eq!(app.error("data_import", json!({}))["code"], "file");
    fs::create_dir(app.folder.path().join("chosen-file")).unwrap();
    assert_eq!(
        app.error("data_export", json!({ "sheet": null }))["code"],
        "file"
    );
}
