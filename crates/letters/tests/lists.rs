use adjoin_letters::{Lexicon, Tier, WordList};

const LISTS: [(Tier, &str); 3] = [
    (Tier::Full, include_str!("../data/en-1/full.txt")),
    (Tier::Common, include_str!("../data/en-1/common.txt")),
    (Tier::Everyday, include_str!("../data/en-1/everyday.txt")),
];

#[test]
fn every_source_word_survives_the_build_and_no_other_appears() {
    for (tier, source) in LISTS {
        assert!(
            source
                .lines()
                .all(|word| Lexicon::English1.contains(tier, word)),
            "{tier:?}"
        );
        assert!(
            Lexicon::English1
                .list(tier)
                .words()
                .iter()
                .eq(source.lines()),
            "{tier:?}"
        );
    }
}

#[test]
fn each_tier_holds_the_next() {
    for lexicon in Lexicon::ALL {
        for (larger, smaller) in [(Tier::Full, Tier::Common), (Tier::Common, Tier::Everyday)] {
            for word in lexicon.list(smaller).words() {
                assert!(lexicon.contains(larger, &word), "{word}");
            }
        }
        assert_eq!(lexicon.list(Tier::Everyday).words().len(), 1000);
    }
}

/// The smallest tier that holds each of `words`, which must be the same for all.
fn assert_tier(lexicon: Lexicon, expected: Option<Tier>, words: &str) {
    for word in words.split(' ') {
        let tier = [Tier::Common, Tier::Full]
            .into_iter()
            .find(|&tier| lexicon.contains(tier, word));
        assert_eq!(tier, expected, "{word} in {lexicon:?}");
    }
}

#[test]
fn ordinary_words_are_common_in_either_spelling() {
    for lexicon in Lexicon::ALL {
        let words = "green impression app apps colour color grey gray email selfie cafe mom mum";
        assert_tier(lexicon, Some(Tier::Common), words);
    }
}

#[test]
fn word_game_words_are_accepted_but_not_common() {
    for lexicon in Lexicon::ALL {
        assert_tier(lexicon, Some(Tier::Full), "qi za qat aalii");
    }
}

#[test]
fn the_second_version_accepts_newer_words_and_all_of_the_first() {
    let newer = "sudoku mojito onesie noob esports unmute unmuted onesies";
    assert_tier(Lexicon::English1, None, newer);
    for word in newer.split(' ').chain(LISTS[0].1.lines()) {
        assert!(Lexicon::English2.contains(Tier::Full, word), "{word}");
    }
    // Parts of phrases, abbreviations, names and slips that its sources hold.
    let rubbish = "facto vitro async kcal xxviii gmail alloted beeing";
    assert_tier(Lexicon::English2, None, rubbish);
}

#[test]
fn the_second_version_counts_as_common_what_people_use() {
    let (familiar, obscure) = ("intro admin smoothie pesto", "bani ares matts veriest");
    assert_tier(Lexicon::English1, Some(Tier::Full), familiar);
    assert_tier(Lexicon::English2, Some(Tier::Common), familiar);
    assert_tier(Lexicon::English1, Some(Tier::Common), obscure);
    assert_tier(Lexicon::English2, Some(Tier::Full), obscure);
}

#[test]
fn the_second_version_hides_all_that_the_first_does_and_counts_none_as_common() {
    for word in include_str!("../data/en-1/never-shown.txt").lines() {
        assert!(Lexicon::English2.is_never_shown(word), "{word}");
    }
    for word in Lexicon::English2.list(Tier::Common).words() {
        assert!(!Lexicon::English2.is_never_shown(&word), "{word}");
    }
    assert!(Lexicon::English2.is_never_shown("shitstorm"));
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
        for lexicon in Lexicon::ALL {
            assert!(!lexicon.contains(Tier::Full, word), "{word}");
        }
    }
}

#[test]
fn never_shown_words_are_accepted_and_innocent_ones_are_shown() {
    let hidden = include_str!("../data/en-1/never-shown.txt").lines();
    assert!(
        hidden
            .clone()
            .all(|word| Lexicon::English1.contains(Tier::Full, word)
                && !Lexicon::English1.contains(Tier::Everyday, word))
    );
    assert!(
        LISTS[0]
            .1
            .lines()
            .filter(|word| Lexicon::English1.is_never_shown(word))
            .eq(hidden)
    );
    for word in "shit shits shitting bullshit whores".split(' ') {
        assert!(Lexicon::English1.is_never_shown(word), "{word}");
    }
    for word in "taco assess class hoses debugger snigger cocktail grape gay spade".split(' ') {
        assert!(!Lexicon::English1.is_never_shown(word), "{word}");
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

/// Stored games, codes and daily boards rest on these. If this fails, undo the change, or make it a
/// new version beside these.
#[test]
fn no_version_ever_changes() {
    let hashes = Lexicon::ALL.map(|lexicon| {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for tier in Tier::ALL {
            for word in lexicon.list(tier).words() {
                let end = if lexicon.is_never_shown(&word) {
                    b'!'
                } else {
                    b'\n'
                };
                for byte in word.bytes().chain([end]) {
                    hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
        format!("{hash:016x}")
    });
    assert_eq!(hashes, ["758b6b3d5eaa59a0", "2d853a974d778ae8"]);
}

#[test]
fn a_version_is_named_by_its_language_and_number() {
    for lexicon in Lexicon::ALL {
        let name = format!("\"{}-{}\"", lexicon.language(), lexicon.version());
        assert_eq!(serde_json::to_string(&lexicon).unwrap(), name);
        assert_eq!(serde_json::from_str::<Lexicon>(&name).unwrap(), lexicon);
        assert_eq!(Lexicon::english(lexicon.version()), Some(lexicon));
    }
    assert_eq!(Lexicon::default(), Lexicon::English1);
    assert_eq!([0, 3].map(Lexicon::english), [None, None]);
    assert!(serde_json::from_str::<Lexicon>("\"en-3\"").is_err());
}
