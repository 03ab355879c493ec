//! The daily Hunt, puzzle and field. The timed board is in `boards` and `refusals`.

use adjoin_blocks::Setup;
use adjoin_game::{Action, Playthrough, Status};
use adjoin_ice::{Act, IceField};
use adjoin_words::{Move, Words, daily};
use jiff::{ToSpan, civil::Date};
use serde_json::{Value, json};

use crate::{
    refusals::edited,
    rig::{
        Server,
        database::Database,
        games::{TODAY, act, fresh_id, new_blocks, play_out, submission},
    },
};

on_both_databases! {
    a_hunt_is_ranked_by_its_score_hints_and_all,
    a_daily_puzzle_is_ranked_apart_from_the_levels,
    a_daily_field_is_ranked_only_if_won_unaided,
}

/// Finds `words` words, the first after `hints` hints at it, and gives up.
fn hunt(date: Date, words: usize, hints: usize) -> Playthrough<Words> {
    let (setup, seed) = (daily::hunt_setup(date), daily::hunt_seed(date));
    let deal = setup.rules().unwrap().deal(seed, 0).unwrap();
    let opening = Words::opening(fresh_id(), setup, seed, deal.clone());
    let mut game = Playthrough::start(opening).unwrap();
    let Ok(Move::Hint(hinted)) = game.state().hint(None) else {
        panic!("there is no hint");
    };
    for _ in 0..hints {
        let hint = game.state().hint(None).unwrap();
        act(&mut game, Action::Move(hint));
    }
    let paths = deal
        .targets
        .iter()
        .filter_map(|word| deal.board.trace(word));
    let mut paths = std::iter::once(hinted).chain(paths);
    for _ in 0..words {
        let found = paths.find_map(|path| game.state().submit(path).ok());
        act(&mut game, Action::Move(found.unwrap()));
    }
    act(&mut game, Action::Quit);
    game
}

fn puzzle(date: Date, luck: u64) -> Playthrough<adjoin_blocks::Blocks> {
    let (late, replay) = (false, false);
    play_out(new_blocks(Setup::Daily { date, late, replay }, 0), luck)
}

/// The computer's line, after `first` if there is one.
fn field(date: Date, first: Option<Act>) -> Playthrough<IceField> {
    let opening = adjoin_ice::daily::opening(fresh_id(), date, false).unwrap();
    let (mut game, mut first) = (Playthrough::start(opening).unwrap(), first);
    while game.status() == Status::Playing {
        let mut mv = adjoin_ice::choose(&game.view()).unwrap();
        mv.act = first.take().unwrap_or(mv.act);
        act(&mut game, Action::Move(mv));
    }
    game
}

/// What holds for every daily game. `good` has been accepted from player 1, `twin` is another
/// person's game with the same moves, and `other` is a game of another open day.
fn assert_guarded(server: &Server, [good, twin, other]: [&Value; 3], late: (&str, Value)) {
    let copy = edited(good, "/opening/id", json!(fresh_id()));
    server.submit(8, &copy).expect(409, "duplicate");
    let opening = &other["record"]["opening"];
    let mut swapped = edited(twin, "/opening/board", opening["board"].clone());
    swapped["record"]["entries"] = other["record"]["entries"].clone();
    server.submit(9, &swapped).expect(422, "illegal");
    let reseeded = edited(&swapped, "/opening/seed", opening["seed"].clone());
    server.submit(9, &reseeded).expect(422, "illegal");
    let late = edited(twin, &format!("/opening/setup/{}", late.0), late.1);
    server.submit(9, &late).expect(422, "notRanked");
    server.submit(9, twin).ok();
}

fn a_hunt_is_ranked_by_its_score_hints_and_all(database: &Database) {
    let server = Server::start(database);
    let [good, twin, hinted] = [0, 0, 2].map(|hints| hunt(TODAY, 12, hints));
    let score = good.state().score();
    server.submit(2, &submission(&hinted, "Bo")).ok();
    let [good, twin, other] =
        [good, twin, hunt(TODAY - 1.day(), 12, 0)].map(|game| submission(&game, "Ada"));
    server.submit(1, &good).ok();
    let rows = server.get(&format!("/v1/boards/hunt-{TODAY}"));
    assert_eq!(rows.column("score"), [score, score - 2]);
    assert_eq!(server.total(&format!("daily-{TODAY}")), 0);

    let late = ("occasion/kind", json!("late"));
    assert_guarded(&server, [&good, &twin, &other], late);
    let old = submission(&hunt(TODAY - 7.days(), 1, 0), "");
    server.submit(1, &old).expect(422, "wrongDay");
}

fn a_daily_puzzle_is_ranked_apart_from_the_levels(database: &Database) {
    let server = Server::start(database);
    let games = [TODAY, TODAY, TODAY + 1.day(), TODAY + 2.days()].map(|date| puzzle(date, 1));
    let [good, twin, other, early] = games.each_ref().map(|game| submission(game, "Ada"));
    let placing =
        json!({ "board": format!("blocks-{TODAY}"), "rank": 1, "score": games[0].state().score() });
    assert_eq!(server.submit(1, &good).ok()["placings"], json!([placing]));
    assert_eq!(
        [server.total("blocks"), server.total("blocks-week")],
        [0, 0]
    );

    let replay = edited(&twin, "/opening/setup/replay", json!(true));
    server.submit(2, &replay).expect(422, "notRanked");
    server.submit(2, &early).expect(422, "wrongDay");
    assert_guarded(&server, [&good, &twin, &other], ("late", json!(true)));
}

fn a_daily_field_is_ranked_only_if_won_unaided(database: &Database) {
    let server = Server::start(database);
    let is_won = |date: &Date| field(*date, None).state().daily_score().is_some();
    let open = [0, -1, 1].map(|days| TODAY + days.days());
    let won: Vec<_> = open.into_iter().filter(is_won).collect();
    let games = [won[0], won[0], won[1]].map(|date| field(date, None));
    let [good, twin, other] = games.each_ref().map(|game| submission(game, "Ada"));
    let (rounds, lives) = (games[0].state().round(), games[0].state().lives_left());
    assert_eq!(
        server.submit(1, &good).ok()["score"],
        100 * (100 - rounds) + lives
    );
    assert_eq!(server.names(&format!("ice-{}", won[0])), ["Ada"]);
    let page = server.get("/").ok();
    assert!((page.as_str().unwrap()).contains(&format!("<td>{rounds}</td><td>{lives}</td>")));

    let advised = submission(&field(won[0], Some(Act::Consult)), "");
    server.submit(2, &advised).expect(422, "assisted");
    let given_up = edited(&twin, "/entries", json!([{ "at": 1, "action": "quit" }]));
    server.submit(2, &given_up).expect(422, "unfinished");
    let late = ("occasion/late", json!(true));
    assert_guarded(&server, [&good, &twin, &other], late);
}
