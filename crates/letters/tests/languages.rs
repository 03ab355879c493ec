//! Packs and alphabets, on lists made here. English's words, respelled, stand in for a language.

use std::{collections::BTreeSet, sync::LazyLock};

use adjoin_game::{Rng, Seed};
use adjoin_letters::{
    About, Alphabet, BadPack, Board, BoardError, Entry, HuntSize, Language, LanguagePack, LeftOut,
    Lexicon, PackBuilder, PackId, Recipe, RecipeError, Scorer, Source, Tier, Weights, catalogue,
    deal_around, deal_rich, length, long_word, points_by_length, solve,
};
use serde_json::json;
use sha2::{Digest, Sha256};

const COMMON: Entry = Entry {
    tier: Tier::Common,
    offensive: false,
    headword: false,
};
/// 44 letters, which is more than the kernels know.
const WIDE: &str = "abcdefghijklmnopqrstuvwxyzабвгдежзиклмнопрст";

fn alphabet(written: serde_json::Value) -> Alphabet {
    serde_json::from_value(written).expect("an alphabet")
}

fn german() -> Alphabet {
    alphabet(json!({
        "letters": "aäbcdefghijklmnoöpqrstuüvwxyz", "vowels": "aäeioöuü",
        "folds": { "ß": "ss", "é": "e", "·": "" }, "qu": true,
    }))
}

fn builder(language: &str, alphabet: Alphabet) -> PackBuilder {
    let about = About {
        own: false,
        ..About::own(language.parse().expect("a language"), "Test")
    };
    PackBuilder::new(about, alphabet)
}

fn pack_of(alphabet: Alphabet, words: &str) -> Result<LanguagePack, BadPack> {
    let mut builder = builder("de", alphabet);
    for word in words.split(' ') {
        builder.add(word, COMMON).expect("a word");
    }
    builder.finish()
}

fn open(alphabet: Alphabet, words: &str) -> Lexicon {
    Lexicon::Pack(pack_of(alphabet, words).expect("a pack").open().id())
}

/// English's common words, with each letter that follows an a or an r in Cyrillic if it can be.
static RESPELLED: LazyLock<Lexicon> = LazyLock::new(|| {
    let vowels = "aeiouади";
    let mut builder = builder("xx", alphabet(json!({ "letters": WIDE, "vowels": vowels })));
    for word in Lexicon::LATEST.list(Tier::Common).words() {
        let entry = Entry {
            offensive: Lexicon::LATEST.is_never_shown(&word),
            ..COMMON
        };
        let pairs = word.chars().zip(" ".chars().chain(word.chars()));
        let respelled = pairs.map(|(letter, before)| {
            let other = WIDE.chars().nth(26 + (letter as usize - 'a' as usize));
            other.filter(|_| "ar".contains(before)).unwrap_or(letter)
        });
        _ = builder.add(&String::from_iter(respelled), entry);
    }
    Lexicon::Pack(builder.finish().expect("a pack").open().id())
});

fn words_on(board: &Board, lexicon: Lexicon, shortest: u8) -> Vec<String> {
    let found = solve(board, lexicon, Tier::Common, shortest);
    found.into_iter().map(|found| found.word).collect()
}

mod alphabets {
    use super::*;

    #[test]
    fn each_custom_is_data() {
        let turkish = json!({ "letters": "aıiklşr", "vowels": "aıi", "dottedI": true });
        let greek = json!({ "letters": "δοσ", "vowels": "ο", "folds": { "ό": "ο", "ς": "σ" } });
        let russian = json!({ "letters": "ежий", "vowels": "еи", "folds": { "ё": "е" } });
        for (alphabet, text, folded) in [
            (german(), "GRÖẞE", "grösse"),
            (german(), "Gro\u{308}ße", "grösse"),
            (german(), "col·legi", "collegi"),
            (alphabet(turkish.clone()), "IŞIK", "ışık"),
            (alphabet(turkish), "İLK", "ilk"),
            (alphabet(greek.clone()), "οδός", "οδοσ"),
            (alphabet(greek), "ΟΔΟΣ", "οδοσ"),
            (alphabet(russian), "Е\u{308}жии\u{306}", "ежий"),
        ] {
            assert_eq!(alphabet.fold(text).as_deref(), Some(folded));
        }
        assert_eq!(german().fold("señor"), None);
        assert_eq!(german().fold_loosely("ﬁançiä").unwrap(), "fianciä");
        assert_eq!(german().fold_loosely("ёж"), None);
    }

    #[test]
    fn an_alphabet_that_could_deal_no_board_is_refused() {
        for written in [
            json!({ "letters": "a", "vowels": "a" }),
            json!({ "letters": "aba", "vowels": "a" }),
            json!({ "letters": "aB", "vowels": "a" }),
            json!({ "letters": "a/", "vowels": "a" }),
            json!({ "letters": "ab", "vowels": "" }),
            json!({ "letters": "ab", "vowels": "ab" }),
            json!({ "letters": "ab", "vowels": "e" }),
            json!({ "letters": "ab", "vowels": "a", "qu": true }),
            json!({ "letters": "ab", "vowels": "a", "folds": { "é": "e" } }),
            json!({ "letters": "ab", "vowels": "a", "folds": { "b": "a" } }),
            json!({ "letters": format!("{WIDE}уфхцч"), "vowels": "a" }),
        ] {
            assert!(
                serde_json::from_value::<Alphabet>(written.clone()).is_err(),
                "{written}"
            );
        }
    }

    #[test]
    fn a_board_is_read_in_its_alphabet_and_stored_without_it() {
        for text in ["QuÄ/Üé", "Qu A\u{308}\nü e", "2x2\n[qä]\n[üe]", "qäüe"] {
            assert_eq!(german().board(text).unwrap().to_string(), "qäüe", "{text}");
        }
        for character in ['ß', 'ж'] {
            let text = format!("abc{character}");
            assert_eq!(
                german().board(&text),
                Err(BoardError::NotALetter { character })
            );
        }

        let plain_q = alphabet(json!({ "letters": WIDE, "vowels": "a" }));
        let board = plain_q.board("QU/ЖA").unwrap();
        let stored: Board = serde_json::from_value(json!(board)).unwrap();
        assert_eq!((&stored, format!("{board:#}")), (&board, "quжa".into()));
        for word in ["qa", "quж"] {
            assert_eq!(stored.spell(&stored.trace(word).unwrap()).unwrap(), word);
        }
        assert!(plain_q.has_letters_of(&board) && !german().has_letters_of(&board));
        assert_eq!(solve(&board, Lexicon::LATEST, Tier::Full, 2), []);
    }

    #[test]
    fn a_key_with_no_mark_reaches_a_marked_tile_after_the_plain_one() {
        let lexicon = open(german(), "für schon schön Schoß");
        let board = german().board("schö/füon/ross").unwrap();
        let meanings = |typed| {
            let found = lexicon.meanings(&board, Tier::Full, typed);
            Vec::from_iter(found.into_iter().map(|found| found.word))
        };
        assert_eq!(meanings("FUR"), ["für"]);
        assert_eq!(meanings("schon"), ["schon", "schön"]);
        assert_eq!(meanings("scho\u{308}n"), ["schön"]);
        assert_eq!(meanings("schoß"), ["schoss"]);
        assert!(meanings("").is_empty() && meanings(&"o".repeat(9999)).is_empty());
    }
}

mod packs {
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
        assert!(
            !lexicon.contains(Tier::Common, "collegi") && !lexicon.contains(Tier::Full, "mass")
        );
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
}

mod boards {
    use super::*;

    fn draw(size: u8, weights: Weights, arranged: bool) -> Recipe {
        Recipe::new(*RESPELLED, Source::Draw { size, weights }, arranged)
    }

    #[test]
    fn the_solver_and_both_kernels_agree_with_tracing_every_word() {
        let list = RESPELLED.list(Tier::Common);
        let all = list.words();
        let scorer = || Scorer::new(&list, 3, points_by_length);
        let mut scorers = [scorer(), scorer().portable()];
        let weights = [RESPELLED.weights().unwrap(), Weights::equal(44)];
        for seed in 0..120 {
            let recipe = draw(4 + seed % 5, weights[usize::from(seed % 3 == 0)], false);
            let mut board = recipe.deal(Seed(seed.into()), 0).unwrap();
            if seed % 2 == 0 {
                // Only the commonest letters, as the kernels need.
                let is_rare = |letter| RESPELLED.share(letter).is_none_or(|share| share < 200);
                board = board.to_string().replace(is_rare, "e").try_into().unwrap();
            }
            let found = words_on(&board, *RESPELLED, 3);
            if seed < 10 {
                let is_on = |word: &&String| length(word) >= 3 && board.trace(word).is_some();
                assert!(found.iter().eq(all.iter().filter(is_on)), "{board}");
            }
            let points = found
                .iter()
                .map(|word| points_by_length(length(word)))
                .sum();
            for scorer in &mut scorers {
                let score = scorer.score(&board).unwrap();
                assert_eq!((score.words as usize, score.points), (found.len(), points));
            }
        }
    }

    #[test]
    fn arranging_keeps_the_letters_and_adds_words_however_many_letters_there_are() {
        let dice = |arranged| Recipe::new(*RESPELLED, Source::Dice, arranged);
        for recipes in [
            [false, true].map(|arranged| draw(4, RESPELLED.weights().unwrap(), arranged)),
            [false, true].map(|arranged| draw(8, Weights::equal(44), arranged)),
            [false, true].map(dice),
        ] {
            let boards = recipes.map(|recipe| recipe.deal(Seed(1), 0).unwrap());
            let [rolled, arranged] = boards.each_ref().map(|board| {
                let mut letters = Vec::from_iter(board.to_string().chars());
                letters.sort_unstable();
                (letters, words_on(board, *RESPELLED, 3).len())
            });
            assert_eq!(rolled.0, arranged.0);
            assert!(arranged.1 > rolled.1 * 3 / 2, "{boards:?}");
        }
        assert_eq!(
            draw(4, Weights::EQUAL, true).deal(Seed(1), 0),
            Err(RecipeError::Weights)
        );
    }

    #[test]
    fn made_boards_keep_their_promises() {
        let lexicon = *RESPELLED;
        let mut rng = Rng::new(Seed(1), [0; 3]);
        for size in HuntSize::ALL {
            let board = size.deal(lexicon, Seed(1), 0).unwrap();
            let words = words_on(&board, lexicon, 4);
            assert!(size.words().contains(&(words.len() as u32)), "{board}");
            let longest = words.iter().map(|word| length(word) as u8).max().unwrap();
            assert!(size.long_word().contains(&longest), "{board}");

            let word = long_word(lexicon, 8..=10, &mut rng).unwrap();
            let rich = deal_rich(lexicon, &[&word], &mut rng).unwrap();
            let around = deal_around(lexicon, 5, &[&word], &mut rng).unwrap();
            assert!(rich.trace(&word).and(around.trace(&word)).is_some());
            for board in [board, rich, around] {
                let words = words_on(&board, lexicon, 1);
                assert!(!words.iter().any(|word| lexicon.is_never_shown(word)));
            }
        }
    }

    #[test]
    fn every_dealer_hides_a_short_lists_words_and_each_word_gets_its_turn() {
        let words = "because friend people school thought through enough island answer caught \
                     believe different necessary rhythm queue weird library February knife ox";
        let lexicon = open(Alphabet::english().clone(), words);
        let weights = lexicon.weights().unwrap();
        let mut met = BTreeSet::new();
        for seed in (0..30).map(Seed) {
            let board = HuntSize::Large.deal(lexicon, seed, 0).unwrap();
            let hidden = words_on(&board, lexicon, 2);
            assert!(hidden.len() >= 4, "{board}");
            let mut rude = solve(&board, Lexicon::LATEST, Tier::Full, 3);
            rude.retain(|found| Lexicon::LATEST.is_never_shown(&found.word));
            // No board can hold "necessary" and not "ssa", backwards.
            let forced = hidden.join(" ").chars().rev().collect::<String>();
            rude.retain(|found| !forced.contains(&found.word));
            assert_eq!(rude, [], "{board}");
            met.extend(hidden);
        }
        assert_eq!(met.len(), 20);
        for (source, fewest) in [(Source::Dice, 4), (Source::Draw { size: 8, weights }, 12)] {
            let board = Recipe::new(lexicon, source, false)
                .deal(Seed(1), 0)
                .unwrap();
            assert!(words_on(&board, lexicon, 2).len() >= fewest, "{board}");
        }
        let mut rng = Rng::new(Seed(1), [0; 3]);
        assert!(length(&long_word(lexicon, 12..=14, &mut rng).unwrap()) == 9);

        let too_long = open(german(), "Donaudampfschiff");
        assert_eq!(
            HuntSize::Small.deal(too_long, Seed(1), 0),
            Err(RecipeError::NoWords)
        );
    }
}
