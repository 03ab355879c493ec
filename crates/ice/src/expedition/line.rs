//! A whole game as text, a word for each move. Each is made by whoever's turn it is.
//!
//! `m`ove, `s`urvey and `g`ather take a floe, and `r`escue a character. The rest are `c`lear, `d`ig,
//! `b`uild, `x` to remove an igloo, `f`eed, `a`ssemble and `e`nd the turn.

use adjoin_game::{Action, Entry, Opening, Playthrough};

use crate::{Act, CharacterId, FloeId, IceError, IceField, Move};

pub(super) fn play(
    opening: Opening<IceField>,
    line: &str,
) -> Result<Playthrough<IceField>, IceError> {
    let mut game = Playthrough::start(opening).map_err(|_| IceError::BrokenField)?;
    for word in line.split_whitespace() {
        let act = act(word).ok_or(IceError::BrokenField)?;
        let action = Action::Move(Move::new(game.state().world.scene.current, act));
        (game.apply(Entry { at: 0, action })).map_err(|_| IceError::BrokenField)?;
    }
    Ok(game)
}

pub(crate) fn act(word: &str) -> Option<Act> {
    let (verb, number) = word.split_at_checked(1)?;
    let floe = || number.parse().ok().map(FloeId);
    Some(match verb {
        "m" => Act::Move { floe: floe()? },
        "s" => Act::Survey { floe: floe()? },
        "g" => Act::Mark { floe: floe() },
        "r" => Act::Rescue {
            swimmer: CharacterId(number.parse().ok()?),
        },
        "c" => Act::ClearSnow,
        "d" => Act::Dig,
        "b" => Act::BuildIgloo,
        "x" => Act::RemoveIgloo,
        "f" => Act::Eat,
        "a" => Act::Assemble,
        "e" => Act::EndTurn,
        _ => return None,
    })
}
