//! Reads `judge.toml`. Its keys are the long names of the options.

use super::link;
use super::partial::{PartialConfig, file_name, jobs, positive, seconds, tolerance};
use crate::cases::Text;
use crate::process::{Arguments, Command};
use crate::verdict::Spacing;
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use std::path::Path;
use toml::{Table, Value};

pub(super) const NAME: &str = "judge.toml";

const KEYS: [&str; 19] = [
    "time-limit",
    "memory-limit",
    "input-file",
    "output-file",
    "compare",
    "ignore-case",
    "tolerance",
    "absolute-tolerance",
    "relative-tolerance",
    "checker",
    "output-validator",
    "validator-args",
    "interactor",
    "interactive",
    "reference",
    "flags",
    "jobs",
    "generator",
    "runs",
];

/// This key is not an option. It sets a problem of the checkout aside.
const SKIP: &str = "skip";

pub(super) fn read(file: &Path) -> Result<PartialConfig> {
    let mut config = parse(&text(file)?).with_context(|| file.display().to_string())?;
    config.set_base_folder(file.parent().unwrap_or(file));
    Ok(config)
}

/// Reads a configuration file, which may have a BOM or CRLF line ends, or be in UTF-16.
pub(super) fn text(file: &Path) -> Result<String> {
    let is_small = Text::Raw(file).size()? <= 1 << 20 && file.is_file();
    ensure!(
        is_small,
        "{} is not a file of at most 1 MiB",
        file.display()
    );
    Text::Answer(file).load()
}

fn parse(text: &str) -> Result<PartialConfig> {
    let table: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
        let number = before.iter().filter(|&&byte| byte == b'\n').count();
        let line = text.lines().nth(number).unwrap_or_default();
        anyhow!("line {}, `{line:.80}`: {}", number + 1, error.message())
    })?;
    let mut config = PartialConfig {
        omits_cfg: link::is_at_judge_without_cfg(text),
        ..PartialConfig::default()
    };
    for (key, value) in &table {
        ensure!(
            KEYS.contains(&key.as_str()) || key == SKIP,
            "unknown key `{key}`; the keys are {}, {SKIP}",
            KEYS.join(", ")
        );
        set(&mut config, key, value).context(key.clone())?;
    }
    config.check_conflicts("")?;
    Ok(config)
}

fn set(config: &mut PartialConfig, key: &str, value: &Value) -> Result<()> {
    match key {
        "time-limit" => config.time_limit = Some(number(value, seconds)?),
        "memory-limit" => config.memory_limit = Some(number(value, positive)?),
        "input-file" => config.input_file = Some(name(value)?),
        "output-file" => config.output_file = Some(name(value)?),
        "compare" => config.compare = Some(spacing(value)?),
        "ignore-case" => config.ignore_case = Some(boolean(value)?),
        "tolerance" => config.tolerance = Some(number(value, tolerance)?),
        "absolute-tolerance" => config.absolute_tolerance = Some(number(value, tolerance)?),
        "relative-tolerance" => config.relative_tolerance = Some(number(value, tolerance)?),
        "checker" => config.checker = Some(command(value)?),
        "output-validator" => config.output_validator = Some(command(value)?),
        "validator-args" => config.validator_args = Some(arguments(value)?),
        "interactor" => config.interactor = Some(command(value)?),
        "interactive" => config.interactive = Some(boolean(value)?),
        "reference" => config.reference = Some(command(value)?),
        "flags" => config.flags = Some(arguments(value)?),
        "jobs" => config.jobs = Some(number(value, jobs)?),
        "generator" => config.stress.generator = Some(command(value)?),
        "runs" => config.stress.runs = Some(number(value, positive)?),
        SKIP => config.skip = boolean(value)?,
        _ => bail!("unknown key"),
    }
    Ok(())
}

/// Checks a number with the parser of its option. The number may be in quotes.
fn number<T>(value: &Value, parse: fn(&str) -> Result<T, &'static str>) -> Result<T> {
    let text = match value {
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::String(text) => text.clone(),
        _ => bail!("expected a number"),
    };
    parse(&text).map_err(Error::msg)
}

fn name(value: &Value) -> Result<String> {
    file_name(value.as_str().context("expected a string in quotes")?).map_err(Error::msg)
}

fn boolean(value: &Value) -> Result<bool> {
    value.as_bool().context("expected true or false")
}

fn spacing(value: &Value) -> Result<Spacing> {
    match value.as_str() {
        Some("tokens") => Ok(Spacing::Tokens),
        Some("lines") => Ok(Spacing::Lines),
        Some("exact") => Ok(Spacing::Exact),
        _ => bail!("expected one of tokens, lines, exact, in quotes"),
    }
}

/// Takes a list of words, or one string that is split as on a command line.
fn arguments(value: &Value) -> Result<Arguments> {
    match value {
        Value::String(line) => Arguments::parse(line).map_err(Error::msg),
        Value::Array(words) => {
            let list: Option<Vec<String>> = words
                .iter()
                .map(|word| Some(word.as_str()?.into()))
                .collect();
            Ok(Arguments {
                list: list.context("expected a list of strings")?,
                ..Arguments::default()
            })
        }
        _ => bail!("expected a string in quotes"),
    }
}

fn command(value: &Value) -> Result<Command> {
    Command::from_words(&arguments(value)?.list).map_err(Error::msg)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::StressConfig;
    use clap::Args;
    use std::time::Duration;

    #[test]
    fn every_option_is_a_key() {
        let command = PartialConfig::augment_args(clap::Command::new("judge"));
        let command = StressConfig::augment_args(command);
        let options = Vec::from_iter(command.get_arguments().filter_map(clap::Arg::get_long));
        assert_eq!(options, KEYS);
        for key in KEYS {
            let is_read = |value| parse(&format!("{key} = {value}")).is_ok();
            assert!(["'1'", "true", "'lines'"].into_iter().any(is_read), "{key}");
        }
    }

    #[test]
    fn a_value_may_be_written_in_each_released_form() {
        for time in ["2", "2.0", "'2'", "'2e0'"] {
            let config = parse(&format!("time-limit = {time}")).unwrap();
            assert_eq!(config.time_limit, Some(Duration::from_secs(2)));
        }
        for memory in ["64", "64.0", "'64'", "'+64'", "0x40"] {
            let config = parse(&format!("memory-limit = {memory}")).unwrap();
            assert_eq!(config.memory_limit, Some(64));
        }
        for command in [r#"'a "b c" ""'"#, "['a', 'b c', '']"] {
            let config = parse(&format!("checker = {command}")).unwrap();
            assert_eq!(
                config.checker,
                Some(Command::new("a").with_args(["b c", ""]))
            );
        }
        for flags in ["''", "[]"] {
            let config = parse(&format!("flags = {flags}")).unwrap();
            assert_eq!(config.flags, Some(Arguments::default()));
        }
    }
}
