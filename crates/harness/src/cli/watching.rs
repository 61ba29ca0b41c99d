//! Watches the stored cases while programs run.

use super::{case_store::CaseStore, invocation::Invocation};
use crate::cases::{CaseFiles, CaseWatch, Listing, shown};
use crate::{process::Command, report::Notices};
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

/// A search runs no stored case, so the time to copy them would delay it. This many files take about
/// as long as a hundred runs of a trivial program.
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
    let (top, mut found) = (store.path(), Vec::new());
    for folder in BTreeSet::from_iter(folders.iter().chain(&top)) {
        let listed = store.folder().filter(|own| own.path() == folder);
        let listed = listed.map(|own| own.files.clone());
        let Some(mut listing) = listed.or_else(|| Listing::search(folder).ok()) else {
            let folder = shown(folder);
            notices.note(format!("{folder} cannot be searched, so the cases in its subfolders are not watched for changes"));
            continue;
        };
        // The cases that lie directly in a command's folder are always watched.
        for large in listing.keep_at_most(MOST_FILES_BELOW) {
            if !folders.contains(&large) {
                let large = shown(&large);
                notices.note(format!(
                    "there are too many files, so the cases in {large} are not watched for changes"
                ));
            }
        }
        found.push(CaseFiles::of(&listing));
    }
    CaseWatch::new(
        found.iter().flat_map(CaseFiles::inputs_and_answers),
        folders,
    )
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
