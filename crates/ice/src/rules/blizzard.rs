use super::World;
use crate::{
    Event, Outcome,
    deal::{Stream, between},
    field::MAX_SNOW,
};

impl World {
    pub(super) fn count_down_to_blizzard(&mut self) {
        self.scene.blizzard -= 1;
        if self.scene.blizzard == 0 {
            self.events.push(Event::Blizzard);
            self.chill_the_unsheltered();
            self.let_it_snow();
            if self.scene.thin_walls {
                self.collapse_igloos();
            }
            if let Some(dead) = self.scene.team.iter().find(|c| c.lives == 0) {
                self.end(Outcome::Froze { who: dead.id });
            }
        }
    }

    fn chill_the_unsheltered(&mut self) {
        for place in 0..self.scene.team.len() {
            if !self.scene.is_sheltered(&self.scene.team[place]) {
                let character = &mut self.scene.team[place];
                character.lives -= 1;
                self.events.push(Event::Chilled {
                    who: character.id,
                    floe: character.floe,
                    lives: character.lives,
                });
            }
        }
    }

    /// The weather follows from the seed and the round, so neither play nor reloading changes it.
    fn let_it_snow(&mut self) {
        let mut rng = Stream::Weather.rng(self.rules, self.seed, self.scene.round);
        self.scene.blizzard = between(&mut rng, &self.conditions.blizzard_counter);
        for floe in &mut self.scene.floes {
            let falls = rng.below(100) < self.conditions.snowfall_percent;
            let layers = between(&mut rng, &self.conditions.snowfall_layers);
            if falls && !floe.igloo {
                floe.snow = (floe.snow + layers).min(MAX_SNOW);
            }
        }
    }

    fn collapse_igloos(&mut self) {
        if self.scene.floes.iter().any(|floe| floe.igloo) {
            self.events.push(Event::IgloosCollapsed);
        }
        for floe in &mut self.scene.floes {
            floe.igloo = false;
        }
    }
}
