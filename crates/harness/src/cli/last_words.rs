//! What is still owed to the user if a signal ends the judge.

use anyhow::Result;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Words = Option<Box<dyn FnOnce() -> Result<()> + Send>>;

#[derive(Clone, Default)]
pub(super) struct LastWords(Arc<Mutex<Words>>);

impl LastWords {
    pub(super) fn set(&self, words: impl FnOnce() -> Result<()> + Send + 'static) {
        *self.lock() = Some(Box::new(words));
    }

    /// Does something else in their place. A signal waits for that, so it is done once and whole.
    pub(super) fn replace_now(&self, instead: impl FnOnce() -> Result<()>) -> Result<()> {
        let mut words = self.lock();
        *words = None;
        instead()
    }

    /// For the signal's thread. The lock is never released, so that nothing is said afterwards.
    pub(super) fn say(&self) -> Result<()> {
        let mut words = self.lock();
        let said = words.take().map_or(Ok(()), |words| words());
        std::mem::forget(words);
        said
    }

    fn lock(&self) -> MutexGuard<'_, Words> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
