//! The first argument of `test` and `stress`, which names a problem or a source file.

use crate::build::is_source;
use crate::workspace::{ProblemChoice, WorkspaceProblem};
use std::path::{self, PathBuf};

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
        let chosen = match text.contains(path::is_separator) {
            true => Err(Vec::new()),
            false => ProblemChoice::by_name(&text),
        };
        chosen.map(Self::Problem).map_err(|candidates| match &candidates[..] {
            [] if path.is_file() => "this is not a Rust, C, C++, Java or Python source file; give `-- COMMAND` instead".into(),
            [] if path.is_dir() => "this folder is not a problem's crate; for a folder of cases, give --cases".into(),
            [] => format!(
                "there is no such problem or file; the problems are {}",
                names(&WorkspaceProblem::all())
            ),
            several => format!(
                "it is ambiguous, and no main.rs was clearly saved last; the candidates are {}",
                names(several)
            ),
        })
    }
}

fn names(problems: &[WorkspaceProblem]) -> String {
    Vec::from_iter(problems.iter().map(|problem| &problem.name[..])).join(", ")
}
