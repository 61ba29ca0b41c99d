//! Connects the shrinker in `draws.rs` to a real generator and a real program.

use super::draws::{OutOfTime, Replayer};
use super::explore::Failure;
use super::generator::{Generated, GeneratorArgs, LARGEST_SIZE, output_of};
use super::recorder::{Recorder, plan_text, recorded, recording, with_earlier_seeds};
use super::state::ShrinkState;
use super::trial::{Draw, Plan, Trial};
use crate::build::fingerprint;
use crate::cases::Text;
use crate::process::{Command, Limits, Worker};
use anyhow::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};
use std::{io::Read, path::Path, sync::Arc};

/// `{size}` is shrunk as if it were the first draw. No draw of a generator has this site.
const SIZE: u32 = 0;

pub(super) struct GeneratorReplayer<'a, 'b> {
    state: &'a mut ShrinkState<'b>,
    template: &'a Command,
    recorder: &'a Recorder,
    worker: Worker<'b>,
    /// The failure that shrinking started from.
    original: Arc<Failure>,
    /// A replay that exceeds these limits, or makes more draws than this, is taken to loop.
    limits: Limits,
    most_draws: usize,
    last: Option<Generated>,
    /// The fingerprints of the inputs that did not show the bug.
    passed: HashSet<u64>,
    /// The first failure of a reference or a checker. Only that candidate is skipped.
    pub(super) helper_error: Option<anyhow::Error>,
}

impl<'a, 'b> GeneratorReplayer<'a, 'b> {
    /// Runs the generator again to record the draws of the failing input. Returns `None` unless
    /// those draws alone give that input, whatever the seed is.
    pub(super) fn start(
        state: &'a mut ShrinkState<'b>,
        template: &'a Command,
        recorder: &'a Recorder,
    ) -> Result<Option<(Self, Trial)>> {
        let (search, original) = (state.search, state.best());
        let Generated {
            input,
            args,
            seed_log,
            ..
        } = &original.generated;
        let uses_python_random = |log: &&Path| Text::Raw(log).size().is_ok_and(|size| size > 0);
        let Some(seed_log) = seed_log.as_deref().filter(uses_python_random) else {
            return Ok(None);
        };
        let mut replayer = Self {
            state,
            template,
            recorder,
            worker: search.pool.worker()?,
            original: original.clone(),
            limits: search.judge.criteria.helper_limits(),
            most_draws: 0,
            last: None,
            passed: HashSet::new(),
            helper_error: None,
        };
        let command = with_earlier_seeds(args.fill(template), seed_log);
        let Some((_, first)) = replayer.record(command, *args, "") else {
            return Ok(None);
        };
        replayer.most_draws = 2 * first.draws.len() + 2000;
        let started = Instant::now();
        // Only a replay finds the sites of the draws, so its trial is the one to shrink.
        let plan = Plan::keeping(first.draws);
        let Some((again, trial)) = replayer.generate(&plan, args.reseeded().seed) else {
            return Ok(None);
        };
        let enough = Duration::from_millis(300) + 4 * started.elapsed();
        replayer.limits.time = replayer.limits.time.min(enough);
        let is_same = Text::Raw(&again.input).equals(Text::Raw(input))?;
        Ok(is_same.then_some((replayer, trial)))
    }

    fn generate(&mut self, plan: &Plan, seed: u32) -> Option<(Generated, Trial)> {
        let kept = plan.kept.iter().find(|draw| draw.site == SIZE);
        let size = 1 + kept.map_or(0, |draw| draw.value % u64::from(LARGEST_SIZE)) as u32;
        let args = GeneratorArgs { seed, size };
        self.record(
            args.fill(self.template),
            args,
            &plan_text(plan, self.most_draws),
        )
    }

    /// Runs the generator and reads its draws. With an empty `plan`, it draws for itself.
    /// Returns `None` if it fails or leaves no record.
    fn record(
        &mut self,
        command: Command,
        args: GeneratorArgs,
        plan: &str,
    ) -> Option<(Generated, Trial)> {
        let record = self.worker.write_temp_file(plan.as_bytes()).ok()?;
        let log = self.worker.write_temp_file(&b""[..]).ok()?;
        // The original seed keeps the order of sets the same.
        let command = self
            .recorder
            .seeded(command, self.original.generated.args.seed, &log);
        let command = recording(command, &record);
        let input = output_of(&command, &mut self.worker, self.limits).ok()?;
        let mut draws = recorded(&record)?;
        if GeneratorArgs::has_size(self.template) {
            let size = Draw {
                site: SIZE,
                value: (args.size - 1).into(),
                top: (LARGEST_SIZE - 1).into(),
            };
            draws.insert(0, size);
        }
        let trial = measure(draws, &input)?;
        Some((
            Generated {
                input,
                args,
                command: None,
                seed_log: None,
            },
            trial,
        ))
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
        let (generated, trial) = self
            .generate(plan, self.original.generated.args.seed)
            .unzip();
        self.last = generated;
        Ok(trial)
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

fn measure(draws: Vec<Draw>, input: &Path) -> Option<Trial> {
    let mut trial = Trial {
        draws,
        words: 0,
        bytes: 0,
        has_minus: false,
    };
    let mut last = b' ';
    for byte in Text::Raw(input).open().ok()?.bytes() {
        let byte = byte.ok()?;
        trial.words += u64::from(last.is_ascii_whitespace() && !byte.is_ascii_whitespace());
        trial.bytes += 1;
        trial.has_minus |= last == b'-' && byte.is_ascii_digit();
        last = byte;
    }
    Some(trial)
}
