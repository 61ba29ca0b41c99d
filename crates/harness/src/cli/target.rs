//! The first argument of `test` and `stress`, which names a problem or a source file.

use crate::{build::is_source, workspace::WorkspaceProblem};
use std::path::PathBuf;

#[derive(Clone)]
pub(super) enum Target {
    Problem(WorkspaceProblem),
    Source(PathBuf),
}

impl Target {
    /// An exact name wins over a path, and a path wins over the start of a name.
    pub(super) fn find(path: PathBuf) -> Result<Self, String> {
        let text = path.to_string_lossy();
        if text.is_empty() {
            return Err("the name is empty".into());
        }
        if let Some(problem) =
            WorkspaceProblem::named(&text).or_else(|| WorkspaceProblem::at(&path))
        {
            return Ok(Self::Problem(problem));
        }
        if is_source(&path) {
            return Ok(Self::Source(path));
        }
        match &WorkspaceProblem::matching(&text)[..] {
            [problem] => Ok(Self::Problem(problem.clone())),
            [] if path.is_file() => Err(
                "this is not a Rust, C, C++, Java or Python source file; give `-- COMMAND` instead"
                    .into(),
            ),
            [] if path.is_dir() => Err(
                "this folder is not a problem's crate; for a folder of cases, give --cases".into(),
            ),
            [] => Err(format!(
                "there is no such problem or file; the problems are {}",
                names(&WorkspaceProblem::all())
            )),
            several => Err(format!(
                "it is ambiguous; the candidates are {}",
                names(several)
            )),
        }
    }
}

fn names(problems: &[WorkspaceProblem]) -> String {
    Vec::from_iter(problems.iter().map(|problem| &problem.name[..])).join(", ")
}
