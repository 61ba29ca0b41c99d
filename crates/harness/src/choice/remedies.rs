//! Builds what a message tells the user to do, so that a program gets its own cases.

use crate::cases::{cases_option, files_for_option};
use std::path::Path;

/// Returns the option for a folder, if that finds any case. It may find fewer than the search for a
/// program's cases, because it always passes over folders such as `valid_output`.
pub(super) fn working_option(folder: &Path) -> Option<String> {
    let files = files_for_option(&Path::new(".").join(folder), None).ok()?;
    (!files.inputs().is_empty()).then(|| cases_option(folder))
}

/// `folder` is the program's folder.
pub(crate) fn add_own_case(folder: &Path, source: &Path) -> String {
    let stem = folder.join(source.file_stem().unwrap_or_default());
    let stem = stem.display();
    format!("add a case that is named after it, such as {stem}.in with {stem}.out")
}
