mod daily;
mod figures;
mod history;
mod hunt;
mod languages;
mod lists;
mod occasions;
mod play;

use serde_json::{Value, json};

use crate::{TestApp, turn};

const DAY_MS: i64 = 86_400_000;

fn classic(size: u8, minutes: u8) -> Value {
    json!({
        "ruleSet": "classic", "size": size, "timing": { "kind": "fixed", "minutes": minutes },
        "shortest": 2, "weights": adjoin_letters::Weights::ENGLISH, "arranged": true,
    })
}

fn starting(start: Value) -> Value {
    json!({ "start": start, "replace": false })
}

fn choosing(choice: Value) -> Value {
    starting(json!({ "kind": "chosen", "choice": choice }))
}

fn accepting(code: &Value) -> Value {
    starting(json!({ "kind": "challenge", "text": code }))
}

/// Starts the game that `ended` was, board and all.
fn rematch(app: &TestApp, ended: &Value) -> Value {
    accepting(&app.ok("words_detail", id(ended))["challenge"])
}

fn id(frame: &Value) -> Value {
    json!({ "id": frame["id"] })
}

fn board(frame: &Value) -> adjoin_letters::Board {
    let tiles = frame["view"]["grid"]["letters"].as_array().unwrap().iter();
    let letters: String = (tiles.map(|tile| match tile.as_str().unwrap() {
        "qu" => "q",
        "q" => "ꝗ",
        letter => letter,
    }))
    .collect();
    letters.try_into().unwrap()
}

/// The common words of three letters or more on a frame's board.
fn words(frame: &Value) -> Vec<adjoin_letters::Found> {
    adjoin_letters::solve(
        &board(frame),
        serde_json::from_value(frame["view"]["setup"]["lexicon"].clone()).unwrap_or_default(),
        adjoin_letters::Tier::Common,
        3,
    )
}

/// Plays the first `count` of [`words`], and gives the last frame.
fn play(app: &TestApp, frame: &Value, count: usize) -> Value {
    words(frame)[..count]
        .iter()
        .fold(frame.clone(), |frame, found| {
            app.ok(
                "words_submit",
                json!({ "turn": turn(&frame), "path": found.path }),
            )
        })
}

/// Plays `count` words and quits, and gives the last frame.
fn finish(app: &TestApp, start: Value, count: usize) -> Value {
    let frame = play(app, &app.ok("words_start", start), count);
    app.ok("quit", id(&frame))
}

fn records(app: &TestApp, filter: Value) -> Vec<Value> {
    let page = json!({ "offset": 0, "limit": 100 });
    let reply = app.ok("words_records", json!({ "filter": filter, "page": page }));
    reply["rows"].as_array().unwrap().clone()
}
