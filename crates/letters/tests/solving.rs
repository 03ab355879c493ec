use adjoin_game::Seed;
use adjoin_letters::{
    Board, Recipe, Scorer, Source, Tier, Tile, Weights, WordList, points_by_length, solve,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

/// The model: tries every path for one word, by the rules as they are written.
fn model_holds(board: &Board, rest: &str, path: &mut Vec<Tile>) -> bool {
    let width = board.width();
    let touch = |a: Tile, b: Tile| {
        (a.0 % width).abs_diff(b.0 % width) < 2 && (a.0 / width).abs_diff(b.0 / width) < 2
    };
    rest.is_empty()
        || board.tiles().any(|tile| {
            let after = match board.letter(tile) {
                Some('q') => rest.strip_prefix("qu"),
                letter => letter.and_then(|letter| rest.strip_prefix(letter)),
            };
            let Some(after) = after else { return false };
            if path.contains(&tile) || path.last().is_some_and(|&last| !touch(last, tile)) {
                return false;
            }
            path.push(tile);
            let holds = model_holds(board, after, path);
            path.pop();
            holds
        })
}

/// Checks `solve` and both kernels against `expected`.
fn check(list: &WordList, board: &Board, shortest: u8, expected: &[String]) {
    let found = list.solve(board, shortest);
    assert!(
        found.iter().map(|found| &found.word).eq(expected),
        "{board}"
    );
    assert!(
        found
            .iter()
            .all(|found| board.spell(&found.path).as_ref() == Ok(&found.word))
    );

    let points = expected
        .iter()
        .map(|word| points_by_length(word.len()))
        .sum();
    let scorer = || Scorer::new(list, shortest, points_by_length);
    for mut scorer in [scorer(), scorer().portable()] {
        let score = scorer.score(board);
        assert_eq!(
            (score.points, score.words as usize),
            (points, expected.len()),
            "{board}"
        );
    }
}

fn model(list: &WordList, board: &Board, shortest: u8) -> Vec<String> {
    let mut words = list.words();
    words.retain(|word| word.len() >= shortest.into() && model_holds(board, word, &mut Vec::new()));
    words
}

/// Few letters make for many paths to each word.
fn letters(count: impl Into<proptest::collection::SizeRange>) -> impl Strategy<Value = String> {
    vec(select(&['a', 'q', 'u', 'z'][..]), count).prop_map(String::from_iter)
}

fn boards() -> impl Strategy<Value = String> {
    (1..=8_usize, 1..=8_usize).prop_flat_map(|(width, height)| {
        vec(letters(width), height).prop_map(|rows| rows.join("/") + "/")
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solvers_agree_with_the_model(board in boards(), words in vec(letters(1..9), 0..150), shortest in 0..5_u8) {
        let (board, list) = (board.parse().unwrap(), WordList::new(words.iter().map(String::as_str)).unwrap());
        let expected = model(&list, &board, shortest);
        check(&list, &board, shortest, &expected);
        for word in words.iter().filter(|word| word.len() >= shortest.into()) {
            prop_assert_eq!(board.trace(word).is_some(), expected.contains(word));
        }
    }
}

#[test]
fn the_built_in_lists_agree_with_the_model() {
    for (size, tier) in [
        (4, Tier::Full),
        (6, Tier::Common),
        (8, Tier::Common),
        (8, Tier::Everyday),
    ] {
        let source = Source::Draw {
            size,
            weights: Weights::ENGLISH,
        };
        let board = Recipe {
            source,
            arranged: true,
        }
        .deal(Seed(5), 0)
        .unwrap();
        check(&tier.list(), &board, 2, &model(&tier.list(), &board, 2));
    }
}

#[test]
fn a_scorer_forgets_each_board_whatever_the_next_ones_shape() {
    let list = Tier::Common.list();
    let boards = [
        "tea/sir",
        "ptrsenia/lcdaoetm/sregnits/aeltrode/mnipsera",
        "stop",
    ];
    let boards = boards.map(|text| text.parse::<Board>().unwrap());
    let scorer = || Scorer::new(&list, 3, points_by_length);
    for mut scorer in [scorer(), scorer().portable()] {
        // The marks on counted words come round again after 255 boards.
        for gap in [0, 1, 252, 253, 254, 255] {
            for board in std::iter::repeat_n(&boards[2], gap).chain(&boards[..2]) {
                assert_eq!(
                    scorer.score(board).words as usize,
                    list.solve(board, 3).len()
                );
            }
        }
    }
}

#[test]
fn long_words_are_found() {
    for (board, word) in [
        ("gree/xxxn/xxxx/xxxx", "green"),
        ("impr/isse/onxx/xxxx", "impression"),
        ("incon/xeqes/ntial/xxxxx/xxxxx", "inconsequential"),
        ("misun/tsred/andin/xxxsg/xxxxx", "misunderstandings"),
    ] {
        let board: Board = board.parse().unwrap();
        assert!(
            solve(&board, Tier::Full, 3)
                .iter()
                .any(|found| found.word == word),
            "{word}"
        );
        assert_eq!(board.spell(&board.trace(word).unwrap()).unwrap(), word);
    }
}

#[test]
fn a_board_of_one_letter_is_solved_though_its_paths_are_countless() {
    for (letter, spelled) in [("a", "a"), ("q", "qu")] {
        let words: Vec<_> = (1..=64).map(|tiles| spelled.repeat(tiles)).collect();
        let too_long = spelled.repeat(65);
        let list = WordList::new(words.iter().chain([&too_long]).map(String::as_str)).unwrap();
        check(&list, &letter.repeat(64).parse().unwrap(), 1, &words);
    }
}

#[test]
fn points_rise_with_length_up_to_eight_letters() {
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8, 17].map(points_by_length),
        [0, 0, 1, 1, 2, 3, 5, 11, 11]
    );
}
