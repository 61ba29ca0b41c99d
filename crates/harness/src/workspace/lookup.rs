//! Finds the problem that a name, or the start of one, stands for.

use super::{added_time, catalog::WorkspaceProblem, names};
use crate::problems::checkout_root;
use anyhow::{Result, bail, ensure};
use std::time::Duration;

/// Files that were saved within this time count as saved together, as by a clone.
const SAME_MOMENT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct ProblemChoice {
    pub(crate) problem: WorkspaceProblem,
    /// The text that the user gave, unless it was a path or could only be this exact name.
    pub(crate) short_name: Option<String>,
    /// Other problems that the text could mean, and whose `main.rs` was saved later.
    pub(crate) saved_later: Vec<String>,
}

impl ProblemChoice {
    pub(crate) fn by_path(problem: WorkspaceProblem) -> Self {
        Self {
            problem,
            short_name: None,
            saved_later: Vec::new(),
        }
    }

    /// Of several candidates, this takes the one that was saved last. Git and rustfmt save files
    /// too, so it is an error if another one was added later.
    pub(crate) fn by_name(text: &str) -> Result<Option<Self>> {
        let all = WorkspaceProblem::all();
        let candidates = candidates(text, &all);
        let list = Vec::from_iter(candidates.iter().map(|problem| &problem.name[..])).join(", ");
        let is_last = |problem: &&WorkspaceProblem| {
            let mut others = candidates.iter().filter(|other| other.name != problem.name);
            others.all(|other| is_saved_later(problem, other))
        };
        let problem = match candidates.iter().find(is_last) {
            Some(problem) => problem.clone(),
            None if candidates.is_empty() => return Ok(None),
            None => bail!(
                "it is ambiguous, and no main.rs was clearly saved last; the candidates are {list}"
            ),
        };
        let added = |problem: &WorkspaceProblem| added_time::read(&problem.crate_folder()?);
        for other in candidates.iter().filter(|other| other.name != problem.name) {
            ensure!(
                added(other)? <= added(&problem)?,
                "it is ambiguous, because {} was saved last but {} was added later; the candidates are {list}",
                problem.name,
                other.name
            );
        }
        let later = all.into_iter().filter(|other| {
            (names::rest_after(&other.name, text).is_some()
                || names::is_numbered_twin(&other.name, &problem.name))
                && is_saved_later(other, &problem)
        });
        Ok(Some(Self {
            saved_later: later.map(|other| other.name).collect(),
            short_name: (text != problem.name || candidates.len() > 1).then(|| text.into()),
            problem,
        }))
    }
}

/// Tries the exact name, the name that `new` makes of the text, whole first words, and any start.
fn candidates(text: &str, all: &[WorkspaceProblem]) -> Vec<WorkspaceProblem> {
    // `new` would drop the dash of `a-`, but here it stands for the start of `a-best-pair`.
    let made = || match text.ends_with(names::SEPARATORS) {
        true => None,
        false => names::for_crate(&checkout_root().unwrap_or_default(), text)
            .unwrap_or(names::valid(text)),
    };
    let named = WorkspaceProblem::named(text).or_else(|| WorkspaceProblem::named(&made()?));
    let text = match &named {
        Some(problem) if names::is_letter(&problem.name) => &problem.name,
        Some(problem) => return vec![problem.clone()],
        None => text,
    };
    let with_rest = |is_wanted: &dyn Fn(String) -> bool| {
        let is_match = |problem: &&WorkspaceProblem| {
            names::rest_after(&problem.name, text).is_some_and(is_wanted)
        };
        Vec::from_iter(all.iter().filter(is_match).cloned())
    };
    let by_words = with_rest(&|rest| {
        let word_end = rest.split(names::SEPARATORS).next().unwrap_or_default();
        // `d` also means `d1-robots`, but `g` does not mean `g2048`.
        word_end.is_empty() || names::is_letter(&(text.to_lowercase() + word_end))
    });
    match by_words.is_empty() {
        true => with_rest(&|_| true),
        false => by_words,
    }
}

fn is_saved_later(problem: &WorkspaceProblem, other: &WorkspaceProblem) -> bool {
    let saved =
        |problem: &WorkspaceProblem| problem.source().ok()?.metadata().ok()?.modified().ok();
    match (saved(problem), saved(other)) {
        (Some(one), Some(other)) => one.duration_since(other).is_ok_and(|gap| gap > SAME_MOMENT),
        _ => false,
    }
}
