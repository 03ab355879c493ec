use adjoin_letters::HuntSize;
use proptest::prelude::*;

use super::*;

fn example() -> Challenge {
    Challenge {
        choice: timed(),
        lexicon: Lexicon::English1,
        seed: Seed(123_456_789_012),
        score: 57,
    }
}

fn choices() -> impl Strategy<Value = Choice> {
    let timing = prop_oneof![
        Just(Timing::Untimed),
        (1u8..=5).prop_map(|minutes| Timing::Fixed { minutes }),
        (1u8..=5).prop_map(|minutes| Timing::Gaining { minutes }),
    ];
    let weights = prop_oneof![
        Just(Weights::EQUAL),
        Just(Weights::ENGLISH),
        prop::array::uniform26(1u8..=5).prop_map(|steps| Weights::new(&steps).unwrap()),
    ];
    prop_oneof![
        (4u8..=8, timing, 2u8..=4, weights, any::<bool>()).prop_map(
            |(size, timing, shortest, weights, arranged)| Choice::Classic {
                size,
                timing,
                shortest,
                weights,
                arranged
            }
        ),
        any::<(bool, bool)>().prop_map(|(full_list, arranged)| Choice::BigDice {
            full_list,
            arranged
        }),
        any::<bool>().prop_map(|arranged| Choice::WordCube { arranged }),
        prop::sample::select(&HuntSize::ALL[..]).prop_map(|size| Choice::Hunt { size }),
        Just(Choice::Rush),
    ]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_challenge_comes_back_from_its_code(
        choice in choices(),
        lexicon in prop::sample::select(&Lexicon::ALL[..]),
        seed: u64,
        score: i32,
        cut in 0u32..32,
    ) {
        let challenge = Challenge { choice, lexicon, seed: Seed(seed >> cut), score: score >> cut };
        prop_assert_eq!(challenge.to_string().parse(), Ok(challenge));
    }

    #[test]
    fn damaged_text_is_refused(text in "(ADJ[0-9]?|[0-9A-Z]{0,20}|\\PC{0,5}){0,8}") {
        prop_assert!(text.parse::<Challenge>().is_err());
    }
}

#[test]
fn a_code_is_short_and_never_changes() {
    assert_eq!(example().to_string(), "ADJ1-01J3J-Z9J6G-M03J3-PPA");
    let dice = Choice::BigDice {
        full_list: true,
        arranged: false,
    };
    let weighted = Choice::Classic {
        size: 8,
        timing: Timing::Gaining { minutes: 5 },
        shortest: 4,
        weights: Weights::new(&[5; 26]).unwrap(),
        arranged: true,
    };
    for (choice, seed, score, code) in [
        (dice, Seed(u64::MAX), -5, "ADJ1-BZZZZ-ZZZZZ-ZZZY0-0JVHC-S"),
        (
            weighted,
            Seed(7),
            100_000,
            "ADJ1-6AXDP-VDPVD-PVDPV-DPV80-00000-0Y003-1N00J-D6F",
        ),
    ] {
        assert_eq!(
            Challenge {
                choice,
                lexicon: Lexicon::English1,
                seed,
                score
            }
            .to_string(),
            code
        );
    }
}

#[test]
fn a_code_of_the_second_version_never_changes_and_is_not_read_as_the_first() {
    let size = HuntSize::Large;
    let codes = [timed(), Choice::Hunt { size }, Choice::Rush].map(|choice| {
        let lexicon = Lexicon::English2;
        Challenge {
            choice,
            lexicon,
            ..example()
        }
        .to_string()
    });
    assert_eq!(
        codes,
        [
            "ADJ2-80347-5YK4D-18074-4BJ7",
            "ADJ2-9R75Y-K4D18-074T9-M0",
            "ADJ2-A0WQT-CHM50-0WGZG-Y4"
        ]
    );
    for code in codes {
        let typo = code.replace("ADJ2", "ADJ1");
        assert_eq!(typo.parse::<Challenge>(), Err(CodeError::Mistyped));
    }
}

#[test]
fn a_code_survives_what_messaging_does_to_it() {
    let code = example().to_string();
    for text in [
        code.to_lowercase(),
        code.replace('-', " "),
        code.replace('-', "\r\n> "),
        code.replace('-', "\u{2011}\u{200b}"),
        code.replace('0', "O").replace('1', "l"),
        format!("I adjusted my Adjoin 4×4 – try “{code}” and beat 57!"),
        format!("adj1 was a typo, I meant {code}quickly"),
    ] {
        assert_eq!(text.parse(), Ok(example()), "{text}");
    }
}

#[test]
fn every_wrong_missing_or_swapped_character_is_caught() {
    let code: Vec<_> = example().to_string().replace('-', "").chars().collect();
    let mut typos = Vec::new();
    for at in 4..code.len() {
        let edited = |edit: &dyn Fn(&mut Vec<char>)| {
            let mut typo = code.clone();
            edit(&mut typo);
            typo
        };
        let keys = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ".chars();
        typos.extend(keys.map(|key| edited(&|typo| typo[at] = key)));
        typos.push(edited(&|typo| typo.swap(at, (at + 1).min(code.len() - 1))));
        typos.push(edited(&|typo| _ = typo.remove(at)));
    }
    for typo in typos.into_iter().filter(|typo| *typo != code) {
        let typo = String::from_iter(typo);
        assert_eq!(
            typo.parse::<Challenge>(),
            Err(CodeError::Mistyped),
            "{typo}"
        );
    }
}

#[test]
fn text_with_no_code_and_a_newer_code_are_told_apart() {
    assert_eq!(
        "Play Adjoin with me".parse::<Challenge>(),
        Err(CodeError::Missing)
    );
    assert_eq!(
        "ADJ4-00000-00000".parse::<Challenge>(),
        Err(CodeError::TooNew)
    );
}
