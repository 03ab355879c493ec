//! Whole games on dealt boards: levels, puzzles, codes, the tutorial and verifying.

use std::task::Poll;

use adjoin_blocks::{Blocks, BlocksError, Cell, Move, Phase, Setup};
use adjoin_game::{Action, Entry, GameId, Playthrough, Record, ReplayError, Seed};
use serde_json::json;

fn start(setup: Setup, seed: u64) -> Playthrough<Blocks> {
    Playthrough::start(Blocks::deal(GameId(1), setup, Seed(seed)).expect("a deal")).expect("a game")
}

fn play(game: &mut Playthrough<Blocks>, mv: Move) {
    game.apply(Entry {
        at: 0,
        action: Action::Move(mv),
    })
    .expect("a legal move");
}

/// The line that a hint would give, without using the hint.
fn solve(game: &mut Playthrough<Blocks>) {
    let Ok(Move::Hint(line)) = game.state().hint().finish() else {
        panic!("no hint");
    };
    line.into_iter()
        .for_each(|cell| play(game, Move::Tap(cell)));
}

fn advance(game: &mut Playthrough<Blocks>) {
    let next = game.state().next_level().expect("a passed level");
    play(game, next);
}

#[test]
fn boards_and_codes_are_frozen() {
    let level = json!(start(Setup::Levels, 7).record().opening.board);
    let rows = "2122010 2122211 0221101 2102101 20000c1 2022222 2022110 2011021 2110121 0*22000 1022021 1110201";
    assert_eq!(
        level,
        json!({ "attempt": 0, "board": Vec::from_iter(rows.split(' ')) })
    );
    let puzzle = Blocks::deal_code(GameId(1), "1DXB-DYXW-0FTQ").unwrap();
    assert_eq!(
        json!(puzzle.board)["board"],
        json!(["44041", "40044", "33020", "42212", "42121"])
    );
}

/// In these, the solver's ties fall as `select_nth_unstable` leaves them. A new Rust may change that.
#[test]
fn pars_are_frozen() {
    let par = |(size, colours, seed)| start(Setup::Puzzle { size, colours }, seed).view().par;
    let puzzles = [
        (10, 5, 10),
        (10, 5, 14),
        (10, 5, 36),
        (15, 3, 14),
        (15, 5, 17),
    ];
    assert_eq!(puzzles.map(par), [1256, 1332, 1480, 7527, 3843].map(Some));
}

#[test]
fn every_level_can_be_passed_and_has_its_colours_quota_and_specials() {
    let mut game = start(Setup::Levels, 3);
    let colours = [3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6];
    for (colours, quota) in colours
        .into_iter()
        .zip([60, 70, 74, 78, 72, 76, 78, 74, 76, 78, 78, 78])
    {
        let view = json!(game.view());
        let blocks = view["board"]["blocks"].as_array().unwrap();
        let count = |kind| {
            blocks
                .iter()
                .filter(|block| block["kind"]["kind"] == kind)
                .count()
        };
        let highest = blocks
            .iter()
            .filter_map(|block| block["kind"]["colour"].as_u64())
            .max();
        assert_eq!(
            [count("plain"), count("bomb"), count("eliminator")],
            [82, 1, 1]
        );
        assert_eq!((highest, game.view().quota), (Some(colours - 1), quota));
        solve(&mut game);
        advance(&mut game);
    }
}

#[test]
fn every_puzzle_can_be_cleared_and_its_best_line_scores_par_unless_that_was_beaten() {
    for size in [5, 10, 15] {
        for colours in 3..=5 {
            let mut game = start(
                Setup::Puzzle { size, colours },
                u64::MAX - u64::from(colours),
            );
            solve(&mut game);
            let (view, best) = (game.view(), game.state().best_line().finish().unwrap());
            let cells = u32::from(size).pow(2);
            assert_eq!((view.phase, view.destroyed), (Phase::Over, cells));
            let last = best.frames.last().unwrap();
            assert_eq!(last.destroyed, cells);
            match view.par.unwrap() {
                par if view.score <= par => assert_eq!(last.score, par),
                _ => assert!(last.score >= view.score),
            }
        }
    }
}

#[test]
fn a_puzzle_of_another_size_is_refused() {
    for (size, colours) in [(0, 3), (7, 3), (255, 5), (10, 2), (10, 6)] {
        let dealt = Blocks::deal(GameId(1), Setup::Puzzle { size, colours }, Seed(1));
        assert_eq!(dealt.err(), Some(BlocksError::BadSetup));
    }
}

#[test]
fn a_code_deals_the_same_puzzle_however_it_is_typed() {
    let game = start(
        Setup::Puzzle {
            size: 5,
            colours: 5,
        },
        u64::MAX,
    );
    let code = game.view().code.unwrap();
    let sloppy = format!(
        " {}\n",
        code.to_lowercase()
            .replace('-', " ")
            .replace('0', "O")
            .replace('1', "l")
    );
    for typed in [code, sloppy] {
        let shared = Playthrough::start(Blocks::deal_code(GameId(2), &typed).unwrap()).unwrap();
        assert_eq!(shared.view(), game.view());
    }
}

#[test]
fn a_code_with_one_wrong_digit_is_refused() {
    let code = start(
        Setup::Puzzle {
            size: 5,
            colours: 3,
        },
        9,
    )
    .view()
    .code
    .unwrap();
    let mut wrong = vec![
        String::new(),
        "é".repeat(12),
        code[1..].into(),
        format!("{code}0"),
    ];
    for (n, was) in code.char_indices().filter(|&(_, c)| c != '-') {
        let others = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .chars()
            .filter(|&c| c != was);
        wrong.extend(others.map(|c| format!("{}{c}{}", &code[..n], &code[n + 1..])));
    }
    for typed in wrong {
        assert_eq!(
            Blocks::deal_code(GameId(1), &typed).err(),
            Some(BlocksError::BadCode),
            "{typed}"
        );
    }
}

#[test]
fn following_hints_passes_and_marks_the_game_assisted() {
    let mut game = start(
        Setup::Puzzle {
            size: 5,
            colours: 4,
        },
        2,
    );
    while game.view().phase == Phase::Playing {
        assert_eq!(game.view().hinted(), None);
        let hint = game.state().hint().finish().unwrap();
        play(&mut game, hint);
        let cell = game.view().hinted().unwrap();
        play(&mut game, Move::Tap(cell));
    }
    assert_eq!((game.view().destroyed, game.view().assisted), (25, true));
}

#[test]
fn a_search_runs_in_many_steps_and_the_best_line_waits_for_the_level_to_end() {
    let game = start(Setup::Levels, 1);
    let mut hint = game.state().hint();
    let steps = std::iter::repeat_with(|| hint.step()).take_while(Poll::is_pending);
    assert!(steps.count() >= 25);
    assert_eq!(game.state().best_line().finish(), Err(BlocksError::NotOpen));
}

#[test]
fn the_tutorial_is_passed_by_following_its_guide() {
    let mut game = start(Setup::Tutorial, 0);
    for _ in 1..7 {
        while let Some(cell) = game.view().hinted() {
            play(&mut game, Move::Tap(cell));
        }
        assert_eq!(game.view().phase, Phase::Passed, "{:?}", game.view().lesson);
        advance(&mut game);
    }
    // The last lesson is the player's own.
    assert_eq!(game.view().hinted(), None);
    solve(&mut game);
    assert_eq!(game.view().phase, Phase::Over);
}

#[test]
fn a_lesson_that_is_missed_can_be_tried_again() {
    let mut game = start(Setup::Tutorial, 0);
    for _ in 1..4 {
        solve(&mut game);
        advance(&mut game);
    }
    for _ in 0..3 {
        play(&mut game, Move::Tap(Cell { x: 0, y: 0 }));
    }
    assert_eq!(game.view().phase, Phase::Stuck);
    play(&mut game, Move::Restart);
    assert!(game.view().hinted().is_some());
}

#[test]
fn a_record_verifies_only_with_the_boards_that_its_seed_deals() {
    let mut game = start(Setup::Levels, 11);
    solve(&mut game);
    advance(&mut game);
    let stored = json!(game.record());
    let verify = |stored| {
        serde_json::from_value::<Record<Blocks>>(stored)
            .unwrap()
            .verify()
    };
    assert_eq!(verify(stored.clone()).unwrap().view(), game.view());

    let mut newer = stored.clone();
    newer["opening"]["dealer"] = json!(2);
    assert_eq!(verify(newer).err(), Some(ReplayError::TooNew));

    let second = format!(
        "/entries/{}/action/move/nextLevel",
        game.record().entries.len() - 1
    );
    for (path, value, error) in [
        (
            "/opening/seed".into(),
            json!("12"),
            BlocksError::WrongBoard { level: 1 },
        ),
        (
            format!("{second}/attempt"),
            json!(1),
            BlocksError::WrongBoard { level: 2 },
        ),
        (
            format!("{second}/board/0"),
            json!("0000000"),
            BlocksError::WrongBoard { level: 2 },
        ),
    ] {
        let mut changed = stored.clone();
        *changed.pointer_mut(&path).unwrap() = value;
        assert_eq!(verify(changed).err(), Some(ReplayError::Audit(error)));
    }
}

#[test]
fn only_a_board_that_the_solver_clears_is_called_passable() {
    let shared = |code| Playthrough::start(Blocks::deal_code(GameId(1), code).unwrap()).unwrap();
    let never_dealt = shared("1DXB-DYXW-0FTQ");
    assert_eq!(never_dealt.view().par, Some(15));
    assert!(!never_dealt.state().is_passable().finish());

    let dealt = start(
        Setup::Puzzle {
            size: 5,
            colours: 5,
        },
        1,
    );
    assert_eq!(dealt.view().code.unwrap(), "1000-0004-0TM4");
    assert!(dealt.state().is_passable().finish());
}

#[test]
fn the_best_line_never_scores_less_than_the_player() {
    let puzzle = Setup::Puzzle {
        size: 10,
        colours: 4,
    };
    for (setup, seed) in [(puzzle, 1), (Setup::Levels, 1)] {
        let mut game = start(setup, seed);
        // Asking at every tap adds up to a far longer search than the solver's own.
        while game.view().phase == Phase::Playing {
            let hint = game.state().hint().finish().unwrap();
            play(&mut game, hint);
            let cell = game.view().hinted().unwrap();
            play(&mut game, Move::Tap(cell));
        }
        let (view, best) = (game.view(), game.state().best_line().finish().unwrap());
        assert!(Some(view.score) > view.par);
        assert!(best.score >= view.score, "{} < {}", best.score, view.score);
        assert_eq!(best.frames.last().unwrap().score, best.score);
    }
}
