//! Work is counted in nodes, never by a clock, so every device gives the same answers.
//!
//! Long computations are `async` only so that the compiler makes them resumable: nothing here
//! waits for anything, and [`advance`] is the whole executor.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The nodes between pauses.
const SLICE: u32 = 50_000;

/// The nodes that a search may still spend on a position whose answer is not guaranteed.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u32);

impl Budget {
    /// Takes out one of `parts` equal shares.
    pub fn split_off(&mut self, parts: usize) -> Self {
        let share = self.0 / parts as u32;
        self.0 -= share;
        Self(share)
    }

    pub fn spend(&mut self, nodes: u32) {
        self.0 = self.0.saturating_sub(nodes);
    }
}

/// Pauses a computation after each slice of work.
#[derive(Default)]
pub struct Pace {
    spent: u32,
}

impl Pace {
    /// The nodes to spend between calls to [`Pace::spend`].
    pub const STRIDE: u32 = SLICE / 16;

    pub async fn spend(&mut self, nodes: u32) {
        self.spent += nodes;
        std::future::poll_fn(|_| {
            if self.spent < SLICE {
                return Poll::Ready(());
            }
            self.spent = 0;
            Poll::Pending
        })
        .await;
    }
}

/// Runs a computation up to its next pause, or to its result.
pub fn advance<T>(computation: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match computation.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
