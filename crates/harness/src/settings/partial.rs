//! The settings from one source (the options, a `judge.toml`, a package or a module), and how two
//! sources are merged.

use super::values::*;
use crate::build::OnlineJudge;
use crate::problems::Rules;
use crate::process::{Arguments, Command};
use crate::verdict::{CheckFunction, Spacing};
use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use std::{path::Path, time::Duration};

// Each field is an option and a key of `judge.toml`, unless it says otherwise.
#[derive(clap::Args, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct PartialConfig {
    /// The CPU time limit of each run [default: the problem's, or 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    #[serde(deserialize_with = "seconds_key")]
    pub(crate) time_limit: Option<Duration>,
    /// The memory limit of each run, including the stack [default: the problem's, or 256]
    #[arg(long, value_name = "MB", value_parser = positive, allow_negative_numbers = true)]
    #[serde(deserialize_with = "positive_key")]
    pub(crate) memory_limit: Option<u32>,
    /// The program reads the input from a file with this name, and not from standard input
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    #[serde(deserialize_with = "file_name_key")]
    pub(crate) input_file: Option<String>,
    /// The program writes the output to a file with this name, and not to standard output
    #[arg(long, value_name = "NAME", value_parser = file_name)]
    #[serde(deserialize_with = "file_name_key")]
    pub(crate) output_file: Option<String>,
    /// How to compare the output with the answer [default: the problem's, or tokens]
    #[arg(long, value_name = "RULE")]
    #[serde(deserialize_with = "spacing_key")]
    pub(crate) compare: Option<Spacing>,
    /// Ignore the case of ASCII letters
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    #[serde(deserialize_with = "boolean_key")]
    pub(crate) ignore_case: Option<bool>,
    /// Set both of the tolerances below
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    #[serde(deserialize_with = "tolerance_key")]
    pub(crate) tolerance: Option<f64>,
    /// Accept a number if |output - answer| <= EPS
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    #[serde(deserialize_with = "tolerance_key")]
    pub(crate) absolute_tolerance: Option<f64>,
    /// Accept a number if |output - answer| <= EPS * |answer|
    #[arg(long, value_name = "EPS", value_parser = tolerance, allow_hyphen_values = true)]
    #[serde(deserialize_with = "tolerance_key")]
    pub(crate) relative_tolerance: Option<f64>,
    /// A testlib checker, run as: CMD INPUT OUTPUT ANSWER
    #[arg(long, value_name = "CMD", value_parser = Command::parse)]
    #[serde(deserialize_with = "command_key")]
    pub(crate) checker: Option<Command>,
    /// An ICPC validator, run as: CMD INPUT ANSWER FEEDBACK_DIR/ < OUTPUT
    #[arg(long, value_name = "CMD", value_parser = Command::parse)]
    #[serde(deserialize_with = "command_key")]
    pub(crate) output_validator: Option<Command>,
    /// Extra arguments for the ICPC validator, or for the default validator if there is none
    #[arg(long, value_name = "WORDS", value_parser = Arguments::parse, allow_hyphen_values = true)]
    #[serde(deserialize_with = "arguments_key")]
    pub(crate) validator_args: Option<Arguments>,
    /// A testlib interactor, run as: CMD INPUT LOG [ANSWER]
    #[arg(long, value_name = "CMD", value_parser = Command::parse)]
    #[serde(deserialize_with = "command_key")]
    pub(crate) interactor: Option<Command>,
    /// Run the output validator as an interactor
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", hide_possible_values = true)]
    #[serde(deserialize_with = "boolean_key")]
    pub(crate) interactive: Option<bool>,
    /// A correct solution, such as brute force, for inputs that have no answer file
    #[arg(long, value_name = "CMD", value_parser = Command::parse)]
    #[serde(deserialize_with = "command_key")]
    pub(crate) reference: Option<Command>,
    /// Extra flags for compiling the program
    #[arg(long, value_name = "WORDS", value_parser = Arguments::parse, allow_hyphen_values = true)]
    #[serde(deserialize_with = "arguments_key")]
    pub(crate) flags: Option<Arguments>,
    /// How many cases to run in parallel [default: 1]
    #[arg(short, long, value_name = "N", value_parser = jobs)]
    #[serde(deserialize_with = "jobs_key")]
    pub(crate) jobs: Option<u16>,
    #[arg(skip)]
    #[serde(deserialize_with = "command_key")]
    pub(crate) generator: Option<Command>,
    #[arg(skip)]
    #[serde(deserialize_with = "positive_key")]
    pub(crate) runs: Option<u32>,
    /// This sets a problem of the checkout aside.
    #[arg(skip)]
    #[serde(deserialize_with = "boolean_key")]
    pub(crate) skip: Option<bool>,
    /// This comes from the problem's link or its module.
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) online_judge: OnlineJudge,
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) output_limit: Option<u32>,
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) validation_time: Option<Duration>,
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) check: Option<CheckFunction>,
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) notes: Vec<String>,
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) warnings: Vec<String>,
    /// Whether a comparison with a higher priority has replaced a checker.
    #[arg(skip)]
    #[serde(skip)]
    pub(crate) dropped_checker: bool,
}

/// The settings that only `stress` has options for.
#[derive(clap::Args, Clone, Default)]
pub(crate) struct StressConfig {
    /// A program that prints one input. {seed} and {size} (1 to 100) are replaced; without {seed},
    /// the seed is the last argument
    #[arg(long, value_name = "CMD", value_parser = Command::parse)]
    pub(crate) generator: Option<Command>,
    /// How many inputs to try [default: 1000]
    #[arg(long, value_name = "N", value_parser = positive)]
    pub(crate) runs: Option<u32>,
}

impl PartialConfig {
    pub(super) fn of_module(rules: Rules) -> Self {
        Self {
            time_limit: Some(rules.time).filter(|time| !time.is_zero()),
            memory_limit: Some(rules.megabytes),
            compare: Some(rules.comparison.spacing),
            ignore_case: Some(rules.comparison.ignore_case),
            absolute_tolerance: rules.comparison.absolute,
            relative_tolerance: rules.comparison.relative,
            check: rules.check,
            online_judge: OnlineJudge {
                in_c_and_cpp: true,
                in_java: rules.java_online_judge,
                in_rust: rules.cfg_online_judge,
            },
            ..Self::default()
        }
    }

    /// Makes the paths in the commands and the flags relative to `folder`.
    pub(super) fn set_base_folder(&mut self, folder: &Path) {
        let commands = [
            &mut self.checker,
            &mut self.output_validator,
            &mut self.interactor,
            &mut self.reference,
            &mut self.generator,
        ];
        let folders = commands
            .into_iter()
            .flatten()
            .map(|command| &mut command.folder);
        for own in folders.chain(self.flags.as_mut().map(|flags| &mut flags.folder)) {
            *own = folder.into();
        }
    }

    /// Refuses settings that contradict each other. The error puts `prefix` before their names:
    /// `--` for options, and nothing for the keys of a file.
    pub(crate) fn check_conflicts(&self, prefix: &str) -> Result<()> {
        let checker = ("checker", self.checker.is_some());
        let validator = ("output-validator", self.output_validator.is_some());
        let arguments = ("validator-args", self.validator_args.is_some());
        let interactor = ("interactor", self.interactor.is_some());
        let tolerance = ("tolerance", self.tolerance.is_some());
        let absolute = ("absolute-tolerance", self.absolute_tolerance.is_some());
        let relative = ("relative-tolerance", self.relative_tolerance.is_some());
        let compare = ("compare", self.compare.is_some());
        let ignore_case = ("ignore-case", self.ignore_case.is_some());
        let comparing = [compare, ignore_case, tolerance, absolute, relative];
        // No setting on the left can be used with one on the right.
        let conflicts: [(&[_], &[_]); 4] = [
            (&[checker, validator, interactor], &comparing),
            (&[checker, interactor], &[validator, arguments]),
            (&[tolerance], &[absolute, relative]),
            (
                &[interactor],
                &[("interactive=false", self.interactive == Some(false))],
            ),
        ];
        let first_set = |settings: &[(&'static str, bool)]| {
            settings
                .iter()
                .find(|(_, is_set)| *is_set)
                .map(|(name, _)| *name)
        };
        for (left, right) in conflicts {
            if let (Some(left), Some(right)) = (first_set(left), first_set(right)) {
                bail!("{prefix}{left} cannot be used with {prefix}{right}");
            }
        }
        ensure!(
            !(self.compare == Some(Spacing::Exact) && self.is_tolerant()),
            "the comparison `exact` cannot be used with a tolerance"
        );
        Ok(())
    }

    pub(super) fn is_tolerant(&self) -> bool {
        self.tolerance
            .or(self.absolute_tolerance)
            .or(self.relative_tolerance)
            .is_some()
    }

    /// Removes the settings of `below` that conflict with the way `self` checks the output.
    fn remove_conflicts(&self, below: &mut Self) {
        let compares =
            self.compare.is_some() || self.ignore_case == Some(true) || self.is_tolerant();
        let is_exact = self.compare == Some(Spacing::Exact);
        let had_checker =
            below.checker.is_some() || below.output_validator.is_some() || below.check.is_some();
        if self.checker.is_some() || self.output_validator.is_some() {
            below.dropped_checker = false;
        } else if compares && had_checker {
            below.dropped_checker = true;
        }
        if compares || self.checker.is_some() || self.output_validator.is_some() {
            (below.checker, below.output_validator, below.check) = (None, None, None);
        }
        // A testlib checker can follow an interactor, but an ICPC validator cannot.
        if self.interactor.is_some() {
            below.output_validator = None;
        }
        if compares || self.output_validator.is_some() || self.interactive == Some(false) {
            below.interactor = None;
        }
        // Validator arguments are kept only for another ICPC validator, or for the default one.
        if compares && had_checker
            || is_exact
            || self.checker.is_some()
            || self.interactor.is_some()
        {
            below.validator_args = None;
        }
        // `exact` and the validator arguments each describe a complete comparison.
        let is_whole = is_exact || self.validator_args.is_some();
        if is_whole {
            (below.compare, below.ignore_case) = (None, None);
        }
        if is_whole || self.is_tolerant() {
            (below.absolute_tolerance, below.relative_tolerance) = (None, None);
        }
    }

    /// Merges two sources. `self` has priority, even if it checks the output in another way.
    pub(super) fn over(self, mut below: Self) -> Self {
        self.remove_conflicts(&mut below);
        let absolute = self.tolerance.or(self.absolute_tolerance);
        let relative = self.tolerance.or(self.relative_tolerance);
        let interactive = self.interactor.as_ref().map(|_| true).or(self.interactive);
        Self {
            time_limit: self.time_limit.or(below.time_limit),
            memory_limit: self.memory_limit.or(below.memory_limit),
            input_file: self.input_file.or(below.input_file),
            output_file: self.output_file.or(below.output_file),
            compare: self.compare.or(below.compare),
            ignore_case: self.ignore_case.or(below.ignore_case),
            tolerance: None,
            absolute_tolerance: absolute.or(below.absolute_tolerance),
            relative_tolerance: relative.or(below.relative_tolerance),
            checker: self.checker.or(below.checker),
            output_validator: self.output_validator.or(below.output_validator),
            validator_args: self.validator_args.or(below.validator_args),
            interactive: interactive.or(below.interactive),
            interactor: self.interactor.or(below.interactor),
            reference: self.reference.or(below.reference),
            flags: self.flags.or(below.flags),
            jobs: self.jobs.or(below.jobs),
            generator: self.generator.or(below.generator),
            runs: self.runs.or(below.runs),
            skip: self.skip.or(below.skip),
            online_judge: self.online_judge.and(below.online_judge),
            output_limit: self.output_limit.or(below.output_limit),
            validation_time: self.validation_time.or(below.validation_time),
            check: self.check.or(below.check),
            notes: [self.notes, below.notes].concat(),
            warnings: [self.warnings, below.warnings].concat(),
            dropped_checker: below.dropped_checker,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modules_checking_function_is_dropped_only_with_a_warning() {
        let check: Option<CheckFunction> = Some(|_, _, _| Ok(()));
        let module = PartialConfig::of_module(Rules {
            check,
            ..Rules::USUAL
        });
        for ignore_case in [None, Some(true)] {
            let merged = PartialConfig {
                ignore_case,
                ..PartialConfig::default()
            }
            .over(module.clone());
            assert_eq!(merged.check.is_none(), ignore_case.is_some());
            assert_eq!(merged.dropped_checker, merged.check.is_none());
        }
    }
}
