//! Watches the stored cases while programs run.

use super::{case_store::CaseStore, invocation::Invocation};
use crate::cases::{CaseFiles, CaseWatch, Listing, shown};
use crate::process::Command;
use crate::report::{self, Notices};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A search that passes runs no stored case, so the time to copy them would delay it. This many files
/// take about as long as a hundred runs of a trivial program.
const MOST_FILES_BELOW: usize = 10_000;

/// Returns the user's folders in which these commands run.
pub(super) fn folders_of<'a>(commands: impl IntoIterator<Item = &'a Command>) -> BTreeSet<PathBuf> {
    (commands.into_iter())
        .filter(|command| command.own_folder.is_none())
        .map(|command| command.folder.clone())
        .collect()
}

/// Watches the cases at any depth in the `store`, and in the `folders` of the commands.
pub(super) fn watch_below(
    store: &CaseStore,
    folders: &BTreeSet<PathBuf>,
    notices: &mut Notices,
) -> Result<CaseWatch> {
    let (top, mut found, mut unwatched) = (store.path(), Vec::new(), BTreeSet::new());
    let mut unsearched = None;
    for folder in BTreeSet::from_iter(folders.iter().chain(&top)) {
        let listed = store.folder().filter(|own| own.path() == folder);
        let listed = listed.map(|own| own.files.clone());
        let Some(mut listing) = listed.or_else(|| Listing::search(folder).ok()) else {
            let folder = shown(folder);
            unsearched.get_or_insert(format!("{folder} cannot be searched, so the cases in its subfolders are not watched for changes"));
            continue;
        };
        unwatched.extend(listing.keep_at_most(MOST_FILES_BELOW));
        found.push(CaseFiles::of(&listing));
    }
    // The cases that lie directly in a command's folder are always watched.
    notices.note_all(unsearched.or(report::unwatched_note(unwatched.difference(folders))));
    CaseWatch::new(
        found.iter().flat_map(CaseFiles::inputs_and_answers),
        folders,
    )
}

/// Checks the cases however `work` ends, also by a signal. A changed case of the program replaces any
/// other error, because it may be the cause.
pub(super) fn while_watching<T>(
    watch: CaseWatch,
    has_own_case: impl Fn(&[&Path]) -> bool + Send + Sync + 'static,
    invocation: &Invocation,
    work: impl FnOnce(&CaseWatch) -> Result<T>,
) -> Result<T> {
    let watch = Arc::new(watch);
    let (shared, screen) = (watch.clone(), invocation.screen.clone());
    let check = Arc::new(move || match shared.check(&has_own_case)? {
        Some(warning) => screen.warn(&warning),
        None => Ok(()),
    });
    let on_signal = check.clone();
    invocation.on_signal.set_last_check(move || on_signal());
    let result = work(&watch);
    check()?;
    invocation.on_signal.set_last_check(|| Ok(()));
    result
}
