//! Records when a problem was added. Git resets the times of files, so the time is a file's text.

use crate::cases::Text;
use anyhow::{Context, Result};
use std::{path::Path, time::UNIX_EPOCH};

/// This file in a crate holds the milliseconds since 1970.
pub(super) const FILE: &str = ".added";

/// A crate without the file gets `None`, which is earlier than any time.
pub(super) fn read(crate_folder: &Path) -> Result<Option<u64>> {
    let file = crate_folder.join(FILE);
    let parse = || {
        let time = Text::Answer(&file).load()?.trim().parse();
        time.with_context(|| format!("{} must hold a number; remove it", file.display()))
    };
    file.exists().then(parse).transpose()
}

/// Returns the time now. It is later than that of every crate, even if a clock was wrong.
pub(super) fn next(root: &Path) -> u64 {
    let crates = root
        .join("crates")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let times = crates.filter_map(|entry| read(&entry.path()).ok()?);
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    times.map(|time| time.saturating_add(1)).fold(now, u64::max)
}
