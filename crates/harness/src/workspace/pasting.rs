//! Finds what keeps a problem's `main.rs` from being pasted into a judge by itself.

use super::catalog::WorkspaceProblem;
use crate::cases::Text;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// Returns a warning for each file that the build of a problem's `main.rs` read besides that file.
pub(crate) fn other_file_warnings(source: &Path, read: &[PathBuf]) -> BTreeSet<String> {
    let main = WorkspaceProblem::at(source).and(source.canonicalize().ok());
    let others = read
        .iter()
        .filter(|file| main.is_some() && file.canonicalize().ok() != main);
    let warning = |file: &PathBuf| {
        format!(
            "main.rs cannot be pasted alone, because its build reads {}",
            file.display()
        )
    };
    others.map(warning).collect()
}

/// Returns a note for a compile error, if the source is the `main.rs` of a crate with dependencies.
pub(crate) fn dependencies_note(source: &Path) -> Option<String> {
    let problem = WorkspaceProblem::at(source)?;
    let file = problem.crate_folder().ok()?.join("Cargo.toml");
    let manifest: Value = Text::Answer(&file)
        .load()
        .ok()?
        .parse::<Table>()
        .ok()?
        .into();
    let targets = manifest.get("target").and_then(Value::as_table);
    let mut sections = targets
        .into_iter()
        .flat_map(Table::values)
        .chain([&manifest]);
    let has_some = |section: &Value| {
        let dependencies = section.get("dependencies").and_then(Value::as_table);
        dependencies.is_some_and(|table| !table.is_empty())
    };
    let name = &problem.name;
    sections.any(has_some).then(|| format!(
        "the judge builds main.rs alone, with only the standard library, so the dependencies in Cargo.toml are not used; to judge Cargo's build, run `cargo build --release -p {name}`, and then give `-- target/release/{name}`"
    ))
}
