//! Gets the draws of a Python generator, however it is started, through its environment alone.

use super::trial::{Draw, Plan};
use crate::process::Command;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{env, fs, iter};

/// The folder of the Python files that do the recording.
pub(crate) struct Recorder(PathBuf);

impl Recorder {
    pub(crate) fn install(scratch: &Path) -> Result<Self> {
        let folder = scratch.join("python");
        let write = || {
            fs::create_dir(&folder)?;
            fs::write(folder.join("random.py"), include_str!("python/random.py"))?;
            fs::write(
                folder.join("judge_draws.py"),
                include_str!("python/judge_draws.py"),
            )
        };
        write().context("cannot write a temporary file")?;
        Ok(Self(folder))
    }

    /// The command, set to follow the plan in `file` if there is one, and to leave its draws there.
    pub(super) fn watching(&self, command: Command, file: &Path) -> Command {
        let own = env::var_os("PYTHONPATH").filter(|paths| !paths.is_empty());
        let paths = iter::once(self.0.clone()).chain(own.iter().flat_map(env::split_paths));
        let Ok(paths) = env::join_paths(paths) else {
            return command;
        };
        // A replay must go through a set of strings in the same order.
        let order = env::var_os("PYTHONHASHSEED").unwrap_or("0".into());
        command
            .with_env("PYTHONPATH", paths)
            .with_env("PYTHONHASHSEED", order)
            .with_env("JUDGE_DRAWS", file)
    }
}

/// The generator is ended once it has made `most` draws.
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

/// `None` unless some were recorded.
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
