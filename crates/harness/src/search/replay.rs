//! Lets the shrinker of draws work on a real generator and a real program.

use super::draws::{OutOfTime, Replayer};
use super::recorder::{plan_text, recorded};
use super::sources::{Generated, GeneratorArgs, LARGEST_SIZE};
use super::state::ShrinkState;
use super::trial::{Draw, Plan, Trial};
use crate::build::fingerprint;
use crate::cases::Text;
use crate::process::{Limits, Worker};
use anyhow::Result;
use std::collections::HashSet;
use std::io::Read;
use std::time::{Duration, Instant};

/// `{size}` is shrunk as if it were the first draw. No draw of a generator has this site.
const SIZE: u32 = 0;

pub(super) struct GeneratorReplayer<'a, 'b> {
    state: &'a mut ShrinkState<'b>,
    worker: Worker<'b>,
    /// Past either of these, a replay is taken to loop.
    limits: Limits,
    most_draws: usize,
    last: Option<Generated>,
    /// The fingerprints of the inputs that did not show the bug.
    passed: HashSet<u64>,
    /// The first failure of a reference or checker, which costs only that candidate.
    pub(super) helper_error: Option<anyhow::Error>,
}

impl<'a, 'b> GeneratorReplayer<'a, 'b> {
    /// `None` unless the recorded draws give the failing input again, whatever the seed.
    pub(super) fn start(state: &'a mut ShrinkState<'b>) -> Result<Option<(Self, Trial)>> {
        let (search, best) = (state.search, state.best());
        let mut replayer = Self {
            state,
            worker: search.pool.worker()?,
            limits: search.judge.criteria.helper_limits(),
            most_draws: 0,
            last: None,
            passed: HashSet::new(),
            helper_error: None,
        };
        let Some(first) = replayer.trial(&best.generated) else {
            return Ok(None);
        };
        replayer.most_draws = 2 * first.draws.len() + 2000;
        let plan = Plan::keeping(first.draws);
        let started = Instant::now();
        let Some(again) = replayer.generate(&plan, best.generated.args.reseeded().seed) else {
            return Ok(None);
        };
        replayer.limits.time = replayer
            .limits
            .time
            .min(Duration::from_millis(300) + 4 * started.elapsed());
        let is_same = Text::Raw(&again.input).equals(Text::Raw(&best.generated.input))?;
        // Only a replay knows the sites of its draws.
        let first = replayer.trial(&again).filter(|_| is_same);
        Ok(first.map(|first| (replayer, first)))
    }

    fn generate(&mut self, plan: &Plan, seed: u32) -> Option<Generated> {
        let kept = plan.kept.iter().find(|draw| draw.site == SIZE);
        let size = 1 + kept.map_or(0, |draw| draw.value % u64::from(LARGEST_SIZE)) as u32;
        let plan = plan_text(plan, self.most_draws);
        let generator = &self.state.search.generator;
        generator
            .input(
                &mut self.worker,
                GeneratorArgs { seed, size },
                &plan,
                self.limits,
            )
            .ok()
    }

    fn trial(&self, generated: &Generated) -> Option<Trial> {
        let mut draws = recorded(generated.record.as_ref()?)?;
        if self.state.search.generator.takes_size() {
            let (value, top) = (generated.args.size - 1, LARGEST_SIZE - 1);
            draws.insert(
                0,
                Draw {
                    site: SIZE,
                    value: value.into(),
                    top: top.into(),
                },
            );
        }
        let mut trial = Trial {
            draws,
            words: 0,
            bytes: 0,
            has_minus: false,
        };
        let mut last = b' ';
        for byte in Text::Raw(&generated.input).open().ok()?.bytes() {
            let byte = byte.ok()?;
            trial.words += u64::from(last.is_ascii_whitespace() && !byte.is_ascii_whitespace());
            trial.bytes += 1;
            trial.has_minus |= last == b'-' && byte.is_ascii_digit();
            last = byte;
        }
        Some(trial)
    }

    fn judge(&mut self, generated: Generated) -> Result<bool> {
        if Text::Raw(&generated.input).equals(Text::Raw(&self.state.best().generated.input))? {
            return Ok(true);
        }
        let fingerprint = fingerprint(&generated.input)?;
        if !self.passed.insert(fingerprint) {
            return Ok(false);
        }
        let failure = self.state.attempt(&mut self.worker, generated)?;
        Ok(failure
            .map(|failure| self.state.set_best(failure))
            .is_some())
    }
}

impl Replayer for GeneratorReplayer<'_, '_> {
    fn replay(&mut self, plan: &Plan) -> Result<Option<Trial>, OutOfTime> {
        if !self.state.has_time() {
            return Err(OutOfTime);
        }
        self.last = self.generate(plan, self.state.best().generated.args.seed);
        Ok(self
            .last
            .as_ref()
            .and_then(|generated| self.trial(generated)))
    }

    fn shows_bug(&mut self) -> bool {
        let judged = self
            .last
            .take()
            .map_or(Ok(false), |generated| self.judge(generated));
        judged.unwrap_or_else(|error| {
            self.helper_error.get_or_insert(error);
            false
        })
    }
}
