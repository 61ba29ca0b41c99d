//! Finds the stored cases on which a reference or a checker can be tried.

use super::{groups::stored_files, options::Options};
use crate::cases::{FileKind, files_named_by};
use crate::search::StoredCase;
use crate::workspace::WorkspaceProblem;

/// Returns the cases with an answer that plain `test` takes. Where that refuses, it returns those that
/// are named after the source, and those beside the `--rules` file.
pub(super) fn with_answers(
    options: &Options,
    problem: Option<&WorkspaceProblem>,
) -> Vec<StoredCase> {
    let files = match stored_files(options, problem) {
        Ok(chosen) => chosen.files.files,
        Err(_) if problem.is_some() => Vec::new(),
        Err(_) => {
            let own = options.program_folder().map(|folder| folder.own_files());
            let beside_rules = (options.rules_file.as_deref())
                .and_then(|file| files_named_by(file.parent()?).ok());
            (own.into_iter().chain(beside_rules))
                .flat_map(|found| found.files)
                .collect()
        }
    };
    let inputs = files
        .into_iter()
        .filter(|file| file.kind == FileKind::Input);
    inputs
        .filter_map(|file| Some((file.path, file.answer?)))
        .collect()
}
