//! Every byte that a page is sent. Where two rooms differ only in a secret, the bytes must be the same.

use adjoin_ice::IceField;
use adjoin_live::limits::COUNTDOWN_MS;
use adjoin_words::Words;
use serde_json::json;

use crate::{
    ice::frame,
    rig::{Rig, blocks, cases, classic, ice, word, words},
};

fn bytes(rig: &Rig, page: u64) -> String {
    // A race's opening is JSON within JSON.
    json!(rig.heard[&page]).to_string().replace('\\', "")
}

#[test]
fn nothing_of_the_board_is_sent_before_the_countdown_ends() {
    for settings in [classic(false), blocks()] {
        let [one, mut other] = [1, 2].map(|random| {
            let mut rig = Rig::new(random, 2);
            rig.start(settings.clone());
            rig.pass(COUNTDOWN_MS - 1);
            rig.play(1, json!({ "kind": "word", "path": [0, 1, 2] }));
            rig.hello(2);
            rig.join(3, "", "screen");
            rig
        });
        assert_ne!(one.stored[1], other.stored[1]);
        assert_eq!(one.heard, other.heard);
        other.pass(1);
        assert_eq!(other.phase(3)["kind"], "race");
    }
}

#[test]
fn nothing_tells_which_words_another_has_found_until_the_end() {
    for random in cases(6) {
        let [mut one, mut other] = [0, 1].map(|choice| {
            let mut rig = Rig::playing(random, 2, classic(true));
            rig.join(3, "", "screen");
            let mut words = rig.words();
            words.retain(|listed| listed.points == 3);
            // In one room the two have the same word.
            rig.play(1, word(&words[0]));
            rig.play(2, word(&words[choice]));
            rig.pass(5000);
            rig.hello(1);
            rig.hello(3);
            rig
        });
        for page in [1, 3] {
            assert_eq!(bytes(&one, page), bytes(&other, page));
        }
        for rig in [&mut one, &mut other] {
            rig.ok(1, json!({ "kind": "end" }));
        }
        assert_ne!(bytes(&one, 3), bytes(&other, 3));
    }
}

#[test]
fn no_seed_secret_or_hidden_word_is_sent_in_a_race() {
    let hunt = json!({ "ruleSet": "hunt", "size": "small" });
    for random in cases(3) {
        for choice in [&hunt, &json!({ "ruleSet": "rush" })] {
            let mut rig = Rig::new(random, 2);
            rig.ok(1, json!({ "kind": "addComputer", "strength": "hard" }));
            rig.start(words(choice.clone()));
            rig.pass(30_000);
            rig.hello(2);
            let opening = rig.opening::<Words>();
            let heard = bytes(&rig, 2);
            let targets = opening.board.targets.iter();
            // A word that is also one of the protocol's is in every room's messages.
            let plain = bytes(&Rig::playing(0, 2, classic(false)), 2);
            for hidden in targets.map(|word| format!("\"{word}\"")) {
                assert!(
                    plain.contains(&hidden) || !heard.contains(&hidden),
                    "{hidden}"
                );
            }
            let seed = opening.seed.0.to_string();
            assert!(!heard.contains(&seed) && !heard.contains("the secret"));
            rig.ok(1, json!({ "kind": "end" }));
            assert!(bytes(&rig, 2).contains(&seed) && !bytes(&rig, 2).contains("the secret"));
        }
    }
}

#[test]
fn the_ice_hides_its_seed_and_holes_from_everyone_until_the_end() {
    for random in cases(3) {
        let mut rig = Rig::playing(random, 2, ice(&[0, 0, 1]));
        rig.pass(20_000);
        let seed = rig.opening::<IceField>().seed.0;
        assert!(seed > u32::MAX.into());
        for page in [1, 2] {
            rig.hello(page);
            assert!(!bytes(&rig, page).contains(&seed.to_string()));
            assert_eq!(rig.all(page, "record").count(), 0);
            for message in rig.all(page, "ice") {
                let view = &message["frame"]["view"];
                assert_eq!(json!([view["code"], view["secrets"]]), json!([null, null]));
            }
        }
        rig.ok(1, json!({ "kind": "end" }));
        // A hole under snow looks like any other floe under snow.
        let secrets = frame(&rig, 2)["view"]["secrets"].take();
        let first = &rig.all(2, "ice").next().unwrap()["frame"]["view"]["scene"]["floes"];
        let floes = secrets
            .as_array()
            .unwrap()
            .iter()
            .zip(first.as_array().unwrap());
        let holes =
            floes.filter(|(secret, floe)| secret["footing"]["kind"] == "hole" && floe["snow"] != 0);
        let seen_as = Vec::from_iter(holes.map(|(_, floe)| &floe["footing"]["kind"]));
        assert!(!seen_as.is_empty() && seen_as.iter().all(|kind| *kind == "unknown"));
    }
}
