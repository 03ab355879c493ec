//! What a room and a racer's own core must agree on: the opening that passes between them, and the
//! move that a [`Play`] makes.

use adjoin_blocks::{Blocks, BlocksError};
use adjoin_game::{Author, Control, Game, Match, MatchError, Opening, PlayerId, Playthrough, Seed};
use adjoin_letters::{Lexicon, Tier, solve};
use adjoin_words::{Words, WordsError};
use serde::{Deserialize, Serialize};

use crate::{Play, TimedPlay, game};

/// Each racer is the one player of their own match.
pub(super) const RACER: Author = Author::Player(PlayerId(0));
/// Too long for any code, so no view offers one.
const NO_SEED: Seed = Seed(u64::MAX);

/// A game that can be raced.
pub trait Raced: Game {
    /// The move that `play` makes.
    fn decide(&self, play: &Play) -> Result<Self::Move, Self::Error>;

    /// What a player did to make `mv`.
    fn play_of(mv: &Self::Move) -> Option<Play>;

    /// Takes out the hidden words, and gives their fingerprints.
    fn hide(_opening: &mut Opening<Self>) -> Vec<u64> {
        Vec::new()
    }

    /// Finds the hidden words again, on the board.
    fn reveal(_opening: &mut Opening<Self>, _fingerprints: &[u64]) {}

    fn lexicon(_opening: &Opening<Self>) -> Option<Lexicon> {
        None
    }
}

impl Raced for Words {
    fn decide(&self, play: &Play) -> Result<Self::Move, WordsError> {
        match play {
            Play::Word { path, typed } => match typed {
                Some(typed) => self.submit_typed(path.clone(), typed),
                None => self.submit(path.clone()),
            },
            _ => Err(WordsError::WrongMove),
        }
    }

    fn play_of(mv: &Self::Move) -> Option<Play> {
        let path = mv.path()?.to_vec();
        Some(Play::Word { path, typed: None })
    }

    fn hide(opening: &mut Opening<Self>) -> Vec<u64> {
        let targets = opening.board.targets.drain(..);
        targets.map(|word| fingerprint(&word)).collect()
    }

    fn reveal(opening: &mut Opening<Self>, fingerprints: &[u64]) {
        if fingerprints.is_empty() {
            return;
        }
        let found = solve(&opening.board.board, opening.setup.lexicon, Tier::Full, 2);
        let prints = Vec::from_iter(found.iter().map(|found| fingerprint(&found.word)));
        let place = |wanted| prints.iter().position(|print| print == wanted);
        let places = fingerprints.iter().filter_map(place);
        opening.board.targets = places.map(|place| found[place].word.clone()).collect();
    }

    fn lexicon(opening: &Opening<Self>) -> Option<Lexicon> {
        Some(opening.setup.lexicon)
    }
}

impl Raced for Blocks {
    fn decide(&self, play: &Play) -> Result<Self::Move, BlocksError> {
        use adjoin_blocks::Move;
        match *play {
            Play::Tap { cell } => Ok(Move::Tap(cell)),
            Play::Undo => Ok(Move::Undo),
            Play::Redo => Ok(Move::Redo),
            Play::Restart => Ok(Move::Restart),
            Play::Finish => Ok(Move::Finish),
            Play::Word { .. } | Play::Quit | Play::Ice { .. } => Err(BlocksError::NotOpen),
        }
    }

    fn play_of(mv: &Self::Move) -> Option<Play> {
        use adjoin_blocks::Move;
        match *mv {
            Move::Tap(cell) => Some(Play::Tap { cell }),
            Move::Undo => Some(Play::Undo),
            Move::Redo => Some(Play::Redo),
            Move::Restart => Some(Play::Restart),
            Move::Finish => Some(Play::Finish),
            Move::Boost { .. } | Move::NextLevel(_) | Move::Hint(_) => None,
        }
    }
}

/// FNV-1a. It tells a word only to someone who can already list the board's words.
fn fingerprint(word: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    word.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A race's opening as its players get it: with no seed, and no hidden word.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sealed<G: Raced> {
    opening: Opening<G>,
    hidden: Vec<u64>,
}

impl<G: Raced> Sealed<G> {
    pub(super) fn text(opening: &Opening<G>) -> String {
        let mut opening = opening.clone();
        opening.seed = NO_SEED;
        let hidden = G::hide(&mut opening);
        serde_json::to_string(&Self { opening, hidden }).unwrap_or_default()
    }

    /// It must be open before [`unseal`](Self::unseal).
    pub fn lexicon(&self) -> Option<Lexicon> {
        G::lexicon(&self.opening)
    }

    pub fn unseal(mut self) -> Opening<G> {
        G::reveal(&mut self.opening, &self.hidden);
        self.opening
    }
}

type Judged<G, T> = Result<T, MatchError<<G as Game>::Error>>;

/// The move that `play` makes at `at`. There is none for quitting.
pub(super) fn decide<G: Raced>(
    game: &Match<G>,
    play: &Play,
    at: u64,
) -> Judged<G, Option<G::Move>> {
    game.check_turn(game.number(), at)?;
    let mv = (*play != Play::Quit).then(|| game.game().state().decide(play));
    Ok(mv.transpose().map_err(adjoin_game::PlayError::Rule)?)
}

/// A racer's game at `elapsed_ms`, as the room will judge it, with what `play` then caused. Any of
/// the earlier `moves` that the room would refuse is left out.
pub fn judge<G: Raced>(
    start: Playthrough<G>,
    moves: &[TimedPlay],
    elapsed_ms: u64,
    play: Option<&Play>,
) -> Judged<G, (Match<G>, Vec<G::Event>)> {
    let mut game = Match::start(start, 0);
    let mut make = |play, at: u64| {
        let at = at.max(game.game().elapsed_ms());
        let mv = decide(&game, play, at)?;
        game::enter(&mut game, RACER, mv, at)
    };
    for TimedPlay { at, play } in moves {
        make(play, *at).ok();
    }
    let events = play.map(|play| make(play, elapsed_ms)).transpose()?;
    game::control(&mut game, Control::Look, elapsed_ms);
    Ok((game, events.unwrap_or_default()))
}
