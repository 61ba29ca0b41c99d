//! Makes the cache key of one compile from all that it reads.

use super::cache::{fingerprint, hash};
use super::{compiler::Compiler, languages::Kind, listing::Listing};
use crate::process::{Worker, change_time};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

/// A variable whose name starts so changes a build, although no listed file shows it.
const VARIABLES: [&str; 5] = [
    "RUSTC_",
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "SDKROOT",
    "MACOSX_DEPLOYMENT_TARGET",
];

pub(super) struct Inputs {
    /// The sources, and the files that they include.
    pub(super) listed: Vec<PathBuf>,
    /// Those files and the compiler itself.
    files: Vec<PathBuf>,
    /// A hash of the compiler, its flags and the bytes of all the files.
    pub(super) key: u64,
    change_times: Vec<[i128; 2]>,
}

impl Inputs {
    /// Asks the compiler every time, because a new header may hide one that was read before.
    pub(super) fn list(
        worker: &mut Worker,
        compiler: &Compiler,
        sources: &[PathBuf],
    ) -> Result<Self> {
        let listing = Listing::of(worker, compiler, sources)?;
        ensure!(listing.is_complete, "the list is not complete");
        let tool = &compiler.tool;
        let mut files = listing.files.clone();
        files.extend(tool.words().flat_map(which::which));
        ensure!(
            files.iter().all(|file| file.is_file()),
            "reading a device may never end"
        );

        // The times come first, so that an edit during the hashing is noticed too.
        let change_times = change_times(&files)?;
        let contents: Vec<u64> = files
            .iter()
            .map(|file| fingerprint(file))
            .collect::<Result<_, _>>()?;
        let libraries = match compiler.language.kind {
            Kind::Rustc | Kind::Gcc => libraries_on_path(&tool.folder),
            Kind::Javac | Kind::Interpreter => Vec::new(),
        };
        let variables = env::vars_os().filter(|(name, _)| {
            VARIABLES
                .iter()
                .any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
        });
        let command = (
            BTreeMap::from_iter(variables),
            libraries,
            &compiler.version,
            &tool.arguments,
            Vec::from_iter(compiler.flags()),
        );
        Ok(Self {
            key: hash((command, listing.other_inputs, contents)),
            listed: listing.files,
            files,
            change_times,
        })
    }

    /// Returns whether no file was touched since the listing. Comparing the bytes would miss an
    /// edit that the compiler read, and that was then undone.
    pub(super) fn are_untouched(&self) -> bool {
        change_times(&self.files).is_ok_and(|now| now == self.change_times)
    }
}

/// Returns the files that `LIBRARY_PATH` offers to the linker, with their sizes and change times.
/// One of them may replace a library of the toolchain, such as `libm`.
fn libraries_on_path(base: &Path) -> Vec<(PathBuf, Option<(u64, i128)>)> {
    let mut libraries = Vec::new();
    for folder in env::var_os("LIBRARY_PATH")
        .iter()
        .flat_map(env::split_paths)
    {
        let entries = Path::new(".").join(base).join(folder).read_dir();
        let files = entries.into_iter().flatten().flatten().filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name.starts_with("lib") || name.contains("crt")
        });
        libraries.extend(BTreeMap::from_iter(files.map(|entry| {
            let metadata = entry.path().metadata().ok();
            (
                entry.path(),
                metadata.map(|file| (file.len(), change_time(&file))),
            )
        })));
    }
    libraries
}

/// A path may be a link, so both the link and its target count.
fn change_times(files: &[PathBuf]) -> Result<Vec<[i128; 2]>> {
    let times = |file: &PathBuf| {
        Ok([
            change_time(&file.symlink_metadata()?),
            change_time(&file.metadata()?),
        ])
    };
    files.iter().map(times).collect()
}
