//! Parses the value of an option, and the same value as a key of `judge.toml`.

use crate::process::{Arguments, Command};
use crate::verdict::Spacing;
use clap::ValueEnum;
use serde::{Deserialize, Deserializer, de::Error};
use std::{ops::RangeInclusive, time::Duration};
use toml::Value;

/// The range of valid time limits, in seconds.
pub(crate) const SECONDS: RangeInclusive<f64> = 0.001..=86_400.0;

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|s| SECONDS.contains(s));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.001 to 86400")
}

pub(super) fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance = text.parse().ok().filter(|t| (0.0..=f64::MAX).contains(t));
    tolerance.ok_or("expected a number from 0 up, such as 1e-6")
}

pub(super) fn positive(text: &str) -> Result<u32, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("expected a whole number from 1 to 4294967295")
}

pub(super) fn jobs(text: &str) -> Result<u16, &'static str> {
    let jobs = text.parse().ok().filter(|jobs| (1..=1024).contains(jobs));
    jobs.ok_or("expected a whole number from 1 to 1024")
}

/// Refuses all that is more than a name on some platform. On Windows, `C:a` is a path.
pub(crate) fn file_name(text: &str) -> Result<String, &'static str> {
    let is_special = |c: char| c.is_control() || "/\\:".contains(c);
    let is_plain = text.len() <= 255
        && !text.contains(is_special)
        && !text.trim_matches(['.', ' ']).is_empty();
    let name = is_plain.then(|| text.into());
    name.ok_or("expected a plain file name, such as sum.in, and not a path")
}

/// A number may be in quotes.
fn number(value: Value) -> Result<String, &'static str> {
    match value {
        Value::Integer(number) => Ok(number.to_string()),
        Value::Float(number) => Ok(number.to_string()),
        Value::String(text) => Ok(text),
        _ => Err("expected a number"),
    }
}

fn text(value: &Value) -> Result<&str, &'static str> {
    value.as_str().ok_or("expected a string in quotes")
}

/// Takes a list of words, or one string that is split as on a command line.
fn arguments(value: Value) -> Result<Arguments, &'static str> {
    let Value::Array(words) = value else {
        return Arguments::parse(text(&value)?);
    };
    let list = words.iter().map(|word| text(word).map(String::from));
    Ok(Arguments {
        list: list.collect::<Result<_, _>>()?,
        ..Arguments::default()
    })
}

fn spacing(value: Value) -> Result<Spacing, &'static str> {
    let spacing = Spacing::from_str(value.as_str().unwrap_or_default(), false);
    spacing.or(Err("expected one of tokens, lines, exact, in quotes"))
}

/// Defines a function for serde's `deserialize_with`, which checks a value as its option does.
macro_rules! key {
    ($name:ident, $result:ty, $parse:expr) => {
        pub(super) fn $name<'a, D: Deserializer<'a>>(toml: D) -> Result<Option<$result>, D::Error> {
            let parse: fn(Value) -> Result<$result, &'static str> = $parse;
            parse(Value::deserialize(toml)?)
                .map(Some)
                .map_err(D::Error::custom)
        }
    };
}

key! { seconds_key, Duration, |value| seconds(&number(value)?) }
key! { tolerance_key, f64, |value| tolerance(&number(value)?) }
key! { positive_key, u32, |value| positive(&number(value)?) }
key! { jobs_key, u16, |value| jobs(&number(value)?) }
key! { file_name_key, String, |value| file_name(text(&value)?) }
key! { boolean_key, bool, |value| value.as_bool().ok_or("expected true or false") }
key! { spacing_key, Spacing, spacing }
key! { arguments_key, Arguments, arguments }
key! { command_key, Command, |value| Command::from_words(&arguments(value)?.list) }
