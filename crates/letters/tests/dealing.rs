use adjoin_game::{Seed, Version};
use adjoin_letters::{
    Board, DealerVersion, Lexicon, Recipe, RecipeError, Source, Tier, Weights, solve,
};

const VOWELS: &str = "aeiou";

fn draw(size: u8, weights: Weights, arranged: bool) -> Recipe {
    Recipe::new(Lexicon::English1, Source::Draw { size, weights }, arranged)
}

fn dice(arranged: bool) -> Recipe {
    Recipe::new(Lexicon::English1, Source::Dice, arranged)
}

fn deals(recipe: Recipe, count: u64) -> impl Iterator<Item = Board> {
    (0..count).filter_map(move |seed| recipe.deal(Seed(seed), 0).ok())
}

fn sorted_letters(board: &Board) -> Vec<char> {
    let mut letters: Vec<_> = board.to_string().chars().collect();
    letters.sort_unstable();
    letters
}

fn common_words(board: &Board) -> usize {
    solve(board, Lexicon::English1, Tier::Common, 3)
        .iter()
        .filter(|found| !Lexicon::English1.is_never_shown(&found.word))
        .count()
}

/// Each letter comes up within four standard deviations of `expected` times a board.
fn assert_frequencies(recipe: Recipe, expected: impl Fn(char) -> f64) {
    let text: String = deals(recipe, 4000).map(String::from).collect();
    for letter in 'a'..='z' {
        let (seen, expected) = (
            text.matches(letter).count() as f64,
            expected(letter) * 4000.0,
        );
        assert!(
            (seen - expected).abs() < 4.0 * expected.sqrt(),
            "{letter}: {seen}, not {expected}"
        );
    }
}

fn fnv(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn strings(words: &str) -> Vec<String> {
    words.split(' ').map(String::from).collect()
}

/// Daily boards and challenge codes rest on these. If one fails, undo the change, or make it a
/// new dealer version beside this one.
mod frozen {
    use super::*;

    #[test]
    fn the_words_that_arranging_counts() {
        let mut words = Lexicon::English1.list(Tier::Common).words();
        words.retain(|word| word.len() >= 3 && !Lexicon::English1.is_never_shown(word));
        assert_eq!(
            (
                DealerVersion::LATEST_NUMBER,
                words.len(),
                fnv(&words.join("\n"))
            ),
            (1, 40609, 0xe51b1e2b0b930a37)
        );
    }

    #[test]
    fn the_deals() {
        let mut dealt = String::new();
        let mut note = |name: &str, board: Board| dealt += &format!("{name}: {board}\n");
        for (arranged, how) in [(false, "as rolled"), (true, "arranged")] {
            for size in 4..=8 {
                for (weights, name) in [(Weights::EQUAL, "equal"), (Weights::ENGLISH, "English")] {
                    let board = draw(size, weights, arranged)
                        .deal(Seed(size.into()), 0)
                        .unwrap();
                    note(&format!("{size} {name} {how}"), board);
                }
            }
            note(
                &format!("dice {how}"),
                dice(arranged).deal(Seed(u64::MAX), 0).unwrap(),
            );
            let recipe = draw(5, Weights::ENGLISH, arranged);
            note(
                &format!("second re-roll {how}"),
                recipe.deal(Seed(5), 2).unwrap(),
            );
            note(
                &format!("holding {how}"),
                recipe
                    .deal_holding(&strings("quiet stone trace lamb"), Seed(5))
                    .unwrap(),
            );
        }
        assert!(
            dealt.lines().eq(include_str!("deals-v1.txt").lines()),
            "\n{dealt}"
        );
    }
}

#[test]
fn a_fifth_of_a_draw_is_vowels_rounded_up() {
    for (size, vowels) in (4..=8).zip([4, 5, 8, 10, 13]) {
        for board in deals(draw(size, Weights::ENGLISH, false), 50) {
            assert_eq!((board.width(), board.height()), (size, size));
            assert_eq!(
                board
                    .to_string()
                    .matches(|letter| VOWELS.contains(letter))
                    .count(),
                vowels
            );
        }
    }
}

#[test]
fn letters_are_drawn_as_often_as_their_weights_say() {
    let mut lopsided = Weights::EQUAL;
    let steps = lopsided.steps_mut();
    (steps[4], steps[25]) = (5, 5);
    for weights in [Weights::EQUAL, Weights::ENGLISH, lopsided] {
        let weight = |letter: char| f64::from(weights.steps()[letter as usize - 'a' as usize]);
        assert_frequencies(draw(4, weights, false), |letter| {
            let is_vowel = VOWELS.contains(letter);
            let kind = ('a'..='z').filter(|&other| VOWELS.contains(other) == is_vowel);
            weight(letter) / kind.map(weight).sum::<f64>() * if is_vowel { 4.0 } else { 12.0 }
        });
    }
}

#[test]
fn vowels_fall_on_every_tile_alike() {
    let boards: Vec<_> = deals(draw(4, Weights::EQUAL, false), 4000).collect();
    for tile in boards[0].tiles() {
        let vowels = boards
            .iter()
            .filter(|board| VOWELS.contains(board.letter(tile).unwrap()));
        assert!((890..1110).contains(&vowels.count()), "{tile:?}");
    }
}

#[test]
fn each_die_is_rolled_once_and_shows_each_face_alike() {
    let faces = "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt \
        ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu";
    assert_frequencies(dice(false), |letter| {
        faces.matches(letter).count() as f64 / 6.0
    });
    // One die has these six letters to itself.
    for board in deals(dice(false), 200) {
        assert_eq!(
            board
                .to_string()
                .matches(|letter| "bjkqxz".contains(letter))
                .count(),
            1
        );
    }
}

#[test]
fn arranging_never_changes_which_letters_appear() {
    for (rolled, count) in [
        (draw(4, Weights::EQUAL, false), 20),
        (draw(8, Weights::ENGLISH, false), 1),
        (dice(false), 2),
    ] {
        let arranged = Recipe {
            arranged: true,
            ..rolled
        };
        for (rolled, arranged) in deals(rolled, count).zip(deals(arranged, count)) {
            assert_eq!(sorted_letters(&rolled), sorted_letters(&arranged));
            assert!(common_words(&arranged) > common_words(&rolled));
        }
    }
}

#[test]
fn default_boards_hold_a_median_of_80_common_words_and_19_in_20_hold_30() {
    let mut counts: Vec<_> = deals(draw(4, Weights::EQUAL, true), 300)
        .map(|board| common_words(&board))
        .collect();
    counts.sort_unstable();
    assert!(counts[150] >= 80 && counts[15] >= 30, "{counts:?}");
}

#[test]
fn a_size_or_weight_out_of_range_deals_nothing() {
    for size in [0, 3, 9, 255] {
        let recipe = draw(size, Weights::EQUAL, true);
        assert_eq!(recipe.deal(Seed(1), 0), Err(RecipeError::Size { size }));
        assert_eq!(
            recipe.deal_holding(&[], Seed(1)),
            Err(RecipeError::Size { size })
        );
    }
    for weight in [0, 6] {
        let mut weights = Weights::EQUAL;
        weights.steps_mut()[25] = weight;
        assert_eq!(
            draw(4, weights, false).deal(Seed(1), 0),
            Err(RecipeError::Weight {
                letter: 'z',
                weight
            })
        );
    }
}

#[test]
fn a_practice_board_holds_the_first_word_and_several_more() {
    let missed =
        strings("quiet tear stone lamb ride notes grin wax sore pint dean halt rust mole tide");
    for (size, least) in [(4, 6), (5, 10), (8, 15)] {
        for seed in 0..4 {
            let board = draw(size, Weights::ENGLISH, true)
                .deal_holding(&missed, Seed(seed))
                .unwrap();
            let held: Vec<_> = missed
                .iter()
                .filter(|word| board.trace(word).is_some())
                .collect();
            assert!(
                held.len() >= least && held[0] == "quiet",
                "{board}: {held:?}"
            );
            assert!(common_words(&board) >= 40, "{board}");
        }
    }
}

#[test]
fn a_practice_board_passes_over_words_that_cannot_be_played() {
    let words = strings(" qat it's misunderstandings tea tea");
    let recipe = draw(4, Weights::ENGLISH, true);
    assert!(
        recipe
            .deal_holding(&words, Seed(1))
            .unwrap()
            .trace("tea")
            .is_some()
    );
    assert!(common_words(&recipe.deal_holding(&[], Seed(1)).unwrap()) >= 40);

    let filling = strings("misunderstanding");
    assert!(
        recipe
            .deal_holding(&filling, Seed(1))
            .unwrap()
            .trace(&filling[0])
            .is_some()
    );
}
