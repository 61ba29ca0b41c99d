//! Tells the cases of other problems from a program's own, where they share a folder.

use super::catalog::WorkspaceProblem;
use crate::build::is_source;
use crate::cases::{CaseFile, is_keyword, words};
use crate::settings::{cases_at, has_rules};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// A name that has only such words, or their plurals, and numbers, is that of a group of cases.
const GROUP_WORDS: [&str; 12] = [
    "case", "data", "example", "group", "hidden", "pretest", "sample", "secret", "subtask", "test",
    "testcase", "testdata",
];

/// A source with a word that starts so is a helper, such as a generator, and not a solution.
const HELPER_WORDS: [&str; 8] = [
    "brute", "check", "gen", "interact", "make", "ref", "valid", "verif",
];

#[derive(Default)]
pub(crate) struct OtherProblems {
    /// Every input and answer that is left out.
    pub(crate) files: HashSet<PathBuf>,
    /// The subfolders that are left out.
    pub(crate) folders: BTreeSet<PathBuf>,
    /// The other sources that some cases are named after.
    pub(crate) sources: BTreeSet<PathBuf>,
    /// Those cases are left out only if others are named after the program's own source.
    pub(crate) are_named_left_out: bool,
}

impl OtherProblems {
    /// `files` are the case files under `folder`. All cases of a package are its own.
    pub(super) fn find(folder: &Path, files: &[CaseFile], source: Option<&Path>) -> Self {
        let mut others = Self::default();
        if cases_at(folder) != folder {
            return others;
        }
        others.leave_out_subfolders(folder, files, source);
        if let Some(source) = source {
            others.leave_out_by_name(folder, files, source);
        }
        others
    }

    fn leave_out_subfolders(&mut self, top: &Path, files: &[CaseFile], source: Option<&Path>) {
        let holds_source =
            |folder: &Path| source.is_some_and(|source| source.starts_with(without_dot(folder)));
        let inputs = files.iter().filter(|file| file.is_input);
        let parents = inputs.filter_map(|file| file.path.parent());
        let subfolders = BTreeSet::from_iter(parents.filter(|&parent| parent != top));
        // Below a problem's rules, or in the only subfolder, a `judge.toml` is usually for a group.
        let groups_have_rules = has_rules(top) || subfolders.len() == 1;
        let name = source.map(stem_words).unwrap_or_default();
        let is_other = |folder: &Path| {
            let may_be_group =
                groups_have_rules && !has_problem_letter(folder) && cases_at(folder) == folder;
            let has_name = is_named_after(&[folder_words(folder)], &name);
            !holds_source(folder) && is_other_problem(folder, may_be_group || has_name)
        };
        let mut known = BTreeMap::new();
        for file in files {
            let folders = file.path.ancestors().skip(1);
            let others = folders
                .take_while(|&above| above != top)
                .filter(|&folder| *known.entry(folder).or_insert_with(|| is_other(folder)));
            if let Some(outermost) = others.last() {
                self.files.insert(file.path.clone());
                self.folders
                    .extend(file.is_input.then(|| without_dot(outermost).into()));
            }
        }
    }

    fn leave_out_by_name(&mut self, top: &Path, files: &[CaseFile], source: &Path) {
        let (beside, name) = (source.parent().unwrap_or(source), stem_words(source));
        // `a_slow.py` is a solution to the same problem as `a.cpp`.
        let (same, others): (Vec<_>, Vec<_>) = solutions_in(beside)
            .into_iter()
            .map(|file| (stem_words(&file), file))
            .partition(|(other, _)| name.starts_with(other));
        let mut named = Vec::new();
        for file in files.iter().filter(|file| !self.files.contains(&file.path)) {
            let path = without_dot(&file.path);
            let below = path.strip_prefix(beside).or(path.strip_prefix(top));
            let parts = Vec::from_iter(below.unwrap_or(path).iter().map(words));
            let has_name = |(name, _): &&(Vec<String>, PathBuf)| is_named_after(&parts, name);
            if is_named_after(&parts, &name) || same.iter().any(|other| has_name(&other)) {
                self.are_named_left_out |= file.is_input;
            } else if let Some((_, other)) = others.iter().find(has_name) {
                named.push(file.path.clone());
                self.sources.extend(file.is_input.then(|| other.clone()));
            }
        }
        if self.are_named_left_out {
            self.files.extend(named);
        }
    }
}

/// Whether a subfolder is plainly a problem of its own. `may_have_rules` says that a `judge.toml`
/// alone does not show that.
pub(super) fn is_other_problem(folder: &Path, may_have_rules: bool) -> bool {
    if WorkspaceProblem::at(folder).is_some() {
        return true;
    }
    let has_solution = |folder: &Path| !solutions_in(folder).is_empty();
    !is_group_name(&folder_words(folder))
        && (has_rules(folder) && !may_have_rules
            || has_solution(folder)
            || has_solution(&folder.join("src")))
}

/// Whether the folder is named like `A`, `c1` or `b-lakes`.
pub(super) fn has_problem_letter(folder: &Path) -> bool {
    let words = folder_words(folder);
    (words.first()).is_some_and(|word| word.len() == 1 && !is_number(word))
}

fn solutions_in(folder: &Path) -> BTreeSet<PathBuf> {
    let is_helper = |word: &String| HELPER_WORDS.iter().any(|start| word.starts_with(start));
    let entries = Path::new(".").join(folder).read_dir();
    let files = entries.into_iter().flatten().flatten();
    files
        .map(|entry| folder.join(entry.file_name()))
        .filter(|file| is_source(file) && !stem_words(file).iter().any(is_helper))
        .collect()
}

/// Removes the `./` from the start of a path.
pub(crate) fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}

/// Whether a part of a case's path starts with `name`, as `a1.in`, `input_a.txt` and `a/1.in` start
/// with `a`. In `sample-2.in`, the number only counts the cases.
fn is_named_after(parts: &[Vec<String>], name: &[String]) -> bool {
    let Some(first) = name.first() else {
        return false;
    };
    parts.iter().any(|part| {
        let fillers = part.iter().take_while(|word| is_filler(word)).count();
        part[fillers..].starts_with(name) && !(fillers > 0 && is_number(first))
    })
}

fn is_group_name(words: &[String]) -> bool {
    words.iter().any(|word| is_filler(word))
        && words.iter().all(|word| is_filler(word) || is_number(word))
}

/// Whether a word could be in the name of any problem's cases.
fn is_filler(word: &str) -> bool {
    is_keyword(word) || GROUP_WORDS.contains(&word.strip_suffix('s').unwrap_or(word))
}

fn is_number(word: &str) -> bool {
    word.starts_with(char::is_numeric)
}

fn folder_words(folder: &Path) -> Vec<String> {
    words(folder.file_name().unwrap_or_default())
}

fn stem_words(file: &Path) -> Vec<String> {
    words(file.file_stem().unwrap_or_default())
}
