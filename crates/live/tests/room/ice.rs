use adjoin_game::Status;
use adjoin_ice::IceField;
use adjoin_live::limits::*;
use serde_json::{Value, json};

use crate::rig::{Rig, column, ice};

pub fn frame(rig: &Rig, page: u64) -> Value {
    rig.last(page, "ice")["frame"].clone()
}

pub fn act(frame: &Value, who: &Value, act: Value) -> Value {
    json!({ "kind": "ice", "frame": frame["number"], "who": who, "act": act })
}

fn end_turn(rig: &mut Rig, page: u64) -> Value {
    let frame = frame(rig, page);
    let who = &frame["view"]["scene"]["current"];
    rig.play(page, act(&frame, who, json!({ "kind": "endTurn" })))
}

fn current(rig: &Rig, page: u64) -> Value {
    frame(rig, page)["view"]["scene"]["current"].clone()
}

fn stand_ins(rig: &Rig, page: u64) -> Value {
    column(&rig.phase(page)["seats"], "standIn")
}

#[test]
fn only_its_holder_moves_a_character_and_any_holder_sets_the_flag() {
    let mut rig = Rig::playing(1, 3, ice(&[1, 2, 1]));
    let has = |rig: &Rig, page, part: &str| frame(rig, page)["view"][part] != json!([]);
    assert_eq!(
        [1, 2, 3].map(|page| has(&rig, page, "offers")),
        [true, false, false]
    );
    assert_eq!(
        [1, 2, 3].map(|page| has(&rig, page, "marks")),
        [true, true, false]
    );
    assert_eq!(end_turn(&mut rig, 2)["refusal"]["kind"], "notYours");
    assert_eq!(end_turn(&mut rig, 3)["refusal"]["kind"], "notYours");

    let before = frame(&rig, 2);
    let floe = &before["view"]["scene"]["team"][0]["floe"];
    rig.play(
        2,
        act(&before, &json!(0), json!({ "kind": "mark", "floe": floe })),
    );
    assert_eq!(
        frame(&rig, 3)["events"],
        json!([{ "kind": "marked", "who": 1, "floe": floe }])
    );
    // The flag doesn't cancel a move that it crosses, but any other move does.
    let crossing = act(&before, &json!(0), json!({ "kind": "endTurn" }));
    assert_eq!(rig.play(1, crossing.clone())["kind"], "accepted");
    assert_eq!(rig.play(1, crossing)["refusal"]["kind"], "stale");

    for page in [2, 1] {
        assert_eq!(end_turn(&mut rig, page)["kind"], "accepted");
    }
    assert_eq!(frame(&rig, 3)["view"]["scene"]["round"], 2);
}

#[test]
fn the_computer_stands_in_after_a_minute_until_the_holder_returns() {
    let mut rig = Rig::playing(1, 2, ice(&[2, 1, 2]));
    rig.drop(2);
    rig.pass(AWAY_MS - 1);
    assert_eq!(
        (stand_ins(&rig, 1), current(&rig, 1)),
        (json!([false, false, false]), json!(0))
    );
    rig.pass(20_000);
    assert_eq!(
        (stand_ins(&rig, 1), current(&rig, 1)),
        (json!([true, false, true]), json!(1))
    );

    end_turn(&mut rig, 1);
    rig.hello(2);
    let number = frame(&rig, 1)["number"].clone();
    rig.pass(20_000);
    assert_eq!(stand_ins(&rig, 1), json!([false, false, false]));
    assert_eq!(frame(&rig, 1)["number"], number);
    assert_eq!(end_turn(&mut rig, 2)["kind"], "accepted");
}

#[test]
fn a_choice_made_for_someone_who_has_just_returned_is_dropped() {
    let mut rig = Rig::playing(1, 2, ice(&[2, 1, 1]));
    rig.drop(2);
    rig.now += AWAY_MS;
    let job = rig.room.take_output(rig.now).job.unwrap();
    rig.hello(2);
    rig.room.finish(job.run(), rig.now);
    rig.deliver();
    assert_eq!(frame(&rig, 2)["number"], 0);
}

#[test]
fn a_game_that_everyone_leaves_waits_for_days() {
    let mut rig = Rig::playing(1, 2, ice(&[1, 0, 2]));
    end_turn(&mut rig, 1);
    rig.drop(1);
    rig.drop(2);
    assert_eq!(
        (rig.room.next_wake(), rig.room.keep_ms()),
        (None, KEEP_UNFINISHED_MS)
    );
    rig.pass(3 * KEEP_MS);
    rig.hello(1);
    assert_eq!(frame(&rig, 1)["number"], 1);
    // The other has a minute from now.
    rig.pass(AWAY_MS - 1);
    assert_eq!(
        (stand_ins(&rig, 1), current(&rig, 1)),
        (json!([false, false, false]), json!(2))
    );
}

#[test]
fn the_host_gives_away_only_a_character_that_the_computer_is_minding() {
    let mut rig = Rig::playing(1, 3, ice(&[2, 1, 0]));
    let reseat = |who| json!({ "kind": "reseat", "who": who, "holder": 3 });
    for who in [0, 2, 9] {
        assert_eq!(rig.refusal(1, reseat(who)), "notYours");
    }
    rig.ok(2, json!({ "kind": "leave" }));
    assert_eq!(stand_ins(&rig, 1), json!([true, false, false]));
    rig.ok(1, reseat(0));
    rig.restart(0);
    rig.hello(3);
    assert_eq!(
        column(&rig.phase(3)["seats"], "holder"),
        json!([3, 1, null])
    );
    while current(&rig, 3) == 0 {
        assert_eq!(end_turn(&mut rig, 3)["kind"], "accepted");
    }
}

#[test]
fn newcomers_take_seats_and_those_who_go_give_them_up() {
    let mut rig = Rig::new(1, 1);
    rig.ok(
        1,
        json!({ "kind": "configure", "settings": ice(&[1, 0, 0]) }),
    );
    for page in 2..=4 {
        rig.hello(page);
    }
    rig.join(5, "", "screen");
    rig.ok(2, json!({ "kind": "leave" }));
    rig.ok(3, json!({ "kind": "watch", "watching": true }));
    assert_eq!(rig.lobby(5)["settings"], ice(&[1, 0, 0, 4]));
}

#[test]
fn a_whole_game_ends_in_one_record_for_all_who_played() {
    let mut rig = Rig::playing(2, 3, ice(&[1, 0, 2]));
    while rig.phase(3)["kind"] == "ice" {
        let Some(page) = [1, 2]
            .into_iter()
            .find(|&page| frame(&rig, page)["view"]["offers"] != json!([]))
        else {
            rig.pass(1000);
            continue;
        };
        end_turn(&mut rig, page);
    }
    assert!(frame(&rig, 3)["view"]["secrets"].is_array());
    let record = rig.record::<IceField>(1);
    assert!(matches!(record.status(), Status::Ended(_)) && record.record().opening.setup.is_live());
    assert_eq!(json!(record.view()), frame(&rig, 3)["view"]);
    assert_eq!(rig.last(1, "record"), rig.last(2, "record"));
    assert_eq!(
        (rig.all(3, "record").count(), rig.room.keep_ms()),
        (0, KEEP_MS)
    );
}
