//! What things are worth to the character whose turn it is. Searching one floe is worth 10.

use super::{Reason, goals, meeting, nerve::Odds};
use crate::{
    CharacterId, FloeId, View,
    character::Character,
    field::Item,
    rules::Peril,
    scene::{Footing, Scene},
    setup::{Control, Role},
};

pub(super) const SEARCH: f32 = 10.0;
/// Losing the game.
pub(super) const DEATH: f32 = 1000.0;

/// A value, and what to say if it is what decides.
pub(super) type Prize = (f32, Reason);

pub(super) struct Outlook<'a> {
    pub scene: &'a Scene,
    pub me: &'a Character,
    pub perils: &'a [Peril],
    /// A blizzard strikes before my next turn.
    pub storm: bool,
    /// There are parts to look for, and nobody has called the team together.
    pub searching: bool,
    /// For each character, the steps to each floe.
    pub steps: Vec<Vec<u8>>,
    /// For each floe, how many others stand there.
    pub crowd: Vec<u8>,
    /// For each floe, what it is worth to end the turn there, the blizzard aside.
    pub prospects: Vec<Prize>,
    /// For each floe, what an igloo there is worth to my teammates.
    pub hospitality: Vec<Prize>,
    odds: Option<Odds>,
    /// For each floe, what a fall there would cost, if a blind step is thinkable. Empty without odds.
    pub falls: Vec<Option<f32>>,
}

impl<'a> Outlook<'a> {
    pub fn of(view: &'a View) -> Self {
        let scene = &view.scene;
        let me = scene.actor();
        let mut crowd = vec![0; scene.floes.len()];
        for other in scene.team.iter().filter(|c| c.id != me.id && !c.swimming) {
            crowd[other.floe.index()] += 1;
        }
        let mut outlook = Self {
            scene,
            me,
            perils: &view.perils,
            // The polar night falls before a blizzard would.
            storm: scene.blizzard == 1
                && (scene.hazards.is_none() || scene.polar_night != Some(scene.round)),
            searching: scene.meeting_place.is_none() && !meeting::search_is_over(scene),
            steps: scene.team.iter().map(|c| scene.steps(c.floe)).collect(),
            crowd,
            prospects: Vec::new(),
            hospitality: vec![(0.0, Reason::Shelter); scene.floes.len()],
            odds: scene.hazards.map(|hazards| Odds::of(scene, hazards)),
            falls: Vec::new(),
        };
        if let Some(odds) = outlook.odds {
            outlook.falls = outlook.price_falls(odds);
        }
        outlook.prospects = goals::prospects(&outlook);
        if outlook.storm && me.role == Role::Inuit {
            outlook.price_hospitality();
        }
        outlook
    }

    /// Whether time is short. Without odds, I play as the first rules were released, and never hurry.
    pub fn is_pressed(&self) -> bool {
        self.odds.is_some() && self.scene.polar_night.is_some()
    }

    pub fn teammates(&self) -> impl Iterator<Item = &'a Character> + Clone + use<'a> {
        let me = self.me.id;
        self.scene.team.iter().filter(move |other| other.id != me)
    }

    pub fn distance(&self, character: &Character, floe: FloeId) -> u8 {
        self.steps[character.id.index()][floe.index()]
    }

    /// The chance that a floe bears me and `passengers` more.
    pub fn chance_it_bears(&self, floe: FloeId, passengers: u8) -> f32 {
        let footing = self.scene.floe(floe).footing;
        let weight = self.crowd[floe.index()] + 1 + passengers;
        if let Some(odds) = self.odds {
            return odds.it_bears(footing, weight);
        }
        match footing.bears(weight) {
            Some(true) => 1.0,
            Some(false) => 0.0,
            None => 0.84,
        }
    }

    /// What it is worth to see a floe bare.
    pub fn curiosity(&self, floe: FloeId) -> f32 {
        let chart = &self.scene.chart;
        if !self.searching || !self.scene.floe(floe).may_hide_something() {
            0.0
        } else if floe == chart.start || chart.adjacent(chart.start, floe) {
            // The parts lie further out.
            0.1 * SEARCH
        } else {
            SEARCH
        }
    }

    /// What it is worth to the team to know a floe's footing.
    pub fn survey_worth(&self, floe: FloeId) -> f32 {
        match self.scene.floe(floe).footing {
            Footing::Unknown if self.searching => 0.6 + 0.12 * self.curiosity(floe),
            Footing::Unknown | Footing::Solid { .. } => 0.1,
            _ => 0.0,
        }
    }

    pub fn item_worth(&self, item: Item) -> f32 {
        let worth = match item {
            Item::Pistol | Item::Flare | Item::Cartridge => return 6.0 * SEARCH,
            Item::Food => return 0.7 * frostbite(self.me.lives.max(2), food(self.me)),
            _ if self.me.has(item) => 0.0,
            Item::Rope if !self.perils.is_empty() => return SEARCH,
            Item::Rope if self.scene.team.iter().any(is_person) => 8.0,
            Item::Rope => 2.0,
            Item::Shovel if self.me.role == Role::Explorer => 12.0,
            Item::Shovel => 1.0,
            Item::Wetsuit if self.me.role == Role::Inuit => 7.0,
            Item::Wetsuit => 2.0,
        };
        if self.searching { worth } else { 0.0 }
    }

    /// People come first, then whoever has least time.
    pub fn rescue_worth(&self, swimmer: &Character) -> f32 {
        let Some(deadline) = swimmer.deadline else {
            return 2.0;
        };
        let slack = deadline.saturating_sub(self.scene.turn()) as f32;
        DEATH - slack + if is_person(swimmer) { 100.0 } else { 0.0 }
    }

    pub fn swimmer_in_my_reach(&self) -> Option<CharacterId> {
        let mine = |peril: &&Peril| peril.rescuers.iter().any(|r| r.who == self.me.id);
        let swimmers = self.perils.iter().filter(mine).map(|peril| peril.swimmer);
        swimmers.min_by_key(|&swimmer| !is_person(self.scene.character(swimmer)))
    }

    /// Whether a teammate who moves later could make this rescue instead.
    pub fn has_another_rescuer(&self, swimmer: &Character) -> bool {
        let mut perils = self.perils.iter().filter(|p| p.swimmer == swimmer.id);
        perils.any(|peril| peril.rescuers.iter().any(|r| r.who != self.me.id))
    }

    /// What it costs to be caught in this blizzard. Lives that will outlast the game are cheap.
    pub fn frostbite(&self, lives: u8, food: u8) -> f32 {
        let scene = self.scene;
        let outlasts = |night: u32| u32::from(lives) > night.saturating_sub(scene.round);
        match self.odds {
            None => frostbite(lives, food),
            Some(_) if lives <= 1 => DEATH,
            Some(_) if scene.polar_night.is_some_and(outlasts) => 1.0,
            Some(_) => frostbite(lives, food),
        }
    }

    /// The chance that a floe bears a guest as well as me.
    fn chance_of_room(&self, floe: FloeId, guest: &Character) -> f32 {
        match self.odds {
            Some(_) => self.chance_it_bears(floe, u8::from(!guest.stands_on(floe))),
            None => 1.0,
        }
    }

    fn price_hospitality(&mut self) {
        let scene = self.scene;
        for guest in self.teammates().filter(|c| !c.swimming) {
            let need = self.frostbite(guest.lives, food(guest));
            let moves_later = guest.id.0 > self.me.id.0;
            let steps = &self.steps[guest.id.index()];
            let has_an_igloo_near = (scene.chart.floes())
                .any(|floe| scene.floe(floe).igloo && steps[floe.index()] <= 2);
            let can_build = guest.role == Role::Inuit;
            for floe in scene.chart.floes() {
                let share = match steps[floe.index()] {
                    0 if !moves_later => 1.0,
                    _ if !moves_later || has_an_igloo_near || can_build => continue,
                    steps @ 0..=3 => 0.6 - 0.12 * f32::from(steps),
                    _ => continue,
                };
                let share = share * self.chance_of_room(floe, guest);
                let (worth, reason) = &mut self.hospitality[floe.index()];
                if share * need > *worth {
                    *reason = Reason::ShelterTeammate { teammate: guest.id };
                }
                *worth += share * need;
            }
        }
    }
}

/// What it costs to be caught in a blizzard.
pub(super) fn frostbite(lives: u8, food: u8) -> f32 {
    match lives + food {
        _ if lives <= 1 => DEATH,
        2 => 40.0,
        3 => 18.0,
        4 => 10.0,
        _ => 6.0,
    }
}

pub(super) fn food(character: &Character) -> u8 {
    let meals = character.bag.iter().filter(|&&item| item == Item::Food);
    meals.count() as u8
}

pub(super) fn is_person(character: &Character) -> bool {
    character.control == Control::Person
}
