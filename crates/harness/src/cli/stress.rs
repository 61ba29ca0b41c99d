//! `judge stress`: a seeded search for a failing input, which is then shrunk.

use super::{Session, options::Options};
use crate::report::{self, visible};
use crate::search::{Failure, shrink};
use crate::{cases::Destination, problems::Problem, verdict::Verdict};
use anyhow::{Context, Result, anyhow};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Stress {
    /// The problem, which gives the inputs, the answers and the limits
    #[arg(value_parser = Problem::named)]
    problem: &'static Problem,
    /// Repeats an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Writes a failure as PATH.in and PATH.out, never over existing files
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Stress {
    /// Whether every input was accepted.
    pub(super) fn run(&self, session: &Session) -> Result<bool> {
        let screen = session.screen;
        let Problem { name, model, .. } = self.problem;
        let model = model.as_ref().with_context(|| {
            format!("{name} has no generator and oracle yet; `judge test {name}` works without")
        })?;
        let destination = self.save.as_deref().map(Destination::new).transpose()?;
        let Some(judge) = self.options.judge(Some(self.problem), session)? else {
            return Ok(false);
        };
        let mut job = self.options.jobs(session).one()?;
        let mut attempt = |input: String| -> Result<Option<Failure>> {
            let files = [
                job.store(input.as_bytes())?,
                job.store((model.oracle)(&input).as_bytes())?,
            ];
            let judged = judge.judge(&mut job, &files[0], &files[1])?;
            Ok((judged.verdict != Verdict::Accepted).then_some(Failure {
                input,
                files,
                judged,
            }))
        };

        let (runs, fresh) = (self.runs, RandomState::new().hash_one(0) % 1_000_000);
        let seed = self.seed.unwrap_or(fresh);
        screen.print(&format!("seed {seed}\n"))?;
        let mut runner = TestRunner::new(Config {
            rng_seed: RngSeed::Fixed(seed),
            ..Config::default()
        });
        let generator = (model.generator)();
        for number in 1..=runs {
            screen.progress(format!("run {number} of {runs}"));
            let tree = generator.new_tree(&mut runner);
            let tree = tree.map_err(|reason| anyhow!("cannot generate an input: {reason}"))?;
            let Some(first) = attempt(tree.current())? else {
                continue;
            };
            screen.print(&format!("run {number} of {runs} failed\n"))?;
            screen.progress("shrinking".into());
            let (Failure { files, judged, .. }, finished) = shrink(tree, first, attempt)?;
            let extent = if finished {
                "shrinking"
            } else {
                "shrinking ran out of time"
            };
            let (seed, runs) = (seed.to_string(), runs.to_string());
            let rerun = session.rerun.with(&[
                ("seed", Some(seed.as_ref())),
                ("runs", Some(runs.as_ref())),
                ("save", None),
            ]);
            let details = report::failure(&judged, &files[0], &files[1], &rerun)?;
            screen.print(&format!(
                "{} after {extent}\n{details}",
                report::label(judged.verdict)
            ))?;
            if let Some(destination) = destination {
                let saved = destination.save(&files[0], &files[1])?;
                screen.print(&(visible(saved) + "\n"))?;
            }
            return Ok(false);
        }
        screen.print(&format!("{runs} of {runs} accepted\n"))?;
        Ok(true)
    }
}
