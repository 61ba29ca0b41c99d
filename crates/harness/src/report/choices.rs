//! Says what the judge chose where the command did not say.

use super::{notices::Notices, table::shortened};
use crate::workspace::{CaseFolder, ProblemChoice};
use std::collections::BTreeSet;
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

pub(crate) fn chosen_folder(folder: &CaseFolder, notices: &mut Notices) {
    if folder.path != Path::new(".") {
        notices.note(format!("using the folder {}", folder.path.display()));
    }
}

pub(crate) fn other_problems(folder: &CaseFolder, notices: &mut Notices) {
    let others = &folder.others;
    let take_all = format!("--cases {} takes all", folder.path.display());
    if !others.folders.is_empty() {
        let folders = list(&others.folders);
        notices.note(format!(
            "left out the folders that look like other problems: {folders}; {take_all}"
        ));
    }
    match (list(&others.sources), others.are_named_left_out) {
        (sources, _) if sources.is_empty() => {}
        (sources, true) => notices.note(format!(
            "left out the cases that are named after {sources}; {take_all}"
        )),
        (sources, false) => notices.warn(format!(
            "some cases are named after {sources} and none after this source, so they may be for another problem"
        )),
    }
}

/// For `stress`, which takes only the rules of the cases.
pub(crate) fn other_problems_rules(folder: &CaseFolder, notices: &mut Notices) {
    if !folder.others.folders.is_empty() {
        let folders = list(&folder.others.folders);
        notices.note(format!(
            "no rules are taken from the folders that look like other problems: {folders}"
        ));
    }
}

fn list(paths: &BTreeSet<PathBuf>) -> String {
    let names = paths.iter().map(|path| path.display().to_string());
    shortened(names.collect()).join(", ")
}
