//! The tutorial: a small fixed field, and three rounds on it with every move set.
//!
//! ```text
//!    0   1   2   3
//!  4   5   6   7   8      The team starts on 4.
//!    9  10  11  12
//! ```

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Act, CharacterId, FloeId,
    chart::Chart,
    computer::Reason,
    deal::shapes::{self, Site},
    field::{Field, Floe, Ice, Item},
};

/// What the page explains before a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Topic {
    Step,
    Survey,
    StepOnSurveyed,
    Build,
    Explorer,
    WideSurvey,
    Capacity,
    Clear,
    Teammate,
    Rescue,
    Mark,
    Blizzard,
    Dig,
    Shelter,
    Scout,
    Wait,
    TeammateSearches,
    Remove,
    LastPart,
    Assemble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Lesson {
    pub topic: Topic,
    pub act: Act,
    /// From 1.
    pub number: usize,
    pub of: usize,
    /// What the computer gives as its reason.
    #[serde(skip)]
    pub reason: Reason,
}

const fn step(floe: u8) -> Act {
    Act::Move { floe: FloeId(floe) }
}

const fn survey(floe: u8) -> Act {
    Act::Survey { floe: FloeId(floe) }
}

#[rustfmt::skip]
const SCRIPT: [(Topic, Act, Reason); 25] = [
    (Topic::Step, step(5), Reason::Search),
    (Topic::Survey, survey(6), Reason::CheckFooting),
    (Topic::StepOnSurveyed, step(6), Reason::Search),
    (Topic::Build, Act::BuildIgloo, Reason::Uncover),

    (Topic::Explorer, step(5), Reason::Search),
    (Topic::WideSurvey, survey(5), Reason::Scout),
    (Topic::Capacity, step(10), Reason::Search),
    (Topic::Clear, Act::ClearSnow, Reason::Uncover),

    (Topic::Teammate, step(5), Reason::Search),
    (Topic::Teammate, step(6), Reason::Search),
    (Topic::Teammate, step(11), Reason::Chance),

    (Topic::Rescue, Act::Rescue { swimmer: CharacterId(2) }, Reason::Rescue { swimmer: CharacterId(2) }),
    (Topic::Mark, Act::Mark { floe: Some(FloeId(6)) }, Reason::ProposeMeeting),
    (Topic::Blizzard, Act::EndTurn, Reason::StaySheltered),

    (Topic::Dig, Act::Dig, Reason::Fetch { item: Item::Flare }),
    (Topic::Shelter, step(6), Reason::Shelter),
    (Topic::Scout, survey(6), Reason::Scout),
    (Topic::Wait, Act::EndTurn, Reason::StaySheltered),

    (Topic::TeammateSearches, step(7), Reason::Search),
    (Topic::TeammateSearches, Act::ClearSnow, Reason::Uncover),
    (Topic::TeammateSearches, Act::Dig, Reason::Fetch { item: Item::Cartridge }),
    (Topic::TeammateSearches, step(6), Reason::Shelter),

    (Topic::Remove, Act::RemoveIgloo, Reason::Fetch { item: Item::Pistol }),
    (Topic::LastPart, Act::Dig, Reason::Fetch { item: Item::Pistol }),
    (Topic::Assemble, Act::Assemble, Reason::Finish),
];

impl Lesson {
    pub fn after(moves: usize) -> Option<Self> {
        let &(topic, act, reason) = SCRIPT.get(moves)?;
        Some(Self {
            topic,
            act,
            number: moves + 1,
            of: SCRIPT.len(),
            reason,
        })
    }

    pub fn asks_for(&self, act: Act) -> bool {
        // An Explorer's survey is the same whichever floe it names.
        let is_wide = matches!(self.topic, Topic::WideSurvey | Topic::Scout);
        act == self.act || (is_wide && matches!(act, Act::Survey { .. }))
    }
}

pub(crate) fn field() -> Option<Field> {
    let floe = |ice, snow, item| Floe { ice, snow, item };
    let floes = vec![
        floe(Ice::Unstable(2), 2, None),
        floe(Ice::Hole, 1, None),
        floe(Ice::Stable, 3, Some(Item::Wetsuit)),
        floe(Ice::Stable, 0, Some(Item::Shovel)),
        floe(Ice::Stable, 2, None),
        floe(Ice::Stable, 0, None),
        floe(Ice::Stable, 4, Some(Item::Pistol)),
        floe(Ice::Stable, 1, Some(Item::Cartridge)),
        floe(Ice::Unstable(1), 5, None),
        floe(Ice::Stable, 3, Some(Item::Food)),
        floe(Ice::Unstable(1), 1, Some(Item::Flare)),
        floe(Ice::Hole, 2, None),
        floe(Ice::Stable, 2, None),
    ];
    Some(Field {
        chart: Arc::new(Chart {
            shapes: shapes::outline(&honeycomb(), floes.len())?,
            start: FloeId(4),
        }),
        floes,
        blizzard: 2,
    })
}

/// The thirteen floes' points, then the sea's, each nudged out of line.
fn honeycomb() -> Vec<Site> {
    let cells = (-2_i64..=2).flat_map(|row| (-7_i64..=7).map(move |column| (row, column)));
    let mut cells: Vec<_> = cells
        .filter(|(row, column)| (row + column) % 2 == 0)
        .collect();
    cells.sort_by_key(|(row, column)| row.abs() > 1 || column.abs() > 4);
    let nudge = |seed: i64| (seed.pow(3) * 5 + seed * 17).rem_euclid(41) - 20;
    (cells.into_iter())
        .map(|(row, column)| {
            [
                column * 52 + nudge(row * 5 + column * 3),
                row * 98 + nudge(row * 13 + column),
            ]
        })
        .collect()
}
