use adjoin_game::Status;
use adjoin_letters::{Tier, Tile, solve};

use super::*;

fn refusal(game: &mut Words, word: &str) -> RejectReason {
    let score = game.score();
    let Err(WordsError::Refused { reason, .. }) = enter(game, word) else {
        panic!("{word} was not refused");
    };
    assert_eq!(game.score(), score, "a refusal costs nothing");
    reason
}

#[test]
fn classic_scores_a_point_a_letter_with_qu_as_two_and_a_re_roll_costs_five() {
    let mut game = start(timed(), BOARD);
    for word in ["mom", "nice", "quiet"] {
        enter(&mut game, word).unwrap();
    }
    game.play(&Move::Reroll("appl/xxxe/xxxx/xxxx".parse().unwrap()))
        .unwrap();
    enter(&mut game, "apple").unwrap();
    assert_eq!((game.score(), game.rerolls()), (12, 1));
    assert_eq!(
        game.best_word().unwrap().word,
        "quiet",
        "of equals, the first"
    );
}

#[test]
fn a_word_counts_once_a_board_by_whatever_path_and_again_after_a_re_roll() {
    let mut game = start(timed(), BOARD);
    enter(&mut game, "mom").unwrap();
    let backwards = game.submit(vec![Tile(2), Tile(1), Tile(0)]);
    assert!(matches!(
        backwards,
        Err(WordsError::Refused {
            reason: RejectReason::AlreadyFound,
            ..
        })
    ));
    game.play(&Move::Reroll(BOARD.parse().unwrap())).unwrap();
    assert_eq!(game.score(), -2, "the score may go below zero");
    enter(&mut game, "mom").unwrap();
    assert_eq!(game.score(), 1);
}

#[test]
fn a_refusal_says_which_it_is() {
    let mut game = start(BIG_DICE, DICE_BOARD);
    enter(&mut game, "and").unwrap();
    assert_eq!(refusal(&mut game, "a"), RejectReason::TooShort);
    assert_eq!(refusal(&mut game, "and"), RejectReason::AlreadyFound);
    assert_eq!(refusal(&mut game, "zjv"), RejectReason::NotAWord);
    assert_eq!(refusal(&mut game, "staring"), RejectReason::OutsideList);
}

#[test]
fn big_dice_has_no_clock_or_re_roll_and_two_letters_score_nothing() {
    let mut game = start(BIG_DICE, DICE_BOARD);
    enter(&mut game, "at").unwrap();
    assert_eq!(
        (game.score(), game.played().count(), game.time_limit_ms()),
        (0, 1, None)
    );
    let reroll = Move::Reroll(DICE_BOARD.parse().unwrap());
    assert_eq!(game.play(&reroll), Err(WordsError::NoReroll));
}

#[test]
fn word_cube_lasts_two_minutes_needs_four_letters_and_scores_by_length() {
    let mut game = start(Choice::WordCube { arranged: false }, DICE_BOARD);
    assert_eq!(game.time_limit_ms(), Some(120_000));
    assert_eq!(refusal(&mut game, "and"), RejectReason::TooShort);
    for word in ["star", "stand", "stared", "staring"] {
        enter(&mut game, word).unwrap();
    }
    let points: Vec<_> = game.played().map(|played| played.points).collect();
    assert_eq!(points, [1, 2, 3, 5]);
    assert_eq!(game.rules().points("standard"), 11);
}

#[test]
fn long_words_count() {
    let full = Choice::BigDice {
        full_list: true,
        arranged: false,
    };
    for (board, word) in [
        ("impre/noiss/xxxxx/xxxxx/xxxxx", "impression"),
        ("misun/tsred/andin/xxxsg/xxxxx", "misunderstandings"),
    ] {
        let mut game = start(full, board);
        enter(&mut game, word).unwrap();
        assert_eq!(game.score(), 11);
    }
}

#[test]
fn classics_shortest_word_can_be_raised() {
    let mut game = start(classic(4, Timing::Untimed, 4), BOARD);
    assert_eq!(refusal(&mut game, "mom"), RejectReason::TooShort);
    assert!(
        game.review()[0]
            .words
            .iter()
            .all(|listed| listed.word.len() >= 4)
    );
    let too_long = classic(4, Timing::Untimed, 5).rules(Lexicon::LATEST);
    assert_eq!(too_long, Err(WordsError::Shortest { shortest: 5 }));
}

#[test]
fn a_gaining_clock_adds_a_second_a_letter() {
    let mut game = start(classic(4, Timing::Gaining { minutes: 1 }, 2), BOARD);
    enter(&mut game, "quiet").unwrap();
    assert_eq!(game.time_limit_ms(), Some(65_000));
}

#[test]
fn only_an_untimed_game_ends_when_every_word_is_found() {
    for (timing, ends) in [
        (Timing::Untimed, true),
        (Timing::Fixed { minutes: 1 }, false),
    ] {
        let mut game = start(classic(4, timing, 2), BOARD);
        let all = game.review().remove(0).words;
        for (index, listed) in all.iter().enumerate() {
            assert!(!game.is_over());
            let left = game.view(Status::Playing).to_find;
            assert_eq!(left, ends.then_some((all.len() - index) as u32));
            enter(&mut game, &listed.word).unwrap();
        }
        assert_eq!(game.is_over(), ends);
    }
}

#[test]
fn a_word_that_is_never_shown_counts_if_played_and_is_never_missed() {
    let board = "shit/xxxx/xxxx/xxxx";
    let mut game = start(timed(), board);
    let all = solve(&board.parse().unwrap(), Lexicon::English1, Tier::Full, 2).into_iter();
    let rude = all
        .map(|found| found.word)
        .find(|word| Lexicon::English1.is_never_shown(word))
        .unwrap();
    let listed = |game: &Words| {
        game.review()[0]
            .words
            .iter()
            .any(|listed| listed.word == rude)
    };
    assert!(!listed(&game));
    enter(&mut game, &rude).unwrap();
    assert!(listed(&game));
}

#[test]
fn a_board_must_be_the_size_that_its_rules_say() {
    let small = opening(BIG_DICE, Help::default(), BOARD.parse().unwrap());
    assert_eq!(
        Words::start(&small, &Versions::LATEST).unwrap_err(),
        WordsError::WrongBoard
    );
    let big = Move::Reroll(DICE_BOARD.parse().unwrap());
    assert_eq!(
        start(timed(), BOARD).play(&big),
        Err(WordsError::WrongBoard)
    );
}
