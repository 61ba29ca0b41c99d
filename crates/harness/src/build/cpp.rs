//! Adapts the flags for C and C++ to the compiler that the user has.

use super::compiler::Compiler;
use super::tool;
use crate::process::Worker;
use anyhow::{Context, Result};
use std::{fs, path::PathBuf};

/// GCC's header that includes the whole standard library.
pub(super) const HEADER: &str = "bits/stdc++.h";

/// The newest comes first. An older compiler knows a standard by the name of its draft.
const STANDARDS: [&str; 6] = ["20", "2a", "17", "1z", "14", "11"];

/// GCC's library keeps what the standard has removed. libc++ keeps it only if a macro with one of
/// these endings is defined before its first header, which may come before `bits/stdc++.h`.
/// `20_REMOVED_ALLOCATOR_MEMBERS` must stay out: those members are not `constexpr`, so libc++ 16 and
/// 18 would refuse a `vector` in a constant expression.
const REMOVED_FEATURES: [&str; 17] = [
    "17_REMOVED_AUTO_PTR",
    "17_REMOVED_BINDERS",
    "17_REMOVED_RANDOM_SHUFFLE",
    "17_REMOVED_UNARY_BINARY_FUNCTION",
    "17_REMOVED_UNEXPECTED_FUNCTIONS",
    "20_REMOVED_BINDER_TYPEDEFS",
    "20_REMOVED_NEGATORS",
    "20_REMOVED_RAW_STORAGE_ITERATOR",
    "20_REMOVED_SHARED_PTR_UNIQUE",
    "20_REMOVED_TEMPORARY_BUFFER",
    "20_REMOVED_TYPE_TRAITS",
    "20_REMOVED_UNCAUGHT_EXCEPTION",
    "26_REMOVED_ALLOCATOR_MEMBERS",
    "26_REMOVED_CODECVT",
    "26_REMOVED_STRING_RESERVE",
    "26_REMOVED_STRSTREAM",
    "26_REMOVED_WSTRING_CONVERT",
];

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub(super) fn adapt(worker: &mut Worker, compiler: &mut Compiler) -> Result<()> {
    if compiler.version.contains("clang") {
        // Some of the judge's own flags have no effect, and `-Werror` would make that an error.
        compiler
            .before_sources
            .push("-Wno-unused-command-line-argument".into());
    }
    if compiler.language.is_cpp() {
        let standard = newest_standard(worker, compiler)?;
        compiler.before_sources.extend(standard);
        if !compiler.is_gcc() {
            let macros = REMOVED_FEATURES.map(|ending| format!("-D_LIBCPP_ENABLE_CXX{ending}"));
            compiler.before_sources.extend(macros);
        }
        // This folder is searched last, so the library's own header is used where there is one.
        let folder = write_fallback_header(worker)?;
        compiler
            .temp_flags
            .extend(["-idirafter".into(), folder.into()]);
    }
    Ok(())
}

/// Adds the sanitizers, or returns a warning if the compiler cannot link a program with them.
pub(super) fn add_sanitizers(
    worker: &mut Worker,
    compiler: &mut Compiler,
) -> Result<Option<String>> {
    let mut sanitizing = compiler.clone();
    sanitizing
        .before_sources
        .extend(SANITIZERS.map(String::from));
    // If the empty program fails without them as well, the sanitizers are not the cause.
    if sanitizing.compile_empty(worker)?.status.success()
        || !compiler.compile_empty(worker)?.status.success()
    {
        *compiler = sanitizing;
        return Ok(None);
    }
    Ok(Some(format!(
        "--debug has no sanitizers, because {} cannot link them; it finds no bad pointer or overflow, only what the C++ library checks itself",
        compiler.tool.path.display()
    )))
}

/// Returns the standard that the compiler uses, by the name that `-std` takes.
pub(super) fn standard(worker: &mut Worker, compiler: &Compiler) -> Option<String> {
    let words = compiler.command(&[]).arguments;
    let mut flags = words.iter().rev().filter_map(|word| word.to_str());
    if let Some(name) = flags.find_map(|flag| flag.trim_start_matches('-').strip_prefix("std=")) {
        return Some(name.into());
    }
    if compiler.language.is_cpp() {
        return None;
    }
    // C gets no such flag, so the compiler is asked for the year of its default.
    let empty = worker.write_temp_file(&b""[..]).ok()?;
    let probe = compiler.tool.clone().with_args(["-xc", "-dM", "-E"]);
    let macros = tool::run(worker, probe.with_args([&empty])).ok()?.stdout;
    let macros = fs::read_to_string(macros).ok()?;
    let (_, version) = macros.split_once("__STDC_VERSION__ ")?;
    Some(format!("gnu{}", version.get(2..4)?))
}

fn newest_standard(worker: &mut Worker, compiler: &Compiler) -> Result<Option<String>> {
    let empty = worker.write_temp_file(&b""[..])?;
    for name in STANDARDS {
        let flag = format!("-std=gnu++{name}");
        let probe = compiler.tool.clone().with_args([&flag, "-xc++", "-E"]);
        if tool::run(worker, probe.with_args([&empty]))?
            .status
            .success()
        {
            return Ok(Some(flag));
        }
    }
    Ok(None)
}

/// Returns a new include folder that holds the judge's own `bits/stdc++.h`.
fn write_fallback_header(worker: &Worker) -> Result<PathBuf> {
    let folder = worker.create_temp_folder()?.keep();
    fs::create_dir(folder.join("bits"))
        .and_then(|()| fs::write(folder.join(HEADER), include_str!("stdc++.h")))
        .context("cannot write a temporary file")?;
    Ok(folder)
}
