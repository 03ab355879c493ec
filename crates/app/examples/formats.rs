//! Writes a release's folder of `tests/formats`: `cargo run -p adjoin-app --example formats FOLDER`.
//!
//! Run it once for each release that changes a format. The folders of earlier ones never change.
#![allow(clippy::unwrap_used)]

#[path = "../tests/data/player.rs"]
#[allow(dead_code)]
mod player;

use std::{collections::BTreeMap, fs, path::PathBuf};

use adjoin_app::{
    App, Preferences, Section, blocks,
    data::Sheet,
    ice::IcePreferences,
    words::{RuleSet, Start, WordsPreferences},
};
use adjoin_blocks::{Phase, Setup};
use adjoin_game::{Control, GameId};
use player::{GAMES, Player, Shell};
use serde_json::{Value, json};

fn main() {
    let out = PathBuf::from(std::env::args_os().nth(1).expect("usage: formats FOLDER"));
    fs::create_dir(&out).expect("the folder should be a new one");
    let (folder, settings) = (tempfile::TempDir::new().unwrap(), Shell::default());
    let app = player::open_with(folder.path(), player::clock(), settings.clone()).unwrap();

    set::<Preferences>(
        &app,
        json!({ "theme": "dark", "motion": "reduced", "musicVolume": 5 }),
    );
    set::<WordsPreferences>(
        &app,
        json!({ "size": 5, "clock": "gaining", "helpHints": true }),
    );
    set::<blocks::BlocksPreferences>(&app, json!({ "puzzleSize": 5 }));
    app.set_player_name("=Zoë 🎲".into()).unwrap();
    set::<IcePreferences>(&app, json!({ "pace": "quick", "introduced": true }));
    let mut challenges = words(&app);
    let puzzle = blocks(&app);
    let mut player = Player::new(&app, 1);
    player.finish("ice", 1000);
    for game in GAMES {
        player.finish(game, 9);
        player.play(game, 3);
    }
    drop(player);
    app.suspend().unwrap();

    let create = |name: &str| fs::File::create(out.join(name)).unwrap();
    let write = |name: &str, value: Value| fs::write(out.join(name), format!("{value:#}")).unwrap();
    app.data().export(create("export.json")).unwrap();
    use Sheet::*;
    for sheet in [WordsRecords, WordStatistics, BlocksScores, IceResults] {
        let file = create(&format!("{}.csv", sheet.name()));
        app.data().export_sheet(sheet, file).unwrap();
    }
    challenges.sort_by_key(|&(id, _)| id.0);
    let challenges: BTreeMap<_, _> = challenges
        .into_iter()
        .map(|(id, code)| (code, id))
        .collect();
    let puzzles = json!({ puzzle.1: puzzle.0 });
    write(
        "codes.json",
        json!({ "challenges": challenges, "puzzles": puzzles }),
    );
    write(
        "preferences.json",
        json!(*settings.preferences.lock().unwrap()),
    );
    drop(app);
    fs::copy(
        folder.path().join("adjoin.sqlite"),
        out.join("adjoin.sqlite"),
    )
    .unwrap();
}

fn set<S: Section>(app: &App, changes: Value) {
    let changes = serde_json::from_value(changes).unwrap();
    app.set_preferences::<S>(changes).unwrap();
}

/// Every rule set, occasion and kind of move. Returns the games' challenge codes.
fn words(app: &App) -> Vec<(GameId, String)> {
    let words = app.words();
    let mut codes: Vec<(GameId, String)> = Vec::new();
    let mut play = |start| {
        let mut frame = words.start(start, false).unwrap();
        if frame.view.setup.help.hints {
            frame = words.hint(frame.turn(), None).unwrap();
        }
        if frame.view.rules.reroll_cost.is_some() {
            words.reroll(frame.turn()).unwrap();
        }
        words.games().control(frame.id, Control::Pause).unwrap();
        Player::new(app, 1).finish("words", 2);
        let code = words.detail(frame.id).unwrap().challenge;
        codes.extend(code.clone().map(|code| (frame.id, code)));
        code
    };
    let [text, ..] = [
        RuleSet::Classic,
        RuleSet::BigDice,
        RuleSet::WordCube,
        RuleSet::Hunt,
        RuleSet::Rush,
    ]
    .map(|rule_set| play(Start::Preferred { rule_set }).unwrap());
    play(Start::Challenge { text });
    for hunt in [false, true] {
        play(Start::Daily { hunt, day: None });
    }
    play(Start::Practice);
    codes
}

/// A puzzle with every kind of move, and a level passed on a hint. Returns the puzzle's code.
fn blocks(app: &App) -> (GameId, String) {
    use blocks::{Act, Start};
    let blocks = app.blocks();
    let puzzle = Start::Fresh {
        setup: Setup::Puzzle {
            size: 5,
            colours: 3,
        },
    };
    let mut frame = pollster::block_on(blocks.start(puzzle, false)).unwrap();
    frame = blocks.tap(frame.turn(), frame.view.open_taps()[0]).unwrap();
    for act in [Act::Undo, Act::Redo, Act::Restart] {
        frame = pollster::block_on(blocks.act(frame.turn(), act)).unwrap();
    }
    let code = (frame.id, frame.view.code.unwrap());
    Player::new(app, 1).finish("blocks", 0);

    let setup = Setup::Levels;
    let mut frame = pollster::block_on(blocks.start(Start::Fresh { setup }, false)).unwrap();
    frame = pollster::block_on(blocks.hint(frame.turn())).unwrap();
    while frame.view.phase == Phase::Playing {
        if frame.view.hinted().is_none() {
            frame = pollster::block_on(blocks.hint(frame.turn())).unwrap();
        }
        frame = blocks
            .tap(frame.turn(), frame.view.hinted().unwrap())
            .unwrap();
    }
    code
}
