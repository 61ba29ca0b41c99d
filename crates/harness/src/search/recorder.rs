//! Seeds a Python generator and records its draws. Only environment variables are used, so this
//! works however the generator is started, and does nothing to one in another language.

use super::trial::{Draw, Plan};
use crate::process::Command;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs, io, iter};

const PYTHON_FILES: [(&str, &str); 3] = [
    ("random.py", include_str!("python/random.py")),
    ("judge_seed.py", include_str!("python/judge_seed.py")),
    ("judge_draws.py", include_str!("python/judge_draws.py")),
];

/// The folder of the Python files that do the seeding and the recording.
pub(crate) struct Recorder(PathBuf);

impl Recorder {
    pub(crate) fn install(scratch: &Path) -> Result<Self> {
        let folder = scratch.join("python");
        let write = || -> io::Result<()> {
            fs::create_dir(&folder)?;
            for (name, text) in PYTHON_FILES {
                fs::write(folder.join(name), text)?;
            }
            Ok(())
        };
        write().context("cannot write a temporary file")?;
        Ok(Self(folder))
    }

    /// Makes the command take Python's default seeds from `seed`, and log all its seeds in `log`.
    pub(super) fn seeded(&self, command: Command, seed: u32, log: &Path) -> Command {
        let own = command.variable("PYTHONPATH");
        let paths = iter::once(self.0.clone()).chain(own.iter().flat_map(env::split_paths));
        let Ok(paths) = env::join_paths(paths) else {
            return command;
        };
        // The hash seed decides the order of a set of strings.
        let hash_seed = command.variable("PYTHONHASHSEED");
        command
            .with_env("PYTHONPATH", paths)
            .with_env(
                "PYTHONHASHSEED",
                hash_seed.unwrap_or(seed.to_string().into()),
            )
            .with_env("JUDGE_SEED", seed.to_string())
            .with_env("JUDGE_SEED_LOG", log)
    }
}

/// Makes a seeded command use the seeds in the log of an earlier run.
pub(super) fn with_earlier_seeds(command: Command, log: &Path) -> Command {
    command.with_env("JUDGE_EARLIER_SEED_LOG", log)
}

/// Makes a seeded command follow the plan in `file`, if there is one, and write its draws there.
pub(super) fn recording(command: Command, file: &Path) -> Command {
    command.with_env("JUDGE_DRAWS", file)
}

/// Formats a plan for `judge_draws.py`, which stops the generator after `most` draws.
pub(super) fn plan_text(plan: &Plan, most: usize) -> String {
    let kept = plan
        .kept
        .iter()
        .map(|draw| format!("{} {}\n", draw.site, draw.value));
    format!(
        "{}\n{}\n{most}\n{}",
        plan.seed,
        plan.ceiling,
        String::from_iter(kept)
    )
}

/// Reads the recorded draws. Returns `None` if there are none.
pub(super) fn recorded(file: &Path) -> Option<Vec<Draw>> {
    let draw = |line: &str| {
        let mut numbers = line.split(' ');
        Some(Draw {
            site: numbers.next()?.parse().ok()?,
            value: numbers.next()?.parse().ok()?,
            top: numbers.next()?.parse().ok()?,
        })
    };
    let draws: Vec<Draw> = fs::read_to_string(file)
        .ok()?
        .lines()
        .map(draw)
        .collect::<Option<_>>()?;
    (!draws.is_empty()).then_some(draws)
}
