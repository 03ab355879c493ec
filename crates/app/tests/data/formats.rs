//! What each release stored still opens, whole. `tests/formats` has a folder for each.

use std::{
    fs,
    path::{Path, PathBuf},
};

use adjoin_app::{
    App,
    data::{DataError, Sheet, replay},
};
use adjoin_blocks::Blocks;
use adjoin_game::GameId;
use adjoin_words::Challenge;
use serde_json::{Value, json};

use crate::{
    Device, copy_of, export, import, parse,
    player::{self, Player, Shell},
    sheet,
};

fn releases() -> Vec<PathBuf> {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats");
    let folders = formats
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let releases: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    releases
}

fn read(release: &Path, name: &str) -> Vec<u8> {
    fs::read(release.join(name)).unwrap()
}

/// A later version may add fields, but loses none.
fn assert_holds(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => (fields.iter())
            .for_each(|(name, then)| assert_holds(&now[name], then, &format!("{at}/{name}"))),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => (0..now.len())
            .for_each(|index| assert_holds(&now[index], &then[index], &format!("{at}/{index}"))),
        _ => assert_eq!(now, then, "{at}"),
    }
}

/// The first release wrote its stored names in the sheets.
fn in_todays_words(sheet: String) -> String {
    let words = [
        ("classic", "Classic"),
        ("bigDice", "Big Dice"),
        ("wordCube", "WordCube"),
        ("ordinary", "Ordinary"),
        ("challenge", "Challenge"),
        ("daily", "Daily"),
        ("practice", "Practice"),
        ("levels", "Levels"),
        ("'puzzle/5/3", "Puzzle"),
        ("easy", "Easy"),
        ("won", "Won"),
        ("gaveUp", "Gave up"),
    ];
    (words.iter()).fold(sheet, |sheet, (then, now)| {
        sheet.replace(&format!(",\"{then}\","), &format!(",\"{now}\","))
    })
}

/// The app has the release's games, settings and results, and can play on in its saved games.
fn assert_whole(app: &App, release: &Path) {
    let (now, then) = (parse(&export(app)), parse(&read(release, "export.json")));
    for part in ["games", "preferences", "wordsDays"] {
        assert_holds(&now[part], &then[part], part);
    }
    use Sheet::*;
    for name in [WordsRecords, WordStatistics, BlocksScores, IceResults] {
        let then = read(release, &format!("{}.csv", name.name()));
        let (now, then) = (sheet(app, name), String::from_utf8(then).unwrap());
        assert_eq!(now.lines().count(), then.lines().count());
        // A later version may add columns.
        for (now, then) in now.lines().zip(in_todays_words(then).lines()) {
            assert!(
                format!("{now},").starts_with(&format!("{then},")),
                "{now}\n{then}"
            );
        }
    }
    let saved = app.saved_games().unwrap();
    assert_eq!((saved.len(), app.data().notice().unwrap()), (3, None));
    for saved in saved {
        assert_eq!(Player::new(app, 1).play(&saved.game, 1).id, saved.id);
    }
}

#[test]
fn a_database_opens_whole_with_its_copy_of_the_preferences() {
    for release in releases() {
        assert_whole(&Device::on(copy_of(&release)), &release);
    }
}

#[test]
fn an_export_imports_whole_and_its_games_verify() {
    for release in releases() {
        let file = read(&release, "export.json");
        assert_whole(&Device::holding(&file), &release);
        replay::<DataError>(&file[..], None, |game, _| {
            assert_eq!(game.error, None, "game {}", game.number);
            Ok(())
        })
        .unwrap();
    }
}

#[test]
fn a_database_knows_every_game_of_its_own_export() {
    for release in releases() {
        let (device, file) = (Device::on(copy_of(&release)), read(&release, "export.json"));
        let games = parse(&file)["games"].as_array().unwrap().len();
        assert_eq!(import(&device, &file).unwrap().known as usize, games);
        let scores = sheet(&device, Sheet::BlocksScores);
        assert!(
            scores.contains("\"Size\",\"Colours\",\"Stars\",\"Live\"\r\n")
                && scores.ends_with(",5,3,,\"no\"\r\n")
        );
    }
}

#[test]
fn a_preferences_file_opens_whole() {
    for release in releases() {
        let (file, settings) = (read(&release, "preferences.json"), Shell::default());
        *settings.preferences.lock().unwrap() = serde_json::from_slice(&file).unwrap();
        let folder = tempfile::TempDir::new().unwrap();
        let app = player::open_with(folder.path(), player::clock(), settings).unwrap();
        assert_holds(&parse(&export(&app))["preferences"], &parse(&file), "");
    }
}

#[test]
fn a_code_deals_the_game_that_it_came_from() {
    for release in releases() {
        let (codes, file) = (read(&release, "codes.json"), read(&release, "export.json"));
        let (codes, file) = (parse(&codes), parse(&file));
        let opening = |id: &Value| {
            let games = file["games"].as_array().unwrap().iter();
            let mut openings = games.map(|game| &game["record"]["opening"]);
            openings.find(|opening| opening["id"] == *id).unwrap()
        };
        for (code, id) in codes["challenges"].as_object().unwrap() {
            let Challenge {
                choice,
                lexicon,
                seed,
                ..
            } = code.parse().unwrap();
            let board = choice.rules(lexicon).unwrap().deal(seed, 0).unwrap();
            assert_holds(&json!(choice), &opening(id)["setup"]["choice"], code);
            assert_eq!(json!(board), opening(id)["board"], "{code}");
        }
        for (code, id) in codes["puzzles"].as_object().unwrap() {
            let dealt = json!(Blocks::deal_code(GameId(1), code).unwrap().board);
            assert_eq!(dealt["board"], opening(id)["board"]["board"], "{code}");
        }
    }
}
