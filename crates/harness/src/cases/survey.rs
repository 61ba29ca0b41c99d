//! Looks at a folder before its cases are used. Errors are left for `discover` to report.

use super::discovery::{find_paired_folder, scratch_note};
use super::pairing::{Role, pair};
use super::path::CasePath;
use super::walk::{holds_no_cases, is_program};
use std::path::{Path, PathBuf};

/// A file that is named like an input or an answer.
pub(crate) struct CaseFile {
    pub(crate) path: PathBuf,
    pub(crate) is_input: bool,
}

/// Returns the case files at any depth, with the paths that `discover` gives them.
pub(crate) fn case_files(folder: &Path) -> Vec<CaseFile> {
    let (listing, roles) = find_paired_folder(folder, false).unwrap_or_default();
    let files = listing.names.iter().zip(roles).map(|(name, role)| {
        let is_paired = matches!(role, Role::Input { .. }) && name.is_data() && !name.is_scratch();
        CaseFile {
            path: listing.folder.join(&name.path),
            is_input: is_paired || name.may_be_input(),
        }
    });
    files.filter(|file| file.path.starts_with(folder)).collect()
}

/// Returns the files of the cases that are directly in this folder.
pub(crate) fn files_of_cases_in(folder: &Path) -> Vec<PathBuf> {
    let files = entries(folder).filter(|path| path.is_file());
    let names =
        Vec::from_iter(files.filter_map(|path| Some(CasePath::new(path.file_name()?.into()))));
    let mut found = Vec::new();
    for (name, role) in names.iter().zip(pair(&names)) {
        if let (Role::Input { answer }, true) = (role, name.may_be_input()) {
            found.extend([name, &names[answer]].map(|name| folder.join(&name.path)));
        }
    }
    found
}

/// Whether an input file is directly in this folder. A compiled program such as `1000` is none.
pub(crate) fn holds_inputs(folder: &Path) -> bool {
    let is_input = |path: PathBuf| {
        let in_folder = PathBuf::from_iter(folder.file_name().into_iter().chain(path.file_name()));
        CasePath::new(in_folder).may_be_input()
            && path.is_file()
            && !holds_no_cases(&path)
            && !is_program(&path)
    };
    entries(folder).any(is_input)
}

/// Returns a note for each pair like `in.txt` and `out.txt` that is directly in this folder.
pub(crate) fn scratch_notes(folder: &Path) -> Vec<String> {
    let files = entries(folder).filter(|path| path.is_file());
    let names = files.filter_map(|path| Some(CasePath::new(path.file_name()?.into())));
    let names = Vec::from_iter(names.filter(|name| name.is_scratch() && name.is_data()));
    let inputs = names.iter().zip(pair(&names));
    inputs
        .filter(|(name, role)| matches!(role, Role::Input { .. }) && name.certain.is_none())
        .map(|(name, _)| scratch_note(&folder.join(&name.path)))
        .collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
