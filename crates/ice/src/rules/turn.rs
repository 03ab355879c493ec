//! The turn order.

use std::ops::ControlFlow;

use super::World;
use crate::{CharacterId, Event, Outcome, scene::ACTION_POINTS};

impl World {
    pub(super) fn spend_action_point(&mut self) {
        self.scene.action_points = self.scene.action_points.saturating_sub(1);
        if self.scene.action_points == 0 {
            let _ = self.pass_the_turn();
        }
    }

    /// Moves on to the next character who can act, unless the game ends on the way.
    fn pass_the_turn(&mut self) -> ControlFlow<()> {
        self.unless_over()?;
        self.drown_the_overdue();
        self.unless_over()?;
        loop {
            let next = self.scene.current.0 + 1;
            if next == self.scene.team_size() {
                self.end_round()?;
            } else {
                self.scene.current = CharacterId(next);
            }
            // Whoever caused a fall has a last turn to help only if they are back on the ice.
            if self.scene.actor().swimming {
                self.drown_the_overdue();
                self.unless_over()?;
            }
            if !self.scene.actor().is_drowning() {
                self.scene.action_points = ACTION_POINTS;
                if let Some(who) = self.scene.beyond_help() {
                    self.end(Outcome::OutOfReach { who });
                }
                return self.unless_over();
            }
            let who = self.scene.current;
            self.events.push(Event::Skipped { who });
        }
    }

    fn end_round(&mut self) -> ControlFlow<()> {
        if self.scene.polar_night == Some(self.scene.round) {
            self.end(Outcome::PolarNight);
        } else {
            self.count_down_to_blizzard();
        }
        self.unless_over()?;
        self.scene.round += 1;
        self.scene.current = CharacterId(0);
        let round = self.scene.round;
        self.events.push(Event::RoundBegan { round });
        ControlFlow::Continue(())
    }

    fn unless_over(&self) -> ControlFlow<()> {
        match self.scene.outcome {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }
}
