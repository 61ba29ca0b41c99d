//! Guesses whether the cases in a program's folder all belong to its problem. A guess here only
//! chooses between running them and refusing. It never leaves a case out.

use super::cases_option::{cases_option, working_option};
use super::catalog::WorkspaceProblem;
use super::packages::Packages;
use super::source_names::{NamedAfter, SourceNames, is_group_name, is_number, stem_words};
use crate::cases::{CaseFiles, FileKind, Listing, shown, words};
use crate::settings::{has_rules, is_rules_file};
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

/// What a subfolder seems to be, from the least like a problem to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subfolder {
    Group,
    /// It lies where a problem would, but only its name could tell.
    Unknown,
    Problem,
}

/// The paths in the sets are relative to `top`.
pub(super) struct Layout<'a> {
    top: &'a Path,
    names: &'a SourceNames,
    has_gone_up: bool,
    with_solution: HashSet<&'a Path>,
    with_rules: HashSet<&'a Path>,
    packages: &'a Packages<'a>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(
        listing: &'a Listing,
        names: &'a SourceNames,
        packages: &'a Packages,
        has_gone_up: bool,
    ) -> Self {
        let top = &listing.folder;
        let rules_files = listing.files.iter().filter(|file| is_rules_file(file));
        let with_rules = HashSet::from_iter(rules_files.filter_map(|file| file.parent()));
        let with_solution = (names.solutions.iter().filter_map(|file| file.parent()))
            .filter_map(|folder| folder.ancestors().find(|above| !above.ends_with("src")));
        Self {
            top,
            names,
            has_gone_up,
            with_solution: with_solution.collect(),
            packages,
            with_rules,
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
        let or_all = || {
            working_option(self.top).map_or(String::new(), |all| format!(", or {all} to run all"))
        };
        let option_for = |folder: &Path| {
            let folder = self.top.join(folder);
            let first = inputs.iter().find(|input| input.starts_with(&folder));
            working_option(&folder)
                .unwrap_or_else(|| cases_option(first.map_or(&folder, |input| input)))
        };
        if let Some((input, other)) = self.case_of_another_source(&inputs) {
            bail!(
                "{} is named after {}, so it seems to belong to another problem; give --cases with this program's cases{}",
                input.display(),
                self.top.join(other).display(),
                or_all()
            );
        }
        self.ensure_no_folder_is_only_scratch(files)?;
        let mut problems = Vec::from_iter(self.problems_of(&inputs));
        problems.sort_by_key(|(folder, kind)| (!self.is_own(folder), *kind == Subfolder::Group));
        // Loose cases may go with one folder, unless that is plainly a problem by itself.
        if let [(folder, kind), (_, Subfolder::Group)] = problems[..]
            && (kind == Subfolder::Unknown || self.is_own(folder))
        {
            problems.pop();
        }
        match problems[..] {
            [(first, _), (second, _), ..] => bail!(
                "the cases seem to belong to several problems, such as {} and {}; give one, as in {}{}",
                shown(&self.top.join(first)),
                shown(&self.top.join(second)),
                option_for(first),
                or_all()
            ),
            [(folder, kind)] if kind != Subfolder::Group && self.is_another(folder) => bail!(
                "{} seems to be another problem; if its cases are for this program, give {}",
                self.top.join(folder).display(),
                option_for(folder)
            ),
            _ => Ok(()),
        }
    }

    /// Returns an input that seems to be for another source, and that source. Cases that are all named
    /// after one source beside this one are usually for both, as `paint.in` is for `editorial.py`.
    fn case_of_another_source<'b>(&self, inputs: &[&'b Path]) -> Option<(&'b Path, &'a Path)> {
        let is_in_contest = (self.names.source.as_deref()).is_some_and(has_letter_in_name);
        let mut first_beside = None;
        inputs
            .iter()
            .find_map(|&input| match self.named_after(input)? {
                NamedAfter::This => None,
                NamedAfter::Nearby(other) => Some((input, other)),
                NamedAfter::Beside(other) => {
                    let is_second = *first_beside.get_or_insert(other) != other;
                    (is_in_contest || is_second).then_some((input, other))
                }
            })
    }

    /// An `input.txt` that has a folder to itself may well be meant as a case.
    fn ensure_no_folder_is_only_scratch(&self, files: &CaseFiles) -> Result<()> {
        let folders = files.inputs().into_iter().filter_map(Path::parent);
        let used = HashSet::<_>::from_iter(folders.chain([self.top]));
        for file in files.of_kind(FileKind::Scratch) {
            let folder = file.path.parent().unwrap_or(self.top);
            ensure!(
                used.contains(folder)
                    || folder.ends_with("src")
                    || self.with_solution.contains(self.below(folder)),
                "{} may be a case or a scratch file; put a number in its folder's name, move it away, or give {}",
                file.path.display(),
                cases_option(&file.path)
            );
        }
        Ok(())
    }

    /// Returns each input's outermost folder of those that are most like a problem. Inputs that have
    /// only groups above them belong to the top folder.
    fn problems_of<'b>(&self, inputs: &[&'b Path]) -> BTreeSet<(&'b Path, Subfolder)> {
        let folders_of = |input: &'b Path| {
            let inner = self.packages.of(input).or(self.below(input).parent());
            let folders = inner.into_iter().flat_map(Path::ancestors);
            folders.filter(|folder| folder.parent().is_some())
        };
        let folders = HashSet::<_>::from_iter(inputs.iter().flat_map(|input| folders_of(input)));
        let own = folders.iter().filter(|folder| self.is_own(folder));
        let above_own = HashSet::from_iter(own.filter_map(|folder| folder.parent()));
        let kinds = folders
            .iter()
            .map(|&folder| (folder, self.kind(folder, &above_own)));
        let kinds = HashMap::<_, _>::from_iter(kinds);
        let problem = |input: &&'b Path| {
            let folders = folders_of(input).map(|folder| (folder, kinds[folder]));
            let likeliest = folders.max_by_key(|(_, kind)| *kind);
            likeliest
                .filter(|(_, kind)| *kind != Subfolder::Group)
                .unwrap_or((Path::new(""), Subfolder::Group))
        };
        inputs.iter().map(problem).collect()
    }

    /// `above_own` holds the parents of the folders that are named after this source.
    fn kind(&self, folder: &Path, above_own: &HashSet<&Path>) -> Subfolder {
        let (name, parent) = (folder_words(folder), folder.parent().unwrap_or(folder));
        // Below a problem's rules, a `judge.toml` only changes them for a group.
        let may_be_contest = !has_rules(self.top);
        if parent.ends_with("testdata") && WorkspaceProblem::at(&self.top.join(folder)).is_some() {
            Subfolder::Problem
        } else if is_group_name(&name) {
            Subfolder::Group
        } else if has_problem_letter(&name)
            || self.with_solution.contains(folder)
            || self.packages.contains(folder)
            || self.with_rules.contains(folder) && may_be_contest
        {
            Subfolder::Problem
        } else if above_own.contains(parent)
            || parent == Path::new("") && may_be_contest && !name.iter().all(is_number)
        {
            Subfolder::Unknown
        } else {
            Subfolder::Group
        }
    }

    fn is_own(&self, folder: &Path) -> bool {
        let name = folder.file_name().unwrap_or_default();
        self.names.of(name.as_ref()) == Some(NamedAfter::This)
    }

    /// Whether the only problem's folder seems not to be for this source.
    fn is_another(&self, folder: &Path) -> bool {
        self.names.source.as_ref().is_some_and(|source| {
            let have_letters = has_problem_letter(&folder_words(folder))
                && has_problem_letter(&stem_words(source));
            self.with_solution.contains(folder)
                || !self.is_own(folder) && (have_letters || self.has_gone_up)
        })
    }
}

/// Whether the name is like `A`, `c1`, `b-lakes` or `problem_d`.
fn has_problem_letter(words: &[String]) -> bool {
    let first = words
        .iter()
        .find(|word| !["problem", "task"].contains(&word.as_str()));
    first.is_some_and(|word| word.len() == 1 && !is_number(word))
}

/// A source's letter may also follow a contest's number or end the name, as in `1878B1` or `sol_b`.
fn has_letter_in_name(source: &Path) -> bool {
    let words = stem_words(source);
    let is_start = |at: usize| at == 0 || is_number(&words[at - 1]) || at + 1 == words.len();
    (0..words.len()).any(|at| is_start(at) && has_problem_letter(&words[at..]))
}

fn folder_words(folder: &Path) -> Vec<String> {
    words(folder.file_name().unwrap_or_default())
}
