//! The shell's own work, through Tauri's real invoke handler: commands, files and the preferences.
#![cfg(test)]

use std::{fs, path::Path};

use serde_json::{Value, json};
use tauri::{
    Manager, WebviewWindow, WebviewWindowBuilder,
    ipc::CallbackFn,
    test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder},
    webview::InvokeRequest,
};
use tempfile::TempDir;

struct Shell(WebviewWindow<MockRuntime>);

impl Shell {
    fn open(folder: &TempDir) -> Self {
        let app = adjoin_lib::assemble(mock_builder(), Some(folder.path().into())).unwrap();
        app.manage(adjoin_lib::DialogAnswer(folder.path().join("chosen-file")));
        Self(
            WebviewWindowBuilder::new(&app, "main", Default::default())
                .build()
                .unwrap(),
        )
    }

    fn call(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: self.0.url().unwrap(),
            body: arguments.into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        Ok(get_ipc_response(&self.0, request)?.deserialize().unwrap())
    }

    #[track_caller]
    fn ok(&self, command: &str, arguments: Value) -> Value {
        self.call(command, arguments).unwrap()
    }

    #[track_caller]
    fn error(&self, command: &str, arguments: Value) -> Value {
        self.call(command, arguments).unwrap_err()
    }
}

#[test]
fn every_request_is_a_command() {
    let folder = TempDir::new().unwrap();
    let app = Shell::open(&folder);
    for name in adjoin_app::request_names() {
        let error = app.error(name, json!({ "stray": 1 }));
        let detail = error["detail"].as_str().unwrap();
        assert!(
            detail.starts_with("unknown field `stray`"),
            "{name}: {detail}"
        );
    }
    assert_eq!(app.error("fly", json!({}))["kind"], "badRequest");
    app.ok("subscribe", json!({ "channel": "__CHANNEL__:1" }));
    let start = json!({ "start": { "kind": "daily" }, "replace": false });
    let id = json!({ "id": app.ok("words_start", start)["id"] });
    assert_eq!(
        Shell::open(&folder).ok("look", id)["status"]["kind"],
        "paused"
    );
}

#[test]
fn a_preference_is_in_its_file_when_the_command_answers_and_outlives_the_file() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("preferences.json");
    Shell::open(&folder).ok("set_preferences", json!({ "changes": { "theme": "dark" } }));
    let file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(file["app"]["theme"], "dark");
    let theme = || Shell::open(&folder).ok("preferences", json!({}))["theme"].clone();
    assert_eq!(theme(), "dark");
    fs::write(&path, r#"{"app":{"theme":"li"#).unwrap();
    assert_eq!(theme(), "dark");
    fs::write(&path, "\u{feff}{\"app\":{\"theme\":\"light\"}}").unwrap();
    assert_eq!(theme(), "light");
}

#[test]
fn a_released_preferences_file_opens_whole() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/formats");
    let file = fs::read(formats.join("0.1/preferences.json")).unwrap();
    let folder = TempDir::new().unwrap();
    let app = Shell::open(&folder);
    fs::write(folder.path().join("preferences.json"), &file).unwrap();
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
    let folder = TempDir::new().unwrap();
    let app = Shell::open(&folder);
    let other = Shell::open(&folder);
    other.call("preferences", json!({})).unwrap();
    app.ok("set_preferences", json!({ "changes": { "muted": true } }));
    let dark = json!({ "changes": { "theme": "dark" } });
    other.call("set_preferences", dark).unwrap();
    let app = Shell::open(&folder);
    let now = app.ok("preferences", json!({}));
    assert_eq!(
        (&now["muted"], &now["theme"]),
        (&json!(true), &json!("dark"))
    );
}

#[test]
fn an_export_replaces_a_longer_file_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    let app = Shell::open(&folder);
    let chosen = folder.path().join("chosen-file");
    fs::write(&chosen, "x".repeat(100_000)).unwrap();
    assert_eq!(app.ok("data_export", json!({ "sheet": null }))["count"], 0);
    assert_eq!(app.ok("data_import", json!({}))["added"], 0);
    let mut files = folder.path().read_dir().unwrap();
    assert!(files.all(|file| file.unwrap().path().extension() != Some("part".as_ref())));
}

#[test]
fn a_place_that_cannot_be_read_or_written_gives_a_message() {
    let folder = TempDir::new().unwrap();
    let app = Shell::open(&folder);
    assert_eq!(app.error("data_import", json!({}))["kind"], "file");
    fs::create_dir(folder.path().join("chosen-file")).unwrap();
    assert_eq!(
        app.error("data_export", json!({ "sheet": null }))["kind"],
        "file"
    );
}

#[test]
fn nothing_is_hosted_but_between_a_start_and_a_stop() {
    use std::{
        io::{Read, Write},
        net::TcpStream,
    };

    let (folder, web) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let app = Shell::open(&folder);
    app.0.manage(adjoin_lib::WebBuild(web.path().into()));
    let status = || app.ok("hosting_status", json!({}));
    assert_eq!(app.error("hosting_start", json!({}))["kind"], "noWebBuild");
    assert_eq!(status(), Value::Null);

    fs::write(web.path().join("index.html"), "the page").unwrap();
    if adjoin_rooms::LocalHost::addresses().is_empty() {
        println!("This computer is on no local network, so only that refusal is tested.");
        return assert_eq!(app.error("hosting_start", json!({}))["kind"], "noNetwork");
    }
    let hosting = app.ok("hosting_start", json!({}));
    assert_eq!(
        [&status(), &app.ok("hosting_start", json!({}))],
        [&hosting; 2]
    );
    assert_ne!(hosting["address"], hosting["local"]);
    let local = hosting["local"].as_str().unwrap().replace("http://", "");
    let (mut stream, mut answer) = (TcpStream::connect(&local).unwrap(), String::new());
    stream.write_all(b"GET /play/ HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.ends_with("the page"), "{answer}");

    app.ok("hosting_stop", json!({}));
    assert_eq!(status(), Value::Null);
    assert!(TcpStream::connect(&local).is_err());
}
