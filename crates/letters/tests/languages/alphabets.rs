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
