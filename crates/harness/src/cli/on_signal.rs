//! The one action to take if a signal ends the judge, such as showing the best failure so far.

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

    /// Does something else in its place. A signal waits for that, so it is done once and whole.
    pub(super) fn cancel_and<T>(&self, instead: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut action = lock(&self.0);
        *action = None;
        instead()
    }

    /// For the signal's thread. The lock is never released, so that nothing is done afterwards.
    pub(super) fn perform(&self) -> Result<()> {
        let mut action = lock(&self.0);
        let done = action.take().map_or(Ok(()), |action| action());
        std::mem::forget(action);
        done
    }
}
