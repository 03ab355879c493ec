use super::*;

/// `pack`, changed and given a true hash again, as whoever meant harm would.
fn forged(pack: &LanguagePack, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = pack.bytes().to_vec();
    change(&mut bytes);
    let digest = Sha256::digest(&bytes[40..]);
    bytes[8..40].copy_from_slice(&digest);
    bytes
}

/// A pack whose every list has each run of 1 to `longest` of the first `letters` letters.
fn every_string(letters: u32, longest: u32) -> Vec<u8> {
    every_string_with_shares(letters, longest, [300, 1])
}

/// With the share that it claims for each of those letters, and for each other.
fn every_string_with_shares(letters: u32, longest: u32, [used, unused]: [u16; 2]) -> Vec<u8> {
    let mut states = (1_u64 << 63).to_le_bytes().to_vec();
    let mut last = 0_u32;
    for left in (0..longest).rev() {
        let offset = states.len() as u32;
        states.extend((u64::from(left > 0) << 63 | ((1 << letters) - 1)).to_le_bytes());
        states.extend(last.to_le_bytes()[..3].repeat(letters as usize));
        last = offset;
    }
    let shares = Vec::from_iter((0..26).map(|code| if code < letters { used } else { unused }));
    let header = json!({
        "about": About::own(Language::ENGLISH, "All"), "alphabet": Alphabet::english(),
        "shares": shares, "symbols": "", "roots": vec![last; 6], "notices": "",
    });
    let header = header.to_string().into_bytes();
    forged(&pack_of(german(), "ab").expect("a pack"), |bytes| {
        bytes.truncate(40);
        bytes.extend((header.len() as u32).to_le_bytes());
        bytes.extend([header, states].concat());
    })
}

#[test]
fn a_word_keeps_its_best_tier_its_flags_and_its_true_spelling() {
    let mut builder = builder("de", german());
    let full = Entry {
        tier: Tier::Full,
        ..COMMON
    };
    let rude = Entry {
        offensive: true,
        ..full
    };
    for (word, entry) in [
        ("Masse", full),
        ("Maße", COMMON),
        ("masse", COMMON),
        ("Quälen", COMMON),
        ("col·legi", full),
        ("arm", COMMON),
        ("Arm", rude),
    ] {
        builder.add(word, entry).unwrap();
    }
    for (word, why) in [
        ("a", LeftOut::TooShort),
        (&"ä".repeat(26), LeftOut::TooLong),
        ("Irak's", LeftOut::Character('\'')),
        ("Qi", LeftOut::LoneQ),
    ] {
        assert_eq!(builder.add(word, COMMON), Err(why));
    }
    let pack = builder.finish().unwrap().open();
    let lexicon = Lexicon::Pack(pack.id());
    assert_eq!(Tier::ALL.map(|tier| pack.words(tier)), [4, 3, 0]);
    let words = lexicon.list(Tier::Full).words();
    assert_eq!(words, ["arm", "collegi", "masse", "quälen"]);
    let spellings = Vec::from_iter(words.iter().map(|word| lexicon.spelling(word)));
    assert_eq!(spellings, ["arm", "col·legi", "Maße", "Quälen"]);
    assert!(lexicon.is_never_shown("arm") && !lexicon.is_never_shown("masse"));
    assert!(!lexicon.contains(Tier::Common, "collegi") && !lexicon.contains(Tier::Full, "mass"));
}

#[test]
fn spellings_may_use_more_characters_than_one_code_can_name() {
    let wide = alphabet(json!({ "letters": WIDE, "vowels": "a" }));
    let words = Vec::from_iter(WIDE.chars().map(|c| format!("{}{c}", c.to_uppercase())));
    let lexicon = open(wide, &words.join(" "));
    for word in words {
        assert_eq!(lexicon.spelling(&word.to_lowercase()), word);
    }
}

/// A link to a list carries its words, and names the pack that they must make.
#[test]
fn the_same_words_make_the_same_pack_for_ever() {
    for words in ["Straße für quer", "quer für Straße für"] {
        assert_eq!(
            pack_of(german(), words).unwrap().id().to_string(),
            "de-dd602a2c14"
        );
    }
}

#[test]
fn a_name_reads_back_from_text_and_from_bits() {
    for text in ["en-1", "en-2", "fr-00ab3c4d5e", "fil-own-ffffffffff"] {
        let lexicon: Lexicon = serde_json::from_value(json!(text)).unwrap();
        assert_eq!(json!(lexicon), text);
        let bits = lexicon.pack().map(PackId::to_bits);
        assert_eq!(bits.and_then(PackId::from_bits), lexicon.pack());
        assert!(bits < Some(1 << PackId::BITS));
    }
    for text in [
        "en-3",
        "fr-ab",
        "fr-00AB3C4D5E",
        "../-00ab3c4d5e",
        "fr-100ab3c4d5e",
        "",
    ] {
        assert!(text.parse::<Lexicon>().is_err(), "{text}");
    }
    assert_eq!([0, u64::MAX].map(PackId::from_bits), [None; 2]);
    let codes = ["pt-BR", "DE_at.UTF-8", "no"].map(|tag| tag.parse::<Language>().unwrap());
    assert_eq!(codes.map(String::from), ["pt", "de", "nb"]);
}

#[test]
fn the_catalogue_has_one_pack_for_each_language() {
    let all = Language::all();
    assert_eq!(BTreeSet::from_iter(&all).len(), catalogue().len() + 1);
    for language in all {
        assert_eq!(language.lexicon().unwrap().language(), language);
    }
}

#[test]
fn a_closed_pack_has_no_words_and_deals_nothing() {
    let lexicon = open(german(), "zu und auf");
    let id = lexicon.pack().unwrap();
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(
        folder.join(id.file_name()),
        LanguagePack::get(id).unwrap().bytes(),
    )
    .unwrap();
    LanguagePack::close(id);
    assert!(!lexicon.is_open() && !lexicon.contains(Tier::Full, "zu"));
    assert_eq!(solve(&"zu/ab".parse().unwrap(), lexicon, Tier::Full, 2), []);
    let dealt = Recipe::new(lexicon, Source::Dice, true).deal(Seed(0), 0);
    assert_eq!(dealt, Err(RecipeError::PackMissing));

    assert!(lexicon.open_from(&folder.join("none")).is_err());
    lexicon.open_from(folder).unwrap();
    assert!(lexicon.contains(Tier::Full, "zu"));
}

#[test]
fn a_damaged_pack_is_refused() {
    let pack = pack_of(german(), "Straße für quer").unwrap();
    let read = |bytes: &[u8]| LanguagePack::read(bytes.to_vec()).err();
    let whole = pack.bytes();
    assert_eq!(read(b"<!doctype html>"), Some(BadPack::NotAPack));
    assert_eq!(
        read(&forged(&pack, |bytes| bytes[7] = 2)),
        Some(BadPack::TooNew)
    );
    let padded = [whole, &vec![0; LanguagePack::MOST_BYTES]].concat();
    assert_eq!(read(&padded), Some(BadPack::TooBig));
    for place in 8..whole.len() {
        let mut flipped = whole.to_vec();
        flipped[place] ^= 1;
        assert_eq!(
            [read(&flipped), read(&whole[..place])],
            [Some(BadPack::Damaged); 2]
        );
    }
    let other = pack_of(german(), "ab").unwrap().id();
    assert_eq!(
        LanguagePack::read_as(other, whole.to_vec()).err(),
        Some(BadPack::Other)
    );
    assert_eq!(builder("de", german()).finish().err(), Some(BadPack::Empty));
}

#[test]
fn a_pack_made_to_be_slow_is_refused() {
    let read = |bytes| LanguagePack::read(bytes).map(|pack| pack.words(Tier::Full));
    assert_eq!(read(every_string(26, 2)), Ok(26 + 26 * 26));
    for (letters, longest) in [(26, 5), (26, 25), (2, 18), (1, 25), (26, 10_000)] {
        assert_eq!(read(every_string(letters, longest)), Err(BadPack::TooSlow));
    }
    // The start's last edge leads back to the start.
    let pack = LanguagePack::read(every_string(1, 2)).unwrap();
    let cycle = forged(&pack, |bytes| {
        let end = bytes.len();
        bytes[end - 3] = 8 + 11;
    });
    assert_eq!(read(cycle), Err(BadPack::Damaged));
}

#[test]
fn a_slow_pack_that_lies_about_its_letters_still_gives_an_answer() {
    let pack = LanguagePack::read(every_string_with_shares(2, 17, [1, 300])).unwrap();
    let lexicon = Lexicon::Pack(pack.open().id());
    let board: Board = "aabbabab".repeat(8).parse().unwrap();
    assert!(words_on(&board, lexicon, 2).contains(&"aabb".into()));
    assert!(HuntSize::Large.deal(lexicon, Seed(0), 0).is_ok());
    let mut weights = Weights::EQUAL;
    weights.steps_mut()[..2].fill(5);
    let recipe = Recipe::new(lexicon, Source::Draw { size: 8, weights }, true);
    assert!(recipe.deal(Seed(0), 0).is_ok());
}

#[test]
fn whatever_a_forged_pack_holds_it_is_refused_or_can_be_played() {
    let pack = pack_of(german(), "Straße Straßen für quer queren rar Ast").unwrap();
    let board = german().board("stra/ness/qerü").unwrap();
    let (mut rng, mut played) = (Rng::new(Seed(1), [0; 3]), 0);
    for _ in 0..3000 {
        let bytes = forged(&pack, |bytes| {
            let place = 40 + rng.index(bytes.len() - 40);
            bytes[place] ^= 1 << rng.index(8);
        });
        let Ok(forgery) = LanguagePack::read(bytes) else {
            continue;
        };
        let lexicon = Lexicon::Pack(forgery.open().id());
        for word in [
            lexicon.list(Tier::Full).words(),
            words_on(&board, lexicon, 1),
        ]
        .concat()
        {
            assert!(!lexicon.spelling(&word).is_empty());
        }
        _ = Recipe::new(lexicon, Source::Dice, true).deal(Seed(0), 0);
        LanguagePack::close(lexicon.pack().unwrap());
        played += 1;
    }
    assert!((100..2000).contains(&played), "{played}");
}
