//! Finds and runs a compiler or an interpreter.

use crate::process::{Command, Limits, Outcome, Worker};
use anyhow::{Result, ensure};
use std::path::{self, Path, PathBuf};
use std::{env, time::Duration};
use tempfile::TempPath;

pub(super) const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: u64::MAX,
    output: 256 << 20,
};

/// Returns the tool that the environment variable names, or else the default one. As for make,
/// the variable may hold a whole command, such as `ccache g++`.
pub(super) fn find(default: &str, variable: Option<&str>) -> Result<Command> {
    let chosen = variable
        .and_then(env::var_os)
        .filter(|value| !value.is_empty());
    let mut tool = Command::new(chosen.unwrap_or(default.into()));
    if which::which(&tool.path).is_err() {
        tool = Command::parse(&tool.path.to_string_lossy()).unwrap_or(tool);
    }
    let choice = variable.map_or(String::new(), |variable| {
        format!(", or name another in {variable}")
    });
    ensure!(
        which::which(&tool.path).is_ok(),
        "cannot start {}: install it{choice}",
        tool.path.display()
    );
    // The tool may be started in another folder, where a relative path would not find it.
    if Path::new(&tool.path).iter().count() > 1 {
        tool.path = path::absolute(&tool.path)?.into();
    }
    Ok(tool)
}

pub(super) fn run(worker: &mut Worker, command: Command) -> Result<Outcome> {
    // The files that an interrupted compiler leaves are then deleted with the judge's own.
    let temporary = worker.create_temp_folder()?;
    worker.run(&command.with_env("TMPDIR", temporary.path()), None, LIMITS)
}

/// Runs a tool that must succeed, and returns the file with its standard output.
pub(super) fn output(worker: &mut Worker, command: Command) -> Result<TempPath> {
    let outcome = run(worker, command)?;
    ensure!(
        outcome.status.success(),
        outcome.into_failure("the compiler")
    );
    Ok(outcome.stdout)
}

/// Returns the same path in a form that no tool takes for an option.
pub(super) fn path_argument(path: &Path) -> PathBuf {
    let is_like_option = path.to_string_lossy().starts_with(['-', '@']);
    Path::new(if is_like_option { "." } else { "" }).join(path)
}
