//! Makes cases of the files that were found, and reports those that cannot be used.

use super::files::{CaseFile, CaseFiles, FileKind};
use super::path::{CasePath, Side};
use super::text::Text;
use super::{
    location::shown,
    named::files_at,
    refusal::{Refusal, cases_option},
};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// Returns the cases under a folder in natural order, or the case of one input file. It is an error
/// if there are none.
pub fn find_cases(path: &Path) -> Result<Vec<Case>> {
    let paired = |case: FoundCase| {
        Some(Case {
            name: case.name,
            input: case.input,
            answer: case.answer?,
        })
    };
    let cases = discover(&files_at(path)?, |_| Ok(true))?.cases;
    Ok(cases.into_iter().filter_map(paired).collect())
}

/// A case that may have no answer file.
pub(crate) struct FoundCase {
    pub(crate) name: String,
    pub(crate) input: PathBuf,
    pub(crate) answer: Option<PathBuf>,
}

impl FoundCase {
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.answer.iter().chain([&self.input])
    }
}

pub(crate) struct Discovery {
    pub(crate) cases: Vec<FoundCase>,
    /// There is one note for each file that is named like part of a case but is not used.
    pub(crate) notes: Vec<String>,
    /// There is one warning for each broken link that may have led to cases.
    pub(crate) warnings: Vec<String>,
}

/// `needs_answer` is asked about each input without an answer file. If it returns true, that input
/// is an error or a note.
pub(crate) fn discover(
    found: &CaseFiles,
    mut needs_answer: impl FnMut(&Path) -> Result<bool>,
) -> Result<Discovery> {
    let used = found
        .of_kind(FileKind::Input)
        .filter_map(|file| file.answer.as_ref());
    let used = HashSet::<_>::from_iter(used);
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for CaseFile { path, kind, answer } in &found.files {
        let name = path.display();
        let ignored = |why: &str| format!("{name} is ignored, because {why}");
        match (*kind, answer) {
            (FileKind::Input | FileKind::PossibleInput, _)
                if answer.is_some() || !needs_answer(path)? =>
            {
                let below = path.strip_prefix(&found.path).unwrap_or(path);
                cases.push(FoundCase {
                    name: CasePath::new(below.into()).title(),
                    input: path.clone(),
                    answer: answer.clone(),
                });
            }
            (FileKind::Input, _) => bail!(no_answer(path)),
            (FileKind::LoneAnswer, _) => bail!(Refusal {
                reason: format!(
                    "{name} has no input file (.in); add one, or move it out of {}",
                    shown(&found.top)
                ),
                remedy: "or else name the cases with --cases".into(),
            }),
            (FileKind::Scratch, _) => notes.push(ignored(&format!(
                "it looks like a scratch file; if it is a real case, give only {}",
                cases_option(path)
            ))),
            (FileKind::NotData, _) => notes.push(ignored("its extension is not one for test data")),
            (FileKind::PossibleInput | FileKind::Stray, _) => {
                notes.push(ignored("it has no matching input or answer file"))
            }
            (FileKind::SecondAnswer { is_tie }, Some(best))
                if used.contains(best) && !Text::Answer(best).equals(Text::Answer(path))? =>
            {
                let best = best.display();
                ensure!(!is_tie, "{best} and {name} disagree; remove the wrong one");
                notes.push(format!(
                    "{name} differs from {best}, which is used as the answer"
                ));
            }
            (FileKind::SecondAnswer { .. } | FileKind::LoneScratch, _) => {}
        }
    }
    let broken = |link: &PathBuf| format!("{} is a broken link", link.display());
    if cases.is_empty() {
        let no_cases = || format!("no cases in {}", shown(&found.path));
        let advice = match needs_answer(&found.path.join("X.in")).with_context(no_cases)? {
            true => "add X.in and X.ans, or name other cases with --cases",
            false => "add inputs such as 1.in; no .out is needed",
        };
        let why = found
            .broken_links
            .first()
            .map(broken)
            .or_else(|| lone_input_remedy(found))
            .or(notes.into_iter().next());
        bail!("{}: {}", no_cases(), why.as_deref().unwrap_or(advice));
    }
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    let warning = |link| broken(link) + ", so cases may be missing";
    let warnings = found.broken_links.iter().map(warning).collect();
    Ok(Discovery {
        cases,
        notes,
        warnings,
    })
}

/// Returns the options that run an input such as `in1.txt`, unless there is a complete pair to offer.
fn lone_input_remedy(found: &CaseFiles) -> Option<String> {
    let kinds = [
        FileKind::Scratch,
        FileKind::PossibleInput,
        FileKind::LoneScratch,
    ];
    let nearest = |kind| {
        found
            .of_kind(kind)
            .min_by_key(|file| file.path.iter().count())
    };
    let input = &kinds
        .into_iter()
        .find_map(nearest)
        .filter(|file| file.answer.is_none())?
        .path;
    Some(format!(
        "{} has no answer file; to see the program's output for it, give only {} --run-unanswered",
        input.display(),
        cases_option(input)
    ))
}

fn no_answer(input: &Path) -> String {
    let name = input.display();
    // Compilers overwrite `a.out`.
    let answer = match input.extension().is_some_and(|extension| extension == "in") {
        true => input.with_extension("ans").display().to_string(),
        false => "one".into(),
    };
    match CasePath::new(input.into()).has(Side::Input) {
        true => format!(
            "{name} has no answer file; add {answer}, or give --reference or --run-unanswered"
        ),
        false => format!(
            "{name} is not an input file, such as X.in or in/X.txt; to run it without an answer, give --reference or --run-unanswered"
        ),
    }
}
