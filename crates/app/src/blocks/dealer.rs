//! Deals the next puzzle ahead of need, since finding its par takes the solver a while.

use std::{sync::Mutex, task::Poll};

use adjoin_blocks::{Blocks, BlocksError, Setup, Steps};
use adjoin_game::Opening;

use super::{BlocksApp, Reply};
use crate::lock;

type Dealt = Result<Opening<Blocks>, BlocksError>;

#[derive(Default)]
pub(crate) struct Dealer(Mutex<Option<Order>>);

struct Order {
    setup: Setup,
    steps: Steps<'static, Dealt>,
    dealt: Option<Dealt>,
}

impl Dealer {
    /// Says whether there is more to do.
    fn step(&self) -> bool {
        let mut slot = lock(&self.0);
        let Some(order) = slot.as_mut().filter(|order| order.dealt.is_none()) else {
            return false;
        };
        if let Poll::Ready(dealt) = order.steps.step() {
            order.dealt = Some(dealt);
        }
        order.dealt.is_none()
    }
}

impl BlocksApp<'_> {
    /// Starts dealing a game in the background, in place of any other.
    pub fn prepare(self, setup: Setup) -> Reply<()> {
        let mut slot = lock(&self.app.block_dealer.0);
        if slot.as_ref().is_none_or(|order| order.setup != setup) {
            *slot = Some(self.order(setup)?);
            self.app.run_after(0, async |app| {
                while app.block_dealer.step() {
                    app.breathe().await;
                }
            });
        }
        Ok(())
    }

    /// Takes up a prepared deal where it has got to, or else makes one.
    pub(super) async fn deal(self, setup: Setup) -> Reply<Opening<Blocks>> {
        let prepared = lock(&self.app.block_dealer.0).take_if(|order| order.setup == setup);
        let order = prepared.map_or_else(|| self.order(setup), Ok)?;
        Ok(match order.dealt {
            Some(dealt) => dealt?,
            None => self.work_through(order.steps).await?,
        })
    }

    fn order(self, setup: Setup) -> Reply<Order> {
        Ok(Order {
            setup,
            steps: Blocks::dealing(self.app.new_id()?, setup, self.app.new_seed()?),
            dealt: None,
        })
    }
}
