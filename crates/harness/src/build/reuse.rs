//! Spares the compiler what it has done before. A stale build would be a false verdict, so a key
//! covers the tool, its flags and the bytes of every file that it reads.

use super::cache::{Cache, fingerprint, hash};
use super::compiler::Compiler;
use super::cpp::HEADER;
use super::languages::Kind;
use super::tool::output;
use crate::process::Worker;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The executable or the folder of classes, in a folder of this run's own.
pub(super) fn compile_or_reuse(
    worker: &mut Worker,
    mut compiler: Compiler,
    sources: &[PathBuf],
) -> Result<Result<PathBuf, String>> {
    let name = Path::new("solution").with_extension(env::consts::EXE_EXTENSION);
    let known = Tool::of(&compiler).and_then(|tool| {
        let inputs = tool.inputs(worker, sources)?;
        // A program can print the names of its files.
        Ok((hash((inputs.key, sources)), inputs, tool))
    });
    if let Ok((key, inputs, tool)) = &known {
        let copy = worker.create_temp_folder()?;
        if tool.cache.fetch(*key, copy.path()) {
            return Ok(Ok(copy.keep().join(name)));
        }
        if tool.is_gcc && inputs.files.iter().any(|file| file.ends_with(HEADER)) {
            let flag = tool
                .precompiled(worker)
                .map(|folder| format!("-I{}", folder.display()));
            compiler.after_sources.extend(flag);
        }
    }
    let folder = worker.create_temp_folder()?.keep();
    let compiled = compiler.compile(worker, sources, &folder.join(&name))?;
    // A file that changed during the compile may have been read in either state.
    if let Ok((key, inputs, tool)) = known
        && compiled.is_ok()
        && contents(&inputs.files).is_ok_and(|now| now == inputs.contents)
    {
        let _ = tool.cache.keep(key, &folder);
    }
    Ok(compiled.map(|()| folder.join(name)))
}

/// A compiler with its flags, whose builds can be kept.
struct Tool {
    compiler: Compiler,
    cache: Cache,
    identity: u64,
    is_gcc: bool,
}

/// What one compile reads.
struct Inputs {
    files: Vec<PathBuf>,
    contents: u64,
    key: u64,
}

impl Tool {
    fn of(compiler: &Compiler) -> Result<Self> {
        const LINKS: [&str; 6] = ["@", "-L", "-Wl,", "-cp", "-classpath", "--class-path"];
        let cache = Cache::open().context("there is no cache")?;
        let tool = &compiler.tool;
        for flag in &compiler.after_sources {
            let named = tool.folder.join(flag.rsplit('=').next().unwrap_or(flag));
            let links = named.is_file() || LINKS.iter().any(|start| flag.starts_with(start));
            ensure!(!links, "no tool lists the files that {flag} brings in");
        }
        let version = &compiler.version;
        ensure!(!version.is_empty(), "the version is not known");
        let files = Vec::from_iter(tool.words().flat_map(which::which));
        let variables = ["LIBRARY_PATH", "JDK_JAVAC_OPTIONS"].map(env::var_os);
        let flags = (&tool.arguments, Vec::from_iter(compiler.flags()));
        Ok(Self {
            compiler: compiler.clone(),
            cache,
            identity: hash((&version, contents(&files)?, variables, flags)),
            is_gcc: version.contains("Free Software Foundation"),
        })
    }

    /// Asks the tool afresh each time, since a new header may hide one that was read before.
    fn inputs(&self, worker: &mut Worker, sources: &[PathBuf]) -> Result<Inputs> {
        let (list, mut question) = (
            worker.write_temp_file(&b""[..])?,
            self.compiler.command(sources),
        );
        let mut preprocessed = 0;
        match self.compiler.language.kind {
            Kind::Rustc => drop(output(
                worker,
                question.with_args([format!("--emit=dep-info={}", list.display())]),
            )?),
            Kind::Gcc => {
                // Expanding the macros would take most of the time, and tell nothing more.
                question = question.with_args(self.is_gcc.then_some("-fdirectives-only"));
                question = question.with_args(["-E", "-P", "-MD", "-MP", "-MF"]);
                preprocessed = fingerprint(&output(worker, question.with_args([&list]))?)?;
            }
            Kind::Javac | Kind::Interpreter => {}
        }
        // The list is a makefile with an empty rule for each file. rustc's comments give variables.
        let list = fs::read_to_string(&list)?;
        let comments = Vec::from_iter(list.lines().filter(|line| line.starts_with('#')));
        let read = list.lines().filter_map(|line| line.strip_suffix(':'));
        let read = read.map(|file| PathBuf::from(file.replace("\\ ", " ")));
        let folder = &self.compiler.tool.folder;
        let files = Vec::from_iter(read.chain(sources.to_vec()).map(|file| folder.join(file)));
        let contents = contents(&files)?;
        let key = hash((self.identity, preprocessed, comments, contents));
        Ok(Inputs {
            files,
            contents,
            key,
        })
    }

    /// An include folder with the header precompiled, which is most of a C++ solution's compile.
    /// Only GCC looks for one there.
    fn precompiled(&self, worker: &mut Worker) -> Result<PathBuf> {
        let stub = worker.write_temp_file(format!("#include <{HEADER}>\n").as_bytes())?;
        let sources = [stub.to_path_buf()];
        let key = self.inputs(worker, &sources)?.key;
        if let Some(found) = self.cache.find(key) {
            return Ok(found);
        }
        let folder = worker.create_temp_folder()?.keep();
        let header = folder.join(HEADER);
        fs::create_dir(folder.join("bits"))?;
        // This is read where the precompiled one cannot be used, as in a second include.
        let forward = format!("#pragma GCC system_header\n#include_next <{HEADER}>\n");
        fs::write(&header, forward)?;
        let mut compiler = self.compiler.clone();
        compiler.before_sources.push("-xc++-header".into());
        let command = compiler.command(&sources).with_args(["-c", "-o"]);
        output(worker, command.with_args([header.with_extension("h.gch")]))?;
        let _ = self.cache.keep(key, &folder);
        Ok(folder)
    }
}

fn contents(files: &[PathBuf]) -> Result<u64> {
    ensure!(
        files.iter().all(|file| file.is_file()),
        "a device may have no end"
    );
    let each: Result<Vec<u64>, _> = files.iter().map(|file| fingerprint(file)).collect();
    Ok(hash(each?))
}
