use std::{panic::resume_unwind, thread};

use anyhow::Context;

/// Does the first job on this thread and each other on its own, and gives the results in order.
pub fn map<Job: Send, T: Send>(
    mut jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> T + Sync,
) -> anyhow::Result<Vec<T>> {
    let (first, work) = (jobs.next(), &work);
    thread::scope(|scope| {
        let spawn = |job| thread::Builder::new().spawn_scoped(scope, move || work(job));
        let others: Result<Vec<_>, _> = jobs.map(spawn).collect();
        let others = others.context("can't start that many threads")?.into_iter();
        let others = others.map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        Ok(first.map(work).into_iter().chain(others).collect())
    })
}
