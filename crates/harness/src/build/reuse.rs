//! Spares the compiler what it has done before. A stale build would be a false verdict, so a key
//! covers the tool, its flags and the bytes of every file that it reads.

use super::cache::{Cache, fingerprint};
use super::compiler::{Compiler, run};
use super::languages::Kind;
use crate::process::Job;
use anyhow::{Result, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

const HEADER: &str = "bits/stdc++.h";

/// The executable or the folder of classes, in a folder of this run's own.
pub(super) fn compile_or_reuse(
    job: &mut Job,
    compiler: &Compiler,
    sources: &[PathBuf],
) -> Result<Result<PathBuf, String>> {
    let product = |folder: &Path| {
        folder
            .join("solution")
            .with_extension(env::consts::EXE_EXTENSION)
    };
    let cache = (compiler.language.kind != Kind::Interpreter)
        .then(Cache::open)
        .flatten();
    let known = cache.and_then(|cache| {
        let tool = Identity::of(job, compiler).ok()?;
        // A program can print the names of its files.
        let inputs = Inputs::of(job, compiler, sources, hash((tool.hash, sources))).ok()?;
        Some((inputs.key().ok()?, cache, tool, inputs))
    });
    let mut compiler = compiler.clone();
    if let Some((key, cache, tool, inputs)) = &known {
        let copy = job.folder()?;
        if cache.fetch(*key, copy.path()) {
            return Ok(Ok(product(&copy.keep())));
        }
        if tool.is_gcc
            && inputs.files.iter().any(|file| file.ends_with(HEADER))
            && let Ok(folder) = precompiled(job, cache, &compiler, tool.hash)
        {
            compiler
                .after_sources
                .push(format!("-I{}", folder.display()));
        }
    }
    let folder = job.folder()?.keep();
    let compiled = compiler.compile(job, sources, &product(&folder))?;
    // A file that changed during the compile may have been read in either state.
    if let Some((key, cache, _, inputs)) = known
        && compiled.is_ok()
        && inputs.key().is_ok_and(|now| now == key)
    {
        let _ = cache.keep(key, &folder);
    }
    Ok(compiled.map(|()| product(&folder)))
}

/// An include folder with the header precompiled, which is most of a C++ solution's compile.
fn precompiled(job: &mut Job, cache: &Cache, compiler: &Compiler, tool: u64) -> Result<PathBuf> {
    let stub = job.store(format!("#include <{HEADER}>\n").as_bytes())?;
    let key = Inputs::of(job, compiler, &[stub.to_path_buf()], tool)?.key()?;
    if let Some(found) = cache.find(key) {
        return Ok(found);
    }
    let folder = job.folder()?.keep();
    let header = folder.join(HEADER);
    fs::create_dir(folder.join("bits"))?;
    // This is read where the precompiled one cannot be used, as in a second include.
    fs::write(
        &header,
        format!("#pragma GCC system_header\n#include_next <{HEADER}>\n"),
    )?;
    let product = header.with_extension("h.gch");
    let mut compiler = compiler.clone();
    compiler.before_sources.push("-xc++-header".into());
    let made = run(
        job,
        compiler.command(&[stub.to_path_buf()]).with([
            "-c".as_ref(),
            "-o".as_ref(),
            product.as_path(),
        ]),
    )?;
    ensure!(made.status.success(), made.fault("the compiler"));
    let _ = cache.keep(key, &folder);
    Ok(folder)
}

/// The tool with its flags.
struct Identity {
    hash: u64,
    /// Only GCC looks for a precompiled header on the include path.
    is_gcc: bool,
}

impl Identity {
    fn of(job: &mut Job, compiler: &Compiler) -> Result<Self> {
        const LINKS: [&str; 6] = ["@", "-L", "-Wl,", "-cp", "-classpath", "--class-path"];
        let tool = &compiler.tool;
        for flag in &compiler.after_sources {
            let named = tool.folder.join(flag.rsplit('=').next().unwrap_or(flag));
            let links = named.is_file() || LINKS.iter().any(|start| flag.starts_with(start));
            ensure!(!links, "no tool lists the files that {flag} brings in");
        }
        let version = run(job, tool.clone().with(["--version"]))?;
        ensure!(version.status.success(), version.fault("the compiler"));
        let version = fs::read_to_string(&version.stdout)?;
        let files = tool
            .words()
            .flat_map(which::which)
            .map(|file| fingerprint(&file).ok());
        let variables = ["LIBRARY_PATH", "JDK_JAVAC_OPTIONS"].map(env::var_os);
        Ok(Self {
            hash: hash((
                &version,
                Vec::from_iter(files),
                variables,
                compiler.command(&[]).arguments,
            )),
            is_gcc: version.contains("Free Software Foundation"),
        })
    }
}

/// What a compile reads.
struct Inputs {
    files: Vec<PathBuf>,
    all_else: u64,
}

impl Inputs {
    /// Asks the tool afresh each time, since a new header may hide one that was read before.
    fn of(job: &mut Job, compiler: &Compiler, sources: &[PathBuf], salt: u64) -> Result<Self> {
        let list = job.store(&b""[..])?;
        let command = compiler.command(sources);
        let question = match compiler.language.kind {
            Kind::Rustc => Some(command.with([format!("--emit=dep-info={}", list.display())])),
            Kind::Gcc => Some(
                command
                    .with(["-E", "-P", "-MD", "-MP", "-MF"])
                    .with([&list]),
            ),
            Kind::Javac | Kind::Interpreter => None,
        };
        let mut preprocessed = 0;
        if let Some(question) = question {
            let asked = run(job, question)?;
            ensure!(asked.status.success(), asked.fault("the compiler"));
            preprocessed = fingerprint(&asked.stdout)?;
        }
        // The list is a makefile with an empty rule for each file. rustc's comments give variables.
        let list = fs::read_to_string(&list)?;
        let comments = Vec::from_iter(list.lines().filter(|line| line.starts_with('#')));
        let read = list.lines().filter_map(|line| line.strip_suffix(':'));
        let read = read.map(|file| PathBuf::from(file.replace("\\ ", " ")));
        let files = read
            .chain(sources.iter().cloned())
            .map(|file| compiler.tool.folder.join(file));
        Ok(Self {
            files: files.collect(),
            all_else: hash((salt, preprocessed, comments)),
        })
    }

    /// Reads the files as they are now.
    fn key(&self) -> Result<u64> {
        let mut contents = Vec::new();
        for file in &self.files {
            ensure!(file.is_file(), "a device may have no end");
            contents.push(fingerprint(file)?);
        }
        Ok(hash((self.all_else, contents)))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
