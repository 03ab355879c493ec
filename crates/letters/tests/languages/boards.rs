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
