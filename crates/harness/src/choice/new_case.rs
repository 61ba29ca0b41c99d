//! Asks the rule what a case that is not saved yet would do, for this source and for those beside it.

use super::rule::{ChosenCases, choose};
use super::{folder_signs::has_folder_letter, listing::FolderListing, other_problems::Layout};
use super::{
    program_folder::ProgramFolder, source_names::NamedAfter, source_signs::are_other_problems,
};
use crate::cases::{CaseFiles, Walk, is_outside};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

pub(crate) struct ChosenWithCase {
    /// `test` takes these cases, with the new one at `path`.
    pub(crate) cases: ChosenCases,
    pub(crate) path: PathBuf,
    /// The program's folder with the new case. A problem of the checkout has none.
    pub(crate) folder: Option<ProgramFolder>,
}

impl ChosenWithCase {
    /// The rule cannot tell a problem `max/max.py` from a generator `data/data.cpp`, so a source whose own
    /// folder has no case yet gets the cases there. If so, this returns that folder, and then the source's.
    pub(crate) fn borrowed_and_own_folder(&self) -> Option<[PathBuf; 2]> {
        let folder = self.folder.as_ref()?;
        let (own, names) = (own_problem_folder(folder)?, folder.names());
        let layout = Layout::new(folder.listing(), &names);
        let borrowed = (self.cases.files.inputs().into_iter())
            .filter_map(|input| layout.folder_with_solution(input))
            .map(|other| folder.path().join(other))
            .find(|other| !own.starts_with(other))?;
        Some([borrowed, own])
    }
}

pub(crate) enum Placement {
    Chosen(Box<ChosenWithCase>),
    /// `test` finds the case only if `--cases` names this path.
    IfNamed(PathBuf),
}

/// It is an error if the case would hide another, would not be run, or would reach another problem.
pub(crate) fn place_case(
    before: &ProgramFolder,
    input: &Path,
    is_helper: impl Fn(&Path) -> bool,
) -> Result<Placement> {
    let (stored, after) = (before.choose().ok(), before.with_case(input));
    let chosen = (after.as_ref().map_err(Clone::clone)).and_then(ProgramFolder::choose);
    if let Some(stored) = stored.as_ref().filter(|old| !old.files.inputs().is_empty()) {
        let chosen = chosen.as_ref().map_err(Clone::clone)?;
        if let Some(hidden) = stored.files.first_input_not_in(&chosen.files) {
            bail!("{} would no longer be run", hidden.display());
        }
    }
    if is_outside(before.path(), input) {
        return Ok(Placement::IfNamed(input.into()));
    }
    let (after, missing) = (after?, "it would not be among the cases");
    let path = Walk::Searched
        .path_to(after.path(), input)
        .context(missing)?;
    if stored.is_none() && chosen.is_err() && is_in_a_problems_subfolder(&after, &path) {
        return Ok(Placement::IfNamed(input.with_file_name("")));
    }
    let chosen = chosen?;
    ensure!(chosen.files.contains(&path), missing);
    // The sources beside this one would get the new folder too.
    if before.path() != after.path()
        && let Some(other) = before.other_source_with_cases()
    {
        bail!("{} would no longer find its cases", other.display());
    }
    if let Some(own) = own_problem_folder(&after)
        && after.listing().cases.inputs() == [&path]
    {
        let later = after.with_case(&own.join("1.in"))?.choose()?;
        let own = own.display();
        ensure!(
            later.files.contains(&path),
            "it would no longer be run once {own} has a case"
        );
    }
    if let Some(other) = other_problem_that_gets(&after, &path, &chosen, is_helper) {
        bail!(
            "{} would get it too, and seems to solve another problem",
            other.display()
        );
    }
    Ok(Placement::Chosen(Box::new(ChosenWithCase {
        cases: chosen,
        path,
        folder: Some(after),
    })))
}

/// Where `test` refuses to choose among several problems, a case beside those of one spoils nothing.
fn is_in_a_problems_subfolder(folder: &ProgramFolder, input: &Path) -> bool {
    let (subfolder, mut inputs) = (input.with_file_name(""), folder.listing().cases.inputs());
    inputs.retain(|other| other.starts_with(&subfolder));
    subfolder != folder.path()
        && inputs.len() > 1
        && Layout::new(folder.listing(), &folder.names()).are_one_problem(&inputs)
}

/// Returns the source's own folder, if that is named like a problem. Its first sample will go there.
fn own_problem_folder(folder: &ProgramFolder) -> Option<PathBuf> {
    let source = folder.source.as_ref().filter(|file| file.is_relative())?;
    let own = source
        .ancestors()
        .skip(1)
        .find(|own| !own.ends_with("src"))?;
    let is_problem = has_folder_letter(own) || folder.names().of(own) == Some(NamedAfter::This);
    is_problem.then(|| folder.path().join(own))
}

fn other_problem_that_gets(
    folder: &ProgramFolder,
    input: &Path,
    chosen: &ChosenCases,
    is_helper: impl Fn(&Path) -> bool,
) -> Option<PathBuf> {
    let (names, top) = (folder.names(), folder.path());
    let own = (folder.source.as_ref()).filter(|_| !folder.has_only_unnamed_cases(input))?;
    let is_other_problem = |other: &&PathBuf| {
        let has_own_cases = chosen.other_sources.contains(&top.join(other));
        (has_own_cases || are_other_problems(own, other)) && !is_helper(other)
    };
    // The rule leaves out cases only for a source that has one, as each will. Nothing else is listed, so
    // the time does not grow with the folder, and no refusal of another case hides the answer.
    let gets_it = |other: &&PathBuf| {
        let mut listing = FolderListing {
            cases: CaseFiles::none(top),
            sources: vec![own.clone(), other.into()],
            ..FolderListing::default()
        };
        let sample = other.with_extension("in");
        listing
            .cases
            .add_case(top.join(sample.file_name().unwrap_or_default()));
        listing.cases.add_case(input.into());
        !choose(&listing, Some(other)).is_ok_and(|theirs| !theirs.files.contains(input))
    };
    let other = names.beside().filter(is_other_problem).find(gets_it)?;
    Some(top.join(other))
}
