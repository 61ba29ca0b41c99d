//! The first argument of `test` and `stress`, which names a problem or a source file.

use crate::workspace::{ProblemChoice, WorkspaceProblem};
use crate::{build::is_source, cases::Listing, process::shell_word};
use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

#[derive(Clone)]
pub(super) enum Target {
    Problem(ProblemChoice),
    Source(PathBuf),
}

impl Target {
    /// An exact name wins over a path, and a path wins over the start of a name.
    pub(super) fn find(path: PathBuf) -> Result<Self, String> {
        let text = path.to_string_lossy();
        if text.is_empty() {
            return Err("the name is empty".into());
        }
        if WorkspaceProblem::named(&text).is_none() {
            if let Some(problem) = WorkspaceProblem::at(&path) {
                return Ok(Self::Problem(ProblemChoice::by_path(problem)));
            }
            if is_source(&path) {
                return Ok(Self::Source(path));
            }
        }
        if !text.contains(path::is_separator)
            && let Some(choice) = ProblemChoice::by_name(&text).map_err(|why| why.to_string())?
        {
            return Ok(Self::Problem(choice));
        }
        Err(if let Some(remedy) = source_remedy(&path) {
            format!("this is not a problem or a source file; {remedy}")
        } else if path.is_file() {
            "this is not a Rust, C, C++, Java or Python source file; give `-- COMMAND` instead"
                .into()
        } else if path.is_dir() {
            "this folder is not a problem's crate; for a folder of cases, give --cases".into()
        } else {
            let names = Vec::from_iter(
                WorkspaceProblem::all()
                    .into_iter()
                    .map(|problem| problem.name),
            );
            format!(
                "there is no such problem or file; the problems are {}",
                names.join(", ")
            )
        })
    }
}

/// Names the source files that are `path` with an extension, as `A.cpp` is for `A` and for `a`.
pub(super) fn source_remedy(path: &Path) -> Option<String> {
    let (folder, name) = (path.parent()?, path.file_name()?);
    let has_name = |file: &PathBuf| {
        file.file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case(name))
    };
    let files = Listing::shallow(folder).files.into_iter().filter(has_name);
    let sources = BTreeSet::from_iter(
        files
            .map(|file| folder.join(file))
            .filter(|file| is_source(file)),
    );
    let words = sources.iter().map(|file| shell_word(file.as_os_str()));
    let names = words.reduce(|a, b| format!("{a} or {b}"))?;
    Some(format!("for a file, give its whole name: {names}"))
}
