//! Numbered moves, a race's clock, and the computer's part in Ice Field.

use super::{Room, state::Change};
use crate::{
    Job, MemberId, Play, Refusal, ServerMessage,
    game::{Game, Kind},
    ice::Table,
    job::Work,
    limits::{AWAY_MS, CLOCK_MS, MOST_ICE_MOVES, MOST_RACE_MOVES},
};

impl Room {
    pub(super) fn answer_move(
        &mut self,
        member: MemberId,
        game: u32,
        number: u32,
        at: u64,
        play: Play,
    ) {
        let message = match self.take_move(member, game, number, at, play) {
            Ok(at) => ServerMessage::Accepted { game, number, at },
            Err(refusal) => ServerMessage::Rejected {
                game,
                number,
                refusal,
            },
        };
        self.tell(member, message);
    }

    /// Gives the time at which the move counts.
    fn take_move(
        &mut self,
        member: MemberId,
        game: u32,
        number: u32,
        at: u64,
        play: Play,
    ) -> Result<u64, Refusal> {
        let current = self.state.game.as_ref().filter(|one| one.number == game);
        let game = current.ok_or(Refusal::Over)?;
        let answers = game.answers.get(&member).ok_or(Refusal::NotYours)?;
        let index = number.checked_sub(1).ok_or(Refusal::Malformed)?;
        let expected = answers.len() as u32 + 1;
        let most = game.race().map_or(MOST_ICE_MOVES, |_| MOST_RACE_MOVES);
        if let Some(answer) = answers.get(index as usize) {
            return answer.ok_or(Refusal::Stale);
        } else if game.is_over {
            return Err(Refusal::Over);
        } else if expected > most {
            return Err(Refusal::TooManyMoves { most });
        } else if number != expected {
            return Err(Refusal::OutOfOrder { expected });
        }

        let entry = match &game.kind {
            Kind::Race(race) => race.decide(member, &play, at, self.now),
            Kind::Ice(table) => table.decide(member, play, self.now),
        };
        let made = entry.and_then(|entry| {
            let at = entry.at;
            self.commit(Change::Moved(Some(member), entry)).map(|()| at)
        });
        match made {
            Ok(_) => self.tell_frames(),
            Err(_) => self.commit(Change::Refused(member))?,
        }
        made
    }

    pub(super) fn clock_due(&self) -> Option<u64> {
        let due = self.state.playing()?.race()?.due()?;
        Some(due.min(self.stored_at + CLOCK_MS))
    }

    pub(super) fn run_clock(&mut self) {
        if self.clock_due().is_some_and(|due| due <= self.now) {
            let had_begun = self.state.playing().is_some_and(Game::has_begun);
            self.commit(Change::Clock).ok();
            if !had_begun && self.state.playing().is_some_and(Game::has_begun) {
                self.tell_phase();
            }
        }
    }

    /// When the computer next moves, or next stands in.
    pub(super) fn table_due(&self) -> Option<u64> {
        let table = self.state.playing()?.table()?;
        let waited_for = table.seats.iter().filter(|seat| !seat.stand_in);
        let stand_ins = waited_for.filter_map(|seat| self.stand_in_due(table, seat.holder?));
        stand_ins.chain(table.computer_due()).min()
    }

    /// The minute counts only while someone is waiting, so a team that meets again after days loses
    /// no turns to whoever is back first.
    fn stand_in_due(&self, table: &Table, holder: MemberId) -> Option<u64> {
        Some(self.away_since(holder)?.max(table.attended_since?) + AWAY_MS)
    }

    /// Brings the seats up to date with who is here, and asks for the computer's move if it is due.
    pub(super) fn mind_table(&mut self) {
        let Some((game, table)) =
            (self.state.playing()).and_then(|one| Some((one.number, one.table()?)))
        else {
            return;
        };
        let (mut seats, mut is_attended) = (table.seats.clone(), false);
        for seat in &mut seats {
            let Some(holder) = seat.holder else { continue };
            let is_here = self.connection_of(holder).is_some();
            let due = self.stand_in_due(table, holder);
            seat.stand_in = !is_here && (seat.stand_in || due.is_some_and(|due| due <= self.now));
            is_attended |= is_here;
        }
        let now = self.now;
        let Some(table) = self.table_mut() else {
            return;
        };
        table.seats = seats;
        table.attended_since = is_attended.then(|| table.attended_since.unwrap_or(now));
        let has_changed = table.seats != table.told_seats;
        if table.computer_due().is_some_and(|due| due <= now) {
            let (frame, view) = (table.number(), Box::new(table.computer_view()));
            table.asked = Some(frame);
            self.output.job = Some(Job(Box::new(Work::Choose { game, frame, view })));
        }
        if has_changed {
            self.tell_phase();
        }
    }

    /// The choice is dropped if the game has moved on, or the character's holder has come back.
    pub(super) fn move_computer(
        &mut self,
        game: u32,
        frame: u32,
        choice: Option<adjoin_ice::Move>,
    ) {
        let (now, is_current) = (
            self.now,
            self.state.playing().map(|one| one.number) == Some(game),
        );
        let Some(table) = self
            .table_mut()
            .filter(|one| is_current && one.number() == frame)
        else {
            return;
        };
        if !table.is_computers_turn() {
            table.asked = None;
        } else if let Some(Ok(entry)) = choice.map(|mv| table.entry(&mv, now))
            && self.commit(Change::Moved(None, entry)).is_ok()
        {
            self.tell_frames();
        }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.state.game.as_mut()?.kind {
            Kind::Ice(table) => Some(table),
            Kind::Race(_) => None,
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<adjoin_ice::Event> {
        self.table_mut().map(Table::take_events).unwrap_or_default()
    }
}
