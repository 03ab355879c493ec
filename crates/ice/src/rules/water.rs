//! Holes, capsizing floes and drowning.

use super::World;
use crate::{
    CharacterId, Event, FloeId, Outcome,
    field::{Ice, Item},
};

impl World {
    /// Puts a character's weight on a floe. Any fall is caused by the one whose turn it is.
    pub(super) fn set_down(&mut self, who: CharacterId, floe: FloeId) {
        let character = self.scene.character_mut(who);
        character.floe = floe;
        character.swimming = false;
        character.deadline = None;
        match self.field.floe(floe).ice {
            Ice::Hole => self.give_way(floe),
            Ice::Unstable(holds) if self.scene.weight(floe) > holds => {
                self.events.push(Event::Capsized { floe, holds });
                self.give_way(floe);
                self.lay_bare(floe);
            }
            Ice::Stable | Ice::Unstable(_) => self.learn_weight(floe),
        }
    }

    /// Everyone on the floe falls in, and the turn ends.
    fn give_way(&mut self, floe: FloeId) {
        self.learn_footing(floe);
        let causers_next_turn = self.scene.turn() + u32::from(self.scene.team_size());
        for character in &mut self.scene.team {
            if character.stands_on(floe) {
                character.swimming = true;
                character.deadline = (!character.has(Item::Wetsuit)).then_some(causers_next_turn);
                let who = character.id;
                self.events.push(Event::Fell { who, floe });
            }
        }
        self.scene.action_points = 0;
    }

    /// Ends the game if a swimmer's deadline is this turn.
    pub(super) fn drown_the_overdue(&mut self) {
        let turn = self.scene.turn();
        let mut team = self.scene.team.iter();
        if let Some(swimmer) = team.find(|c| c.deadline.is_some_and(|due| due <= turn)) {
            self.end(Outcome::Drowned { who: swimmer.id });
        }
    }
}
