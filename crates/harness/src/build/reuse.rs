//! Reuses earlier builds and a precompiled header. A stale build would give a false verdict, so a
//! build is kept only when every file that went into it is known.

use super::cache::{Cache, hash};
use super::cacheable::is_cacheable;
use super::compiler::Compiler;
use super::cpp::HEADER;
use super::inputs::Inputs;
use super::languages::Kind;
use super::tool;
use crate::process::Worker;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// Compiles with `bits/stdc++.h` precompiled, which saves most of the time for a C++ solution.
fn compile_with_header(
    worker: &mut Worker,
    compiler: &Compiler,
    cache: &Cache,
    inputs: &Inputs,
    sources: &[PathBuf],
    product: &Path,
) -> Result<Result<(), String>> {
    // Only GCC looks for a precompiled header on the include path.
    let is_useful = compiler.is_gcc() && inputs.files.iter().any(|file| file.ends_with(HEADER));
    if is_useful && let Ok(folder) = precompile_header(worker, compiler, cache) {
        let mut quick = compiler.clone();
        quick
            .temp_flags
            .push(format!("-I{}", folder.display()).into());
        quick
            .empty_program
            .insert_str(0, &format!("#include <{HEADER}>\n"));
        let is_about_source = |message: &str| {
            message.contains("error: ") && !message.contains("internal compiler error")
        };
        match quick.compile(worker, sources, product) {
            Ok(Ok(())) => return Ok(Ok(())),
            Ok(Err(message)) if is_about_source(&message) => return Ok(Err(message)),
            // The precompiled header may be the cause, as it often is with MinGW.
            _ => {}
        }
    }
    compiler.compile(worker, sources, product)
}

/// Returns an include folder with the precompiled header, from the cache if it is there.
fn precompile_header(worker: &mut Worker, compiler: &Compiler, cache: &Cache) -> Result<PathBuf> {
    let stub = worker.write_temp_file(format!("#include <{HEADER}>\n").as_bytes())?;
    let sources = [stub.to_path_buf()];
    let inputs = Inputs::list(worker, compiler, &sources)?;
    if let Some(found) = cache.find(inputs.key) {
        return Ok(found);
    }
    let folder = worker.create_temp_folder()?.keep();
    let header = folder.join(HEADER);
    fs::create_dir(folder.join("bits"))?;
    // GCC reads this file where it cannot use the precompiled one, as in a second include.
    fs::write(
        &header,
        format!("#pragma GCC system_header\n#include_next <{HEADER}>\n"),
    )?;
    let mut compiler = compiler.clone();
    compiler.before_sources.push("-xc++-header".into());
    let command = compiler.command(&sources).with_args(["-c", "-o"]);
    tool::output(worker, command.with_args([header.with_extension("h.gch")]))?;
    if inputs.are_untouched() {
        let _ = cache.keep(inputs.key, &folder);
    }
    Ok(folder)
}
