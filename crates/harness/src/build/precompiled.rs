//! Precompiles `bits/stdc++.h`, which saves most of the compile time of a C++ solution.

use super::{cache::Cache, compiler::Compiler, cpp::HEADER, inputs::Inputs, tool};
use crate::process::Worker;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// Compiles with `bits/stdc++.h` precompiled, which saves most of the time for a C++ solution.
pub(super) fn compile_with_header(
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
