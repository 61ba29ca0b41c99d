//! Finds the cases to use when a program is given without a problem and without `--cases`.

use crate::{cases::holds_inputs, settings::has_rules};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// Returns the current folder, or else its only subfolder with inputs. It looks no deeper, because
/// the current folder may be a home folder, or may hold the problems of a whole contest.
pub(super) fn cases_folder() -> Result<PathBuf> {
    let here = Path::new(".");
    if has_rules(here) || holds_inputs(here) {
        return Ok(here.into());
    }
    let entries = here.read_dir().context("cannot read the current folder")?;
    let mut folders: Vec<PathBuf> = entries
        .flatten()
        .map(|entry| entry.file_name())
        .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
        .map(PathBuf::from)
        .filter(|folder| holds_inputs(folder))
        .collect();
    folders.sort();
    match &folders[..] {
        [] => bail!("there are no cases in the current folder; name a PROBLEM, or give --cases"),
        [folder] => Ok(folder.clone()),
        [first, second, ..] => bail!(
            "several folders here hold cases, such as {} and {}; go into one, or give --cases",
            first.display(),
            second.display()
        ),
    }
}
