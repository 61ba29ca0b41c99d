//! Prepares a program to start in an empty folder, as it does on a real judge.

use super::compiler::BuildOptions;
use super::languages::{Language, RUST};
use super::tool::path_argument;
use crate::process::{Command, OwnFolder};
use anyhow::Result;
use std::env;
use std::path::{self, Path, PathBuf};

/// These variables list the folders with a program's interpreter, modules and libraries.
const SEARCH_PATHS: [&str; 3] = ["PATH", "PYTHONPATH", "LD_LIBRARY_PATH"];

/// `command` runs `source`. The paths that lead to its code are made absolute, because they would
/// not work in the new folder.
pub(super) fn in_own_folder(
    mut command: Command,
    source: &Path,
    options: &BuildOptions,
) -> Result<Command> {
    let base = path::absolute(Path::new(".").join(&command.folder))?;
    if Path::new(&command.path).iter().count() > 1 {
        command.path = path::absolute(&command.path)?.into();
    }
    if let Some(script) = command.arguments.last_mut()
        && *script == path_argument(source)
    {
        *script = path::absolute(source)?.into();
    }
    for name in SEARCH_PATHS {
        let value = command.variable(name);
        let folders: Vec<PathBuf> = value.iter().flat_map(env::split_paths).collect();
        if folders.iter().any(|folder| folder.is_relative())
            && let Ok(value) = env::join_paths(folders.iter().map(|folder| base.join(folder)))
        {
            command = command.with_env(name, value);
        }
    }
    let kind = Language::of(source).unwrap_or(RUST).kind;
    command.own_folder = Some(Box::new(OwnFolder {
        source: source.into(),
        why_no_online_judge: options.online_judge.why_undefined(
            kind,
            &options.flags.list,
            &command,
        ),
        ..OwnFolder::default()
    }));
    Ok(command)
}
