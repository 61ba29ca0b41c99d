//! Makes a failure smaller. Only the generator ever makes an input, so each one is valid.

use super::{Draw, Failure, Generator, Search};
use crate::{cases::Text, verdict::Verdict};
use anyhow::{Result, anyhow};
use proptest::strategy::ValueTree;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Each try on a hanging program costs a whole deadline, so shrinking has to give up.
const TIME: Duration = Duration::from_secs(30);
const TIME_IF_HANGING: Duration = Duration::from_secs(8);
/// How many tries without a gain end the search through a command's seeds.
const PATIENCE: u32 = 300;

/// The smallest failure so far.
pub(crate) struct Shrinking<'a> {
    search: &'a Search<'a>,
    pub(crate) best: Arc<Failure>,
    /// Told of each new best.
    observer: &'a (dyn Fn(&Arc<Failure>) + Sync),
    pub(super) start: Instant,
}

impl<'a> Shrinking<'a> {
    pub(crate) fn new(
        search: &'a Search,
        first: Failure,
        observer: &'a (dyn Fn(&Arc<Failure>) + Sync),
    ) -> Self {
        let best = Arc::new(first);
        observer(&best);
        Self {
            search,
            best,
            observer,
            start: Instant::now(),
        }
    }

    /// Whether it finished in time.
    pub(crate) fn run(&mut self) -> Result<bool> {
        match self.search.generator {
            Generator::Command(_) => self.draw_again(),
            Generator::Strategy(strategy) => {
                let walk = || self.walk(self.best.draw.tree(strategy)?);
                catch_unwind(AssertUnwindSafe(walk))
                    .map_err(|_| anyhow!("the generator panicked"))?
            }
        }
    }

    fn gain(&mut self, failure: Failure) {
        self.best = Arc::new(failure);
        (self.observer)(&self.best);
    }

    fn has_time(&self) -> bool {
        let hanging = self.best.judged.verdict == Verdict::TimeLimit;
        self.start.elapsed() < if hanging { TIME_IF_HANGING } else { TIME }
    }

    /// Searches new seeds for a shorter failing input, at the best's size and below it in turn.
    fn draw_again(&mut self) -> Result<bool> {
        let (search, mut drawn) = (self.search, u64::from(self.search.runs));
        loop {
            let (length, size) = (Text::Raw(&self.best.input).size()?, self.best.draw.size);
            let draws = (0..PATIENCE).take_while(|_| self.has_time()).map(|n| Draw {
                seed: search.nth_seed(drawn + u64::from(n)),
                size: if n % 2 == 0 { 1 + n / 2 % size } else { size },
            });
            let (mut tries, mut shorter) = (0, None);
            search.pool.in_order(
                draws,
                |job, draw| match search.generate(job, draw)? {
                    input if Text::Raw(&input).size()? < length => search.attempt(job, input, draw),
                    _ => Ok(None),
                },
                Option::is_some,
                |found| {
                    (tries, shorter) = (tries + 1, found);
                    Ok(())
                },
            )?;
            drawn += u64::from(tries);
            match shorter {
                Some(failure) => self.gain(failure),
                None => return Ok(tries == PATIENCE),
            }
        }
    }

    /// Walked here, since proptest's runner would take the judge's own faults for failures.
    fn walk(&mut self, mut tree: impl ValueTree<Value = String>) -> Result<bool> {
        let (mut job, mut simplest) = (self.search.pool.job()?, tree.current());
        // Many steps give an input already tried, since generators clamp.
        let mut passed = HashSet::new();
        let mut moved = tree.simplify();
        while moved && self.has_time() {
            let input = tree.current();
            if input != simplest && !passed.contains(&input) {
                let file = job.store(input.as_bytes())?;
                match self.search.attempt(&mut job, file, self.best.draw)? {
                    Some(failure) => {
                        self.gain(failure);
                        simplest.clone_from(&input);
                    }
                    None => drop(passed.insert(input.clone())),
                }
            }
            moved = if input == simplest {
                tree.simplify()
            } else {
                tree.complicate()
            };
        }
        Ok(!moved)
    }
}
