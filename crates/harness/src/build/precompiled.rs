//! Precompiles `bits/stdc++.h`, which saves most of the compile time of a C++ solution.

use super::compiler::{Compiler, Diagnostics};
use super::{cache::Cache, cpp::HEADER, inputs::Inputs, tool};
use crate::process::Worker;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempPath;

/// The result of looking for the precompiled header in the cache.
pub(super) struct HeaderLookup {
    /// A source that only includes the header.
    stub: TempPath,
    inputs: Inputs,
    /// The include folder with the precompiled header, if the cache has it.
    cached: Option<PathBuf>,
}

impl HeaderLookup {
    pub(super) fn run(worker: &mut Worker, compiler: &Compiler, cache: &Cache) -> Result<Self> {
        let stub = worker.write_temp_file(format!("#include <{HEADER}>\n").as_bytes())?;
        // The library's own headers can be listed without expanding macros, in half the time.
        let mut lister = compiler.clone();
        lister.before_sources.push("-fdirectives-only".into());
        let inputs = Inputs::list(worker, &lister, &[stub.to_path_buf()])?;
        let cached = cache.find(inputs.key);
        Ok(Self {
            stub,
            inputs,
            cached,
        })
    }

    /// Returns an include folder with the precompiled header. It compiles that if it is not cached.
    pub(super) fn reuse_or_precompile(
        self,
        worker: &mut Worker,
        compiler: &Compiler,
        cache: &Cache,
    ) -> Result<PathBuf> {
        if let Some(folder) = self.cached {
            return Ok(folder);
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
        let command = compiler
            .command(&[self.stub.to_path_buf()])
            .with_args(["-c", "-o"]);
        tool::output(worker, command.with_args([header.with_extension("h.gch")]))?;
        if self.inputs.are_untouched() {
            let _ = cache.keep(self.inputs.key, &folder);
        }
        Ok(folder)
    }
}

/// Compiles with the precompiled header in `folder`, or without it if it may be why that fails.
pub(super) fn compile_with_header(
    worker: &mut Worker,
    compiler: &Compiler,
    folder: &Path,
    sources: &[PathBuf],
    product: &Path,
) -> Result<Diagnostics> {
    let mut quick = compiler.clone();
    quick
        .temp_flags
        .push(format!("-I{}", folder.display()).into());
    quick
        .empty_program
        .insert_str(0, &format!("#include <{HEADER}>\n"));
    let is_about_source =
        |message: &str| message.contains("error: ") && !message.contains("internal compiler error");
    match quick.compile(worker, sources, product) {
        Ok(Ok(warnings)) => Ok(Ok(warnings)),
        Ok(Err(message)) if is_about_source(&message) => Ok(Err(message)),
        // The precompiled header may be the cause, as it often is with MinGW.
        _ => compiler.compile(worker, sources, product),
    }
}
