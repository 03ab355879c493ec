use adjoin_game::{Ending, ReplayError, Status};
use adjoin_letters::{HuntSize, Tier, Tile};

use super::*;

fn hunt(size: HuntSize, seed: u64) -> (Playthrough<Words>, Vec<String>) {
    let game = deal(Choice::Hunt { size }, seed);
    let targets = game.record().opening.board.targets.clone();
    (game, targets)
}

fn hint(game: &mut Playthrough<Words>, length: Option<u32>) -> (usize, u32) {
    let action = Action::Move(game.state().hint(length).unwrap());
    game.apply(Entry { at: 0, action }).unwrap();
    let hint = game.view().hint.unwrap();
    (hint.start.len(), hint.length)
}

#[test]
fn every_size_keeps_every_promise() {
    for (size, seed) in HuntSize::ALL.into_iter().cycle().zip(0..30) {
        let deal = Boards::Hunt(Lexicon::LATEST, size)
            .deal(Seed(seed), 0)
            .unwrap();
        for (promise, is_kept) in promises::kept(&deal, size) {
            assert!(is_kept, "{}: {promise}", deal.board);
        }
    }
}

#[test]
fn the_counts_follow_each_find_and_the_last_target_ends_it() {
    let (mut game, targets) = hunt(HuntSize::Medium, 1);
    let board = game.record().opening.board.board.clone();
    assert_eq!(game.view().faded, []);
    for (found, word) in targets.iter().enumerate() {
        let (view, left) = (game.view(), &targets[found..]);
        let hunt = view.hunt.unwrap();
        assert_eq!(
            (hunt.found as usize, view.to_find),
            (found, Some(left.len() as u32))
        );
        for row in view.words_left.unwrap() {
            let alike = left.iter().filter(|word| word.len() == row.length as usize);
            assert_eq!(row.count as usize, alike.count());
        }
        for (tile, starts) in board.tiles().zip(hunt.starts) {
            let letter = board.letter(tile).unwrap();
            let most = left.iter().filter(|word| word.starts_with(letter));
            let least = left
                .iter()
                .filter(|word| board.trace(word).unwrap()[0] == tile);
            assert!((least.count()..=most.count()).contains(&(starts as usize)));
        }
        let is_bright = |tile: &Tile| !view.faded.contains(tile);
        assert!(
            left.iter()
                .flat_map(|word| board.trace(word).unwrap())
                .all(|tile| is_bright(&tile))
        );
        assert_eq!(find(&mut game, word, 0) as usize, word.len());
    }
    assert_eq!(game.status(), Status::Ended(Ending::Finished));
    assert_eq!(
        (game.view().faded.len(), game.view().goal.rank),
        (16, Rank::Legend)
    );
    assert_eq!(verified(&game).view(), game.view());
}

#[test]
fn a_rare_word_is_a_bonus_that_counts_for_no_rank_and_is_never_missed() {
    let (mut game, targets) = hunt(HuntSize::Large, 2);
    let board = &game.record().opening.board.board;
    let all = adjoin_letters::solve(board, Lexicon::LATEST, Tier::Full, 4);
    let rare = all
        .iter()
        .find(|found| !targets.contains(&found.word))
        .unwrap();
    assert_eq!(find(&mut game, &rare.word, 0), 2);
    let view = game.view();
    let hunt = view.hunt.unwrap();
    assert_eq!(
        (hunt.found, hunt.bonus, view.score, view.goal.points),
        (0, 1, 2, 0)
    );
    assert!(view.latest.unwrap().rare);
    assert_eq!(game.state().common_words(), (0, targets.len() as u32));
}

#[test]
fn hints_keep_their_place_for_each_length_and_cost_a_point_a_tile() {
    let (mut game, targets) = hunt(HuntSize::Small, 3);
    let longest = targets.iter().max_by_key(|word| word.len()).unwrap();
    let length = longest.len() as u32;
    assert_eq!(hint(&mut game, Some(length)), (1, length));
    assert_eq!(hint(&mut game, Some(4)), (1, 4));
    assert_eq!(hint(&mut game, None), (2, 4));
    assert_eq!(hint(&mut game, Some(length)), (2, length));
    assert_eq!(game.state().hint(Some(30)), Err(WordsError::NothingToHint));

    assert_eq!(find(&mut game, longest, 0), length - 2);
    assert_eq!(game.view().latest.unwrap().size, Splash::Huge);
    for word in targets.iter().filter(|word| *word != longest) {
        find(&mut game, word, 0);
    }
    let view = verified(&game).view();
    assert_eq!(
        (view.hunt.unwrap().hints, view.goal.rank),
        (4, Rank::Master)
    );
}

#[test]
fn no_view_names_a_target_before_the_end() {
    let (mut game, targets) = hunt(HuntSize::Medium, 4);
    for status in [Status::Playing, Status::Paused] {
        let view = serde_json::to_string(&game.state().view(status)).unwrap();
        assert!(
            !targets
                .iter()
                .any(|word| view.contains(&format!(":\"{word}\"")))
        );
    }
    assert_eq!(
        game.state().view(Status::Paused).hunt.unwrap().starts,
        [0; 0]
    );
    let action = Action::Quit;
    game.apply(Entry { at: 0, action }).unwrap();
    let longest = game.view().hunt.unwrap().longest.unwrap();
    assert!(targets.contains(&longest.word.unwrap()) && !longest.found);
}

#[test]
fn a_record_with_other_targets_or_the_released_rules_is_refused() {
    let (game, targets) = hunt(HuntSize::Small, 5);
    let with = |targets: &[String]| {
        let mut record = game.record().clone();
        record.opening.board.targets = targets.to_vec();
        record.verify().unwrap_err()
    };
    assert_eq!(
        with(&targets[1..]),
        ReplayError::Audit(WordsError::WrongBoard)
    );
    for unplayable in [vec![], vec!["zzzz".into()], vec![targets[0].clone(); 2]] {
        assert_eq!(
            with(&unplayable),
            ReplayError::Opening(WordsError::WrongBoard)
        );
    }
    let mut record = game.record().clone();
    record.opening.rules = 1;
    assert_eq!(
        record.replay().unwrap_err(),
        ReplayError::Opening(WordsError::WrongRules)
    );
}
