//! The smallest failure so far, and the time that is left to look for another.

use super::explore::{Attempt, Failure, Search};
use super::generator::Generated;
use crate::process::Worker;
use crate::verdict::Verdict;
use anyhow::Result;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Shrinking stops after this time. The limit is lower for a TLE, because each try then takes the
/// whole time limit.
const TIME: Duration = Duration::from_secs(30);
const TIME_IF_HANGING: Duration = Duration::from_secs(8);

/// The result that would be reported if shrinking ended now.
#[derive(Clone)]
pub(crate) struct Progress {
    pub(crate) best: Arc<Failure>,
    /// Whether the same seed gives the same input, once that has been tried.
    pub(crate) is_seeded: Option<bool>,
    /// Whether the generator's command also gives that input without the judge's seeding.
    pub(crate) repeats_alone: bool,
}

impl Progress {
    pub(crate) fn new(first: Failure) -> Self {
        Self {
            best: Arc::new(first),
            is_seeded: None,
            repeats_alone: false,
        }
    }
}

pub(crate) struct ShrinkState<'a> {
    pub(super) search: &'a Search<'a>,
    pub(crate) progress: Progress,
    /// This function is called after each change of `progress`.
    observer: &'a (dyn Fn(&Progress) + Sync),
    pub(super) start: Instant,
}

impl<'a> ShrinkState<'a> {
    pub(crate) fn new(
        search: &'a Search,
        progress: Progress,
        observer: &'a (dyn Fn(&Progress) + Sync),
    ) -> Self {
        Self {
            search,
            progress,
            observer,
            start: Instant::now(),
        }
    }

    pub(super) fn best(&self) -> Arc<Failure> {
        self.progress.best.clone()
    }

    pub(super) fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress);
        (self.observer)(&self.progress);
    }

    pub(super) fn set_best(&mut self, failure: Failure) {
        self.update(|progress| progress.best = Arc::new(failure));
    }

    /// Judges a candidate. A failure with another verdict is probably another bug, so it is
    /// ignored.
    pub(super) fn attempt(
        &self,
        worker: &mut Worker,
        generated: Generated,
    ) -> Result<Option<Failure>> {
        let verdict = self.progress.best.judged.verdict;
        Ok(match self.search.attempt(worker, generated)? {
            Attempt::Failed(failure) if failure.judged.verdict == verdict => Some(*failure),
            _ => None,
        })
    }

    pub(super) fn has_time(&self) -> bool {
        let hanging = self.progress.best.judged.verdict == Verdict::TimeLimit;
        self.start.elapsed() < if hanging { TIME_IF_HANGING } else { TIME }
    }
}
