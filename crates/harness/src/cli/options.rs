//! The options that `test` and `stress` share.

use super::target::{Target, source_remedy};
use crate::build::is_source;
use crate::report::{self, Notices};
use crate::settings::{ConfigLoader, PartialConfig, StressConfig};
use crate::workspace::{ProblemChoice, WorkspaceProblem};
use anyhow::{Result, ensure};
use clap::builder::{OsStringValueParser, TypedValueParser};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A problem (its name, the start of its name, or a path to its crate), or a source file to run
    #[arg(value_name = "PROBLEM|FILE", value_parser = OsStringValueParser::new().try_map(|word| Target::find(word.into())))]
    target: Option<Target>,
    #[command(flatten)]
    pub(super) config: PartialConfig,
    /// Read this file instead of the judge.toml beside the cases
    #[arg(long = "rules", value_name = "FILE")]
    pub(super) rules_file: Option<PathBuf>,
    /// Show inputs, outputs, answers and standard error in full, also for accepted cases
    #[arg(short, long)]
    verbose: bool,
    /// Compile the program with overflow checks or sanitizers, and raise its limits
    #[arg(long)]
    pub(super) debug: bool,
    /// A Rust, C, C++, Java or Python file to run [default: the problem's own main.rs]
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run as the program, with its arguments
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

impl Options {
    pub(super) fn check_conflicts(&self) -> Result<()> {
        let has_file = matches!(self.target, Some(Target::Source(_)));
        ensure!(
            !has_file || self.source.is_none() && self.command.is_empty(),
            "two programs are given; give only one of FILE, --source FILE and -- COMMAND"
        );
        self.config.check_conflicts("--")
    }

    /// Says which problem a short name has chosen. Beside `G.cpp`, a `G` is the start of g2048 too.
    pub(super) fn report_problem(&self, notices: &mut Notices) -> Result<()> {
        let Some(choice) = self.problem_choice() else {
            return Ok(());
        };
        report::chosen_problem(choice, notices);
        if let Some(text) = choice
            .short_name
            .as_ref()
            .filter(|_| !self.names_a_program())
            && let Some(remedy) = source_remedy(text.as_ref())
        {
            ensure!(
                choice.problem.source().is_ok(),
                "{text} is not a source file; {remedy}"
            );
            notices.warn(format!(
                "the program is the main.rs of {}; {remedy}",
                choice.problem.name
            ));
        }
        Ok(())
    }

    pub(super) fn problem_choice(&self) -> Option<&ProblemChoice> {
        match &self.target {
            Some(Target::Problem(choice)) => Some(choice),
            _ => None,
        }
    }

    pub(super) fn problem(&self) -> Option<&WorkspaceProblem> {
        self.problem_choice().map(|choice| &choice.problem)
    }

    pub(super) fn source(&self) -> Option<&PathBuf> {
        match &self.target {
            Some(Target::Source(file)) => Some(file),
            _ => self.source.as_ref(),
        }
    }

    /// Returns the program's source file, also if it is a word of a command like `python3 a.py`.
    pub(super) fn program_file(&self) -> Option<&Path> {
        let mut words = self.command.iter().map(Path::new);
        (self.source().map(PathBuf::as_path)).or_else(|| words.find(|word| is_source(word)))
    }

    pub(super) fn names_a_program(&self) -> bool {
        self.source().is_some() || !self.command.is_empty()
    }

    pub(super) fn config_loader(
        &self,
        problem: Option<&WorkspaceProblem>,
        stress: StressConfig,
    ) -> ConfigLoader {
        let options = PartialConfig {
            generator: stress.generator,
            runs: stress.runs,
            ..self.config.clone()
        };
        let module = problem.and_then(WorkspaceProblem::rules);
        let testdata = problem.and_then(|problem| problem.testdata().ok());
        ConfigLoader::new(
            options,
            self.rules_file.clone(),
            module,
            testdata.as_deref(),
        )
    }
}
