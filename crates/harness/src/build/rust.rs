//! Compiles a Rust file.

use crate::process::{Command, Job, Limit, Limits, Outcome};
use anyhow::{Context, Result, ensure};
use std::{env, fs, path::Path, time::Duration};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: u64::MAX,
    output: 1 << 20,
};

pub(crate) fn compile(
    job: &mut Job,
    source: &Path,
    flags: &[&str],
    binary: &Path,
) -> Result<Result<Command, String>> {
    let shown = source.display();
    let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
    ensure!(found.is_file(), "{shown} is not a file");
    let run = rustc(job, source, flags, binary)?;
    if run.status.success() {
        return Ok(Ok(Command::new(binary)));
    }
    let message = String::from_utf8_lossy(&run.stderr).into_owned();
    let too_slow = matches!(run.exceeded(), Some(Limit::Cpu));
    let rejected = run.code() == Some(1) && !message.contains("No space left on device");
    ensure!(rejected || too_slow, run.fault("rustc"));

    // A missing linker gets the same exit code as a type error, but stops any file.
    let folder = job.folder()?;
    let trivial = folder.path().join("trivial.rs");
    fs::write(&trivial, "//! Trivial.\nfn main() {}\n").context("cannot write a temporary file")?;
    let trial = rustc(job, &trivial, flags, &trivial.with_extension("exe"))?;
    ensure!(
        trial.status.success(),
        trial.fault("rustc, even on an empty program,")
    );
    Ok(Err(match too_slow {
        true => message + "rustc used more than 120 s of CPU",
        false => message,
    }))
}

fn rustc(job: &mut Job, source: &Path, flags: &[&str], binary: &Path) -> Result<Outcome> {
    // A crate name is given because not every file name makes one.
    let rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .with(["--crate-name=solution", "-Awarnings"])
        .with(flags)
        .with(["-o".as_ref(), binary, "--".as_ref(), source]);
    // What an interrupted compiler leaves then goes with the judge's own files.
    let temporary = job.folder()?;
    job.run(
        &rustc.setting("TMPDIR", temporary.path()),
        None,
        COMPILER_LIMITS,
    )
}
