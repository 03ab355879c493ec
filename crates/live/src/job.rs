//! Work that takes too long to do between two messages.

use adjoin_blocks::Blocks;
use adjoin_game::{GameId, Rng, Seed};
use adjoin_words::{Challenge, Words, WordsError, daily};

use crate::{
    Entrant, Refusal, Settings, computer,
    game::{Dealt, Start},
    settings::Setup,
};

/// Run it anywhere, and give its answer to [`Room::finish`](crate::Room::finish).
pub struct Job(pub(crate) Box<Work>);

pub struct Done(pub(crate) Answer);

pub(crate) enum Work {
    Deal {
        settings: Settings,
        players: Vec<Entrant>,
        rng: Box<Rng>,
    },
    /// The computer's move in Ice Field, on frame `frame` of game `game`.
    Choose {
        game: u32,
        frame: u32,
        view: Box<adjoin_ice::View>,
    },
}

pub(crate) enum Answer {
    Dealt(Result<Box<Start>, Refusal>),
    Chosen {
        game: u32,
        frame: u32,
        choice: Option<adjoin_ice::Move>,
    },
}

impl Job {
    /// A deal of Words needs [`Room::lexicon`](crate::Room::lexicon) to be open.
    pub fn run(self) -> Done {
        Done(match *self.0 {
            Work::Deal {
                settings,
                players,
                mut rng,
            } => Answer::Dealt(deal(settings, players, &mut rng).map(Box::new)),
            Work::Choose { game, frame, view } => Answer::Chosen {
                game,
                frame,
                choice: adjoin_ice::choose(&view),
            },
        })
    }
}

fn deal(settings: Settings, players: Vec<Entrant>, rng: &mut Rng) -> Result<Start, Refusal> {
    let id = GameId(u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()));
    let mut plans = Vec::new();
    let opening = match settings.setup()? {
        Setup::Words(setup) if !setup.lexicon.is_open() => return Err(Refusal::NoPack),
        Setup::Words(setup) => {
            let seed = words_seed(rng);
            let board = setup.rules()?.deal(seed, 0).map_err(WordsError::from)?;
            let opening = Words::opening(id, setup, seed, board);
            for player in &players {
                if let Some(strength) = player.computer {
                    plans.push((player.id, computer::plan(&opening, strength, rng)?));
                }
            }
            Dealt::Words(Box::new(opening))
        }
        Setup::Blocks(setup, minutes) => {
            let opening = Blocks::deal(id, setup, Seed(rng.next_u64()))?;
            Dealt::Blocks(Blocks::raced(opening, minutes))
        }
        // All 64 bits: a shorter seed could be found from the snow, and would give away the holes.
        Setup::Ice(setup) => Dealt::Ice(adjoin_ice::deal(id, setup, Seed(rng.next_u64()))?),
    };
    Ok(Start {
        settings,
        players,
        opening,
        plans,
    })
}

/// Short enough for a challenge code, and no daily board's.
fn words_seed(rng: &mut Rng) -> Seed {
    loop {
        let seed = Seed(rng.next_u64() >> (64 - Challenge::SHORT_SEED_BITS));
        if daily::date_of(seed).is_none() {
            return seed;
        }
    }
}
