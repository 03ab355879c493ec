//! A computer's whole game of Words, worked out at the deal.
//!
//! It plays as the ranks' model says that people do. It knows only some of the words, sees short
//! and familiar ones soonest, slows as they run out, and takes time to trace each.

use adjoin_game::{Action, Entry, Game, Opening, Rng};
use adjoin_letters::{Tier, Tile};
use adjoin_words::{Role, Words};

use crate::{
    Refusal, Strength,
    game::{RawEntry, begin, raw},
};

struct Skill {
    /// The chance in 10,000 of seeing any one short everyday word in a second, on 4×4.
    sight: u64,
    /// Of every 100 common words and every 100 rare ones, how many it knows.
    common: u32,
    rare: u32,
    /// In tiles.
    longest: usize,
    tile_ms: u64,
}

impl Strength {
    #[rustfmt::skip]
    fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill { sight: 16, common: 50, rare: 0, longest: 6, tile_ms: 600 },
            Self::Medium => Skill { sight: 45, common: 80, rare: 0, longest: 8, tile_ms: 420 },
            Self::Hard => Skill { sight: 130, common: 95, rare: 4, longest: 12, tile_ms: 300 },
        }
    }
}

/// How readily a word is seen, in hundredths, by its tiles: 2, 3, and so on to 8 or more.
const EASE: [u32; 7] = [100, 100, 55, 27, 14, 8, 5];
/// How many times as readily, if it only adds an ending to the word just played.
const FOLLOWING_ON: u32 = 8;

struct Known {
    word: String,
    path: Vec<Tile>,
    /// How readily it is seen. A short everyday word has 10,000.
    ease: u32,
}

pub(crate) fn plan(
    opening: &Opening<Words>,
    strength: Strength,
    rng: &mut Rng,
) -> Result<Vec<RawEntry>, Refusal> {
    let skill = strength.skill();
    let mut game = begin(opening.clone())?.game().state().clone();
    let mut known = vocabulary(&game, &skill, rng);
    let side = u64::from(game.rules().size());
    let (mut plan, mut at, mut last) = (Vec::new(), 0, None::<String>);
    while !known.is_empty() && !game.is_over() {
        let ease = |one: &Known| match &last {
            Some(last) if one.word.starts_with(last) => one.ease * FOLLOWING_ON,
            _ => one.ease,
        };
        let total: u32 = known.iter().map(ease).sum();
        let mut roll = rng.below(total);
        let seen = known.iter().position(|one| {
            let is_seen = roll < ease(one);
            roll = roll.saturating_sub(ease(one));
            is_seen
        });
        let Known { word, path, .. } = known.swap_remove(seen.unwrap_or(0));

        // The eye has more ground to cover on a larger board.
        let looking_ms = 1000 * 10_000 * 10_000 * side / (4 * skill.sight * u64::from(total));
        let tracing_ms = skill.tile_ms * (path.len() as u64 + 2);
        at += looking_ms * u64::from(10 + rng.below(181)) / 100;
        at += tracing_ms * u64::from(80 + rng.below(41)) / 100;
        if game.time_limit_ms().is_none_or(|limit| at >= limit) {
            break;
        }
        let mv = game.submit(path)?;
        game.play_at(&mv, at)?;
        let action = Action::Move(raw(&mv)?);
        plan.push(Entry { at, action });
        last = Some(word);
    }
    Ok(plan)
}

/// The words on the board that it knows. None is one that is never shown.
fn vocabulary(game: &Words, skill: &Skill, rng: &mut Rng) -> Vec<Known> {
    let lexicon = game.setup().lexicon;
    let mut known = Vec::new();
    for listed in game.review().into_iter().flat_map(|board| board.words) {
        let (word, path) = (listed.key, listed.path);
        let (chance, fame) = if lexicon.contains(Tier::Everyday, &word) {
            (100, 100)
        } else if matches!(listed.role, Role::Theme | Role::Target) {
            // It is looking for these.
            (skill.common, 100)
        } else if lexicon.contains(Tier::Common, &word) {
            (skill.common, 55)
        } else {
            (skill.rare, 45)
        };
        if rng.below(100) < chance && path.len() <= skill.longest {
            let ease = fame * EASE[path.len().clamp(2, 8) - 2];
            known.push(Known { word, path, ease });
        }
    }
    known
}
