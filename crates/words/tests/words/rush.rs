use adjoin_letters::{Tier, Tile};

use super::*;

/// Every letter here is worth 1, but for n, l and o (2), m and c (3), and the far corners.
fn rush(theme: Option<Theme>, target: &str) -> Playthrough<Words> {
    let board: Board = BOARD.parse().unwrap();
    let deal = Deal {
        targets: vec![target.into()],
        theme,
        bonuses: vec![
            (Tile(2), Bonus::TripleLetter),
            (Tile(6), Bonus::DoubleLetter),
            (Tile(10), Bonus::DoubleWord),
        ],
        ..board.into()
    };
    let setup = Setup::new(Choice::Rush, Occasion::Ordinary, Help::default());
    Playthrough::start(Words::opening(GameId(1), setup, Seed(1), deal)).unwrap()
}

#[test]
fn a_word_scores_its_tiles_on_its_best_path_with_more_for_length_and_the_quest() {
    let mut game = rush(Some(Theme::Animals), "mice");
    assert_eq!(find(&mut game, "nice", 0), 2 + 1 + 2 * 3 + 1);
    assert_eq!(find(&mut game, "quiet", 10_000), 2 * (8 + 1 + 1 + 1) + 5);
    assert_eq!(game.state().time_limit_ms(), Some(120_000));
    // From the second m, which is tripled, though the first is traced.
    assert_eq!(find(&mut game, "mice", 20_000), 3 * 3 + 1 + 2 * 3 + 1 + 20);
    assert_eq!(game.state().time_limit_ms(), Some(125_000));

    let mut game = rush(None, "quiet");
    assert_eq!(game.view().rush.unwrap().quest[0].word, None);
    assert_eq!(find(&mut game, "quiet", 0), 27 + 50);
    assert_eq!(game.state().time_limit_ms(), Some(135_000));
    assert!(game.view().rush.unwrap().quest[0].found);
}

#[test]
fn a_run_doubles_from_the_third_word_triples_from_the_seventh_and_lapses_after_eight_seconds() {
    let mut game = deal(Choice::Rush, 1);
    let listed = game.state().review().remove(0).words;
    let gaps = [0, 7999, 7999, 1, 1, 1, 1, 1, 8000, 1, 1];
    let mut at = 0;
    let multipliers = listed.iter().zip(gaps).map(|(listed, gap)| {
        at += gap;
        find(&mut game, &listed.word, at) / listed.points
    });
    assert_eq!(
        Vec::from_iter(multipliers),
        [1, 1, 2, 2, 2, 2, 3, 3, 1, 1, 2]
    );
    assert_eq!(verified(&game).view(), game.view());
}

#[test]
fn a_board_has_four_bonus_tiles_plenty_of_words_and_a_quest_that_can_be_met() {
    let mut themed = 0;
    for seed in 0..12 {
        let mut game = deal(Choice::Rush, seed);
        let rush = game.view().rush.unwrap();
        assert_eq!(rush.tiles.iter().filter_map(|tile| tile.bonus).count(), 4);
        assert!(game.state().common_words().1 >= 70, "seed {seed}");
        for word in game.record().opening.board.targets.clone() {
            find(&mut game, &word, 0);
        }
        match rush.theme {
            Some(_) => assert!((4..=6).contains(&rush.quest.len())),
            None => assert!(rush.quest.len() == 1 && rush.quest[0].length >= 8),
        }
        themed += u32::from(rush.theme.is_some());
    }
    assert!((1..12).contains(&themed));
}

#[test]
fn every_theme_word_is_common_and_may_be_shown() {
    let list = Lexicon::LATEST;
    let words = Theme::ALL.into_iter().flat_map(Theme::words);
    let unfit =
        words.filter(|word| !list.contains(Tier::Common, word) || list.is_never_shown(word));
    assert_eq!(Vec::from_iter(unfit), [""; 0]);
}
