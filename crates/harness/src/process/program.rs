//! A Rust file or a command becomes something to run.

use super::{Job, Limit, Limits, Outcome, Run};
use anyhow::{Context, Result, ensure};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::{env, iter, path::Path, process::Command, time::Duration};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: u64::MAX,
    output: 1 << 20,
};

#[derive(Clone)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    /// Compiles one file alone, with `$RUSTC` or `rustc`. The inner error is the compiler's
    /// message about the file; the outer one is no fault of the file's.
    pub fn compile(source: &Path, flags: &[&str], binary: &Path) -> Result<Result<Self, String>> {
        let shown = source.display();
        let found = fs::metadata(source).with_context(|| format!("cannot read {shown}"))?;
        ensure!(found.is_file(), "{shown} is not a file");
        let run = rustc(source, flags, binary)?;
        if run.status.success() {
            return Ok(Ok(Self {
                path: binary.into(),
                arguments: Vec::new(),
            }));
        }
        let message = String::from_utf8_lossy(&run.stderr).into_owned();
        let too_slow = matches!(run.exceeded(), Some(Limit::Cpu));
        let rejected = run.code() == Some(1) && !message.contains("No space left on device");
        ensure!(rejected || too_slow, run.fault("rustc"));

        // A missing linker gets the same exit code as a type error, but stops any file.
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let trivial = folder.path().join("trivial.rs");
        fs::write(&trivial, "//! Trivial.\nfn main() {}\n")
            .context("cannot write a temporary file")?;
        let trial = rustc(&trivial, flags, &trivial.with_extension("exe"))?;
        ensure!(
            trial.status.success(),
            trial.fault("rustc, even on an empty program,")
        );
        Ok(Err(match too_slow {
            true => format!("{message}rustc {}", run.cause()),
            false => message,
        }))
    }

    /// Splits a command into words as a POSIX shell does, but expands nothing.
    pub(crate) fn parse(line: &str) -> Result<Self, &'static str> {
        Self::split(line, cfg!(windows))
    }

    fn split(line: &str, keep_backslashes: bool) -> Result<Self, &'static str> {
        // No argument can hold a NUL, so one can stand in for a backslash.
        let line = line.replace('\\', if keep_backslashes { "\0" } else { "\\" });
        let words = shlex::split(&line).ok_or("a quote is not closed, or a backslash ends it")?;
        let mut words = words.iter().map(|word| word.replace('\0', "\\").into());
        Ok(Self {
            path: words.next().ok_or("the command is empty")?,
            arguments: words.collect(),
        })
    }

    pub fn run(&self, input: File, limits: Limits) -> Result<Run> {
        let outcome = Job::direct(&env::temp_dir())?.run_from(self, &input, limits)?;
        Ok(Run {
            status: outcome.status,
            stdout: fs::read(&outcome.stdout).context("cannot read a temporary file")?,
            stderr: outcome.stderr,
            overdue: outcome.overdue,
        })
    }

    /// Runs the program with these bytes as a file on its standard input.
    pub fn run_on(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        let written = file.write_all(input).and_then(|()| file.rewind());
        written.context("cannot write a temporary file")?;
        self.run(file, limits)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &OsStr> {
        iter::once(&self.path)
            .chain(&self.arguments)
            .map(OsString::as_os_str)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }
}

fn rustc(source: &Path, flags: &[&str], binary: &Path) -> Result<Outcome> {
    // A crate name is given because not every file name makes one.
    let flags = ["--crate-name=solution", "-Awarnings"].iter().chain(flags);
    let files = ["-o".into(), binary.into(), "--".into(), source.into()];
    let rustc = Program {
        path: env::var_os("RUSTC").unwrap_or("rustc".into()),
        arguments: flags.map(OsString::from).chain(files).collect(),
    };
    Job::direct(&env::temp_dir())?.run(&rustc, None, COMPILER_LIMITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_like_a_shells_but_windows_keeps_its_backslashes() {
        for (line, windows, expected) in [
            (
                r#"a\ b 'c  d' "e\"f" $HOME * '' |"#,
                false,
                r#"a b,c  d,e"f,$HOME,*,,|"#,
            ),
            (
                r#"C:\py\python.exe "D:\my tests\" \\host\a"#,
                true,
                r"C:\py\python.exe,D:\my tests\,\\host\a",
            ),
        ] {
            let Program { path, arguments } = Program::split(line, windows).unwrap();
            assert_eq!(
                [vec![path], arguments].concat().join(",".as_ref()),
                expected
            );
        }
    }
}
