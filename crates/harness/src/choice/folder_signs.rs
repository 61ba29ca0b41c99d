//! The signs that a subfolder with cases is a problem of its own. The manual's page on cases lists
//! them under the same names.

use super::listing::FolderListing;
use super::source_names::{NamedAfter, SourceNames, is_generic_name, is_number, problem_letter};
use crate::cases::words;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

/// What a subfolder seems to be, from the least like a problem to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Group,
    /// It lies where a problem would, but only its name could tell.
    Unknown,
    Problem,
}

/// A subfolder that seems to be a problem.
pub(super) struct ProblemFolder<'a> {
    pub(super) path: &'a Path,
    /// Whether more than its place shows that.
    pub(super) is_certain: bool,
    /// Whether it is named after the source under test.
    pub(super) is_own: bool,
}

/// The problems that some cases seem to belong to.
pub(super) struct Problems<'a> {
    /// Those that are named after the source come first.
    pub(super) folders: Vec<ProblemFolder<'a>>,
    /// Whether some cases lie in none of the folders.
    pub(super) has_loose_cases: bool,
}

/// The paths of folders are relative to the program's folder.
pub(super) struct Subfolders<'a> {
    listing: &'a FolderListing,
    names: &'a SourceNames,
    with_solution: HashSet<&'a Path>,
    /// Below a problem's rules, a subfolder is usually a group of its cases.
    may_be_contest: bool,
}

impl<'a> Subfolders<'a> {
    pub(super) fn new(listing: &'a FolderListing, names: &'a SourceNames) -> Self {
        let with_solution = (names.solutions.iter().filter_map(|file| file.parent()))
            .filter_map(|folder| folder.ancestors().find(|above| !above.ends_with("src")));
        Self {
            listing,
            names,
            with_solution: with_solution.collect(),
            may_be_contest: !listing.has_rules,
        }
    }

    /// An input belongs to the outermost of its folders that are most like a problem.
    pub(super) fn problems_of<'b>(&self, inputs: &[&'b Path]) -> Problems<'b> {
        let kinds = self.kinds(inputs);
        let (mut found, mut has_loose_cases) = (BTreeSet::new(), false);
        for input in inputs {
            match self.folders_of(input).max_by_key(|folder| kinds[folder]) {
                Some(folder) if kinds[folder] != Kind::Group => found.extend([folder]),
                _ => has_loose_cases = true,
            }
        }
        let mut folders = Vec::from_iter(found.into_iter().map(|path| ProblemFolder {
            path,
            is_certain: kinds[path] == Kind::Problem,
            is_own: self.is_own(path),
        }));
        folders.sort_by_key(|folder| !folder.is_own);
        Problems {
            folders,
            has_loose_cases,
        }
    }

    /// Returns the subfolders that hold the input, from the inside out. Those within a package do not
    /// count.
    pub(super) fn folders_of<'b>(
        &self,
        input: &'b Path,
    ) -> impl Iterator<Item = &'b Path> + use<'b> {
        let below = self.listing.below(input);
        let inner = self.listing.package_of(input).or(below.parent());
        let folders = inner.into_iter().flat_map(Path::ancestors);
        folders.filter(|folder| folder.parent().is_some())
    }

    fn kinds<'b>(&self, inputs: &[&'b Path]) -> HashMap<&'b Path, Kind> {
        let folders =
            HashSet::<_>::from_iter(inputs.iter().flat_map(|input| self.folders_of(input)));
        let own = folders.iter().filter(|folder| self.is_own(folder));
        let above_own = HashSet::from_iter(own.filter_map(|folder| folder.parent()));
        let with_kind = |&folder| (folder, self.kind(folder, &above_own));
        folders.iter().map(with_kind).collect()
    }

    fn kind(&self, folder: &Path, above_own: &HashSet<&Path>) -> Kind {
        if self.listing.checkout_problems.contains(folder) {
            Kind::Problem
        } else if is_generic_name(&folder_words(folder)) {
            Kind::Group
        } else if has_folder_letter(folder)
            || self.has_own_solution(folder)
            || self.has_own_rules(folder)
        {
            Kind::Problem
        } else if self.is_top_level_folder(folder) || is_sibling_folder(folder, above_own) {
            Kind::Unknown
        } else {
            Kind::Group
        }
    }

    pub(super) fn has_own_solution(&self, folder: &Path) -> bool {
        self.with_solution.contains(folder)
    }

    fn has_own_rules(&self, folder: &Path) -> bool {
        if self.listing.packages.contains(folder) {
            return true;
        }
        self.may_be_contest && self.listing.with_rules_file.contains(folder)
    }

    fn is_top_level_folder(&self, folder: &Path) -> bool {
        let is_numbered = folder_words(folder).iter().all(is_number);
        self.may_be_contest && folder.iter().count() == 1 && !is_numbered
    }

    fn is_own(&self, folder: &Path) -> bool {
        let name = folder.file_name().unwrap_or_default();
        self.names.of(name.as_ref()) == Some(NamedAfter::This)
    }
}

pub(super) fn has_folder_letter(folder: &Path) -> bool {
    problem_letter(&folder_words(folder)).is_some()
}

/// `above_own` holds the parents of the folders that are named after the source.
fn is_sibling_folder(folder: &Path, above_own: &HashSet<&Path>) -> bool {
    folder
        .parent()
        .is_some_and(|parent| above_own.contains(parent))
}

fn folder_words(folder: &Path) -> Vec<String> {
    words(folder.file_name().unwrap_or_default())
}
