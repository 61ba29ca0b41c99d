//! Finds the cases for a program that is given without a problem and without `--cases`.

use super::other_problems::{OtherProblems, has_problem_letter, is_other_problem, without_dot};
use crate::cases::{CaseFile, case_files, holds_inputs};
use crate::settings::{cases_at, has_rules};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};

/// A folder that the judge chose. `test` takes its cases, and `stress` takes their rules.
#[derive(Default)]
pub(crate) struct CaseFolder {
    pub(crate) path: PathBuf,
    /// The input files, without those of other problems.
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) others: OtherProblems,
}

impl CaseFolder {
    /// Returns the nearest folder with cases or rules, from the source's own folder up to the
    /// current one. It is an error if the choice would be a guess.
    pub(crate) fn find(source: Option<&Path>) -> Result<Option<Self>> {
        let here = dunce::canonicalize(".")?;
        let real = source.and_then(with_real_folder);
        let source = real
            .as_deref()
            .map(|file| file.strip_prefix(&here).unwrap_or(file));
        let upward = (source.iter().flat_map(|file| file.ancestors().skip(1)))
            .take_while(|above| !here.starts_with(above));
        let current = [Path::new(".")];
        let found = if source.is_none_or(Path::is_relative) {
            nearest(upward.chain(current), source)?
        } else {
            // A source from elsewhere may have its own cases, and still be meant for those here.
            match (nearest(upward, source), nearest(current, source)) {
                (Ok(Some(its)), Ok(Some(_))) => bail!(
                    "the source belongs to {}, but the current folder has cases too",
                    its.display()
                ),
                (Ok(Some(its)), _) => Some(its),
                (_, found_here) => found_here?,
            }
        };
        Ok(found.map(|path| {
            let files = case_files(&cases_at(&path));
            let others = OtherProblems::find(&path, &files, source);
            Self::new(path, files, others)
        }))
    }

    /// Takes every case under a folder that the user named.
    pub(crate) fn whole(path: PathBuf) -> Self {
        let files = case_files(&cases_at(&path));
        Self::new(path, files, OtherProblems::default())
    }

    fn new(path: PathBuf, mut files: Vec<CaseFile>, others: OtherProblems) -> Self {
        files.retain(|file| file.is_input && !others.files.contains(&file.path));
        Self {
            path,
            inputs: files.into_iter().map(|file| file.path).collect(),
            others,
        }
    }
}

/// A source that is a symbolic link belongs to the folder of the link.
fn with_real_folder(file: &Path) -> Option<PathBuf> {
    let folder = dunce::canonicalize(Path::new(".").join(file.parent()?)).ok()?;
    Some(folder.join(file.file_name()?))
}

/// Returns the first of the folders that has cases or rules, or its only subfolder that has them.
fn nearest<'a>(
    folders: impl IntoIterator<Item = &'a Path>,
    source: Option<&Path>,
) -> Result<Option<PathBuf>> {
    let mut is_own = true;
    for folder in folders {
        if has_cases_or_rules(folder) {
            return Ok(Some(folder.into()));
        }
        if let Some(subfolder) = only_subfolder(folder)? {
            if let Some(source) = source {
                // For `b/b.py`, the folder `a` is another problem even if it has no solution yet.
                ensure!(
                    !is_other_problem(&subfolder, is_own)
                        && (is_own || !has_problem_letter(&subfolder)),
                    "{} has no cases of its own, and {} looks like another problem",
                    source.display(),
                    subfolder.display()
                );
            }
            return Ok(Some(subfolder));
        }
        is_own &= folder.ends_with("src");
    }
    Ok(None)
}

fn has_cases_or_rules(folder: &Path) -> bool {
    has_rules(folder) || holds_inputs(folder)
}

/// Looks no deeper than one level, because `folder` may be a home folder.
fn only_subfolder(folder: &Path) -> Result<Option<PathBuf>> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut subfolders: Vec<PathBuf> = entries
        .map(|entry| entry.file_name())
        .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
        .map(|name| without_dot(folder).join(name))
        .filter(|subfolder| has_cases_or_rules(subfolder))
        .collect();
    subfolders.sort();
    if let [first, second, ..] = &subfolders[..] {
        bail!(
            "several folders here hold cases, such as {} and {}",
            first.display(),
            second.display()
        );
    }
    Ok(subfolders.pop())
}
