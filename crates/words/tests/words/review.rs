use std::collections::HashSet;

use adjoin_letters::{HuntSize, family};

use super::*;

/// Holds rate, rated and rates, and tear.
const RATE: &str = "xraj/zetv/dsxq/jvzx";

fn reviewed(board: &str, found: &[&str]) -> BoardReview {
    let mut game = start(timed(), board);
    for word in found {
        enter(&mut game, word).unwrap();
    }
    game.review().remove(0)
}

fn spelled<'a>(review: &'a BoardReview, places: &[usize]) -> Vec<&'a str> {
    let word = |&place: &usize| review.words[place].word.as_str();
    places.iter().map(word).collect()
}

#[test]
fn a_found_word_points_to_its_missed_endings_and_anagrams() {
    let review = reviewed(RATE, &["rate"]);
    let [endings, anagrams] = &review.near_misses[..] else {
        panic!("{:?}", review.near_misses);
    };
    for (lesson, kind, missed) in [
        (endings, LessonKind::Endings, &["rated", "rates"][..]),
        (anagrams, LessonKind::Anagrams, &["tear"]),
    ] {
        assert_eq!(lesson.kind, kind);
        assert_eq!(spelled(&review, lesson.found.as_slice()), ["rate"]);
        assert_eq!(spelled(&review, &lesson.missed), missed);
    }

    let whole = reviewed(RATE, &["rate", "rated", "rates"]);
    let mut kinds = whole.near_misses.iter().map(|lesson| lesson.kind);
    assert!(!kinds.any(|kind| kind == LessonKind::Endings));
}

#[test]
fn words_are_grouped_by_stem_and_not_by_how_they_begin() {
    let review = reviewed(RATE, &[]);
    let families = review.families.iter();
    let families: Vec<_> = families.map(|places| spelled(&review, places)).collect();
    assert_eq!(families[0], ["rate", "rated", "rates"]);
    assert!(families.contains(&vec!["rat", "rats"]), "{families:?}");
}

#[test]
fn with_nothing_found_the_best_word_leads_and_there_is_no_near_miss() {
    let review = reviewed("sers/patg/line/sers", &[]);
    let kinds: Vec<_> = review.worth_learning.iter().map(|one| one.kind).collect();
    use LessonKind::*;
    assert_eq!(kinds, [Biggest, Family, Staple]);
    assert_eq!(review.worth_learning[0].missed[0], 0);
    assert!(review.near_misses.is_empty());
}

#[test]
fn a_never_shown_word_is_not_quoted_in_a_lesson() {
    let board = "shxj/tizv/xqjv/jvzx";
    assert!(!reviewed(board, &["hits"]).near_misses.is_empty());
    assert_eq!(reviewed(board, &["shit"]).near_misses, []);
}

#[test]
fn a_board_from_outside_a_game_has_families_and_no_lessons() {
    let review = BoardReview::new(&RATE.parse().unwrap(), &Rules::tabletop(Lexicon::LATEST));
    assert_eq!(review.families.concat().len(), review.words.len());
    assert!(review.worth_learning.is_empty() && review.near_misses.is_empty());
}

#[test]
fn a_hunt_and_rush_lead_with_what_they_hid_until_nothing_is_missed() {
    let size = HuntSize::Small;
    let mut kinds = HashSet::new();
    for (choice, seed) in [(Choice::Hunt { size }, 0)]
        .into_iter()
        .chain((0..6).map(|seed| (Choice::Rush, seed)))
    {
        let mut game = deal(choice, seed);
        let review = game.state().review().remove(0);
        let first = &review.worth_learning[0];
        let role = match first.kind {
            LessonKind::LongWord => Role::LongWord,
            LessonKind::Theme => Role::Theme,
            other => panic!("{other:?}"),
        };
        let hidden = review.words.iter().filter(|listed| listed.role == role);
        let hidden: Vec<_> = hidden.map(|listed| listed.word.as_str()).collect();
        assert_eq!(spelled(&review, &first.missed), hidden);
        kinds.insert(format!("{role:?}"));

        if choice != Choice::Rush {
            for listed in review.words.iter().filter(|listed| listed.common) {
                find(&mut game, &listed.word, 0);
            }
            let done = game.state().review().remove(0);
            assert!(done.worth_learning.is_empty() && done.near_misses.is_empty());
        }
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn lessons_are_few_and_hold_each_missed_common_word_once_at_most() {
    let size = HuntSize::Medium;
    for choice in [timed(), BIG_DICE, Choice::Hunt { size }, Choice::Rush] {
        for seed in 0..3 {
            let mut game = deal(choice, seed);
            for listed in game.state().review().remove(0).words.iter().step_by(5) {
                find(&mut game, &listed.word, 0);
            }
            let review = game.state().review().remove(0);
            let words = &review.words;

            let mut places = review.families.concat();
            places.sort_unstable();
            assert!(places.into_iter().eq(0..words.len()));

            assert!(review.worth_learning.len() <= 3 && review.near_misses.len() <= 3);
            let mut taught = HashSet::new();
            for lesson in review.worth_learning.iter().chain(&review.near_misses) {
                assert!(!lesson.missed.is_empty());
                assert!(lesson.found.is_none_or(|place| words[place].found));
                for &place in &lesson.missed {
                    assert!(words[place].common && !words[place].found && taught.insert(place));
                    if let (LessonKind::Endings, Some(found)) = (lesson.kind, lesson.found) {
                        assert_eq!(family(&words[place].word), family(&words[found].word));
                    }
                }
            }
            assert!(!taught.is_empty());
        }
    }
}
