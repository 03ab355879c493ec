//! Challenges and practice.

use serde_json::json;

use super::*;

#[test]
fn a_challenge_deals_a_friend_the_same_game_re_rolls_too() {
    let [app, friend] = [(); 2].map(|()| TestApp::default());
    let first = play(&app, &app.ok("words_start", choosing(classic(5, 2))), 4);
    let second = app.ok("words_reroll", json!({ "turn": turn(&first) }));
    app.ok("quit", id(&first));
    let code = app.ok("words_detail", id(&first))["challenge"].clone();
    let text = format!("Beat this in Adjoin: {} good luck", code.as_str().unwrap());

    let theirs = friend.ok(
        "words_start",
        starting(json!({ "kind": "challenge", "text": text })),
    );
    assert_eq!(board(&theirs), board(&first));
    assert_eq!(theirs["view"]["rules"], first["view"]["rules"]);
    assert_eq!(
        theirs["view"]["setup"]["occasion"]["score"],
        second["view"]["score"]
    );
    let rolled = friend.ok("words_reroll", json!({ "turn": turn(&theirs) }));
    assert_eq!(board(&rolled), board(&second));
}

#[test]
fn practice_deals_a_board_that_holds_several_of_the_most_missed_words() {
    let app = TestApp::default();
    let practice = starting(json!({ "kind": "practice" }));
    assert_eq!(
        app.error("words_start", practice.clone())["kind"],
        "nothingToPractise"
    );
    finish(&app, choosing(classic(5, 3)), 1);

    let missed = app.ok("words_missed", json!({}));
    let frame = app.ok("words_start", practice);
    let missed = missed.as_array().unwrap().iter();
    let held = missed.filter(|row| board(&frame).trace(row["word"].as_str().unwrap()).is_some());
    let targets = frame["view"]["toPractise"].as_u64().unwrap();
    assert!((3..=held.count() as u64).contains(&targets));
    assert_eq!(frame["view"]["hunt"]["total"], targets);

    // Finding those, and no others, ends it, and each find cancels a miss.
    let before = app.ok("words_missed", json!({}));
    let mut frame = frame;
    let board = board(&frame);
    let mut learned = Vec::new();
    for row in &before.as_array().unwrap()[..12] {
        if let Some(path) = board.trace(row["word"].as_str().unwrap()) {
            frame = app.ok(
                "words_submit",
                json!({ "turn": turn(&frame), "path": path }),
            );
            learned.push(&row["word"]);
        }
    }
    assert_eq!(frame["status"]["ending"], "finished");
    let after = app.ok("words_missed", json!({}));
    assert!(
        after
            .as_array()
            .unwrap()
            .iter()
            .all(|row| !learned.contains(&&row["word"]))
    );
}
