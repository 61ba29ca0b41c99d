//! Compiles Java sources, whatever their files are named.

use super::compiler::{Compiler, Diagnostics};
use crate::process::Worker;
use anyhow::{Context, Result};
use regex_lite::Regex;
use std::fs;
use std::path::{Path, PathBuf};

/// The judge's own sources, with their file names. They are compiled with every program.
pub(super) const OWN_SOURCES: [(&str, &str); 2] = [
    ("ListEntryPoints.java", include_str!("ListEntryPoints.java")),
    ("DescribeJvm.java", include_str!("DescribeJvm.java")),
];
pub(super) const LISTER_CLASS: &str = "localjudge.ListEntryPoints";
pub(super) const DESCRIBER_CLASS: &str = "localjudge.DescribeJvm";

/// javac's errors about a file's name. The second is for a file without a class, which gets a class
/// named after it.
const NAME_ERROR: &str = r":\d+: error: (?:\S+ \S+ is public, should be declared in a file named (\S+)\.java|bad file name)";

/// Compiles copies of the sources, under the names that javac asks for. Its messages name the
/// user's files.
pub(super) fn compile(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
    product: &Path,
) -> Result<Diagnostics> {
    let folder = worker.create_temp_folder()?;
    let mut compiler = compiler.clone();
    // Without a class path, javac would look for classes in the current folder.
    compiler.temp_flags = vec!["-cp".into(), folder.path().into()];
    let mut copies = Vec::new();
    for (index, source) in sources.iter().enumerate() {
        copies.push(copy(source, &folder.path().join(index.to_string()))?);
    }
    for (name, text) in OWN_SOURCES {
        let file = folder.path().join(name);
        fs::write(&file, text).context("cannot write a temporary file")?;
        copies.push(file);
    }

    let mut compiled = compiler.compile(worker, &copies, product)?;
    if let Err(message) = &compiled
        && rename_as_asked(&mut copies, message)?
    {
        compiled = compiler.compile(worker, &copies, product)?;
    }
    let for_user = |message: String| {
        // The JVM announces the options that it takes from the environment.
        let lines = message.split_inclusive('\n');
        let lines =
            lines.filter(|line| !line.trim_start_matches("NOTE: ").starts_with("Picked up "));
        let pairs = copies.iter().zip(sources);
        pairs.fold(lines.collect(), |text: String, (copy, source)| {
            text.replace(&*copy.to_string_lossy(), &source.to_string_lossy())
        })
    };
    Ok(compiled.map(for_user).map_err(for_user))
}

/// Copies a source into a new folder, without the BOM that javac would refuse.
fn copy(source: &Path, folder: &Path) -> Result<PathBuf> {
    let bytes = fs::read(source).with_context(|| format!("cannot read {}", source.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    // Many judges require one of these classes. A right guess saves a second compile.
    let mut usual = ["Main", "Solution"].into_iter();
    let guess = usual.find(|name| text.contains(&format!("public class {name}")));
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let copy = folder.join(format!("{}.java", guess.unwrap_or(&stem)));
    fs::create_dir(folder)
        .and_then(|()| fs::write(&copy, text.trim_start_matches('\u{feff}')))
        .context("cannot write a temporary file")?;
    Ok(copy)
}

/// Returns whether the message asked for another name for any of the files.
fn rename_as_asked(copies: &mut [PathBuf], message: &str) -> Result<bool> {
    let mut is_renamed = false;
    for copy in copies {
        let pattern = regex_lite::escape(&copy.to_string_lossy()) + NAME_ERROR;
        if let Some(error) = Regex::new(&pattern)?.captures(message) {
            let name = error.get(1).map_or("Program", |name| name.as_str());
            let renamed = copy.with_file_name(format!("{name}.java"));
            fs::rename(&copy, &renamed).context("cannot rename a temporary file")?;
            (*copy, is_renamed) = (renamed, true);
        }
    }
    Ok(is_renamed)
}
