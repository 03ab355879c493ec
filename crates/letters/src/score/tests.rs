//! Arranging goes by a kernel's tallies and its count of paths, so a phone and a browser must reach
//! the same ones as a desktop. `npm run check:kernels` runs these on their instructions.

use adjoin_game::Seed;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use super::{
    BLANK, Search,
    ledger::{MOST_PATHS, Tally},
};
use crate::{
    Board, Lexicon, Pack, Recipe, Source, Tier, Tile, Weights,
    grid::Grid,
    pack,
    path::Effort,
    trie::{self, Node, QU},
};

/// The best kernel, and the portable one.
fn searches(nodes: &[Node]) -> [Search<'_>; 2] {
    let mut searches = [Search::new(nodes), Search::new(nodes)];
    searches[1].keep_portable();
    searches
}

/// All that a caller can learn of a board.
fn outcome(search: &mut Search, grid: &Grid) -> (Tally, u64, usize) {
    // Words differ in worth, and the shortest have none.
    let worth = |word: Node| u64::from(word.length() / 2) * u64::from(word.letters);
    let tally = search.tally::<true>(grid, &mut Effort::unlimited(), worth);
    let plain = search.tally::<false>(grid, &mut Effort::unlimited(), worth);
    (tally, plain.total, search.paths())
}

fn deal(size: u8, seed: u64, is_arranged: bool) -> Board {
    let words = include_bytes!(concat!(env!("OUT_DIR"), "/words"));
    Pack::Words.load(words).unwrap();
    let weights = Weights::ENGLISH;
    let recipe = Recipe::new(
        Lexicon::English1,
        Source::Draw { size, weights },
        is_arranged,
    );
    recipe.deal(Seed(seed), 0).unwrap()
}

#[test]
fn the_vector_kernel_is_used_wherever_it_can_be() {
    #[cfg(target_arch = "x86_64")]
    let is_able = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let is_able = cfg!(any(target_arch = "aarch64", target_arch = "wasm32"));
    assert_eq!(
        searches(&[Node::default()]).map(|search| search.has_vectors()),
        [is_able, false]
    );
}

/// Words and boards of any shape, over a few codes or many. Few make for many paths to each word.
fn words_and_grids() -> impl Strategy<Value = (Vec<String>, Vec<Grid>)> {
    vec(0..=BLANK, 3..20).prop_flat_map(|codes| {
        let spell = |&code: &u8| match code {
            QU => "qu".to_owned(),
            trie::LONE_Q.. => "q".to_owned(),
            _ => char::from(b'a' + code).to_string(),
        };
        let word = vec(select(Vec::from_iter(codes.iter().map(spell))), 1..7);
        let grid = (1..=8_usize, 1..=8_usize).prop_flat_map(move |(width, height)| {
            let codes = vec(select(codes.clone()), width * height);
            codes.prop_map(move |codes| Grid::new(width, &codes, Some(QU)))
        });
        (vec(word.prop_map(String::from_iter), 0..200), vec(grid, 4))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_kernels_agree((words, grids) in words_and_grids()) {
        let nodes = trie::build(words.iter().map(String::as_str)).unwrap();
        let [mut best, mut portable] = searches(&nodes);
        for grid in &grids {
            prop_assert_eq!(outcome(&mut best, grid), outcome(&mut portable, grid));
        }
    }
}

#[test]
fn the_kernels_agree_on_every_path_of_a_board_of_one_letter_or_give_up_alike() {
    let words = Vec::from_iter((1..=8).map(|tiles| "a".repeat(tiles)));
    let nodes = trie::build(words.iter().map(String::as_str)).unwrap();
    let [mut best, mut portable] = searches(&nodes);
    // 4×4 has 16, 84, 408, 1,764, 6,712, 22,672, 68,272 and 183,472 paths of these lengths.
    for (side, paths) in [(8, MOST_PATHS + 1), (4, 283_400)] {
        let grid = Grid::new(side, &vec![0; side * side], None);
        let expected = outcome(&mut portable, &grid);
        assert_eq!(expected.2, paths);
        assert_eq!(outcome(&mut best, &grid), expected);
    }
}

#[test]
fn each_kernel_finds_nothing_in_a_table_that_is_only_a_root() {
    for mut search in searches(&[Node::default()]) {
        let grid = Grid::new(2, &[0, 1, 2, 3], None);
        assert_eq!(outcome(&mut search, &grid), (Tally::default(), 0, 0));
    }
}

#[test]
fn the_best_kernel_arranges_the_frozen_deals() {
    let frozen = Vec::from_iter(include_str!("../../tests/deals-v1.txt").lines());
    for size in 4..=8 {
        let line = format!("{size} English arranged: {}", deal(size, size.into(), true));
        assert!(frozen.contains(&&*line), "{line}");
    }
}

/// The model: the tiles of every path that spells `word`.
fn covered(board: &Board, word: &str, path: &mut Vec<Tile>) -> u64 {
    match board.spell(path) {
        Ok(spelled) if spelled == word => path.iter().map(|tile| 1 << tile.0).sum(),
        Ok(spelled) if word.starts_with(&spelled) => board.tiles().fold(0, |set, tile| {
            path.push(tile);
            let further = covered(board, word, path);
            path.pop();
            set | further
        }),
        _ => 0,
    }
}

#[test]
fn each_kernel_covers_the_tiles_of_every_path_of_every_word_that_counts() {
    let sizes = (0..30).zip((4..=8).cycle());
    let boards = Vec::from_iter(sizes.map(|(seed, size)| deal(size, seed, false)));
    let list = Lexicon::English1.list(Tier::Common);
    let mut searches = searches(pack::table(Lexicon::English1, Tier::Common));
    for board in boards {
        let found = list.solve(&board, 4).unwrap();
        let paths = (found.iter()).map(|found| covered(&board, &found.word, &mut Vec::new()));
        let expected = Tally {
            total: found.len() as u64,
            covered: paths.fold(0, |all, set| all | set),
        };
        for search in &mut searches {
            let worth = |word: Node| (word.length() >= 4).into();
            let tally = search.tally::<true>(&list.grid(&board), &mut Effort::unlimited(), worth);
            assert_eq!(tally, expected, "{board}");
        }
    }
}
