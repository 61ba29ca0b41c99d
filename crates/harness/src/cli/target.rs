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
        if !text.contains(path::is_separator)
            && let Some(choice) = ProblemChoice::by_name(&text).map_err(|why| why.to_string())?
        {
            return Ok(Self::Problem(choice));
        }
        Err(if path.is_file() {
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
