use adjoin_game::{Game, Opening, Owner, Playthrough, Status, Versions};

use crate::{
    Act, CharacterId, Code, Event, IceError, Move, Occasion, Outcome, Setup, View, daily,
    deal::{self, DealerVersion},
    event::LogLine,
    expedition::{self, Medal, Targets},
    field::Field,
    rules::{RulesVersion, World},
    scene::Scene,
    setup::Control,
    tutorial::Lesson,
};

/// One game of Ice Field.
#[derive(Clone, Debug)]
pub struct IceField {
    pub(crate) world: World,
    pub(crate) log: Vec<LogLine>,
    pub(crate) occasion: Option<Occasion>,
    pub(crate) code: Option<Code>,
    /// Whether a suggestion has been noted.
    assisted: bool,
    /// Whether a move has been made, even one since taken back.
    begun: bool,
    /// How things stood before each action that can still be taken back.
    undo: Vec<(Scene, usize)>,
    /// In the tutorial, how many of its moves have been made.
    lessons_done: Option<usize>,
}

impl IceField {
    /// How the rules ended the game, if they have.
    pub fn outcome(&self) -> Option<Outcome> {
        self.world.scene.outcome
    }

    /// The round being played, from 1, or the one in which the game ended.
    pub fn round(&self) -> u32 {
        self.world.scene.round
    }

    /// Whose turn it is.
    pub fn current(&self) -> CharacterId {
        self.world.scene.current
    }

    /// Whether a move has been made. Until then, giving up leaves no result.
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Whether this is a daily field on which a suggestion was asked for.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether a suggestion must be noted, by [`Act::Consult`], before it is given.
    pub fn notes_suggestions(&self) -> bool {
        matches!(self.occasion, Some(Occasion::Daily { .. })) && !self.assisted
    }

    /// The whole team's.
    pub fn lives_left(&self) -> u32 {
        let team = self.world.scene.team.iter();
        team.map(|character| u32::from(character.lives)).sum()
    }

    /// A win's place among others on its field, the higher the better: fewer rounds first, then more
    /// lives. An assisted win has none.
    pub fn daily_score(&self) -> Option<i32> {
        let is_ranked = self.outcome() == Some(Outcome::Won) && !self.assisted;
        let score = 100_u32.saturating_sub(self.round()) * 100 + self.lives_left();
        is_ranked.then_some(score.cast_signed())
    }

    pub(crate) fn targets(&self) -> Option<Targets> {
        match self.occasion? {
            Occasion::Expedition { number } => expedition::targets(number).ok(),
            Occasion::Daily { .. } => None,
        }
    }

    /// What a won Expedition has earned.
    pub fn medal(&self) -> Option<Medal> {
        let won = self.outcome() == Some(Outcome::Won);
        Some(self.targets().filter(|_| won)?.medal(self.round()))
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        Lesson::after(self.lessons_done?)
    }

    pub(crate) fn check(&self, mv: &Move) -> Result<(), IceError> {
        self.world.scene.check(mv.who, mv.act)?;
        if self.lesson().is_some_and(|lesson| !lesson.asks_for(mv.act)) {
            return Err(IceError::FollowTheLesson);
        }
        if mv.act == Act::Undo && self.undo.is_empty() {
            return Err(IceError::NothingToUndo);
        }
        if mv.act == Act::Consult && !self.notes_suggestions() {
            return Err(IceError::NothingToNote);
        }
        Ok(())
    }

    fn take_back(&mut self) {
        if let Some((scene, lines)) = self.undo.pop() {
            // The meeting place belongs to no turn, so it stays, and so do its lines.
            self.world.scene = Scene {
                meeting_place: self.world.scene.meeting_place,
                ..scene
            };
            for line in self.log.split_off(lines) {
                if matches!(line.event, Event::Marked { .. } | Event::Unmarked) {
                    let number = self.log.len();
                    self.log.push(LogLine { number, ..line });
                }
            }
        }
    }
}

impl Game for IceField {
    const NAME: &'static str = "ice";

    type RulesVersion = RulesVersion;
    type DealerVersion = DealerVersion;
    type Setup = Setup;
    type Board = Field;
    type Move = Move;
    type Event = Event;
    type View = View;
    type Error = IceError;

    fn start(opening: &Opening<Self>, versions: &Versions<Self>) -> Result<Self, IceError> {
        opening.setup.check()?;
        opening.board.check(opening.setup.team_size())?;
        Ok(Self {
            world: World::new(opening, versions.rules)?,
            occasion: opening.setup.occasion,
            code: Code::of(versions.rules, &opening.setup, opening.seed),
            assisted: false,
            log: vec![LogLine {
                number: 0,
                event: Event::RoundBegan { round: 1 },
                reason: None,
            }],
            begun: false,
            undo: Vec::new(),
            lessons_done: opening.setup.tutorial.then_some(0),
        })
    }

    fn play(&mut self, mv: &Move) -> Result<Vec<Event>, IceError> {
        self.check(mv)?;
        self.begun = true;
        if mv.act == Act::Consult {
            self.assisted = true;
            return Ok(Vec::new());
        }
        if mv.act == Act::Undo {
            self.take_back();
            return Ok(vec![Event::Undone]);
        }
        let before = self.world.scene.clone();
        let events = self.world.perform(mv.who, mv.act);
        if !self.world.scene.can_return_to(&before) {
            self.undo.clear();
        } else if !matches!(mv.act, Act::Mark { .. }) {
            self.undo.push((before, self.log.len()));
        }
        let mut reason = mv.reason;
        for &event in &events {
            self.log.push(LogLine {
                number: self.log.len(),
                event,
                reason: reason.take(),
            });
        }
        self.lessons_done = self.lessons_done.map(|done| done + 1);
        Ok(events)
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// A part is a character's place in the turn order.
    fn parts(&self) -> Vec<usize> {
        let team = self.world.scene.team.iter();
        let people = team.filter(|character| character.control == Control::Person);
        people.map(|character| character.id.index()).collect()
    }

    fn owner(&self, mv: &Move) -> Owner {
        let character = self.world.scene.team.get(mv.who.index());
        match (mv.act, character.map(|character| character.control)) {
            // A character that isn't there is left for the rules to refuse.
            (Act::Mark { .. }, _) | (_, None) => Owner::Anyone,
            (_, Some(Control::Person)) => Owner::Part(mv.who.index()),
            (_, Some(Control::Computer)) => Owner::Computer,
        }
    }

    fn view(&self, status: Status) -> View {
        View::of(self, status)
    }

    fn partial_view(&self, status: Status, parts: &[usize]) -> View {
        let mut view = self.view(status);
        if !parts.contains(&view.scene.current.index()) {
            view.offers.clear();
            view.lesson = None;
        }
        if parts.is_empty() {
            view.marks.clear();
        }
        view
    }

    fn audit(game: &Playthrough<Self>) -> Result<(), IceError> {
        let opening = &game.record().opening;
        let seed = match opening.setup.occasion {
            None => opening.seed,
            Some(Occasion::Expedition { number }) => expedition::seed(number),
            Some(Occasion::Daily { date, late }) => daily::opening(opening.id, date, late)?.seed,
        };
        let field = deal::field(game.versions(), &opening.setup, seed)?;
        if (seed, &field) != (opening.seed, &opening.board) {
            return Err(IceError::WrongField);
        }
        Ok(())
    }
}
