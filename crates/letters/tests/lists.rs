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
    for [(larger, _), (_, smaller)] in [[LISTS[0], LISTS[1]], [LISTS[1], LISTS[2]]] {
        assert!(
            smaller
                .lines()
                .all(|word| Lexicon::English1.contains(larger, word))
        );
    }
    assert_eq!(LISTS[2].1.lines().count(), 1000);
}

#[test]
fn ordinary_words_are_common_in_either_spelling() {
    for word in
        "green impression app apps colour color grey gray email selfie cafe mom mum".split(' ')
    {
        assert!(Lexicon::English1.contains(Tier::Common, word), "{word}");
    }
}

#[test]
fn word_game_words_are_accepted_but_not_common() {
    for word in "qi za qat maths aalii".split(' ') {
        assert!(
            Lexicon::English1.contains(Tier::Full, word)
                && !Lexicon::English1.contains(Tier::Common, word),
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
        assert!(!Lexicon::English1.contains(Tier::Full, word), "{word}");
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
    assert_eq!(hashes, ["758b6b3d5eaa59a0", "758b6b3d5eaa59a0"]);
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
