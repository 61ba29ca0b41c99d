//! Lists the files under a folder.

use super::location::{path_below, shown};
use super::package::{is_among_package_tests, is_for_other_inputs};
use super::path::CasePath;
use super::text::cannot_read;
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fs};
use walkdir::WalkDir;

/// A folder that the user did not name may be a home folder, so its search stops at this many files
/// and folders.
const MOST_SEARCHED: usize = 50_000;

/// Without a limit, a walk keeps one folder open for each level.
const MOST_OPEN: usize = 10;

/// Whether the judge has chosen a folder, or the user has named it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Walk {
    Searched,
    Named,
}

impl Walk {
    /// In a search, the names of a package's folders mean nothing outside one.
    fn enters(self, path: &Path, is_folder: bool) -> bool {
        let holds_no_cases = || {
            is_cargos(path)
                || is_for_other_inputs(path)
                    && (self == Self::Named || is_among_package_tests(path))
        };
        !(is_hidden(path) || is_folder && holds_no_cases())
    }

    /// Returns the path by which a walk through `folder` would find a new file, if it would.
    pub(crate) fn path_to(self, folder: &Path, file: &Path) -> Option<PathBuf> {
        // The folder may be made with the file.
        let base = folder
            .ancestors()
            .find(|above| Path::new(".").join(above).exists())?;
        let whole = base.join(path_below(base, file)?);
        let below = whole.strip_prefix(folder).ok()?;
        let mut subfolders = below
            .ancestors()
            .skip(1)
            .filter(|path| path.parent().is_some());
        let is_reached =
            subfolders.all(|path| self.enters(&Path::new(".").join(folder).join(path), true));
        is_reached.then_some(whole)
    }
}

#[derive(Clone, Default)]
pub(crate) struct Listing {
    /// It is empty for the current folder.
    pub(crate) folder: PathBuf,
    /// The regular files, in no fixed order. Their paths are relative to the folder.
    pub(crate) files: Vec<PathBuf>,
    pub(super) broken_links: Vec<PathBuf>,
}

impl Listing {
    /// Lists a folder that the judge chose.
    pub(crate) fn search(folder: &Path) -> Result<Self> {
        Self::walk(folder, MOST_SEARCHED, |path, _, is_folder| {
            Walk::Searched.enters(path, is_folder)
        })
    }

    /// Lists the files that are directly in a folder, if it can be read.
    pub(crate) fn shallow(folder: &Path) -> Self {
        let is_wanted = |path: &Path, _, is_folder: bool| !is_folder && !is_hidden(path);
        Self::walk(folder, usize::MAX, is_wanted).unwrap_or_default()
    }

    /// Drops the largest folders until at most `most` files are left, and returns those folders.
    pub(crate) fn keep_at_most(&mut self, most: usize) -> Vec<PathBuf> {
        let mut sizes = HashMap::<&OsStr, usize>::new();
        for file in &self.files {
            *sizes.entry(folder_of(file)).or_default() += 1;
        }
        let mut by_size = Vec::from_iter(sizes.into_iter().map(|(folder, size)| (size, folder)));
        by_size.sort();
        let (mut left, mut dropped) = (self.files.len(), BTreeSet::new());
        while left > most
            && let Some((size, largest)) = by_size.pop()
        {
            left -= size;
            dropped.insert(largest.to_owned());
        }
        self.files.retain(|file| !dropped.contains(folder_of(file)));
        dropped.iter().map(|name| self.folder.join(name)).collect()
    }

    /// Lists the files under `folder/tail`, and under the paths that differ from `tail` only in a
    /// keyword: for `in`, also under `out`.
    pub(super) fn with_answers(folder: &Path, tail: &Path) -> Result<Self> {
        let pattern = |path: &Path| CasePath::new(path.into()).pattern;
        let patterns = Vec::from_iter(tail.ancestors().map(pattern));
        let start = Path::new(".").join(folder);
        Self::walk(folder, usize::MAX, |path, depth, is_folder| {
            match depth < patterns.len() {
                true => patterns.contains(&pattern(path.strip_prefix(&start).unwrap_or(path))),
                false => Walk::Named.enters(path, is_folder),
            }
        })
    }

    /// `is_wanted` gets a path, its depth, and whether it is a folder.
    fn walk(
        folder: &Path,
        most: usize,
        is_wanted: impl Fn(&Path, usize, bool) -> bool,
    ) -> Result<Self> {
        let start = Path::new(".").join(folder);
        let walk = WalkDir::new(&start)
            .follow_links(true)
            .max_open(MOST_OPEN)
            .min_depth(1)
            .into_iter();
        let walk = walk.filter_entry(|entry| {
            is_wanted(entry.path(), entry.depth(), entry.file_type().is_dir())
        });
        let (mut files, mut broken_links) = (Vec::new(), Vec::new());
        for (count, entry) in walk.enumerate() {
            ensure!(
                count < most,
                "{} has over {most} files and folders, too many to search",
                shown(folder)
            );
            let (path, is_regular) = match &entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => (entry.path(), entry.file_type().is_file()),
                Err(error) => match error.path() {
                    Some(path)
                        if path != start && !is_wanted(path, error.depth(), path.is_dir()) =>
                    {
                        continue;
                    }
                    Some(link) if link.is_symlink() && !link.exists() => (link, false),
                    _ => bail!("cannot search {}: {}", shown(folder), with_cause(error)),
                },
            };
            let below = path.strip_prefix(&start)?;
            if is_regular {
                files.push(below.into());
                continue;
            }
            // Any other file is an error only if its name shows that it is part of a case.
            let (name, path) = (CasePath::new(below.into()), folder.join(below));
            if name.certain.is_some() {
                fs::metadata(&path).with_context(|| cannot_read(&path))?;
                bail!("{} is not a regular file", path.display());
            }
            broken_links.extend((name.is_data() && !path.exists()).then_some(path));
        }
        Ok(Self {
            folder: folder.into(),
            files,
            broken_links,
        })
    }
}

/// For an I/O error, walkdir's own message has only the path.
fn with_cause(error: &walkdir::Error) -> String {
    match error.io_error() {
        Some(cause) => format!("{error}: {cause}"),
        None => error.to_string(),
    }
}

fn folder_of(file: &Path) -> &OsStr {
    file.parent().unwrap_or(file).as_os_str()
}

/// Editors and macOS archives make hidden copies of cases.
fn is_hidden(path: &Path) -> bool {
    (path.file_name()).is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_cargos(folder: &Path) -> bool {
    folder.ends_with("target") && folder.join("CACHEDIR.TAG").exists()
}
