//! Objects to the cases in a program's folder if they show a sign of another problem. A guess here only
//! chooses between running them and refusing. It never leaves a case out.

use super::folder_signs::{ProblemFolder, Problems, Subfolders, has_folder_letter};
use super::source_names::{NamedAfter, SourceNames, problem_letter, stem_words};
use super::source_signs::{ForeignCase, first_with_sign};
use super::{listing::FolderListing, objection::Objection};
use crate::cases::{CaseFiles, FileKind};
use std::collections::HashSet;
use std::path::Path;

pub(super) struct Layout<'a> {
    listing: &'a FolderListing,
    names: &'a SourceNames,
    subfolders: Subfolders<'a>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(listing: &'a FolderListing, names: &'a SourceNames) -> Self {
        Self {
            listing,
            names,
            subfolders: Subfolders::new(listing, names),
        }
    }

    /// All cases of a package are its own, whatever they are named after.
    pub(super) fn named_after(&self, path: &Path) -> Option<NamedAfter<'a>> {
        let package = self.listing.package_of(path);
        self.names.of(package.unwrap_or(self.listing.below(path)))
    }

    pub(super) fn objection(&self, files: &CaseFiles) -> Option<Objection> {
        let inputs = files.inputs();
        (self.source_sign(&inputs))
            .or_else(|| self.folder_with_only_scratch(files))
            .or_else(|| self.folder_sign(&inputs))
    }

    /// Whether these inputs are all for one problem, which may be this source's.
    pub(super) fn are_one_problem(&self, inputs: &[&'a Path]) -> bool {
        let problems = self.subfolders.problems_of(inputs);
        let count = problems.folders.len() + usize::from(problems.has_loose_cases);
        // A case that is named after no source would be run for the others too.
        let foreign = self.foreign_cases(inputs).len();
        count == 1 && [0, inputs.len()].contains(&foreign) && self.source_sign(inputs).is_none()
    }

    /// Returns the nearest subfolder that holds this input and has a solution of its own.
    pub(super) fn folder_with_solution<'b>(&self, input: &'b Path) -> Option<&'b Path> {
        (self.subfolders.folders_of(input)).find(|folder| self.subfolders.has_own_solution(folder))
    }

    fn source_sign(&self, inputs: &[&'a Path]) -> Option<Objection> {
        let own = self.names.source.as_ref()?;
        let case = first_with_sign(own, &self.foreign_cases(inputs))?;
        Some(Objection::OtherSource {
            input: case.input.into(),
            source: self.listing.top().join(case.source),
            is_beside: case.source.parent() == own.parent(),
        })
    }

    fn folder_sign(&self, inputs: &[&Path]) -> Option<Objection> {
        let (top, problems) = (self.listing.top(), self.subfolders.problems_of(inputs));
        let first = problems.folders.first()?;
        let folder = top.join(first.path);
        let input = inputs
            .iter()
            .find(|input| input.starts_with(&folder))?
            .into();
        match second_problem(first, &problems) {
            Some(second) => Some(Objection::SeveralProblems {
                folder,
                input,
                second: top.join(second),
            }),
            None => (self.is_for_another_source(first))
                .then_some(Objection::OtherProblem { folder, input }),
        }
    }

    /// Returns the inputs that are named after another source.
    pub(super) fn foreign_cases(&self, inputs: &[&'a Path]) -> Vec<ForeignCase<'a>> {
        let foreign = |&input| match self.named_after(input)? {
            NamedAfter::This => None,
            NamedAfter::Nearby(source) | NamedAfter::Beside(source) => {
                Some(ForeignCase { input, source })
            }
        };
        inputs.iter().filter_map(foreign).collect()
    }

    fn folder_with_only_scratch(&self, files: &CaseFiles) -> Option<Objection> {
        let top = self.listing.top();
        let folders = files.inputs().into_iter().filter_map(Path::parent);
        let used = HashSet::<_>::from_iter(folders.chain([top]));
        let has_other_use = |folder: &Path| {
            used.contains(folder)
                || folder.ends_with("src")
                || self.subfolders.has_own_solution(self.listing.below(folder))
        };
        let mut scratch = files.of_kind(FileKind::Scratch).map(|file| &file.path);
        let input = scratch.find(|input| !has_other_use(input.parent().unwrap_or(top)))?;
        Some(Objection::OnlyScratch {
            input: input.clone(),
        })
    }

    /// Whether the only problem's folder seems not to be for this source.
    fn is_for_another_source(&self, folder: &ProblemFolder) -> bool {
        let Some(source) = &self.names.source else {
            return false;
        };
        if self.subfolders.has_own_solution(folder.path) {
            return true;
        }
        if folder.is_own {
            return false;
        }
        let have_letters =
            has_folder_letter(folder.path) && problem_letter(&stem_words(source)).is_some();
        have_letters || self.listing.has_gone_up
    }
}

/// Returns the folder of another problem than `first`. For loose cases, that is the empty path.
fn second_problem<'a>(first: &ProblemFolder, problems: &Problems<'a>) -> Option<&'a Path> {
    if let Some(second) = problems.folders.get(1) {
        return Some(second.path);
    }
    let may_share_loose_cases = first.is_own || !first.is_certain;
    (problems.has_loose_cases && !may_share_loose_cases).then_some(Path::new(""))
}
