//! `judge.toml`: options by their long names, checked by the parser of the options themselves.

use super::partial::{PartialConfig, StressConfig};
use crate::cases::Text;
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Arg, CommandFactory, Parser};
use std::path::Path;
use toml::{Table, Value};

pub(super) const NAME: &str = "judge.toml";

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Keys {
    #[command(flatten)]
    config: PartialConfig,
    #[command(flatten)]
    stress: StressConfig,
}

pub(super) fn read(file: &Path) -> Result<PartialConfig> {
    let mut config = parse(&text(file)?).with_context(|| file.display().to_string())?;
    config.start_at(file.parent().unwrap_or(file));
    Ok(config)
}

/// A file of settings, however its editor saved it.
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
    let syntax = Keys::command();
    let mut options = Vec::new();
    for (key, value) in &table {
        let Some(option) = syntax
            .get_arguments()
            .find(|option| option.get_long() == Some(key))
        else {
            let keys = Vec::from_iter(syntax.get_arguments().filter_map(Arg::get_long));
            bail!("unknown key `{key}`; the keys are {}", keys.join(", "));
        };
        options.push(format!(
            "--{key}={}",
            spelled(option, value).context(key.clone())?
        ));
    }
    let Keys { config, stress } = Keys::try_parse_from(options).map_err(|error| {
        let message = error.to_string().replace("'--", "'").replace("  --", " ");
        let cause = message
            .trim_start_matches("error: ")
            .split("\n\n")
            .next()
            .unwrap_or_default();
        anyhow!(Vec::from_iter(cause.split_whitespace()).join(" "))
    })?;
    PartialConfig { stress, ..config }.checked()
}

/// As on a command line. Types are checked first, since `checker = true` would run `true`.
fn spelled(option: &Arg, value: &Value) -> Result<String> {
    let kind = option
        .get_value_names()
        .map_or("", |names| names[0].as_str());
    Ok(match (kind, value) {
        ("BOOL", Value::Boolean(on)) => on.to_string(),
        ("BOOL", _) => bail!("expected true or false"),
        (_, Value::String(text)) => text.clone(),
        ("CMD" | "WORDS", Value::Array(words)) => {
            let words: Option<Vec<&str>> = words.iter().map(Value::as_str).collect();
            shlex::try_join(words.context("expected a list of strings")?)?
        }
        ("CMD" | "WORDS" | "RULE", _) => bail!("expected a string in quotes"),
        (_, Value::Integer(number)) => number.to_string(),
        (_, Value::Float(number)) => number.to_string(),
        _ => bail!("expected a number"),
    })
}
