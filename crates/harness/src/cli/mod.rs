//! Parses the command line, runs a subcommand and chooses the exit status.

mod case_store;
mod compile;
mod disputed_input;
mod failure_report;
mod groups;
mod invocation;
mod listen;
mod new;
mod new_case_rules;
mod on_signal;
mod options;
mod rerun;
mod save_place;
mod screen;
mod stress;
mod suite;
mod target;
mod template;
mod test;
mod typed_input;
mod watching;

use self::{
    invocation::Invocation,
    listen::Listen,
    new::New,
    on_signal::OnSignal,
    rerun::Rerun,
    screen::{Screen, print_error},
    stress::Stress,
    test::Test,
};
use crate::process;
use anyhow::{Context, Result, bail};
use clap::{CommandFactory, FromArgMatches, Parser};
use std::{env, fs, process::ExitCode};

const TEST_EXAMPLES: &str = "\
Examples:
  judge test                          test every problem of the checkout
  judge test a                        test the problem whose name starts with a
  judge test a.cpp                    test a file on the cases beside it
  judge test g2048 --source mine.rs   test a file on a problem's cases
  judge test --cases t -- node a.js   test any command on a folder of cases or an ICPC package";

const STRESS_EXAMPLES: &str = "\
  judge stress a.cpp --generator gen.py --reference brute.py
                                      find a small input on which a.cpp fails
  judge stress g2048 --source mine.rs --save testdata/g2048/bug
                                      use a problem's generator, and save bug.in and bug.out";

const STATUS: &str = "\
Exit status: 0 if no case failed, 1 if a case failed, 2 if an error prevented a verdict.
Programs run with your permissions: this is not a sandbox.";

/// A local judge: it tests a program in any language, and finds a small input on which it fails
#[derive(Parser)]
#[command(name = "judge", version)]
#[command(after_help = format!("{TEST_EXAMPLES}\n  {STRESS_EXAMPLES}\n\n{STATUS}"))]
enum Subcommand {
    /// Run a program on cases and give each a verdict
    #[command(after_help = format!("{TEST_EXAMPLES}\n\n{STATUS}"))]
    Test(Box<Test>),
    /// Compare a program with a reference on generated inputs, and shrink a failure
    #[command(after_help = format!("Examples:\n  {STRESS_EXAMPLES}\n\n{STATUS}"))]
    Stress(Box<Stress>),
    /// Add a problem to the checkout: a crate and a folder for its cases
    New(New),
    /// Receive problems, with samples and limits, from the Competitive Companion extension
    Listen(Listen),
}

/// Runs the `judge` command with this process's arguments, and installs its signal handlers. Call
/// it first in `main`: on Linux, each worker starts this executable again as its launcher.
pub fn judge() -> ExitCode {
    process::serve_if_launcher();
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            print_error(&error);
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<bool> {
    let mut syntax = Subcommand::command();
    let matches = match syntax.try_get_matches_from_mut(env::args_os()) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(usage) => bail!(usage),
    };
    let (name, given) = matches.subcommand().context("name a command")?;
    let scratch = process::private_folder(".tmp").context("cannot make a temporary folder")?;
    let on_signal = OnSignal::default();
    let (pending, folder) = (on_signal.clone(), scratch.path().to_owned());
    let before_exit = move || {
        pending.perform(print_error);
        // A worker may still be creating a file there, so try several times.
        let _ = (0..10).any(|_| fs::remove_dir_all(&folder).is_ok());
    };
    process::supervise(before_exit).context("cannot install the signal handlers")?;
    let invocation = Invocation {
        on_signal: &on_signal,
        scratch: scratch.path(),
        screen: &Screen::new(matches!(given.try_get_one("verbose"), Ok(Some(true)))),
        rerun: Rerun(
            syntax.find_subcommand(name).context("name a command")?,
            given,
        ),
    };
    let accepted = match Subcommand::from_arg_matches(&matches)? {
        Subcommand::Test(test) => test.run(&invocation),
        Subcommand::Stress(stress) => stress.run(&invocation),
        Subcommand::New(new) => new.run(&invocation).map(|()| true),
        Subcommand::Listen(listen) => listen.run(&invocation).map(|()| true),
    };
    // If a signal is being handled, wait here, so that the signal decides the exit status.
    on_signal.cancel_and(|| Ok(()))?;
    accepted.and_then(|accepted| invocation.screen.note_cuts().map(|()| accepted))
}
