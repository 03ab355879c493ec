//! The rules, on small fixed fields, and whole games on dealt ones.

mod actions;
mod blizzards;
mod codes;
mod computer;
mod daily_field;
mod dealing;
mod endings;
mod expeditions;
mod undo;
mod water;
mod whole_games;

use std::sync::Arc;

use adjoin_game::{Game, GameId, Opening, Playthrough, Seed, Status, Versions};

use crate::{
    character::Character,
    chart::{Chart, Shape},
    field::{Field, Floe, Ice, Item},
    rules::Caution,
    scene::{Footing, KnownFloe, Scene},
    setup::Control,
    *,
};

const fn stable(snow: u8) -> Floe {
    Floe {
        ice: Ice::Stable,
        snow,
        item: None,
    }
}

const fn holds(capacity: u8, snow: u8) -> Floe {
    Floe {
        ice: Ice::Unstable(capacity),
        snow,
        item: None,
    }
}

const fn hole(snow: u8) -> Floe {
    Floe {
        ice: Ice::Hole,
        snow,
        item: None,
    }
}

const fn hiding(item: Item, snow: u8) -> Floe {
    Floe {
        ice: Ice::Stable,
        snow,
        item: Some(item),
    }
}

const fn step(floe: u8) -> Act {
    Act::Move { floe: FloeId(floe) }
}

const fn survey(floe: u8) -> Act {
    Act::Survey { floe: FloeId(floe) }
}

const fn rescue(swimmer: u8) -> Act {
    Act::Rescue {
        swimmer: CharacterId(swimmer),
    }
}

const fn mark(floe: u8) -> Act {
    Act::Mark {
        floe: Some(FloeId(floe)),
    }
}

/// A game on a small fixed field. Characters 0 and 2 are Inuit, and 1 an Explorer.
struct Table(IceField);

/// The start is floe 0, and `floes` run from it in a line. A chain of deep snow leads away from the
/// start's other side to the three parts.
fn strip_opening(floes: &[Floe], difficulty: Difficulty) -> Opening<IceField> {
    let mut all = vec![stable(1)];
    all.extend(floes);
    all.push(stable(5));
    all.extend(Item::PARTS.map(|part| hiding(part, 5)));
    let shape = Shape {
        centre: [0, 0],
        outline: Vec::new(),
        neighbours: Vec::new(),
    };
    let mut shapes = vec![shape; all.len()];
    for floe in 1..all.len() {
        let before = if floe == floes.len() + 1 { 0 } else { floe - 1 };
        shapes[floe].neighbours.push(FloeId(before as u8));
        shapes[before].neighbours.push(FloeId(floe as u8));
    }
    Opening {
        id: GameId(0),
        rules: 1,
        dealer: 1,
        setup: Setup::computers(3, difficulty).unwrap(),
        seed: Seed(1),
        board: Field {
            chart: Arc::new(Chart {
                shapes,
                start: FloeId(0),
            }),
            floes: all,
            blizzard: 50,
        },
    }
}

impl Table {
    /// On Easy: everyone has food, and 0 and 1 have ropes.
    fn strip(floes: &[Floe]) -> Self {
        Self::strip_on(floes, Difficulty::Easy)
    }

    fn strip_on(floes: &[Floe], difficulty: Difficulty) -> Self {
        Self::at(strip_opening(floes, difficulty))
    }

    /// Under the rules that the opening names.
    fn at(opening: Opening<IceField>) -> Self {
        Self(Playthrough::start(opening).unwrap().state().clone())
    }

    fn scene(&mut self) -> &mut Scene {
        &mut self.0.world.scene
    }

    fn view(&self) -> View {
        self.0.view(Status::Playing)
    }

    fn character(&mut self, who: u8) -> &mut Character {
        self.scene().character_mut(CharacterId(who))
    }

    fn floe(&mut self, floe: u8) -> &mut KnownFloe {
        self.scene().floe_mut(FloeId(floe))
    }

    fn current(&mut self) -> u8 {
        self.scene().current.0
    }

    /// Each action is by whoever's turn it then is. Returns what the last one caused.
    #[track_caller]
    fn play(&mut self, acts: &[Act]) -> Vec<Event> {
        let mut events = Vec::new();
        for &act in acts {
            let who = self.scene().current;
            events = self.0.play(&Move::new(who, act)).unwrap();
        }
        events
    }

    #[track_caller]
    fn pass(&mut self, turns: usize) -> Vec<Event> {
        self.play(&vec![Act::EndTurn; turns])
    }

    /// Why an action is refused, having checked that it changed nothing.
    #[track_caller]
    fn refusal(&mut self, act: Act) -> IceError {
        let before = self.view();
        let error = self
            .0
            .play(&Move::new(before.scene.current, act))
            .unwrap_err();
        assert_eq!(self.view(), before);
        error
    }

    fn caution(&self, act: Act) -> Option<Caution> {
        let view = self.view();
        view.offers
            .iter()
            .find(|offer| offer.act == act)
            .unwrap()
            .caution
    }
}

/// FNV-1a, over the fields.
fn checksum(openings: impl Iterator<Item = Opening<IceField>>) -> u64 {
    let json = openings.flat_map(|opening| serde_json::to_vec(&opening.board).unwrap());
    json.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
