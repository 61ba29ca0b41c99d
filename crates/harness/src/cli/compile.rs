//! Compiles the program and its helpers into a `Judge`, and reports what the compiler said.

use super::{invocation::Invocation, options::Options};
use crate::build::{BuildOptions, Builder, is_warning_flag};
use crate::report::{self, Notices};
use crate::search::Reference;
use crate::workspace::{WorkspaceProblem, pasting};
use crate::{problems::Rules, process::Command, settings::ResolvedConfig, verdict::Judge};
use anyhow::{Context, Result, ensure};

/// Compiles the program and its checker or interactor. Returns `None` after it has reported a
/// compile error.
pub(super) fn build_judge(
    options: &Options,
    problem: Option<&WorkspaceProblem>,
    config: &ResolvedConfig,
    builder: &mut Builder,
    notices: &mut Notices,
    invocation: &Invocation,
) -> Result<Option<Judge>> {
    ensure!(
        config.named_files.is_empty() || options.command.is_empty(),
        "input-file and output-file need a source file as the program; a `-- COMMAND` runs in your folder, where they could overwrite your files"
    );
    invocation.screen.progress("compiling".into());
    let mut criteria = config.criteria.clone();
    let rules = problem
        .and_then(WorkspaceProblem::rules)
        .unwrap_or(Rules::USUAL);
    let build_options = BuildOptions {
        flags: config.flags.clone(),
        debug: options.debug,
        online_judge: config.online_judge,
        ..BuildOptions::new(rules.rustc_flags, criteria.memory())
    };
    let Some(mut program) = build_program(
        options,
        problem,
        &build_options,
        builder,
        notices,
        invocation,
    )?
    else {
        return Ok(None);
    };
    if let Some(own) = &mut program.own_folder {
        own.files = config.named_files.clone();
    }
    for command in criteria.validation.commands_mut() {
        *command = builder.build_helper(command, config.criteria.helper_limits().memory)?;
    }
    if program.compiled_from.is_none() && (options.debug || options.config.flags.is_some()) {
        notices.warn("the judge does not compile this program, so --debug and --flags do nothing");
    } else if options.debug {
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

pub(super) fn build_reference(
    config: &ResolvedConfig,
    builder: &mut Builder,
    notices: &mut Notices,
) -> Result<Option<Reference>> {
    let Some(given) = &config.reference else {
        return Ok(None);
    };
    let mut command = builder.build_reference(given, config.criteria.helper_limits().memory)?;
    if let Some(own) = &mut command.own_folder {
        own.files = config.named_files.clone();
        own.is_lenient = true;
    } else if !config.named_files.is_empty() {
        notices
            .note("the reference is not a lone source file, so it uses standard input and output");
    }
    Ok(Some(Reference::of_command(
        command,
        &config.criteria.validation,
    )))
}

/// Returns `None` after it has reported a compile error.
fn build_program(
    options: &Options,
    problem: Option<&WorkspaceProblem>,
    build_options: &BuildOptions,
    builder: &mut Builder,
    notices: &mut Notices,
    invocation: &Invocation,
) -> Result<Option<Command>> {
    let (source, built) = match (&options.command[..], options.source()) {
        ([path, arguments @ ..], _) => {
            let command = Command::new(path).with_args(arguments);
            (path.into(), builder.build_command(&command, build_options)?)
        }
        ([], Some(source)) => (source.clone(), builder.build_source(source, build_options)?),
        ([], None) => {
            let source = problem
                .context("name a PROBLEM")
                .and_then(WorkspaceProblem::source)
                .context("give a program, with --source FILE or -- COMMAND")?;
            (
                source.clone(),
                builder.build_source(&source, build_options)?,
            )
        }
    };
    match built {
        Ok(build) => {
            let are_wanted = build_options
                .flags
                .list
                .iter()
                .any(|flag| is_warning_flag(flag));
            notices.add_compiler_warnings(build.compiler_warnings, are_wanted);
            notices.warn_all(pasting::other_file_warnings(&source, &build.files));
            Ok(Some(build.command))
        }
        Err(error) => {
            notices.note_all(pasting::dependencies_note(&source));
            let screen = invocation.screen;
            screen.report(|writer| report::compile_error(writer, &error))?;
            screen.print(&notices.lines()).map(|()| None)
        }
    }
}
