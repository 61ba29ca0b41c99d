//! Formats the line that lists the rules, which is shown when they come from files.

use super::visible::visible;
use crate::process::{Command, NamedFiles, command_line};
use crate::settings::ResolvedConfig;
use crate::verdict::{Checker, Comparison, Interactor, Spacing, Validation, Validator};

pub(crate) fn rules_line(config: &ResolvedConfig, first_case: Option<&str>) -> String {
    if config.files.is_empty() {
        return String::new();
    }
    let files = Vec::from_iter(config.files.iter().map(|file| file.display().to_string()));
    let assumed = |is_assumed| if is_assumed { " (assumed)" } else { "" };
    let criteria = &config.criteria;
    let mut parts = vec![
        format!(
            "{} s{}",
            criteria.time.as_secs_f64(),
            assumed(config.assumes_time)
        ),
        format!(
            "{} MB{}",
            criteria.megabytes,
            assumed(config.assumes_memory)
        ),
    ];
    parts.extend(
        criteria
            .output_megabytes
            .map(|most| format!("{most} MB of output")),
    );
    let NamedFiles { input, output } = &config.named_files;
    parts.extend(input.iter().map(|name| format!("input from {name}")));
    parts.extend(output.iter().map(|name| format!("output to {name}")));
    match &criteria.validation {
        Validation::Compare(by) => parts.extend(comparison(by)),
        Validation::Checker(by) => parts.push(checker(by)),
        Validation::Interactor(Interactor::Icpc(by)) => {
            parts.push(format!("interactive {}", validator(by)))
        }
        Validation::Interactor(Interactor::Testlib {
            command,
            checker: after,
        }) => {
            parts.push(named("interactor", command));
            parts.extend(after.iter().map(checker));
        }
    }
    parts.extend(
        config
            .reference
            .iter()
            .map(|command| named("reference", command)),
    );
    if !config.flags.list.is_empty() {
        parts.push(format!("flags `{}`", config.flags.list.join(" ")));
    }
    let scope = first_case.map_or(String::new(), |name| format!(", for {name} and its group"));
    let (files, parts) = (files.join(" and "), parts.join(", "));
    visible(format!("rules from {files}{scope}: {parts}")) + "\n"
}

fn comparison(by: &Comparison) -> Vec<String> {
    let spacing = match by.spacing {
        Spacing::Tokens => "tokens",
        Spacing::Lines => "lines",
        Spacing::Exact => "exact",
        Spacing::Bytes => "exact whitespace",
    };
    let mut parts = vec![spacing.into()];
    parts.extend(by.ignore_case.then(|| "any letter case".into()));
    if by.absolute == by.relative {
        parts.extend(by.absolute.map(|most| format!("tolerance {most:e}")));
    } else {
        parts.extend(
            by.absolute
                .map(|most| format!("absolute tolerance {most:e}")),
        );
        parts.extend(
            by.relative
                .map(|most| format!("relative tolerance {most:e}")),
        );
    }
    parts
}

fn checker(checker: &Checker) -> String {
    match checker {
        Checker::Function(_) => "the module's checking function".into(),
        Checker::Testlib(command) => named("checker", command),
        Checker::Icpc(by) => validator(by),
    }
}

fn validator(Validator { command, arguments }: &Validator) -> String {
    named("validator", &command.clone().with_args(arguments))
}

fn named(role: &str, command: &Command) -> String {
    format!("{role} `{}`", command_line(command))
}
