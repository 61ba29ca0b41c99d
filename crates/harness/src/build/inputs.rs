//! Lists the files that one compile reads, and makes its cache key from them.

use super::cache::{fingerprint, hash};
use super::compiler::Compiler;
use super::languages::Kind;
use super::{javac, tool};
use crate::process::{Worker, change_time};
use anyhow::{Result, ensure};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Text in preprocessed C or C++ that brings in a file which the compiler does not list: a user's
/// own precompiled header, or a file that inline assembly includes.
const UNLISTED_IN_C: [&str; 4] = ["pch_preprocess", ".incbin", ".include ", ".include\\"];

/// The same for Rust. Its macros are not expanded here, so any assembly counts, and so does `#[link]`.
const UNLISTED_IN_RUST: &str = r"\b(global_|naked_)?asm\b|\blink\s*\(\s*\w+\s*=";

pub(super) struct Inputs {
    pub(super) files: Vec<PathBuf>,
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
        let makefile = worker.write_temp_file(&b""[..])?;
        let preprocessed = write_makefile(worker, compiler, sources, &makefile)?;
        // The makefile has an empty rule for each file. rustc adds a comment for each environment
        // variable that the source reads.
        let makefile = fs::read_to_string(&makefile)?;
        let variables = Vec::from_iter(makefile.lines().filter(|line| line.starts_with('#')));
        let listed = makefile.lines().filter_map(|line| line.strip_suffix(':'));
        let listed = listed.map(|file| PathBuf::from(file.replace("\\ ", " ")));
        let tool = &compiler.tool;
        let mut files = Vec::from_iter(
            listed
                .chain(sources.to_vec())
                .map(|file| tool.folder.join(file)),
        );
        let listed_count = files.len();
        files.extend(tool.words().flat_map(which::which));
        ensure!(
            files.iter().all(|file| file.is_file()),
            "reading a device may never end"
        );

        if compiler.language.kind == Kind::Rustc {
            let unlisted = Regex::new(UNLISTED_IN_RUST).expect("a valid pattern");
            let is_unlisted =
                |file| fs::read_to_string(file).is_ok_and(|text| unlisted.is_match(&text));
            ensure!(
                !files[..listed_count].iter().any(is_unlisted),
                "the list is not complete"
            );
        }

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
        let command = (
            env::var_os("LIBRARY_PATH"),
            libraries,
            &compiler.version,
            &tool.arguments,
            Vec::from_iter(compiler.flags()),
        );
        Ok(Self {
            key: hash((command, preprocessed, variables, contents)),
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

/// Lets the compiler write the list. Returns a hash of any other text that is compiled: the judge's
/// own Java class, or the preprocessed source, which shows the effect of `__has_include`.
fn write_makefile(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
    makefile: &Path,
) -> Result<Option<u64>> {
    let command = compiler.command(sources);
    match compiler.language.kind {
        Kind::Rustc => {
            let flag = format!("--emit=dep-info={}", makefile.display());
            tool::output(worker, command.with_args([flag]))?;
            Ok(None)
        }
        Kind::Gcc => {
            // `-fdirectives-only` would be faster, but a stray quote can hide an `#include` from it.
            let gcc_only = ["-ftrack-macro-expansion=0", "-fpch-preprocess"];
            let command = command
                .with_args(gcc_only.iter().filter(|_| compiler.is_gcc()))
                .with_args(["-w", "-E", "-P", "-MD", "-MP", "-MF"])
                .with_args([makefile]);
            let text = fs::read(tool::output(worker, command)?)?;
            let lossy = String::from_utf8_lossy(&text).to_ascii_lowercase();
            ensure!(
                !UNLISTED_IN_C.iter().any(|mark| lossy.contains(mark)),
                "the list is not complete"
            );
            Ok(Some(hash(&text)))
        }
        Kind::Javac => Ok(Some(hash(javac::LISTER))),
        Kind::Interpreter => Ok(None),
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
