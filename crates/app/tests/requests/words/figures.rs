//! Results, Bests and statistics, against what was played.

use std::{collections::BTreeMap, fs, path::Path};

use adjoin_game::Seed;
use adjoin_letters::{Lexicon, Tier, Weights, solve};
use adjoin_words::Challenge;
use serde_json::{Value, json};

use super::*;
use crate::rig::Rig;

/// A friend's game, which is the same on every run.
fn seeded(choice: &Value, seed: u64) -> Value {
    let challenge = Challenge {
        choice: serde_json::from_value(choice.clone()).unwrap(),
        lexicon: Lexicon::LATEST,
        seed: Seed((1 << 32) + seed),
        score: 0,
    };
    accepting(&json!(challenge.to_string()))
}

fn standing(app: &TestApp, game: &Value) -> Value {
    app.ok("words_detail", id(game))["standing"].clone()
}

fn trends(app: &TestApp) -> Value {
    app.ok("words_trends", json!({ "filter": {} }))
}

/// Plays one word of each of these lengths, and quits.
fn finish_with(app: &TestApp, start: Value, lengths: &[usize]) -> Value {
    let mut frame = app.ok("words_start", start);
    for &length in lengths {
        let found = words(&frame)
            .into_iter()
            .find(|found| found.word.len() == length);
        let path = found.unwrap().path;
        frame = app.ok(
            "words_submit",
            json!({ "turn": turn(&frame), "path": path }),
        );
    }
    app.ok("quit", id(&frame))
}

#[test]
fn classic_has_weights_of_one_and_a_friendly_board_until_it_has_been_played() {
    let app = TestApp::default();
    let preferences = app.ok("words_preferences", json!({}));
    assert_eq!(preferences["weights"], json!(Weights::EQUAL));
    let classic = starting(json!({ "kind": "preferred", "ruleSet": "classic" }));
    let is_awkward = |frame: &Value| board(frame).to_string().contains(['j', 'q', 'x', 'z']);
    // A game that is quit before any move isn't recorded.
    for _ in 0..10 {
        assert!(!is_awkward(&finish(&app, classic.clone(), 0)));
    }
    finish(&app, classic.clone(), 1);
    assert!((0..20).any(|_| is_awkward(&finish(&app, classic.clone(), 0))));
}

#[test]
fn a_result_is_the_first_the_best_tied_or_behind() {
    let app = TestApp::default();
    let play = |seed, length| finish_with(&app, seeded(&classic(5, 3), seed), &[length]);
    let first = play(1, 4);
    assert_eq!(standing(&app, &first), json!({ "kind": "only" }));
    let tied = play(2, 4);
    for game in [&first, &tied] {
        assert_eq!(standing(&app, game), json!({ "kind": "tied" }));
    }
    assert_eq!(standing(&app, &play(3, 4)), json!({ "kind": "tied" }));
    assert_eq!(standing(&app, &play(4, 5)), json!({ "kind": "best" }));
    assert_eq!(
        standing(&app, &tied),
        json!({ "kind": "behind", "best": 5 })
    );
}

#[test]
fn a_board_that_was_seen_is_a_replay_and_never_a_best() {
    let app = TestApp::default();
    let first = finish(&app, choosing(classic(4, 3)), 1);
    let again = rematch(&app, &first);
    let replay = finish(&app, again.clone(), 4);
    assert_eq!(standing(&app, &replay), json!({ "kind": "replay" }));
    assert_eq!(standing(&app, &first), json!({ "kind": "only" }));
    let marks: Vec<_> = records(&app, json!({}))
        .iter()
        .map(|row| row["replay"].clone())
        .collect();
    assert_eq!(marks, [true, false]);
    assert_eq!(trends(&app)["bests"][0]["id"], first["id"]);

    app.ok("words_reset", json!({}));
    assert_eq!(standing(&app, &finish(&app, again, 4))["kind"], "replay");
    assert_eq!(trends(&app)["bests"], json!([]));
}

#[test]
fn the_boards_of_a_released_database_count_as_seen() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/0.1");
    let folder = tempfile::TempDir::new().unwrap();
    let name = "adjoin.sqlite";
    fs::copy(release.join(name), folder.path().join(name)).unwrap();
    let app = Rig::open(folder.path(), false, Box::new(drop));

    let codes = fs::read(release.join("codes.json")).unwrap();
    let codes: Value = serde_json::from_slice(&codes).unwrap();
    let codes = codes["challenges"].as_object().unwrap();
    assert!(!codes.is_empty());
    for code in codes.keys() {
        let invitation = app.call("words_invitation", json!({ "text": code }));
        assert_eq!(invitation.unwrap()["admission"]["kind"], "replay", "{code}");
    }
}

#[test]
fn word_lengths_include_those_never_played() {
    let app = TestApp::default();
    finish_with(&app, seeded(&classic(6, 3), 1), &[3, 6]);
    let expected = [(3, 1), (4, 0), (5, 0), (6, 1)];
    let expected = expected.map(|(length, count)| json!({ "length": length, "count": count }));
    assert_eq!(trends(&app)["lengths"], json!(expected));
}

#[test]
fn every_figure_agrees_with_what_was_played() {
    let app = TestApp::default();
    let with = |name: &str, value: Value| {
        let mut choice = classic(5, 3);
        choice[name] = value;
        choice
    };
    let choices = [
        classic(5, 3),
        with("weights", json!(Weights::EQUAL)),
        with("shortest", json!(3)),
        with("arranged", json!(false)),
        with("timing", json!({ "kind": "gaining", "minutes": 3 })),
    ];
    let mut tally = BTreeMap::<String, u32>::new();
    let mut bests = BTreeMap::<usize, (i64, Value)>::new();
    let mut scores = Vec::new();

    for number in 0..15 {
        let (kind, rerolls) = (number % choices.len(), number % 3);
        let choice = &choices[kind];
        let shortest = choice["shortest"].as_u64().unwrap() as u8;
        let mut frame = app.ok("words_start", seeded(choice, number as u64));
        let (mut played, mut targets) = (Vec::new(), Vec::new());
        for round in 0..=rerolls {
            if round > 0 {
                frame = app.ok("words_reroll", json!({ "turn": turn(&frame) }));
            }
            let count = words(&frame).len().min(1 + number % 4);
            played.extend(
                words(&frame)
                    .into_iter()
                    .take(count)
                    .map(|found| found.word),
            );
            frame = play(&app, &frame, count);
            let all = solve(&board(&frame), Lexicon::LATEST, Tier::Full, shortest).into_iter();
            targets.extend(all.map(|found| found.word));
        }
        app.ok("quit", id(&frame));
        targets.retain(|word| !Lexicon::LATEST.is_never_shown(word) || played.contains(word));
        let letters = |words: &[String]| words.iter().map(String::len).sum::<usize>() as i64;
        let score = letters(&played) - 5 * rerolls as i64;
        let common = targets
            .iter()
            .filter(|word| Lexicon::LATEST.contains(Tier::Common, word));
        let longest = played.iter().rev().max_by_key(|word| word.len());

        let detail = app.ok("words_detail", id(&frame));
        let rows = records(&app, json!({}));
        let row = rows.iter().find(|row| row["id"] == frame["id"]).unwrap();
        for (name, value) in [
            ("score", json!(score)),
            ("wordCount", json!(played.len())),
            ("rerolls", json!(rerolls)),
            ("commonFound", json!(played.len())),
            ("commonTotal", json!(common.count())),
            ("size", json!(5)),
            ("minutes", json!(3)),
        ] {
            let figures = [&detail["summary"][name], &row[name]];
            assert_eq!(figures, [&value; 2], "{name} of game {number}");
        }
        assert_eq!(row["choice"], *choice);
        assert_eq!(detail["possible"], letters(&targets));
        assert_eq!(detail["bestWord"]["word"], json!(longest));

        let best = bests.entry(kind).or_insert((score, frame["id"].clone()));
        if score > best.0 {
            *best = (score, frame["id"].clone());
        }
        let said = detail["standing"]["best"].as_i64();
        assert_eq!(said, (score < best.0).then_some(best.0));
        scores.push(score);
        for word in played {
            *tally.entry(word).or_default() += 1;
        }
    }

    let trends = trends(&app);
    let rows = |name: &str| trends[name].as_array().unwrap().iter();
    let charted: Vec<_> = rows("games").map(|game| game["score"].clone()).collect();
    assert_eq!(charted, scores);
    let listed = rows("bests").map(|best| {
        let kind = choices.iter().position(|choice| *choice == best["choice"]);
        (
            kind.unwrap(),
            (best["score"].as_i64().unwrap(), best["id"].clone()),
        )
    });
    assert_eq!(listed.collect::<BTreeMap<_, _>>(), bests);
    assert_eq!(rows("bests").count(), choices.len());

    let mut charted = 0;
    for row in rows("lengths") {
        let of_length = tally.iter().filter(|(word, _)| row["length"] == word.len());
        let count: u32 = of_length.map(|(_, count)| count).sum();
        assert_eq!(row["count"], count);
        charted += count;
    }
    assert_eq!(charted, tally.values().sum::<u32>());

    let mut tally: Vec<_> = tally.into_iter().collect();
    tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let expected = tally
        .iter()
        .map(|(word, count)| json!({ "word": word, "count": count }));
    let all = json!({ "search": "", "page": { "offset": 0, "limit": 200 } });
    assert_eq!(
        app.ok("words_statistics", all)["rows"],
        expected.collect::<Value>()
    );
}
