//! Reuses earlier builds. A stale build would give a false verdict, so a build is kept only when
//! every file that went into it is known.

use super::cache::{Cache, hash};
use super::cacheable::is_cacheable;
use super::compiler::{Build, Built, Compiler};
use super::cpp::HEADER;
use super::inputs::Inputs;
use super::javac;
use super::languages::Kind;
use super::listing::Listing;
use super::precompiled::{HeaderLookup, compile_with_header};
use crate::process::{Command, Worker};
use anyhow::Result;
use std::path::{self, PathBuf};
use std::{env, fs, thread};

/// This file in a cache entry holds the compiler's warnings.
const WARNINGS: &str = "warnings";

/// The command's path is the executable, or the folder of Java classes, in a new temporary folder.
pub(super) fn compile_or_reuse(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
) -> Result<Built> {
    // The compiler may run in the folder of a judge.toml, where a relative path would not work.
    let sources = &match compiler.tool.folder.as_os_str().is_empty() {
        true => sources.to_vec(),
        false => sources
            .iter()
            .map(path::absolute)
            .collect::<Result<_, _>>()?,
    };
    let folder = worker.create_temp_folder()?.keep();
    let product = folder
        .join("solution")
        .with_extension(env::consts::EXE_EXTENSION);
    let build = |compiler_warnings, files| Build {
        command: Command::new(&product),
        compiler_warnings,
        files,
    };
    let compile = |worker: &mut Worker| match compiler.language.kind {
        Kind::Javac => javac::compile(worker, compiler, sources, &product),
        _ => compiler.compile(worker, sources, &product),
    };
    let Some((cache, inputs, lookup)) = open_cache(worker, compiler, sources) else {
        let compiled = compile(worker)?;
        let is_rust = compiled.is_ok() && compiler.language.kind == Kind::Rustc;
        let listing = is_rust.then(|| Listing::of(worker, compiler, sources));
        let files = listing.and_then(Result::ok).map(|listing| listing.files);
        return Ok(compiled.map(|warnings| build(warnings, files.unwrap_or_default())));
    };
    // A program and its warnings can name the paths of its sources.
    let key = hash((inputs.key, sources));
    if cache.fetch(key, &folder)
        && let Ok(warnings) = fs::read_to_string(folder.join(WARNINGS))
    {
        return Ok(Ok(build(warnings, inputs.listed)));
    }
    // A damaged entry may have been copied in part.
    fs::remove_dir_all(&folder).and_then(|()| fs::create_dir(&folder))?;

    // Only GCC looks for a precompiled header on the include path.
    let is_useful = compiler.is_gcc() && inputs.listed.iter().any(|file| file.ends_with(HEADER));
    let header = is_useful.then(|| {
        lookup
            .unwrap_or_else(|| HeaderLookup::run(worker, compiler, &cache))?
            .reuse_or_precompile(worker, compiler, &cache)
    });
    let compiled = match header {
        Some(Ok(folder)) => compile_with_header(worker, compiler, &folder, sources, &product)?,
        _ => compile(worker)?,
    };
    if let Ok(warnings) = &compiled
        && inputs.are_untouched()
    {
        let _ = fs::write(folder.join(WARNINGS), warnings).and_then(|()| cache.keep(key, &folder));
    }
    Ok(compiled.map(|warnings| build(warnings, inputs.listed)))
}

/// Returns `None` if this build cannot be cached, for any reason.
fn open_cache(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
) -> Option<(Cache, Inputs, Option<Result<HeaderLookup>>)> {
    if compiler.version.is_empty() || !is_cacheable(compiler) {
        return None;
    }
    let cache = Cache::open()?;
    let names_header = |source| fs::read_to_string(source).is_ok_and(|text| text.contains(HEADER));
    if !(compiler.is_gcc() && sources.iter().any(names_header)) {
        return Some((cache, Inputs::list(worker, compiler, sources).ok()?, None));
    }
    // The header will probably be needed, and finding it takes as long as listing the inputs.
    let both = worker.with_second_worker(|worker, second| {
        thread::scope(|scope| {
            let look_up = || HeaderLookup::run(second, compiler, &cache);
            let lookup = thread::Builder::new().spawn_scoped(scope, look_up).ok();
            let inputs = Inputs::list(worker, compiler, sources);
            (inputs, lookup.and_then(|thread| thread.join().ok()))
        })
    });
    let (inputs, lookup) = both.ok()?;
    Some((cache, inputs.ok()?, lookup))
}
