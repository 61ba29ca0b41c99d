//! Watches the stored cases while programs run.

use super::invocation::Invocation;
use crate::{cases::CaseWatch, process::Command};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

/// Returns the user's folders in which these commands run.
pub(super) fn folders_of<'a>(commands: impl IntoIterator<Item = &'a Command>) -> BTreeSet<PathBuf> {
    (commands.into_iter())
        .filter(|command| command.own_folder.is_none())
        .map(|command| command.folder.clone())
        .collect()
}

/// Checks the cases however `work` ends, also by a signal. A changed case replaces any other error,
/// because it may be the cause.
pub(super) fn while_watching<T>(
    watch: CaseWatch,
    invocation: &Invocation,
    work: impl FnOnce(&CaseWatch) -> Result<T>,
) -> Result<T> {
    let watch = Arc::new(watch);
    let shared = watch.clone();
    (invocation.on_signal).set_last_check(move || shared.ensure_unchanged());
    let result = work(&watch);
    watch.ensure_unchanged()?;
    invocation.on_signal.set_last_check(|| Ok(()));
    result
}
