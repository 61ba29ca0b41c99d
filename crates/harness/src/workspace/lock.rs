//! Adds a new crate to `Cargo.lock` as Cargo would, but without running Cargo or using the network.

use anyhow::{Context, Result};
use serde::Deserialize;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::{path::Path, thread, time::Duration};

#[derive(Deserialize)]
struct Lock {
    package: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    /// Only a dependency has a source. The crates of the workspace have none.
    source: Option<String>,
}

fn read(root: &Path) -> Result<(String, Vec<Package>)> {
    let text = fs::read_to_string(root.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let lock: Lock = toml::from_str(&text).context("cannot read Cargo.lock")?;
    Ok((text, lock.package))
}

pub(super) fn is_dependency(root: &Path, name: &str) -> Result<bool> {
    let is_it = |package: &Package| package.name.replace('_', "-") == name.replace('_', "-");
    Ok(read(root)?
        .1
        .iter()
        .any(|package| package.source.is_some() && is_it(package)))
}

/// Writes a temporary file and renames it. That file is also a lock: a second judge waits for it.
pub(super) fn add_crate(root: &Path, name: &str) -> Result<()> {
    let draft = root.join(".Cargo.lock.new");
    let mut opened = File::create_new(&draft);
    for _ in 0..100 {
        if opened
            .as_ref()
            .is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        {
            thread::sleep(Duration::from_millis(20));
            opened = File::create_new(&draft);
        }
    }
    let mut file = opened.with_context(|| format!("cannot make {}", draft.display()))?;
    let written = with_entry(root, name).and_then(|text| {
        file.write_all(text.as_bytes())?;
        drop(file);
        Ok(fs::rename(&draft, root.join("Cargo.lock"))?)
    });
    written
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .context("cannot update Cargo.lock")
}

/// A new crate inherits this version. The harness has its own.
fn workspace_version(root: &Path) -> Result<String> {
    let manifest: toml::Table = toml::from_str(&fs::read_to_string(root.join("Cargo.toml"))?)?;
    let package = manifest
        .get("workspace")
        .and_then(|workspace| workspace.get("package"));
    let version = package.and_then(|package| package.get("version")?.as_str());
    Ok(version.context("[workspace.package] has none")?.into())
}

fn with_entry(root: &Path, name: &str) -> Result<String> {
    let (mut text, packages) = read(root)?;
    let version = workspace_version(root).context("cannot read the version in Cargo.toml")?;
    if packages.iter().all(|package| package.name != name) {
        let before = packages
            .iter()
            .filter(|package| *package.name < *name)
            .count();
        let at = text
            .match_indices("\n[[package]]")
            .nth(before)
            .map_or(text.len(), |found| found.0);
        text.insert_str(
            at,
            &format!("\n[[package]]\nname = \"{name}\"\nversion = \"{version}\"\n"),
        );
    }
    Ok(text)
}
