//! Long work that its caller takes a step at a time, so that a single thread can do other things
//! in between. Dropping it cancels it.

use std::{
    future::poll_fn,
    mem,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// A search that has yet to run. The answer is the same however the steps are spaced.
#[must_use = "it does nothing until it is stepped or finished"]
pub struct Steps<'a, T>(Pin<Box<dyn Future<Output = T> + Send + 'a>>);

impl<'a, T> Steps<'a, T> {
    /// `work` may wait for nothing but [`pause`].
    pub(crate) fn of(work: impl Future<Output = T> + Send + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Works for a few milliseconds. There is no step after the one that gives the answer.
    pub fn step(&mut self) -> Poll<T> {
        let mut context = Context::from_waker(Waker::noop());
        self.0.as_mut().poll(&mut context)
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(answer) = self.step() {
                return answer;
            }
        }
    }
}

/// Ends a step.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}
