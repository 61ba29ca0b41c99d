//! Runs programs in parallel, and returns the results in order.

use super::lock::lock;
use super::worker::Worker;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::{io, path::Path, thread};

#[derive(Clone, Copy)]
pub(crate) struct Pool<'a> {
    pub(crate) jobs: usize,
    pub(crate) keeps_whole_stderr: bool,
    /// The folder for temporary files.
    pub(crate) scratch: &'a Path,
}

impl<'a> Pool<'a> {
    pub(crate) fn worker(self) -> Result<Worker<'a>> {
        let mut worker = Worker::new(self.scratch)?;
        worker.keeps_whole_stderr = self.keeps_whole_stderr;
        Ok(worker)
    }

    /// Does `work` on each item and gives the results to `take` in the items' order, up to the
    /// first error or the first result that `is_last`. So `take` sees the same for any number of jobs.
    pub(crate) fn in_order<T, R: Send>(
        self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Worker, T) -> Result<R> + Sync,
        is_last: impl Fn(&R) -> bool + Sync,
        take: impl FnMut(R) -> Result<()> + Send,
    ) -> Result<()> {
        let count = self.jobs.min(items.size_hint().1.unwrap_or(usize::MAX));
        let items = Mutex::new(Some(items.enumerate()));
        let items = || lock(&items);
        let next_item = || items().as_mut()?.next();
        // This holds the results that came early, the index that is due next, and `take`.
        let results = Mutex::new((BTreeMap::new(), 0, take));
        let cancelled = Arc::new(AtomicBool::new(false));
        let run_worker = || -> Result<()> {
            let mut worker = self.worker()?;
            worker.cancelled = cancelled.clone();
            while !cancelled.load(Relaxed)
                && let Some((index, item)) = next_item()
            {
                let result = work(&mut worker, item);
                let last = result.as_ref().map_or(true, &is_last);
                if last {
                    *items() = None;
                }
                let (early, due, take) = &mut *lock(&results);
                early.insert(index, (result, last));
                while let Some((result, last)) = early.remove(due) {
                    let taken = result.and_then(&mut *take);
                    if last || taken.is_err() {
                        cancelled.store(true, Relaxed);
                        return taken;
                    }
                    *due += 1;
                }
            }
            Ok(())
        };
        let run_worker = || run_worker().inspect_err(|_| *items() = None);
        thread::scope(|scope| {
            let others = (1..count).map(|_| thread::Builder::new().spawn_scoped(scope, run_worker));
            let others: io::Result<Vec<_>> = others.collect();
            let others = others.inspect_err(|_| *items() = None);
            let others = others.context("cannot start a worker")?;
            run_worker()?;
            others
                .into_iter()
                .try_for_each(|other| other.join().expect("a worker does not panic"))
        })
    }
}
