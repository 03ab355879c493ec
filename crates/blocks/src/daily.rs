//! The daily board: one puzzle for everyone, frozen by its date alone, so that a server can check
//! it without the solver.

use adjoin_game::Seed;
use jiff::civil::Date;

use crate::{Board, deal::puzzle_board};

/// With four colours the solver clears the first attempt, so none has to be chosen.
const SIZE: u8 = 10;
const COLOURS: u8 = 4;

/// Above every seed that a puzzle code can name, so no code shows a day's board early.
pub(crate) fn seed(date: Date) -> Seed {
    let day =
        i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
    Seed(1 << 32 | u64::from(day as u32))
}

pub(crate) fn board(date: Date) -> Board {
    puzzle_board(seed(date), SIZE, COLOURS, 0)
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;
    use crate::{Setup, Steps, deal};

    /// `DAYS=3653` checks ten years.
    #[test]
    fn the_solver_clears_each_days_board() {
        let days = std::env::var("DAYS").map_or(365, |days| days.parse().unwrap());
        for date in date(2026, 1, 1).series(1.day()).take(days) {
            let (late, replay, board) = (false, false, board(date));
            let setup = Setup::Daily { date, late, replay };
            let proof = Steps::of(deal::proof(&board, setup.goal(1))).finish();
            let par = || Steps::of(deal::par_line(setup, &board)).finish();
            assert!(proof.left == 0 || par().left == 0, "{date}");
        }
    }
}
