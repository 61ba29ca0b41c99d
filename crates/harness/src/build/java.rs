//! Builds and starts a Java program as judges do, with any JDK from 8 on.

use super::compiler::{BuildOptions, Built, Compiler};
use super::{entry_point, jvm, languages::Kind, reuse::compile_or_reuse};
use crate::process::{Command, MB, Worker};
use anyhow::Result;
use std::ffi::OsString;
use std::{env, path::PathBuf};

/// The part of the memory limit that is left for the virtual machine itself.
pub(crate) const JVM_MEGABYTES: u64 = 48;

const JVM_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC",
    // One large array must fit in the old generation, so that gets most of the heap.
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    "-XX:+DisplayVMOutputToStderr",
    // The user's locale must not change how numbers are read and printed.
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.region=US",
    // Each of these decides the encoding of a standard stream in some JDK.
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// From JDK 9 on, the JVM logs its warnings to standard output. JDK 8 refuses these flags.
const LOG_FLAGS: &[&str] = &["-Xlog:disable", "-Xlog:all=warning:stderr"];

/// The JVM takes options from these variables. Those in the second override its command line.
const OPTION_VARIABLES: [&str; 2] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"];

pub(super) fn build(
    worker: &mut Worker,
    mut compiler: Compiler,
    sources: &[PathBuf],
    options: &BuildOptions,
    warnings: &mut Vec<String>,
) -> Result<Built> {
    let has_preview = options
        .flags
        .list
        .iter()
        .any(|flag| flag == "--enable-preview");
    let first_with_any_main = if has_preview { 21 } else { 25 };
    let version = major_version(&compiler.version);
    let allows_any_main = version >= Some(first_with_any_main);
    let log_flags = if version >= Some(9) { LOG_FLAGS } else { &[] };
    compiler.tool = with_environment(compiler.tool, &[]);
    let mut build = match compile_or_reuse(worker, &compiler, sources)? {
        Ok(build) => build,
        Err(message) => return Ok(Err(message)),
    };
    let classes = PathBuf::from(&build.command.path);
    let megabytes = options.memory / MB;
    let heap = megabytes.saturating_sub(JVM_MEGABYTES).max(16);
    let java = with_environment(jvm::beside(&compiler.tool)?, log_flags)
        .with_args([
            format!("-Xmx{heap}m"),
            format!("-Xss{}m", megabytes.min(1024)),
        ])
        .with_args(JVM_FLAGS)
        .with_args(options.online_judge.flag(Kind::Javac))
        .with_args(log_flags)
        .with_args(has_preview.then_some("--enable-preview"))
        .with_args(options.debug.then_some("-ea"))
        .with_args(["-cp".as_ref(), classes.as_path()]);
    let java = jvm::without_shim(worker, java, &compiler.tool.folder);
    let mains = entry_point::find(worker, &java, &classes, sources, allows_any_main)?;
    let Some(main) = mains.first() else {
        return Ok(Err(
            "no class has a method `public static void main(String[])`".into(),
        ));
    };
    if mains.len() > 1 {
        warnings.push(format!(
            "the classes {} each have a main method, and {main} was started; make the right one public",
            mains.join(", ")
        ));
    }
    build.command = java.with_args([main]);
    Ok(Ok(build))
}

/// `log_flags` go before the user's options, because the JVM warns of some while it reads them.
fn with_environment(tool: Command, log_flags: &[&str]) -> Command {
    // The user's options stay, but all go where the judge's own flags override them.
    let [before, after] = OPTION_VARIABLES;
    let mut options: Vec<OsString> = OPTION_VARIABLES.iter().flat_map(env::var_os).collect();
    if options.iter().any(|text| !text.is_empty()) {
        options.splice(..0, log_flags.iter().map(OsString::from));
    }
    tool.with_env(before, options.join(" ".as_ref()))
        .with_env(after, "")
        // No property sets the encoding of file names, and a class may have a name that is not ASCII.
        .with_env("LC_ALL", "C.UTF-8")
}

/// Reads 17 from `javac 17.0.15`. JDK 8 calls itself 1.8, which gives 1.
fn major_version(version: &str) -> Option<u32> {
    let number = version
        .lines()
        .find_map(|line| line.strip_prefix("javac "))?;
    number
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_major_version_is_read_from_any_line() {
        let versions = ["javac 1.8.0_472\n", "Picked up 9\njavac 25-ea\n", ""];
        assert_eq!(versions.map(major_version), [Some(1), Some(25), None]);
    }
}
