//! The options that `test` and `stress` share: the program, and the rules that it is judged by.

use super::Invocation;
use crate::build::{Builder, Recipe};
use crate::problems::{Problem, Rules};
use crate::process::{Command, Pool, Words};
use crate::report;
use crate::verdict::{Checker, Comparison, Criteria, Judge, Spacing, Validation};
use anyhow::{Context, Result, ensure};
use clap::value_parser;
use std::ffi::OsString;
use std::{path::PathBuf, time::Duration};

const COMPARING: [&str; 5] = [
    "compare",
    "ignore_case",
    "tolerance",
    "absolute_tolerance",
    "relative_tolerance",
];

#[derive(clap::Args)]
pub(super) struct Options {
    /// CPU time for each run [default: the problem's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Memory for each run, stack included [default: the problem's, or 256]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..), allow_negative_numbers = true)]
    memory_limit: Option<u32>,
    /// What must match [default: the problem's, or tokens]
    #[arg(long, value_name = "RULE")]
    compare: Option<Spacing>,
    /// Let ASCII letters differ in case
    #[arg(long)]
    ignore_case: bool,
    /// Sets both of the tolerances below
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["absolute_tolerance", "relative_tolerance"])]
    tolerance: Option<f64>,
    /// Accept a number within EPS of the answer
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    absolute_tolerance: Option<f64>,
    /// Accept a number within EPS times the answer of it
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    relative_tolerance: Option<f64>,
    /// A testlib checker, run as: CMD INPUT OUTPUT ANSWER
    #[arg(long, value_name = "CMD", value_parser = Command::parse, conflicts_with_all = COMPARING)]
    checker: Option<Command>,
    /// An ICPC validator, run as: CMD INPUT ANSWER FEEDBACK_DIR/ < OUTPUT
    #[arg(long, value_name = "CMD", value_parser = Command::parse, conflicts_with_all = COMPARING)]
    #[arg(conflicts_with = "checker")]
    output_validator: Option<Command>,
    /// How many programs run at once
    #[arg(short, long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    jobs: u16,
    /// Show whole inputs, outputs, answers and standard error, of accepted cases too
    #[arg(short, long)]
    verbose: bool,
    /// More flags for the program's compiler
    #[arg(long, value_name = "WORDS", value_parser = Words::parse, allow_hyphen_values = true)]
    flags: Option<Words>,
    /// Build the program with overflow checks or sanitizers
    #[arg(long)]
    debug: bool,
    /// A Rust, C, C++, Java or Python file to run [default: the problem's own main.rs]
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A program to run instead, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|s| (0.001..=86_400.0).contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.001 to 86400")
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance = text.parse().ok().filter(|t| (0.0..=f64::MAX).contains(t));
    tolerance.ok_or("expected a number from 0 up, such as 1e-6")
}

impl Options {
    pub(super) fn names_a_program(&self) -> bool {
        self.source.is_some() || !self.command.is_empty()
    }

    pub(super) fn pool<'a>(&self, invocation: &'a Invocation) -> Pool<'a> {
        Pool {
            jobs: self.jobs.into(),
            keeps_whole_stderr: self.verbose,
            scratch: invocation.scratch,
        }
    }

    /// The program and its rules. `None` after reporting a compile error.
    pub(super) fn judge(
        &self,
        problem: Option<&Problem>,
        invocation: &Invocation,
    ) -> Result<Option<Judge>> {
        let rules = problem.map_or(Rules::USUAL, |problem| problem.rules);
        let mut criteria = self.criteria(rules)?;
        let recipe = Recipe {
            rustc_flags: rules.rustc_flags.iter().map(|&flag| flag.into()).collect(),
            flags: self.flags.clone().unwrap_or_default(),
            debug: self.debug,
            memory: criteria.memory(),
        };
        let mut builder = Builder::new(invocation.scratch);
        let memory = criteria.generous().memory;
        if let Validation::Checker(Checker::Testlib(command) | Checker::Icpc(command)) =
            &mut criteria.validation
        {
            *command = builder
                .helper(command, memory)?
                .map_err(anyhow::Error::msg)?;
        }
        let built = match (&self.command[..], &self.source) {
            ([path, arguments @ ..], _) => {
                builder.command(&Command::new(path).with(arguments), &recipe)?
            }
            ([], Some(source)) => builder.source(source, &recipe)?,
            ([], None) => {
                let source = problem.context("name a PROBLEM").and_then(Problem::source);
                builder.source(
                    &source.context("give a program, with --source FILE or -- COMMAND")?,
                    &recipe,
                )?
            }
        };
        match built {
            Ok(program) => Ok(Some(Judge::new(program, criteria))),
            Err(message) => invocation
                .screen
                .page(|page| report::compile_error(page, &message))
                .map(|()| None),
        }
    }

    /// What the command line says outranks what the problem says.
    fn criteria(&self, mut rules: Rules) -> Result<Criteria> {
        rules.time = self.time_limit.unwrap_or(rules.time);
        rules.megabytes = self.memory_limit.unwrap_or(rules.megabytes);
        let comparison = &mut rules.comparison;
        let tolerances = (self.absolute_tolerance, self.relative_tolerance);
        let tolerant = self.tolerance.is_some() || tolerances != (None, None);
        if self.compare == Some(Spacing::Exact) {
            ensure!(!tolerant, "--compare exact cannot be used with a tolerance");
            *comparison = Comparison::of(Spacing::Exact);
        }
        comparison.spacing = self.compare.unwrap_or(comparison.spacing);
        comparison.ignore_case |= self.ignore_case;
        if tolerant {
            comparison.absolute = self.tolerance.or(tolerances.0);
            comparison.relative = self.tolerance.or(tolerances.1);
        }
        if tolerant || self.compare.is_some() || self.ignore_case {
            rules.check = None;
        }
        let checker = (self.checker.clone().map(Checker::Testlib))
            .or(self.output_validator.clone().map(Checker::Icpc))
            .or(rules.check.map(Checker::Function));
        Ok(Criteria {
            time: rules.time,
            megabytes: rules.megabytes,
            validation: checker.map_or(Validation::Compare(rules.comparison), Validation::Checker),
        })
    }
}
