//! Formats a Rust file without changing it.

use super::tool::LIMITS;
use crate::process::{Command, Worker};
use anyhow::{Result, ensure};
use std::path::Path;
use tempfile::TempPath;

/// Formats as `cargo fmt` does in the crate at `folder`, whose settings apply.
pub(crate) fn formatted(worker: &mut Worker, file: &Path, folder: &Path) -> Result<TempPath> {
    let rustfmt = Command::new("rustfmt").with_args(["--edition=2021"]);
    let run = worker.run(&rustfmt.in_folder(folder), Some(file), LIMITS)?;
    ensure!(run.code() == Some(0) && run.printed > 0, "rustfmt failed");
    Ok(run.stdout)
}
