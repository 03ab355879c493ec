use adjoin_blocks::{Move, Setup};
use adjoin_game::Action;
use serde_json::{Value, json};

use crate::rig::{
    Server,
    database::Database,
    games::{Day, act, blocks, fresh_id, new_blocks, play_out, submission},
};

on_both_databases! {
    only_a_legal_finished_unassisted_game_of_levels_counts,
    only_a_legal_ended_game_of_the_daily_board_counts,
    a_daily_board_is_open_for_a_day_on_each_side,
    a_game_belongs_to_the_first_player_who_sends_it,
}

/// The submission with one part of its record replaced.
pub fn edited(submission: &Value, pointer: &str, value: Value) -> Value {
    let mut edited = submission.clone();
    *edited["record"].pointer_mut(pointer).expect(pointer) = value;
    edited
}

fn only_a_legal_finished_unassisted_game_of_levels_counts(database: &Database) {
    let server = Server::start(database);
    let refused = |game: Value, code| server.submit(1, &game).expect(422, code);
    let good = submission(&blocks(4), "");
    refused(edited(&good, "/opening/seed", json!("5")), "illegal");
    refused(edited(&good, "/opening/rules", json!(99)), "unknownVersion");
    refused(
        edited(&good, "/opening/dealer", json!(99)),
        "unknownVersion",
    );
    refused(
        edited(
            &good,
            "/entries/3/action/move/tap",
            json!({ "x": 200, "y": 0 }),
        ),
        "illegal",
    );

    let entries = good["record"]["entries"].as_array().unwrap();
    let is_deal = |entry: &Value| entry["action"]["move"]["nextLevel"].is_object();
    let attempt = format!(
        "/entries/{}/action/move/nextLevel/attempt",
        entries.iter().position(is_deal).unwrap()
    );
    refused(edited(&good, &attempt, json!(500)), "illegal");
    refused(
        edited(&good, "/entries", json!(entries[..entries.len() - 1])),
        "unfinished",
    );
    refused(
        edited(
            &good,
            "/entries",
            json!([&entries[..], &entries[..1]].concat()),
        ),
        "illegal",
    );

    let begun = || {
        let mut game = new_blocks(Setup::Levels, 4);
        let tap = Move::Tap(game.view().open_taps()[0]);
        act(&mut game, Action::Move(tap));
        game
    };
    let hint = begun().state().hint().finish().unwrap();
    for (action, code) in [
        (Action::Quit, "unfinished"),
        (Action::Move(Move::Undo), "assisted"),
        (Action::Move(hint), "assisted"),
    ] {
        let mut game = begun();
        act(&mut game, action);
        refused(submission(&play_out(game, 1), ""), code);
    }
    let puzzle = new_blocks(
        Setup::Puzzle {
            size: 5,
            colours: 3,
        },
        1,
    );
    refused(submission(&play_out(puzzle, 1), ""), "notRanked");

    assert!(server.names("blocks").is_empty());
    server.submit(1, &good).ok();
}

fn only_a_legal_ended_game_of_the_daily_board_counts(database: &Database) {
    let (server, day) = (Server::start(database), Day::new(0));
    let refused = |game: Value, code| server.submit(1, &game).expect(422, code);
    let good = submission(&day.play(2, 1), "");
    let board = &good["record"]["opening"]["board"];
    refused(submission(&day.begin(2, 0), ""), "unfinished");
    refused(
        edited(&good, "/opening/setup/help/fade", json!(true)),
        "assisted",
    );
    refused(
        edited(
            &good,
            "/opening/setup/occasion",
            json!({ "kind": "ordinary" }),
        ),
        "notRanked",
    );
    refused(
        edited(&good, "/opening/setup/choice/timing/minutes", json!(1)),
        "illegal",
    );
    refused(edited(&good, "/opening/seed", json!("1")), "illegal");
    refused(
        edited(&good, "/entries/2/action/move/reroll", board.clone()),
        "illegal",
    );
    refused(edited(&good, "/entries/2/at", json!(180_000)), "illegal");
    let no_word = json!([0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12]);
    refused(
        edited(&good, "/entries/0/action/move/word", no_word),
        "illegal",
    );

    let mut replay = good.clone();
    replay["record"]["opening"]["setup"]["replay"] = json!(true);
    refused(replay, "notRanked");

    let mut other_board = submission(&Day::new(1).play(0, 0), "");
    other_board["record"]["opening"]["board"] = board.clone();
    refused(other_board, "illegal");
    let reroll = &good["record"]["entries"][2];
    refused(
        edited(&good, "/entries", json!(vec![reroll; 501])),
        "tooManyMoves",
    );
    refused(
        edited(
            &good,
            "/entries",
            json!(vec![json!({ "at": 0, "action": "pause" }); 10_001]),
        ),
        "tooManyMoves",
    );

    assert!(server.names(&day.name()).is_empty());
    server.submit(1, &good).ok();
}

fn a_daily_board_is_open_for_a_day_on_each_side(database: &Database) {
    let server = Server::start(database);
    for offset in [-1, 1] {
        let (open, closed) = (Day::new(offset), Day::new(offset * 2));
        let game = submission(&open.play(1, 0), "Ada");
        let receipt = server.submit(1, &game).ok();
        assert_eq!(server.names(&open.name()), ["Ada"]);
        server
            .submit(1, &submission(&closed.play(1, 0), "Ada"))
            .expect(422, "wrongDay");

        // As when its answer was lost, and it is sent again once its day has closed.
        let late = edited(&game, "/opening/setup/occasion/date", json!(closed.date));
        assert_eq!(server.submit(1, &late).ok(), receipt);
        server.submit(2, &late).expect(422, "wrongDay");
        assert!(server.names(&closed.name()).is_empty());
    }
}

fn a_game_belongs_to_the_first_player_who_sends_it(database: &Database) {
    let (server, day) = (Server::start(database), Day::new(0));
    let renamed = |game: &Value| edited(game, "/opening/id", json!(fresh_id()));
    let levels = submission(&blocks(5), "Ada");
    let (short, long) = (
        submission(&day.play(2, 0), "Ada"),
        submission(&day.play(10, 0), "Ada"),
    );
    for game in [&levels, &short, &long] {
        server.submit(1, game).ok();
        server.submit(2, game).expect(409, "duplicate");
        server.submit(2, &renamed(game)).expect(409, "duplicate");
    }
    for game in [&levels, &long] {
        let retimed = edited(&renamed(game), "/entries/0/at", json!(0));
        server.submit(2, &retimed).expect(409, "duplicate");
    }
    let added_to = submission(&day.play(11, 0), "Bo");
    server.submit(2, &added_to).expect(409, "duplicate");
    let second_try = play_out(new_blocks(Setup::Levels, 5), 99);
    server
        .submit(1, &submission(&second_try, "Ada"))
        .expect(409, "duplicate");
    assert_eq!(
        [server.names("blocks"), server.names(&day.name())],
        [["Ada"], ["Ada"]]
    );

    // Two people may well find the same few words.
    server.submit(2, &submission(&day.play(2, 0), "Bo")).ok();
}
