//! Compiles a Rust file.

use crate::process::{Command, Job, Limit, Limits, Outcome};
use anyhow::{Context, Result, ensure};
use std::{env, ffi::OsString, fs, path::Path, time::Duration};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: u64::MAX,
    output: 1 << 20,
};

pub(crate) fn compile(
    source: &Path,
    flags: &[&str],
    binary: &Path,
) -> Result<Result<Command, String>> {
    let shown = source.display();
    let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
    ensure!(found.is_file(), "{shown} is not a file");
    let run = rustc(source, flags, binary)?;
    if run.status.success() {
        return Ok(Ok(Command::new(binary)));
    }
    let message = String::from_utf8_lossy(&run.stderr).into_owned();
    let too_slow = matches!(run.exceeded(), Some(Limit::Cpu));
    let rejected = run.code() == Some(1) && !message.contains("No space left on device");
    ensure!(rejected || too_slow, run.fault("rustc"));

    // A missing linker gets the same exit code as a type error, but stops any file.
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let trivial = folder.path().join("trivial.rs");
    fs::write(&trivial, "//! Trivial.\nfn main() {}\n").context("cannot write a temporary file")?;
    let trial = rustc(&trivial, flags, &trivial.with_extension("exe"))?;
    ensure!(
        trial.status.success(),
        trial.fault("rustc, even on an empty program,")
    );
    Ok(Err(match too_slow {
        true => message + "rustc used more than 120 s of CPU",
        false => message,
    }))
}

fn rustc(source: &Path, flags: &[&str], binary: &Path) -> Result<Outcome> {
    // A crate name is given because not every file name makes one.
    let flags = ["--crate-name=solution", "-Awarnings"].iter().chain(flags);
    let files = ["-o".into(), binary.into(), "--".into(), source.into()];
    let rustc = Command {
        path: env::var_os("RUSTC").unwrap_or("rustc".into()),
        arguments: flags.map(OsString::from).chain(files).collect(),
    };
    Job::new(&env::temp_dir())?.run(&rustc, None, COMPILER_LIMITS)
}
