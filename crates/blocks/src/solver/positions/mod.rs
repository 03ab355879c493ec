//! The search for a position's highest score. Nothing stored depends on it, so it is free to improve.

mod inputs;
mod job;
mod network;
mod pool;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;

use std::{
    collections::VecDeque,
    io,
    num::NonZeroUsize,
    sync::{Mutex, mpsc},
    thread,
};

use job::{Job, Outcome};
use pool::Pool;

use super::{Budget, Line};
use crate::{BlocksError, Position};

/// How many jobs each further thread adds to those that are out, so that none waits on a long one.
const JOBS_A_THREAD: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error("can't start that many threads")]
    Threads(#[source] io::Error),
    #[error("the solver made a tap that the rules refuse")]
    Fault(#[from] BlocksError),
}

type Order<'a> = (Job<'a>, mpsc::Sender<Result<Outcome, BlocksError>>);

impl Position {
    /// The best line found. It stops short of its budget only on proving that none is better.
    ///
    /// The threads share the budget and one pool of lines. Outcomes join the pool in the order that
    /// their jobs were given out, so a budget in nodes gives the same line however threads are timed.
    ///
    /// ```
    /// use std::num::NonZeroUsize;
    ///
    /// use adjoin_blocks::{Budget, read_positions};
    ///
    /// let position = &read_positions("121\n121")?[0];
    /// assert_eq!(position.solve(Budget::Nodes(1_000), NonZeroUsize::MIN)?.score, 1004);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, budget: Budget, threads: NonZeroUsize) -> Result<Line, SolveError> {
        let mut pool = Pool::new(self, budget);
        if threads.get() == 1 || pool.is_proving() {
            while let Some((purpose, job)) = pool.give() {
                pool.take(purpose, job.run(self)?);
            }
        } else {
            self.share(&mut pool, threads.get())?;
        }
        Ok(pool.best)
    }

    /// This thread only hands out jobs and takes them back.
    fn share(&self, pool: &mut Pool, threads: usize) -> Result<(), SolveError> {
        let (orders, waiting) = mpsc::channel::<Order>();
        let waiting = Mutex::new(waiting);
        let next = || waiting.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            // Dropping it, on any way out, ends the threads.
            let orders = orders;
            for _ in 0..threads {
                let work = || {
                    while let Some((job, reply)) = next() {
                        _ = reply.send(job.run(self));
                    }
                };
                let spawned = thread::Builder::new().spawn_scoped(scope, work);
                spawned.map_err(SolveError::Threads)?;
            }
            let (mut out, mut is_over) = (VecDeque::new(), false);
            while !is_over || pool.best.taps.is_empty() {
                if !is_over && out.len() <= JOBS_A_THREAD * (threads - 1) {
                    match pool.give() {
                        Some((purpose, job)) => {
                            let (reply, outcome) = mpsc::channel();
                            _ = orders.send((job, reply));
                            out.push_back((purpose, outcome));
                        }
                        None => is_over = true,
                    }
                } else if let Some((purpose, outcome)) = out.pop_front()
                    // This fails only if a thread has panicked, which the scope passes on.
                    && let Ok(outcome) = outcome.recv()
                {
                    pool.take(purpose, outcome?);
                } else {
                    break;
                }
            }
            // The jobs that no thread has begun are thrown away.
            drop(orders);
            while next().is_some() {}
            Ok(())
        })
    }
}
