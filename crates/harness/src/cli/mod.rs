//! The `judge` command: its subcommands, help and exit status.

mod options;
mod stress;
mod test;

use self::{stress::Stress, test::Test};
use crate::process;
use crate::report::{Screen, visible};
use anyhow::{Context, Result};
use clap::Parser;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const TEST_EXAMPLES: &str = "\
Examples:
  judge test                                  every solution, on its testdata
  judge test g2048 --source mine.rs           your Rust file
  judge test npuzzle -- python3 mine.py       a program in any language
  judge test --cases tests -- ./mine          any other problem";

const STRESS_EXAMPLES: &str = "\
  judge stress g2048 --source mine.rs         find a small input that breaks it
  judge stress g2048 --save bug -- ./mine     and keep it as bug.in and bug.out";

const STATUS: &str = "\
Exit status: 0 all accepted, 1 a failing verdict, 2 a usage error or the judge's own fault.
Programs run with your rights: this is not a sandbox.";

/// Verdicts for any program, and the smallest input that breaks it
#[derive(Parser)]
#[command(name = "judge", version)]
#[command(after_help = format!("{TEST_EXAMPLES}\n  {STRESS_EXAMPLES}\n\n{STATUS}"))]
enum Command {
    /// Run a program on cases and give each a verdict
    #[command(after_help = format!("{TEST_EXAMPLES}\n\n{STATUS}"))]
    Test(Test),
    /// Compare a program with the oracle on generated inputs, and shrink a failure
    #[command(after_help = format!("Examples:\n  {STRESS_EXAMPLES}\n\n{STATUS}"))]
    Stress(Stress),
}

/// Runs the command on this process's arguments. It takes over the process's signals and children.
pub fn judge() -> ExitCode {
    match run(&Command::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            // A reader such as `head` that has seen enough needs no message.
            if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
                let _ = writeln!(io::stderr(), "error: {}", visible(format!("{error:#}")));
            }
            ExitCode::from(2)
        }
    }
}

fn run(command: &Command) -> Result<bool> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    process::supervise(scratch.path().into()).context("cannot watch over programs")?;
    let screen = Screen::new();
    match command {
        Command::Test(test) => test.run(scratch.path(), &screen),
        Command::Stress(stress) => stress.run(scratch.path(), &screen),
    }
}
