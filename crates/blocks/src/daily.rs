//! The daily board: one puzzle for everyone, frozen by its date alone, so that a server can check
//! it without the solver.

use adjoin_game::Seed;
use jiff::civil::Date;

use crate::{Board, deal::puzzle_board};

const SIZE: u8 = 10;
const COLOURS: u8 = 4;

/// The days up to the end of 2055 whose first board the solver doesn't clear. They have their second.
const SECOND_BOARDS: &[i32] = &[
    20260608, 20260726, 20261129, 20270522, 20270918, 20290419, 20290619, 20290811, 20290909,
    20291102, 20301021, 20301211, 20311005, 20320220, 20320616, 20320819, 20321102, 20321210,
    20330609, 20330726, 20330825, 20330912, 20340127, 20340203, 20340629, 20340816, 20340909,
    20360503, 20361117, 20370518, 20370718, 20370804, 20390616, 20390907, 20400404, 20410903,
    20410926, 20420530, 20420717, 20420720, 20421023, 20430628, 20440114, 20450310, 20450404,
    20450425, 20451118, 20460205, 20471213, 20480208, 20480313, 20481012, 20490517, 20490701,
    20490929, 20491127, 20491223, 20500406, 20500422, 20510202, 20520702, 20520805, 20540910,
    20551216,
];

/// As YYYYMMDD.
fn number(date: Date) -> i32 {
    i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day())
}

/// Above every seed that a puzzle code can name, so no code shows a day's board early.
pub(crate) fn seed(date: Date) -> Seed {
    Seed(1 << 32 | u64::from(number(date) as u32))
}

pub(crate) fn board(date: Date) -> Board {
    let attempt = SECOND_BOARDS.contains(&number(date));
    puzzle_board(seed(date), SIZE, COLOURS, attempt.into())
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;
    use crate::{Setup, Steps, deal};

    /// `DAYS=10957` checks up to the end of 2055.
    #[test]
    fn the_solver_clears_each_days_board() {
        let days = std::env::var("DAYS").map_or(365, |days| days.parse().unwrap());
        let is_cleared = |date| {
            let (late, replay, board) = (false, false, board(date));
            let setup = Setup::Daily { date, late, replay };
            let proof = Steps::of(deal::proof(&board, setup.goal(1))).finish();
            proof.left == 0 || Steps::of(deal::par_line(setup, &board)).finish().left == 0
        };
        let seconds = SECOND_BOARDS
            .iter()
            .map(|day| day.to_string().parse().unwrap());
        let dates = date(2026, 1, 1).series(1.day()).take(days).chain(seconds);
        let uncleared = Vec::from_iter(dates.filter(|&date| !is_cleared(date)).map(number));
        assert!(uncleared.is_empty(), "{uncleared:?}");
    }
}
