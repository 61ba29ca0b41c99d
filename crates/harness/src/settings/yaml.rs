//! Reads the YAML files of an ICPC package.

use super::file::text;
use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde_norway::Value;
use std::path::Path;

/// An empty file gives the default value.
pub(super) fn read<T: DeserializeOwned + Default>(file: &Path) -> Result<T> {
    let read: Option<T> =
        serde_norway::from_str(&text(file)?).with_context(|| file.display().to_string())?;
    Ok(read.unwrap_or_default())
}

/// Takes a list, or one string that is split at whitespace.
pub(super) fn words(value: &Value) -> Result<Vec<String>> {
    let word = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Bool(on) => Ok(on.to_string()),
        _ => bail!("expected words, or a list of words"),
    };
    match value {
        Value::Null => Ok(Vec::new()),
        Value::Sequence(list) => list.iter().map(word).collect(),
        _ => Ok(word(value)?.split_whitespace().map(String::from).collect()),
    }
}
