use std::collections::HashSet;

use adjoin_game::{ReplayError, Status};
use adjoin_letters::{Tier, Tile, solve};
use proptest::prelude::*;

use super::*;

fn dealt(choice: Choice, seed: u64) -> Playthrough<Words> {
    let board = choice
        .rules(Lexicon::English1)
        .unwrap()
        .deal(Seed(seed), 0)
        .unwrap()
        .board;
    let mut opening = opening(choice, Help::default(), board);
    opening.seed = Seed(seed);
    Playthrough::start(opening).unwrap()
}

fn apply(game: &mut Playthrough<Words>, mv: Move) {
    let action = Action::Move(mv);
    game.apply(Entry { at: 0, action }).unwrap();
}

proptest! {
    #![proptest_config(seeded(40))]

    /// An empty walk stands for a re-roll.
    #[test]
    fn any_game_scores_as_the_rules_say_and_verifies_from_its_stored_form(
        seed: u64,
        walks in prop::collection::vec(prop::collection::vec(0usize..1000, 0..5), 0..150),
    ) {
        let mut game = dealt(timed(), seed);
        let recipe = game.state().rules().recipe().unwrap();
        let (mut score, mut seen) = (0, HashSet::new());
        for walk in walks {
            let board = game.state().boards().last().unwrap().clone();
            let Some((first, turns)) = walk.split_first() else {
                let index = game.state().rerolls() + 1;
                apply(&mut game, Move::Reroll(recipe.deal(Seed(seed), index).unwrap()));
                (score, seen) = (score - 5, HashSet::new());
                continue;
            };
            let mut path = vec![Tile((first % 16) as u8)];
            for turn in turns {
                let next: Vec<_> = board.neighbours(path[path.len() - 1]).collect();
                path.push(next[turn % next.len()]);
            }
            let word = board.spell(&path).unwrap_or_default();
            let counts = word.len() >= 2 && Lexicon::English1.contains(Tier::Full, &word) && seen.insert(word.clone());
            let verdict = game.state().submit(path);
            prop_assert_eq!(verdict.is_ok(), counts);
            if let Ok(mv) = verdict {
                apply(&mut game, mv);
                score += word.len() as i32;
            }
        }
        prop_assert_eq!(game.state().score(), score);

        let stored = serde_json::to_string(game.record()).unwrap();
        let read = serde_json::from_str::<Record<Words>>(&stored).unwrap().verify().unwrap();
        prop_assert_eq!(read.view(), game.view());

        // Found plus missed is the whole board, with no word twice.
        let played = game.state().view(Status::Playing).played;
        for ((board, review), played) in game.state().boards().zip(game.state().review()).zip(played) {
            let found = |word: &str| played.iter().any(|played| played.word == word);
            let all = solve(board, Lexicon::English1, Tier::Full, 2).into_iter().map(|found| found.word);
            let all = all.filter(|word| found(word) || !Lexicon::English1.is_never_shown(word));
            let expected: Vec<_> = all.map(|word| (found(&word), word)).collect();
            prop_assert!(review.words.is_sorted_by_key(|listed| !listed.common));
            let mut listed: Vec<_> = review.words.into_iter().map(|one| (one.found, one.word)).collect();
            listed.sort_by(|a, b| a.1.cmp(&b.1));
            prop_assert_eq!(listed, expected);
        }
    }
}

#[test]
fn replay_opens_a_record_that_verify_refuses() {
    let honest = dealt(timed(), 7);
    let board = &honest.record().opening.board.board;
    let pairs = board
        .tiles()
        .flat_map(|a| board.neighbours(a).map(move |b| vec![a, b]));
    let (words, others): (Vec<_>, Vec<_>) =
        pairs.partition(|path| honest.state().submit(path.clone()).is_ok());
    let with = |mv| {
        let mut game = honest.clone();
        apply(&mut game, mv);
        game.record().clone()
    };
    let mut other_seed = honest.record().clone();
    other_seed.opening.seed = Seed(8);
    let mut other_dealer = honest.record().clone();
    other_dealer.opening.dealer = 99;
    assert_eq!(other_dealer.verify().unwrap_err(), ReplayError::TooNew);
    let mut false_daily = honest.record().clone();
    false_daily.opening.setup.occasion = Occasion::Daily {
        date: jiff::civil::date(2027, 1, 1),
    };
    let not_a_word = honest.state().submit(others[0].clone()).unwrap_err();

    for (record, error) in [
        (other_seed, WordsError::WrongBoard),
        (false_daily, WordsError::WrongBoard),
        (
            with(Move::Reroll(BOARD.parse().unwrap())),
            WordsError::WrongBoard,
        ),
        (
            with(Move::LastWord(words[0].clone())),
            WordsError::WrongMove,
        ),
        (with(Move::Word(others[0].clone())), not_a_word),
    ] {
        assert!(record.clone().replay().is_ok());
        assert_eq!(record.verify().unwrap_err(), ReplayError::Audit(error));
    }
}
