//! Finds the `java` that belongs to a `javac`, also behind a version manager's shim.

use super::shim::{self, Description};
use super::{javac::DESCRIBER_CLASS, tool};
use crate::process::{Command, Worker};
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Prefers the `java` of the compiler's own JDK, because the one on the PATH may be older.
pub(super) fn beside(javac: &Command) -> Result<Command> {
    // A shim may be a link to the version manager itself, which lies in no JDK.
    let real = real_path(javac).filter(|path| path.file_stem() == Some("javac".as_ref()));
    match real.and_then(|javac| which::which(javac.with_file_name("java")).ok()) {
        Some(java) => Ok(Command::new(java)),
        None => tool::find("java", None),
    }
}

/// A shim chooses the JDK by the current folder, but the program runs in an empty one. So this
/// returns the `java` that it starts in the compiler's `folder`, unless that would run in any other
/// way without it. `java` has the program's flags and class path.
pub(super) fn without_shim(worker: &mut Worker, java: Command, folder: &Path) -> Command {
    // A JDK has this file, and looking for it is quicker than starting a JVM.
    let is_in_jdk = |path: PathBuf| path.with_file_name("..").join("release").is_file();
    if real_path(&java).is_some_and(is_in_jdk) {
        return java;
    }
    let Some(description) = describe(worker, &java, folder) else {
        return java;
    };
    let home = Path::new(description.settings.lines().next().unwrap_or_default());
    let real = Command {
        path: home.join("bin").join("java").into(),
        ..java.clone()
    };
    shim::replacement(&description, real, |java| describe(worker, java, folder)).unwrap_or(java)
}

fn describe(worker: &mut Worker, java: &Command, folder: &Path) -> Option<Description> {
    let command = java.clone().with_args([DESCRIBER_CLASS]).in_folder(folder);
    Description::printed_by(worker, command)
}

fn real_path(tool: &Command) -> Option<PathBuf> {
    dunce::canonicalize(which::which(&tool.path).ok()?).ok()
}
