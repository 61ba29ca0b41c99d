//! Tells where a path really lies, and names a folder in a message.

use anyhow::Result;
use std::path::{Component, Path, PathBuf};

/// Returns the absolute path without links. An empty path is the current folder.
pub(crate) fn real(path: &Path) -> Result<PathBuf> {
    Ok(dunce::canonicalize(Path::new(".").join(path))?)
}

/// Returns the way from `base` down to `path`, however the two are written, or `None` if `path` lies
/// outside. A link below `base` counts as inside, because a search from `base` follows it too.
pub(crate) fn path_below(base: &Path, path: &Path) -> Option<PathBuf> {
    let base = real(base).ok()?;
    let starts = Vec::from_iter(path.ancestors());
    starts.into_iter().rev().find_map(|start| {
        let rest = path.strip_prefix(start).ok()?;
        let goes_down = (rest.components()).all(|part| matches!(part, Component::Normal(_)));
        let start = goes_down.then(|| real(start).ok())??;
        Some(start.strip_prefix(&base).ok()?.join(rest))
    })
}

/// Returns the words for a folder in a message.
pub(crate) fn shown(folder: &Path) -> String {
    match folder.as_os_str().is_empty() {
        true => "the current folder".into(),
        false => folder.display().to_string(),
    }
}

/// Whether the file lies outside both the current folder and `top`.
pub(crate) fn is_outside(top: &Path, file: &Path) -> bool {
    path_below("".as_ref(), file).is_none() && path_below(top, file).is_none()
}
