use adjoin_letters::{Tier, WordList, is_never_shown};

const LISTS: [(Tier, &str); 3] = [
    (Tier::Full, include_str!("../data/full.txt")),
    (Tier::Common, include_str!("../data/common.txt")),
    (Tier::Everyday, include_str!("../data/everyday.txt")),
];

#[test]
fn every_source_word_survives_the_build_and_no_other_appears() {
    for (tier, source) in LISTS {
        assert!(source.lines().all(|word| tier.contains(word)), "{tier:?}");
        assert!(tier.list().words().iter().eq(source.lines()), "{tier:?}");
    }
}

#[test]
fn each_tier_holds_the_next() {
    for [(larger, _), (_, smaller)] in [[LISTS[0], LISTS[1]], [LISTS[1], LISTS[2]]] {
        assert!(smaller.lines().all(|word| larger.contains(word)));
    }
    assert_eq!(LISTS[2].1.lines().count(), 1000);
}

#[test]
fn ordinary_words_are_common_in_either_spelling() {
    for word in
        "green impression app apps colour color grey gray email selfie cafe mom mum".split(' ')
    {
        assert!(Tier::Common.contains(word), "{word}");
    }
}

#[test]
fn word_game_words_are_accepted_but_not_common() {
    for word in "qi za qat maths aalii".split(' ') {
        assert!(
            Tier::Full.contains(word) && !Tier::Common.contains(word),
            "{word}"
        );
    }
}

#[test]
fn abbreviations_names_and_fragments_are_not_words() {
    for word in [
        "cs",
        "ls",
        "kcal",
        "london",
        "gree n",
        "impressio",
        "don't",
        "café",
        "a",
        "",
        "\0",
    ] {
        assert!(!Tier::Full.contains(word), "{word}");
    }
}

#[test]
fn never_shown_words_are_accepted_and_innocent_ones_are_shown() {
    let hidden = include_str!("../data/never-shown.txt").lines();
    assert!(
        hidden
            .clone()
            .all(|word| Tier::Full.contains(word) && !Tier::Everyday.contains(word))
    );
    assert!(
        LISTS[0]
            .1
            .lines()
            .filter(|word| is_never_shown(word))
            .eq(hidden)
    );
    for word in "shit shits shitting bullshit whores".split(' ') {
        assert!(is_never_shown(word), "{word}");
    }
    for word in "taco assess class hoses debugger snigger cocktail grape gay spade".split(' ') {
        assert!(!is_never_shown(word), "{word}");
    }
}

#[test]
fn a_list_of_ones_own_takes_any_order_and_case_and_drops_what_is_not_a_word() {
    let long = "qu".repeat(200);
    let list = WordList::new([
        "tea", "QAT", "Quit", "tea", "", "it's", "é", "12", &long, "te",
    ])
    .unwrap();
    assert_eq!(list.words(), ["qat", "quit", "te", "tea"]);
    assert!(WordList::new([]).unwrap().words().is_empty());
}
