//! Deals boards ahead of need, so that Play and Re-roll don't wait for the deal.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, OnceLock},
};

use adjoin_game::Seed;
use adjoin_letters::RecipeError;
use adjoin_words::{Boards, Challenge, Deal, daily};

use crate::{App, AppError, lock};

#[derive(Default)]
pub(crate) struct Dealer {
    ahead: Mutex<VecDeque<Arc<Order>>>,
}

struct Order {
    boards: Boards,
    seed: Seed,
    index: u32,
    board: OnceLock<Result<Deal, RecipeError>>,
}

impl Order {
    /// Deals, or waits for whoever already is.
    fn board(&self) -> Result<Deal, RecipeError> {
        let deal = || self.boards.deal(self.seed, self.index);
        self.board.get_or_init(deal).clone()
    }
}

impl Dealer {
    /// The next game's first board, and the current game's next re-roll, with one to spare.
    const MOST_AHEAD: usize = 3;

    /// The seed of a first board that has been prepared.
    pub fn ready_seed(&self, boards: Boards) -> Option<Seed> {
        let ahead = lock(&self.ahead);
        let mut deals = ahead.iter();
        deals.find_map(|deal| (deal.boards == boards && deal.index == 0).then_some(deal.seed))
    }

    pub fn fresh_seed(app: &App) -> Result<Seed, AppError> {
        loop {
            let seed = Seed(app.new_seed()?.0 % (1 << Challenge::SHORT_SEED_BITS));
            // A date's seed is kept for its daily board.
            if daily::date_of(seed).is_none() {
                return Ok(seed);
            }
        }
    }

    /// Starts dealing a board in the background.
    pub fn prepare(&self, app: &App, boards: Boards, seed: Seed, index: u32) {
        let mut ahead = lock(&self.ahead);
        if position(&ahead, boards, seed, index).is_some() {
            return;
        }
        let deal = Arc::new(Order {
            boards,
            seed,
            index,
            board: OnceLock::new(),
        });
        ahead.push_front(Arc::clone(&deal));
        ahead.truncate(Self::MOST_AHEAD);
        // If this hasn't run by then, `deal` does the work when it is asked.
        app.run_after(0, async move |_| drop(deal.board()));
    }

    pub fn deal(&self, boards: Boards, seed: Seed, index: u32) -> Result<Deal, RecipeError> {
        let prepared = {
            let mut ahead = lock(&self.ahead);
            position(&ahead, boards, seed, index).and_then(|at| ahead.remove(at))
        };
        prepared.map_or_else(|| boards.deal(seed, index), |deal| deal.board())
    }
}

fn position(ahead: &VecDeque<Arc<Order>>, boards: Boards, seed: Seed, index: u32) -> Option<usize> {
    let mut deals = ahead.iter();
    deals.position(|deal| (deal.boards, deal.seed, deal.index) == (boards, seed, index))
}
