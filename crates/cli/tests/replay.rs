#![cfg(test)]

use std::{fs, process::Command};

use serde_json::{Value, json};

const EXPORT: &str = include_str!("../../../tests/formats/0.1/export.json");

/// Whether it succeeded, its output, and its notes.
fn replay(file: &str, flags: &[&str]) -> (bool, String, String) {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("export.json");
    fs::write(&path, file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_adjoin-cli"));
    let ran = command
        .arg("replay")
        .arg(path)
        .args(flags)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (ran.status.success(), text(ran.stdout), text(ran.stderr))
}

#[test]
fn each_game_gets_a_line_and_a_bad_one_fails_the_check() {
    let mut file: Value = serde_json::from_str(EXPORT).unwrap();
    let games = file["games"].as_array().unwrap().len();
    let (passed, lines, _) = replay(EXPORT, &[]);
    assert!(passed && lines.starts_with("1 words "));
    assert_eq!(lines.matches(" ok: ").count(), games);

    file["games"][1]["record"]["opening"]["seed"] = json!("1");
    let (passed, lines, notes) = replay(&file.to_string(), &["--json"]);
    let is_bad = |line| serde_json::from_str::<Value>(line).unwrap()["error"].is_string();
    assert_eq!(lines.lines().position(is_bad), Some(1));
    assert!(!passed && notes.contains(&format!("1 of {games} games failed")));
}

#[test]
fn a_file_that_is_no_export_is_named_with_the_reason() {
    let (passed, lines, notes) = replay("[1, 2]", &[]);
    assert!(!passed && lines.is_empty());
    assert!(notes.contains("export.json: it is not a file that Adjoin exported"));
}
