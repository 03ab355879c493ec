//! What each action does.

use super::World;
use crate::{Act, CharacterId, Event, FloeId, Outcome, field::Item, scene::Footing, setup::Role};

impl World {
    /// Carries out an action that has been [checked](crate::scene::Scene::check).
    pub fn perform(&mut self, who: CharacterId, act: Act) -> Vec<Event> {
        let here = self.scene.character(who).floe;
        match act {
            Act::Move { floe } => self.step(who, floe),
            Act::ClearSnow => self.clear_snow(who, here),
            Act::Dig => self.dig(who, here),
            Act::Rescue { swimmer } => self.rescue(who, swimmer),
            Act::BuildIgloo => self.build_igloo(who, here),
            Act::RemoveIgloo => self.remove_igloo(who, here),
            Act::Survey { floe } => self.survey(who, floe),
            Act::Eat => self.eat(who, here),
            Act::Assemble => {
                self.events.push(Event::Assembled { who, floe: here });
                self.end(Outcome::Won);
            }
            Act::EndTurn => {
                self.events.push(Event::Passed { who });
                self.scene.action_points = 0;
            }
            Act::Mark { floe } => self.mark(who, floe),
            Act::Undo | Act::Consult => {}
        }
        if !matches!(act, Act::Mark { .. } | Act::Undo | Act::Consult) {
            self.take_down_an_unfit_mark();
            self.spend_action_point();
        }
        std::mem::take(&mut self.events)
    }

    fn step(&mut self, who: CharacterId, floe: FloeId) {
        self.events.push(if self.scene.actor().swimming {
            Event::Climbed { who, floe }
        } else {
            Event::Moved { who, floe }
        });
        self.set_down(who, floe);
    }

    fn rescue(&mut self, who: CharacterId, swimmer: CharacterId) {
        let floe = self.scene.actor().floe;
        self.events.push(Event::Rescued {
            who,
            swimmer,
            from: self.scene.character(swimmer).floe,
            floe,
        });
        self.set_down(swimmer, floe);
    }

    fn clear_snow(&mut self, who: CharacterId, floe: FloeId) {
        let snow = self.scene.floe(floe).snow;
        let layers = self.scene.actor().clears().min(snow);
        self.events.push(Event::Cleared { who, floe, layers });
        if layers == snow {
            self.lay_bare(floe);
        } else {
            self.scene.floe_mut(floe).snow -= layers;
        }
    }

    fn dig(&mut self, who: CharacterId, floe: FloeId) {
        if let Some(item) = self.scene.floe_mut(floe).item.take() {
            self.scene.character_mut(who).bag.push(item);
            self.events.push(Event::Dug { who, floe, item });
        }
    }

    fn build_igloo(&mut self, who: CharacterId, floe: FloeId) {
        self.scene.floe_mut(floe).igloo = true;
        self.events.push(Event::Built { who, floe });
        self.lay_bare(floe);
    }

    fn remove_igloo(&mut self, who: CharacterId, floe: FloeId) {
        self.scene.floe_mut(floe).igloo = false;
        self.events.push(Event::Removed { who, floe });
    }

    fn survey(&mut self, who: CharacterId, target: FloeId) {
        let (mut holes, mut unstable) = (0, 0);
        for floe in self.scene.surveyed(target).collect::<Vec<_>>() {
            if !self.scene.floe(floe).footing.is_settled() {
                let footing = self.learn_footing(floe);
                holes += u8::from(footing == Footing::Hole);
                unstable += u8::from(matches!(footing, Footing::Unstable { .. }));
            }
        }
        let actor = self.scene.actor();
        self.events.push(match actor.role {
            Role::Inuit => Event::Surveyed {
                who,
                floe: target,
                footing: self.scene.floe(target).footing,
            },
            Role::Explorer => Event::SurveyedAround {
                who,
                floe: actor.floe,
                holes,
                unstable,
            },
        });
    }

    fn eat(&mut self, who: CharacterId, floe: FloeId) {
        let eater = self.scene.character_mut(who);
        if let Some(food) = eater.bag.iter().position(|&item| item == Item::Food) {
            eater.bag.remove(food);
            eater.lives += 1;
            self.events.push(Event::Ate { who, floe });
        }
    }

    fn mark(&mut self, who: CharacterId, floe: Option<FloeId>) {
        self.scene.meeting_place = floe;
        self.events
            .push(floe.map_or(Event::Unmarked, |floe| Event::Marked { who, floe }));
    }

    fn take_down_an_unfit_mark(&mut self) {
        let scene = &self.scene;
        if scene
            .meeting_place
            .is_some_and(|floe| !scene.may_hold_everyone(floe))
        {
            self.mark(scene.current, None);
        }
    }
}
