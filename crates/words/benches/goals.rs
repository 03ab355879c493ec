//! Has simulated players play real games, and shows the ranks that they reach. The players are a
//! guess at people, and share no formula with the ranks. See docs/performance/words.md.
//!
//!     cargo bench -p adjoin-words --bench goals [-- GAMES]

use std::error::Error;

use adjoin_game::{Action, Entry, Game, GameId, Playthrough, Rng, Seed};
use adjoin_letters::{HuntSize, Lexicon, Tier, Weights, solve};
use adjoin_words::{Choice, Help, Occasion, Rank, Setup, Timing, Words};

struct Player {
    name: &'static str,
    /// The mean seconds to see a word on a fresh, rich board.
    seconds_to_see: f64,
    seconds_a_letter: f64,
    /// The shares that they know of the common words that aren't everyday, and of the rare ones.
    knows: [f64; 2],
    /// How much less likely a word is to be seen, for each letter after the third.
    length_penalty: f64,
    /// How long they stay with no clock.
    minutes: f64,
}

#[rustfmt::skip]
const PLAYERS: [Player; 3] = [
    Player { name: "newcomer", seconds_to_see: 14.0, seconds_a_letter: 0.7, knows: [0.6, 0.0], length_penalty: 0.4, minutes: 5.0 },
    Player { name: "regular", seconds_to_see: 5.5, seconds_a_letter: 0.5, knows: [0.85, 0.03], length_penalty: 0.5, minutes: 8.0 },
    Player { name: "expert", seconds_to_see: 1.6, seconds_a_letter: 0.3, knows: [0.98, 0.25], length_penalty: 0.65, minutes: 15.0 },
];

/// What the words that a player knows on a rich 4×4 board add up to, in ease of seeing.
const RICH: f64 = 60.0;

fn main() -> Result<(), Box<dyn Error>> {
    let asked = std::env::args().find_map(|argument| argument.parse().ok());
    let games: u64 = asked.filter(|&games| games > 0).unwrap_or(200);
    let classic = |size, timing, weights| Choice::Classic {
        size,
        timing,
        shortest: 2,
        weights,
        arranged: true,
    };
    let fixed = |minutes| Timing::Fixed { minutes };
    let (full_list, arranged) = (false, false);
    println!("Games in a hundred that end at each of {:?}", Rank::ALL);
    for (name, choice) in [
        ("Classic 4×4, 3 min", classic(4, fixed(3), Weights::EQUAL)),
        ("English 4×4, 1 min", classic(4, fixed(1), Weights::ENGLISH)),
        ("English 4×4, 3 min", classic(4, fixed(3), Weights::ENGLISH)),
        (
            "English 4×4, gaining",
            classic(4, Timing::Gaining { minutes: 1 }, Weights::ENGLISH),
        ),
        (
            "English 4×4, untimed",
            classic(4, Timing::Untimed, Weights::ENGLISH),
        ),
        ("Classic 8×8, 5 min", classic(8, fixed(5), Weights::EQUAL)),
        (
            "Big Dice",
            Choice::BigDice {
                full_list,
                arranged,
            },
        ),
        ("WordCube", Choice::WordCube { arranged }),
        ("Rush", Choice::Rush),
        (
            "Hunt, small",
            Choice::Hunt {
                size: HuntSize::Small,
            },
        ),
        (
            "Hunt, medium",
            Choice::Hunt {
                size: HuntSize::Medium,
            },
        ),
        (
            "Hunt, large",
            Choice::Hunt {
                size: HuntSize::Large,
            },
        ),
    ] {
        let setup = Setup::new(choice, Occasion::Ordinary, Help::default());
        let mut tallies = [([0; Rank::ALL.len()], 0); PLAYERS.len()];
        for seed in (0..games).map(Seed) {
            let deal = setup.rules()?.deal(seed, 0)?;
            let fresh = Playthrough::start(Words::opening(GameId(1), setup.clone(), seed, deal))?;
            for (player, (ranks, words)) in PLAYERS.iter().zip(&mut tallies) {
                let game = player.play(fresh.clone(), &mut Rng::new(seed, [0, 99, 0]))?;
                ranks[game.state().goal().rank as usize] += 1;
                *words += game.state().played().count() as u64;
            }
        }
        for (player, (ranks, words)) in PLAYERS.iter().zip(tallies) {
            let shares =
                ranks.map(|count: u64| format!("{:>5}", (100 * count + games / 2) / games));
            println!(
                "{name:<22}{:<10}{}{:>6} words",
                player.name,
                shares.concat(),
                words / games
            );
        }
    }
    Ok(())
}

impl Player {
    fn play(
        &self,
        mut game: Playthrough<Words>,
        rng: &mut Rng,
    ) -> Result<Playthrough<Words>, Box<dyn Error>> {
        let mut chance = || (f64::from(rng.below(1 << 30)) + 0.5) / f64::from(1 << 30);
        let (rules, list) = (*game.state().rules(), Lexicon::LATEST);
        let mut left = Vec::new();
        for found in solve(
            &game.record().opening.board.board,
            list,
            rules.list,
            rules.shortest,
        ) {
            let (known, fame) = if list.contains(Tier::Everyday, &found.word) {
                (1.0, 1.5)
            } else if list.contains(Tier::Common, &found.word) {
                (self.knows[0], 1.0)
            } else {
                (self.knows[1], 0.5)
            };
            if chance() < known {
                let extra = found.word.len().saturating_sub(3) as i32;
                left.push((fame * self.length_penalty.powi(extra), found));
            }
        }

        let mut seconds = 0.0;
        while !left.is_empty() && !game.state().is_over() {
            // Words come more slowly as the easy ones run out, and little faster when they abound.
            let ease: f64 = left.iter().map(|(ease, _)| ease).sum();
            seconds -= chance().ln() * self.seconds_to_see * (0.5 + 0.5 * RICH / ease);
            let mut ticket = chance() * ease;
            let seen = left.iter().position(|(ease, _)| {
                ticket -= ease;
                ticket <= 0.0
            });
            let (_, found) = left.swap_remove(seen.unwrap_or(0));
            seconds += self.seconds_a_letter * (found.word.len() + 1) as f64;
            let at = (seconds * 1000.0) as u64;
            let limit = game.state().time_limit_ms();
            if at >= limit.unwrap_or((self.minutes * 60_000.0) as u64) {
                break;
            }
            let action = Action::Move(game.state().submit(found.path)?);
            game.apply(Entry { at, action })?;
        }
        Ok(game)
    }
}
