//! Asks the rule what a case that is not saved yet would do, for this source and for those beside it.

use super::listing::FolderListing;
use super::rule::{ChosenCases, choose};
use super::source_names::{NamedAfter, SourceNames};
use super::{folder_signs::has_folder_letter, source_signs::are_other_problems};
use super::{other_problems::Layout, program_folder::ProgramFolder};
use crate::cases::{CaseFiles, Walk, path_below};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// To ask for every source beside this one would take quadratic time.
const MOST_ASKED: usize = 8;

pub(crate) enum Placement {
    /// `test` takes these files, with the case at this path.
    Chosen(CaseFiles, PathBuf, Option<Sharing>),
    /// `test` finds the case only if `--cases` names this path.
    IfNamed(PathBuf),
}

/// Other sources get a case too, or will, although none of them is known to solve another problem.
pub(crate) struct Sharing {
    /// The source whose cases the program is using. Without one, it is any source that is added later.
    pub(crate) lender: Option<PathBuf>,
    /// Whether it helps to name the case after its source. It does not for a generic name like `T.py`.
    pub(crate) ends_if_renamed: bool,
}

/// It is an error if the case would not be run, would hide another, or would reach another problem.
/// `is_helper` tells the generator, the checker and the like, whatever they are named.
pub(crate) fn place_case(
    before: &ProgramFolder,
    input: &Path,
    is_helper: impl Fn(&Path) -> bool,
) -> Result<Placement> {
    let stored = before.choose();
    let stored_inputs = stored
        .as_ref()
        .map_or(Vec::new(), |stored| stored.files.inputs());
    let after = before.with_case(input);
    if !stored_inputs.is_empty() {
        let files = after.as_ref().map_err(Clone::clone)?.choose()?.files.files;
        let kept = HashSet::<&Path>::from_iter(files.iter().map(|file| file.path.as_ref()));
        if let Some(hidden) = stored_inputs.iter().find(|input| !kept.contains(*input)) {
            bail!("{} would no longer be run", hidden.display());
        }
    }
    if is_outside(before.path(), input) {
        return Ok(Placement::IfNamed(input.into()));
    }
    let after = after?;
    let chosen = after.choose();
    let missing = "it would not be among the cases";
    let path = Walk::Searched
        .path_to(after.path(), input)
        .context(missing)?;
    if stored.is_err() && chosen.is_err() && is_in_a_problems_subfolder(&after, &path) {
        return Ok(Placement::IfNamed(input.with_file_name("")));
    }
    let chosen = chosen?;
    ensure!(chosen.files.contains(&path), missing);
    ensure_no_sample_hides_it(&after, &path)?;
    ensure_others_keep_their_cases(before, &after, &path)?;
    let sharing = sharing(&after, &path, &chosen, is_helper)?;
    Ok(Placement::Chosen(chosen.files, path, sharing))
}

/// A place outside both the current folder and `top`, the folder of the cases, is taken as meant.
pub(crate) fn is_outside(top: &Path, input: &Path) -> bool {
    [Path::new(""), top]
        .iter()
        .all(|folder| path_below(folder, input).is_none())
}

/// Where `test` refuses to choose among several problems, a case beside those of one spoils nothing.
fn is_in_a_problems_subfolder(folder: &ProgramFolder, input: &Path) -> bool {
    let (subfolder, mut inputs) = (input.with_file_name(""), folder.listing().cases.inputs());
    inputs.retain(|other| other.starts_with(&subfolder));
    subfolder != folder.path()
        && inputs.len() > 1
        && Layout::new(folder.listing(), &folder.names()).are_one_problem(&inputs)
}

/// If the source's own folder is named like a problem, its first sample will go there.
fn ensure_no_sample_hides_it(folder: &ProgramFolder, input: &Path) -> Result<()> {
    let above_source =
        (folder.source.iter().filter(|file| file.is_relative())).flat_map(|file| file.ancestors());
    if let Some(own) = above_source.skip(1).find(|own| !own.ends_with("src"))
        && (has_folder_letter(own) || folder.names().of(own) == Some(NamedAfter::This))
        && folder.listing().cases.inputs() == [input]
    {
        let own = folder.path().join(own);
        ensure!(
            folder
                .with_case(&own.join("1.in"))?
                .choose()?
                .files
                .contains(input),
            "it would no longer be run once {} has a case",
            own.display()
        );
    }
    Ok(())
}

/// A new case can give the sources beside this one another folder, or make `test` refuse for them.
fn ensure_others_keep_their_cases(
    before: &ProgramFolder,
    after: &ProgramFolder,
    new: &Path,
) -> Result<()> {
    let (names, listing) = (before.names(), before.listing());
    let owners = listing.cases.inputs().into_iter().filter_map(|input| {
        match names.of(listing.below(input))? {
            NamedAfter::Beside(other) => Some((other, input)),
            _ => None,
        }
    });
    let owners = BTreeMap::from_iter(owners);
    for other in sources_to_ask(owners.keys().copied(), &names, listing.below(new)) {
        let input = owners[other];
        let [had, has] = [before, after].map(|folder| {
            let other = folder.source.as_ref()?.with_file_name(other.file_name()?);
            Some(
                choose(folder.listing(), Some(&other))
                    .ok()?
                    .files
                    .contains(input),
            )
        });
        let other = before.path().join(other);
        ensure!(
            has == had || has == Some(true),
            "{} would no longer find its cases",
            other.display()
        );
    }
    Ok(())
}

/// It is an error if another problem gets the case.
fn sharing(
    folder: &ProgramFolder,
    input: &Path,
    chosen: &ChosenCases,
    is_helper: impl Fn(&Path) -> bool,
) -> Result<Option<Sharing>> {
    let (names, listing) = (folder.names(), folder.listing());
    let is_named = |input: &Path| names.of(listing.below(input)).is_some();
    let mut stored = listing.cases.inputs();
    stored.retain(|other| *other != input);
    // With only names like `1.in`, the folder holds one problem.
    let is_one_problem = !stored.is_empty() && !stored.into_iter().any(is_named);
    let Some(own) = names.source.as_ref().filter(|_| !is_one_problem) else {
        return Ok(None);
    };
    let is_other_problem = |other: &&PathBuf| {
        let has_own_cases = chosen.other_sources.contains(&folder.path().join(other));
        (has_own_cases || are_other_problems(own, other)) && !is_helper(other)
    };
    let others = names
        .beside()
        .filter(is_other_problem)
        .map(PathBuf::as_path);
    for other in sources_to_ask(others, &names, listing.below(input)) {
        // The rule leaves out cases only for a source that has one, as each will. The stored cases are not
        // listed, so that no refusal of theirs hides the answer.
        let mut later = FolderListing {
            cases: CaseFiles::none(folder.path()),
            ..listing.clone()
        };
        let sample = other.with_extension("in");
        later
            .cases
            .add_case(folder.path().join(sample.file_name().unwrap_or_default()));
        later.cases.add_case(input.into());
        ensure!(
            choose(&later, Some(other)).is_ok_and(|theirs| !theirs.files.contains(input)),
            "{} would get it too, and seems to solve another problem",
            folder.path().join(other).display()
        );
    }
    let is_kept = is_named(input) && names.keeps_its_cases();
    Ok((!is_kept).then(|| Sharing {
        lender: chosen.borrowed_from.clone(),
        ends_if_renamed: names.keeps_its_cases(),
    }))
}

/// The rule treats most sources alike, so only a few are asked. Those that the new input is named after
/// come first, because a path like `a/b-bug.in` is named after two.
fn sources_to_ask<'a>(
    sources: impl Iterator<Item = &'a Path>,
    names: &SourceNames,
    input: &Path,
) -> impl Iterator<Item = &'a Path> {
    let named = Vec::from_iter(input.iter().filter_map(|part| names.of(part.as_ref())));
    let mut sources = Vec::from_iter(sources);
    sources.sort_by_key(|other| !named.contains(&NamedAfter::Beside(other)));
    sources.into_iter().take(MOST_ASKED)
}
