//! Says what the judge chose where the command did not say.

use super::{notices::Notices, table::shortened, visible::visible};
use crate::cases::{cases_option, real, shown};
use crate::choice::{ChosenCases, add_own_case};
use crate::workspace::ProblemChoice;
use std::path::{Path, PathBuf};

pub(crate) fn chosen_problem(choice: &ProblemChoice, notices: &mut Notices) {
    let name = &choice.problem.name;
    if let Some(text) = &choice.short_name {
        notices.note(format!("`{text}` is the problem {name}"));
    }
    if !choice.saved_later.is_empty() {
        let later = shortened(choice.saved_later.clone()).join(", ");
        notices.note(format!("this is {name}, but you saved {later} later"));
    }
}

/// Returns the end of a summary line, which names the problem that a short name chose.
pub(crate) fn problem_suffix(choice: Option<&ProblemChoice>) -> String {
    let chosen = choice.filter(|choice| choice.short_name.is_some());
    chosen.map_or(String::new(), |choice| {
        format!(" (problem {})", visible(&choice.problem.name))
    })
}

pub(crate) fn chosen_cases(chosen: &ChosenCases, source: Option<&Path>, notices: &mut Notices) {
    let (folder, all) = (&chosen.files.path, cases_option(&chosen.files.top));
    if real(folder).ok() != real("".as_ref()).ok() {
        notices.note(format!("using the folder {}", folder.display()));
    }
    if chosen.left_out > 0 {
        let sources = listed(&chosen.other_sources);
        notices.note(format!(
            "left out the cases that are named after {sources}; {all} takes all"
        ));
    }
    if let (Some(input), Some(other)) = (chosen.shared.first(), chosen.other_sources.first()) {
        notices.note(format!(
            "every source here gets {}; if a case is for one problem only, name its files after that source, as in {}-{}",
            listed(&chosen.shared),
            other.file_stem().unwrap_or_default().display(),
            input.file_name().unwrap_or_default().display()
        ));
    }
    if let (Some(other), Some(source)) = (&chosen.borrowed_from, source) {
        notices.note(format!(
            "using the cases that are named after {}; if {} solves another problem, {}",
            other.display(),
            source.display(),
            add_own_case(&chosen.files.top, source)
        ));
    }
}

pub(crate) fn unwatched_note<'a>(folders: impl IntoIterator<Item = &'a PathBuf>) -> Option<String> {
    let folders = Vec::from_iter(folders);
    let first = shown(folders.first()?);
    let more = match folders.len() {
        1 => String::new(),
        2 => " and 1 more folder".into(),
        count => format!(" and {} more folders", count - 1),
    };
    Some(format!(
        "there are too many files, so the cases in {first}{more} are not watched for changes"
    ))
}

fn listed<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> String {
    let names = files.into_iter().map(|file| file.display().to_string());
    shortened(names.collect()).join(", ")
}
