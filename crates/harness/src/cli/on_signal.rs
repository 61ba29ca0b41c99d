//! Holds the action to run if a signal ends the judge, such as showing the best failure so far.

use crate::process::lock;
use anyhow::Result;
use std::sync::{Arc, Mutex};

type Action = Option<Box<dyn FnOnce() -> Result<()> + Send>>;

#[derive(Clone, Default)]
pub(super) struct OnSignal(Arc<Mutex<Action>>);

impl OnSignal {
    pub(super) fn set(&self, action: impl FnOnce() -> Result<()> + Send + 'static) {
        *lock(&self.0) = Some(Box::new(action));
    }

    /// Cancels the action and runs `instead`. The signal handler waits until `instead` has
    /// finished.
    pub(super) fn cancel_and<T>(&self, instead: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut action = lock(&self.0);
        *action = None;
        instead()
    }

    /// Runs the action on the signal handler's thread. The lock is never released, so the main
    /// thread cannot print or write anything afterwards.
    pub(super) fn perform(&self) -> Result<()> {
        let mut action = lock(&self.0);
        let done = action.take().map_or(Ok(()), |action| action());
        std::mem::forget(action);
        done
    }
}
