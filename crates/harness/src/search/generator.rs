//! Runs a generator, which gives inputs.

use super::recorder::Recorder;
use crate::process::{Command, HelperFailure, Limits, Worker};
use crate::verdict;
use anyhow::{Context, Result, anyhow, ensure};
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};
use tempfile::TempPath;

pub(super) const LARGEST_SIZE: u32 = 100;

/// The arguments for one run of a generator.
#[derive(Clone, Copy)]
pub(crate) struct GeneratorArgs {
    pub(super) seed: u32,
    pub(super) size: u32,
}

pub(crate) enum Generator {
    Command(Command, Recorder),
    Strategy(fn() -> BoxedStrategy<String>),
}

pub(crate) struct Generated {
    pub(crate) input: TempPath,
    pub(super) args: GeneratorArgs,
    /// The command that printed the input. A replay and a proptest strategy have none.
    pub(crate) command: Option<Command>,
    /// The seeds that a Python generator used. The file is empty for any other command.
    pub(super) seed_log: Option<TempPath>,
}

impl Generated {
    pub(super) fn of_text(worker: &Worker, text: &str, args: GeneratorArgs) -> Result<Self> {
        Ok(Self {
            input: worker.write_temp_file(text.as_bytes())?,
            args,
            command: None,
            seed_log: None,
        })
    }
}

impl Generator {
    pub(super) fn input(
        &self,
        worker: &mut Worker,
        args: GeneratorArgs,
        limits: Limits,
    ) -> Result<Generated> {
        match self {
            Self::Command(template, recorder) => {
                let (command, log) = (args.fill(template), worker.write_temp_file(&b""[..])?);
                let seeded = recorder.seeded(command.clone(), args.seed, &log);
                Ok(Generated {
                    input: output_of(&seeded, worker, limits)?,
                    args,
                    command: Some(command),
                    seed_log: Some(log),
                })
            }
            &Self::Strategy(strategy) => {
                let generate = move || args.tree(strategy).map(|tree| tree.current());
                let text = verdict::call("the generator", limits.time, generate)??;
                Generated::of_text(worker, &text, args)
            }
        }
    }

    pub(super) fn command(&self) -> Option<&Command> {
        match self {
            Self::Command(command, _) => Some(command),
            Self::Strategy(_) => None,
        }
    }
}

impl GeneratorArgs {
    pub(super) fn has_size(template: &Command) -> bool {
        (template.words()).any(|word| word.to_string_lossy().contains("{size}"))
    }

    pub(super) fn reseeded(self) -> Self {
        Self {
            seed: self.seed ^ 0x2aaa_5555,
            ..self
        }
    }

    pub(super) fn fill(self, template: &Command) -> Command {
        let (seed, size) = (self.seed.to_string(), self.size.to_string());
        let (mut program, mut seeded) = (template.clone(), false);
        for word in [&mut program.path]
            .into_iter()
            .chain(&mut program.arguments)
        {
            let Some(text) = word.to_str() else { continue };
            seeded |= text.contains("{seed}");
            *word = text
                .replace("{seed}", &seed)
                .replace("{size}", &size)
                .into();
        }
        program.arguments.extend((!seeded).then(|| seed.into()));
        program
    }

    pub(super) fn tree(
        self,
        strategy: fn() -> BoxedStrategy<String>,
    ) -> Result<impl ValueTree<Value = String>> {
        // `Config::default` reads the environment, so every field that affects an input is set
        // here.
        let mut runner = TestRunner::new(Config {
            rng_algorithm: RngAlgorithm::ChaCha,
            rng_seed: RngSeed::Fixed(self.seed.into()),
            cases: 256,
            max_local_rejects: 65_536,
            max_flat_map_regens: 1_000_000,
            ..Config::default()
        });
        let tree = strategy().new_tree(&mut runner);
        tree.map_err(|reason| anyhow!("the generator failed: {reason}"))
    }
}

pub(super) fn output_of(
    generator: &Command,
    worker: &mut Worker,
    limits: Limits,
) -> Result<TempPath> {
    let run = worker
        .run(generator, None, limits)
        .context("the generator")?;
    ensure!(
        run.code() == Some(0),
        HelperFailure {
            command: Some(generator.clone()),
            ..run.into_failure("the generator")
        }
    );
    Ok(run.stdout)
}
