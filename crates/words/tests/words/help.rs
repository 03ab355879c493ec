use adjoin_game::Status;
use adjoin_letters::{Tier, Tile};

use super::*;

fn helped(board: &str) -> Words {
    let help = Help {
        words_left: true,
        fade: true,
        hints: true,
    };
    let choice = classic(4, Timing::Fixed { minutes: 3 }, 3);
    Words::start(
        &opening(choice, help, board.parse().unwrap()),
        &Versions::LATEST,
    )
    .unwrap()
}

#[test]
fn help_is_off_unless_chosen() {
    let mut game = start(timed(), BOARD);
    let view = game.view(Status::Playing);
    assert_eq!(
        (view.words_left, view.faded, view.hint),
        (None, vec![], None)
    );
    assert_eq!(
        game.play(&game.hint(None).unwrap()),
        Err(WordsError::HintsOff)
    );
    assert!(!game.helped());
}

#[test]
fn words_left_are_counted_by_length_and_tiles_fade_when_no_path_needs_them() {
    // Only "fizz", which may end at any of three Zs.
    let mut game = helped("fizz/jjzj/jjjj/jjjz");
    let view = game.view(Status::Playing);
    let left = view.words_left.unwrap();
    assert_eq!(
        left.iter()
            .map(|row| (row.length, row.count))
            .collect::<Vec<_>>(),
        [(4, 1)]
    );
    let bright: Vec<_> = (0..16)
        .filter(|&tile| !view.faded.contains(&Tile(tile)))
        .collect();
    assert_eq!(bright, [0, 1, 2, 3, 6]);

    enter(&mut game, "fizz").unwrap();
    let view = game.view(Status::Playing);
    let row = &view.words_left.unwrap()[0];
    assert_eq!((row.count, row.total, view.faded.len()), (0, 1, 16));
}

#[test]
fn a_hint_shows_where_a_common_word_starts_then_more_until_it_is_found() {
    let mut game = helped(BOARD);
    let Move::Hint(path) = game.hint(None).unwrap() else {
        panic!()
    };
    let word = BOARD.parse::<Board>().unwrap().spell(&path).unwrap();
    assert!(Lexicon::English1.contains(Tier::Common, &word));
    for asked in 1..path.len() + 2 {
        game.play(&game.hint(None).unwrap()).unwrap();
        let hint = game.view(Status::Playing).hint.unwrap();
        assert_eq!(hint.start, path[..asked.min(path.len())]);
        assert_eq!(hint.length as usize, word.len());
    }
    let paused = game.view(Status::Paused);
    assert_eq!(
        (paused.grid, paused.hint, paused.faded),
        (None, None, vec![])
    );

    enter(&mut game, &word).unwrap();
    assert_eq!(game.view(Status::Playing).hint, None);
    assert_ne!(game.hint(None), Ok(Move::Hint(path)));
}

#[test]
fn practice_hides_its_words_until_they_are_found_and_hints_at_them_first() {
    let help = Help {
        hints: true,
        ..Help::default()
    };
    let mut opening = opening(timed(), help, BOARD.parse().unwrap());
    let words = vec!["mom".to_owned(), "nice".to_owned()];
    opening.setup.occasion = Occasion::Practice { words };
    let mut game = Words::start(&opening, &Versions::LATEST).unwrap();
    enter(&mut game, "nice").unwrap();

    let view = game.view(Status::Playing);
    assert_eq!((view.to_practise, view.rules.reroll_cost), (Some(1), None));
    assert!(!serde_json::to_string(&view).unwrap().contains("mom"));
    assert_eq!(
        game.hint(None),
        Ok(Move::Hint(opening.board.board.trace("mom").unwrap()))
    );
}

#[test]
fn the_most_missed_word_comes_first_and_a_find_cancels_a_miss() {
    let with = |board, words: &[&str]| {
        let mut game = start(timed(), board);
        words
            .iter()
            .for_each(|word| enter(&mut game, word).unwrap());
        game
    };
    let games = [
        with(BOARD, &["mom"]),
        with(BOARD, &["quiet"]),
        with("nice/xxxx/xxxx/xxxx", &["ice"]),
        with("fizz/xxxx/xxxx/xxxx", &[]),
    ];
    let missed = most_missed(&games, Lexicon::LATEST);
    assert_eq!(missed[0], ("nice".to_owned(), 3));
    assert!(
        missed
            .iter()
            .all(|(word, _)| word != "quiet" && word != "fizz")
    );
}
