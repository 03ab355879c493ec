//! The words that a player keeps missing, over many games.

use std::{borrow::Cow, cmp::Reverse, collections::HashMap};

use adjoin_letters::{HuntSize, Lexicon, Tier, length};

use crate::Words;

/// The common words of four letters or more that were missed most often, with how often.
///
/// A find cancels a miss, so a word leaves the list once it has been learned. A board on which
/// nothing was played says nothing about what the player overlooks, and is left out.
///
/// `latest` is the list that they would be practised with. It stands in for a pack that is closed.
pub fn most_missed<'a>(
    games: impl IntoIterator<Item = &'a Words>,
    latest: Lexicon,
) -> Vec<(String, u32)> {
    let shortest = usize::from(HuntSize::shortest(latest));
    let mut tally: HashMap<String, (u32, u32)> = HashMap::new();
    for game in games {
        let mut game = Cow::Borrowed(game);
        if !game.rules.lexicon.is_open() {
            game.to_mut().rules.lexicon = latest;
        }
        for round in game.rounds().filter(|round| !round.played.is_empty()) {
            for target in game.rules.targets(&round.deal.board) {
                if length(&target.word) >= shortest && game.is_common(&target.word) {
                    let found = round.has(&target.word);
                    let (misses, finds) = tally.entry(target.word).or_default();
                    *(if found { finds } else { misses }) += 1;
                }
            }
        }
    }
    let mut missed: Vec<_> = tally.into_iter().collect();
    missed.retain(|(_, (misses, finds))| misses > finds);
    missed.sort_by_cached_key(|(word, (misses, finds))| {
        let everyday = latest.contains(Tier::Everyday, word);
        (Reverse((misses - finds, everyday)), word.clone())
    });
    let rows = missed.into_iter();
    rows.map(|(word, (misses, _))| (word, misses)).collect()
}
