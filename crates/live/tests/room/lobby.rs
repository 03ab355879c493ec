use adjoin_live::{RestoreError, Room, limits::*};
use serde_json::{Value, json};

use crate::rig::{Rig, blocks, classic, column, ice, secret, word};

fn kind(name: &str) -> Value {
    json!({ "kind": name })
}

#[test]
fn a_hello_is_checked_and_a_name_stays_text() {
    let mut rig = Rig::new(1, 1);
    let hello = |version, secret: &str, name: &str| json!({ "kind": "hello", "version": version, "secret": secret, "name": name, "role": "player" });
    for (message, refusal) in [
        (hello(2, &secret(2), "Two"), "version"),
        (hello(1, "short", "Two"), "malformed"),
        (hello(1, "", "Two"), "malformed"),
        (hello(1, &secret(2), "two\nlines"), "badName"),
        (hello(1, &secret(2), &"x".repeat(17)), "badName"),
        (kind("start"), "malformed"),
    ] {
        let answers = json!(rig.say(2, message));
        assert_eq!(column(&answers, "kind"), json!(["closed"]));
        assert_eq!(answers[0]["refusal"]["kind"], refusal);
    }
    assert_eq!(rig.members(1).len(), 1);

    let welcome = rig.join(2, "\u{202E}<b>\"x\\</b>", "player");
    assert_eq!(
        (&welcome["you"], &welcome["code"]),
        (&json!(2), &json!("K7M2QX"))
    );
    rig.restart(0);
    rig.hello(1);
    assert_eq!(rig.members(1)[&2]["name"], "<b>\"x\\</b>");
}

#[test]
fn a_secret_takes_its_place_back_from_an_older_connection() {
    let mut rig = Rig::new(1, 2);
    let hello =
        json!({ "kind": "hello", "version": 1, "secret": secret(2), "name": "", "role": "screen" });
    assert_eq!(rig.say(9, hello)[0]["you"], 2);
    assert_eq!(rig.last(2, "closed")["refusal"]["kind"], "replaced");
    // The old socket closes later.
    rig.drop(2);
    let member = &rig.members(1)[&2];
    assert_eq!(
        json!([member["present"], member["name"], member["role"]]),
        json!([true, "Name 2", "player"])
    );
}

#[test]
fn only_the_host_has_the_hosts_powers() {
    let mut rig = Rig::new(1, 3);
    let stored = rig.stored.clone();
    for message in [
        json!({ "kind": "configure", "settings": blocks() }),
        kind("start"),
        kind("end"),
        kind("toLobby"),
        json!({ "kind": "addComputer", "strength": "easy" }),
        json!({ "kind": "remove", "member": 3 }),
        json!({ "kind": "lock", "locked": true }),
        json!({ "kind": "reseat", "who": 0, "holder": 2 }),
    ] {
        assert_eq!(rig.refusal(2, message), "notHost");
    }
    assert_eq!(rig.stored, stored);
}

#[test]
fn settings_that_no_game_allows_are_refused() {
    let mut rig = Rig::new(1, 2);
    rig.join(3, "", "screen");
    let with = |mut settings: Value, place: &str, value: u32| {
        *settings.pointer_mut(place).unwrap() = value.into();
        settings
    };
    for (settings, refusal) in [
        (with(blocks(), "/minutes", 0), "badSettings"),
        (with(classic(false), "/minutes", 6), "badSettings"),
        (with(blocks(), "/size", 200), "blocks"),
        (with(classic(false), "/choice/size", 200), "words"),
        (ice(&[1, 2]), "ice"),
        (ice(&[1; 11]), "ice"),
        (ice(&[1, 2, 3]), "noSuchMember"),
        (ice(&[1, 2, 77]), "noSuchMember"),
    ] {
        let message = json!({ "kind": "configure", "settings": settings });
        assert_eq!(rig.refusal(1, message), refusal);
    }
    rig.ok(
        1,
        json!({ "kind": "configure", "settings": ice(&[0, 0, 0]) }),
    );
    assert_eq!(rig.refusal(1, kind("start")), "tooFewPlayers");
}

#[test]
fn a_lock_and_a_removal_keep_out_newcomers_but_not_members() {
    let mut rig = Rig::new(1, 3);
    rig.ok(1, json!({ "kind": "remove", "member": 3 }));
    assert_eq!(rig.last(3, "closed")["refusal"]["kind"], "removed");
    rig.ok(1, json!({ "kind": "lock", "locked": true }));
    rig.restart(0);
    assert_eq!(rig.hello(3)["refusal"]["kind"], "removed");
    assert_eq!(rig.hello(4)["refusal"]["kind"], "locked");
    assert_eq!(rig.hello(2)["you"], 2);

    // An empty room isn't locked for ever.
    rig.hello(1);
    rig.ok(1, kind("leave"));
    rig.ok(2, kind("leave"));
    assert_eq!(rig.hello(4)["lobby"]["host"], 4);
}

#[test]
fn the_longest_present_guest_succeeds_a_host_who_leaves_or_stays_away() {
    let mut rig = Rig::new(1, 0);
    assert_eq!(rig.join(1, "", "screen")["lobby"]["host"], Value::Null);
    for page in 2..=5 {
        rig.hello(page);
    }
    assert_eq!(rig.lobby(1)["host"], 2);
    rig.drop(3);
    rig.ok(2, kind("leave"));
    assert_eq!(rig.lobby(1)["host"], 4);

    rig.drop(4);
    rig.pass(AWAY_MS - 1);
    assert_eq!(rig.lobby(1)["host"], 4);
    rig.pass(1);
    assert_eq!(rig.lobby(1)["host"], 5);
    assert_eq!(rig.hello(4)["lobby"]["host"], 5);
    assert_eq!(rig.room.next_wake(), None);
}

#[test]
fn late_arrivals_watch_until_the_rematch_and_the_tally_runs_on() {
    let mut rig = Rig::playing(1, 2, classic(false));
    let best = rig.words().remove(0);
    rig.play(2, word(&best));
    assert_eq!(
        column(&rig.hello(3)["phase"]["players"], "id"),
        json!([1, 2])
    );
    assert_eq!(rig.last(3, "standings")["leaders"][0]["score"], best.points);
    assert_eq!(rig.play(3, word(&best))["refusal"]["kind"], "notYours");
    assert_eq!(rig.refusal(1, kind("start")), "notNow");
    rig.ok(1, kind("end"));

    rig.ok(1, json!({ "kind": "watch", "watching": true }));
    rig.ok(1, kind("start"));
    assert_eq!(rig.phase(3)["game"], 2);
    assert_eq!(column(&rig.phase(3)["players"], "id"), json!([2, 3]));
    rig.pass(COUNTDOWN_MS);
    let next = rig.words().remove(0);
    rig.play(2, word(&next));
    rig.ok(1, kind("end"));
    rig.ok(1, kind("toLobby"));
    rig.restart(0);
    let welcome = rig.hello(1);
    assert_eq!(welcome["phase"], kind("lobby"));
    assert_eq!(
        column(&welcome["members"], "tally"),
        json!([
            { "games": 1, "wins": 0, "points": 0 },
            { "games": 2, "wins": 2, "points": best.points + next.points },
            { "games": 1, "wins": 0, "points": 0 },
        ])
    );
}

#[test]
fn a_game_starts_without_whoever_is_long_gone_and_can_be_called_off() {
    let mut rig = Rig::new(1, 3);
    rig.drop(2);
    rig.pass(AWAY_MS);
    rig.drop(3);
    rig.start(classic(false));
    assert_eq!(column(&rig.phase(1)["players"], "id"), json!([1, 3]));
    rig.ok(1, kind("end"));
    assert_eq!(rig.phase(1), &kind("lobby"));
    assert_eq!(rig.members(1)[&1]["tally"]["games"], 0);
    rig.pass(AWAY_MS);
    assert_eq!(rig.refusal(1, kind("start")), "tooFewPlayers");
}

#[test]
fn a_room_that_is_opened_again_races_only_those_who_came_back() {
    let mut rig = Rig::new(1, 3);
    rig.restart(KEEP_MS / 2);
    rig.hello(1);
    assert_eq!(rig.refusal(1, kind("start")), "tooFewPlayers");
    rig.hello(3);
    rig.start(classic(false));
    assert_eq!(column(&rig.phase(1)["players"], "id"), json!([1, 3]));
}

#[test]
fn ready_follows_the_pack_that_the_lobby_names() {
    let mut rig = Rig::new(1, 2);
    let ready = |rig: &Rig| rig.members(1)[&2]["ready"].clone();
    assert_eq!(
        (ready(&rig), &rig.lobby(2)["settings"]["lexicon"]),
        (json!(false), &json!("en-2"))
    );
    rig.ok(2, json!({ "kind": "ready", "lexicon": "en-2" }));
    assert_eq!(ready(&rig), true);

    let mut settings = classic(false);
    settings["lexicon"] = "fr-0123456789".into();
    rig.ok(1, json!({ "kind": "configure", "settings": settings }));
    assert_eq!(ready(&rig), false);
    assert_eq!(rig.refusal(1, kind("start")), "noPack");
    assert_eq!(rig.lobby(2)["dealing"], false);
    rig.ok(1, json!({ "kind": "configure", "settings": blocks() }));
    assert_eq!(ready(&rig), true);
}

#[test]
fn a_full_room_seats_newcomers_as_watchers_and_then_only_in_place_of_the_long_gone() {
    let mut rig = Rig::new(1, MOST_MEMBERS.into());
    rig.pass(1000);
    let members = rig.members(1);
    assert_eq!(
        json!([members[&100]["role"], members[&101]["role"]]),
        json!(["player", "watcher"])
    );
    assert_eq!(
        rig.refusal(101, json!({ "kind": "watch", "watching": false })),
        "full"
    );
    rig.drop(7);
    assert_eq!(
        rig.hello(200)["refusal"],
        json!({ "kind": "full", "most": 150 })
    );
    rig.pass(AWAY_MS);
    assert_eq!(rig.hello(200)["you"], 151);
    rig.pass(1000);
    for page in [1, 75, 150] {
        assert_eq!(rig.members(page), rig.members(200));
    }
    assert!(!rig.members(1).contains_key(&7) && rig.members(1)[&151]["role"] == "player");
}

#[test]
fn reactions_reach_everyone_but_not_in_a_flood() {
    let mut rig = Rig::new(1, 2);
    for _ in 0..10 {
        rig.ok(2, json!({ "kind": "react", "reaction": "clap" }));
        rig.pass(REACTION_MS / 5);
    }
    let heard = Vec::from_iter(rig.all(1, "reactions").map(|one| &one["reactions"]));
    assert_eq!(heard, [&json!([{ "member": 2, "reaction": "clap" }]); 2]);
}

#[test]
fn what_is_stored_stays_short_whatever_is_asked() {
    let mut rig = Rig::new(1, 2);
    let toggle = |rig: &mut Rig, turn: u32| {
        rig.refusal(
            2,
            json!({ "kind": "watch", "watching": turn.is_multiple_of(2) }),
        )
    };
    assert!((0..300).all(|turn| toggle(&mut rig, turn).is_null()));
    assert!(rig.stored.len() <= 100);
    rig.start(ice(&[1, 1, 1]));
    assert!((0..MOST_CHANGES + 2).any(|turn| toggle(&mut rig, turn) == "tooFast"));
    rig.ok(1, json!({ "kind": "lock", "locked": true }));
    rig.ok(1, json!({ "kind": "remove", "member": 2 }));
}

#[test]
fn a_store_that_is_damaged_or_newer_is_told_apart() {
    let mut stored = Rig::playing(1, 2, classic(false)).stored;
    let error = |stored: &[String]| Room::restore(stored, 0).err();
    assert_eq!(error(&[]), Some(RestoreError::Unreadable { index: 0 }));
    stored[1].truncate(30);
    assert_eq!(error(&stored), Some(RestoreError::Unreadable { index: 1 }));
    stored[0] = r#"[0,{"format":2}]"#.into();
    assert_eq!(error(&stored), Some(RestoreError::TooNew));
}
