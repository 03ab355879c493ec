//! Work is counted here, and timed in the server's benchmark.

use adjoin_live::limits::{GATHER_MS, LEADERS};

use crate::rig::{Rig, classic, word};

const ROUNDS: usize = 4;

/// For each move: the messages and bytes that are sent, and the bytes that are stored.
fn cost(players: u64) -> [usize; 3] {
    let mut rig = Rig::playing(1, players, classic(false));
    let words = rig.words();
    let sums = |rig: &Rig| {
        let heard = || rig.heard.values().flatten();
        let bytes = heard().map(|message| message.to_string().len()).sum();
        [heard().count(), bytes, rig.stored.concat().len()]
    };
    let before = sums(&rig);
    // Each sends a word every three seconds.
    for round in 0..ROUNDS {
        for page in 1..=players {
            rig.play(
                page,
                word(&words[(round + 7 * page as usize) % words.len()]),
            );
            rig.pass(3000 / players);
        }
    }
    let after = sums(&rig);
    [0, 1, 2].map(|part| (after[part] - before[part]) / (ROUNDS * players as usize))
}

#[test]
fn a_move_costs_about_the_same_in_a_room_of_100_as_in_one_of_10() {
    let (small, large) = (cost(10), cost(100));
    for (small, large) in small.into_iter().zip(large) {
        assert!(large < 2 * small, "{large} against {small}");
    }
    assert!(small[2] < 100, "a move is stored in {} bytes", small[2]);
}

#[test]
fn a_small_room_hears_of_a_move_at_once_from_one_encoding() {
    let mut rig = Rig::playing(1, 10, classic(false));
    let (best, before) = (rig.words().remove(0), rig.encoded);
    rig.play(10, word(&best));
    assert_eq!(rig.encoded - before, 2);
    for page in 1..=10 {
        assert_eq!(rig.last(page, "standings")["leaders"][0]["id"], 10);
    }
}

#[test]
fn in_a_large_room_everyone_soon_knows_the_leaders_and_their_own_place() {
    let mut rig = Rig::playing(1, 40, classic(false));
    let best = rig.words().remove(0);
    for page in 11..=40 {
        rig.play(page, word(&best));
    }
    rig.pass(40 * GATHER_MS);
    assert_eq!(
        rig.last(1, "standings")["leaders"]
            .as_array()
            .unwrap()
            .len(),
        LEADERS
    );
    assert_eq!(rig.last(1, "standings")["leaders"][0]["id"], 11);
    assert_eq!(rig.last(1, "place")["standing"]["place"], 31);
    assert_eq!(rig.last(40, "place")["standing"]["score"], best.points);
    rig.heard.remove(&40);
    rig.hello(40);
    assert_eq!(rig.last(40, "place")["standing"]["place"], 1);
}
