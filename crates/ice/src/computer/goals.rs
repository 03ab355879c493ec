//! Looking past this turn: how good a place each floe is to start the next one from.

use std::collections::VecDeque;

use super::{
    Reason,
    outlook::{Outlook, Prize, SEARCH, food, is_person},
};
use crate::{
    FloeId,
    character::Character,
    field::Item,
    scene::{ACTION_POINTS, Footing},
    setup::Role,
};

/// What an action point of walking is worth while searching, and once the team is called together.
const STROLL: f32 = 1.6;
const MARCH: f32 = 5.0;
/// More action points than any journey takes.
const FAR: f32 = 60.0;

pub(super) fn prospects(outlook: &Outlook) -> Vec<Prize> {
    let scene = outlook.scene;
    let mut journeys: Vec<_> = (scene.chart.floes())
        .map(|floe| errand(outlook, floe).unwrap_or((FAR, Reason::Rest)))
        .collect();
    spread(outlook, &mut journeys);
    let pace = if outlook.searching { STROLL } else { MARCH };
    (scene.chart.floes().zip(journeys))
        .map(|(floe, (cost, reason))| {
            let (worry, why) = isolation(outlook, floe);
            let (here, _) = isolation(outlook, outlook.me.floe);
            let reason = if here - worry > pace { why } else { reason };
            (-pace * cost - worry, reason)
        })
        .collect()
}

/// What there is to do on a floe, as a handicap in action points: the lower, the more it draws.
fn errand(outlook: &Outlook, floe: FloeId) -> Option<Prize> {
    let (scene, me) = (outlook.scene, outlook.me);
    let known = scene.floe(floe);
    let can_dig = |c: &Character| !c.is_drowning() && (!known.igloo || c.role == Role::Inuit);
    // The search is shared out by leaving each floe to those who are nearer.
    let nearer = |other: &&Character| {
        let rank = |c: &Character| (outlook.distance(c, floe), c.id != me.id);
        can_dig(other) && rank(other) < rank(me)
    };
    if let Some(item) = known.item.filter(|_| can_dig(me)) {
        let mut rivals = outlook.teammates().filter(nearer).peekable();
        if item.is_part() && rivals.peek().is_none() {
            return Some((-20.0, Reason::Fetch { item }));
        }
        // A person may have other plans.
        if item.is_part() && rivals.all(is_person) {
            let handicap = if outlook.searching { 4.0 } else { -20.0 };
            let is_on_it = outlook.crowd[floe.index()] > 0;
            if !is_on_it {
                return Some((handicap, Reason::Fetch { item }));
            }
        }
    }
    if scene.meeting_place == Some(floe) {
        return Some((0.0, Reason::Gather));
    }
    let curiosity = outlook.curiosity(floe);
    if curiosity < SEARCH {
        return None;
    }
    let labour = match me.role {
        Role::Inuit => 1,
        Role::Explorer => known.snow.div_ceil(me.clears()),
    };
    let rivals = outlook.teammates().filter(nearer).count().min(3);
    Some((
        0.5 * f32::from(labour) + 1.2 * rivals as f32,
        Reason::Search,
    ))
}

/// Turns each floe's handicap into the cost of the best journey from it.
fn spread(outlook: &Outlook, journeys: &mut [Prize]) {
    let scene = outlook.scene;
    let survey = match outlook.me.role {
        Role::Inuit => 1.0,
        Role::Explorer => 0.7,
    };
    let mut queue: VecDeque<_> = (scene.chart.floes())
        .filter(|floe| journeys[floe.index()].0 < FAR)
        .collect();
    while let Some(floe) = queue.pop_front() {
        let footing = scene.floe(floe).footing;
        let toll = match footing.bears(outlook.crowd[floe.index()] + 1) {
            _ if footing == Footing::Hole => continue,
            Some(true) => 1.0,
            None => 1.0 + survey,
            // It is full, but they will move on.
            Some(false) => 3.0,
        };
        let (cost, reason) = journeys[floe.index()];
        for &from in scene.chart.neighbours(floe) {
            if cost + toll < journeys[from.index()].0 {
                journeys[from.index()] = (cost + toll, reason);
                queue.push_back(from);
            }
        }
    }
}

/// The cost of being too far from shelter, or of carrying a rope too far from a person.
fn isolation(outlook: &Outlook, floe: FloeId) -> Prize {
    let me = outlook.me;
    let beyond = |other: &Character, steps: u8| {
        f32::from(outlook.distance(other, floe).min(12).saturating_sub(steps))
    };
    let nearest = |wanted: fn(&Character) -> bool| {
        let candidates = outlook.teammates().filter(|other| wanted(other));
        candidates.min_by_key(|other| outlook.distance(other, floe))
    };
    let mut worry = (0.0, Reason::Rest);
    if !outlook.searching {
        return worry;
    }
    if me.role == Role::Explorer
        && let Some(builder) = nearest(|other| other.role == Role::Inuit)
    {
        let weight = match me.lives + food(me) {
            ..=1 => 8.0,
            2 => 3.0,
            3 => 1.0,
            _ => 0.3,
        };
        let teammate = builder.id;
        // With the night coming, there is no time to keep together.
        let weight = if outlook.is_pressed() {
            0.15 * weight
        } else {
            weight
        };
        worry = (weight * beyond(builder, 1), Reason::StayNear { teammate });
    }
    if me.has(Item::Rope)
        && let Some(person) = nearest(|other| is_person(other) && !other.has(Item::Wetsuit))
        && is_escort(outlook, person)
    {
        // They may take a few steps before they fall.
        let cost = 5.0 * beyond(person, ACTION_POINTS - 2);
        if cost > worry.0 {
            worry.1 = Reason::StayNear {
                teammate: person.id,
            };
        }
        worry.0 += cost;
    }
    worry
}

/// One rope near a person is enough: the nearest stays, and the others search on.
fn is_escort(outlook: &Outlook, person: &Character) -> bool {
    let team = outlook.scene.team.iter();
    team.filter(|c| c.has(Item::Rope) && !is_person(c))
        .min_by_key(|c| outlook.distance(person, c.floe))
        .is_some_and(|nearest| nearest.id == outlook.me.id)
}
