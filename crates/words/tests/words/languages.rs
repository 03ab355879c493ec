//! Words with a pack: French, German, Russian and Turkish.

use adjoin_game::Status;
use adjoin_letters::{HuntSize, Language, Tier, catalogue, length, packs_folder, solve};
use adjoin_words::daily;
use jiff::civil::date;
use serde_json::{Value, json};

use super::*;

/// Four, or every language with `ADJOIN_TEST_LANGUAGES=all`.
fn languages() -> Vec<String> {
    if std::env::var("ADJOIN_TEST_LANGUAGES").is_ok_and(|which| which == "all") {
        return Vec::from_iter(catalogue().iter().map(|one| one.id.language().to_string()));
    }
    ["fr", "de", "ru", "tr"].map(String::from).into()
}

fn pack(code: &str) -> Lexicon {
    let lexicon = code.parse::<Language>().unwrap().lexicon().unwrap();
    lexicon.open_from(&packs_folder()).unwrap();
    lexicon
}

fn choices() -> [Choice; 5] {
    let size = HuntSize::Small;
    let cube = Choice::WordCube { arranged: false };
    [timed(), BIG_DICE, cube, Choice::Hunt { size }, Choice::Rush]
}

fn dealt(lexicon: Lexicon, choice: Choice) -> Playthrough<Words> {
    let setup = Setup::new(choice, Occasion::Ordinary, Help::default()).using(lexicon);
    let deal = setup.rules().unwrap().deal(Seed(7), 0).unwrap();
    Playthrough::start(Words::opening(GameId(1), setup, Seed(7), deal)).unwrap()
}

fn on(code: &str, letters: &str) -> Playthrough<Words> {
    let setup = Setup::new(timed(), Occasion::Ordinary, Help::default()).using(pack(code));
    let board = pack(code).alphabet().unwrap().board(letters).unwrap();
    Playthrough::start(Words::opening(GameId(1), setup, Seed(1), board)).unwrap()
}

fn act(game: &mut Playthrough<Words>, action: Action<Move>) {
    let at = game.elapsed_ms() + 1;
    game.apply(Entry { at, action }).unwrap();
}

/// Plays three words, re-rolls if it can, and quits.
fn played(lexicon: Lexicon, choice: Choice) -> Playthrough<Words> {
    let mut game = dealt(lexicon, choice);
    let rules = *game.state().rules();
    let found = solve(
        &game.record().opening.board.board,
        lexicon,
        rules.list,
        rules.shortest,
    );
    for (at, found) in (1..).zip(&found[..3]) {
        find(&mut game, &found.word, at);
    }
    if rules.reroll_cost.is_some() {
        let reroll = game.state().reroll(&rules.deal(Seed(7), 1).unwrap());
        act(&mut game, Action::Move(reroll));
    }
    act(&mut game, Action::Quit);
    game
}

/// The record, as if it had been played with a pack that is nowhere to be had.
fn orphaned(game: &Playthrough<Words>) -> Record<Words> {
    let mut record = game.record().clone();
    let lexicon = &mut record.opening.setup.lexicon;
    *lexicon = format!("{}-0123456789", lexicon.language())
        .parse()
        .unwrap();
    serde_json::from_value(json!(record)).unwrap()
}

#[test]
fn every_rule_set_plays_in_each_language_and_its_results_need_no_pack() {
    for (code, choice) in languages()
        .iter()
        .flat_map(|code| choices().map(|choice| (code, choice)))
    {
        let game = played(pack(code), choice);
        let results = |game: &Playthrough<Words>| {
            let state = game.state();
            let words = Vec::from_iter(state.played().cloned());
            (state.score(), state.goal(), state.common_words(), words)
        };
        assert_eq!(
            results(&verified(&game)),
            results(&game),
            "{code} {choice:?}"
        );
        let review = game.state().review();
        let common = review
            .iter()
            .flat_map(|board| &board.words)
            .filter(|one| one.common);
        assert_eq!(
            common.count() as u32,
            game.state().common_words().1,
            "{code} {choice:?}"
        );

        let orphan = orphaned(&game).replay().unwrap();
        assert_eq!(results(&orphan), results(&game), "{code} {choice:?}");
        assert_eq!(orphan.state().review()[0].words.len(), 3);
        assert!(matches!(
            Words::audit(&orphan),
            Err(WordsError::PackClosed { .. })
        ));
    }
}

#[test]
fn a_word_shows_in_its_true_spelling_and_scores_its_letters() {
    for (code, letters, key, word, points) in [
        ("fr", "etex/xxxx/xxxx/xxxx", "ete", "été", 3),
        ("de", "stra/xess/xxxx/xxxx", "strasse", "Straße", 7),
        ("de", "fürx/xxxx/xxxx/xxxx", "für", "für", 3),
        ("ru", "домъ/ъъъъ/ъъъъ/ъъъъ", "дом", "дом", 3),
        ("tr", "IŞIK/ZZZZ/ZZZZ/ZZZZ", "ışık", "ışık", 4),
    ] {
        let mut game = on(code, letters);
        assert_eq!(find(&mut game, key, 1), points, "{word}");
        let played = game.state().played().next().unwrap();
        assert_eq!((&*played.word, &*played.key), (word, key));
        let (word, reason) = (word.into(), RejectReason::AlreadyFound);
        assert_eq!(
            game.state().submit(played.path.clone()),
            Err(WordsError::Refused { word, reason })
        );
    }
}

#[test]
fn one_cyrillic_letter_is_too_short_and_hints_count_letters() {
    let game = on("ru", "ядом/ъъъъ/ъъъъ/ъъъъ");
    let path = game.record().opening.board.board.trace("я").unwrap();
    let refusal = game.state().submit(path).unwrap_err();
    assert!(matches!(
        refusal,
        WordsError::Refused {
            reason: RejectReason::TooShort,
            ..
        }
    ));

    let mut hunt = dealt(
        pack("ru"),
        Choice::Hunt {
            size: HuntSize::Small,
        },
    );
    let targets = hunt.record().opening.board.targets.clone();
    let rows = hunt.view().words_left.unwrap();
    for row in &rows {
        let alike = targets
            .iter()
            .filter(|word| length(word) as u32 == row.length);
        assert_eq!(alike.count() as u32, row.total);
    }
    let hint = hunt.state().hint(Some(rows[0].length)).unwrap();
    act(&mut hunt, Action::Move(hint));
    assert_eq!(hunt.view().hint.unwrap().length, 4);
    for (at, word) in (10..).zip(&targets) {
        find(&mut hunt, word, at);
    }
    assert!(matches!(hunt.status(), Status::Ended(_)));
    assert_eq!(hunt.state().goal().rank, Rank::Master);
}

#[test]
fn unmarked_letters_reach_a_marked_word_once_the_plain_one_is_found() {
    let mut game = on("de", "scho/xxön/xxxx/xxxx");
    let path = game.record().opening.board.board.trace("schon").unwrap();
    for _ in 0..2 {
        let mv = game.state().submit_typed(path.clone(), "schon").unwrap();
        act(&mut game, Action::Move(mv));
    }
    assert!(
        game.state()
            .played()
            .map(|played| &played.word)
            .eq(["schon", "schön"])
    );
    let again = game.state().submit_typed(path, "schon").unwrap_err();
    assert!(matches!(
        again,
        WordsError::Refused {
            reason: RejectReason::AlreadyFound,
            ..
        }
    ));
}

#[test]
fn what_a_record_says_for_its_pack_is_checked() {
    let record = json!(played(pack("fr"), timed()).record());
    let edited = |pointer: &str, value: Value| {
        let mut record = record.clone();
        *record.pointer_mut(pointer).expect(pointer) = value;
        serde_json::from_value::<Record<Words>>(record).unwrap()
    };
    let (word, reroll) = (
        "/entries/0/action/move/judged",
        "/entries/3/action/move/redeal",
    );
    let is_common = record.pointer(&format!("{word}/common")).unwrap() == true;
    for (pointer, value) in [
        (format!("{word}/spelling"), json!("autre")),
        (format!("{word}/common"), json!(!is_common)),
        (format!("{reroll}/1/marks/0"), json!(999)),
        ("/opening/board/survey/common".into(), json!(999)),
    ] {
        let game = edited(&pointer, value).replay().unwrap();
        assert!(Words::audit(&game).is_err(), "{pointer}");
    }
    for (pointer, value) in [
        (format!("{word}/spelling"), json!("a b")),
        ("/opening/board/survey/marks/4".into(), json!(i32::MAX)),
        ("/opening/rules".into(), json!(2)),
        ("/opening/setup/lexicon".into(), json!("en-2")),
    ] {
        assert!(edited(&pointer, value).replay().is_err(), "{pointer}");
    }
}

#[test]
fn a_code_names_its_pack_and_is_read_without_it() {
    for lexicon in ["fr-0123456789", "de-own-ffffffffff"] {
        for choice in choices() {
            let lexicon = lexicon.parse().unwrap();
            let challenge = Challenge {
                choice,
                lexicon,
                seed: Seed(u64::MAX),
                score: i32::MIN,
            };
            let code = challenge.to_string();
            assert!(code.starts_with("ADJ3-"), "{code}");
            assert_eq!(format!("Try {code}!").parse(), Ok(challenge));
        }
    }
}

#[test]
fn each_language_has_its_own_daily_boards_and_an_own_list_has_none() {
    let day = date(2027, 3, 10);
    for hunt in [false, true] {
        let boards = [Lexicon::LATEST, pack("fr"), pack("de")].map(|lexicon| {
            let setup = daily::setup_in(lexicon, day, hunt);
            assert!(daily::fits(&setup));
            let deal = setup
                .rules()
                .unwrap()
                .deal(daily::seed_of(&setup).unwrap(), 0);
            deal.unwrap().board
        });
        assert!(boards[0] != boards[1] && boards[1] != boards[2]);
        assert!(!daily::fits(&daily::setup_in(
            "fr-own-0123456789".parse().unwrap(),
            day,
            hunt
        )));
    }
}

#[test]
fn a_review_groups_a_word_with_its_short_endings() {
    let board = "port/xxse/xxxx/xxxx".parse().unwrap();
    let review = BoardReview::new(&board, &Rules::tabletop(pack("fr")));
    let keys =
        |family: &Vec<usize>| Vec::from_iter(family.iter().map(|&at| &*review.words[at].key));
    let family = review
        .families
        .iter()
        .map(keys)
        .find(|keys| keys[0] == "port")
        .unwrap();
    assert_eq!(family, ["port", "porte", "ports", "portes"]);
}

#[test]
fn practice_outlives_the_pack_that_the_words_were_missed_in() {
    let game = played(pack("ru"), timed());
    let missed = most_missed([game.state()], pack("ru"));
    let is_fit =
        |(word, _): &(String, u32)| length(word) >= 4 && pack("ru").contains(Tier::Common, word);
    assert!(!missed.is_empty() && missed.iter().all(is_fit));
    let orphan = orphaned(&game).replay().unwrap();
    assert_eq!(most_missed([orphan.state()], pack("ru")), missed);
}
