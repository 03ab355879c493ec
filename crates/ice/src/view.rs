use adjoin_game::Status;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Act, CharacterId, IceError, IceField, Move, Occasion,
    deeds::{Deeds, deeds},
    event::LogLine,
    expedition::{Medal, Targets},
    field::Item,
    rules::{Caution, Peril},
    scene::{Footing, Scene},
    setup::Control,
    tutorial::Lesson,
};

/// More than a round of the largest team. A replay has the rest.
const LOG_LINES: usize = 120;

/// All that a player, or the computer, may know.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub(crate) scene: Scene,
    pub(crate) occasion: Option<Occasion>,
    /// An Expedition's.
    pub(crate) targets: Option<Targets>,
    pub(crate) medal: Option<Medal>,
    pub(crate) assisted: bool,
    /// What names this field to a friend. The tutorial and the daily field have none.
    pub(crate) code: Option<String>,
    /// Whether a move has been made. Until then, giving up leaves no result.
    pub(crate) begun: bool,
    /// Every action within the actor's reach, allowed or not.
    pub(crate) offers: Vec<Offer>,
    /// For each floe, why it can't be made the meeting place.
    pub(crate) marks: Vec<Option<IceError>>,
    pub(crate) perils: Vec<Peril>,
    /// The latest lines, oldest first.
    pub(crate) log: Vec<LogLine>,
    pub(crate) lesson: Option<Lesson>,
    /// What each floe hides, once the game has ended.
    pub(crate) secrets: Option<Vec<Secret>>,
    /// What each character did, once the game has ended.
    pub(crate) deeds: Option<Vec<Deeds>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Offer {
    pub act: Act,
    pub refusal: Option<IceError>,
    pub caution: Option<Caution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Secret {
    pub footing: Footing,
    pub item: Option<Item>,
}

impl View {
    pub(crate) fn of(game: &IceField, status: Status) -> Self {
        let ended = matches!(status, Status::Ended(_));
        let scene = &game.world.scene;
        let playing = !ended && scene.outcome.is_none();
        Self {
            scene: scene.clone(),
            occasion: game.occasion,
            targets: game.targets(),
            medal: game.medal(),
            assisted: game.is_assisted(),
            code: game.code.as_ref().map(ToString::to_string),
            begun: game.has_begun(),
            offers: if playing { offers(game) } else { Vec::new() },
            marks: if playing { marks(game) } else { Vec::new() },
            perils: if playing { scene.perils() } else { Vec::new() },
            log: game.log[game.log.len().saturating_sub(LOG_LINES)..].to_vec(),
            lesson: game.lesson().filter(|_| playing),
            secrets: ended.then(|| secrets(game)),
            deeds: ended.then(|| deeds(game)),
        }
    }

    /// Whose turn it is.
    pub fn current(&self) -> CharacterId {
        self.scene.current
    }

    /// Whether the game waits for a computer teammate.
    pub fn is_computers_turn(&self) -> bool {
        !self.offers.is_empty() && self.scene.actor().control == Control::Computer
    }
}

fn offers(game: &IceField) -> Vec<Offer> {
    let scene = &game.world.scene;
    let near = || scene.chart.around(scene.actor().floe);
    let swimmers = scene
        .team
        .iter()
        .filter(|c| c.swimming && c.id != scene.current);
    let offer = |act| {
        let refusal = game.check(&Move::new(scene.current, act)).err();
        Offer {
            act,
            refusal,
            caution: scene.caution(act).filter(|_| refusal.is_none()),
        }
    };
    near()
        .map(|floe| Act::Move { floe })
        .chain(near().map(|floe| Act::Survey { floe }))
        .chain(swimmers.map(|c| Act::Rescue { swimmer: c.id }))
        .chain([
            Act::ClearSnow,
            Act::Dig,
            Act::BuildIgloo,
            Act::RemoveIgloo,
            Act::Eat,
            Act::Assemble,
            Act::EndTurn,
            Act::Undo,
        ])
        .map(offer)
        .collect()
}

fn marks(game: &IceField) -> Vec<Option<IceError>> {
    let scene = &game.world.scene;
    let mark = |floe| Move::new(scene.current, Act::Mark { floe: Some(floe) });
    let refusal = |floe| game.check(&mark(floe)).err();
    scene.chart.floes().map(refusal).collect()
}

pub(crate) fn secrets(game: &IceField) -> Vec<Secret> {
    let world = &game.world;
    (world.field.floes.iter().zip(&world.scene.floes))
        .map(|(dealt, known)| Secret {
            footing: dealt.ice.into(),
            item: if known.searched {
                known.item
            } else {
                dealt.item
            },
        })
        .collect()
}
