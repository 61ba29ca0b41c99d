//! Formats the line that lists the rules, which is shown when they come from files.

use super::visible::{command_line, visible};
use crate::process::Command;
use crate::settings::ResolvedConfig;
use crate::verdict::{Checker, Comparison, Interactor, Spacing, Validation, Validator};

pub(crate) fn rules(config: &ResolvedConfig, first_case: Option<&str>) -> String {
    if config.files.is_empty() {
        return String::new();
    }
    let files = Vec::from_iter(config.files.iter().map(|file| file.display().to_string()));
    let assumed = |is_assumed| if is_assumed { " (assumed)" } else { "" };
    let criteria = &config.criteria;
    let mut rules = vec![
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
    rules.extend(
        criteria
            .output_megabytes
            .map(|most| format!("{most} MB of output")),
    );
    match &criteria.validation {
        Validation::Compare(by) => rules.extend(comparison(by)),
        Validation::Checker(by) => rules.push(checker(by)),
        Validation::Interactor(Interactor::Icpc(by)) => {
            rules.push(format!("interactive {}", validator(by)))
        }
        Validation::Interactor(Interactor::Testlib {
            command,
            checker: after,
        }) => {
            rules.push(named("interactor", command));
            rules.extend(after.iter().map(checker));
        }
    }
    rules.extend(
        config
            .reference
            .iter()
            .map(|command| named("reference", command)),
    );
    if !config.flags.list.is_empty() {
        rules.push(format!("flags `{}`", config.flags.list.join(" ")));
    }
    let scope = first_case.map_or(String::new(), |name| format!(", for {name} and its group"));
    let (files, rules) = (files.join(" and "), rules.join(", "));
    visible(format!("rules from {files}{scope}: {rules}")) + "\n"
}

fn comparison(by: &Comparison) -> Vec<String> {
    let spacing = match by.spacing {
        Spacing::Tokens => "tokens",
        Spacing::Lines => "lines",
        Spacing::Exact => "exact",
        Spacing::Bytes => "exact whitespace",
    };
    let mut rules = vec![spacing.into()];
    rules.extend(by.ignore_case.then(|| "any letter case".into()));
    if by.absolute == by.relative {
        rules.extend(by.absolute.map(|most| format!("tolerance {most:e}")));
    } else {
        rules.extend(
            by.absolute
                .map(|most| format!("absolute tolerance {most:e}")),
        );
        rules.extend(
            by.relative
                .map(|most| format!("relative tolerance {most:e}")),
        );
    }
    rules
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
