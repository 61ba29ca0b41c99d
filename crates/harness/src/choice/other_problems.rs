//! Refuses the cases in a program's folder if they show a sign of another problem. A guess here only
//! chooses between running them and refusing. It never leaves a case out.

use super::folder_signs::{ProblemFolder, Problems, Subfolders, has_folder_letter};
use super::packages::Packages;
use super::remedies::{add_own_case, working_option};
use super::source_names::{NamedAfter, SourceNames, problem_letter, stem_words};
use super::source_signs::{ForeignCase, first_with_sign};
use crate::cases::{CaseFiles, FileKind, Listing, Refusal, cases_option, shown};
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::path::Path;

pub(super) struct Layout<'a> {
    top: &'a Path,
    names: &'a SourceNames,
    packages: &'a Packages<'a>,
    subfolders: Subfolders<'a>,
    has_gone_up: bool,
}

impl<'a> Layout<'a> {
    pub(super) fn new(
        listing: &'a Listing,
        names: &'a SourceNames,
        packages: &'a Packages,
        has_gone_up: bool,
    ) -> Self {
        Self {
            top: &listing.folder,
            names,
            packages,
            subfolders: Subfolders::new(listing, names, packages),
            has_gone_up,
        }
    }

    fn below<'b>(&self, path: &'b Path) -> &'b Path {
        path.strip_prefix(self.top).unwrap_or(path)
    }

    /// All cases of a package are its own, whatever they are named after.
    pub(super) fn named_after(&self, path: &Path) -> Option<NamedAfter<'a>> {
        self.names
            .of(self.packages.of(path).unwrap_or(self.below(path)))
    }

    pub(super) fn ensure_one_problem(&self, files: &CaseFiles) -> Result<()> {
        let inputs = files.inputs();
        self.ensure_no_source_sign(&inputs)?;
        self.ensure_no_folder_is_only_scratch(files)?;
        self.ensure_no_folder_sign(&inputs)
    }

    /// Whether these inputs are all for one problem, which may be this source's.
    pub(super) fn are_one_problem(&self, inputs: &[&'a Path]) -> bool {
        let problems = self.subfolders.problems_of(inputs);
        let count = problems.folders.len() + usize::from(problems.has_loose_cases);
        // A case that is named after no source would be run for the others too.
        let foreign = self.foreign_cases(inputs).len();
        count == 1
            && [0, inputs.len()].contains(&foreign)
            && self.ensure_no_source_sign(inputs).is_ok()
    }

    fn ensure_no_source_sign(&self, inputs: &[&'a Path]) -> Result<()> {
        let Some(own) = &self.names.source else {
            return Ok(());
        };
        let Some(case) = first_with_sign(own, &self.foreign_cases(inputs)) else {
            return Ok(());
        };
        let mut remedy = format!(
            "give --cases with this program's cases{}",
            self.or_run_all()
        );
        if case.source.parent() == own.parent() {
            let add = add_own_case(self.top, own);
            remedy = format!("if this source has no case yet, {add}; or else {remedy}");
        }
        let reason = format!(
            "{} is named after {}, so it seems to belong to another problem",
            case.input.display(),
            self.top.join(case.source).display()
        );
        bail!(Refusal { reason, remedy })
    }

    fn ensure_no_folder_sign(&self, inputs: &[&Path]) -> Result<()> {
        let problems = self.subfolders.problems_of(inputs);
        let Some(first) = problems.folders.first() else {
            return Ok(());
        };
        let name = |folder: &Path| shown(&self.top.join(folder));
        if let Some(second) = second_problem(first, &problems) {
            bail!(Refusal {
                reason: format!(
                    "the cases seem to belong to several problems, such as {} and {}",
                    name(first.path),
                    name(second)
                ),
                remedy: format!(
                    "give one, as in {}{}",
                    self.option_for(first, inputs),
                    self.or_run_all()
                ),
            });
        }
        if self.is_for_another_source(first) {
            bail!(Refusal {
                reason: format!("{} seems to be another problem", name(first.path)),
                remedy: format!(
                    "if its cases are for this program, give {}",
                    self.option_for(first, inputs)
                ),
            });
        }
        Ok(())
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

    /// An `input.txt` that has a folder to itself may well be meant as a case.
    fn ensure_no_folder_is_only_scratch(&self, files: &CaseFiles) -> Result<()> {
        let folders = files.inputs().into_iter().filter_map(Path::parent);
        let used = HashSet::<_>::from_iter(folders.chain([self.top]));
        for file in files.of_kind(FileKind::Scratch) {
            let folder = file.path.parent().unwrap_or(self.top);
            let has_other_use = used.contains(folder)
                || folder.ends_with("src")
                || self.subfolders.has_own_solution(self.below(folder));
            if !has_other_use {
                bail!(Refusal {
                    reason: format!("{} may be a case or a scratch file", file.path.display()),
                    remedy: format!(
                        "put a number in its folder's name, move it away, or give {}",
                        cases_option(&file.path)
                    ),
                });
            }
        }
        Ok(())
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
        have_letters || self.has_gone_up
    }

    /// Returns the `--cases` for a folder, or else for its first input.
    fn option_for(&self, folder: &ProblemFolder, inputs: &[&Path]) -> String {
        let folder = self.top.join(folder.path);
        let first = inputs.iter().find(|input| input.starts_with(&folder));
        working_option(&folder)
            .unwrap_or_else(|| cases_option(first.map_or(&folder, |input| input)))
    }

    fn or_run_all(&self) -> String {
        working_option(self.top).map_or(String::new(), |all| format!(", or {all} to run all"))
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
