//! The second rules: the new blocks, boosts, Adventure, Endless, the daily board and medals.

use adjoin_blocks::{
    Blocks, BlocksError, Boost, Boosts, Cell, Event, Move, Phase, Setup, Stage, View,
};
use adjoin_game::{
    Action, Entry, Game, GameId, Playthrough, Record, ReplayError, Seed, Status, Versions,
};
use jiff::civil::{Date, date};
use serde_json::{Value, json};

fn opening(setup: Value, rows: &[&str]) -> Value {
    json!({
        "id": "0".repeat(32), "rules": 2, "dealer": 1, "setup": setup, "seed": "1",
        "board": { "attempt": 0, "board": rows },
    })
}

fn begin(opening: Value) -> Result<Blocks, BlocksError> {
    Blocks::start(
        &serde_json::from_value(opening).expect("an opening"),
        &Versions::LATEST,
    )
}

/// Level 1 of Endless, which may leave 22 blocks, on a prepared board.
fn endless(rows: &[&str]) -> Blocks {
    begin(opening(json!({ "mode": "endless" }), rows)).expect("a game")
}

fn tap(x: u8, y: u8) -> Move {
    Move::Tap(Cell { x, y })
}

fn boost(x: u8, y: u8, boost: Boost) -> Move {
    Move::Boost {
        cell: Cell { x, y },
        boost,
    }
}

fn view(game: &Blocks) -> View {
    game.view(Status::Playing)
}

/// Whether the page is shown the same blocks as for `rows`.
fn assert_board(game: &Blocks, rows: &[&str]) {
    let shown = |game: &Blocks| {
        let blocks = json!(view(game))["board"]["blocks"].take();
        let blocks = blocks.as_array().expect("blocks").iter();
        Vec::from_iter(blocks.map(|block| json!([block["x"], block["y"], block["kind"]])))
    };
    assert_eq!(shown(game), shown(&endless(rows)), "{rows:?}");
}

/// Makes one tap, checks what it leaves, and gives its score.
fn tapped(rows: &[&str], (x, y): (u8, u8), after: &[&str]) -> u32 {
    let mut game = endless(rows);
    game.play(&tap(x, y)).expect("a tap");
    assert_board(&game, after);
    game.score()
}

fn start(setup: Setup, seed: u64) -> Playthrough<Blocks> {
    Playthrough::start(Blocks::deal(GameId(1), setup, Seed(seed)).expect("a deal")).expect("a game")
}

fn play(game: &mut Playthrough<Blocks>, mv: Move) {
    let action = Action::Move(mv);
    game.apply(Entry { at: 0, action }).expect("a legal move");
}

fn solve(game: &mut Playthrough<Blocks>) {
    let Ok(Move::Hint(line)) = game.state().hint().finish() else {
        panic!("no hint");
    };
    line.into_iter()
        .for_each(|cell| play(game, Move::Tap(cell)));
}

fn daily(date: Date) -> Setup {
    Setup::Daily {
        date,
        late: false,
        replay: false,
    }
}

#[test]
fn blasts_destroy_their_row_or_column_and_set_off_specials_there() {
    assert_eq!(tapped(&["012", "3-#", "120"], (1, 1), &["012", "120"]), 3);
    assert_eq!(
        tapped(&["012", "3|3", "120"], (1, 1), &["02", "33", "10"]),
        3
    );
    assert_eq!(
        tapped(&["0123", "-12|", "1201"], (0, 1), &["012", "120"]),
        6
    );
}

#[test]
fn a_wild_block_joins_any_group_and_a_tap_on_it_takes_the_largest() {
    let rows = ["213", "0?0", "212", "313"];
    assert_eq!(tapped(&rows, (0, 2), &["213", "212", "313"]), 6);
    assert_eq!(tapped(&rows, (1, 2), &["23", "00", "22", "33"]), 12);
    assert_eq!(tapped(&["??#"], (0, 0), &["#"]), 2);
    assert_eq!(view(&endless(&["?#0"])).phase, Phase::Passed);
}

#[test]
fn each_multiplier_triples_its_groups_score_but_not_a_blasts() {
    assert_eq!(tapped(&["0A01"], (0, 0), &["1"]), 18);
    assert_eq!(tapped(&["AA01"], (0, 0), &["1"]), 54);
    assert_eq!(tapped(&["aAi1"], (0, 0), &["1"]), 3);
    let mut absurd = endless(&["AAAAAAAAAAAAAAA"; 15]);
    absurd.play(&tap(0, 0)).unwrap();
    assert_eq!(absurd.score(), u32::MAX);
}

#[test]
fn only_a_special_destroys_stone() {
    assert_eq!(
        endless(&["##00"]).play(&tap(0, 0)),
        Err(BlocksError::LoneBlock)
    );
    tapped(&["##00"], (2, 0), &["##"]);
    tapped(&["##*0"], (2, 0), &["#"]);
}

#[test]
fn ice_joins_no_group_until_one_is_broken_beside_it() {
    assert_eq!(
        endless(&["ii11"]).play(&tap(0, 0)),
        Err(BlocksError::LoneBlock)
    );
    assert_eq!(tapped(&["i00j", "2kl3"], (1, 1), &["0..1", "2233"]), 2);
    // A corner isn't beside it, and a blast is no group.
    tapped(&["i2.", "311"], (1, 0), &["i.", "32"]);
    tapped(&["i|j"], (1, 0), &["ij"]);
}

#[test]
fn paint_turns_the_coloured_blocks_around_it_when_tapped_or_blasted() {
    assert_eq!(
        tapped(&["0A#0", "iq*2", "2?30"], (1, 1), &["1B#0", "j1*2", "1?10"]),
        0
    );
    tapped(&["2030", "-2q3", "0303"], (0, 1), &["2111", "0111"]);
}

#[test]
fn a_gem_outlasts_a_blast_and_leaves_at_the_floor() {
    tapped(&["$-", "01"], (1, 1), &["$.", "01"]);
    let mut game = endless(&["1..", "$..", "$..", "002"]);
    let events = game.play(&tap(0, 0)).unwrap();
    assert_eq!(events[1], Event::Collected { blocks: vec![1, 2] });
    assert_board(&game, &["12"]);
}

#[test]
fn a_large_group_earns_a_boost_that_undo_takes_back() {
    let earned = |rows: &[&str]| {
        let mut game = endless(rows);
        game.play(&tap(0, 0)).unwrap();
        view(&game).boosts
    };
    assert_eq!(earned(&["00000000000"]), Boosts::default());
    assert_eq!(earned(&["000000"; 2]), Boosts { drop: 1, brush: 0 });
    assert_eq!(earned(&["000000"; 3]), Boosts { drop: 0, brush: 1 });

    let mut game = endless(&["121#33", "000000", "000000"]);
    assert_eq!(
        game.play(&boost(1, 2, Boost::Drop)),
        Err(BlocksError::NotOpen)
    );
    game.play(&tap(0, 0)).unwrap();
    assert_eq!(
        game.play(&boost(3, 0, Boost::Drop)),
        Err(BlocksError::NoEffect)
    );
    assert_eq!(
        game.play(&boost(1, 0, Boost::Brush { colour: 1 })),
        Err(BlocksError::NotOpen)
    );
    game.play(&boost(1, 0, Boost::Drop)).unwrap();
    assert_board(&game, &["11#33"]);
    assert_eq!(view(&game).boosts.drop, 0);
    for held in [1, 0] {
        game.play(&Move::Undo).unwrap();
        assert_eq!(view(&game).boosts.drop, held);
    }
}

#[test]
fn endless_waits_for_a_boost_that_may_save_the_level() {
    let checked = ["121212", "212121", "121212", "212121"];
    let mut game = endless(&[&checked[..], &["000000"; 3]].concat());
    game.play(&tap(0, 0)).unwrap();
    assert_eq!(view(&game).phase, Phase::Stuck);
    let mut given_up = game.clone();
    given_up.play(&Move::Finish).unwrap();
    assert!(given_up.is_over());

    assert_eq!(
        game.play(&boost(0, 0, Boost::Brush { colour: 6 })),
        Err(BlocksError::NoEffect)
    );
    game.play(&boost(0, 0, Boost::Brush { colour: 1 })).unwrap();
    assert_eq!(view(&game).phase, Phase::Playing);
}

#[test]
fn the_first_rules_have_none_of_this() {
    for rows in [["0?"], ["**"], ["ab"]] {
        let begun = begin(opening(json!({ "mode": "levels" }), &rows));
        assert_eq!(begun.err(), Some(BlocksError::WrongBoard { level: 1 }));
    }
    let mut classic = begin(opening(json!({ "mode": "levels" }), &["000000000011"; 2])).unwrap();
    classic.play(&tap(0, 0)).unwrap();
    assert_eq!(view(&classic).boosts, Boosts::default());

    assert_eq!(start(Setup::Levels, 1).record().opening.rules, 1);
    let mut record = start(Setup::Endless, 1).record().clone();
    assert_eq!(record.opening.rules, 2);
    record.opening.rules = 1;
    assert_eq!(
        record.verify().err(),
        Some(ReplayError::Opening(BlocksError::BadSetup))
    );
}

#[test]
fn every_levels_stored_line_wins_three_stars() {
    assert_eq!(Stage::all().len(), 60);
    for (level, stage) in (1..).zip(Stage::all()) {
        let mut game = start(Setup::Adventure { level }, 0);
        stage
            .line
            .iter()
            .for_each(|&cell| play(&mut game, Move::Tap(cell)));
        let view = game.record().clone().verify().unwrap().view();
        assert_eq!(
            (view.phase, view.awards.unwrap().won),
            (Phase::Over, 3),
            "level {level}"
        );
        assert_eq!(game.state().best_line().finish().unwrap().score, view.score);
    }
    for level in [0, 61] {
        let dealt = Blocks::deal(GameId(1), Setup::Adventure { level }, Seed(0));
        assert_eq!(dealt.err(), Some(BlocksError::NoSuchLevel));
    }
}

#[test]
fn hints_pass_a_level_for_two_stars_at_most() {
    let mut game = start(Setup::Adventure { level: 24 }, 0);
    while game.view().phase == Phase::Playing {
        let hint = game.state().hint().finish().unwrap();
        play(&mut game, hint);
        let cell = game.view().hinted().unwrap();
        play(&mut game, Move::Tap(cell));
    }
    let stars = game.view().awards.unwrap();
    assert!(stars.points >= stars.marks[2]);
    assert_eq!(stars.won, 2);
}

#[test]
fn a_level_ends_with_its_taps_and_a_miss_can_only_be_taken_back() {
    let level = 24;
    let taps = Stage::all()[level - 1].mission.taps.unwrap();
    let pairs = ["001122001122", "112200112200", "220011220011"];
    let mut game = begin(opening(
        json!({ "mode": "adventure", "level": level }),
        &pairs,
    ))
    .unwrap();
    for _ in 0..taps {
        game.play(&tap(0, 0)).unwrap();
    }
    assert_eq!(
        (view(&game).phase, view(&game).awards.unwrap().won),
        (Phase::Stuck, 0)
    );
    assert_eq!(game.play(&tap(0, 0)), Err(BlocksError::NotOpen));
    assert_eq!(game.play(&Move::Finish), Err(BlocksError::NotOpen));
    game.play(&Move::Restart).unwrap();
    assert!(!game.is_assisted());
}

#[test]
fn every_level_of_endless_can_be_passed_and_the_run_verifies() {
    let mut game = start(Setup::Endless, 5);
    for _ in 0..24 {
        solve(&mut game);
        let next = game.state().next_level().unwrap();
        play(&mut game, next);
    }
    assert_eq!(game.record().clone().verify().unwrap().view(), game.view());
}

#[test]
fn codes_share_a_level_of_adventure_and_a_run_of_endless() {
    for setup in [Setup::Adventure { level: 37 }, Setup::Endless] {
        let game = start(setup, u64::MAX);
        let shared = Blocks::deal_code(GameId(1), &game.view().code.unwrap()).unwrap();
        assert_eq!(json!(shared), json!(game.record().opening));
    }
}

#[test]
fn the_boards_of_the_second_rules_are_frozen() {
    let mut dealt = Vec::from_iter((1..=60).map(|level| Setup::Adventure { level }));
    dealt.extend([Setup::Endless, daily(date(2027, 1, 1))]);
    let facts = dealt.into_iter().map(|setup| {
        let view = json!(start(setup, 7).view());
        let marks = view["awards"]["marks"]
            .as_array()
            .filter(|_| view["par"].is_null());
        json!([
            view["board"]["blocks"],
            view["progress"],
            view["code"],
            marks
        ])
        .to_string()
    });
    let sum =
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(String::from_iter(facts).as_bytes());
    assert_eq!(sum, 867_338_263);
}

#[test]
fn a_day_has_one_board_and_no_undo() {
    let day = date(2027, 3, 1);
    let mut game = start(daily(day), 1);
    assert_eq!(game.view(), start(daily(day), 2).view());
    assert_eq!(game.view().code, None);
    while let Some(&cell) = game.view().open_taps().first() {
        play(&mut game, Move::Tap(cell));
        for mv in [Move::Undo, Move::Restart] {
            assert_eq!(game.state().clone().play(&mv), Err(BlocksError::NotOpen));
        }
    }
    assert!(game.state().is_over() && game.state().blocks_left() > 0);

    let verify = |record| {
        serde_json::from_value::<Record<Blocks>>(record)
            .unwrap()
            .verify()
    };
    assert!(verify(json!(game.record())).is_ok());
    for (path, value) in [
        ("/opening/setup/date", json!("2027-03-02")),
        ("/opening/board/attempt", json!(1)),
    ] {
        let mut changed = json!(game.record());
        *changed.pointer_mut(path).unwrap() = value;
        assert_eq!(
            verify(changed).err(),
            Some(ReplayError::Audit(BlocksError::WrongBoard { level: 1 }))
        );
    }
}

#[test]
fn a_medal_doesnt_hang_on_the_last_block() {
    let medals = |rows: &[&str]| {
        let mut opening = opening(json!({ "mode": "puzzle", "size": 5, "colours": 3 }), rows);
        opening["board"]["par"] = json!(1_020);
        let mut game = begin(opening).unwrap();
        game.play(&tap(0, 0)).unwrap();
        (game.score(), view(&game).awards.unwrap())
    };
    let (cleared, one_left) = (medals(&["000000"]), medals(&["0000001"]));
    assert_eq!((cleared.0, one_left.0), (1_016, 16));
    assert_eq!(cleared.1, one_left.1);
    assert_eq!((cleared.1.marks, cleared.1.won), ([6, 11, 16], 3));
    assert_eq!(medals(&["00000"]).1.won, 1);
}
