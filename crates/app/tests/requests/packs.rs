use std::fs;

use adjoin_letters::{Language, PackId, packs_folder};
use serde_json::{Value, json};

use crate::TestApp;

fn pack(code: &str) -> (PackId, Vec<u8>) {
    let language: Language = code.parse().unwrap();
    let id = language.lexicon().unwrap().pack().unwrap();
    (id, fs::read(packs_folder().join(id.file_name())).unwrap())
}

fn held(app: &TestApp, id: PackId) -> Value {
    let list = app.ok("packs_list", json!({}));
    let mut packs = list.as_array().unwrap().iter();
    packs.find(|pack| pack["id"] == json!(id)).unwrap()["held"].clone()
}

fn download(id: PackId, bytes: &[u8]) -> Value {
    json!({ "id": id, "file": data_encoding::BASE64.encode(bytes) })
}

#[test]
fn a_pack_is_kept_until_it_is_removed() {
    let (mut app, (id, bytes)) = (TestApp::default(), pack("fr"));
    assert_eq!(held(&app, id), "no");
    assert_eq!(app.ok("packs_add", download(id, &bytes)), json!(id));
    app.restart();
    assert_eq!(held(&app, id), "kept");

    for _ in 0..2 {
        app.ok("packs_remove", json!({ "id": id }));
    }
    assert_eq!(held(&app, id), "no");
    let lexicon = adjoin_letters::Lexicon::Pack(id);
    let opened = app.core.app().unwrap().packs().open(lexicon);
    assert_eq!(opened, Err(adjoin_app::AppError::PackMissing { id }));
}

#[test]
fn a_wrong_download_is_refused_and_leaves_nothing() {
    let (app, (id, whole)) = (TestApp::default(), pack("fr"));
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let cut = &whole[..whole.len() - 1];
    for wrong in [&flipped[..], cut, &pack("de").1, b"", b"<!doctype html>"] {
        assert_eq!(
            app.error("packs_add", download(id, wrong))["kind"],
            "badPack"
        );
    }
    assert!(!app.folder.path().join("packs").exists());
    app.ok("packs_add", download(id, &whole));
}

#[test]
fn a_pack_is_installed_from_a_file() {
    let (app, (id, bytes)) = (TestApp::default(), pack("de"));
    let choose = |bytes: &[u8]| fs::write(app.folder.path().join("chosen-file"), bytes).unwrap();
    choose(b"a shopping list, and no pack at all");
    assert_eq!(app.error("packs_add_file", json!({}))["reason"], "notAPack");
    choose(&[&bytes[..], &vec![0; 17 << 20]].concat());
    assert_eq!(app.error("packs_add_file", json!({}))["reason"], "tooBig");
    choose(&bytes);
    assert_eq!(app.ok("packs_add_file", json!({})), json!(id));
    assert_eq!(held(&app, id), "kept");
}

#[test]
fn a_file_damaged_on_the_disk_is_offered_again() {
    // No other test opens this one, which would then be in memory.
    let id: PackId = "fr-0123456789".parse().unwrap();
    let app = TestApp::default();
    let core = app.core.app().unwrap();
    let path = app.folder.path().join("packs").join(id.file_name());
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, &pack("fr").1[..1000]).unwrap();
    let opened = core.packs().open(adjoin_letters::Lexicon::Pack(id));
    assert_eq!(opened, Err(adjoin_app::AppError::PackMissing { id }));
    assert!(!core.packs().has(id));
}
