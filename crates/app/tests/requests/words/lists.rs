//! A player's own lists.

use std::collections::BTreeSet;

use adjoin_letters::{Board, LanguagePack, Lexicon, PackId, Tier};
use serde_json::{Value, json};

use super::id;
use crate::{TestApp, turn};

const WEEK: &str = "because friend people school thought through enough island answer caught \
                    believe separate necessary rhythm queue weird library February knife café";

fn adding(language: &str, entries: &str) -> Value {
    let entries = entries.replace(' ', "\n").replace('_', " ");
    json!({ "list": { "name": " Week <3> ", "language": language, "entries": entries, "cased": false } })
}

fn texts(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item.as_str().unwrap()).collect()
}

fn boards(app: &TestApp, list: &Value, round: u32) -> Vec<Value> {
    let boards = app.ok("words_list_boards", json!({ "id": list, "round": round }));
    boards.as_array().unwrap().clone()
}

fn own_lists(app: &TestApp) -> Vec<Value> {
    let packs = app.ok("packs_list", json!({}));
    let own = (packs.as_array().unwrap().iter()).filter(|pack| pack["about"]["own"] == true);
    own.map(|pack| pack["id"].clone()).collect()
}

#[test]
fn the_report_says_what_was_left_out_and_why() {
    let app = TestApp::default();
    let entries = format!(
        "TEA tea Paris cafe\u{301} ice_cream don't mp3 чай caf\u{fffd} a Iraq {}",
        "long".repeat(20)
    );
    let report = app.ok("words_list_add", adding("en", &entries));
    let omitted = |flaw, examples: &[&str]| json!({ "flaw": flaw, "count": examples.len(), "examples": examples });
    assert_eq!(
        report["omissions"],
        json!([
            omitted("phrase", &["ice cream"]),
            omitted("sign", &["don't", "mp3"]),
            omitted("foreignLetter", &["чай"]),
            omitted("undecoded", &["caf\u{fffd}"]),
            omitted("short", &["a"]),
            omitted("loneQ", &["Iraq"]),
            omitted("long", &[&"long".repeat(10)]),
        ])
    );
    assert_eq!(report["repeats"], 1);
    let list = app.ok("words_list", id(&report));
    assert_eq!(list["name"], "Week <3>");
    assert_eq!(texts(&list["words"]), ["café", "Paris", "tea"]);

    let mut dictionary = adding("de", "Straße GmbH grün");
    dictionary["list"]["cased"] = true.into();
    let report = app.ok("words_list_add", dictionary);
    assert_eq!(report["omissions"], json!([omitted("name", &["GmbH"])]));
}

#[test]
fn a_list_that_is_empty_too_long_or_made_to_be_slow_is_refused() {
    let app = TestApp::default();
    let runs = (0..1 << 12).map(|run| format!("{run:012b}").replace('0', "a").replace('1', "b"));
    for (language, entries, kind) in [
        ("en", "a 12".into(), "noWords"),
        ("en", "ab ".repeat(500_001), "tooMany"),
        ("en", Vec::from_iter(runs).join(" "), "tooSlow"),
        ("zz", "tea".into(), "noAlphabet"),
    ] {
        assert_eq!(
            app.error("words_list_add", adding(language, &entries))["kind"],
            kind
        );
    }
    assert!(own_lists(&app).is_empty());
}

#[test]
fn a_teachers_boards_hide_every_word_and_a_link_brings_one_to_a_pupil() {
    for (language, words) in [
        ("en", WEEK),
        ("ru", "ёжик Москва пожалуйста объявление съезд я́блоко"),
    ] {
        let teacher = TestApp::default();
        let list = teacher.ok("words_list_add", adding(language, words))["id"].clone();
        let dealt = boards(&teacher, &list, 0);
        let hidden = BTreeSet::from_iter(dealt.iter().flat_map(|board| texts(&board["words"])));
        let words = words.replace('\u{301}', "");
        assert_eq!(hidden, words.split(' ').collect());
        assert!(dealt.len() <= 5, "{dealt:?}");
        assert_eq!(boards(&teacher, &list, 0), dealt);
        assert_ne!(boards(&teacher, &list, 1), dealt);

        let mut pupil = TestApp::default();
        let code = dealt[0]["code"].as_str().unwrap();
        assert!(code.len() < 400, "{code}");
        let following =
            |keep| json!({ "text": format!("Try {}!", code.to_lowercase()), "keep": keep });
        let shared = pupil.ok("words_list_follow", following(false));
        assert_eq!(shared["hidden"], texts(&dealt[0]["words"]).len());
        assert!(own_lists(&pupil).is_empty());
        pupil.ok("words_list_follow", following(true));
        pupil.restart();
        assert_eq!(own_lists(&pupil), std::slice::from_ref(&list));

        let start = json!({ "kind": "lesson", "list": list, "board": shared["board"] });
        let mut frame = pupil.ok("words_start", super::starting(start));
        let board: Board = serde_json::from_value(dealt[0]["board"].clone()).unwrap();
        let lexicon: Lexicon = serde_json::from_value(list.clone()).unwrap();
        for found in adjoin_letters::solve(&board, lexicon, Tier::Full, 2) {
            frame = pupil.ok(
                "words_submit",
                json!({ "turn": turn(&frame), "path": found.path }),
            );
        }
        assert_eq!(frame["status"]["kind"], "ended");

        let summary = pupil.ok("words_detail", id(&frame))["summary"].clone();
        pupil.ok("packs_remove", json!({ "id": list }));
        assert!(own_lists(&pupil).is_empty());
        assert_eq!(pupil.ok("words_detail", id(&frame))["summary"], summary);
    }
}

#[test]
fn a_greek_list_in_capitals_ends_its_words_as_greek_does() {
    let app = TestApp::default();
    let report = app.ok("words_list_add", adding("el", "ΣΟΦΟΣ"));
    assert_eq!(app.ok("words_list", id(&report))["words"], json!(["σοφος"]));
}

#[test]
fn a_game_in_which_no_word_of_the_list_would_count_is_refused() {
    let app = TestApp::default();
    let list = app.ok("words_list_add", adding("en", "cat dog sun"))["id"].clone();
    let start = json!({ "kind": "preferred", "ruleSet": "wordCube" });
    let starting = json!({ "start": start, "replace": true, "vocabulary": list });
    let error = app.error("words_start", starting);
    assert!(error.to_string().contains("noWords"), "{error}");
}

#[test]
fn a_long_list_asks_for_its_languages_pack_unless_it_is_to_go_ungraded() {
    let app = TestApp::default();
    let mut list = adding("fr", &"été ".repeat(7000));
    assert_eq!(
        app.error("words_list_add", list.clone())["kind"],
        "packMissing"
    );
    list["list"]["ungraded"] = true.into();
    assert_eq!(app.ok("words_list_add", list)["repeats"], 6999);
}

#[test]
fn a_list_travels_in_an_export_and_a_damaged_one_is_never_deleted() {
    let (app, other) = (TestApp::default(), TestApp::default());
    let list = app.ok("words_list_add", adding("en", "travel export"))["id"].clone();
    app.ok("data_export", json!({}));
    let file = |app: &TestApp| app.folder.path().join("chosen-file");
    let export = std::fs::read_to_string(file(&app)).unwrap();
    std::fs::write(file(&other), export.replace("[\"QURK", "[\"QURL")).unwrap();
    assert_eq!(other.error("data_import", json!({}))["kind"], "malformed");
    assert!(own_lists(&other).is_empty());

    std::fs::write(file(&other), export).unwrap();
    assert_eq!(other.ok("data_import", json!({}))["lists"], 1);
    assert_eq!(other.ok("data_import", json!({}))["lists"], 0);
    assert_eq!(own_lists(&other), std::slice::from_ref(&list));

    let id: PackId = serde_json::from_value(list).unwrap();
    let path = other.folder.path().join("lists").join(id.file_name());
    std::fs::write(&path, "damaged").unwrap();
    LanguagePack::close(id);
    assert!(own_lists(&other).is_empty() && path.exists());
    assert_eq!(other.ok("data_import", json!({}))["lists"], 1);
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_an_old_one_still_opens() {
    const CODE: &str = "ADJW-15E001G1GR212MG4A392-84A5A42C2394050K3FQM-005E52JZM0021X000YF8-\
                        006FT001YZ0R4DX003MZ-QM0050192AFWM2GFVY5Y-BC";
    let app = TestApp::default();
    let following = |text: &str| json!({ "text": text, "keep": true });
    let cause = |text: &str| app.error("words_list_follow", following(text))["cause"].clone();
    for place in (6..CODE.len()).filter(|&place| &CODE[place..=place] != "-") {
        assert_eq!(cause(&CODE[..place]), "mistyped");
        let other = if &CODE[place..=place] == "7" {
            "8"
        } else {
            "7"
        };
        assert_eq!(
            cause(&[&CODE[..place], other, &CODE[place + 1..]].concat()),
            "mistyped"
        );
    }
    assert_eq!(cause(&CODE.replace("ADJW-1", "ADJW-2")), "tooNew");
    assert_eq!(cause("hello"), "missing");
    assert!(own_lists(&app).is_empty());

    let shared = app.ok("words_list_follow", following(CODE));
    assert_eq!(texts(&shared["list"]["words"]), ["café", "Paris", "tea"]);
    for board in [
        "teax",
        "xxxxxxxxxxxxxxxxxxxxxxxxx",
        "teaяxxxxxxxxxxxxxxxxxxxxx",
    ] {
        let start = json!({ "kind": "lesson", "list": shared["list"]["id"], "board": board });
        assert_eq!(
            app.error("words_start", super::starting(start))["kind"],
            "wrongBoard"
        );
    }
}

#[test]
fn every_rule_set_plays_with_a_short_list_and_with_a_dictionary() {
    let app = TestApp::default();
    let all = Lexicon::LATEST.list(Tier::Full).words();
    let dictionary = Vec::from_iter(all.into_iter().step_by(3))
        .join(" ")
        .to_uppercase();
    for (entries, is_graded) in [(WEEK, false), (&dictionary, true)] {
        let list = app.ok("words_list_add", adding("en", entries))["id"].clone();
        let lexicon: Lexicon = serde_json::from_value(list.clone()).unwrap();
        let [full, common] =
            [Tier::Full, Tier::Common].map(|tier| lexicon.list(tier).words().len());
        assert_eq!(2 * common < full, is_graded);
        assert_eq!(boards(&app, &list, 0).is_empty(), is_graded);
        for rule_set in ["classic", "bigDice", "wordCube", "hunt", "rush"] {
            let start = json!({ "kind": "preferred", "ruleSet": rule_set });
            let starting = json!({ "start": start, "replace": true, "vocabulary": list });
            let frame = app.ok("words_start", starting);
            // Big Dice takes only everyday words.
            let tier = if rule_set == "bigDice" {
                Tier::Everyday
            } else {
                Tier::Common
            };
            let shortest = if rule_set == "bigDice" { 3 } else { 4 };
            let found = adjoin_letters::solve(&super::board(&frame), lexicon, tier, shortest);
            let path = &found.first().expect(rule_set).path;
            let frame = app.ok(
                "words_submit",
                json!({ "turn": turn(&frame), "path": path }),
            );
            assert_eq!(frame["view"]["setup"]["lexicon"], list);
            assert!(frame["view"]["score"].as_i64() > Some(0), "{rule_set}");
        }
    }
}
