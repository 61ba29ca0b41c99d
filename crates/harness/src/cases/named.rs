//! Finds the files at a path that the user named.

use super::files::{CaseFile, CaseFiles, FileKind};
use super::location::path_below;
use super::package::{cases_at, is_package};
use super::path::{CasePath, Side, usaco_side};
use super::{text::cannot_read, walk::Listing};
use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

/// Returns the files for `--cases PATH`. The search for a program's cases takes `12/input.txt` because
/// its folder has a number, so `--cases 12` takes it too. In the folder of the `program` itself, it
/// stays a scratch file if there are other cases.
pub(crate) fn files_for_option(path: &Path, program: Option<&Path>) -> Result<CaseFiles> {
    let mut found = files_named_by(path)?;
    let has_cases = found.of_kind(FileKind::Input).next().is_some();
    if has_cases && program.is_some_and(|file| path_below(path, file).is_some()) {
        return Ok(found);
    }
    for file in &mut found.files {
        if file.kind == FileKind::Scratch
            && path_below("".as_ref(), &file.path)
                .is_some_and(|whole| !CasePath::new(whole).is_scratch())
        {
            file.kind = FileKind::Input;
        }
    }
    Ok(found)
}

/// The cases of a package are in its `data` folder, and its rules may be above that.
pub(crate) fn files_named_by(path: &Path) -> Result<CaseFiles> {
    let mut files = files_at(&cases_at(path))?;
    if is_package(path) {
        files.top = path.into();
    }
    Ok(files)
}

/// Returns the files under a folder. One file is an input, whatever its name.
pub(super) fn files_at(path: &Path) -> Result<CaseFiles> {
    let is_file = !fs::metadata(path)
        .with_context(|| cannot_read(path))?
        .is_dir();
    let mut found = nearest_with_answers(path, is_file)?;
    found.path = path.into();
    if is_file {
        let is_answer = CasePath::new(path.into()).certain == Some(Side::Answer);
        ensure!(
            !is_answer,
            "{} is an answer file, not an input file",
            path.display()
        );
        ensure!(path.is_file(), "{} is not a regular file", path.display());
        let paired = found
            .files
            .iter()
            .find(|file| file.path == path && has_answer(file));
        let answer = paired.and_then(|file| file.answer.clone());
        found.path.pop();
        if answer.is_none() {
            found.top = found.path.clone();
        }
        found.files.retain(is_second_answer);
        found.files.push(CaseFile {
            path: path.into(),
            kind: FileKind::Input,
            answer,
        });
    }
    Ok(found)
}

/// Lists `path` from the nearest folder in which its inputs have answers. This is `path` itself, or
/// the parent of a component with a keyword like `in`: for `tests/in`, it is `tests`.
fn nearest_with_answers(path: &Path, is_file: bool) -> Result<CaseFiles> {
    let mut nearest = None;
    for folder in path.ancestors() {
        let tail = path.strip_prefix(folder)?;
        let marked = tail
            .iter()
            .next()
            .map(|first| CasePath::new(first.into()).has(Side::Input));
        if !marked.unwrap_or(!is_file) {
            continue;
        }
        let mut found = CaseFiles::of(&Listing::with_answers(folder, tail)?);
        found
            .files
            .retain(|file| file.path.starts_with(path) || is_second_answer(file));
        if found
            .files
            .iter()
            .any(|file| has_answer(file) && !is_usaco_pair(file))
        {
            return Ok(found);
        }
        nearest.get_or_insert(found);
    }
    Ok(nearest.unwrap_or_default())
}

/// `in/I.1` and `in/O.1` may be the inputs of two problems, whose answers are further up.
fn is_usaco_pair(file: &CaseFile) -> bool {
    file.answer.as_deref().and_then(Path::parent) == file.path.parent()
        && usaco_side(&file.path).is_some()
}

fn is_second_answer(file: &CaseFile) -> bool {
    matches!(file.kind, FileKind::SecondAnswer { .. })
}

fn has_answer(file: &CaseFile) -> bool {
    file.answer.is_some() && !is_second_answer(file)
}
