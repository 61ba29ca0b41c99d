//! Reads the YAML files of an ICPC package.

use super::file::text;
use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde_norway::Value;
use std::path::Path;

/// The parser's time grows with the square of the depth of brackets.
const MAX_DEPTH: usize = 100;
/// A closing bracket in a string or a comment hides the real depth, so the total is limited too.
const MAX_OPENING_BRACKETS: usize = 1000;

/// An empty file gives the default value.
pub(super) fn read<T: DeserializeOwned + Default>(file: &Path) -> Result<T> {
    let (text, name) = (text(file)?, file.display());
    ensure!(
        bracket_depth(&text) <= MAX_DEPTH,
        "{name}: brackets are nested more than {MAX_DEPTH} deep"
    );
    ensure!(
        text.matches(['[', '{']).count() <= MAX_OPENING_BRACKETS,
        "{name}: there are more than {MAX_OPENING_BRACKETS} opening brackets"
    );
    let read: Option<T> = serde_norway::from_str(&text).with_context(|| name.to_string())?;
    Ok(read.unwrap_or_default())
}

fn bracket_depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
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
