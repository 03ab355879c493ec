//! What a page says in a room.

use adjoin_game::Opening;
use adjoin_letters::{Found, Tier, solve};
use adjoin_live::{Raced, Sealed};
use adjoin_words::Words;
use serde_json::{Value, json};

pub fn hello(secret: &str, name: &str, role: &str) -> Value {
    let version = adjoin_live::VERSION;
    json!({ "kind": "hello", "version": version, "secret": secret, "name": name, "role": role })
}

pub fn configure(settings: Value) -> Value {
    json!({ "kind": "configure", "settings": settings })
}

/// A large board, which has many words.
pub fn words() -> Value {
    let choice = json!({ "ruleSet": "bigDice", "fullList": true, "arranged": true });
    json!({ "game": "words", "choice": choice, "lexicon": "en-2", "tabletop": false, "minutes": 5 })
}

/// Of a `race` phase.
pub fn opening<G: Raced>(race: &Value) -> Opening<G> {
    let sealed = serde_json::from_str::<Sealed<G>>(race["board"]["opening"].as_str().unwrap());
    sealed.unwrap().unseal()
}

pub fn words_in(race: &Value) -> Vec<Found> {
    let Opening::<Words> { board, setup, .. } = opening(race);
    let shortest = setup.rules().unwrap().shortest;
    solve(&board.board, setup.lexicon, Tier::Full, shortest)
}

pub fn word(found: &Found) -> Value {
    json!({ "kind": "word", "path": found.path })
}

/// A move of the room's first game.
pub fn numbered(number: usize, at: u128, play: &Value) -> Value {
    json!({ "kind": "move", "game": 1, "number": number, "at": at, "play": play })
}
