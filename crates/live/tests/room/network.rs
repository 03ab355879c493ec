//! Pages that lose messages and connections, on a server that is killed at any point.

use adjoin_blocks::Blocks;
use adjoin_game::{Game, Rng, Seed};
use adjoin_ice::IceField;
use adjoin_words::Words;
use serde_json::{Value, json};

use crate::{
    ice::{act, frame},
    rig::{Rig, blocks, cases, classic, ice, word},
};

const PAGES: u64 = 3;
const STEPS: u32 = 60;

/// What a page keeps across a drop.
#[derive(Default)]
struct Page {
    plays: Vec<Value>,
    /// How many of them it knows to have been answered.
    answered: usize,
    /// The numbers of those that it was told count.
    accepted: Vec<usize>,
}

impl Page {
    fn message(&self, number: usize) -> Value {
        json!({ "kind": "move", "game": 1, "number": number, "at": 0, "play": self.plays[number - 1] })
    }

    fn hear(&mut self, answer: &Value) {
        let number = answer["number"].as_u64().unwrap() as usize;
        if answer["refusal"]["kind"] != "outOfOrder" {
            self.answered = self.answered.max(number);
        }
        let was_accepted = self.accepted.contains(&number);
        match answer["kind"] == "accepted" {
            true if !was_accepted => self.accepted.push(number),
            true => {}
            false => assert!(!was_accepted, "an acknowledged move was lost: {answer}"),
        }
    }
}

/// All that the room would tell a page now, less the clock.
fn snapshot(rig: &mut Rig) -> Value {
    for page in 1..=PAGES {
        rig.hello(page);
    }
    rig.heard.insert(1, Vec::new());
    rig.hello(1);
    let mut heard = json!(rig.heard[&1]);
    for clock in ["/0/phase/elapsedMs", "/1/frame/elapsedMs"] {
        heard.pointer_mut(clock).map(Value::take);
    }
    heard
}

fn run<G: Game>(
    seed: u64,
    settings: Value,
    choose: impl Fn(&Rig, u64, &mut Rng) -> Value,
) -> (Rig, Vec<Page>) {
    let mut rng = Rng::new(Seed(seed), [0; 3]);
    let mut rig = Rig::new(seed, PAGES);
    rig.ok(1, json!({ "kind": "addComputer", "strength": "hard" }));
    rig.start(settings);
    rig.pass(3000);
    let mut pages = Vec::from_iter((0..PAGES).map(|_| Page::default()));
    for _ in 0..STEPS {
        rig.pass(rng.below(700).into());
        let id = 1 + u64::from(rng.below(PAGES as u32));
        let page = &mut pages[id as usize - 1];
        page.plays.push(choose(&rig, id, &mut rng));
        // Sometimes from too far back, and sometimes with a gap.
        let from = (page.answered + rng.index(4)).saturating_sub(1).max(1);
        for number in from..=page.plays.len() {
            match rng.below(12) {
                // Killed with the move in memory, or stored and not acknowledged.
                fate @ (0 | 1) => {
                    rig.receive(id, page.message(number));
                    let mut output = rig.room.take_output(rig.now);
                    if fate == 1 {
                        rig.store(&mut output);
                    }
                    rig.restart(rng.below(100_000).into());
                    snapshot(&mut rig);
                    break;
                }
                2 => {}
                3 => drop(rig.answer(id, page.message(number))),
                _ => page.hear(&rig.answer(id, page.message(number))),
            }
        }
        if rng.below(8) == 0 {
            let before = snapshot(&mut rig);
            rig.restart(5000);
            assert_eq!(snapshot(&mut rig), before, "seed {seed}");
        }
    }

    for (id, page) in (1..).zip(&mut pages) {
        for number in 1..=page.plays.len() {
            page.hear(&rig.answer(id, page.message(number)));
        }
    }
    rig.say(1, json!({ "kind": "end" }));
    let before = snapshot(&mut rig);
    rig.restart(0);
    assert_eq!(snapshot(&mut rig), before, "seed {seed}");
    assert!(
        rig.record::<G>(1).record().moves().count() > 0,
        "seed {seed}"
    );
    (rig, pages)
}

#[test]
fn words_count_once_and_none_is_lost() {
    for seed in cases(12) {
        let (rig, pages) = run::<Words>(seed, classic(seed % 2 == 0), |rig, _, rng| {
            let words = rig.words();
            word(&words[rng.index(words.len().min(40))])
        });
        for (id, page) in (1..).zip(pages) {
            let mut meant = Vec::new();
            for play in &page.plays {
                if !meant.contains(&play["path"]) {
                    meant.push(play["path"].clone());
                }
            }
            let game = rig.record::<Words>(id);
            let played = Vec::from_iter(game.state().played().map(|played| json!(played.path)));
            assert_eq!(
                (played.len(), played),
                (page.accepted.len(), meant),
                "seed {seed}"
            );
        }
    }
}

/// A tap or an undo that was made twice would be legal, so only its number can stop it.
#[test]
fn taps_count_once_and_none_is_lost() {
    for seed in cases(6) {
        let (rig, pages) = run::<Blocks>(seed, blocks(), |_, _, rng| match rng.below(3) {
            0 => json!({ "kind": "undo" }),
            _ => json!({ "kind": "tap", "cell": { "x": rng.below(4), "y": rng.below(3) } }),
        });
        for (id, mut page) in (1..).zip(pages) {
            page.accepted.sort_unstable();
            let meant = page.accepted.iter().map(|number| {
                let cell = page.plays[number - 1].get("cell");
                cell.map_or(json!("undo"), |cell| json!({ "tap": cell }))
            });
            let game = rig.record::<Blocks>(id);
            let made = Vec::from_iter(game.record().moves().map(|mv| json!(mv)));
            assert_eq!(made, Vec::from_iter(meant), "seed {seed}");
        }
    }
}

#[test]
fn steps_on_the_ice_count_once_and_none_is_lost() {
    for seed in cases(4) {
        let (rig, pages) = run::<IceField>(seed, ice(&[1, 2, 0, 3]), |rig, page, rng| {
            let frame = frame(rig, page);
            let kind = ["clearSnow", "endTurn", "undo"][rng.index(3)];
            act(
                &frame,
                &frame["view"]["scene"]["current"],
                json!({ "kind": kind }),
            )
        });
        let game = rig.record::<IceField>(1);
        for (who, page) in [0, 1, 3].into_iter().zip(pages) {
            let made = game.record().moves().filter(|mv| mv.who.0 == who);
            assert_eq!(made.count(), page.accepted.len(), "seed {seed}");
        }
    }
}
