//! The final configuration, after all its sources are merged and checked.

use super::{partial::PartialConfig, values};
use crate::build::OnlineJudge;
use crate::process::{Arguments, Command, NamedFiles};
use crate::verdict::{Checker, Comparison, Criteria, Interactor, Spacing, Validation, Validator};
use anyhow::{Result, anyhow, bail, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

const ASSUMED_TIME: Duration = Duration::from_secs(1);

/// The commands in it are as the user wrote them. They are not compiled yet.
pub(crate) struct ResolvedConfig {
    pub(crate) criteria: Criteria,
    pub(crate) named_files: NamedFiles,
    pub(crate) reference: Option<Command>,
    pub(crate) generator: Option<Command>,
    pub(crate) runs: u32,
    pub(crate) flags: Arguments,
    pub(crate) online_judge: OnlineJudge,
    pub(crate) jobs: u16,
    pub(crate) assumes_time: bool,
    pub(crate) assumes_memory: bool,
    /// The notes and warnings say how this judging differs from the problem's own.
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// The files that were read, from the lowest priority to the highest.
    pub(crate) files: Vec<PathBuf>,
    /// The `judge.toml` that was found in the folders of the cases, if there is one.
    pub(crate) beside_cases: Option<PathBuf>,
}

impl ResolvedConfig {
    pub(super) fn new(mut config: PartialConfig, default_megabytes: u32) -> Result<Self> {
        if config.dropped_checker {
            let warning = "a comparison was requested, so the problem's own checker was not used";
            config.warnings.push(warning.into());
        }
        Ok(Self {
            criteria: Criteria {
                time: config.time_limit.unwrap_or(ASSUMED_TIME),
                megabytes: config.memory_limit.unwrap_or(default_megabytes),
                output_megabytes: config.output_limit,
                validation_time: config.validation_time,
                validation: validation(&config)?,
            },
            named_files: named_files(&config)?,
            reference: config.reference,
            generator: config.generator,
            runs: config.runs.unwrap_or(1000),
            flags: config.flags.unwrap_or_default(),
            online_judge: config.online_judge,
            jobs: config.jobs.unwrap_or(1),
            assumes_time: config.time_limit.is_none(),
            assumes_memory: config.memory_limit.is_none(),
            notes: config.notes,
            warnings: config.warnings,
            files: Vec::new(),
            beside_cases: None,
        })
    }

    /// Whether the source is the generator, the reference, the checker or the interactor.
    pub(crate) fn has_helper(&self, source: &Path) -> bool {
        let helpers = self.generator.iter().chain(&self.reference);
        helpers
            .chain(self.criteria.validation.commands())
            .any(|command| {
                // `./c` may be compiled from `c.cpp`.
                Path::new(&command.path).file_stem() == source.file_stem()
                    || command
                        .words()
                        .any(|word| Path::new(word).file_name() == source.file_name())
            })
    }

    /// Whether an input can be judged only if it has an answer file.
    pub(crate) fn needs_answer(&self) -> bool {
        self.reference.is_none() && !self.criteria.is_interactive()
    }
}

fn named_files(config: &PartialConfig) -> Result<NamedFiles> {
    let files = NamedFiles {
        input: config.input_file.clone(),
        output: config.output_file.clone(),
    };
    ensure!(
        files.is_empty() || config.interactive != Some(true),
        "input-file and output-file cannot be used in an interactive problem, because the interactor needs the standard streams"
    );
    // The input would pass for the output. Some file systems ignore letter case.
    if let (Some(input), Some(output)) = (&files.input, &files.output) {
        ensure!(
            input.to_lowercase() != output.to_lowercase(),
            "input-file and output-file must be different names"
        );
    }
    Ok(files)
}

fn validation(config: &PartialConfig) -> Result<Validation> {
    let arguments = config.validator_args.as_ref().map(|words| &words.list[..]);
    let is_interactive = config.interactive == Some(true);
    if let Some(command) = config.output_validator.clone() {
        let validator = Validator {
            command,
            arguments: arguments.unwrap_or_default().to_vec(),
        };
        return Ok(match is_interactive {
            true => Validation::Interactor(Interactor::Icpc(validator)),
            false => Validation::Checker(Checker::Icpc(validator)),
        });
    }
    let checker = config
        .checker
        .clone()
        .map(Checker::Testlib)
        .or(config.check.map(Checker::Function));
    let is_testlib = checker.is_some() || config.interactor.is_some();
    ensure!(
        !is_testlib || arguments.is_none(),
        "validator-args are for an ICPC validator, but this problem has a testlib checker, an interactor or a checking function"
    );
    if let Some(command) = config.interactor.clone() {
        return Ok(Validation::Interactor(Interactor::Testlib {
            command,
            checker,
        }));
    }
    ensure!(
        !is_interactive,
        "an interactive problem needs --interactor or --output-validator, or that key in judge.toml, and no comparison can judge it; its cases are inputs such as 1.in, with no .out"
    );
    if let Some(checker) = checker {
        return Ok(Validation::Checker(checker));
    }
    let mut comparison = arguments.map_or(Ok(Comparison::TOKENS), default_validator)?;
    comparison.spacing = config.compare.unwrap_or(comparison.spacing);
    comparison.ignore_case = config.ignore_case.unwrap_or(comparison.ignore_case);
    if config.is_tolerant() {
        comparison.absolute = config.absolute_tolerance;
        comparison.relative = config.relative_tolerance;
    }
    Ok(Validation::Compare(comparison))
}

/// Returns the comparison that the ICPC default validator makes with these arguments.
pub(super) fn default_validator(arguments: &[String]) -> Result<Comparison> {
    let mut comparison = Comparison {
        ignore_case: true,
        ..Comparison::TOKENS
    };
    let mut words = arguments.iter();
    while let Some(flag) = words.next() {
        let mut tolerance = || {
            values::tolerance(words.next().map_or("", String::as_str))
                .map_err(|why| anyhow!("{flag}: {why}"))
        };
        match flag.as_str() {
            "case_sensitive" => comparison.ignore_case = false,
            "space_change_sensitive" => comparison.spacing = Spacing::Bytes,
            "float_tolerance" => comparison = comparison.within(tolerance()?),
            "float_absolute_tolerance" => comparison.absolute = Some(tolerance()?),
            "float_relative_tolerance" => comparison.relative = Some(tolerance()?),
            _ => bail!("the default validator does not know {flag}"),
        }
    }
    Ok(comparison)
}
