//! Finds the sources of a program that is a folder, such as a package's validator.

use super::languages::{Kind, LANGUAGES, Language, is_source};
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// Patterns for the name of a program's main file, from the most certain to the least. The start of
/// a word counts first, because `domain` and `invalid` are common names for other files.
const MAIN_FILES: [&str; 9] = [
    "^__main__$",
    "^main$",
    "(^|[^a-z])main",
    "(^|[^a-z])valid",
    "(^|[^a-z])interact",
    "(^|[^a-z])check",
    "valid",
    "interact",
    "check",
];

/// Lists the regular files at any depth, in a fixed order.
pub(super) fn files(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> + use<> {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let files = entries.filter(|entry| {
        entry
            .as_ref()
            .map_or(true, |entry| entry.file_type().is_file())
    });
    files.map(|file| Ok(file?.into_path()))
}

pub(super) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for file in files(from) {
        let file = file?;
        let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

/// Returns the folder that holds the program, and its entries that are not hidden. A folder with
/// only one subfolder and no sources is skipped.
pub(super) fn innermost(folder: &Path) -> Result<(PathBuf, Vec<PathBuf>)> {
    let entries = folder
        .read_dir()
        .with_context(|| format!("cannot read {}", folder.display()))?;
    let entries = entries
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    let is_script =
        |path: &Path| (path.ends_with("run") || path.ends_with("build")) && path.is_file();
    if paths.iter().any(|path| is_source(path) || is_script(path)) {
        return Ok((folder.into(), paths));
    }
    paths.retain(|path| path.is_dir());
    ensure!(
        paths.len() == 1,
        "{} must contain one program, or one folder with a program",
        folder.display()
    );
    innermost(&paths[0])
}

/// Returns the files to compile. A script beside compiled sources, such as a testing tool, is
/// ignored.
pub(super) fn sources(
    folder: &Path,
    paths: &[PathBuf],
) -> Result<(&'static Language, Vec<PathBuf>)> {
    let written_in = |language: &'static Language| {
        let own =
            |path: &&PathBuf| Language::of(path).is_some_and(|other| other.tool == language.tool);
        let own = Vec::from_iter(paths.iter().filter(own).cloned());
        (!own.is_empty()).then_some((language, own))
    };
    let shown = folder.display();
    let (language, mut sources) = LANGUAGES
        .iter()
        .find_map(written_in)
        .with_context(|| format!("{shown} holds no source"))?;
    if matches!(language.kind, Kind::Rustc | Kind::Interpreter) {
        // A Rust or Python program imports its other files, so only the main file is needed.
        for pattern in MAIN_FILES {
            let pattern = Regex::new(&format!("(?i){pattern}")).expect("a valid pattern");
            let is_match = |path: &PathBuf| {
                pattern.is_match(&path.file_stem().unwrap_or_default().to_string_lossy())
            };
            if sources.iter().any(is_match) {
                sources.retain(is_match);
            }
        }
        ensure!(
            sources.len() == 1,
            "{shown} holds several programs, and none is named main"
        );
    }
    Ok((language, sources))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_file_is_found_beside_names_that_only_contain_its_word() {
        for (main, others) in [
            ("__main__.py", "domain.py main.py validator.py"),
            ("main.rs", "main_loop.rs remainder.rs"),
            ("validate.py", "domain.py invalid.py"),
            ("Checker.py", "invalid_moves.py"),
            ("outputvalidator.py", "domain.py"),
        ] {
            let paths = Vec::from_iter(others.split(' ').chain([main]).map(PathBuf::from));
            assert_eq!(
                sources(Path::new("v"), &paths).unwrap().1,
                [Path::new(main)]
            );
        }
        assert!(sources(Path::new("v"), &["domain.py".into(), "x.py".into()]).is_err());
    }
}
