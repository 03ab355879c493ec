//! What a Hunt promises, checked with none of the dealer's own counting. The benchmark shares it.

use adjoin_letters::{HuntSize, Lexicon, Tier, define, solve, unneeded_tiles};
use adjoin_words::Deal;

/// Each promise, and whether `deal` keeps it.
pub fn kept(deal: &Deal, size: HuntSize) -> [(&'static str, bool); 8] {
    let Deal { board, targets, .. } = deal;
    let list = Lexicon::LATEST;
    let all = solve(board, list, Tier::Full, 2);
    let mut common = all.clone();
    common.retain(|found| found.word.len() >= 4 && list.contains(Tier::Common, &found.word));
    let (about, long) = match size {
        HuntSize::Small => (20, 7),
        HuntSize::Medium => (40, 8),
        HuntSize::Large => (70, 9),
    };
    let count = |test: &dyn Fn(&String) -> bool| targets.iter().filter(|word| test(word)).count();
    let longest = targets.iter().map(String::len).max().unwrap_or(0);
    let plurals = count(&|word| word.ends_with('s') && !word.ends_with("ss"));
    [
        (
            "the number of words is within a tenth of its size's",
            targets.len().abs_diff(about) <= about / 10,
        ),
        (
            "the targets are the common words, all and only",
            common.iter().map(|found| &found.word).eq(targets),
        ),
        (
            "every tile is used",
            unneeded_tiles(board, &common).is_empty(),
        ),
        (
            "one word is long, and longer than the rest",
            longest >= long && count(&|word| word.len() == longest) == 1,
        ),
        (
            "every target has a definition",
            count(&|word| define(word).is_none()) == 0,
        ),
        (
            "no never-shown word can be traced",
            !all.iter().any(|found| list.is_never_shown(&found.word)),
        ),
        (
            "at most a quarter end in one s",
            4 * plurals <= targets.len(),
        ),
        (
            "at most three fifths have four letters",
            5 * count(&|word| word.len() == 4) <= 3 * targets.len(),
        ),
    ]
}
