//! Reuses earlier builds. A stale build would give a false verdict, so a build is kept only when
//! every file that went into it is known.

use super::cache::{Cache, hash};
use super::cacheable::is_cacheable;
use super::compiler::Compiler;
use super::inputs::Inputs;
use super::languages::Kind;
use super::precompiled::compile_with_header;
use crate::process::Worker;
use anyhow::Result;
use std::{env, fs, path::PathBuf};

/// Returns the executable, or the folder of Java classes, in a new temporary folder.
pub(super) fn compile_or_reuse(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
) -> Result<Result<PathBuf, String>> {
    let folder = worker.create_temp_folder()?.keep();
    let product = folder
        .join("solution")
        .with_extension(env::consts::EXE_EXTENSION);
    let Some((cache, inputs)) = open_cache(worker, compiler, sources) else {
        return Ok(compiler
            .compile(worker, sources, &product)?
            .map(|()| product));
    };
    // A program can print the paths of its sources. Java knows only their names.
    let key = match compiler.language.kind {
        Kind::Javac => hash((
            inputs.key,
            Vec::from_iter(sources.iter().map(|source| source.file_name())),
        )),
        _ => hash((inputs.key, sources)),
    };
    if cache.fetch(key, &folder) {
        return Ok(Ok(product));
    }
    // A damaged entry may have been copied in part.
    fs::remove_dir_all(&folder).and_then(|()| fs::create_dir(&folder))?;

    let compiled = compile_with_header(worker, compiler, &cache, &inputs, sources, &product)?;
    if compiled.is_ok() && inputs.are_untouched() {
        let _ = cache.keep(key, &folder);
    }
    Ok(compiled.map(|()| product))
}

/// Returns `None` if this build cannot be cached, for any reason.
fn open_cache(
    worker: &mut Worker,
    compiler: &Compiler,
    sources: &[PathBuf],
) -> Option<(Cache, Inputs)> {
    if compiler.version.is_empty() || !is_cacheable(compiler) {
        return None;
    }
    Some((
        Cache::open()?,
        Inputs::list(worker, compiler, sources).ok()?,
    ))
}
