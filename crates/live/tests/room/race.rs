use adjoin_blocks::Blocks;
use adjoin_game::{Ending, PlayerId, Playthrough, Status, Viewer};
use adjoin_letters::{LanguagePack, Lexicon, Tier, solve, unmarked};
use adjoin_live::{Raced, Sealed, judge, limits::*};
use adjoin_words::Words;
use serde_json::{Value, json};

use crate::rig::{Rig, blocks, classic, column, pack, word, words};

const MINUTE: u64 = 60_000;

/// A racer's game as their own core has it, from nothing but a welcome.
fn rebuilt<G: Raced>(welcome: &Value) -> G::View {
    let phase = &welcome["phase"];
    let sealed: Sealed<G> =
        serde_json::from_str(phase["board"]["opening"].as_str().unwrap()).unwrap();
    let start = Playthrough::start(sealed.unseal()).unwrap();
    let moves: Vec<_> = serde_json::from_value(welcome["moves"].clone()).unwrap();
    let (game, _) = judge(start, &moves, phase["elapsedMs"].as_u64().unwrap(), None).unwrap();
    game.view(Viewer::Player(PlayerId(0)))
}

#[test]
fn every_rule_set_is_raced_with_a_clock_and_no_help_and_the_players_core_agrees() {
    let mut gaining = classic(false);
    gaining["choice"]["timing"]["kind"] = "gaining".into();
    let mut untimed = classic(false);
    untimed["choice"]["timing"] = json!({ "kind": "untimed" });
    let all = [
        gaining,
        untimed,
        words(json!({ "ruleSet": "bigDice", "fullList": false, "arranged": false })),
        words(json!({ "ruleSet": "wordCube", "arranged": false })),
        words(json!({ "ruleSet": "hunt", "size": "small" })),
        words(json!({ "ruleSet": "rush" })),
    ];
    let lexicons = [Lexicon::LATEST, pack("fr")];
    for (mut settings, lexicon) in all
        .iter()
        .flat_map(|one| lexicons.map(|lexicon| (one.clone(), lexicon)))
    {
        settings["lexicon"] = json!(lexicon);
        let mut rig = Rig::playing(3, 2, settings.clone());
        for listed in rig.words().iter().take(4) {
            rig.pass(900);
            assert_eq!(rig.play(2, word(listed))["kind"], "accepted", "{settings}");
        }
        let view = rebuilt::<Words>(&rig.hello(2));
        assert_eq!(rig.last(1, "standings")["leaders"][0]["score"], view.score);
        assert!(view.rules.reroll_cost.is_none() && !view.setup.help.hints);

        rig.pass(4 * MINUTE);
        let result = &rig.phase(1)["result"];
        assert_eq!(
            column(&result["scores"], "score"),
            json!([view.score, 0]),
            "{settings}"
        );
        let found = result["words"].as_array().unwrap().iter();
        assert_eq!(
            found.filter(|one| one["finders"] == json!([2])).count(),
            4,
            "{settings}"
        );
        let record = rig.record::<Words>(2);
        assert_eq!(record.status(), Status::Ended(Ending::TimeUp));
        assert_eq!(record.view().played, view.played);
    }
}

#[test]
fn a_result_says_who_found_what_under_either_scoring() {
    for tabletop in [false, true] {
        let mut rig = Rig::playing(1, 3, classic(tabletop));
        let words = rig.words();
        let (shared, own) = (&words[0], words.last().unwrap());
        for (page, listed) in [(1, shared), (2, shared), (3, own), (2, &words[1])] {
            rig.play(page, word(listed));
        }
        let (most, second) = (shared.points, words[1].points);
        let live = &rig.last(3, "standings")["leaders"].clone();
        assert_eq!(
            column(live, "score"),
            json!([most + second, most, own.points])
        );
        rig.pass(MINUTE + GRACE_MS);

        let result = &rig.phase(3)["result"];
        let scores = |field| column(&result["scores"], field);
        if tabletop {
            assert_eq!(scores("id"), json!([2, 3, 1]));
            assert_eq!(scores("score"), json!([second, own.points, 0]));
            assert_eq!(scores("struck"), json!([most, 0, most]));
            assert_eq!(
                column(&scores("best"), "word"),
                json!([words[1].word, own.word, null])
            );
        } else {
            assert_eq!(
                (scores("id"), scores("unique")),
                (json!([2, 1, 3]), json!([1, 0, 1]))
            );
            assert_eq!(scores("score"), column(live, "score"));
            assert_eq!(
                scores("best")[1],
                json!({ "word": shared.word, "points": most })
            );
        }
        let listed = result["words"].as_array().unwrap();
        let finders = |word: &str| {
            listed
                .iter()
                .find(|one| one["word"] == word)
                .map(|one| &one["finders"])
        };
        assert_eq!(finders(&shared.word), Some(&json!([1, 2])));
        assert_eq!(finders(&own.word), Some(&json!([3])));
        for missed in &words[2..words.len() - 1] {
            assert_eq!(finders(&missed.word), missed.common.then_some(&json!([])));
        }
    }
}

#[test]
fn a_word_that_is_never_shown_scores_but_is_on_nobody_elses_screen() {
    let mut settings = classic(false);
    settings["choice"]["size"] = 8.into();
    let (mut rig, rude) = (0..100)
        .find_map(|random| {
            let rig = Rig::playing(random, 2, settings.clone());
            let opening = rig.opening::<Words>();
            let lexicon = opening.setup.lexicon;
            let mut found = solve(&opening.board.board, lexicon, Tier::Full, 4).into_iter();
            Some((
                rig,
                found.find(|found| lexicon.is_never_shown(&found.word))?,
            ))
        })
        .unwrap();
    rig.play(2, json!({ "kind": "word", "path": rude.path }));
    rig.ok(1, json!({ "kind": "end" }));
    assert_eq!(
        rig.phase(1)["result"]["scores"][0]["score"],
        rude.word.len()
    );
    assert!(
        !json!(rig.heard[&1])
            .to_string()
            .contains(&format!("\"{}\"", rude.word))
    );
}

#[test]
fn a_move_counts_inside_the_clock_and_its_grace_and_at_no_other_time() {
    let mut rig = Rig::new(1, 2);
    rig.start(classic(false));
    let words = rig.words();
    assert_eq!(rig.play(1, word(&words[0]))["refusal"]["kind"], "notNow");
    rig.pass(COUNTDOWN_MS + 10_000);
    // A claim is believed as far back as the move before, and never ahead.
    assert_eq!(rig.play_at(1, word(&words[0]), 700)["at"], 700);
    assert_eq!(rig.play_at(1, word(&words[1]), 9500)["at"], 9500);
    assert_eq!(rig.play_at(1, word(&words[2]), 9000)["at"], 9500);
    assert_eq!(rig.play_at(1, word(&words[3]), 50_000)["at"], 10_000);

    rig.pass(50_000 + GRACE_MS - 1);
    assert_eq!(
        rig.play_at(1, word(&words[4]), MINUTE - 1)["at"],
        MINUTE - 1
    );
    assert_eq!(
        rig.play_at(1, word(&words[5]), MINUTE)["refusal"]["kind"],
        "timeUp"
    );
    rig.pass(1);
    assert_eq!(
        rig.play_at(1, word(&words[5]), MINUTE - 1)["refusal"]["kind"],
        "over"
    );
    assert_eq!(rig.phase(2)["result"]["scores"][0]["found"], 5);
}

#[test]
fn a_bad_move_is_refused_by_the_games_own_rules_and_uses_its_number() {
    let mut rig = Rig::playing(1, 2, classic(false));
    let first = word(&rig.words()[0]);
    rig.play(1, first.clone());
    for (play, error) in [
        (first.clone(), "refused"),
        (json!({ "kind": "word", "path": [0, 24, 255] }), "path"),
        (json!({ "kind": "undo" }), "wrongMove"),
    ] {
        assert_eq!(rig.play(1, play)["refusal"]["error"]["kind"], error);
    }
    let mut numbered = |game, number| {
        let mv = json!({ "kind": "move", "game": game, "number": number, "at": 0, "play": first });
        rig.answer(1, mv)["refusal"].clone()
    };
    assert_eq!(numbered(1, 1), Value::Null);
    assert_eq!(numbered(1, 2)["kind"], "stale");
    assert_eq!(numbered(1, 0)["kind"], "malformed");
    assert_eq!(
        numbered(1, 6),
        json!({ "kind": "outOfOrder", "expected": 5 })
    );
    assert_eq!(numbered(2, 5)["kind"], "over");
    assert_eq!(rig.hello(1)["answered"], 4);

    for _ in 0..MOST_RACE_MOVES {
        rig.play(2, json!({ "kind": "undo" }));
    }
    assert_eq!(rig.play(2, first)["refusal"]["kind"], "tooManyMoves");
}

#[test]
fn the_clock_does_not_run_while_the_server_is_down() {
    let mut rig = Rig::playing(1, 2, classic(false));
    rig.pass(20_500);
    rig.restart(10 * MINUTE);
    assert_eq!(rig.hello(1)["phase"]["elapsedMs"], 20_000);
    rig.pass(40_000 + GRACE_MS - 1);
    assert_eq!(rig.phase(1)["kind"], "race");
    rig.pass(1);
    assert_eq!(rig.phase(1)["kind"], "result");
}

#[test]
fn blocks_are_raced_with_the_leaders_boards_until_everyone_is_done() {
    let mut rig = Rig::playing(1, 6, blocks());
    let dealt = rig.phase(1)["board"]["rows"].clone();
    while let Some(cell) = rebuilt::<Blocks>(&rig.hello(6)).open_taps().first() {
        rig.play(6, json!({ "kind": "tap", "cell": cell }));
    }
    let view = rebuilt::<Blocks>(&rig.hello(6));
    assert!(view.score > 0 && view.code.is_none());
    let leaders = &rig.last(1, "standings")["leaders"];
    assert_eq!(column(leaders, "place"), json!([1, 2, 2, 2, 2, 2]));
    assert_eq!(leaders[0]["score"], view.score);
    let rows = column(leaders, "rows");
    assert!(rows[0].is_array() && rows[0] != dealt && rows[3] == dealt && rows[4].is_null());

    rig.play(6, json!({ "kind": "finish" }));
    for page in 2..=5 {
        rig.play(page, json!({ "kind": "quit" }));
    }
    assert_eq!(rig.phase(2)["kind"], "race");
    rig.ok(1, json!({ "kind": "leave" }));
    assert_eq!(
        column(&rig.phase(2)["result"]["standings"], "id"),
        json!([6, 1, 2, 3, 4, 5])
    );
    let record = rig.record::<Blocks>(6);
    assert_eq!(record.state().score(), view.score);
    assert_eq!(
        record.record().opening.setup.player.as_deref(),
        Some("Name 6")
    );
}

#[test]
fn someone_who_is_removed_leaves_the_standings_and_the_result() {
    let mut rig = Rig::playing(1, 3, classic(true));
    let best = rig.words().remove(0);
    rig.play(2, word(&best));
    rig.play(3, word(&best));
    rig.ok(1, json!({ "kind": "remove", "member": 3 }));
    assert_eq!(
        column(&rig.last(1, "standings")["leaders"], "id"),
        json!([2, 1])
    );
    rig.ok(1, json!({ "kind": "end" }));
    assert_eq!(column(&rig.phase(1)["players"], "id"), json!([1, 2]));
    assert_eq!(rig.phase(1)["result"]["scores"][0]["score"], best.points);
}

#[test]
fn a_record_waits_for_a_player_who_slept_through_the_end_and_the_rematch() {
    let mut rig = Rig::playing(1, 3, classic(false));
    let best = rig.words().remove(0);
    rig.play(3, word(&best));
    rig.drop(3);
    rig.ok(1, json!({ "kind": "end" }));
    rig.ok(1, json!({ "kind": "start" }));
    rig.restart(0);
    rig.hello(3);
    assert_eq!(rig.record::<Words>(3).state().score(), best.points as i32);
    let id = rig.last(3, "record")["record"]["id"].clone();
    assert_ne!(id, rig.last(1, "record")["record"]["id"]);

    rig.ok(3, json!({ "kind": "kept", "id": id }));
    rig.restart(0);
    rig.hello(3);
    assert_eq!(rig.all(3, "record").count(), 1);
}

/// No other test uses Russian, so this one may close its pack.
#[test]
fn a_race_in_another_alphabet_is_restored_before_its_pack_is_opened() {
    let (mut rig, mut settings, russian) = (Rig::new(1, 1), classic(false), pack("ru"));
    settings["lexicon"] = json!(russian);
    rig.ok(1, json!({ "kind": "addComputer", "strength": "hard" }));
    rig.start(settings);
    rig.pass(COUNTDOWN_MS + 30_000);
    let best = rig.words().remove(0);
    rig.play(1, word(&best));
    let board = rig.phase(1)["board"].clone();

    LanguagePack::close(russian.pack().unwrap());
    rig.restart(0);
    assert_eq!(rig.room.lexicon(), Some(russian));
    pack("ru");
    assert_eq!(rig.hello(1)["phase"]["board"], board);
    rig.pass(MINUTE);
    let scores = &rig.phase(1)["result"]["scores"];
    assert!(
        column(scores, "found")
            .as_array()
            .unwrap()
            .iter()
            .all(|found| found != 0)
    );
    assert!(
        column(&column(scores, "best"), "word")
            .as_array()
            .unwrap()
            .contains(&json!(best.word))
    );
}

#[test]
fn a_word_typed_without_its_marks_reaches_its_tiles() {
    let mut settings = classic(false);
    settings["lexicon"] = json!(pack("de"));
    let plain = |key: &str| String::from_iter(key.chars().map(unmarked));
    let (mut rig, marked) = (0..50)
        .find_map(|random| {
            let rig = Rig::playing(random, 2, settings.clone());
            let words = rig.words();
            let is_alone = |key: &str| {
                words
                    .iter()
                    .filter(|one| plain(&one.key) == plain(key))
                    .count()
                    == 1
            };
            let marked = words
                .iter()
                .find(|one| plain(&one.key) != one.key && is_alone(&one.key));
            Some((rig, marked?.clone()))
        })
        .unwrap();
    rig.play(
        1,
        json!({ "kind": "word", "path": [0], "typed": plain(&marked.key) }),
    );
    assert_eq!(
        rebuilt::<Words>(&rig.hello(1)).played[0][0].word,
        marked.word
    );
}
