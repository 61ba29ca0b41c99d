//! The options that `test` and `stress` share, and how a `Judge` is built from them.

use super::{invocation::Invocation, target::Target};
use crate::build::{BuildOptions, Builder, is_source, is_warning_flag};
use crate::problems::Rules;
use crate::process::Command;
use crate::report::{self, Notices};
use crate::settings::{ConfigLoader, PartialConfig, ResolvedConfig, StressConfig};
use crate::verdict::Judge;
use crate::workspace::{ProblemChoice, WorkspaceProblem, pasting};
use anyhow::{Context, Result, ensure};
use clap::builder::{OsStringValueParser, TypedValueParser};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A problem (its name, the start of its name, or a path to its crate), or a source file to run
    #[arg(value_name = "PROBLEM|FILE", value_parser = OsStringValueParser::new().try_map(|word| Target::find(word.into())))]
    target: Option<Target>,
    #[command(flatten)]
    config: PartialConfig,
    /// Read this file instead of the judge.toml beside the cases
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Show inputs, outputs, answers and standard error in full, also for accepted cases
    #[arg(short, long)]
    verbose: bool,
    /// Compile the program with overflow checks or sanitizers, and raise its limits
    #[arg(long)]
    debug: bool,
    /// A Rust, C, C++, Java or Python file to run [default: the problem's own main.rs]
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run as the program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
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

    pub(super) fn problem_choice(&self) -> Option<&ProblemChoice> {
        match &self.target {
            Some(Target::Problem(choice)) => Some(choice),
            _ => None,
        }
    }

    pub(super) fn problem(&self) -> Option<&WorkspaceProblem> {
        self.problem_choice().map(|choice| &choice.problem)
    }

    /// Returns the name that a rerun line must give, unless it can repeat the user's own word. A
    /// short name may mean another problem by then.
    pub(super) fn rerun_name<'a>(&self, problem: Option<&'a WorkspaceProblem>) -> Option<&'a str> {
        let is_exact = (self.problem_choice()).is_some_and(|choice| choice.short_name.is_none());
        problem
            .filter(|_| !is_exact)
            .map(|problem| &problem.name[..])
    }

    fn source(&self) -> Option<&PathBuf> {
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
            stress,
            ..self.config.clone()
        };
        let module = problem.and_then(WorkspaceProblem::rules);
        let testdata = problem.and_then(|problem| problem.testdata().ok());
        ConfigLoader::new(options, self.rules.clone(), module, testdata.as_deref())
    }

    /// Compiles the program and its checker or interactor. Returns `None` after it has reported a
    /// compile error.
    pub(super) fn build_judge(
        &self,
        problem: Option<&WorkspaceProblem>,
        config: &ResolvedConfig,
        builder: &mut Builder,
        notices: &mut Notices,
        invocation: &Invocation,
    ) -> Result<Option<Judge>> {
        invocation.screen.progress("compiling".into());
        let mut criteria = config.criteria.clone();
        let rules = problem
            .and_then(WorkspaceProblem::rules)
            .unwrap_or(Rules::USUAL);
        let build_options = BuildOptions {
            flags: config.flags.clone(),
            debug: self.debug,
            ..BuildOptions::new(rules.rustc_flags, criteria.memory())
        };
        let Some(program) =
            self.build_program(problem, &build_options, builder, notices, invocation)?
        else {
            return Ok(None);
        };
        for command in criteria.validation.commands_mut() {
            *command = builder.build_helper(command, config.criteria.helper_limits().memory)?;
        }
        if program.compiled_from.is_none() && (self.debug || self.config.flags.is_some()) {
            notices
                .warn("the judge does not compile this program, so --debug and --flags do nothing");
        } else if self.debug {
            criteria.widen_for_debugging();
            notices.note("--debug raises the limits, so a pass says nothing about time or memory");
        }
        if problem.is_some_and(WorkspaceProblem::has_unknown_module) {
            notices.warn(
                "the problem's module is newer than this judge, and is not used; run `cargo judge`",
            );
        }
        notices.warn_all(&builder.warnings);
        notices.note_all(&config.notes);
        notices.warn_all(&config.warnings);
        Ok(Some(Judge::new(program, criteria)))
    }

    /// Returns `None` after it has reported a compile error.
    fn build_program(
        &self,
        problem: Option<&WorkspaceProblem>,
        options: &BuildOptions,
        builder: &mut Builder,
        notices: &mut Notices,
        invocation: &Invocation,
    ) -> Result<Option<Command>> {
        let (source, built) = match (&self.command[..], self.source()) {
            ([path, arguments @ ..], _) => {
                let command = Command::new(path).with_args(arguments);
                (path.into(), builder.build_command(&command, options)?)
            }
            ([], Some(source)) => (source.clone(), builder.build_source(source, options)?),
            ([], None) => {
                let source = problem
                    .context("name a PROBLEM")
                    .and_then(WorkspaceProblem::source)
                    .context("give a program, with --source FILE or -- COMMAND")?;
                (source.clone(), builder.build_source(&source, options)?)
            }
        };
        match built {
            Ok(build) => {
                let are_wanted = options.flags.list.iter().any(|flag| is_warning_flag(flag));
                notices.add_compiler_warnings(build.compiler_warnings, are_wanted);
                notices.warn_all(pasting::other_file_warnings(&source, &build.files));
                Ok(Some(build.command))
            }
            Err(message) => {
                notices.note_all(pasting::dependencies_note(&source));
                let screen = invocation.screen;
                screen.report(|writer| report::compile_error(writer, &message))?;
                screen.print(&notices.lines()).map(|()| None)
            }
        }
    }
}
