//! Holds the action to run if a signal ends the judge, such as showing the best failure so far.

use crate::process::lock;
use anyhow::Result;
use std::sync::{Arc, Mutex};

type Action = Option<Box<dyn FnOnce() -> Result<()> + Send>>;

#[derive(Default)]
struct Actions {
    report: Action,
    last_check: Action,
}

#[derive(Clone, Default)]
pub(super) struct OnSignal(Arc<Mutex<Actions>>);

impl OnSignal {
    pub(super) fn set(&self, action: impl FnOnce() -> Result<()> + Send + 'static) {
        lock(&self.0).report = Some(Box::new(action));
    }

    /// Sets a check that runs after the action, even if that was cancelled or has failed.
    pub(super) fn set_last_check(&self, check: impl FnOnce() -> Result<()> + Send + 'static) {
        lock(&self.0).last_check = Some(Box::new(check));
    }

    /// Cancels the action and runs `instead`. The signal handler waits until `instead` has
    /// finished.
    pub(super) fn cancel_and<T>(&self, instead: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut actions = lock(&self.0);
        actions.report = None;
        instead()
    }

    /// Runs the action and the check on the signal handler's thread. The lock is never released, so
    /// the main thread cannot print or write anything afterwards.
    pub(super) fn perform(&self, on_error: impl Fn(&anyhow::Error)) {
        let mut actions = lock(&self.0);
        for action in [actions.report.take(), actions.last_check.take()] {
            if let Some(Err(error)) = action.map(|action| action()) {
                on_error(&error);
            }
        }
        std::mem::forget(actions);
    }
}
