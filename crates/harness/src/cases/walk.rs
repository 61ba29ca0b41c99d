//! Lists the files that could belong to a case.

use super::path::{CasePath, Side};
use super::text::cannot_read;
use crate::build::is_executable;
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// An ICPC package keeps the tests of its validators in these folders. Drafts of the format add an
/// `s`.
const VALIDATOR_TESTS: [&str; 4] = [
    "invalid_input",
    "invalid_answer",
    "invalid_output",
    "valid_output",
];

/// These folders in the `data` folder of an ICPC package hold inputs that are not cases.
const OTHER_PACKAGE_FOLDERS: [&str; 2] = ["testing_tool_test", "bad"];

#[derive(Default)]
pub(super) struct Listing {
    pub(super) folder: PathBuf,
    /// Their paths are relative to the folder.
    pub(super) names: Vec<CasePath>,
    pub(super) broken_links: Vec<PathBuf>,
}

/// Lists the files under `folder/tail`, and under the paths that differ from `tail` only in a
/// keyword: for `in`, also under `out`.
pub(super) fn list(folder: &Path, tail: &Path) -> Result<Listing> {
    let start = Path::new(".").join(folder);
    let pattern = |path: &Path| CasePath::new(path.into()).pattern;
    let patterns = Vec::from_iter(tail.ancestors().map(pattern));
    let wanted = |path: &Path| match path.strip_prefix(&start) {
        Ok(below) if below.iter().count() < patterns.len() => patterns.contains(&pattern(below)),
        _ => !holds_no_cases(path),
    };
    let walk = WalkDir::new(&start).follow_links(true).sort_by_file_name();
    let mut names = Vec::new();
    let mut broken_links = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| wanted(entry.path())) {
        let (path, regular) = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_file()),
            // A broken link is an error only if its name shows that it is part of a case.
            Err(error) => match error.path() {
                Some(path) if !wanted(path) => continue,
                Some(link) if link.is_symlink() && !link.exists() => (link.to_owned(), false),
                _ => bail!("cannot search {}: {error}", folder.display()),
            },
        };
        let name = CasePath::new(path.strip_prefix(&start)?.into());
        if !regular {
            let path = folder.join(&name.path);
            if name.certain.is_some() {
                fs::metadata(&path).with_context(|| cannot_read(&path))?;
            }
            ensure!(
                name.certain.is_none(),
                "{} is not a regular file",
                path.display()
            );
            broken_links.extend((name.is_data() && !path.exists()).then_some(path));
        } else if name.has(Side::Answer) {
            let program = name.certain != Some(Side::Input) && is_program(&path);
            names.extend((!program).then_some(name));
        } else if name.has(Side::Input) {
            names.push(name);
        }
    }
    Ok(Listing {
        folder: folder.into(),
        names,
        broken_links,
    })
}

/// Whether to skip a path although its files may be named like cases. Editors and macOS archives
/// make hidden copies, Cargo has a build folder, and packages keep other inputs. A name that a user
/// might also choose, such as `bad`, is skipped only inside a package.
pub(super) fn holds_no_cases(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_above = |name| path.with_file_name("..").join(name).exists();
    name.starts_with('.')
        || name == "target" && path.join("CACHEDIR.TAG").exists()
        || VALIDATOR_TESTS.contains(&name.strip_suffix('s').unwrap_or(&name))
        || name.ends_with(".files") && path.is_dir() && path.with_extension("in").exists()
        || OTHER_PACKAGE_FOLDERS.contains(&&name[..]) && is_above("problem.yaml")
        || path.ends_with("files/tests") && (is_above("problem.xml") || is_above("tests"))
}

/// Whether the file is an executable. A row of a grid may start with `#!`, so only `a.out` is taken
/// for a script.
pub(super) fn is_program(path: &Path) -> bool {
    is_executable(path, path.ends_with("a.out"))
}
