//! Tells whether a case that has just been added to a program's folder reaches another problem.

use super::folder_signs::has_folder_letter;
use super::other_problems::Layout;
use super::program_folder::ProgramFolder;
use super::source_names::{NamedAfter, SourceNames};
use super::source_signs::are_other_problems;
use crate::cases::path_below;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Which other sources get a case.
pub(crate) enum Reach {
    /// None does, or none that could solve another problem.
    OneProblem,
    /// Any source does that is added later.
    LaterSources,
    /// This source does, whose cases the program is using. It may solve the same problem.
    Lender(PathBuf),
    /// This source does, and it solves another problem.
    OtherProblem(PathBuf),
}

pub(crate) struct NewCase<'a> {
    folder: &'a ProgramFolder,
    names: SourceNames,
    /// The path is relative to the program's folder.
    input: PathBuf,
}

impl<'a> NewCase<'a> {
    /// Returns `None` if the input lies outside the program's folder.
    pub(crate) fn new(folder: &'a ProgramFolder, input: &Path) -> Option<Self> {
        Some(Self {
            folder,
            names: folder.names(),
            input: path_below(folder.path(), input)?,
        })
    }

    /// `is_helper` tells the generator and the reference, whatever they are named.
    pub(crate) fn reach(&self, is_helper: impl Fn(&Path) -> bool) -> Result<Reach> {
        let Some(own) = &self.names.source else {
            return Ok(Reach::OneProblem);
        };
        if self.is_left_out_by_others() || self.stored_cases_are_for_all() {
            return Ok(Reach::OneProblem);
        }
        let mut chosen = self.folder.choose()?;
        let mut beside = self.names.beside().filter(|other| !is_helper(other));
        let by_name = beside.find(|other| are_other_problems(own, other));
        let by_name = by_name.map(|other| self.folder.path().join(other));
        if let Some(other) = chosen.other_sources.pop_first().or(by_name) {
            return Ok(Reach::OtherProblem(other));
        }
        if self.names.of(&self.input).is_some() || !self.names.keeps_its_cases() {
            return Ok(Reach::OneProblem);
        }
        Ok((chosen.borrowed_from).map_or(Reach::LaterSources, Reach::Lender))
    }

    /// Returns the source's own folder, if that is named like a problem and this first case lies above
    /// it. A sample that is added there would hide the case.
    pub(crate) fn empty_problem_folder(&self) -> Option<PathBuf> {
        let source = self
            .names
            .source
            .as_ref()
            .filter(|file| file.is_relative())?;
        let folder = source
            .ancestors()
            .skip(1)
            .find(|folder| !folder.ends_with("src"))?;
        let is_problem =
            has_folder_letter(folder) || self.names.of(folder) == Some(NamedAfter::This);
        (is_problem && self.stored_inputs().is_empty()).then(|| self.folder.path().join(folder))
    }

    /// Whether the case lies in a subfolder that has other cases, all for the same problem.
    pub(crate) fn is_in_a_problems_subfolder(&self) -> bool {
        let Some(subfolder) = self
            .input
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
        else {
            return false;
        };
        let listing = self.folder.listing();
        let mut inputs = listing.cases.inputs();
        inputs.retain(|input| listing.below(input).starts_with(subfolder));
        inputs.len() > 1 && Layout::new(listing, &self.names).are_one_problem(&inputs)
    }

    /// A path like `a/b-bug.in` is named after two sources, and both get it.
    fn is_left_out_by_others(&self) -> bool {
        let parts =
            Vec::from_iter((self.input.iter()).filter_map(|part| self.names.of(part.as_ref())));
        let is_own = !parts.is_empty() && parts.iter().all(|part| *part == NamedAfter::This);
        is_own && self.names.keeps_its_cases()
    }

    /// Whether there are other cases, and none is named after a source. The folder then holds one problem.
    fn stored_cases_are_for_all(&self) -> bool {
        let stored = self.stored_inputs();
        !stored.is_empty() && stored.iter().all(|input| self.names.of(input).is_none())
    }

    /// The paths are relative to the program's folder.
    fn stored_inputs(&self) -> Vec<&Path> {
        let inputs = self.folder.listing().cases.inputs().into_iter();
        let below = inputs.map(|input| self.folder.listing().below(input));
        below.filter(|input| *input != self.input).collect()
    }
}
