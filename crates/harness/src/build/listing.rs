//! Asks a compiler which files a compile reads.

use super::{cache::hash, compiler::Compiler, javac, languages::Kind, tool};
use crate::process::Worker;
use anyhow::Result;
use regex_lite::Regex;
use std::fs;
use std::path::PathBuf;

/// Text in preprocessed C or C++ that brings in a file which the compiler does not list: a user's
/// own precompiled header, or a file that inline assembly includes.
const UNLISTED_IN_C: [&str; 4] = ["pch_preprocess", ".incbin", ".include ", ".include\\"];

/// The same for Rust. Its macros are not expanded here, so any assembly counts, and so does `#[link]`.
const UNLISTED_IN_RUST: &str = r"\b(global_|naked_)?asm\b|\blink\s*\(\s*\w+\s*=";

/// How a C compiler writes the characters of a path that are special in a makefile.
const ESCAPES: [(&str, &str); 5] = [
    ("\\ ", " "),
    ("\\\t", "\t"),
    ("\\#", "#"),
    ("\\:", ":"),
    ("$$", "$"),
];

pub(super) struct Listing {
    pub(super) files: Vec<PathBuf>,
    /// A hash of what else decides the result, such as the environment variables that Rust reads.
    pub(super) other_inputs: u64,
    /// This is false if the compile may read a file that is not listed.
    pub(super) is_complete: bool,
}

impl Listing {
    pub(super) fn of(
        worker: &mut Worker,
        compiler: &Compiler,
        sources: &[PathBuf],
    ) -> Result<Self> {
        let mut listing = match compiler.language.kind {
            Kind::Rustc => Self::of_rust(worker, compiler, sources)?,
            Kind::Gcc => Self::of_c(worker, compiler, sources)?,
            Kind::Javac | Kind::Interpreter => Self {
                files: Vec::new(),
                other_inputs: hash(javac::OWN_SOURCES),
                is_complete: true,
            },
        };
        listing.files.extend_from_slice(sources);
        Ok(listing)
    }

    fn of_rust(worker: &mut Worker, compiler: &Compiler, sources: &[PathBuf]) -> Result<Self> {
        let makefile = worker.write_temp_file(&b""[..])?;
        let flag = format!("--emit=dep-info={}", makefile.display());
        tool::output(worker, compiler.command(sources).with_args([flag]))?;
        let makefile = fs::read_to_string(&makefile)?;
        let files = files_in(&makefile, compiler);
        let unlisted = Regex::new(UNLISTED_IN_RUST).expect("a valid pattern");
        let mut texts = (files.iter().filter(|file| file.is_file())).flat_map(fs::read_to_string);
        // rustc adds a comment for each environment variable that the source reads.
        let variables = Vec::from_iter(makefile.lines().filter(|line| line.starts_with('#')));
        Ok(Self {
            is_complete: !texts.any(|text| unlisted.is_match(&text)),
            other_inputs: hash(variables),
            files,
        })
    }

    fn of_c(worker: &mut Worker, compiler: &Compiler, sources: &[PathBuf]) -> Result<Self> {
        let makefile = worker.write_temp_file(&b""[..])?;
        // `-fdirectives-only` would be faster, but a stray quote can hide an `#include` from it.
        let gcc_only = ["-ftrack-macro-expansion=0", "-fpch-preprocess"];
        let command = compiler
            .command(sources)
            .with_args(gcc_only.iter().filter(|_| compiler.is_gcc()))
            .with_args(["-w", "-E", "-P", "-MD", "-MP", "-MF"])
            .with_args([&makefile]);
        let text = fs::read(tool::output(worker, command)?)?;
        let lower_case = String::from_utf8_lossy(&text).to_ascii_lowercase();
        Ok(Self {
            files: files_in(&fs::read_to_string(&makefile)?, compiler),
            // The preprocessed source shows the effect of `__has_include`.
            other_inputs: hash(&text),
            is_complete: !UNLISTED_IN_C.iter().any(|mark| lower_case.contains(mark)),
        })
    }
}

/// The makefile has an empty rule for each file.
fn files_in(makefile: &str, compiler: &Compiler) -> Vec<PathBuf> {
    let listed = makefile.lines().filter_map(|line| line.strip_suffix(':'));
    let unescaped = listed.map(|file| match compiler.language.kind {
        // rustc escapes only spaces.
        Kind::Rustc => file.replace("\\ ", " "),
        _ => ESCAPES
            .iter()
            .fold(file.to_owned(), |file, (escaped, plain)| {
                file.replace(escaped, plain)
            }),
    });
    unescaped
        .map(|file| compiler.tool.folder.join(file))
        .collect()
}
