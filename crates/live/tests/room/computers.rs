use adjoin_live::limits::{COUNTDOWN_MS, MOST_COMPUTERS};
use serde_json::{Value, json};

use crate::rig::{Rig, blocks, cases, column};

/// On the settings that a room begins with: three minutes on 4×4.
fn against_three(random: u64) -> Rig {
    let mut rig = Rig::new(random, 1);
    for strength in ["easy", "medium", "hard"] {
        rig.ok(1, json!({ "kind": "addComputer", "strength": strength }));
    }
    rig.ok(1, json!({ "kind": "start" }));
    rig.pass(COUNTDOWN_MS);
    rig
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn three_strengths_play_at_a_human_pace_with_a_human_vocabulary() {
    let (mut found, mut rare, games) = ([0; 3], [0; 3], cases(6).end as usize);
    for random in cases(6) {
        let mut rig = against_three(random);
        let mut counts = [0; 3];
        for _ in 0..182 {
            rig.pass(1000);
            for standing in list(&rig.last(1, "standings")["leaders"]) {
                if let Some(computer) = (standing["id"].as_u64().unwrap() as usize).checked_sub(2) {
                    let count = standing["count"].as_u64().unwrap();
                    assert!(count - counts[computer] <= 1, "two words in a second");
                    counts[computer] = count;
                }
            }
        }
        for word in list(&rig.phase(1)["result"]["words"]) {
            for finder in list(&word["finders"]) {
                let computer = finder.as_u64().unwrap() as usize - 2;
                found[computer] += 1;
                rare[computer] += usize::from(word["common"] == false);
            }
        }
    }
    let [easy, medium, hard] = found.map(|found| found / games);
    println!("words in three minutes: {easy}, {medium}, {hard}");
    assert!(
        easy >= 5 && 3 * easy <= 2 * medium && 3 * medium <= 2 * hard && hard <= 75,
        "{found:?}"
    );
    assert!(rare[..2] == [0, 0] && 10 * rare[2] < found[2], "{rare:?}");
}

#[test]
fn a_computer_plays_the_same_whether_or_not_anyone_waits_or_the_server_restarts() {
    let (mut waited, mut hurried) = (against_three(1), against_three(1));
    waited.pass(182_000);
    hurried.pass(40_000);
    hurried.restart(60_000);
    hurried.hello(1);
    hurried.play(1, json!({ "kind": "quit" }));
    assert_eq!(hurried.phase(1)["kind"], "result");
    assert_eq!(hurried.phase(1), waited.phase(1));

    // Sending one away afterwards changes no result.
    waited.ok(1, json!({ "kind": "remove", "member": 4 }));
    assert_eq!(hurried.phase(1), &waited.hello(1)["phase"]);
}

#[test]
fn computers_are_few_and_play_only_words() {
    let mut rig = Rig::new(1, 2);
    let add = json!({ "kind": "addComputer", "strength": "easy" });
    for _ in 0..MOST_COMPUTERS {
        rig.ok(1, add.clone());
    }
    assert_eq!(rig.refusal(1, add), "tooManyComputers");
    rig.start(blocks());
    assert_eq!(column(&rig.phase(1)["players"], "id"), json!([1, 2]));
}
