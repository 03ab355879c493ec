//! One board in play: a level, a puzzle or a lesson.

use crate::{
    BlocksError, Board, Boost, Boosts, Cell, Event, Kind, Mission, scoring::Hit, solver::Goal,
};

/// A tap, plain or with a boost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tap {
    pub cell: Cell,
    pub boost: Option<Boost>,
}

impl From<Cell> for Tap {
    fn from(cell: Cell) -> Self {
        Self { cell, boost: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub dealt: Board,
    pub goal: Goal,
    /// Where there is one, it decides a pass in place of the goal, and boosts can be earned.
    pub mission: Option<Mission>,
    pub board: Board,
    pub score: u32,
    pub boosts: Boosts,
    /// The boosts held at the start.
    brought: Boosts,
    pub taps: Vec<Tap>,
    /// The taps that Redo would make, the next one last.
    pub undone: Vec<Tap>,
    /// A hint's line, from the dealt board on. It holds while the taps follow it.
    advised: Vec<Tap>,
}

impl Round {
    pub(crate) fn new(dealt: Board, goal: Goal, mission: Option<Mission>, boosts: Boosts) -> Self {
        Self {
            board: dealt.clone(),
            dealt,
            goal,
            mission,
            score: 0,
            boosts,
            brought: boosts,
            taps: Vec::new(),
            undone: Vec::new(),
            advised: Vec::new(),
        }
    }

    /// The same board, with no tap made and no hint given.
    pub(crate) fn afresh(&self) -> Self {
        Self::new(self.dealt.clone(), self.goal, self.mission, self.brought)
    }

    /// How it would stand after more taps.
    pub(crate) fn after(
        &self,
        taps: impl IntoIterator<Item: Into<Tap>>,
    ) -> Result<Self, BlocksError> {
        let mut round = self.clone();
        for tap in taps {
            round.tap(tap.into())?;
        }
        Ok(round)
    }

    pub(crate) fn destroyed(&self) -> u32 {
        self.dealt.count() - self.board.count()
    }

    pub(crate) fn quota(&self) -> u32 {
        self.dealt.count().saturating_sub(self.goal.may_leave)
    }

    /// The score without the bonus for an empty board.
    pub(crate) fn points(&self) -> u32 {
        match self.board.count() {
            0 => self.score.saturating_sub(self.goal.scoring.clear_bonus()),
            _ => self.score,
        }
    }

    pub(crate) fn is_met(&self) -> bool {
        match self.mission {
            Some(mission) => mission.task.wanted(&self.board, self.score) == 0,
            None => self.goal.is_met(self.board.count()),
        }
    }

    /// Passing comes before any score.
    pub(crate) fn merit(&self) -> (bool, u32) {
        (self.is_met(), self.score)
    }

    fn has_tap_left(&self) -> bool {
        (self.mission).is_none_or(|mission| mission.allows(self.taps.len() + 1))
    }

    pub(crate) fn has_move(&self) -> bool {
        self.has_tap_left() && self.board.has_move()
    }

    pub(crate) fn has_boost(&self) -> bool {
        self.has_tap_left() && self.boosts.is_any_for(&self.board)
    }

    pub(crate) fn tap(&mut self, tap: Tap) -> Result<Vec<Event>, BlocksError> {
        if !self.has_tap_left() {
            return Err(BlocksError::NotOpen);
        }
        let scoring = self.goal.scoring;
        let hit = match tap.boost {
            Some(boost) => {
                let hit = boost.hit(&self.board, tap.cell)?;
                self.boosts.spend(boost)?;
                hit
            }
            None => scoring.hit(&self.board, tap.cell)?,
        };
        self.follow(tap, &hit);

        let changed = self.board.ids(hit.changes.iter().map(|&(cell, _)| cell));
        let burst = Event::Burst {
            blocks: self.board.ids(hit.cells.iter().copied()),
            points: hit.points,
        };
        let (points, gems) = scoring.strike(&mut self.board, &hit);
        self.taps.push(tap);
        self.score = self.score.saturating_add(points);

        let mut events = Vec::from_iter((!hit.cells.is_empty()).then_some(burst));
        if !changed.is_empty() {
            events.push(match hit.is_group {
                true => Event::Thawed { blocks: changed },
                false => Event::Painted { blocks: changed },
            });
        }
        if !gems.is_empty() {
            events.push(Event::Collected { blocks: gems });
        }
        if self.mission.is_some() && hit.is_group {
            let earned = self.boosts.earn(hit.cells.len());
            events.extend(earned.map(|boosts| Event::Earned { boosts }));
        }
        if self.board.count() == 0 {
            let bonus = scoring.clear_bonus();
            events.push(Event::Cleared { bonus });
        }
        Ok(events)
    }

    /// Keeps Redo's line and the hint's if `tap` is their next.
    fn follow(&mut self, tap: Tap, hit: &Hit) {
        // Any block of a group is the same tap. A blast is not, as it may hold another special,
        // nor always a wild block, which may lead to another group.
        let is_same = |other: &Tap| {
            let is_wild = self.board.kind(other.cell) == Some(Kind::Wild);
            let is_in_group = hit.is_group && hit.cells.contains(&other.cell);
            *other == tap || (other.boost.is_none() && is_in_group && !is_wild)
        };
        let is_advised = self.advice().first().is_some_and(is_same);
        if self.undone.pop().is_some_and(|next| !is_same(&next)) {
            self.undone.clear();
        }
        if is_advised {
            self.advised[self.taps.len()] = tap;
        }
    }

    /// Takes back every tap but the first `count`.
    pub(crate) fn rewind(&mut self, count: usize) -> Result<(), BlocksError> {
        let earlier = self.afresh().after(self.taps[..count].iter().copied())?;
        (self.score, self.board, self.boosts) = (earlier.score, earlier.board, earlier.boosts);
        self.undone.extend(self.taps.drain(count..).rev());
        Ok(())
    }

    /// What is left of the last hint's line, if the player has kept to it.
    pub(crate) fn advice(&self) -> &[Tap] {
        self.advised
            .strip_prefix(&self.taps[..])
            .unwrap_or_default()
    }

    pub(crate) fn advise(&mut self, line: &[Cell]) -> Result<(), BlocksError> {
        self.advised = self.after(line.iter().copied())?.taps;
        Ok(())
    }
}
