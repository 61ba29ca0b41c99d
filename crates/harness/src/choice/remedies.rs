//! Builds what a message tells the user to do, so that a program gets its own cases.

use super::objection::Objection;
use crate::cases::{Refusal, cases_option, files_for_option, shown};
use std::path::Path;

/// Words an objection to the cases in `top`, the folder of the program with this source.
pub(super) fn refusal(objection: Objection, top: &Path, own: Option<&Path>) -> Refusal {
    let or_run_all =
        || working_option(top).map_or(String::new(), |all| format!(", or {all} to run all"));
    let option_for = |folder, input| working_option(folder).unwrap_or_else(|| cases_option(input));
    let (reason, remedy) = match &objection {
        Objection::OutsideData { input, package } => (
            format!(
                "{} lies in an ICPC package but outside its data",
                input.display()
            ),
            format!(
                "move it into {}, or give {}",
                package.join("data").join("secret").display(),
                option_for(package, input)
            ),
        ),
        Objection::OtherSource {
            input,
            source,
            is_beside,
        } => {
            let add_one = own.filter(|_| *is_beside).map(|own| {
                format!(
                    "if this source has no case yet, {}; or else ",
                    add_own_case(top, own)
                )
            });
            (
                format!(
                    "{} is named after {}, so it seems to belong to another problem",
                    input.display(),
                    source.display()
                ),
                format!(
                    "{}give --cases with this program's cases{}",
                    add_one.unwrap_or_default(),
                    or_run_all()
                ),
            )
        }
        Objection::OnlyScratch { input } => (
            format!("{} may be a case or a scratch file", input.display()),
            format!(
                "put a number in its folder's name, move it away, or give {}",
                cases_option(input)
            ),
        ),
        Objection::SeveralProblems {
            folder,
            input,
            second,
        } => (
            format!(
                "the cases seem to belong to several problems, such as {} and {}",
                shown(folder),
                shown(second)
            ),
            format!(
                "give one, as in {}{}",
                option_for(folder, input),
                or_run_all()
            ),
        ),
        Objection::OtherProblem { folder, input } => (
            format!("{} seems to be another problem", shown(folder)),
            format!(
                "if its cases are for this program, give {}",
                option_for(folder, input)
            ),
        ),
    };
    Refusal { reason, remedy }
}

/// Returns the option for a folder, if that finds any case. It may find fewer than the search for a
/// program's cases, because it always passes over folders such as `valid_output`.
pub(super) fn working_option(folder: &Path) -> Option<String> {
    let files = files_for_option(&Path::new(".").join(folder), None).ok()?;
    (!files.inputs().is_empty()).then(|| cases_option(folder))
}

/// `folder` is the program's folder. The answer is an `.ans`, because compilers overwrite `a.out`.
pub(crate) fn add_own_case(folder: &Path, source: &Path) -> String {
    let stem = folder.join(source.file_stem().unwrap_or_default());
    let stem = stem.display();
    format!("add a case that is named after it, such as {stem}.in with {stem}.ans")
}
