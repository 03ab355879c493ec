use adjoin_game::Seed;
use adjoin_letters::{
    Board, Lexicon, Recipe, Scorer, Source, Tier, Tile, TooHard, Weights, WordList,
    points_by_length, solve, unneeded_tiles,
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
    let found = list.solve(board, shortest).expect("an answer");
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
        let score = scorer.score(board).expect("an answer");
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
        let board = Recipe::new(Lexicon::English1, source, true)
            .deal(Seed(5), 0)
            .unwrap();
        check(
            &Lexicon::English1.list(tier),
            &board,
            2,
            &model(&Lexicon::English1.list(tier), &board, 2),
        );
    }
}

#[test]
fn a_scorer_forgets_each_board_whatever_the_next_ones_shape() {
    let list = Lexicon::English1.list(Tier::Common);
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
                    scorer.score(board).unwrap().words as usize,
                    list.solve(board, 3).unwrap().len()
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
            solve(&board, Lexicon::English1, Tier::Full, 3)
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
fn a_word_that_fails_or_fits_only_at_its_far_end_is_settled() {
    let a = |count| "a".repeat(count);
    let one_way_in = format!("{}ca{}cb", a(54), a(6));
    let pocket = format!("{}aaaaacccaaaaacaaaaaaacab", a(40));
    let two_halves = "aaacaaaa".repeat(8);
    let three_dead_ends = format!("acaaaacacaaaaaac{}caaaaaaaacaaaaaa", a(32));
    for (board, word, is_there) in [
        (&one_way_in, a(20) + "ba", false),
        (&one_way_in, a(20) + "b", true),
        (&one_way_in, a(61) + "b", true),
        (&pocket, a(20) + "caabaa", false),
        (&pocket, a(20) + "caabac", true),
        (&two_halves, a(33), false),
        (&two_halves, a(32), true),
        (&two_halves, a(24) + "c" + &a(32), true),
        (&three_dead_ends, a(58), false),
        (&three_dead_ends, a(57), true),
    ] {
        let board: Board = board.parse().unwrap();
        let expected = Vec::from_iter(is_there.then(|| word.clone()));
        check(&WordList::new([&*word]).unwrap(), &board, 3, &expected);
        assert_eq!(board.trace(&word).is_some(), is_there, "{board} {word}");
    }
}

#[test]
fn a_word_that_no_reasoning_settles_is_refused() {
    // Three fields meet at one tile, so a path can cross only two of them.
    let board = "aaacaaaa/aaacaaaa/aaacaaaa/aaacaaaa/cccacccc/aaaaaaaa/aaaaaaaa/aaaaaaaa";
    let word = "a".repeat(48);
    let (board, list) = (board.parse().unwrap(), WordList::new([&*word]).unwrap());
    assert_eq!(list.solve(&board, 3), Err(TooHard));
    let scorer = || Scorer::new(&list, 3, points_by_length);
    for mut scorer in [scorer(), scorer().portable()] {
        assert_eq!(scorer.score(&board), Err(TooHard));
    }
    assert_eq!(board.trace(&word), None);
}

#[test]
fn a_tile_is_needed_if_any_path_of_a_word_crosses_it() {
    let unneeded = |board: &str, words: &[&str]| {
        let (board, list) = (board.parse().unwrap(), WordList::new(words.iter().copied()));
        let tiles = unneeded_tiles(&board, &list.unwrap().solve(&board, 3).unwrap());
        Vec::from_iter(tiles.iter().map(|tile| tile.0))
    };
    assert_eq!(unneeded("teaxt/taxxe", &["tea"]), [3, 4, 7, 8, 9]);
    // Billions of paths, none through the corner.
    let board = format!("{}xx{}xa", "a".repeat(54), "a".repeat(6));
    assert_eq!(unneeded(&board, &[&"a".repeat(15)]), [54, 55, 62, 63]);
}

#[test]
fn points_rise_with_length_up_to_eight_letters() {
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8, 17].map(points_by_length),
        [0, 0, 1, 1, 2, 3, 5, 11, 11]
    );
}
